"""Going back: what an undo takes back, and a log as it stood at an earlier move."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardteller.core.errors import IllegalMove
from cardteller.core.events import TABLE, Event, Forgotten, Names, Noted
from cardteller.core.text import clip
from cardteller.table.events import EditUndone, LimitsSet, Revised, Rewound, XCarded
from cardteller.table.history import entries
from cardteller.table.log import Row
from cardteller.table.story import Story
from cardteller.table.timeline import Step, encode

_EDITS = ("edit", "note", "pin", "forget")
_QUOTED_WORDS = 10


@dataclass(frozen=True)
class Undo:
    """What an undo would take back. It tells only what the whole table has seen."""

    what: str  # as it would follow "take back"
    seat: str | None  # whose move it was
    past_reveal: bool


def next_undo(steps: Sequence[Step], story: Story, names: Names) -> Undo | None:
    if (last := _last_by_hand(steps)) is None:
        return None
    step, *later = steps[last:]
    what = f"{names[step.seat or '']}'s {_in_words(step, story, names)}"
    if any(any(entries(s, None, story, names)) for s in later if not s.lasting):
        what += ", and all that followed it"
    return Undo(what, step.seat, _reveals(steps[last:]))


def undo(steps: Sequence[Step], seat: str | None, host: bool) -> tuple[Rewound, int, float]:
    """The marker for taking back the last human move, with the draws and the time to go back to."""
    if (last := _last_by_hand(steps)) is None:
        raise IllegalMove("There is no move to take back.")
    step, revealed = steps[last], _reveals(steps[last:])
    if not host and (revealed or step.seat != seat):
        why = "Cards have been revealed since" if revealed else "That move was another's"
        raise IllegalMove(f"{why}, so only the host can take it back.")
    kept = next(step for step in steps[last - 1 :: -1] if not step.lasting)
    marker = Rewound(audience=TABLE, to=kept.number, seat=seat, past_reveal=revealed)
    if step.origin == "table":
        marker = EditUndone(**dict(marker), edit=step.number)
    return marker, kept.draws, step.at


def _last_by_hand(steps: Sequence[Step]) -> int | None:
    for place in reversed(range(len(steps))):
        step = steps[place]
        if step.origin == "human" or (step.origin == "table" and step.kind in _EDITS):
            return place
    return None


def _reveals(steps: Sequence[Step]) -> bool:
    return any(event.reveals for step in steps for event in step.events)


def _in_words(step: Step, story: Story, names: Names) -> str:
    match step.events:
        case [Revised(passage=passage)] if passage in story.passages:
            return f"edit (“{clip(story.passages[passage].text, _QUOTED_WORDS)}”)"
        case [Revised()]:
            return "edit"
        case [Noted() | Forgotten()] if step.origin == "table":
            return "change to the ledger"
    # A move's kind may be a secret, as a bid is.
    shown = next(entries(step, None, story, names), None)
    return f"move (“{clip(shown.text, _QUOTED_WORDS)}”)" if shown else "last move"


def rows_as_of(rows: Sequence[Row], steps: Sequence[Step], move: int) -> list[Row]:
    """The log up to a move. What was since undone, struck, edited or ruled out stays so."""
    last = next(s for s in reversed(steps) if s.number <= move and not s.lasting)
    horizon = last.first_id + len(last.events)
    kept = list(rows[: last.number])
    for step in steps:
        if step.number <= last.number or not step.lasting or not step.events:
            continue
        match step.events[0]:
            case Rewound() | XCarded(passage=None):
                lasting: Sequence[Event] = ()
            case Revised() | XCarded():
                lasting = [each for each in step.events if _passage_of(each) < horizon]
            case event:
                lasts = step.number <= move or event.lasting or isinstance(event, LimitsSet)
                lasting = step.events if lasts else ()
        if lasting:
            number, events = len(kept) + 1, encode(lasting)
            kept.append(Row(number, last.at, step.origin, step.seat, step.kind, last.draws, events))
    return kept


def _passage_of(event: Event) -> int:
    return (isinstance(event, Revised | XCarded) and event.passage) or 0
