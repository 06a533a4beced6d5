"""Taking narration early: the vote and the buy-out."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import SeatEvent, YearEvent
from cardteller.games.merryweather.rules.grabs import CardsTraded, bid, take_narration
from cardteller.games.merryweather.rules.menu import (
    Handler,
    Play,
    card_field,
    card_options,
    offer,
    yes_or_no,
)
from cardteller.games.merryweather.rules.state import MINUTE, Cards, Interruption, Player, State

VOTERS = 3


class InterruptionSought(SeatEvent):
    card: PlayingCard
    pay: Cards
    rule = "mw.interrupt"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, interruption=Interruption(self.seat, self.card, self.pay))

    def line(self, names: Names) -> str:
        pay = listed(card.short for card in self.pay)
        return f"{names[self.seat]} asks to interrupt, offering {pay}. The other three vote."


class Voted(SeatEvent):
    allow: bool

    def applied(self, state: State) -> State:
        assert state.interruption
        votes = {**state.interruption.votes, self.seat: self.allow}
        return replace(state, interruption=replace(state.interruption, votes=votes))

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} votes {'yes' if self.allow else 'no'}."


class VoteEnded(YearEvent):
    result: Literal["allowed", "refused", "moot"]
    rule = "mw.interrupt-vote"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, interruption=None)

    def line(self, names: Names) -> str:
        return {
            "allowed": "The interruption is allowed.",
            "refused": "The interruption is refused, and costs nothing.",
            "moot": "Overtime needs no vote.",
        }[self.result]


def minutes_left(state: State, now: float) -> int:
    """The Narrator's, with a minute that has started counting whole."""
    return max(1, math.ceil(round(state.narrating_until - state.time(now), 3) / MINUTE))


def buy_outs(cards: Cards, minutes: int) -> list[Cards]:
    """Each way to cover the minutes with no card to spare. Any two cover the longest turn."""
    too_small = [card for card in cards if card.rank < minutes]
    return [*((card,) for card in cards if card not in too_small), *combinations(too_small, 2)]


@lru_cache(maxsize=1024)
def _terms(cards: Cards, minutes: int) -> tuple[Field, ...]:
    """The card to play and the cards to pay, or nothing when the hand can't afford both."""
    pays: dict[str, Option] = {}
    for pay in buy_outs(cards, minutes):
        if rest := tuple(card for card in cards if card not in pay):
            value, key = "+".join(pay), "+".join(str(card.rank) for card in pay)
            key = value if key in pays else key
            pays[key] = Option(value, listed(card.name for card in pay), key=key, when=rest)
    playable = tuple(card for card in cards if any(card in pay.when for pay in pays.values()))
    if not playable:
        return ()
    return (
        card_field("card", "Card for your own time", card_options(playable, "{} minutes")),
        Field("pay", f"Buy-out for {minutes} min", "choice", (*pays.values(),), depends_on="card"),
    )


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    if (sought := state.interruption) and player.id not in (sought.seat, *sought.votes):
        prompt = f"May {state.player(sought.seat).name} take over the narration?"
        allow = yes_or_no("allow", "Allow it")
        yield offer(state, player, "vote", "Vote", allow, due=True, prompt=prompt, shorthand="bare")
    if state.busy or state.overtime or player.id == state.narrator:
        return
    if fields := _terms(player.narration_cards, minutes_left(state, now)):
        yield offer(
            state,
            player,
            "interrupt",
            "Interrupt the Narrator",
            *fields,
            shorthand="bare",
            more=True,
        )


def close_vote(play: Play) -> None:
    sought = play.state.interruption
    if sought is None:
        return
    if play.state.overtime:
        play.emit(VoteEnded(audience=TABLE, result="moot"))
        bid(play, sought.seat, sought.card)
    elif len(sought.votes) == VOTERS and sum(sought.votes.values()) * 2 < VOTERS:
        play.emit(VoteEnded(audience=TABLE, result="refused"))
    elif len(sought.votes) == VOTERS:
        play.emit(
            VoteEnded(audience=TABLE, result="allowed"),
            CardsTraded(audience=TABLE, seat=sought.seat, to=play.state.narrator, cards=sought.pay),
        )
        take_narration(play, sought.seat, sought.card)


def _interrupt(play: Play, player: Player, move: Move) -> None:
    pay = tuple(map(PlayingCard, move["pay"].split("+")))
    play.emit(InterruptionSought(audience=TABLE, seat=player.id, card=move["card"], pay=pay))


def _vote(play: Play, player: Player, move: Move) -> None:
    play.emit(Voted(audience=TABLE, seat=player.id, allow=move["allow"] == "yes"))


MOVES: dict[str, Handler] = {"interrupt": _interrupt, "vote": _vote}
