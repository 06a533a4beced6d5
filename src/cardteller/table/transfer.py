"""A whole save as JSON Lines: a header, then a line for each move. It holds every secret."""

import json
from contextlib import closing
from typing import Any

from pydantic import Field, ValidationError

from cardteller.core.errors import BadInput, CardtellerError
from cardteller.core.record import Record
from cardteller.table.log import FORMAT, Log, NewerSave, Origin, Row
from cardteller.table.table import RulesOf, Table

SIZE_LIMIT = 100_000_000


class _Header(Record):
    cardteller: int = Field(ge=1)  # the format
    name: str
    game: str
    seed: str
    moves: int  # so that a file cut short is noticed


class _Line(Record):
    number: int
    at: float = Field(ge=0, allow_inf_nan=False)
    origin: Origin
    seat: str | None
    kind: str
    draws: int = Field(ge=0, lt=2**63)
    events: list[tuple[str, dict[str, Any]]]


def to_jsonl(table: Table) -> str:
    with table.lock:
        log, rows = table.log, table.log.rows()
    header = {"cardteller": FORMAT, "name": log.name, "game": log.game, "seed": log.seed}
    lines = [
        header | {"moves": len(rows)},
        *(row._asdict() | {"events": json.loads(row.events)} for row in rows),
    ]
    return "".join(json.dumps(line) + "\n" for line in lines)


def from_jsonl(text: str, source: str, rules_of: RulesOf) -> tuple[str, str, str, list[Row]]:
    """The name, game, seed and rows of an export, once it has been seen to open."""
    first, *lines = [line for line in text.split("\n") if line.strip()] or [""]
    header = _header(first, source)
    if len(lines) != header.moves:
        raise BadInput(f"{source} is incomplete: it has {len(lines)} of {header.moves} moves.")
    rows = [_row(line, number, source) for number, line in enumerate(lines, 1)]
    try:
        with closing(Log.create(None, header.game, header.seed, rows)) as log:
            table = Table(rules_of(log.game), log)
            for seat in table.seats:
                table.look(seat.id)
    except NewerSave:
        raise NewerSave(source) from None
    # Events are applied unchecked, so an altered file can fail in any way.
    except (CardtellerError, LookupError, ValueError, TypeError, AttributeError, AssertionError):
        raise BadInput(f"{source} has been altered: its moves don't add up to a game.") from None
    return header.name, header.game, header.seed, rows


def _header(line: str, source: str) -> _Header:
    try:
        fields = json.loads(line)
        if fields["cardteller"] > FORMAT:
            raise NewerSave(source)
        return _Header.model_validate(fields)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadInput(f"{source} isn't a Cardteller export in JSON Lines.") from None


def _row(line: str, number: int, source: str) -> Row:
    try:
        read = _Line.model_validate_json(line)
    except ValidationError:
        raise BadInput(f"{source}: move {number} can't be read.") from None
    if read.number != number:
        raise BadInput(f"{source}: move {number} is missing.")
    events = json.dumps(read.events, separators=(",", ":"), ensure_ascii=False)
    return Row(number, read.at, read.origin, read.seat, read.kind, read.draws, events)
