"""How narration changes hands."""

from dataclasses import replace
from typing import Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import Names
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import (
    SeatEvent,
    YearEvent,
    in_order,
    spend,
    without,
)
from cardteller.games.merryweather.rules.state import (
    MINUTE,
    Bell,
    Bidding,
    Cards,
    Interruption,
    Occasion,
    State,
)


class FirstNarratorFound(SeatEvent):
    rule = "mw.first-narrator"

    def applied(self, state: State) -> State:
        return replace(state, narrator=self.seat, bidding=Bidding("first", None))

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} has the nearest birthday, and narrates first."


class BiddingOpened(YearEvent):
    occasion: Occasion
    closes: float

    def applied(self, state: State) -> State:
        return replace(state, bidding=Bidding(self.occasion, self.closes))


class Bid(SeatEvent):
    card: PlayingCard
    closes: float
    contested: bool  # somebody else has bid or still may

    def applied(self, state: State) -> State:
        assert state.bidding
        bids = {**state.bidding.bids, self.seat: self.card}
        return replace(state, bidding=replace(state.bidding, bids=bids, closes=self.closes))

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} bids the {self.card.name}." if self.contested else ""


class BidPassed(SeatEvent):
    def applied(self, state: State) -> State:
        assert state.bidding
        passed = (*state.bidding.passed, self.seat)
        return replace(state, bidding=replace(state.bidding, passed=passed))


class BiddingExtended(YearEvent):
    """No human has bid, so the AI seats get their chance."""

    closes: float

    def applied(self, state: State) -> State:
        assert state.bidding
        return replace(state, bidding=replace(state.bidding, closes=self.closes, extended=True))


class BidsTied(YearEvent):
    seats: tuple[str, ...]
    rule = "mw.simultaneous-grabs"
    turns = True

    def applied(self, state: State) -> State:
        assert state.bidding
        return replace(state, bidding=replace(state.bidding, closes=None, tied=self.seats))

    def line(self, names: Names) -> str:
        return f"{listed(names[seat] for seat in self.seats)} tie. The outgoing Narrator chooses."


class NarrationTaken(SeatEvent):
    card: PlayingCard | None  # none when it fell to the seat, in overtime
    at: float
    turns = True

    def applied(self, state: State) -> State:
        outgoing = state.player(state.narrator)
        if state.scene_started is None:
            # A Story Card played while the season's first bidding was open counts.
            binds = state.scene.number == 1 and not state.player(self.seat).played
            must_buy = self.seat if binds else state.must_buy
            state = replace(state, scene_started=self.at, must_buy=must_buy)
        else:
            narrated = outgoing.narrated + self.at - state.narrating_since
            state = state.with_player(outgoing.id, narrated=narrated)
        if self.card:
            state = spend(state, self.seat, self.card)
        if state.player(self.seat).human:
            state = replace(state, recap_wanted=False, unheard=False)
        elif outgoing.human:
            state = replace(state, recap_wanted=True, unheard=True, cued=False)
        rung: tuple[Bell, ...] = tuple(b for b in state.rung if b in ("warning", "scene"))
        return replace(
            state,
            narrator=self.seat,
            narrating_since=self.at,
            narrating_until=self.at + (self.card.rank * MINUTE if self.card else 0),
            rung=rung if self.card else (*rung, "narration"),
            bidding=None,
        )

    def line(self, names: Names) -> str:
        if self.card:
            return f"{names[self.seat]} narrates for {self.card.rank} minutes ({self.card.short})."
        return f"Nobody grabs, so {names[self.seat]} narrates in overtime (house rule)."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,) if self.card else ()

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.grab" if self.card else "mw.overtime",)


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


class CardsTraded(SeatEvent):
    to: str
    cards: Cards
    rule = "mw.traded-cards"

    def applied(self, state: State) -> State:
        state = state.with_player(self.seat, hand=without(state.player(self.seat).hand, self.cards))
        return state.with_player(self.to, hand=in_order(state.player(self.to).hand + self.cards))

    def line(self, names: Names) -> str:
        cards = listed(card.short for card in self.cards)
        return f"{names[self.seat]} pays {names[self.to]} {cards}."

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards


class Forfeited(SeatEvent):
    rule = "mw.forfeit"
    turns = True

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} has no face card and forfeits. Anyone who holds one may grab."
