"""`saves`, `new`, `look` and `move`: a game played one command at a time."""

import json
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

import typer

from cardteller.app import App
from cardteller.cli import describing
from cardteller.cli.common import GameName, SaveName, emit, flags, note, open_app
from cardteller.cli.form import Settings, form_answers
from cardteller.cli.reading import read_move
from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.core.text import listed
from cardteller.core.view import Seat
from cardteller.registry import find_game, title_of
from cardteller.table.table import Look, Table
from cardteller.table.table_moves import KINDS

_LATEST = 12  # entries of the history that `look` prints as text
_SEAT_HELP = "A seat's id, name, character or place."


def saves(
    removed: Annotated[
        bool, typer.Option("--removed", help="List those that `restore` can bring back.")
    ] = False,
) -> None:
    """List the saved games, the latest played first."""
    if removed:
        kept = open_app().saves.set_aside()
        rows = (f"{s.file}  {s.played[:16].replace('T', ' ')}  {title_of(s.game)}" for s in kept)
        emit(kept, "\n".join(rows) or "No save has been removed.")
        return
    found = open_app().saves.listing()
    width = max((len(save.name) for save in found), default=0)
    lines = (
        f"{save.name:{width}}  {save.played[:16].replace('T', ' ')}  "
        f"{save.problem or title_of(save.game)}"
        for save in found
    )
    emit(found, "\n".join(lines) or "No saves yet. `cardteller play` starts a game.")


def new(
    game: GameName,
    save: Annotated[str, typer.Argument(metavar="SAVE", help="A name for the new save.")],
    players: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help="The humans, with commas between, or none."),
    ] = None,
    settings: Settings = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="SEED", help="Makes the shuffles repeat.")
    ] = None,
) -> None:
    """Start a game without questions, and let the AI open it."""
    app = open_app()
    answers = form_answers(game, settings, players)
    _ = app.model  # a bad --model is refused before anything is saved
    with closing(app.new_table(game, save, answers, seed)) as table:
        _let_ai_play(app, table)
        seen, seats = table.look(None), table.seats
        listing = (f"  {seat.id}: {describing.seat_line(seat)}" for seat in seats)
        text = "\n".join([f"Saved as {table.name}. Seats:", *listing, "", _text(table, seen)])
        emit({"name": table.name, "game": table.game.id, "seats": seats, **vars(seen)}, text)


def look(
    save: SaveName,
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help=f"{_SEAT_HELP} Without one, the public view."),
    ] = None,
) -> None:
    """Show what a seat can see and do."""
    with closing(open_app().saves.open(save)) as table:
        seen = table.look(None if seat is None else table.seat(seat).id)
        emit(seen, _text(table, seen, whole=True))


def move(
    save: SaveName,
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="WORDS...",
            help="A move's kind with its values in order or as name=value, a JSON object"
            " with `kind` and `args`, or free text.",
        ),
    ],
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help=f"{_SEAT_HELP} Optional with one human."),
    ] = None,
) -> None:
    """Make one move, let the AI answer, and show what is new."""
    from cardteller.sitting.turns import filled_in

    app = open_app()
    _ = app.model  # a bad --model is refused before anything is saved
    with closing(app.saves.open(save)) as table:
        mover, before = _mover(table, seat), table.move
        if {waiting.controller for waiting in table.awaited()} == {"ai"}:
            _let_ai_play(app, table)  # an earlier command was stopped before the AI had answered
        chosen = _read(table, mover, words)
        table.check_human(mover, chosen.kind)
        table.submit(mover.id, filled_in(chosen, table, find_game(table.game.id).ai(), app.library))
        _let_ai_play(app, table)
        seen = table.look(mover.id, after=before)
        emit(seen, _text(table, seen))


def _mover(table: Table, typed: str | None) -> Seat:
    if typed is not None:
        return table.seat(typed)
    if len(table.humans) != 1:
        raise BadInput(f"Say who moves: --seat {listed((s.id for s in table.seats), 'or')}.")
    return table.humans[0]


def _read(table: Table, mover: Seat, words: Sequence[str]) -> Move:
    line = " ".join(words).strip()
    if not line:
        raise BadInput("The move is empty. `cardteller look` shows what a seat can do.")
    if line.startswith(('{"', "{ ", "{\n", "{}")):
        return _from_json(line)
    parts = [word for word in words if word.strip()]
    whole = len(parts) == 1 or " " in parts[0]
    offers, kinds = table.offers(mover.id), (*table.game.moves, *KINDS)
    return read_move(line.split() if whole else parts, offers, kinds, table.game.bare_kind, whole)


def _from_json(line: str) -> Move:
    shape = 'A move in JSON looks like {"kind": "act", "args": {"text": "I knock."}}.'
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        raise BadInput(f"That isn't valid JSON. {shape}") from None
    kind, token, args = fields.pop("kind", None), fields.pop("token", None), fields.pop("args", {})
    if not (isinstance(kind, str) and isinstance(args, dict) and isinstance(token, str | None)):
        raise BadInput(shape)
    return Move(kind, fields | args, token)


def _let_ai_play(app: App, table: Table) -> None:
    from cardteller.cli.download import get_model
    from cardteller.narration.updates import Notice

    if any(seat.controller == "ai" for seat in table.seats):
        get_model(app)
    sitting = flags().cleanup.enter_context(app.sit(table))
    sitting.subscribe(lambda update: note(update.text) if isinstance(update, Notice) else None)
    sitting.advance()


def _text(table: Table, seen: Look, whole: bool = False) -> str:
    view, waiting = seen.view, listed(seat.id for seat in table.awaited())
    around = [view.surroundings] if view.surroundings and not whole else []  # else in the sheet
    state = [
        " · ".join(describing.status_parts(view)),
        f"Hand: {describing.hand_in_words(view)}" if view.hand else "",
        f"The end. {view.ending}" if view.ending else "",
        f"Waiting for {waiting}." if waiting else "",
    ]
    blocks = [
        *map(describing.panel_in_words, view.sheet if whole else ()),
        "\n".join(map(describing.entry_line, seen.history[-_LATEST:] if whole else seen.history)),
        *map(describing.panel_in_words, around),
        "\n".join(filter(None, [*state, *describing.offer_lines(seen.offers)])),
    ]
    return "\n\n".join(filter(None, blocks))
