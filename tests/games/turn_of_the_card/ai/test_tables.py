from random import Random

import pytest
from cardteller.games.turn_of_the_card.ai.plot import TABLES, plot_of, ready_plots

from cardteller.games.turn_of_the_card.ai import paraphrase, tactics
from cardteller.games.turn_of_the_card.rules.characters import check_bought, parse_traits
from cardteller.games.turn_of_the_card.rules.state import Adventure
from cardteller.games.turn_of_the_card.rules.traits import FAIR, GOOD, GREAT, TRAITS
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_passage
from tests.support.turn_of_the_card import cards

PLOTS = {**ready_plots(), "own": plot_of(Adventure(premise="Pirates must find a map"))}


@pytest.mark.parametrize("plot", PLOTS.values(), ids=PLOTS)
def test_a_plots_own_words_clear_the_guards(plot):
    beats = [beat for scene in plot.scenes for beat in scene.beats]
    exits = [text for scene in plot.scenes[:-1] for text in (scene.through, scene.around)]
    texts = [plot.opening, plot.won, plot.lost, *plot.troubles, *exits, *(b.text for b in beats)]
    expect = Expect(humans=("Mara",))
    assert [text for text in texts if check_passage(text, expect, [], None)] == []
    assert {beat.npc for beat in beats} - {""} == set(plot.cast)


def test_presets_have_one_great_three_good_and_one_fair():
    for preset in TABLES.table("presets").values():
        traits = parse_traits(preset["traits"])
        check_bought(traits, 10)
        assert list(traits.values()) == [GREAT, GOOD, GOOD, GOOD, FAIR]
        assert set(traits) <= set(TRAITS)


def test_every_trait_has_a_family_with_words_for_every_occasion():
    families = TABLES.table("families")
    assert sorted(t for each in families.values() for t in each["traits"]) == sorted(TRAITS)
    for kind in ("works", "fails", "stakes", "tries"):
        assert all(TABLES.table(f"{kind}-{family}") for family in families)


@pytest.mark.parametrize(
    ("typed", "deed"),
    [
        (
            "I duck under and cut the rope before she's up",
            "duck under and cut the rope before she's up",
        ),
        ("I try to hide my face.", "hide your face"),
        ("Kick the door in!", "kick the door in"),
        ("Can I climb the wall?", "climb the wall"),
        ("I ask Mr. Pell for a room. Politely.", "ask Mr. Pell for a room"),
        ('I say "open up"', ""),
        ("I crouch and try to slip past", "crouch and slip past"),
        ("I jumped the fence", ""),
        ("Mara picks the lock", ""),
        ("With a yell, I charge", ""),
    ],
)
def test_an_action_is_said_back_only_where_that_is_safe(typed, deed):
    assert paraphrase.deed(typed) == deed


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
