"""A game is its package and one line in the registry."""

import re
from pathlib import Path

import pytest

from cardteller.registry import GAMES
from tests.support.cli import run

ROOT = Path(__file__).parents[1]
NAMES = {
    "merryweather": r"merryweather|\bmw\b",
    "turn-of-the-card": r"turn.?of.?the.?card|totc",
}


@pytest.mark.parametrize("game", GAMES)
def test_outside_its_own_folders_only_the_registry_names_a_game(game):
    own = (ROOT / "src/cardteller/games" / game.replace("-", "_"), ROOT / "prompts" / game)
    naming = [
        name
        for path in [*(ROOT / "src").rglob("*.*"), *(ROOT / "prompts").rglob("*.*")]
        if path.is_file() and path.suffix != ".pyc" and not any(map(path.is_relative_to, own))
        for name in [path.relative_to(ROOT).as_posix()]
        if re.search(NAMES[game], f"{name} {path.read_text('utf-8')}", re.IGNORECASE)
    ]
    assert naming == ["src/cardteller/registry.py"]


def test_a_third_game_is_played_to_its_end_in_the_terminal(toy_game):
    # Whoever takes a trick tells it, and a line that isn't wanted is refused.
    lines = ["High Card", "Ann", *["play 1", "I sweep up the cards"] * 13]
    played = run("play", "toy", "--model", "none", stdin="\n".join(lines) + "\n")
    assert played.status == 0, played.err
    assert "The hands are played out." in played.out
    history = run("look", "toy", "--json").json["history"]
    told = [entry for entry in history if entry["kind"] == "narration"]
    assert len(told) == 13
    assert "high-card" in [save["game"] for save in run("saves", "--json").json]


def test_a_third_game_brings_its_commands_desk_rules_and_page(toy_game):
    assert run("settle", "trick", "3H", "9S", "--json").json == {"taken_by": "9S"}
    assert "High Card" in run("--help").out
    ideas = run("prompt", "boast", "--count", 2, "--model", "none", "--json").json
    assert (len(ideas["options"]), ideas["sources"]) == (2, ["high-card.trick"])
    ruling = run("rules", "who takes a tie", "--game", "hc", "--model", "none", "--json").json
    assert ruling["passages"][0]["id"] == "high-card.trick"
    assert "<h1>High Card</h1>" in run("print", "summary", "high-card").out
