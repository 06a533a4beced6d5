"""One viewer's table at one moment, as the pieces of HTML that make up their page."""

from dataclasses import dataclass

from cardteller.core.events import Event
from cardteller.games import package_name
from cardteller.table.history import rewrites_history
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


def frame(viewer: Viewer, after: int | None) -> Frame:
    """The table now, with the story since move `after`."""
    table = viewer.table
    with table.lock:
        steps = table.steps()
        later = (step for step in steps if step.number > (after or 0))
        whole = after is None or after > table.move or any(map(rewrites_history, later))
        start = table.move - _STORY_REACH if after is None or whole else after
        view, entries = table.view(viewer.seat), table.history(viewer.seat, max(0, start))
        forms = [
            form_for(offer, "" if table.has_made(viewer.acts_as, offer.kind) else offer.lesson)
            for offer in viewer.offers()
            if offer.group != "table"
        ]
        awaited = [s for s in view.seats if any(o.due for o in table.game_offers(s.id))]
        revealed = _lately_revealed(steps, viewer.seat)
        move, draft = table.move, viewer.room.sitting.draft
    values = {"view": view, "viewer": viewer, "dock": dock_for(forms), "awaited": awaited}
    parts = {name: draw(f"parts/{name}", **values) for name in ("seats", "status", "dock")}
    for name in ("play", "board"):
        parts[name] = draw(f"{package_name(view.game)}/{name}", revealed=revealed, **values)
    story = draw("parts/story", entries=entries, cut=whole and start > 0)
    return Frame(move, parts, story.strip(), whole, draft)


def _lately_revealed(steps: list[Step], seat: str | None) -> list[Event]:
    """Since the humans' last move but one. The rules may be done with turned cards at once."""
    recent = steps[-_REVEAL_REACH:]
    humans = [place for place, step in enumerate(recent) if step.origin == "human"]
    since = humans[-2] if len(humans) > 1 else 0
    return [e for step in recent[since:] for e in step.events if e.reveals and e.seen_by(seat)]
