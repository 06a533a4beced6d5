"""Views, offers and history in words, for the commands and the terminal alike."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardteller.core.cards import PlayingCard
from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import listed
from cardteller.core.view import Clock, Panel, Seat, View
from cardteller.table.history import Entry

ORACLE = "(oracle)"
_NAMED = 13  # options


def entry_line(entry: Entry) -> str:
    if entry.kind == "scene":
        return f"== {entry.text} =="
    said = f"{entry.speaker}: {entry.text}" if entry.speaker else entry.text
    return said + f" {ORACLE}" * (entry.by == "oracle") + " (private)" * entry.private


def seat_line(seat: Seat) -> str:
    character = f" as {seat.character}" if seat.character not in ("", seat.name) else ""
    return f"{seat.name}{character} ({'AI' if seat.controller == 'ai' else 'human'})"


def hand_in_words(view: View) -> str:
    return ", ".join(c.short if isinstance(c, PlayingCard) else c for c in view.hand) or "empty"


def panel_in_words(panel: Panel) -> str:
    return "\n".join([panel.title, *(f"  {fact.label}: {fact.value}" for fact in panel.facts)])


def clock_reading(clock: Clock) -> str:
    minutes, seconds = divmod(abs(round(clock.seconds_left)), 60)
    return f"{clock.label} {'+' * (clock.seconds_left < 0)}{minutes}:{seconds:02}"


def status_parts(view: View) -> list[str]:
    facts = (f"{fact.label}: {fact.value}" if fact.label else fact.value for fact in view.status)
    return [*map(clock_reading, view.clocks), *facts]


def usage(offer: Offer) -> str:
    """How an offer is typed: call TRAIT [difficulty] [stakes] ..."""
    shown = [field for field in offer.fields if is_needed(field) or field.ask]
    parts = (f.name.upper() if is_needed(f) else f"[{f.name}]" for f in shown)
    return " ".join([offer.kind, *parts, *["..."] * (len(shown) < len(offer.fields))])


def is_needed(field: Field) -> bool:
    return field.required and field.default is None


def keyed(options: Iterable[Option]) -> list[tuple[str, Option]]:
    """Each option with what selects it in a menu."""
    return [(option.key or str(place), option) for place, option in enumerate(options, 1)]


def value_in_words(field: Field, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    labels = {option.value: option.label for option in field.options}
    values = value if isinstance(value, tuple | list) else [] if value is None else [value]
    return ", ".join(labels.get(each) or str(each) for each in values)


def accepted_values(field: Field) -> str:
    """What a field takes, in a few words."""
    match field.type:
        case "flag":
            return "yes or no"
        case "number":
            return f"{field.least} to {field.most:,}"
        case "text":
            return "text"
        case "file":
            return "a file's path"
    names = [option.value for option in field.options]
    shown = (
        names if len(names) <= _NAMED else [*names[: _NAMED - 1], f"{len(names) - _NAMED + 1} more"]
    )
    return listed([*shown, *["your own words"] * field.open], "or")


def offer_lines(offers: Sequence[Offer]) -> list[str]:
    """A seat's moves as a script's user needs them."""
    shown = [offer for offer in offers if offer.group == "play"]
    lines = list(dict.fromkeys(offer.prompt for offer in shown if offer.prompt))
    for offer in sorted(shown, key=lambda offer: not offer.due):
        lines.append(f"  {usage(offer)}: {offer.label}")
        if offer.fields and (options := offer.fields[0].options):
            cells = (f"{key} {o.label or o.value} {o.note}".strip() for key, o in keyed(options))
            lines.append(f"      {'; '.join(cells)}")
    if tucked := [offer.kind for offer in offers if offer.group != "play"]:
        lines.append(f"  Also: {', '.join(tucked)}")
    return lines
