"""A game's set-up form, answered on the command line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from cardteller.cli.common import emit
from cardteller.cli.describing import accepted_values, value_in_words
from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.offers import Field

if TYPE_CHECKING:
    from cardteller.app import App

Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="One of the game's settings; repeatable. `--set help` lists them.",
    ),
]


def form_answers(
    app: "App", game: str, settings: Sequence[str] | None, players: str | None
) -> dict[str, str]:
    """The answers as typed. One that names no setting gets the list of them."""
    answers = {} if players is None else {"players": players}
    strays = []
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if equals:
            answers[name.strip()] = value
        else:
            strays.append(setting)
    fields = _form(app, game, answers)
    names = [field.name for field in fields]
    listing = "\n".join(["The settings are:", *map(_setting_line, fields)])
    if "help" in strays:
        emit({"settings": fields}, listing)
        raise typer.Exit
    for stray in (*strays, *(name for name in answers if name not in names)):
        hint = f" Write {stray}=VALUE." if stray in names else did_you_mean(stray, names)
        raise BadInput(f"Can't set “{stray[:60]}”.{hint} {listing}")
    return answers


def _form(app: "App", game: str, typed: dict[str, str]) -> Sequence[Field]:
    """Each answer may add questions."""
    read: dict[str, object] = {}
    while field := next((f for f in app.questions(game, read) if f.name not in read), None):
        read[field.name] = field.read(typed.get(field.name), read)
    return app.questions(game, read)


def _setting_line(field: Field) -> str:
    default = value_in_words(replace(field, options=()), field.default)
    takes = accepted_values(field) + (f"; default {default}" if default else "")
    return f"  {field.name}: {field.label} [{takes}]"
