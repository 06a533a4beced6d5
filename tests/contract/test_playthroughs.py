"""Seeded games, written out as they read. After a change in play that is meant, run this file
with CARDTELLER_RECORD=1 and read the difference."""

import os
from pathlib import Path
from random import Random

import pytest

from cardteller.app import App
from cardteller.sitting.simulation import Totals, play_out
from tests.support.random_player import play
from tests.support.tables import still_table

FOLDER = Path(__file__).parents[1] / "fixtures" / "playthroughs"
shipped_games = pytest.mark.parametrize("game", ["merryweather", "turn-of-the-card"])


def check(table, name):
    """Every seat's history, secrets included, under the move that brought it."""
    entries = {e.id: e for seat in table.seats for e in table.history(seat.id)}
    lines = []
    for step in table.steps():
        lines.append(f"{step.seat or step.origin} {step.kind}")
        ids = range(step.first_id, step.first_id + len(step.events))
        lines += [f"    {entries[id_].text}" for id_ in ids if id_ in entries]
    text, path = "\n".join(lines) + "\n", FOLDER / f"{name}.txt"
    if os.environ.get("CARDTELLER_RECORD") == "1":
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@shipped_games
def test_the_rules_under_random_moves(game):
    table = still_table(game)
    play(table, Random(0), 300)
    check(table, f"{game}-rules")


@shipped_games
def test_the_ai_in_every_seat_with_no_model(game):
    with (
        App(model="none") as app,
        app.sit(app.new_table(game, None, {"players": "none"}, "golden")) as sitting,
    ):
        sitting.table.hold_clock(+1)
        play_out(sitting, Totals(), most_moves=300)
        check(sitting.table, f"{game}-ai")
