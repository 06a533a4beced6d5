import errno
import io
from pathlib import Path

import pytest

from cardteller.app import App
from cardteller.cli import main
from tests.support.cli import run
from tests.support.tables import GAMES


@pytest.fixture
def save(request):
    """The name of a game that has been played for a few scenes."""
    with App(model="none") as app:
        app.simulate(getattr(request, "param", GAMES[0]), 1, seed=1, most_moves=90, keep=True)
        return app.saves.names()[0]


def chronicle(name):
    return run("export", name, "--plays", "--json").json["text"].partition("\n### ")[2]


@pytest.mark.parametrize("save", GAMES, indirect=True)
def test_a_backup_imports_in_another_home(save, tmp_path, monkeypatch):
    file, story = tmp_path / "ours.jsonl", chronicle(save)
    assert run("export", save, "--format", "jsonl", "-o", file).status == 0
    monkeypatch.setenv("CARDTELLER_HOME", str(tmp_path / "elsewhere"))
    assert run("import", file, "--json").json["name"] == save
    assert chronicle(save) == story
    assert "already a save" in run("import", file).err
    assert run("import", file, "copy", "--json").json["name"] == "copy"


@pytest.mark.parametrize(("format", "start"), [("md", "# "), ("html", "<!doctype"), ("jsonl", "{")])
def test_each_format_goes_to_stdout_as_utf_8(save, capsysbinary, format, start):
    assert main(["export", save, "--format", format]) == 0
    text = capsysbinary.readouterr().out.decode()
    assert text.startswith(start)
    assert text == run("export", save, "--format", format, "--json").json["text"]


def test_an_export_overwrites_nothing(save, tmp_path):
    file = tmp_path / "notes.md"
    file.write_text("mine", encoding="utf-8")
    assert run("export", save, "-o", file).status == 2
    assert file.read_text(encoding="utf-8") == "mine"


def test_an_export_that_fills_the_disk_leaves_no_half_file(save, tmp_path, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            super().write(data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")

    file, opened = tmp_path / "ours.md", Path.open
    monkeypatch.setattr(
        Path, "open", lambda p, *a, **k: Full(p, "x") if p == file else opened(p, *a, **k)
    )
    result = run("export", save, "-o", file)
    assert (result.status, file.exists()) == (1, False)
    assert "ours.md: No space left" in result.err


@pytest.mark.parametrize("text", ["", "# A chronicle\n", '{"cardteller": 1}\n'])
def test_only_a_backup_imports(tmp_path, text):
    (tmp_path / "file").write_text(text, encoding="utf-8")
    assert run("import", tmp_path / "file").status == 2
    assert run("saves", "--json").json == []


def test_a_branch_begins_at_its_scene_and_leaves_its_parent_alone(save):
    story = chronicle(save)
    assert run("branch", save, "again", "--scene", 2, "--json").json["name"] == "again"
    assert chronicle("again").count("\n### ") == 1 < story.count("\n### ")
    assert run("branch", save, "now").status == 0
    assert chronicle("now") == chronicle(save) == story
    for refused in (["again"], ["../out"], ["late", "--scene", 99], ["early", "--scene", 0]):
        assert run("branch", save, *refused).status == 2


def test_a_damaged_save_says_how_to_restore_it_and_that_works():
    assert (
        run("new", "turn-of-the-card", "ours", "--players", "Mara", "--model", "none").status == 0
    )
    story, path = chronicle("ours"), App().saves.path("ours")
    path.write_bytes(damaged := path.read_bytes()[:5000])
    result = run("look", "ours")
    assert (result.status, "cardteller restore ours" in result.err) == (1, True)
    assert Path(run("restore", "ours", "--json").json["replaced"]).read_bytes() == damaged
    assert chronicle("ours").splitlines()[:3] == story.splitlines()[:3] != []
    assert "Did you mean ours" in run("restore", "ourz").err


@pytest.fixture
def begun():
    """A game whose first scene has begun, and so has been backed up."""
    run("new", "turn-of-the-card", "begun", "--players", "Mara", "--model", "none")
    return "begun"


def listed(*flags):
    return [each["name"] for each in run("saves", *flags, "--json").json]


def test_a_removed_save_comes_back_whole_with_its_backups(begun):
    story = chronicle(save := begun)
    assert "--yes" in run("remove", save).err
    assert listed() == [save]
    assert Path(run("remove", save, "--yes", "--json").json["removed"]).is_file()
    assert (listed(), listed("--removed")) == ([], [save])
    assert run("remove", save, "--yes").status == run("look", save).status == 2
    assert run("restore", save).status == 0
    assert (listed(), listed("--removed"), chronicle(save)) == ([save], [], story)
    assert run("restore", save, "--json").json["replaced"]


def test_saves_of_one_name_are_removed_and_brought_back_apart(save):
    stories = []
    for scene in (2, 1):
        run("branch", save, "v1.0", "--scene", scene)
        stories.append(chronicle("v1.0"))
        run("remove", "v1.0", "--yes")
    back = [run("restore", "v1.0", "--removed", "--json").json["name"] for _ in stories]
    assert back == ["v1.0", "v1.0-2"]
    assert [*map(chronicle, back)] == stories[::-1] != stories
    assert run("restore", "v1.0", "--removed").status == 2


def test_a_damaged_save_can_be_removed_and_no_path_can(save):
    App().saves.path("torn").write_text("not a save")
    assert run("remove", "torn", "--yes").status == 0
    for name in (f"../saves/{save}", "backups", "*"):
        assert run("remove", name, "--yes").status == 2
    assert listed() == [save]


def test_a_renamed_save_keeps_its_backups_and_overwrites_no_other(begun):
    story = chronicle(save := begun)
    run("branch", save, "taken", "--scene", 1)
    assert run("rename", save, "taken").status == 2
    for old, new in ((save, "ours"), ("ours", "ours"), ("ours", "Ours")):
        assert run("rename", old, new, "--json").json["name"] == new
    assert (sorted(listed()), chronicle("Ours")) == (["Ours", "taken"], story)
    assert run("restore", "Ours").status == 0
