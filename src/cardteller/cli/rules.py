"""`rules`: a cited answer to a question."""

from typing import Annotated

import typer

from cardteller.cli.common import GameOption, emit, note, open_app
from cardteller.registry import games_meant


def rules(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In your own words.")],
    game: GameOption = None,
) -> None:
    """Answer a rules question, citing the rules and your own books."""
    from cardteller.cli.download import get_model
    from cardteller.desk.answers import answer

    games, app = games_meant(game), open_app()
    found = answer(" ".join(question), games=games, library=app.library, model=get_model(app))
    if found.notice:
        note(found.notice)
    emit(found.document(), found.text(games))
