"""`play`: the game in a terminal."""

from typing import Annotated

import typer

from cardteller.cli.common import emit, open_app, save_names


def play(
    save: Annotated[
        str | None,
        typer.Argument(
            metavar="SAVE", help="A save to resume, or a new one's name.", autocompletion=save_names
        ),
    ] = None,
) -> None:
    """Play in the terminal: start a game, or resume one."""
    from cardteller.cli.terminal.opening import sit_down

    table = sit_down(open_app(), save)
    emit({"name": table and table.name, "game": table and table.game.id})
