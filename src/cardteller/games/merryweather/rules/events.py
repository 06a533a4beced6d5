"""Events, each of which knows how it changes the state, and those that open and close a year."""

from dataclasses import replace
from typing import ClassVar

from cardteller.core.cards import PlayingCard
from cardteller.core.events import Event, Names
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.calendar import Almanac
from cardteller.games.merryweather.rules.setup import Setup
from cardteller.games.merryweather.rules.skeleton import SCENES
from cardteller.games.merryweather.rules.state import Cards, Player, State, Winner, full_hand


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


class SeasonEnded(YearEvent):
    """A season is an evening, so nothing more happens until a human begins the next."""

    season: str
    at: float
    turns = True

    def applied(self, state: State) -> State:
        stopped = replace(state, banked=self.at, running_since=None, narrating_since=self.at)
        return replace(stopped, paused=True, recess=True)

    def line(self, names: Names) -> str:
        return f"{self.season.title()} is over. Stop here until next time, or go on."


class FinaleBegan(YearEvent):
    back: tuple[str, ...] = ()  # the seats that were out
    rule = "mw.finale"
    turns = True

    def applied(self, state: State) -> State:
        players = tuple(
            replace(p, hand=p.hand + p.surrendered, surrendered=()) for p in state.players
        )
        return replace(state, players=players, finale=True, attempts=())

    def line(self, names: Names) -> str:
        back = listed(names[seat] for seat in self.back)
        return "The finale begins (house rule)." + (back and f" It brings {back} back in.")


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
