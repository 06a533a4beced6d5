"""Keeping the story's notes up to date, as far as that needs no model."""

from collections.abc import Sequence
from contextlib import suppress

from cardteller.core.events import Event
from cardteller.narration.memory import upkeep
from cardteller.sitting.ai_seats import AiSeats, NoteTaker
from cardteller.table.log import SaveError
from cardteller.table.story import Story
from cardteller.table.table import Table


def take_notes(table: Table, ai: AiSeats) -> None:
    """Note every passage that is new, edited or retold."""
    # A read-only save can still be read, and these notes are taken again next time.
    with suppress(SaveError):
        if not isinstance(ai, NoteTaker):
            story = table.story()
            remember(table, story, upkeep.by_rule(story, cast_names(table), ai.place_names))
            return
        with table.lock:
            while events := ai.notes(story := table.story(), table.view(None)):
                remember(table, story, events)


def note_told(table: Table, ai: AiSeats, seat: str, text: str) -> bool:
    """Update the notes from a stretch that the seat told aloud. False if it added nothing.

    The text is not saved: the notes keep names, and at most a few clipped sentences of it.
    """
    take_notes(table, ai)
    with table.lock:
        story, public = table.story(), table.view(None)
        events = ai.heard(text, seat, story, public) if isinstance(ai, NoteTaker) else ()
        remember(table, story, events)
        return bool(events)


def remember(table: Table, read_from: Story, events: Sequence[Event]) -> None:
    with table.lock:
        table.refresh()
        if events and read_from.passages.items() <= table.story().passages.items():
            table.record("memory", "remember", *events)


def cast_names(table: Table) -> list[str]:
    whole = [name for seat in table.seats for name in (seat.name, seat.character) if name]
    return [*whole, *(part for name in whole for part in name.split())]
