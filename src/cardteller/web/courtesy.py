"""A moment's wait before one player's move closes a question that another is reading.

The rules wait for no such question: round a table, people speak up in time. A phone needs longer.
"""

import asyncio
from collections.abc import Collection
from contextlib import closing, suppress

from anyio import to_thread

from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.core.text import listed
from cardteller.table.table import Table
from cardteller.web.forms import form_for
from cardteller.web.viewer import Viewer

GRACE_S = 12.0
_POLL_S = 0.2

Question = tuple[str, str]  # a seat, and the kind of its offer


async def let_others_answer(viewer: Viewer, move: Move) -> None:
    room, table = viewer.room, viewer.table
    others = {w.seat for w in room.watchers if w.seat and w.seat != viewer.seat}
    if not (others and viewer.seat and move.kind in table.game.moves):
        return
    cut = await to_thread.run_sync(_cut_short, table, viewer.seat, move, others)
    if not cut:
        return
    names = listed(sorted({table.seat(seat).name for seat, _ in cut}))
    room.notify(viewer.seat, f"Waiting a moment for {names} to answer.")
    for seat, _ in cut:
        room.notify(seat, f"{table.seat(viewer.seat).name} is ready. Answer now, or let it pass.")
    with suppress(TimeoutError):
        async with asyncio.timeout(GRACE_S):
            while not room.closed and cut & await to_thread.run_sync(_asked, table, others):
                await asyncio.sleep(_POLL_S)


def _cut_short(table: Table, seat: str, move: Move, others: Collection[str]) -> set[Question]:
    if asked := _asked(table, others):
        with closing(table.fork()) as trial, suppress(BadInput):
            trial.submit(seat, move)
            left = {(other, offer.kind) for other in others for offer in trial.game_offers(other)}
            return asked - left
    return set()


def _asked(table: Table, seats: Collection[str]) -> set[Question]:
    return {
        (seat.id, offer.kind)
        for seat in table.humans
        if seat.id in seats
        for offer in table.game_offers(seat.id)
        if form_for(offer).asks
    }
