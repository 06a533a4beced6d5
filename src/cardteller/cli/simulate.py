"""`simulate`: whole games with the AI in every seat."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from cardteller.app import MOST_SIMULATED_MOVES
from cardteller.cli.common import GameName, emit, note, open_app
from cardteller.cli.download import get_model
from cardteller.cli.form import Settings, form_answers
from cardteller.narration.updates import Notice
from cardteller.table.table import Changed

if TYPE_CHECKING:
    from cardteller.sitting.simulation import Totals
    from cardteller.sitting.sitting import Update


def simulate(
    game: GameName,
    games: Annotated[
        int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many to play.")
    ] = 1,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed repeats a run.")] = 0,
    max_moves: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Leave a game unfinished after this many."),
    ] = None,
    keep: Annotated[bool, typer.Option("--keep", help="Keep each game as a save.")] = False,
    settings: Settings = None,
) -> None:
    """Play whole games with the AI in every seat, and count what happened."""
    app = open_app()
    answers = form_answers(game, settings, "none")
    get_model(app)
    totals = app.simulate(
        game,
        games,
        seed,
        most_moves=max_moves or MOST_SIMULATED_MOVES,
        keep=keep,
        answers=answers,
        listener=_Progress(games).hear,
    )
    if sys.stderr.isatty():
        note("")
    for problem in totals.problems:
        note(problem)
    emit(totals, _text(totals))


class _Progress:
    """A line that counts up on a terminal, and one for each tenth of the games in a log."""

    def __init__(self, games: int) -> None:
        self._games, self._game, self._move = games, 0, sys.maxsize

    def hear(self, update: "Update") -> None:
        if isinstance(update, Notice):
            note(update.text)
        elif isinstance(update, Changed):
            begun, self._move = update.move <= self._move, update.move
            self._game += begun
            line = f"Game {self._game:,} of {self._games:,}"
            if sys.stderr.isatty():
                print(f"{line}, move {self._move:<6}", end="\r", file=sys.stderr)
            elif begun and self._game % max(1, self._games // 10) == 0:
                note(line)


def _text(totals: "Totals") -> str:
    told = totals.narrations
    return (
        f"Games: {totals.games:,} ({totals.finished:,} finished)\n"
        f"Moves: {totals.moves:,} ({totals.illegal_moves:,} illegal)\n"
        f"Narrations: {told['model']:,} by the model, {told['oracle']:,} by the oracle"
    )
