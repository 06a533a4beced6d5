"""`rules`: a cited answer to a question."""

from typing import Annotated

import typer

from cardteller.cli.common import emit, note, open_app
from cardteller.games import TITLES, game_id

GameOption = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="GAME",
        help=f"{' or '.join(TITLES)}.",
        autocompletion=lambda: [*TITLES],
    ),
]


def rules(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In your own words.")],
    game: GameOption = None,
) -> None:
    """Answer a rules question, citing the rules and your own books."""
    from cardteller.cli.download import get_model
    from cardteller.desk.answers import answer

    game = None if game is None else game_id(game)
    app = open_app()
    found = answer(" ".join(question), game=game, library=app.library, model=get_model(app))
    if found.notice:
        note(found.notice)
    emit(found.document(), str(found))
