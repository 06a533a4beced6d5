from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.core.errors import BadInput
from cardteller.gm.notes import from_notes, read_notes
from cardteller.library.library import Library
from cardteller.llm.model import ModelFault
from cardteller.world.checker import check
from tests.support.library import pdf
from tests.support.scripted_model import ScriptedModel

PAGES = Path(__file__).parents[3] / "benchmarks" / "pages"
LINES = sorted({line for page in PAGES.iterdir() for line in page.read_text("utf-8").split("\n")})
PROSE = "The Thaw\n\nSpring is late.\n\nAunt Greta sulks in the zorbarium. She swapped the labels."


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """With no embedder, so everything goes by structure and shared words."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDTELLER_MODELS", str(tmp_path_factory.mktemp("models")))
        return Library(tmp_path_factory.mktemp("library"))


@pytest.fixture
def draft(library):
    return lambda name: from_notes(read_notes(PAGES / name), library, None)


def exits(adventure):
    return {(id_, way.to): way for id_, place in adventure.places.items() for way in place.exits}


def test_lists_keep_the_authors_words(draft):
    made = draft("mill.md").adventure
    assert list(made.places) == ["green", "mill", "chapel", "wheel-pit", "plough"]
    assert made.places["chapel"].look == "Cold, tidy and smelling of tallow."
    marta = made.people["marta-voss"]
    assert (marta.role, marta.at, marta.wants) == ("the miller's widow", "mill", "to be left alone")
    assert made.things["tally-book"].at == "chapel"
    assert made.clocks["time"].steps[-1].loses


def test_secrets_are_facts_with_sources_and_are_shown_nowhere(draft):
    made = draft("mill.md").adventure
    shown = made.model_dump_json(exclude={"facts"})
    for words in ("trapdoor", "in debt", "saw lights", "not dead", "downriver"):
        (fact,) = (each for each in made.facts.values() if words in each.text)
        assert fact.sources
        assert words not in shown + fact.about
    assert [fact.sources for fact in made.facts.values() if "saw" in fact.text] == [("pip",)]
    assert all(len(made.facts[each.knows].sources) >= 2 for each in made.endings[0].when)
    assert made.people["father-odo"].role == "a kindly priest"


def test_keyed_rooms_keep_their_doors(draft):
    made = draft("tomb.txt").adventure
    ways = exits(made)
    door = made.obstacles[ways["hall-of-shields", "throne-room"].behind]
    assert (door.name, door.opened_by[0].has) == ("a locked iron door", "brass-key")
    assert "throne-room" in made.facts[ways["throne-room", "treasury"].hidden_until].sources
    assert made.places["entrance"].look.endswith("Steps go down to Hall of Shields.")
    assert made.people["grizzle"].at == "flooded-gallery"


def test_a_tables_columns_are_understood(draft):
    made = draft("station.md").adventure
    ines = made.people["ines-okafor"]
    assert (ines.role, ines.at, ines.wants) == ("station chief", "control", "to keep her command")
    assert made.facts["secret-1"].text == "Ines Okafor cut the antenna herself."
    assert ("commons", "hydroponics") in exits(made)


def test_prose_puts_people_in_their_places(draft):
    people = draft("wedding.txt").adventure.people
    assert {each.name: each.at for each in people.values()} == {
        "Aunt Philippa": "marquee",
        "Toby Finch": "boathouse",
        "Mrs Abara": "kitchen",
        "the vicar": "rose-garden",
    }


def test_what_is_made_up_or_left_out_is_owned_up_to(library):
    made = from_notes("Places: the quay, the inn\nPeople: Rosa\nTips: Go slowly.", library, None)
    owned = " ".join(made.made_up)
    assert all(each in owned for each in ("title", "Where Rosa is", "quay to the inn", "ending"))
    assert made.left_out == ("Go slowly.",)


@pytest.mark.parametrize("page", sorted(each.name for each in PAGES.iterdir()))
def test_every_sample_passes_the_checker(draft, page):
    verdict = check(draft(page).adventure)
    assert (verdict.ok, verdict.problems) == (True, ())


@given(st.lists(st.sampled_from(LINES) | st.text("-*#|:.1 (aB\n", max_size=12), max_size=25))
def test_any_jumble_is_refused_or_can_be_won(library, lines):
    try:
        made = from_notes("\n".join(lines), library, None)
    except BadInput as error:
        assert str(error).startswith(("No places or people", "The notes have only one place"))
    else:
        assert check(made.adventure).ok


def test_a_model_finds_what_the_examples_miss_and_can_invent_nothing(library):
    model = ScriptedModel(answers={"Kind": "plain", "Place": "the zorbarium", "Person": "Elara"})
    made = from_notes(PROSE, library, model).adventure
    assert {each.name: each.at for each in made.people.values()} == {"Aunt Greta": "zorbarium"}


def test_a_model_that_fails_is_done_without(library, draft):
    class Failing(ScriptedModel):
        def fill(self, request, form, cancel=None):
            raise ModelFault("The server is down.")

    told = []
    made = from_notes(read_notes(PAGES / "wedding.txt"), library, Failing(), told.append)
    assert made == draft("wedding.txt")
    assert sum("server is down" in each for each in told) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_gives_the_same_draft(tmp_path, library, draft, encoding):
    text = (PAGES / "mill.md").read_text("utf-8").replace("\n", "\r\n")
    (path := tmp_path / "notes.txt").write_bytes(text.encode(encoding))
    assert from_notes(read_notes(path), library, None) == draft("mill.md")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("empty.md", b" \n", "has no text"),
        ("scan.pdf", pdf(""), "OCR"),
        ("book.pdf", pdf(*["A page"] * 5), "limit is 4 pages"),
        ("long.txt", b"The Mill - dust. " * 800, "limit is 12,000"),
        ("shopping.txt", b"Buy some eggs, and then some milk.", "No places or people"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_page_of_notes_is_refused(tmp_path, library, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BadInput, match=message):
        from_notes(read_notes(tmp_path / name), library, None)
