"""Going back: what an undo takes back, and a log as it stood at an earlier move."""

from collections.abc import Sequence

from cardteller.core.errors import IllegalMove
from cardteller.core.events import TABLE
from cardteller.table.events import LimitsSet, Revised, Rewound, XCarded
from cardteller.table.log import Row
from cardteller.table.timeline import Step, encode


def undo(steps: Sequence[Step], seat: str | None, host: bool) -> tuple[Rewound, int, float]:
    """The marker for taking back the last human move, with the draws and the time to go back to."""
    last = next((i for i in range(len(steps))[::-1] if steps[i].origin == "human"), None)
    if last is None:
        raise IllegalMove("There is no move to take back.")
    revealed = any(event.reveals for step in steps[last:] for event in step.events)
    if not host and (revealed or steps[last].seat != seat):
        why = "Cards have been revealed since" if revealed else "That move was another's"
        raise IllegalMove(f"{why}, so only the host can take it back.")
    kept = next(step for step in steps[last - 1 :: -1] if not step.lasting)
    marker = Rewound(audience=TABLE, to=kept.number, seat=seat, past_reveal=revealed)
    return marker, kept.draws, steps[last].at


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
                lasts = False
            case Revised(passage=passage) | XCarded(passage=int(passage)):
                lasts = passage < horizon
            case event:
                lasts = step.number <= move or event.lasting or isinstance(event, LimitsSet)
        if lasts:
            number, events = len(kept) + 1, encode(step.events)
            kept.append(Row(number, last.at, step.origin, step.seat, step.kind, last.draws, events))
    return kept
