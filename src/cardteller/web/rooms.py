"""The open tables: one sitting each, shared by everyone who is connected to it."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from anyio import to_thread

from cardteller.desk.desk import Desk
from cardteller.narration.updates import Drafted, Notice, Understood, Withdrawn
from cardteller.sitting.gathering import Gathering
from cardteller.sitting.sitting import Busy, Sitting, Update
from cardteller.table.log import SaveError
from cardteller.web.listening import Listening, ListeningChanged

IDLE_S = 900.0


@dataclass(eq=False)
class Watcher:
    """One connected page. However many updates it misses, it needs waking only once."""

    token: str
    seat: str | None
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    stale: bool = True  # the table has changed since this page was drawn
    notices: deque[str] = field(default_factory=lambda: deque(maxlen=5))
    withdrawn: str = ""
    dismissed: bool = False

    def dismiss(self) -> None:
        self.dismissed = True
        self.woken.set()


class Room:
    """For the event loop's thread, but for `sitting` and `table`, which are for any other."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.table = sitting.table
        self.watchers: list[Watcher] = []
        self.retelling: asyncio.Future[None] | None = None
        self.desks: dict[str, Desk] = {}  # by seat
        self.used = time.monotonic()
        self.gathering = Gathering(sitting)
        self.closed = False
        self.notice = ""  # one that came while nobody was there to read it
        self._loop = asyncio.get_running_loop()
        self.listening = Listening(sitting, self._heard)
        sitting.subscribe(self._heard)

    def join(self, watcher: Watcher) -> "asyncio.Future[None] | None":
        """The first to come starts the clock, which has started once the result is done."""
        self.watchers.append(watcher)
        watcher.dismissed = self.closed
        if self.notice:
            watcher.notices.append(self.notice)
            self.notice = ""
        return self._hold_clock(-1) if len(self.watchers) == 1 else None

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.used = time.monotonic()
        if not self.watchers:
            self._hold_clock(+1)

    def dismiss_all(self) -> None:
        self.closed = True
        self.listening.stop()
        for watcher in self.watchers:
            watcher.dismiss()

    async def arrive(self, seat: str | None) -> None:
        await to_thread.run_sync(self.gathering.arrive, seat)
        for watcher in self.watchers:
            watcher.stale = True
            watcher.woken.set()

    def notify(self, seat: str, text: str) -> None:
        for watcher in self.watchers:
            if watcher.seat == seat:
                watcher.notices.append(text)
                watcher.woken.set()

    def is_replaced(self) -> bool:
        """Whether another program has removed or restored its save. For any other thread."""
        with self.table.lock, suppress(SaveError, OSError):
            self.table.log.check_in_place(self.table.move)
        return self.table.log.replaced

    def _hold_clock(self, change: int) -> "asyncio.Future[None]":
        return self._loop.run_in_executor(None, self.table.hold_clock, change)

    def _heard(self, update: Update | ListeningChanged) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._pass_on, update)

    def _pass_on(self, update: Update | ListeningChanged) -> None:
        if self.table.log.replaced:
            self.dismiss_all()  # its pages come back by themselves, to whatever is there now
        if isinstance(update, Notice) and not self.watchers:
            self.notice = update.text
        for watcher in self.watchers:
            match update:
                case Notice(text):
                    watcher.notices.append(text)
                case Withdrawn(reason):
                    watcher.withdrawn = reason
                case Drafted() if len(self.sitting.draft) > 1:
                    pass
                case Busy(True) | Understood() | ListeningChanged():
                    pass
                case _:
                    watcher.stale = True
            watcher.woken.set()


class Rooms:
    def __init__(self, sit: Callable[[str], Sitting]) -> None:
        self._sit = sit
        self._open: dict[str, Room] = {}
        self._doors: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def __contains__(self, name: str) -> bool:
        return name in self._open

    async def enter(self, name: str) -> Room:
        async with self._doors[name]:
            if name not in self._open:
                sitting = await to_thread.run_sync(self._sit, name)
                sitting.table.hold_clock(+1)
                self._open[name] = Room(sitting)
                await to_thread.run_sync(sitting.start)
            room = self._open[name]
            room.used = time.monotonic()
            return room

    def dismiss_all(self) -> None:
        for room in self._open.values():
            room.dismiss_all()

    async def close_idle(self, idle_s: float = IDLE_S) -> None:
        for name, room in list(self._open.items()):
            if not room.watchers and time.monotonic() - room.used >= idle_s:
                await self._close(name)

    async def close_all(self) -> None:
        """Pages that are still open come back by themselves, to a new sitting."""
        await asyncio.gather(*map(self._close, list(self._open)))

    async def close_if_replaced(self, name: str) -> None:
        room = self._open.get(name)
        if room is not None and await to_thread.run_sync(room.is_replaced):
            async with self._doors[name]:
                if self._open.get(name) is room:
                    await self._empty(name)

    @asynccontextmanager
    async def shut(self, name: str) -> AsyncIterator[None]:
        """Close a table, and let nobody in while its save is changed."""
        async with self._doors[name]:
            await self._empty(name)
            yield

    async def _close(self, name: str) -> None:
        async with self._doors[name]:
            await self._empty(name)

    async def _empty(self, name: str) -> None:
        if room := self._open.pop(name, None):
            room.dismiss_all()
            await to_thread.run_sync(room.sitting.close)
