"""Moves as people type them: `push`, `8`, `buy 3 fire house`, `ask Bo where were you?`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardteller.core.errors import Ambiguous, BadInput, did_you_mean
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import fold, listed
from cardteller.core.view import Seat

_LONGEST_NAME = 6  # in words


def find_seat(typed: str, seats: Sequence[Seat]) -> Seat:
    """A seat by its id, name, character, first name, or place at the table."""
    wanted = fold(typed)
    spellings = [
        [
            fold(seat.id),
            fold(seat.name),
            fold(seat.character),
            fold(seat.character).split(" ")[0],
            str(place),
        ]
        for place, seat in enumerate(seats, 1)
    ]
    for way in zip(*spellings, strict=True):
        if wanted and way.count(wanted) == 1:
            return seats[way.index(wanted)]
    ids = [seat.id for seat in seats]
    raise BadInput(
        f"No seat is called “{typed[:60]}”.{did_you_mean(typed, ids)} The seats are {listed(ids)}."
    )


def parse_move(words: Sequence[str], offers: Sequence[Offer]) -> Move | None:
    """The move that the words name, or None if they name no offer.

    Arguments go in the fields' order or as name=value. Fields may be left for a menu to ask.
    """
    if not words:
        return None
    first = fold(words[0])
    for offer in offers:
        if first == fold(offer.kind) or (offer.key and first == offer.key):
            return _move(words[1:], offer)
    for offer in offers:
        if offer.shorthand == "bare" and _selects(words, offer.fields[0]):
            return _move(words, offer)
    return None


def _selects(words: Sequence[str], field: Field) -> bool:
    """By a shortcut or a whole name. "Seven kids…" only begins like the Seven of Clubs."""
    found = _leading(words, replace(field, options=tuple(map(_unlabelled, field.options))), {})
    return found is not None


def _unlabelled(option: Option) -> Option:
    return replace(
        option, label=option.key or option.value, aliases=(option.label, *option.aliases)
    )


def _move(words: Sequence[str], offer: Offer) -> Move:
    with offer.citing_its_rule():
        return offer.move(**_arguments(words, offer))


def _arguments(words: Sequence[str], offer: Offer) -> dict[str, Any]:
    names = {field.name for field in offer.fields}
    args: dict[str, Any] = {}
    rest: list[str] = []
    for word in words:
        name, equals, value = word.partition("=")
        if equals and name in names:
            args[name] = value
        else:
            rest.append(word)
    passed_over: Field | None = None
    for field in offer.fields:
        if field.name in args:
            args[field.name] = field.read(args[field.name], args)
        elif rest and (found := _leading(rest, field, args)):
            args[field.name], rest = found[0], rest[found[1] :]
            passed_over = field if field.type == "choices" else None
        elif rest:
            passed_over = passed_over or field
            if field.required and field.default is None:
                break
    if rest and passed_over:
        # Reading the words as that field gives the most useful error.
        passed_over.read(" ".join(rest), args)
    if rest:
        raise BadInput(f"“{' '.join(rest)[:80]}” doesn't belong in {offer.kind}.")
    return args


def _leading(words: Sequence[str], field: Field, args: dict[str, Any]) -> tuple[Any, int] | None:
    """The field's value from the first words, and how many it took."""
    if field.type == "text":
        return " ".join(words), len(words)
    if field.type != "choices":
        return _longest(words, field, args)
    values: list[str] = []
    used = 0
    while found := _longest(words[used:], field, args):
        values += found[0]
        used += found[1]
    return (tuple(values), used) if values else None


def _longest(words: Sequence[str], field: Field, args: dict[str, Any]) -> tuple[Any, int] | None:
    for count in range(len(words) if field.open else min(len(words), _LONGEST_NAME), 0, -1):
        typed = re.sub(r"[,:]$", "", " ".join(words[:count]))
        try:
            if field.type == "choices":
                return [field.pick(part.strip(), args) for part in typed.split(",")], count
            return field.read(typed, args), count
        except Ambiguous:
            if count == len(words):
                raise
        except BadInput:
            continue
    return None
