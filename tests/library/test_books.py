import shutil
from pathlib import Path

import pytest

from cardteller.core.errors import Ambiguous, BadInput
from cardteller.library.extract import MAX_TEXT
from cardteller.library.library import Library
from tests.support.library import NOTES, pdf


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def add(library, tmp_path):
    def add_file(name, content, game=None):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return library.add(path, game)

    return add_file


def test_a_book_is_cited_by_heading_and_outlives_its_file(library, add, tmp_path):
    add("notes.md", NOTES)
    (tmp_path / "notes.md").unlink()
    found = Library(tmp_path / "library").search("what is the password", game="merryweather")[0]
    assert found.citation == "notes.md, The Gilded Heron (your book)"
    assert library.fetch([found.id]) == [found]


def test_a_pdf_is_cited_by_page(library, add):
    add("town.pdf", pdf("", "The ferryman is called Osric.", password=""))
    assert library.search("who is Osric")[0].title == "town.pdf, page 2"


def test_a_book_follows_the_rule_that_it_contradicts(library, add):
    add("notes.md", NOTES)
    found = library.search("does armor never wear out", game="turn-of-the-card")
    assert [found[0].id, found[-1].text] == ["totc.armor", "Table rules: Armor never wears out."]


def test_narration_gets_only_what_bears_on_the_action(library, add):
    add("notes.md", NOTES)
    (found,) = library.relevant("I go looking for Marrow", kinds=("book",))
    assert "Marrow" in found.gist
    assert library.relevant("I climb the old fence and run", kinds=("book",)) == []


def test_a_changed_file_replaces_its_book_and_keeps_its_game(library, add):
    add("notes.md", NOTES, "merryweather")
    assert library.search("Marrow")
    add("notes.md", "The tavern now belongs to Ysolde.")
    assert [(book.name, book.game) for book in library.books()] == [("notes.md", "merryweather")]
    assert library.search("Marrow", kinds=("book",)) == []
    assert library.search("Ysolde", game="merryweather")
    assert library.search("Ysolde", game="turn-of-the-card") == []


def test_another_folders_file_of_the_same_name_is_another_book(library, add, tmp_path):
    add("a/notes.md", "One campaign.")
    assert add("b/notes.md", "Another campaign.").name == "notes-2.md"
    assert add("b/notes.md", "Another campaign, revised.").name == "notes-2.md"
    shutil.rmtree(tmp_path / "a")
    assert add("moved/notes.md", "One campaign, moved.").name == "notes.md"
    assert len(library.books()) == 2


def test_the_first_line_may_name_the_game(add):
    assert add("a.txt", "\nTURN of the CARD\n\nA game.").game == "turn-of-the-card"
    assert add("b.txt", "Notes\n\nWe may play Merryweather.").game == ""


@pytest.mark.parametrize("text", ["a b " * 2000 + "end", "x" * 5000, "# Only a heading"])
def test_any_text_makes_short_passages_and_loses_nothing(add, text):
    passages = add("odd.txt", text).passages()
    assert all(len(p.text.split()) <= 200 and len(p.text) <= 1000 for p in passages)
    assert "".join(p.text for p in passages).replace(" ", "") == text.strip("#").replace(" ", "")


def test_terminal_codes_are_dropped(add):
    assert add("log.txt", "The \x1b[31mred\x1b[0m do\u202eor.").text == "The red door."


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", lambda: pdf("", ""), "no text in it. If it is a scan"),
        ("locked.pdf", lambda: pdf("Secret", password="key"), "encrypted"),
        ("cut.pdf", lambda: pdf("Some text")[:200], "damaged"),
        ("notes.docx", lambda: b"PK\x03\x04 and so on", "Save it as text, Markdown or PDF"),
        ("map.txt", lambda: bytes(range(256)), "binary"),
        ("blank.txt", lambda: " \n\n", "no text"),
        ("huge.txt", lambda: "a" * (MAX_TEXT + 1), "the limit is 3 MB"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_earlier_book(library, add, name, content, cause):
    earlier = add(name, pdf("Earlier text"))
    with pytest.raises(BadInput, match=cause):
        add(name, content())
    assert library.books() == [earlier]


def test_removing_by_name(library, add):
    add("notes.md", "Some notes.")
    add("notes.txt", "More notes.")
    with pytest.raises(Ambiguous):
        library.remove("notes")
    with pytest.raises(BadInput, match=r"Did you mean notes\.md"):
        library.remove("ntoes.md")
    assert library.remove("NOTES.MD").name == "notes.md"
    assert library.remove("notes").name == "notes.txt"
    assert library.books() == []


def test_a_book_stored_in_version_1_still_loads(library, tmp_path):
    shutil.copytree(Path(__file__).parent / "data" / "books-v1", tmp_path / "library" / "books")
    assert library.search("who is Marrow")[0].id == "book:notes.md#2"


@pytest.mark.parametrize(("stored", "cause"), [("{", "damaged"), ('{"version": 2}', "newer")])
def test_an_unreadable_stored_book_is_reported_and_left(library, add, tmp_path, stored, cause):
    add("notes.md", NOTES)
    bad = tmp_path / "library" / "books" / "other.json"
    bad.write_text(stored, encoding="utf-8")
    assert [book.name for book in library.books()] == ["notes.md"]
    assert cause in library.unreadable()[0]
    assert bad.exists()
