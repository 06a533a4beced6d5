"""Server-sent events: each one brings a page up to date with its table."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from anyio import to_thread

from cardteller.web.frames import frame
from cardteller.web.rooms import Watcher
from cardteller.web.viewer import Viewer

_HEARTBEAT_S = 15  # a page that hears nothing for much longer connects again


async def events(viewer: Viewer, after: int | None) -> AsyncIterator[str]:
    """Only what has changed is sent, and the log is the queue, so a slow page misses nothing."""
    room, watcher = viewer.room, Watcher(viewer.token, viewer.seat)
    sent: dict[str, str] = {}
    afresh = True
    started = room.join(watcher)
    try:
        if started:
            await asyncio.shield(started)
        while not watcher.dismissed:
            watcher.woken.clear()
            update: dict[str, Any] = {"draft": room.sitting.draft}
            if watcher.stale:
                watcher.stale = False
                now = await to_thread.run_sync(frame, viewer, after, afresh)
                changed = {id_: html for id_, html in now.parts.items() if sent.get(id_) != html}
                update = {"draft": now.draft, "parts": changed, "story": now.story}
                update |= {"move": now.move, "whole": now.whole}
                after, sent = now.move, sent | now.parts
            update |= {"busy": room.sitting.busy, "withdrawn": watcher.withdrawn}
            update["understood"] = room.sitting.understood
            update["edition"] = room.table.log.edition
            update["listening"] = room.listening.state
            update["notices"] = list(watcher.notices)
            watcher.withdrawn = ""
            watcher.notices.clear()
            yield (f"id: {after}\ndata: {json.dumps(update)}\n\n")
            with suppress(TimeoutError):
                async with asyncio.timeout(_HEARTBEAT_S):
                    await watcher.woken.wait()
            # Offers change with the time as well: a buy-out gets cheaper as the minutes go.
            afresh = not watcher.woken.is_set() and viewer.seat is not None
            watcher.stale |= afresh
    finally:
        room.leave(watcher)
