"""What every game's AI must hold to."""

from random import Random

import pytest

from cardteller.app import App
from cardteller.registry import find_game
from cardteller.sitting.sitting import Sitting
from cardteller.table.clock import PlayClock
from cardteller.table.log import Log
from cardteller.table.table import Table
from tests.support.scripted_model import ScriptedModel
from tests.support.tables import WITH_TOY, state_of, support

pytestmark = pytest.mark.usefixtures("toy_game")
every_game = pytest.mark.parametrize("game", WITH_TOY)


@every_game
def test_simulated_games_finish_with_no_illegal_move_and_repeat_from_a_seed(game):
    with App(model="none") as app:
        totals = app.simulate(game, 4, seed=7)
        assert (totals.finished, totals.illegal_moves, totals.problems) == (4, 0, [])
        assert totals.narrations["oracle"] > 0
        assert app.simulate(game, 1, seed=7) == app.simulate(game, 1, seed=7)


def next_move(table, library, state):
    """The move that the AI would make from that state, and what it would ask the model."""
    log = Log.create(None, table.game.id, table.log.seed, table.log.rows())
    twin = Table(table.game, log, PlayClock(lambda: 0.0))
    twin._timeline.state = state
    model = ScriptedModel()
    with Sitting(twin, find_game(twin.game.id).ai(), model, library) as sitting:
        sitting.step()
        plays = [(e.text, e.cards) for e in twin.history(None, table.move) if not e.by]
        step = twin.steps()[-1]
    return (step.seat, step.kind, plays), model.told + model.filled


@every_game
def test_changing_the_secrets_changes_no_prompt(game):
    compared, rng = 0, Random(1)
    with (
        App(model="none") as app,
        app.sit(app.new_table(game, None, {"players": "none"}, "s")) as s,
    ):
        table = s.table
        for _ in range(60):
            state = state_of(table)
            other = support(game).with_other_secrets(state, None, rng)
            move, asked = next_move(table, app.library, state)
            other_move, other_asked = next_move(table, app.library, other)
            # A seat's own cards may change which move it makes, and that is then public.
            if move == other_move and asked:
                assert other_asked == asked
                compared += 1
            if not s.step():
                table.tick(skip_ahead=True)
    assert compared >= 10
