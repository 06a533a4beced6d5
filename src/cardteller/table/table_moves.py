"""Moves that any table has: the X-card, limits, edits, the ledger, and passing a seat."""

import re
from collections.abc import Sequence
from typing import get_args

from cardteller.core.errors import BadInput
from cardteller.core.events import TABLE, Event, Forgotten, Noted, NoteKind, SeatPassed
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import NAME_LIMIT, clip, one_line
from cardteller.core.view import Seat
from cardteller.language.decency import is_sexual
from cardteller.table.events import LimitsSet, Revised
from cardteller.table.story import Story
from cardteller.table.x_card import x_card

KINDS = ("x-card", "limits", "edit", "note", "pin", "forget", "seat")
_LIMITS_LENGTH = 300
_REACH = 12  # how many passages back the X-card and edits go


def limit_fields(
    lines: Sequence[str] = (), veils: Sequence[str] = (), ask: bool = True
) -> tuple[Field, ...]:
    return tuple(
        Field(name, label, required=False, default=", ".join(now), most=_LIMITS_LENGTH, ask=ask)
        for name, label, now in (
            ("lines", "Lines: what never appears (commas between, or none)", lines),
            ("veils", "Veils: what stays off stage (commas between, or none)", veils),
        )
    )


def limits_set(lines: str, veils: str, minors: bool) -> LimitsSet:
    def topics(typed: str) -> tuple[str, ...]:
        named = (one_line(topic) for topic in re.split("[,;]", typed))
        kept = (topic for topic in named if topic and topic.casefold() != "none")
        # With minors that line is always drawn, and naming it would only put it in the prompt.
        return tuple(topic for topic in kept if not (minors and is_sexual(topic)))

    return LimitsSet(audience=TABLE, lines=topics(lines), veils=topics(veils))


def offers(story: Story, seats: Sequence[Seat]) -> list[Offer]:
    passages = tuple(
        Option(f"p{p.id}", f"{p.speaker}: {clip(p.text, 9)}") for p in story.recent(_REACH)[::-1]
    )
    subjects = tuple(Option(e.subject, note=e.kind, aliases=e.aliases) for e in story.ledger)
    subject = Field("subject", "Who or what", "choice", subjects)
    others = tuple(
        Option(s.id, s.name, "to a human" if s.controller == "ai" else "to the AI") for s in seats
    )
    note = (
        Field("subject", "Who or what", "choice", subjects, open=True, most=NAME_LIMIT),
        Field("fact", "What is true of it", most=300),
        Field("also", "Also called", required=False, most=NAME_LIMIT),
        Field("kind", "Kind", "choice", tuple(map(Option, get_args(NoteKind))), required=False),
        Field("status", "Status", "choice", tuple(map(Option, ("open", "closed", "dead"))), False),
    )
    candidates = [
        ("x-card", "X-card: strike a passage", True,
         (Field("passage", "Passage (the last, if none)", "choice", passages, required=False),)),
        ("limits", "Set lines and veils", True, limit_fields(story.lines, story.veils)),
        ("edit", "Edit a passage", passages,
         (Field("passage", "Passage", "choice", passages), Field("text", "New text"))),
        ("note", "Add to the ledger, or correct it", True, note),
        ("pin", "Pin or unpin a ledger entry", subjects, (subject,)),
        ("forget", "Remove a ledger entry", subjects, (subject,)),
        ("seat", "Pass a seat between a human and the AI", True,
         (Field("seat", "Seat", "choice", others),)),
    ]  # fmt: skip
    return [
        Offer(kind, label, fields, group="table") for kind, label, on, fields in candidates if on
    ]


def decide(story: Story, seats: Sequence[Seat], move: Move, minors: bool) -> Sequence[Event]:
    offer = next((o for o in offers(story, seats) if o.kind == move.kind), None)
    if offer is None:
        raise BadInput(f"There is nothing to {move.kind} yet.")
    given, move = move.args, offer.accept(move)
    if move.kind == "x-card":
        last = max(story.passages, default=None)
        return x_card(story, int(move["passage"][1:]) if move["passage"] else last)
    if move.kind == "limits":
        # One that is left out stays as it is, and one that is given empty is cleared.
        emptied = {name for name, typed in given.items() if not str(typed).strip()}
        lines, veils = ("" if name in emptied else move[name] for name in ("lines", "veils"))
        return [limits_set(lines, veils, minors)]
    return [_change(story, seats, move)]


def _change(story: Story, seats: Sequence[Seat], move: Move) -> Event:
    entry = next((e for e in story.ledger if e.subject == move.args.get("subject")), None)
    match move.kind:
        case "edit":
            return Revised(audience=TABLE, passage=int(move["passage"][1:]), text=move["text"])
        case "pin" if entry:
            return Noted(
                audience=TABLE, subject=entry.subject, kind=entry.kind, pinned=not entry.pinned
            )
        case "forget":
            return Forgotten(audience=TABLE, subject=move["subject"])
        case "seat":
            human = next(s.controller for s in seats if s.id == move["seat"]) == "human"
            return SeatPassed(
                audience=TABLE, seat=move["seat"], controller="ai" if human else "human"
            )
        case _:
            return Noted(
                audience=TABLE,
                subject=move["subject"],
                kind=move["kind"] or (entry.kind if entry else "thing"),
                fact=move["fact"],
                aliases=(move["also"],) if move["also"] else (),
                status=move["status"],
                corrects=True,
            )
