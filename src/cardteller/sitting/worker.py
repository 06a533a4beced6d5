"""The thread on which a sitting's AI plays, and when it wakes."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Condition, Event, Thread, Timer

from cardteller.core.errors import CardtellerError
from cardteller.narration.updates import Notice
from cardteller.table.log import SaveError
from cardteller.table.table import Table

_POLL_S = 1.0  # how often a quiet table looks at its clock, and for other processes' moves
_LONGEST_PAUSE_S = 30.0  # between tries at a save that keeps failing


@dataclass(frozen=True)
class Busy:
    """The AI has begun, or finished, work that the table is waiting for."""

    busy: bool


class Worker:
    """It never takes the table's lock while it holds its own, so `wake` is safe under that lock."""

    def __init__(
        self,
        table: Table,
        show: Callable[[Busy | Notice], None],
        *,
        play: Callable[[], None],
        poll: Callable[[], object],
        idle: Callable[[Event], None],
    ) -> None:
        """`play` answers a change, `poll` the passing of time, and `idle` fills what is left."""
        self.started = self.busy = self.closed = False
        self._table, self._show = table, show
        self._play, self._poll, self._idle = play, poll, idle
        self._thread = Thread(target=self._work, name=f"sitting {table.name}", daemon=True)
        self._wakeful = Condition()
        self._idle_cancel = Event()
        self._pending = self._idle_left = False
        self._failure: Exception | None = None

    def start(self) -> None:
        self.started = self._pending = True
        self._thread.start()

    def wake(self) -> None:
        with self._wakeful:
            self._pending = self.started
            self._idle_cancel.set()
            self._wakeful.notify_all()

    def wait(self, timeout: float | None) -> bool:
        with self._wakeful:
            return self._wakeful.wait_for(
                lambda: self.closed or not (self._pending or self.busy), timeout
            )

    def join(self) -> None:
        """Set `closed` first."""
        self.wake()
        if self.started:
            self._thread.join()

    def _work(self) -> None:
        pause = _POLL_S
        while not self.closed:
            try:
                self._round()
                patience, pause = min(_POLL_S, max(0.05, self._until_due())), _POLL_S
            # The thread must outlive any failure, or the table would wait on it for ever.
            except Exception as error:
                self._report(error)
                patience, pause = pause, min(2 * pause, _LONGEST_PAUSE_S)
            with self._wakeful:
                self._wakeful.wait_for(lambda: self._pending or self.closed, patience)

    def _round(self) -> None:
        with self._wakeful:
            woken = self._pending
            self._idle_cancel = Event()
        if not woken and isinstance(self._failure, SaveError):
            # An empty row shows that the disk is back, before the model is asked again.
            self._table.save_clock()
            woken = True
        if woken:
            self._set_busy(True)
            self._play()
            self._failure, self._idle_left = None, True
        else:
            self._look_around()
        with self._wakeful:
            settled = not (self._pending or self.closed)
        if settled:
            self._set_busy(False)
            self._use_idle_time()

    def _look_around(self) -> None:
        self._table.refresh()
        timed = not self._table.tick() and self._table.deadline() is not None
        # A move that failed would fail again, and spend tokens, until something has changed.
        if timed and not self._failure:
            self._poll()

    def _use_idle_time(self) -> None:
        """It gives way to the clock, as it does to a move."""
        spare, cancel = self._until_due(), self._idle_cancel
        if not self._idle_left or spare <= _POLL_S:
            return
        alarm = Timer(min(spare, 3600), cancel.set)
        alarm.daemon = True
        alarm.start()
        self._idle_left = False
        try:
            self._idle(cancel)
        finally:
            alarm.cancel()
        self._idle_left = cancel.is_set()

    def _until_due(self) -> float:
        deadline = self._table.deadline()
        return float("inf") if deadline is None else deadline - self._table.now()

    def _report(self, error: Exception) -> None:
        earlier, self._failure, self._idle_left = self._failure, error, False
        if repr(error) != repr(earlier):
            known = isinstance(error, CardtellerError)
            text = str(error) if known else f"The AI failed: {error!r}. The game is saved."
            self._show(Notice(text))
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        with self._wakeful:
            changed, self.busy = busy != self.busy, busy
            if busy:
                self._pending = False
        if changed:
            self._show(Busy(busy))
        with self._wakeful:
            self._wakeful.notify_all()
