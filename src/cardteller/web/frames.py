"""One viewer's table at one moment, as the pieces of HTML that make up their page."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any

from cardteller.core.events import Event
from cardteller.core.view import Seat
from cardteller.table.history import rewrites_history
from cardteller.table.table import Table
from cardteller.table.timeline import Step
from cardteller.web.drawing import draw
from cardteller.web.forms import dock_for, form_for
from cardteller.web.viewer import Viewer

_REVEAL_REACH = 12  # moves that turned cards may lie on the table for
_STORY_REACH = 300  # moves that a page opens with; the chronicle has the rest


@dataclass(frozen=True)
class Frame:
    move: int
    parts: dict[str, str]  # by the id of the element that holds each
    story: str
    whole: bool  # the story replaces the page's, rather than following it
    draft: tuple[str, ...]


def frame(viewer: Viewer, after: int | None, afresh: bool = True) -> Frame:
    """The table now, with the story since move `after`.

    Unless drawn `afresh`, a table where nobody has moved gives only its status line.
    """
    table = viewer.table
    with table.lock:
        steps = table.steps()
        later = list(takewhile(lambda step: step.number > (after or 0), reversed(steps)))
        whole = after is None or after > table.move or any(map(_redraws, later))
        start = table.move - _STORY_REACH if after is None or whole else after
        view, entries = table.view(viewer.sees), table.history(viewer.sees, max(0, start))
        moved = afresh or whole or any(step.origin != "memory" for step in later)
        values = _beyond_the_view(viewer, steps) if moved else {}
        move, draft = table.move, viewer.room.sitting.draft
    names: tuple[str, ...] = (
        ("parts/seats", "parts/dock", f"{view.game}/play", f"{view.game}/board") if moved else ()
    )
    model = viewer.room.sitting.model
    values["absent"] = viewer.room.gathering.absent
    values["outage"] = model.outage if model else ""
    names += ("parts/undo",) if moved and viewer.may_act else ()
    parts = {
        name.partition("/")[2]: draw(name, view=view, **values) for name in ("parts/status", *names)
    }
    story = draw("parts/story", entries=entries, cut=whole and start > 0)
    return Frame(move, parts, story.strip(), whole, draft)


def _redraws(step: Step) -> bool:
    """A seat that changes hands may read more of what went before, or less."""
    return rewrites_history(step) or step.kind == "seat"


def _beyond_the_view(viewer: Viewer, steps: list[Step]) -> dict[str, Any]:
    table = viewer.table
    forms = [
        form_for(offer, "" if table.has_made(viewer.acts_as, offer.kind) else offer.lesson)
        for offer in (table.game_offers(viewer.acts_as) if viewer.plays else ())
    ]
    return {
        "viewer": viewer,
        "undo": table.next_undo(),
        "dock": dock_for(forms),
        "awaited": _awaited(table, table.move),
        "revealed": _lately_revealed(steps, viewer.sees),
    }


@lru_cache(maxsize=16)
def _awaited(table: Table, _move: int) -> list[Seat]:
    """Worked out once for all of a table's pages."""
    return table.awaited()


def _lately_revealed(steps: list[Step], seat: str | None) -> list[Event]:
    """Since the humans' last move but one. The rules may be done with turned cards at once."""
    recent = steps[-_REVEAL_REACH:]
    humans = [place for place, step in enumerate(recent) if step.origin == "human"]
    since = humans[-2] if len(humans) > 1 else 0
    return [e for step in recent[since:] for e in step.events if e.reveals and e.seen_by(seat)]
