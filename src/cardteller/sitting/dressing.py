"""Words for a world that is still a draft: in idle time, or else just before they are seen."""

from contextlib import closing, suppress
from threading import Event

from cardteller.core.errors import CardtellerError
from cardteller.narration.storyteller import Storyteller
from cardteller.sitting.ai_seats import AiSeats, Dresser
from cardteller.sitting.turns import seats_to_ask, turn_for
from cardteller.table.table import Table


def dress(table: Table, ai: AiSeats, teller: Storyteller, cancel: Event, *, idle: bool) -> bool:
    """Dress what the AI's next move will show, or if `idle` a little of the rest. False if none."""
    if not (teller.model and isinstance(ai, Dresser)):
        return False
    with table.lock:
        seat, move = table.view(None).narrator, table.move
        if not seat or table.seat(seat).controller != "ai" or not ai.has_gaps(table.view(seat)):
            return False
        seen, copy = _shown(table, ai, seat), table.fork()
    with closing(copy):
        if not idle and not _play_next(copy, ai, teller):
            return False
        coming = None if idle else _shown(copy, ai, seat, after=move)
    events = ai.dress(turn_for(seat, table, ai, teller, cancel), seen, coming)
    with table.lock:
        table.refresh()
        # A move in the meantime may have shown the old words.
        if not events or table.move != move:
            return False
        table.record("memory", "dress", *events)
    return True


def _shown(table: Table, ai: Dresser, seat: str, after: int = 0) -> str:
    told = (entry.text for entry in table.history(None, after))
    return " ".join([*told, ai.on_show(table.view(seat))])


def _play_next(copy: Table, ai: AiSeats, teller: Storyteller) -> bool:
    """The AI's next move, as the oracle would make it."""
    oracle = teller.silent_copy()
    oracle.model = None
    with suppress(CardtellerError):
        for seat in seats_to_ask(copy):
            if move := ai.move(turn_for(seat, copy, ai, oracle, Event())):
                copy.submit(seat, move)
                return True
    return False
