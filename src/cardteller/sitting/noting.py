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


def remember(table: Table, read_from: Story, events: Sequence[Event]) -> None:
    with table.lock:
        table.refresh()
        if events and read_from.passages.items() <= table.story().passages.items():
            table.record("memory", "remember", *events)


def cast_names(table: Table) -> list[str]:
    whole = [name for seat in table.seats for name in (seat.name, seat.character) if name]
    return [*whole, *(part for name in whole for part in name.split())]
