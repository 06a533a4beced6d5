"""The humans' likely moves, played out on copies of the table while they choose.

All that lasts is the model's memory of its replies, which answers if the real turn asks the same.
"""

from contextlib import closing, suppress
from threading import Event

from cardteller.core.errors import CardtellerError
from cardteller.narration.storyteller import Storyteller
from cardteller.sitting.ai_seats import AiSeats
from cardteller.sitting.turns import seats_to_ask, turn_for
from cardteller.table.table import Table

_MOST_MOVES = 8  # by the AI, after each likely move


def rehearse(table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> None:
    for seat in (seat.id for seat in table.humans):
        for move in ai.likely_moves(turn_for(seat, table, ai, teller, cancel)):
            if cancel.is_set():
                return
            with closing(table.fork()) as copy, suppress(CardtellerError):
                copy.submit(seat, move)
                _play_on(copy, ai, teller.silent_copy(), cancel)


def _play_on(table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> None:
    for _ in range(_MOST_MOVES):
        table.tick()
        for seat in seats_to_ask(table):
            if not cancel.is_set() and (move := ai.move(turn_for(seat, table, ai, teller, cancel))):
                table.submit(seat, move)
                break
        else:
            return
