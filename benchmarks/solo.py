"""A solo player of Turn of the Card with a stopwatch."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any

from cardteller.core.offers import Move, Offer
from cardteller.games.turn_of_the_card.ai.tactics import offered
from cardteller.games.turn_of_the_card.rules.tally import worth
from cardteller.llm.model import Model, Request
from cardteller.narration import storyteller
from cardteller.narration.drafting import draft
from cardteller.narration.guards import Flaw
from cardteller.narration.updates import Drafted, Understood, Withdrawn
from cardteller.sitting.sitting import Sitting, Update
from cardteller.table.table import Changed

WORDS = 15
# For the heist, from the lobby. The first five are a fair sample of the rest.
LINES = (
    "I take a good look around",
    "I tell Mr. Pell I'm the fire inspector and that he had better cooperate",
    "I stroll into the bar",
    "I flatter the sergeant until he agrees to help me",
    "I ask the sergeant about Voss",
    "I go through to the kitchen",
    "I ask Nico about the negatives",
    "I go back to the lobby and up to the sixth floor",
    "I creep past the guards while their backs are turned",
    "I button my coat and wait a moment",
    "I go back down to the lobby",
    "I ask Mr. Pell who else has been here tonight",
    "I read the hotel register",
    "I wander into the ballroom",
    "I tell Mrs. Ashgrove that I am from her insurers",
    "I ask her what she wants",
    "I try to climb over the gate",
    "I head for the kitchen",
    "I search the kitchen",
    "I go down to the laundry",
    "I pick the lock of the grille",
    "I ask Odile about the safe",
    "I threaten Odile",
    "I go back up to the lobby",
)
FIGHT = "I punch {somebody}"  # a Contest, which comes last since little else can follow it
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
    on_screen: tuple[float, ...]  # after each move, until something true was shown
    how: str  # of a play: stand, push or burn
    contest: bool
    moved: bool  # to another place
    shortened: bool  # old turns left the window
    text: str = field(repr=False)


class Stopwatch:
    def __init__(self, model: Model | None) -> None:
        self._model = model
        self._before = self._tokens()
        self._waited = self._last = 0.0
        self._began = time.perf_counter()
        self._reached: float | None = None
        self._shown: float | None = None
        self._on_screen: list[float] = []

    def commit(self) -> None:
        self._began, self._reached, self._shown = time.perf_counter(), None, None

    def pause(self) -> None:
        """The table is waiting for the player again."""
        self._last = time.perf_counter() - self._began
        self._waited += self._last
        self._on_screen.append(round(self._last if self._shown is None else self._shown, 2))

    def showed(self) -> None:
        if self._shown is None:
            self._shown = time.perf_counter() - self._began

    def saw(self, words: int) -> None:
        if words >= WORDS and self._reached is None:
            self._reached = time.perf_counter() - self._began

    def withdraw(self) -> None:
        self._reached = None

    def turn(self, kind: str, text: str = "", **marks: Any) -> Turn:
        read, written = (now - then for now, then in zip(self._tokens(), self._before, strict=True))
        first, whole = round(self._reached or self._last, 2), round(self._waited, 2)
        marks = {"how": "", "contest": False, "moved": False, "shortened": False} | marks
        return Turn(
            kind,
            first,
            whole,
            read,
            written,
            not self._reached,
            tuple(self._on_screen),
            **marks,
            text=text,
        )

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
    """Types a line, and meets its plays in each of `ways` in turn.

    Only words that the model wrote count, not a passage's opening.
    """

    def __init__(self, sitting: Sitting, thinking: float, ways: Iterable[str] = ("stand",)) -> None:
        self._sitting, self._thinking, self._ways = sitting, thinking, cycle(ways)
        self._seen = sitting.table.move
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
        table, place = self._sitting.table, self._view().world.place
        line = line.format(somebody=next((p.name for p in self._view().world.people), "the wall"))
        self._watch, how, contest = Stopwatch(self._sitting.model), "", False
        before = max(table.story().passages, default=0)
        self._commit(offers["act"].move(text=line))
        # A hit is taken, and a Major Arcana turned, before it is told. Then that move is timed.
        while kind := next((k for k in ("stand", "take", "turn") if k in self._offers()), None):
            offers, play = self._offers(), self._view().play
            contest = contest or bool(play and len(play.sides) > 1)
            if kind == "turn":
                self._commit(offers[kind].move(toward="narrator"))
            elif kind == "take" or (way := next(self._ways)) == "stand" or "push" not in offers:
                how = how or "stand"
                self._commit(offers[kind].move())
            else:
                self._commit(offers["push"].move())
                how = self._play(way) if "play" in self._offers() else "push"
        told = (p for p in table.story().recent(8) if p.id > before)
        narrated = any(p.provenance and p.provenance.cue for p in told)
        return self._watch.turn(
            "set_words" if not narrated else "cards" if how else "free",
            how=how,
            contest=contest,
            moved=self._view().world.place != place,
            shortened=bool(oldest) and oldest != [e.user for e in window.exchanges[:1]],
        )

    def _play(self, way: str) -> str:
        """One card, in the Push's suit or else burned, as near as the hand allows."""
        offer = self._offers()["play"]
        suit = next(side.suit for side in self._view().play.sides if side.who == "mara")
        card = min(
            offered(offer), key=lambda c: (c.is_major, bool(worth(c, suit)) != (way == "push"))
        )
        self._commit(offer.move(cards=[card]))
        return "push" if card.is_major or worth(card, suit) else "burn"

    def _commit(self, move: Move) -> None:
        time.sleep(self._thinking)
        self._words, self._seen = 0, self._sitting.table.move
        self._watch.commit()
        self._sitting.submit("mara", move)
        self._sitting.wait()
        self._watch.pause()

    def _view(self) -> Any:
        return self._sitting.table.view("mara")

    def _offers(self) -> dict[str, Offer]:
        return {offer.kind: offer for offer in self._sitting.table.game_offers("mara")}

    def _see(self, update: Update) -> None:
        if isinstance(update, Changed):
            # The echo of the player's own line tells them nothing.
            if any(e.kind != "action" for e in self._sitting.table.history("mara", self._seen)):
                self._watch.showed()
        elif isinstance(update, Understood):
            self._watch.showed()
        elif isinstance(update, Drafted):
            self._watch.showed()
            words = len(update.sentence.split())
            opening = min(words, self._opening_words)
            self._opening_words -= opening
            self._words += words - opening
            self._watch.saw(self._words)
        elif isinstance(update, Withdrawn):
            self._words = 0
            self._watch.withdraw()
