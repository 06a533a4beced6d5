"""A solo player of Turn of the Card with a stopwatch."""

import time
from dataclasses import dataclass, field
from typing import Any

from cardteller.core.offers import Move, Offer
from cardteller.llm.model import Model, Request
from cardteller.narration import storyteller
from cardteller.narration.drafting import draft
from cardteller.narration.guards import Flaw
from cardteller.narration.updates import Drafted, Withdrawn
from cardteller.sitting.sitting import Sitting, Update

WORDS = 15
# For the heist, from the lobby. About a third are risky.
LINES = (
    "I take a good look around",
    "I ask Mr. Pell who else has been here tonight",
    "I tell Mr. Pell I'm the fire inspector and that he had better cooperate",
    "I read the hotel register",
    "I stroll into the bar",
    "I flatter the sergeant until he agrees to help me",
    "I go through to the kitchen",
    "I ask Nico about the negatives",
    "I go back to the lobby and up to the sixth floor",
    "I creep past the guards while their backs are turned",
    "I button my coat and wait a moment",
    "I go back down to the lobby",
)
# These lengthen the story, end where they began, and use up nothing that LINES needs.
DAWDLING = (
    "I go to the alley",
    "I whistle a tune",
    "I go to the river embankment",
    "I wait",
    "I go to the ballroom",
    "I dance a waltz",
    "I go to the bar",
    "I tie my shoelace",
)
RETURN = "I go to the lobby"


@dataclass(frozen=True)
class Turn:
    kind: str  # cards, free, plain, or set_words where no passage was asked for
    first_words: float
    whole: float  # every wait in the turn, judging and checks included
    read: int  # tokens, those read ahead included
    written: int
    short: bool  # the model wrote under 15 words, so `first_words` is the whole wait
    shortened: bool  # old turns left the window
    text: str = field(repr=False)


class Stopwatch:
    def __init__(self, model: Model | None) -> None:
        self._model = model
        self._before = self._tokens()
        self._waited = 0.0
        self._began = time.perf_counter()
        self._reached: float | None = None

    def commit(self) -> None:
        self._began, self._reached = time.perf_counter(), None

    def pause(self) -> None:
        self._waited += time.perf_counter() - self._began

    def saw(self, words: int) -> None:
        if words >= WORDS and self._reached is None:
            self._reached = time.perf_counter() - self._began

    def withdraw(self) -> None:
        self._reached = None

    def turn(self, kind: str, text: str, shortened: bool = False) -> Turn:
        last = time.perf_counter() - self._began
        read, written = (now - then for now, then in zip(self._tokens(), self._before, strict=True))
        first, whole = round(self._reached or last, 2), round(self._waited + last, 2)
        return Turn(kind, first, whole, read, written, not self._reached, shortened, text)

    def _tokens(self) -> tuple[int, int]:
        if self._model is None:
            return 0, 0
        usage = self._model.usage
        return usage.prompt_tokens - usage.cached_tokens, usage.output_tokens


def plainest(offers: dict[str, Offer]) -> Move:
    """The move that gets past a play, a wound or an ending with the least thought."""
    plain = (
        offer
        for kind in ("stand", "take", "recast", "again", *offers)
        if (offer := offers.get(kind)) and (offer.due or kind in ("recast", "again"))
    )
    offer = next(plain)
    fields, taken = {}, 0
    for each in (f for f in offer.fields if f.required and f.default is None):
        count = max(1, each.least)
        values = [option.value for option in each.options[taken:][:count] or each.options[:1]]
        typed = "Mara" if each.name == "name" else "Mara just manages it."
        fields[each.name], taken = ",".join(values) or typed, taken + len(values)
    return offer.move(**fields)


class Player:
    """Types a line, then Stands. Only words that the model wrote count, not a passage's opening."""

    def __init__(self, sitting: Sitting, thinking: float) -> None:
        self._sitting, self._thinking = sitting, thinking
        self._watch = Stopwatch(None)
        self._opening_words = self._words = 0
        sitting.subscribe(self._see)

        def noting_the_opening(model: Model, request: Request, *rest: Any) -> str | Flaw:
            if sitting.busy:  # not a rehearsal
                self._opening_words = len(request.opening.split())
            return draft(model, request, *rest)

        storyteller.draft = noting_the_opening

    def turn(self, line: str) -> Turn:
        self._sitting.wait()
        while "act" not in (offers := self._offers()):
            self._sitting.submit("mara", plainest(offers))
            self._sitting.wait()
        window = self._sitting.teller.briefer.window
        oldest = [exchange.user for exchange in window.exchanges[:1]]
        self._watch, kind = Stopwatch(self._sitting.model), "free"
        before = max(self._sitting.table.story().passages, default=0)
        self._commit(offers["act"], text=line)
        # A hit is taken before it is told, so then that is the committed move.
        for answer in ("stand", "take"):
            if offer := self._offers().get(answer):
                self._watch.pause()
                self._commit(offer)
                kind = "cards"
        told = (p for p in self._sitting.table.story().recent(8) if p.id > before)
        if not any(p.provenance and p.provenance.cue for p in told):
            kind = "set_words"
        shortened = bool(oldest) and oldest != [e.user for e in window.exchanges[:1]]
        return self._watch.turn(kind, "", shortened)

    def _commit(self, offer: Offer, **fields: str) -> None:
        time.sleep(self._thinking)
        self._words = 0
        self._watch.commit()
        self._sitting.submit("mara", offer.move(**fields))
        self._sitting.wait()

    def _offers(self) -> dict[str, Offer]:
        return {offer.kind: offer for offer in self._sitting.table.game_offers("mara")}

    def _see(self, update: Update) -> None:
        if isinstance(update, Drafted):
            words = len(update.sentence.split())
            opening = min(words, self._opening_words)
            self._opening_words -= opening
            self._words += words - opening
            self._watch.saw(self._words)
        elif isinstance(update, Withdrawn):
            self._words = 0
            self._watch.withdraw()
