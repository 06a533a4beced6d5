"""The one path by which a game changes: check, decide, save, then tell."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import reduce
from threading import RLock
from typing import Any, Self

from cardteller.core.chance import Chance
from cardteller.core.errors import IllegalMove, StaleMove
from cardteller.core.events import Event, SceneBegan
from cardteller.core.game import Game
from cardteller.core.notation import find_seat
from cardteller.core.offers import Move, Offer
from cardteller.core.view import Seat, View
from cardteller.language.decency import is_sexual
from cardteller.table import history, rewind, table_moves
from cardteller.table.clock import PlayClock
from cardteller.table.history import Entry
from cardteller.table.log import DamagedSave, Log, Origin, Row
from cardteller.table.rewind import Undo
from cardteller.table.story import Story
from cardteller.table.timeline import Step, Timeline, encode

RulesOf = Callable[[str], Game[Any]]  # from the id that a save holds. Raises BadInput


@dataclass(frozen=True)
class Changed:
    """The log has grown. Subscribers read what they may see through `history` and `view`."""

    move: int
    origin: Origin
    kind: str
    rewritten: bool  # earlier history was undone, retold or struck
    new_scene: bool


@dataclass(frozen=True)
class Look:
    """One viewer's table at one moment."""

    move: int
    view: View
    offers: list[Offer]
    history: list[Entry]


def check_decency(game: Game[Any], typed: Mapping[str, Any]) -> None:
    if game.minors and any(isinstance(t, str) and is_sexual(t) for t in typed.values()):
        raise IllegalMove(
            "The characters are high-schoolers, so this game has no sexual content.",
            instead="Put it another way, or do something else.",
        )


class Table:
    """Safe to share between threads, and between processes on the same save."""

    def __init__(self, game: Game[Any], log: Log, clock: PlayClock | None = None) -> None:
        self.log = log
        self.name = log.name
        self.game = game
        self.lock = RLock()  # hold it to make several reads at one moment
        self._clock = clock or PlayClock()
        self._timeline = Timeline(self.game, log.name)
        self._subscribers: list[Callable[[Changed], None]] = []
        self._timeline.load(log.rows())
        if not self._timeline.length:
            raise DamagedSave(log.name, "it has no moves")
        self._clock.set(self._timeline.at)

    @property
    def move(self) -> int:
        """The number of the last row in the log."""
        return self._timeline.length

    @property
    def seats(self) -> Sequence[Seat]:
        return self.game.seats(self._timeline.state)

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.controller == "human"]

    def seat(self, typed: str) -> Seat:
        return find_seat(typed, self.seats)

    def awaited(self) -> list[Seat]:
        """The seats that the table is waiting for."""
        return [seat for seat in self.seats if any(o.due for o in self.game_offers(seat.id))]

    def now(self) -> float:
        with self.lock:
            return self._clock.now()

    def deadline(self) -> float | None:
        return self.game.deadline(self._timeline.state)

    def steps(self) -> list[Step]:
        """The moves that stand, secrets included. For the host's tools, never for a seat."""
        with self.lock:
            return list(self._timeline.steps)

    def story(self) -> Story:
        with self.lock:
            return self._timeline.story.snapshot()

    def view(self, viewer: str | None) -> View:
        with self.lock:
            view = self.game.view(self._timeline.state, viewer, self.now())
            if self._clock.running or not view.clocks:
                return view
            return replace(view, clocks=tuple(replace(c, running=False) for c in view.clocks))

    def game_offers(self, seat: str) -> list[Offer]:
        with self.lock:
            offers = self.game.offers(self._timeline.state, seat, self.now())
            return [replace(offer, token=self._token(seat, offer)) for offer in offers]

    def offers(self, seat: str) -> list[Offer]:
        """The game's offers, then the table's own."""
        with self.lock:
            own = table_moves.offers(self._timeline.story, self.seats)
            return self.game_offers(seat) + [replace(o, token=self._token(seat, o)) for o in own]

    def history(self, viewer: str | None, after: int = 0) -> list[Entry]:
        """What the viewer may read of the moves numbered above `after`."""
        with self.lock:
            names = {seat.id: seat.name for seat in self.seats}
            steps = self._timeline.steps
            start = len(steps)
            while start and steps[start - 1].number > after:
                start -= 1
            story = self._timeline.story
            return [e for s in steps[start:] for e in history.entries(s, viewer, story, names)]

    def look(self, viewer: str | None, after: int = 0) -> Look:
        with self.lock:
            offers = self.offers(viewer) if viewer else []
            return Look(self.move, self.view(viewer), offers, self.history(viewer, after))

    def whim(self, purpose: str) -> str:
        """A seed for the AI's choices. It changes with each play and says nothing of the deck."""
        with self.lock:
            return f"{Chance(f'{self.log.seed}:{purpose}:{self._timeline.plays}').below(2**64)}"

    def has_made(self, seat: str, kind: str) -> bool:
        return self._timeline.moves_made[seat, kind] > 0

    def subscribe(self, subscriber: Callable[[Changed], None]) -> None:
        """Subscribers are called under the lock, in order, so they must not wait."""
        self._subscribers.append(subscriber)

    def check_human(self, seat: Seat, kind: str) -> None:
        """A person may make the table's own moves from any seat, but not play for the AI."""
        if seat.controller == "ai" and kind in self.game.moves:
            raise IllegalMove(
                f"The AI plays {seat.name}.",
                instead=f"The move `seat {seat.id}` passes that seat to a human.",
            )

    def submit(self, seat: str, move: Move) -> None:
        """Make a move, or raise and change nothing."""
        with self.lock:
            self.refresh()
            self.tick()
            with self._writing() as write:
                sitter = self.seat(seat)
                self._check_fresh(sitter.id, move)
                if move.kind != "limits":
                    check_decency(self.game, move.args)
                timeline = self._timeline
                if move.kind in table_moves.KINDS:
                    events = table_moves.decide(timeline.story, self.seats, move, self.game.minors)
                    write("table", sitter.id, move.kind, events)
                else:
                    now, chance = self.now(), self._chance()
                    events = self.game.decide(timeline.state, sitter.id, move, now, chance)
                    write(sitter.controller, sitter.id, move.kind, events, draws=chance.draws)
            if move.kind == "x-card":
                self._call_off_struck()

    def submit_as_one(self, seat: str, moves: Sequence[Move], *also: Event) -> None:
        """Make all of these game moves or none. They are one row, so one undo takes them back."""
        with self.lock:
            self.refresh()
            self.tick()
            with self._writing() as write:
                sitter, state = self.seat(seat), self._timeline.state
                now, chance, events = self.now(), self._chance(), list[Event]()
                for move in moves:
                    self._check_fresh(sitter.id, move)
                    check_decency(self.game, move.args)
                    decided = self.game.decide(state, sitter.id, move, now, chance)
                    state = reduce(self.game.apply, decided, state)
                    events += decided
                kind = moves[-1].kind
                write(sitter.controller, sitter.id, kind, [*events, *also], draws=chance.draws)

    def tick(self, skip_ahead: bool = False) -> bool:
        """Let a deadline that has come take effect. A simulation may skip ahead to it."""
        with self.lock:
            deadline = self.deadline()
            if deadline is None or (deadline > self.now() and not skip_ahead):
                return False
            with self._writing() as write:
                if self.deadline() == deadline:
                    self._clock.set(max(deadline, self.now()))
                    chance, now = self._chance(), max(deadline, self.now())
                    events = self.game.elapse(self._timeline.state, now, chance)
                    write("clock", None, "elapse", events, draws=chance.draws)
            return True

    def record(self, origin: Origin, kind: str, *events: Event) -> None:
        """Save what no seat decides: memory, a retelling, the X-card on a draft."""
        with self._writing() as write:
            write(origin, None, kind, events)

    def next_undo(self) -> Undo | None:
        with self.lock:
            names = {seat.id: seat.name for seat in self.seats}
            return rewind.next_undo(self._timeline.steps, self._timeline.story, names)

    def rewind(self, seat: str | None, *, host: bool) -> None:
        """Take back the last human move or edit, and all that followed it."""
        with self.lock:
            with self._writing() as write:
                marker, draws, at = rewind.undo(self._timeline.steps, seat, host)
                write("table", seat, "undo", [marker], draws=draws, at=at)
            self._call_off_struck()

    def save_clock(self) -> None:
        """Save the clock's reading, which otherwise only a move does."""
        self.record("memory", "adjourn")

    def hold_clock(self, change: int) -> None:
        """Add a hold on the clock (+1) or release one (-1)."""
        with self.lock:
            self._clock.hold(change)

    def refresh(self) -> None:
        """Take in any moves that another process has saved."""
        with self.lock:
            if rows := self.log.rows(after=self.move):
                rewinds = self._timeline.rewinds
                self._timeline.load(rows)
                # The other process's clock began at the last move, so it may be behind this one.
                earliest = self.now() if self._timeline.rewinds == rewinds else 0
                self._clock.set(max(earliest, self._timeline.at))
                self._tell(after=rows[0].number - 1)

    def fork(self) -> Self:
        """A copy to try moves on. Nothing that happens there is saved, or told to anyone."""
        with self.lock:
            twin = copy(self)
            twin.log = Log.create(None, self.log.game, self.log.seed, ())
            twin.lock, twin._subscribers = RLock(), []
            twin._timeline, twin._clock = self._timeline.fork(), copy(self._clock)
            return twin

    def close(self) -> None:
        with self.lock:
            self.log.close()

    @contextmanager
    def _writing(self) -> Iterator[Callable[..., None]]:
        """One transaction. What is written takes effect here only once it is on disk."""
        written: list[tuple[Row, Sequence[Event]]] = []

        def write(
            origin: Origin, seat: str | None, kind: str, events: Sequence[Event], **instead: Any
        ) -> None:
            draws = self._timeline.draws
            row = Row(self.move + 1, self.now(), origin, seat, kind, draws, encode(events))
            written.append((row._replace(**instead), events))
            self.log.append(written[-1][0])

        with self.lock:
            with self.log.writing():
                self.refresh()
                yield write
            before, rewinds = self.move, self._timeline.rewinds
            self._timeline.extend(written)
            if self._timeline.rewinds > rewinds:
                self._clock.set(self._timeline.at)
            self._tell(after=before)

    def _call_off_struck(self) -> None:
        """In a row of its own, since it depends on where the game stands, as no X-card does."""
        with self._writing() as write:
            if events := self.game.called_off(self._timeline.state):
                write("clock", None, "call-off", events)

    def _tell(self, after: int) -> None:
        steps = self._timeline.steps
        for step in steps[max(0, len(steps) - (self.move - after)) :]:
            if step.number > after:
                new_scene = any(isinstance(event, SceneBegan) for event in step.events)
                change = Changed(
                    step.number, step.origin, step.kind, history.rewrites_history(step), new_scene
                )
                for subscriber in self._subscribers:
                    subscriber(change)

    def _chance(self) -> Chance:
        return Chance(self.log.seed, self._timeline.draws)

    def _token(self, seat: str, offer: Offer) -> str:
        # Counting the seat's own moves makes a second tap stale, and leaves other seats' alone.
        made = self._timeline.moves_made[seat, offer.kind]
        return f"{self._timeline.rewinds}.{made}.{offer.token}"

    def _check_fresh(self, seat: str, move: Move) -> None:
        if move.token is None:
            return
        offers = self.offers(seat) if move.kind in table_moves.KINDS else self.game_offers(seat)
        if not any(offer.kind == move.kind and offer.token == move.token for offer in offers):
            raise StaleMove("The table has moved on since that was offered.")
