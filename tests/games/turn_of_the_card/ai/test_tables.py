import re
from random import Random

import pytest
import yaml

from cardteller.core.tarot import MAJOR_NAMES
from cardteller.core.text import slug
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai import tactics
from cardteller.games.turn_of_the_card.ai.course import _NAMED, _YOU
from cardteller.games.turn_of_the_card.rules.characters import check_bought, parse_traits
from cardteller.games.turn_of_the_card.rules.traits import FAIR, GOOD, GREAT, TRAITS
from cardteller.resources import CORPUS
from tests.support.turn_of_the_card import cards

HAPPENINGS = yaml.safe_load((CORPUS / "turn-of-the-card/oracle/happenings.yaml").read_bytes())
# These hold names and clauses, for other tables' slots.
FRAGMENTS = ("whom", "finds", "commonplace", "strangers", "aims", "plainly-", "aim-")
SENTENCES = ("text", "look", "fact", "facts", "contents", "says", "goal", "past")
VOICES = {"you": _YOU, "named": _NAMED | {"you": "Bo", "whom": "Bo", "your": "Bo's"}}
BAD_GRAMMAR = re.compile(
    r"[{}]|\s[.,]|[.,]{2}|\.”\.|\b(\w+) \1\b|\b[Yy]ou (?:is|has|does)\b"
    r"|\bBo (?:are|have|do)\b(?!\?)"
)


def _told(table, voice):
    for pattern in HAPPENINGS[table]:
        if pattern.startswith("{#"):  # another table, told in its own right
            continue
        names = {name.lower() for name in re.findall(r"\{(\w+)\}", pattern)}
        whole = {*SENTENCES, "barrier"} if table == "halted" else set(SENTENCES)
        whole -= {"goal"} if table == "bars" else set()
        slots = {name: f"It is {name}." if name in whole else f"the {name}" for name in names}
        slots |= {"turns": "5"}
        yield TABLES.tell([pattern], slots | voice, Random(0))


@pytest.mark.parametrize("voice", VOICES.values(), ids=VOICES)
def test_every_happening_is_told_in_whole_sentences(voice):
    tables = [table for table in HAPPENINGS if not table.startswith(FRAGMENTS)]
    told = [text for table in tables for text in _told(table, voice) if text]
    assert [text for text in told if not re.fullmatch(r"[A-Z].*[.?!]”?", text)] == []
    assert [text for text in told if re.search(r"[.?!] [a-z]", text)] == []
    assert [text for text in told if BAD_GRAMMAR.search(text)] == []


def test_a_verb_after_the_player_agrees_with_you_and_with_a_name():
    patterns = [pattern for table in HAPPENINGS.values() for pattern in table]
    verbs = (
        (pattern, verb)
        for pattern in patterns
        for verb in re.findall(
            r"(?<!\{es\} )(?<!will )\{[Yy]ou\} (?:already |no longer )?(\S+)", pattern
        )
    )
    assert [
        pattern for pattern, verb in verbs if "{" not in verb and verb not in ("can", "no")
    ] == []


def test_every_major_has_a_row():
    assert list(TABLES.table("majors")) == list(map(slug, MAJOR_NAMES))


def test_presets_have_one_great_three_good_and_one_fair():
    for preset in TABLES.table("presets").values():
        traits = parse_traits(preset["traits"])
        check_bought(traits, 10)
        assert list(traits.values()) == [GREAT, GOOD, GOOD, GOOD, FAIR]
        assert set(traits) <= set(TRAITS)


def test_every_trait_has_a_family_with_words_for_every_occasion():
    families = TABLES.table("families")
    assert sorted(t for each in families.values() for t in each["traits"]) == sorted(TRAITS)
    for kind in ("works", "fails", "tries"):
        assert all(TABLES.table(f"{kind}-{family}") for family in families)


@pytest.mark.parametrize(
    ("hand", "played"),
    [(["KP", "2S", "death"], ["2S"]), (["2C", "death"], ["death"]), (["2C"], ["2C"])],
)
def test_an_ai_player_spends_no_more_than_it_must(hand, played):
    assert tactics.for_push(cards(*hand), "swords", FAIR) == list(cards(*played))


def test_an_ai_player_takes_a_bruise_and_spends_a_major_on_a_wound():
    hand = cards("2C", "death")
    assert tactics.for_defence(hand, damage=2, brawn=2) == []
    assert tactics.for_defence(hand, damage=4, brawn=2) == list(cards("death"))


def test_a_great_npc_needs_no_cards():
    assert tactics.for_npc(cards("KS"), "swords", GREAT, 2, Random(0)) == []
