"""A table that people are sitting at. The terminal, the browser and scripts all play through it.

A human's move goes straight to the table. The sitting then asks each AI seat for a move, outside
the table's lock, and submits it as a human would. What is pending is derived from the state.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from threading import Event, Thread, Timer

from cardteller.core.errors import BadInput, CardtellerError, StaleMove
from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.capable.style import Style
from cardteller.narration.storyteller import Storyteller
from cardteller.narration.updates import Drafted, Notice, Understood, Withdrawn
from cardteller.sitting import idle
from cardteller.sitting.ai_seats import AiSeats, NoteTaker
from cardteller.sitting.dressing import dress
from cardteller.sitting.flags import Flags, Task
from cardteller.sitting.noting import take_notes
from cardteller.sitting.retelling import retold
from cardteller.sitting.turns import filled_in, seats_to_ask, turn_for
from cardteller.table.events import XCarded
from cardteller.table.log import SaveError
from cardteller.table.table import Changed, Table

_MOST_AI_MOVES = 200  # in a row, when asked to catch up
_MOST_STALE = 3  # moves refused in a row with nothing else happening at the table
_POLL_S = 1.0  # how often a quiet table looks at its clock, and for other processes' moves
_LONGEST_PAUSE_S = 30.0  # between tries at a save that keeps failing


@dataclass(frozen=True)
class Busy:
    """The AI has begun, or finished, work that the table is waiting for."""

    busy: bool


Update = Changed | Drafted | Understood | Withdrawn | Notice | Busy


class Sitting(AbstractContextManager["Sitting"]):
    """Call `start` to have the AI play in the background, or `advance` to wait for it."""

    def __init__(
        self,
        table: Table,
        ai: AiSeats,
        model: Model | None,
        library: Library,
        *,
        work_ahead: bool = False,
        style: Style | None = None,
    ) -> None:
        self.table, self.ai, self.model, self.library = table, ai, model, library
        game = table.game
        self.teller = Storyteller(
            game.id, game.minors, model, library, self._show, table.hold_clock, style
        )
        self.draft: tuple[str, ...] = ()  # the provisional sentences now on show
        self.understood = ""  # how the line that is being answered was taken
        self.moves = self.illegal_moves = 0  # by the AI
        self._may_spend_ahead = bool(model and (model.free or work_ahead))
        self._listeners: list[Callable[[Update], None]] = []
        self._retellings: list[Future[None]] = []
        self._errands: list[Callable[[Task], None]] = []
        self._task, self._flags = Task(), Flags()
        self._hushed = False  # the model stays stopped until a passage has been told
        self._held = False
        self._stale: Counter[int] = Counter()  # refusals, at the table's present move
        self._failure: Exception | None = None
        self._idle_left = False
        self._thread = Thread(target=self._run, name=f"sitting {table.name}", daemon=True)
        table.subscribe(self._changed)

    @property
    def busy(self) -> bool:
        return self._flags.busy

    def subscribe(self, listener: Callable[[Update], None]) -> None:
        """Listeners are called from any thread and must not wait."""
        self._listeners.append(listener)

    def submit(self, seat: str, move: Move) -> None:
        """A human's move. It never waits for the model."""
        move = filled_in(move, self.table, self.ai, self.library)
        # Under the lock, a draft can't become a passage between the look and the card.
        with self.table.lock:
            if move.kind == "x-card" and self._task.seen and not move.args.get("passage"):
                self.table.record("table", move.kind, XCarded(audience=TABLE, passage=None))
            else:
                self.table.submit(seat, move)

    def between_moves(self, errand: Callable[[Task], None]) -> None:
        """Have the storyteller tell something that is no move, before the AI's next one."""
        self._errands.append(errand)
        self._flags.wake()

    def hold_moves(self, held: bool) -> None:
        """While they are held, the AI makes none, and still works ahead."""
        was, self._held = self._held, held
        if was and not held:
            self._flags.wake()

    def stop_passage(self) -> None:
        """Stop the model, begun or about to begin. The cards stand, and the oracle tells them."""
        self._hushed = not self.wait(0)
        self._task.cancel.set()

    def retell(self) -> Future[None]:
        """New prose for the same cards. The future holds any refusal."""
        done: Future[None] = Future()
        self._retellings.append(done)
        if self._flags.started and not self._flags.closed:
            self._flags.wake()
        else:
            self._retell()
        return done

    def step(self) -> bool:
        """Make one AI move. False if no AI seat wants one."""
        while self._errands:
            with self._new_task() as task:
                self._errands.pop(0)(task)
        before = self.table.move
        with self._new_task() as task:
            self.table.tick()
            if isinstance(self.ai, NoteTaker):  # its next move starts from them
                take_notes(self.table, self.ai)
            dress(self.table, self.ai, self.teller, task.cancel, idle=False)
            seats = () if self._held else seats_to_ask(self.table)
            moved = any(self._play(seat, task) for seat in seats)
        if self._hushed and any(
            e.by not in ("", "human") for e in self.table.history(None, before)
        ):
            self._hushed = False
        return moved

    def advance(self, most: int = _MOST_AI_MOVES) -> int:
        """Let the AI seats move until the table is waiting on someone else."""
        made = 0
        while made < most and not self._flags.closed and not self._retellings and self.step():
            made += 1
        take_notes(self.table, self.ai)
        return made

    def start(self) -> None:
        self.library.warm()
        self._flags.started = self._flags.woken = True
        self._thread.start()

    def wait(self, timeout: float | None = None) -> bool:
        """Wait until the AI has nothing more to play. False if the time ran out first."""
        return self._flags.wait_for_rest(timeout)

    def close(self) -> None:
        """Whatever the AI was writing is dropped, and is taken up again at the next sitting."""
        self._flags.closed = True
        self._task.call_off()
        self._flags.wake()
        if self._flags.started:
            self._thread.join()
        self._retell()  # answers those still waiting
        if self._flags.started and self.table.deadline() is not None:
            with suppress(CardtellerError):
                self.table.save_clock()
        self.table.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _new_task(self) -> Iterator[Task]:
        # Other threads set their flag and then stop the task, so one or the other is seen here.
        self._task = task = Task()
        if self._flags.closed:
            task.call_off()
        if self._hushed:
            task.cancel.set()
        try:
            yield task
        finally:
            task.seen, self.understood = False, ""
            self._show(Withdrawn("it wasn't kept"))  # unless it was, and so is no longer a draft

    def _play(self, seat: str, task: Task) -> bool:
        try:
            return self._move(seat, task)
        except BadInput as error:
            self.illegal_moves += 1
            # The model's words may be what was refused, so the oracle gets one try.
            task.cancel.set()
            self._show(Withdrawn("the rules refused it"))
            with suppress(BadInput):
                return self._move(seat, task)
            raise CardtellerError(f"The AI in seat {seat} is stuck: {error}") from error

    def _move(self, seat: str, task: Task) -> bool:
        table = self.table
        move = self.ai.move(turn_for(seat, table, self.ai, self.teller, task.cancel))
        if move is None:
            return False
        try:
            with table.lock:
                table.refresh()
                if task.called_off or table.seat(seat).controller != "ai":
                    raise StaleMove("Called off.")
                table.submit(seat, move)
            self.moves += 1
        except StaleMove:
            self._show(Withdrawn("the table moved on"))
            self._stale = Counter({table.move: self._stale[table.move] + 1})
            if self._stale.total() > _MOST_STALE:
                raise
        return True

    def _retell(self) -> None:
        while self._retellings:
            done = self._retellings.pop(0)
            if not done.set_running_or_notify_cancel():
                continue
            try:
                with self._new_task() as task:
                    revised = retold(self.table, self.ai, self.teller, task.cancel)
                    with self.table.lock:
                        self.table.refresh()
                        if not task.cancel.is_set():
                            self.table.record("table", "retell", revised)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)
            self._flags.wake()

    def _run(self) -> None:
        """The background thread. It outlives any failure, or the table would wait for ever."""
        pause = _POLL_S
        while not self._flags.closed:
            try:
                self._round()
                patience, pause = min(_POLL_S, max(0.05, self._until_due())), _POLL_S
            except Exception as error:
                self._report(error)
                patience, pause = pause, min(2 * pause, _LONGEST_PAUSE_S)
            self._flags.sleep(patience)

    def _round(self) -> None:
        """Answer a change, or else the passing of time, and then fill what time is left."""
        flags, table = self._flags, self.table
        with flags.changed:
            woken, flags.stop_idling = flags.woken, Event()
        if not woken and isinstance(self._failure, SaveError):
            # An empty row shows that the disk is back, before the model is asked again.
            table.save_clock()
            woken = True
        if woken:
            self._set_busy(True)
            self._retell()
            while self.advance() == _MOST_AI_MOVES:
                continue
            self._failure, self._idle_left = None, True
        else:
            table.refresh()
            # A move that failed would fail again, and spend tokens, until something has changed.
            if not table.tick() and table.deadline() is not None and not self._failure:
                self.step()
        if not (flags.woken or flags.closed):
            self._set_busy(False)
            self._use_idle_time(flags.stop_idling)

    def _use_idle_time(self, cancel: Event) -> None:
        """It gives way to the clock, as it does to a move."""
        spare = self._until_due()
        if not self._idle_left or spare <= _POLL_S:
            return
        alarm = Timer(min(spare, 3600), cancel.set)
        alarm.daemon = True
        alarm.start()
        try:
            if self._may_spend_ahead:
                idle.work_ahead(self.table, self.ai, self.teller, cancel)
            elif self.model:
                idle.work_for_nothing(self.table, self.ai, self.teller, cancel)
        finally:
            alarm.cancel()
        self._idle_left = cancel.is_set()

    def _until_due(self) -> float:
        deadline = self.table.deadline()
        return float("inf") if deadline is None else deadline - self.table.now()

    def _report(self, error: Exception) -> None:
        earlier, self._failure, self._idle_left = self._failure, error, False
        if repr(error) != repr(earlier):
            known = isinstance(error, CardtellerError)
            text = str(error) if known else f"The AI failed: {error!r}. The game is saved."
            self._show(Notice(text))
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        flags = self._flags
        with flags.changed:
            was, flags.busy, flags.woken = flags.busy, busy, flags.woken and not busy
        if busy != was:
            self._show(Busy(busy))
        with flags.changed:
            flags.changed.notify_all()

    def _changed(self, change: Changed) -> None:
        # Work under way may rest on what was just taken back, or cross a line just drawn.
        if change.rewritten or change.kind == "limits":
            self._task.call_off()
            if change.kind != "retell":
                why = "it was taken back" if change.rewritten else "the table's limits changed"
                self._show(Withdrawn(why))
        if change.origin == "ai" or change.rewritten:
            self.draft, self.understood, self._task.seen = (), "", False
        if change.origin != "memory":
            self._flags.wake()
        self._show(change)

    def _show(self, update: Update) -> None:
        with self.table.lock:
            match update:
                case Drafted() | Understood() if self._task.cancel.is_set():
                    return
                case Understood(text):
                    self.understood = text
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
