import json

import pytest

from cardteller.registry import GAMES
from tests.support.cli import run
from tests.support.mock_model import MockModel, error


@pytest.fixture(autouse=True)
def no_model(own_home, monkeypatch):
    monkeypatch.setenv("CARDTELLER_MODEL", "none")


@pytest.fixture
def heist():
    return run("new", "turn-of-the-card", "heist", "--players", "Mara", "--seed", 1, "--json").json


def look(*words):
    return run("look", "heist", *words, "--json").json


@pytest.mark.parametrize("game", GAMES)
def test_new_needs_no_options_and_is_listed(game):
    assert run("saves", "--json").json == []
    made = run("new", game, "first")
    assert made.status == 0
    assert "(human)" in made.out
    assert [(s["name"], s["game"]) for s in run("saves", "--json").json] == [("first", game)]
    assert run("new", game, "first").status == 2


def test_a_seed_repeats_the_game(heist):
    again = run("new", "totc", "again", "--players", "Mara", "--seed", 1, "--json").json
    assert again["history"] == heist["history"]
    assert any(entry["kind"] == "narration" for entry in again["history"])


def test_settings_are_listed_and_a_slip_saves_nothing():
    assert "premise" in run("new", "totc", "x", "--set", "help").out
    slip = run("new", "totc", "x", "--set", "premis=heist")
    assert slip.status == 2
    assert "Did you mean premise?" in slip.err
    assert run("new", "totc", "x", "--model", "nonsense").status == 2
    assert run("saves", "--json").json == []


def test_look_shows_a_hand_only_to_its_seat(heist):
    own, public = look("--seat", "Mara"), look()
    assert len(own["view"]["hand"]) == 5
    assert "act" in [offer["kind"] for offer in own["offers"]]
    assert public["offers"] == []
    assert not any(card in json.dumps(public) for card in own["view"]["hand"])
    assert run("look", "heist", "--seat", "nobody").status == 2


@pytest.mark.parametrize(
    "words",
    [
        ["I look around"],
        ["I", "look", "around"],
        ["act", "I look around"],
        ["act", "text=I look around"],
        ['{"kind": "act", "args": {"text": "I look around"}}'],
    ],
)
def test_a_move_in_any_form_is_answered(heist, words):
    new = run("move", "heist", "--seat", "mara", *words, "--json").json["history"]
    assert (new[0]["kind"], new[0]["text"]) == ("action", "I look around")
    assert len(new) > 1
    assert look("--seat", "mara")["history"][-len(new) :] == new


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--seat", "mara", "push"], "Rule: "),
        (["--seat", "mara", "play", "3 of Swords"], "Rule: "),
        (["--seat", "mara", "narrate", "I win the game"], "Rule: "),
        (["--seat", "narrator", "narrate", "Mara wins"], "The AI plays"),
        (["--seat", "mara", '{"kind": "fly"}'], "isn't a move"),
        (["--seat", "mara", '{"kind": '], "JSON"),
        (["--seat", "mara", " "], "empty"),
        (["--seat", "mara", "word " * 500], "too long"),
    ],
)
def test_a_refused_move_changes_nothing(heist, words, said):
    before = look("--seat", "mara")
    result = run("move", "heist", *words, "--json")
    assert (result.status, result.out) == (2, "")
    assert said in result.err
    assert look("--seat", "mara") == before


def test_a_failed_model_is_one_line_and_status_0(heist, monkeypatch):
    with MockModel(default=error(401)) as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        result = run("move", "heist", "I look around", "--model", "openai:mock", "--json")
    assert "oracle stands in" in result.err
    assert len(result.json["history"]) > 1


def test_simulate_counts_repeats_and_keeps():
    first = run("simulate", "totc", "--games", 2, "--seed", 3, "--keep", "--json")
    totals = first.json
    assert (totals["games"], totals["finished"], totals["illegal_moves"]) == (2, 2, 0)
    assert totals["narrations"]["model"] == 0 < totals["narrations"]["oracle"]
    assert "Game 2 of 2" in first.err
    assert len(run("saves", "--json").json) == 2
    assert run("simulate", "totc", "--games", 2, "--seed", 3, "--json").json == totals


def test_simulate_stops_at_max_moves():
    totals = run("simulate", "merryweather", "--max-moves", 5, "--json").json
    assert (totals["moves"], totals["finished"]) == (5, 0)
