"""A game's set-up form, answered on the command line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from cardteller.cli.common import emit
from cardteller.cli.describing import accepted_values, value_in_words
from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.offers import Field
from cardteller.registry import find_game

Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="One of the game's settings; repeatable. `--set help` lists them.",
    ),
]


def form_answers(game: str, settings: Sequence[str] | None, players: str | None) -> dict[str, str]:
    """The answers as typed. One that names no setting gets the list of them."""
    from cardteller.sitting.setup import questions, read_answers

    answers = {} if players is None else {"players": players}
    strays = []
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if equals:
            answers[name.strip()] = value
        else:
            strays.append(setting)
    set_up = find_game(game).set_up()
    fields = questions(set_up, read_answers(set_up, answers))
    names = [field.name for field in fields]
    listing = "\n".join(["The settings are:", *map(_setting_line, fields)])
    if "help" in strays:
        emit({"settings": fields}, listing)
        raise typer.Exit
    for stray in (*strays, *(name for name in answers if name not in names)):
        hint = f" Write {stray}=VALUE." if stray in names else did_you_mean(stray, names)
        raise BadInput(f"Can't set “{stray[:60]}”.{hint} {listing}")
    return answers


def _setting_line(field: Field) -> str:
    default = value_in_words(replace(field, options=()), field.default)
    takes = accepted_values(field) + (f"; default {default}" if default else "")
    return f"  {field.name}: {field.label} [{takes}]"
