"""What a log's rows add up to: the game's state, the story and the history."""

import gc
import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Self

from pydantic import ValidationError

from cardteller.core.events import Event, Forgotten, Told
from cardteller.core.game import Game
from cardteller.table.events import SHARED_EVENTS, EditUndone, Revised, Rewound, XCarded
from cardteller.table.log import DamagedSave, NewerSave, Origin, Row
from cardteller.table.story import Story
from cardteller.table.struck import sources_of


@dataclass(frozen=True, slots=True)
class Step:
    """A row of the log with its events read."""

    number: int
    at: float
    origin: Origin
    seat: str | None
    kind: str
    draws: int
    first_id: int  # events are numbered through the whole log, so an id is never reused
    events: tuple[Event, ...]

    @property
    def lasting(self) -> bool:
        """No undo takes it back."""
        return self.origin == "table" or any(event.lasting for event in self.events)


def encode(events: Sequence[Event]) -> str:
    pairs = (f'["{type(event).__name__}",{event.model_dump_json()}]' for event in events)
    return f"[{','.join(pairs)}]"


class Timeline:
    def __init__(self, game: Game[Any], name: str) -> None:
        self._game = game
        self._name = name
        self._classes = {cls.__name__: cls for cls in (*SHARED_EVENTS, *game.events)}
        self._next_id = 1
        self.length = 0  # rows in the log, taken back or not
        self.plays = 0  # the same, leaving out memory, which comes at no fixed time
        self.rewinds = 0
        self.at = 0.0
        self.draws = 0
        self.steps: list[Step] = []  # the ones that stand
        self._as_saved: dict[int, Step] = {}  # those that an edit or the X-card has changed
        self._struck: dict[int, list[str]] = {}  # by passage
        self.state = game.initial()
        self.story = Story()
        self.moves_made: Counter[tuple[str | None, str]] = Counter()

    def load(self, rows: Sequence[Row]) -> None:
        # All that is built here is kept, so collecting would only make a long save slower still.
        collecting = gc.isenabled()
        gc.disable()
        try:
            self.extend([(row, self._decode(row)) for row in rows])
        finally:
            if collecting:
                gc.enable()

    def extend(self, moves: Sequence[tuple[Row, Sequence[Event]]]) -> None:
        applied, rewinds, unsaid = len(self.steps), self.rewinds, False
        for row, events in moves:
            if events and isinstance(marker := events[0], Rewound):
                self._take_back(marker)
            for event in events if row.origin == "table" else ():
                self._keep_if_struck(event)
                unsaid |= self._unsay(event, len(self.steps))
            self.steps.append(Step(*row[:-1], self._next_id, tuple(events)))
            self._next_id += len(events)
            self.plays += row.origin != "memory"
            self.length, self.at, self.draws = row.number, row.at, row.draws
        if self.rewinds > rewinds or unsaid:
            applied, self.state, self.story = 0, self._game.initial(), Story()
            self.moves_made.clear()
        for step in self.steps[applied:]:
            self.moves_made[step.seat, step.kind] += 1
            for event_id, event in enumerate(step.events, step.first_id):
                self.state = self._game.apply(self.state, event)
                if isinstance(event, Forgotten):
                    self._draw_ledger()
                elif isinstance(event, XCarded):
                    self.story.strike(self._struck.get(event.passage or 0, ()))
                self.story.apply(event_id, event, step.origin == "table")
        self._draw_ledger()

    def fork(self) -> Self:
        twin = copy(self)
        twin.steps, twin.moves_made = list(self.steps), self.moves_made.copy()
        twin._as_saved, twin._struck = dict(self._as_saved), dict(self._struck)
        twin.story = self.story.snapshot()
        return twin

    def _draw_ledger(self) -> None:
        self.story.draw_on(cache(partial(self._game.ledger, self.state)))

    def _place_of(self, passage: int) -> int | None:
        """Where the move that told it is among those that stand."""
        place = bisect_right(self.steps, passage, key=lambda step: step.first_id) - 1
        step = self.steps[place]
        return place if passage < step.first_id + len(step.events) else None

    def _keep_if_struck(self, event: Event) -> None:
        """Every wording that the passage has had."""
        if not (isinstance(event, XCarded) and event.passage):
            return
        if (place := self._place_of(event.passage)) is None:
            return
        told = self.steps[place].events[event.passage - self.steps[place].first_id]
        later = (each for step in self.steps[place:] for each in step.events)
        revised = (e for e in later if isinstance(e, Revised) and e.passage == event.passage)
        self._struck[event.passage] = [
            text
            for each in (told, *revised)
            if isinstance(each, Told | Revised)
            for text in (each.text, *sources_of(each.provenance))
        ]

    def _unsay(self, event: Event, end: int) -> bool:
        """Take a struck or edited passage's words from the moves before `end`. False if none."""
        match event:
            case XCarded(passage=int(passage)):
                text = None
            case Revised(passage=passage, provenance=None):
                text = event.text
            case _:
                return False
        if (start := self._place_of(passage)) is None:
            return False
        before = self.steps[start:end]
        moves = self._game.unsaid([step.events for step in before], text)
        after = [replace(s, events=tuple(events)) for s, events in zip(before, moves, strict=True)]
        for old in (old for old, new in zip(before, after, strict=True) if old != new):
            self._as_saved.setdefault(old.number, old)
        self.steps[start:end] = after
        return after != before

    def _take_back(self, marker: Rewound) -> None:
        later: list[Step] = []
        while self.steps[-1].number > marker.to:
            later.append(self.steps.pop())
        self.steps += [step for step in reversed(later) if step.lasting]
        self.rewinds += 1
        if isinstance(marker, EditUndone):
            standing = (step for step in self.steps if step.number != marker.edit)
            self.steps = [self._as_saved.get(step.number, step) for step in standing]
            for place, step in enumerate(list(self.steps)):
                for event in step.events if step.origin == "table" else ():
                    self._unsay(event, place)

    def _decode(self, row: Row) -> list[Event]:
        try:
            pairs = json.loads(row.events)
            if any(name not in self._classes for name, _ in pairs):
                raise NewerSave(self._name)
            return [self._classes[name].model_validate(fields) for name, fields in pairs]
        except (ValueError, TypeError) as error:
            # The checksum held, so a field that is unknown here was written on purpose.
            if isinstance(error, ValidationError) and all(
                each["type"] == "extra_forbidden" for each in error.errors()
            ):
                raise NewerSave(self._name) from None
            raise DamagedSave(self._name, f"move {row.number} can't be read") from None
