# ruff: noqa: E501
import codecs
import json
import re
from random import Random

import pytest

from cardteller.core.errors import BadInput
from cardteller.gm.adventure_file import MOST_BYTES, read_adventure, review
from cardteller.resources import CORPUS
from cardteller.world.entries import Adventure

EXAMPLE_FILE = CORPUS / "turn-of-the-card" / "adventures" / "the-drowned-bell.yaml"
EXAMPLE = EXAMPLE_FILE.read_text(encoding="utf-8")
BOMB = "a0: &a0 [x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 11)
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_adventure(path)

    return read


def changed(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def test_unquoted_commas_stay_in_their_text():
    things = read_adventure(EXAMPLE_FILE).things
    assert things["boots"].look == "Lead soles, and a pawn ticket."
    assert (things["bell"].look, things["bell"].at) == ("Dry, and wrapped in a mattress.", "barge")


SAME = {
    "byte-order mark": codecs.BOM_UTF8 + EXAMPLE.encode(),
    "CRLF": EXAMPLE.replace("\n", "\r\n"),
    "UTF-16": EXAMPLE.encode("utf-16"),
    "a key's case": changed("title:", "Title:"),
    "a value's case": changed("attitude: wary", "attitude: Wary").replace("y: good", "y: GOOD"),
    "a dash in a key": changed("won_by", "won-by"),
    "one value for a list": changed("carrying: [lantern]", "carrying: lantern"),
    "one condition for a list": changed("[{gave: boots}]", "{gave: boots}"),
    "topics as a list": changed("where the bell went; the sexton", "[where the bell went, the sexton]"),
    "Traits as a map": changed("Melee good, Bargaining great", "{Melee: good, Bargaining: great}"),
    "a reference's case": changed("start: landing", "start: Landing").replace("{crane: ", "{CRANE: ").replace("[orla, dunn]", "[Orla, Dunn]").replace("has: bell", "has: Bell"),
    "a space in a key": changed("opened_by", "Opened by"),
    "ids with no brackets": changed("[market, cottage]", "market, cottage"),
    "a document mark": f"---\n{EXAMPLE}---\n",
    "a heading": f"My first adventure\n\n{EXAMPLE}",
    "an underlined heading": f"My first adventure\n======\n{EXAMPLE}",
    "a heading for the title": "The Drowned Bell\n---\n" + changed("title: The Drowned Bell\n", ""),
    "a code fence": f"```yaml\n{EXAMPLE}```\n",
    "a tab after a colon": changed("start: landing", "start:\tlanding"),
    "a merge": changed("    at: landing\n", "    <<: {at: landing, name: Nobody}\n"),
    "templates": "templates:\n  - &a {attitude: hostile}\n  - &b {attitude: wary, at: barge}\n" + changed("    attitude: hostile\n", "    <<: [*a, *b]\n"),
    "an empty list for a map": changed("start:", "armory: []\nstart:"),
    "blank keys": changed("start:", "goal:\nopening: ~\nfinds: null\nstart:"),
}  # fmt: skip


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_file_means_the_same_however_it_is_typed(read, content):
    assert read(content) == read_adventure(EXAMPLE_FILE)


def test_what_a_save_keeps_reads_back_the_same():
    adventure = read_adventure(EXAMPLE_FILE)
    assert Adventure.model_validate(json.loads(adventure.model_dump_json())) == adventure


def test_names_and_ids_that_look_like_other_types_are_text(read):
    adventure = read("title: 1984\nstart: 13\nplaces: {13: {name: No}}\nendings: {when: {at: 13}}")
    assert (adventure.title, adventure.places["13"].name) == ("1984", "No")


def test_an_id_keeps_the_case_that_its_entry_gives_it(read):
    adventure = read(changed("  landing:", "  Landing:"))
    assert (adventure.start, adventure.people["orla"].at) == ("Landing", "Landing")


# What is changed, to what, and the cause. The line is that of the change.
SLIPS = {
    "start": ("start: landing", "start: landng", "unknown id “landng”.*Did you mean landing"),
    "exit": ("[market, cottage]", "[markt, cottage]", "unknown id “markt”.*places"),
    "a name for an id": ("at: market", "at: the eel market", "Did you mean market"),
    "holder": ("at: dunn", "at: dun", "unknown id “dun”.*places or people"),
    "source": ("[orla, dunn]", "[ola]", "unknown id “ola”"),
    "condition": ("{has: bell}", "{has: gong}", "unknown id “gong”.*things"),
    "the wrong map": ("{has: bell}", "{has: orla}", "isn't in things. It is in people"),
    "obstacle": ("{has: bell}", "{past: moat}", "unknown id “moat”"),
    "fact": ("hidden_until: sold", "hidden_until: rumour", "unknown id “rumour”"),
    "step": ("{crane: market}", "{crane: pub}", "unknown id “pub”"),
    "a step's person": ("{crane: market}", "{vicar: market}", "unknown id “vicar”"),
    "half a pair": ("moves: {crane: market}", "takes: {crane}", "an id is missing"),
    "key": ("manner:", "maner:", "unknown key “maner”. Did you mean manner"),
    "needed key": ("name: Orla", "nmae: Orla", "unknown key “nmae”. Did you mean name"),
    "strange key": ("manner:", "zzz:", "unknown key “zzz”. The keys here are name"),
    "top key": ("people:", "peple:", "unknown key “peple”.*people"),
    "anchored top key": ("people:", "peple: &all", "unknown key “peple”"),
    "a condition's key": ("{has: bell}", "{hass: bell}", "unknown key “hass”"),
    "no name": ("  orla:\n    name: Orla\n", "  orla:\n", "`name` is required"),
    "no place": ("  orla:\n    name: Orla\n    role: the ferrywoman\n    at: landing", "  orla:\n    name: Orla", "`at` is required"),
    "attitude": ("attitude: wary", "attitude: grumpy", "'friendly', 'wary' or 'hostile'"),
    "number": ("every: 8", "every: 0", "at least 1"),
    "words for a number": ("every: 8", "every: often", "a whole number"),
    "text for an entry": ("{name: a storm lantern, look: Half full of oil.}", "a lantern", "a map of keys"),
    "a list for an id": ("{gave: boots}", "{gave: [boots]}", "one text or id"),
    "text for a condition": ("[{has: bell}, {at: landing}]", "bell", "a map of keys"),
    "long text": ("Prices everything aloud.", "x" * 1001, "limit is 1,000 characters"),
    "key twice": ("    role: the ferrywoman", "    NAME: Nobody", "duplicate key: “NAME”.*first on line 30"),
    "id twice": ("  receipt: {", "  lantern: {name: x}\n  receipt: {", "duplicate key: “lantern”"),
    "open brace": ("Half full of oil.}", "Half full", "isn't valid YAML.*Close what"),
    "colon": ("Prices everything aloud.", "Says: sold", "isn't valid YAML.*double quotes"),
    "tab": ("    role: the ferrywoman", "\trole: the ferrywoman", "indented with a tab"),
    "control code": ("Prices everything", "Prices \x07everything", "control character"),
    "no anchor": ("Prices everything aloud.", "*sighs", "no anchor &sighs"),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "cause"), SLIPS.values(), ids=SLIPS)
def test_one_slip_is_one_problem_with_its_line(read, old, new, cause):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    with pytest.raises(BadInput, match=rf"^mine\.yaml can't be read: line {line}\b.*{cause}.*$"):
        read(changed(old, new))


def test_every_problem_is_found_at_once():
    text = (
        changed("manner:", "maner:")
        .replace("at: dunn", "at: nobody")
        .replace("every: 8", "every: 8\n    every: 9")
        .replace("attitude: wary", "attitude: grumpy")
        .replace("    from: [orla, dunn]\n", "")
        .replace("places:", "places:\n  moon: {name: the moon}")
    )
    found = review("A heading\n" + text, "mine.yaml")
    lines = ["A heading", *text.splitlines()]
    assert [lines[each.line - 1].split(":")[0].strip(" -") for each in found.findings] == [
        "moon", "maner", "attitude", "crowbar", "rowers", "every", "when",
    ]  # fmt: skip
    assert (found.ok, found.adventure, found.routes) == (False, None, 0)


BAD = {
    "no endings": (EXAMPLE.partition("endings:")[0], "`endings` is required"),
    "no places": ("title: x\nstart: y\nendings: {when: {at: y}}", "`places` is required"),
    "no way to win": (EXAMPLE.replace("at: barge", "at: nowhere").replace("  barge:\n", "  nowhere: {name: x}\n  barge:\n").replace("{crane: ", "{orla: "), r"can't be won:\n  line \d+ .*can't be reached"),
    "empty": ("# nothing yet\n", "is empty"),
    "prose": ("Once upon a time.\n", "isn't an adventure"),
    "two documents": (f"{EXAMPLE}---\n{EXAMPLE}", "second document"),
    "a list for a key": ("? [a]\n: b", "a key must be plain text"),
    "a text to merge": ("<<: x", "<< takes a map"),
    "binary": (bytes(range(256)), "binary"),
    "oversize": (EXAMPLE + "#" * MOST_BYTES, "too large"),
    "crowded": ("places:\n" + "".join(f"  p{n}: x\n" for n in range(1001)), "limit is 1,000"),
    "a thicket": (changed("places:", f"x-ids: &ids [{'barge, ' * 300}]\nplaces:" + "".join(f"\n  p{n}: {{name: x, exits: *ids}}" for n in range(70))), "more than 20,000 times"),
    "deep": ("[" * 20 + "]" * 20, "nested more than"),
    "very deep": ("[" * 50_000 + "]" * 50_000, "nest"),
    "deep by aliases": ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(20)), "nested more than"),
    "alias bomb": (BOMB, "values, aliases included"),
    "text bomb": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "characters, aliases included"),
    "alias loop": ("places: &a [*a]", "nested more than"),
}  # fmt: skip


@pytest.mark.parametrize(("content", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, content, message):
    with pytest.raises(BadInput, match=rf"(?s)mine\.yaml.*{message}"):
        read(content)


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_file_gets_findings_and_never_an_exception(seed):
    rng, tokens = Random(seed), re.findall(r"\w+|\s+|.", EXAMPLE)
    odd = ["[]", "{}", "~", '""', "[a, [b]]", "{a: {b: c}}", "", "13", *set(re.findall(r"\w+(?=:)", EXAMPLE))]  # fmt: skip
    words = [n for n, token in enumerate(tokens) if token in odd]
    for _ in range(50):
        swapped = {n: rng.choice(sorted(odd)) for n in rng.sample(words, rng.randint(1, 5))}
        found = review("".join(swapped.get(n, t) for n, t in enumerate(tokens)), "mine.yaml")
        assert found.ok == (found.routes > 0)
        assert all(str(each).startswith("line ") for each in found.findings)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(BadInput, match="There is no file at"):
        read_adventure(tmp_path / "gone.yaml")
    with pytest.raises(BadInput, match="is a folder"):
        read_adventure(tmp_path)
