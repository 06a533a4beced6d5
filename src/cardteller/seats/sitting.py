"""A table that people are sitting at. The terminal, the browser and scripts all play through it."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from threading import Condition, Event, Thread
from types import TracebackType
from typing import Self

from cardteller.core.errors import CardtellerError
from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.storyteller import Storyteller
from cardteller.narration.updates import Drafted, Notice, Withdrawn
from cardteller.seats.director import Director
from cardteller.table.events import XCarded
from cardteller.table.table import Changed, Table

_POLL_S = 1.0  # how often a quiet table looks at its clock, and for other processes' moves
_MOST_AI_MOVES = 200  # in a row, when asked to catch up


@dataclass(frozen=True)
class Busy:
    """The AI has begun, or finished, work that the table is waiting for."""

    busy: bool


Update = Changed | Drafted | Withdrawn | Notice | Busy


class Sitting:
    """Call `start` to have the AI play in the background, or `advance` to wait for it."""

    def __init__(
        self, table: Table, model: Model | None, library: Library, *, work_ahead: bool = False
    ) -> None:
        self.table = table
        self.model = model
        self.library = library
        self.draft: tuple[str, ...] = ()  # the provisional sentences now on show
        self.busy = False
        game = table.game
        teller = Storyteller(game.id, game.minors, model, library, self._show, table.hold_clock)
        self.director = Director(table, teller, self._show)
        self._may_work_ahead = bool(model and (model.free or work_ahead))
        self._listeners: list[Callable[[Update], None]] = []
        self._wakeful = Condition()
        self._retellings: list[Future[None]] = []
        self._cancel, self._idle_cancel = Event(), Event()
        self._called_off = self._pending = self._closed = False
        self._worker: Thread | None = None
        table.subscribe(self._changed)

    def subscribe(self, listener: Callable[[Update], None]) -> Callable[[], None]:
        """Listeners are called from any thread and must not wait. Returns how to unsubscribe."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def submit(self, seat: str, move: Move) -> None:
        """A human's move. It never waits for the model."""
        if move.kind == "x-card" and self.draft and not move.args.get("passage"):
            self.table.record("table", move.kind, XCarded(audience=TABLE, passage=None))
        else:
            self.table.submit(seat, move)

    def undo(self, seat: str | None, *, host: bool) -> None:
        self.table.rewind(seat, host=host)

    def stop_passage(self) -> None:
        """Stop the model. The cards stand, and the oracle tells them."""
        self._cancel.set()

    def retell(self) -> Future[None]:
        """New prose for the same cards. The future holds any refusal."""
        done: Future[None] = Future()
        self._retellings.append(done)
        if self._worker:
            self._wake()
        else:
            self._retell()
        return done

    def advance(self, most: int = _MOST_AI_MOVES) -> int:
        """Let the AI seats move until the table is waiting on someone else."""
        made = 0
        while made < most and not self._closed and not self._retellings and self._step():
            made += 1
        self.director.take_notes()
        return made

    def start(self) -> None:
        self.library.warm()
        self._pending = True
        self._worker = Thread(target=self._work, name=f"sitting {self.table.name}", daemon=True)
        self._worker.start()

    def wait(self, timeout: float | None = None) -> bool:
        """Wait until the AI has nothing more to play. False if the time ran out first."""
        with self._wakeful:
            return self._wakeful.wait_for(
                lambda: self._closed or not (self._pending or self.busy), timeout
            )

    def close(self) -> None:
        """Whatever the AI was writing is dropped, and is taken up again at the next sitting."""
        self._closed = self._called_off = True
        self._cancel.set()
        self._wake()
        if self._worker:
            self._worker.join()
            if self.table.deadline() is not None:
                with suppress(CardtellerError):
                    self.table.record("memory", "adjourn")
        self.table.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()

    def _step(self) -> bool:
        self._cancel, self._called_off = Event(), self._closed
        return self.director.step(self._cancel, lambda: self._called_off)

    def _retell(self) -> None:
        while self._retellings:
            done = self._retellings.pop(0)
            self._cancel = Event()
            try:
                self.director.retell(self._cancel)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)
            self._wake()

    def _work(self) -> None:
        trouble = ""
        while not self._closed:
            try:
                self._round()
                trouble = ""
            # The thread must outlive any failure, or the table would wait on it for ever.
            except Exception as error:
                known = isinstance(error, CardtellerError)
                text = str(error) if known else f"The AI failed: {error!r}. The game is saved."
                if text != trouble:
                    self._show(Notice(trouble := text))
                self._set_busy(False)
            patience = self._until_due()
            with self._wakeful:
                self._wakeful.wait_for(lambda: self._pending or self._closed, patience)

    def _round(self) -> None:
        with self._wakeful:
            woken = self._pending
            self._idle_cancel = idle_cancel = Event()
        # A quiet table is polled, since an AI seat may be waiting for the clock.
        if not woken:
            self.table.refresh()
            if self.table.deadline() is not None:
                self._step()
            return
        self._set_busy(True)
        self._retell()
        while self.advance() == _MOST_AI_MOVES:
            continue
        with self._wakeful:
            settled = not self._pending
        if settled:
            self._set_busy(False)
            if self._may_work_ahead:
                self.director.work_ahead(idle_cancel)

    def _until_due(self) -> float:
        deadline = self.table.deadline()
        return _POLL_S if deadline is None else min(_POLL_S, max(0.05, deadline - self.table.now()))

    def _set_busy(self, busy: bool) -> None:
        with self._wakeful:
            changed, self.busy = busy != self.busy, busy
            if busy:
                self._pending = False
        if changed:
            self._show(Busy(busy))
        with self._wakeful:
            self._wakeful.notify_all()

    def _wake(self) -> None:
        with self._wakeful:
            self._pending = True
            self._idle_cancel.set()
            self._wakeful.notify_all()

    def _changed(self, change: Changed) -> None:
        if change.rewritten:
            # Work under way may rest on what was just taken back.
            self._called_off = True
            self._cancel.set()
            if change.kind != "retell":
                self._show(Withdrawn("it was taken back"))
        if change.origin == "ai" or change.rewritten:
            self.draft = ()
        if change.origin != "memory":
            self._wake()
        self._show(change)

    def _show(self, update: Update) -> None:
        match update:
            case Drafted() if self._cancel.is_set():
                return
            case Drafted(sentence):
                self.draft += (sentence,)
            case Withdrawn():
                self.director.tally["withdrawn"] += 1
                shown, self.draft = self.draft, ()
                if not shown:
                    return
        for listener in tuple(self._listeners):
            listener(update)
