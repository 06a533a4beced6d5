"""What happens in a year, apart from Challenge Pulls. Each event knows how it changes the state."""

from dataclasses import replace
from typing import ClassVar, Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import Event, Names
from cardteller.core.text import listed
from cardteller.games.merryweather.calendar import Almanac
from cardteller.games.merryweather.setup import Setup
from cardteller.games.merryweather.skeleton import SCENES
from cardteller.games.merryweather.state import (
    MINUTE,
    Bell,
    Cards,
    Player,
    Remark,
    State,
    Winner,
    full_hand,
)


class YearEvent(Event):
    rule: ClassVar[str] = ""
    turns: ClassVar[bool] = False  # it changes the situation for everyone, so old offers go stale

    def applied(self, state: State) -> State:
        return state

    def rules_cited(self) -> tuple[str, ...]:
        return (self.rule,) if self.rule else ()


class SeatEvent(YearEvent):
    """Something one seat did, after which that seat's old offers are stale."""

    seat: str


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (card.rank, card)))


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)


def spend(state: State, seat: str, card: PlayingCard) -> State:
    player = state.player(seat)
    return state.with_player(
        seat, hand=without(player.hand, (card,)), played=(*player.played, card)
    )


class YearBegan(YearEvent):
    setup: Setup

    def applied(self, state: State) -> State:
        players = tuple(
            Player(id=each.id, hand=full_hand(each.face.suit), **dict(each))
            for each in self.setup.players
        )
        options = self.setup.options
        return State(
            players=players,
            options=options,
            almanac=Almanac(self.setup.calendar),
            running_since=0.0 if options.clock == "live" else None,
        )


class FacesDealt(SeatEvent):
    cards: Cards
    rule = "mw.passing-faces"

    def applied(self, state: State) -> State:
        return state.with_player(self.seat, reserve=self.cards)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} is passed the {listed(card.name for card in self.cards)}."


class SceneOpened(YearEvent):
    """Played cards come back, and with a new season traded ones go home."""

    index: int
    turns = True

    def applied(self, state: State) -> State:
        new_season = SCENES[self.index].number == 1
        players = tuple(
            replace(
                p,
                hand=full_hand(p.face.suit)
                if new_season
                else in_order(p.hand + p.played + p.surrendered),
                played=(),
                surrendered=(),
            )
            for p in state.players
        )
        fresh = replace(state, players=players, scene_index=self.index, scene_started=None)
        return replace(fresh, rung=(), beat=0, cued=True, stirred=False, attempts=(), questions=())

    def rules_cited(self) -> tuple[str, ...]:
        return (SCENES[self.index].rule,)


class SceneClosed(YearEvent):
    at: float
    rule = "mw.scene-end"

    def applied(self, state: State) -> State:
        narrated = state.player(state.narrator).narrated + self.at - state.narrating_since
        return state.with_player(state.narrator, narrated=narrated)

    def line(self, names: Names) -> str:
        return "The scene ends, and played cards go back to their hands."


class MinutesPassed(SeatEvent):
    minutes: int

    def applied(self, state: State) -> State:
        return replace(state, banked=state.banked + self.minutes * MINUTE)


class Chimed(YearEvent):
    bell: Bell
    narrator: str
    owed: tuple[str, ...] = ()

    def applied(self, state: State) -> State:
        # On the live clock nobody need type anything for an AI Narrator to close the scene.
        cued = state.cued or (self.bell == "scene" and state.options.clock == "live")
        return replace(state, rung=(*state.rung, self.bell), cued=cued)

    def line(self, names: Names) -> str:
        owed = listed(self.owed)
        match self.bell:
            case "narration":
                return f"♪ {names[self.narrator]}'s time is up. Anyone else may grab."
            case "warning" if owed:
                return f"♪ The scene is in its last quarter and still owes {owed}."
            case "scene" if owed:
                return f"♪ The scene's time is up. It stays open for {owed} (house rule)."
            case "scene":
                return "♪ The scene's time is up."
        return ""

    def rules_cited(self) -> tuple[str, ...]:
        if self.owed:
            return ("mw.scene-owed",)
        return {"narration": ("mw.overtime",), "scene": ("mw.scene-length",)}.get(self.bell, ())


class ClockPaused(SeatEvent):
    now: float
    rule = "mw.clocks"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, banked=state.time(self.now), running_since=None, paused=True)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} stops the clocks."


class ClockResumed(SeatEvent):
    now: float
    closes: float | None  # an open bidding window starts again
    turns = True

    def applied(self, state: State) -> State:
        bidding = state.bidding and replace(state.bidding, closes=self.closes)
        return replace(state, running_since=self.now, paused=False, bidding=bidding)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} starts the clocks."


class Narrated(SeatEvent):
    """The Narrator told a beat. Its words are in a `Told`."""

    def applied(self, state: State) -> State:
        cued = any(state.player(seat).human for seat in state.owed.values())
        heard = replace(state, recap_wanted=False, unheard=False, attempts=())
        return replace(heard, beat=state.beat + 1, cued=cued, stirred=True)


class Responded(SeatEvent):
    """A player took their side of an exchange."""

    how: Literal["action", "recap", "question", "wait"]
    attempt: str = ""

    def applied(self, state: State) -> State:
        attempts = state.attempts
        if self.how != "wait":
            others = (each for each in attempts if each.seat != self.seat)
            attempts = (*others, Remark(self.seat, self.attempt, self.how))
        if not state.player(self.seat).human and state.has_humans:
            return replace(state, attempts=attempts, stirred=False)
        unheard = state.unheard and self.how == "wait"
        return replace(state, attempts=attempts, cued=True, recap_wanted=False, unheard=unheard)


class Asked(SeatEvent):
    to: str
    question: str

    def applied(self, state: State) -> State:
        if state.player(self.to).human:  # who answers aloud, or not at all
            return replace(state, stirred=False)
        others = (each for each in state.questions if each.to != self.to)
        asked = Remark(self.seat, self.question, "question", self.to)
        return replace(state, questions=(*others, asked))


class Answered(SeatEvent):
    def applied(self, state: State) -> State:
        questions = tuple(each for each in state.questions if each.to != self.seat)
        return replace(state, questions=questions, stirred=False)


class FinaleBegan(YearEvent):
    rule = "mw.finale"
    turns = True

    def applied(self, state: State) -> State:
        players = tuple(
            replace(p, hand=p.hand + p.surrendered, surrendered=()) for p in state.players
        )
        return replace(state, players=players, finale=True)

    def line(self, names: Names) -> str:
        return "The finale begins (house rule)."


class FateDecided(YearEvent):
    winner: Winner
    rule = "mw.ending"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, winner=self.winner, questions=())

    def line(self, names: Names) -> str:
        return ENDINGS[self.winner]


class YearEnded(YearEvent):
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, over=True)

    def line(self, names: Names) -> str:
        return "The year in Merryweather is over."


ENDINGS: dict[Winner, str] = {
    "friends": "The Adversary falls.",
    "adversary": "The Adversary wins.",
}
