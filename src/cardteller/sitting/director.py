"""Does the AI's work for one table. What is pending is derived from the state each time."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import takewhile
from random import Random
from threading import Event
from typing import Any

from cardteller.core.errors import BadInput, Cancelled, CardtellerError, StaleMove
from cardteller.core.events import TABLE
from cardteller.core.events import Event as GameEvent
from cardteller.core.offers import Offer
from cardteller.llm.model import ModelFault
from cardteller.narration.briefing import Stage
from cardteller.narration.cue import Cue
from cardteller.narration.guards import warm_review
from cardteller.narration.memory import upkeep
from cardteller.narration.storyteller import Storyteller
from cardteller.narration.updates import Withdrawn
from cardteller.sitting.ai_seats import AiSeats, Turn
from cardteller.table.events import Revised
from cardteller.table.log import SaveError
from cardteller.table.story import Story, StoryPassage
from cardteller.table.table import Table

_MOST_STALE = 3  # moves refused in a row with nothing else happening at the table
_REHEARSED = 8  # AI moves after a guess


class Director:
    """Thinks outside the table's lock and submits as a human does. For one thread at a time."""

    def __init__(
        self, table: Table, ai: AiSeats, teller: Storyteller, show: Callable[[Withdrawn], None]
    ) -> None:
        self.table = table
        self.teller = teller
        self.ai = ai
        self.tally: Counter[str] = Counter()
        self._show = show
        self._stale: Counter[int] = Counter()  # refusals, at the table's present move

    def step(self, cancel: Event, called_off: Callable[[], bool] = bool) -> bool:
        """Make one AI move. False if no AI seat wants one.

        `cancel` hands the move to the oracle, unless `called_off` says not to make it at all.
        """
        self.table.tick()
        for seat in self._ai_seats():
            try:
                if self._play(seat, cancel, called_off):
                    return True
            except BadInput as error:
                self.tally["illegal"] += 1
                # The model's words may be what was refused, so the tables get one try.
                cancel.set()
                self._show(Withdrawn("the rules refused it"))
                with suppress(BadInput):
                    return self._play(seat, cancel, called_off)
                raise CardtellerError(f"The AI in seat {seat} is stuck: {error}") from error
        return False

    def retell(self, cancel: Event) -> None:
        """New prose from the same settled facts, for this turn's play or else the last passage."""
        story = self.table.story()
        latest = story.recent(12)[::-1]
        this_turn = takewhile(lambda passage: passage.by != "human", latest)
        told = [p for p in this_turn if _cue_of(p).get("expect", {}).get("outcome")]
        passage = next(filter(_cue_of, [*told, *latest]), None)
        if passage is None or passage.provenance is None:
            raise BadInput("The AI has told nothing that could be told again.")
        self._turn_to(story.before(passage.id), cancel)
        try:
            telling = self.teller.tell(Cue.model_validate(passage.provenance.cue), passage.text)
        except (KeyError, ValueError) as error:
            raise BadInput("That passage is from another version, and can't be retold.") from error
        revised = Revised(
            audience=TABLE, passage=passage.id, text=telling.text, provenance=telling.provenance
        )
        with self.table.lock:
            self.table.refresh()
            if not cancel.is_set():
                self.table.record("table", "retell", revised)

    def take_notes(self) -> None:
        """Bring the ledger up to date, as far as that needs no model."""
        story = self.table.story()
        # A read-only save can still be read, and these notes are taken again next time.
        with suppress(SaveError):
            self._remember(story, upkeep.by_rule(story, self._cast()))

    def index_story(self, cancel: Event) -> None:
        """Embed the story for recall. That is done on this machine, whatever the model."""
        while not cancel.is_set() and self.teller.briefer.recall.index(self.table.story()):
            continue

    def work_ahead(self, cancel: Event) -> None:
        """Use the time while the humans think, most urgent first, until `cancel` is set."""
        model = self.teller.model
        # A fault here costs nothing, and is reported when the model is next needed.
        with suppress(Cancelled, ModelFault):
            if turns := [self._turn(seat, cancel) for seat in self._ai_seats(moving=False)]:
                cue = next(filter(None, map(self.ai.foresee, turns)), None)
                self.teller.read_ahead(cue)
                if cue and cue.about:
                    self._rehearse(cancel)
                    return  # an attempt awaits its cards, and the model must be free when they fall
                self.ai.limber_up(turns[0])
                if model:
                    warm_review(model, cancel)
            self.index_story(cancel)
            while model and not cancel.is_set():
                self._turn_to(story := self.table.story(), cancel)
                expect = self.teller.expectations()
                if not (events := upkeep.by_model(story, self._cast(), expect, model, cancel)):
                    break
                self._remember(story, events)

    def _rehearse(self, cancel: Event) -> None:
        """Play the humans' likely moves out on copies of the table, and throw the copies away.

        All that lasts is the model's memo, which answers only if the real turn asks the same.
        """
        if not (self.teller.model and self.teller.model.embedded):
            return
        humans = [seat.id for seat in self.table.seats if seat.controller == "human"]
        guesses = [(s, move) for s in humans for move in self.ai.guesses(self._turn(s, cancel))]
        for seat, move in guesses:
            if cancel.is_set():
                return
            with closing(self.table.fork()) as table, suppress(CardtellerError):
                table.submit(seat, move)
                understudy = Director(table, self.ai, self.teller.understudy(), lambda update: None)
                for _ in range(_REHEARSED):
                    if cancel.is_set() or not understudy.step(cancel, cancel.is_set):
                        break

    def _remember(self, read_from: Story, events: list[GameEvent]) -> None:
        with self.table.lock:
            self.table.refresh()
            story = self.table.story()
            intact = read_from.passages.items() <= story.passages.items()
            if events and intact:
                self.table.record("memory", "remember", *events)

    def _play(self, seat: str, cancel: Event, called_off: Callable[[], bool]) -> bool:
        turn = self._turn(seat, cancel)
        move = self.ai.move(turn)
        if move is None:
            return False
        try:
            with self.table.lock:
                self.table.refresh()
                if called_off() or self.table.seat(seat).controller != "ai":
                    raise StaleMove("Called off.")
                self.table.submit(seat, move)
        except StaleMove:
            self._show(Withdrawn("the table moved on"))
            self._stale = Counter({self.table.move: self._stale[self.table.move] + 1})
            if self._stale.total() > _MOST_STALE:
                raise
        else:
            self.tally["moves"] += 1
        return True

    def _ai_seats(self, moving: bool = True) -> list[str]:
        """Those that the table is waiting for come first."""
        with self.table.lock:
            seats = [seat.id for seat in self.table.seats if seat.controller == "ai"]
            offers = {seat: self.table.game_offers(seat) for seat in seats}
        able = [seat for seat in seats if offers[seat] or not moving]
        return sorted(able, key=lambda seat: not _any_due(offers[seat]))

    def _turn(self, seat: str, cancel: Event) -> Turn:
        table = self.table
        with table.lock:
            story, view, public = table.story(), table.view(seat), table.view(None)
            offers = {offer.kind: offer for offer in table.game_offers(seat)}
            now, seed = table.now(), table.whim(seat)
        self.teller.turn_to(story, Stage(*self.ai.stage(public)), seed, cancel)
        return Turn(seat, view, public, offers, story, self.teller, now, Random(f"{seed}:mind"))

    def _turn_to(self, story: Story, cancel: Event) -> None:
        stage = Stage(*self.ai.stage(self.table.view(None)))
        self.teller.turn_to(story, stage, self.table.whim(f"retell {self.table.move}"), cancel)

    def _cast(self) -> list[str]:
        names = (name for seat in self.table.seats for name in (seat.name, seat.character))
        return [part for name in names for part in name.split()]


def _cue_of(passage: StoryPassage) -> dict[str, Any]:
    return (passage.provenance and passage.provenance.cue) or {}


def _any_due(offers: list[Offer]) -> bool:
    return any(offer.due for offer in offers)
