import codecs
import json

import pytest

from cardteller.core.errors import BadInput
from cardteller.gm.adventure_file import MOST_BYTES, read_adventure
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
    "topics as a list": changed(
        "where the bell went; the sexton", "[where the bell went, the sexton]"
    ),
    "Traits as a map": changed("Melee good, Bargaining great", "{Melee: good, Bargaining: great}"),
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


BAD = {
    "start": (changed("start: landing", "start: landng"), "start names “landng”.*landing"),
    "exit": (changed("[market, cottage]", "[markt]"), "places.landing.exits names “markt”"),
    "holder": (changed("at: dunn", "at: dun"), "things.crowbar.at names “dun”"),
    "source": (changed("[orla, dunn]", "[ola]"), "facts.rowers.from names “ola”"),
    "condition": (changed("{has: bell}", "{has: gong}"), "endings names “gong”.*things"),
    "step": (changed("{crane: market}", "{crane: pub}"), "clocks.sailing.steps names “pub”"),
    "half a pair": (changed("moves: {crane: market}", "takes: {crane}"), "sailing.steps.1.takes"),
    "key": (changed("manner:", "maner:"), "people.orla: there is no key “maner”.*manner"),
    "top key": (changed("people:", "peple:"), "no key “peple”.*people"),
    "no name": (changed("    name: Orla\n", ""), "people.orla.name: .*required"),
    "attitude": (changed("attitude: wary", "attitude: grumpy"), "dunn.attitude: .*friendly"),
    "number": (changed("every: 8", "every: 0"), "sailing.every"),
    "id twice": (changed("  dunn:\n", "  orla:\n"), r"line \d+: “orla” is there twice"),
    "no endings": (EXAMPLE.partition("endings:")[0], "endings: .*required"),
    "no way to win": (EXAMPLE.replace("at: barge", "at: nowhere")
        .replace("  barge:\n", "  nowhere: {name: x}\n  barge:\n"), "can't be won"),
    "syntax": (changed("Half full of oil.}", "Half full"), r"isn't valid YAML, at line \d+"),
    "empty": ("# nothing yet\n", "is empty"),
    "prose": ("Once upon a time.", "isn't an adventure"),
    "binary": (bytes(range(256)), "binary"),
    "oversize": (EXAMPLE + "#" * MOST_BYTES, "too large"),
    "deep": ("[" * 20 + "]" * 20, "nested more than"),
    "very deep": ("[" * 50_000 + "]" * 50_000, "nest"),
    "alias bomb": (BOMB, "aliases included"),
    "alias loop": ("places: &a [*a]", "nested more than"),
}  # fmt: skip


@pytest.mark.parametrize(("content", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, content, message):
    with pytest.raises(BadInput, match=rf"mine\.yaml.*{message}"):
        read(content)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(BadInput, match="There is no file at"):
        read_adventure(tmp_path / "gone.yaml")
    with pytest.raises(BadInput, match="is a folder"):
        read_adventure(tmp_path)
