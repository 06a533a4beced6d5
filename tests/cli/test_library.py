from tests.support.cli import run
from tests.support.library import NOTES


def test_rules_prints_the_promised_shape():
    reply = run(
        "rules", "who", "narrates", "first?", "--game", "merryweather", "--model", "none", "--json"
    ).json
    assert reply["answer"].endswith("[The first Narrator]")
    assert reply["passages"][0].keys() == {"id", "title", "text"}


def test_rules_refuses_an_unknown_game():
    result = run("rules", "who goes first", "--game", "chess", "--model", "none")
    assert (result.status, result.out) == (2, "")


def test_a_book_is_added_cited_replaced_and_removed(tmp_path):
    notes = tmp_path / "notes.md"
    notes.write_text(NOTES, encoding="utf-8")
    added = run("library", "add", notes, "--game", "merryweather")
    assert added.out.startswith("Added notes.md")
    assert "3 of 3 passages" in added.err
    assert (
        "notes.md, Mayor Quill (your book)" in run("rules", "who is Quill", "--model", "none").out
    )
    assert run("library", "add", notes, "--json").json["replaced"]
    (book,) = run("library", "list", "--json").json["books"]
    assert (book["name"], book["game"]) == ("notes.md", "merryweather")
    assert run("library", "remove", "notes.md").status == 0
    assert run("library", "remove", "notes.md").status == 2
    assert "No books yet" in run("library", "list").out
