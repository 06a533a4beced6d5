"""A table that people are sitting at. The terminal, the browser and scripts all play through it."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from threading import Event
from typing import Self

from cardteller.core.errors import CardtellerError
from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.storyteller import Storyteller
from cardteller.narration.updates import Drafted, Notice, Withdrawn
from cardteller.sitting.ai_seats import AiSeats
from cardteller.sitting.director import Director
from cardteller.sitting.worker import Busy, Worker
from cardteller.table.events import XCarded
from cardteller.table.table import Changed, Table

__all__ = ["Busy", "Sitting", "Update"]

_MOST_AI_MOVES = 200  # in a row, when asked to catch up

Update = Changed | Drafted | Withdrawn | Notice | Busy


@dataclass
class _Task:
    """One AI move or retelling."""

    cancel: Event = field(default_factory=Event)  # stops the model
    called_off: bool = False  # nor is the oracle to finish it
    seen: bool = False  # the table has read some of a draft that isn't in the story

    def call_off(self) -> None:
        self.called_off = True
        self.cancel.set()


class Sitting:
    """Call `start` to have the AI play in the background, or `advance` to wait for it."""

    def __init__(
        self,
        table: Table,
        ai: AiSeats,
        model: Model | None,
        library: Library,
        *,
        work_ahead: bool = False,
    ) -> None:
        self.table = table
        self.model = model
        self.library = library
        self.draft: tuple[str, ...] = ()  # the provisional sentences now on show
        game = table.game
        teller = Storyteller(game.id, game.minors, model, library, self._show, table.hold_clock)
        self.director = Director(table, ai, teller, self._show)
        self._may_spend_ahead = bool(model and (model.free or work_ahead))
        self._listeners: list[Callable[[Update], None]] = []
        self._retellings: list[Future[None]] = []
        self._task = _Task()
        self._hushed = False  # the model stays stopped until a passage has been told
        self._worker = Worker(table, self._show, play=self._play, poll=self._step, idle=self._idle)
        table.subscribe(self._changed)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def subscribe(self, listener: Callable[[Update], None]) -> None:
        """Listeners are called from any thread and must not wait."""
        self._listeners.append(listener)

    def submit(self, seat: str, move: Move) -> None:
        """A human's move. It never waits for the model."""
        # Under the lock, a draft can't become a passage between the look and the card.
        with self.table.lock:
            if move.kind == "x-card" and self._task.seen and not move.args.get("passage"):
                self.table.record("table", move.kind, XCarded(audience=TABLE, passage=None))
            else:
                self.table.submit(seat, move)

    def undo(self, seat: str | None, *, host: bool) -> None:
        self.table.rewind(seat, host=host)

    def stop_passage(self) -> None:
        """Stop the model, begun or about to begin. The cards stand, and the oracle tells them."""
        self._hushed = not self.wait(0)
        self._task.cancel.set()

    def retell(self) -> Future[None]:
        """New prose for the same cards. The future holds any refusal."""
        done: Future[None] = Future()
        self._retellings.append(done)
        if self._worker.started and not self._worker.closed:
            self._worker.wake()
        else:
            self._retell()
        return done

    def advance(self, most: int = _MOST_AI_MOVES) -> int:
        """Let the AI seats move until the table is waiting on someone else."""
        made = 0
        while made < most and not self._worker.closed and not self._retellings and self._step():
            made += 1
        self.director.take_notes()
        return made

    def start(self) -> None:
        self.library.warm()
        self._worker.start()

    def wait(self, timeout: float | None = None) -> bool:
        """Wait until the AI has nothing more to play. False if the time ran out first."""
        return self._worker.wait(timeout)

    def close(self) -> None:
        """Whatever the AI was writing is dropped, and is taken up again at the next sitting."""
        self._worker.closed = True
        self._task.call_off()
        self._worker.join()
        self._retell()  # answers those still waiting
        if self._worker.started and self.table.deadline() is not None:
            with suppress(CardtellerError):
                self.table.save_clock()
        self.table.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _new_task(self) -> Iterator[_Task]:
        # Other threads set their flag and then stop the task, so one or the other is seen here.
        self._task = task = _Task()
        if self._worker.closed:
            task.call_off()
        if self._hushed:
            task.cancel.set()
        try:
            yield task
        finally:
            task.seen = False
            self._show(Withdrawn("it wasn't kept"))  # unless it was, and so is no longer a draft

    def _play(self) -> None:
        self._retell()
        while self.advance() == _MOST_AI_MOVES:
            continue

    def _step(self) -> bool:
        before = self.table.move
        with self._new_task() as task:
            moved = self.director.step(task.cancel, lambda: task.called_off)
        if self._hushed and any(
            e.by not in ("", "human") for e in self.table.history(None, before)
        ):
            self._hushed = False
        return moved

    def _retell(self) -> None:
        while self._retellings:
            done = self._retellings.pop(0)
            if not done.set_running_or_notify_cancel():
                continue
            try:
                with self._new_task() as task:
                    self.director.retell(task.cancel)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)
            self._worker.wake()

    def _idle(self, cancel: Event) -> None:
        if self._may_spend_ahead:
            self.director.work_ahead(cancel)
        elif self.model:
            self.director.index_story(cancel)

    def _changed(self, change: Changed) -> None:
        # Work under way may rest on what was just taken back, or cross a line just drawn.
        if change.rewritten or change.kind == "limits":
            self._task.call_off()
            if change.kind != "retell":
                why = "it was taken back" if change.rewritten else "the table's limits changed"
                self._show(Withdrawn(why))
        if change.origin == "ai" or change.rewritten:
            self.draft, self._task.seen = (), False
        if change.origin != "memory":
            self._worker.wake()
        self._show(change)

    def _show(self, update: Update) -> None:
        with self.table.lock:
            match update:
                case Drafted() if self._task.cancel.is_set():
                    return
                case Drafted(sentence):
                    self.draft += (sentence,)
                    self._task.seen = True
                case Withdrawn() if not self.draft:
                    return
                case Withdrawn():
                    self.draft = ()
                case Busy(busy=False):
                    self._hushed = False
            for listener in tuple(self._listeners):
                listener(update)
