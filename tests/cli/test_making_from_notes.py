from pathlib import Path

import pytest

from tests.support.cli import run

TOMB = Path(__file__).parents[2] / "benchmarks" / "pages" / "tomb.txt"


def new(*words):
    return run("adventure", "new", *words, "--model", "none", "--json")


def test_a_draft_is_written_checked_and_played(tmp_path):
    made = new("--from", TOMB, "-o", draft := tmp_path / "tomb.yaml").json
    assert (made["file"], made["places"], made["people"]) == (str(draft), 5, 3)
    assert "# - An ending: " in draft.read_text("utf-8").partition("title:")[0]
    assert run("adventure", "check", draft, "--json").json["problems"] == []
    run("new", "turn-of-the-card", "t", "--set", f"adventure={draft}", "--model", "none")
    seen = run("move", "t", "I go to the hall", "--model", "none", "--json").json
    assert seen["view"]["world"]["place"]["name"] == "Hall of Shields"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "Give a premise"),
        (("A heist", "--from", TOMB), "takes no premise"),
        (("--from", "nowhere.md"), "no file"),
        (("--from", TOMB, "-o", TOMB), "already there"),
    ],
)
def test_what_cannot_be_done_is_refused(words, message):
    result = new(*words)
    assert (result.status, message in result.err + result.out) == (2, True)
