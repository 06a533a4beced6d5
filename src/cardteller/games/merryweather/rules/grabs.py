"""Grabbing Narration: the bidding window, ties, and who narrates when nobody bids."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.cards import PlayingCard
from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Move, Offer
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import (
    SeatEvent,
    YearEvent,
    in_order,
    spend,
    without,
)
from cardteller.games.merryweather.rules.menu import (
    Handler,
    Play,
    card_field,
    card_options,
    offer,
    seat_field,
)
from cardteller.games.merryweather.rules.state import (
    MINUTE,
    Bell,
    Bidding,
    Cards,
    Occasion,
    Player,
    State,
)

# Real seconds: for a first bid, and for answering one.
OPEN_WINDOW, BID_WINDOW = 20.0, 4.0

_PROMPTS = {
    "first": "You narrate first. Play a card for your minutes.",
    "scene": "Who opens the scene?",
    "overtime": "The Narrator's time is up.",
    "forfeit": "The scene needs a Narrator who holds a face card.",
}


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
        if outgoing.human:
            attempts = tuple(each for each in state.attempts if not each.is_stale(self.at))
            state = replace(state, attempts=attempts)
        if self.card:
            state = spend(state, self.seat, self.card)
        if state.player(self.seat).human:
            state = replace(state, recap_wanted=False, unheard=False)
        elif outgoing.human:
            state = replace(state, recap_wanted=True, unheard=True, cued=False)
        rung: tuple[Bell, ...] = tuple(b for b in state.rung if b in ("warning", "scene"))
        return replace(
            state.with_deed("narrated", self.seat),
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


class FaceSought(SeatEvent):
    seller: str
    rule = "mw.buy-face"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, seller=self.seller, bidding=None)

    def line(self, names: Names) -> str:
        return f"{names[self.seller]} must give {names[self.seat]} a face card."


def may_bid(state: State, player: Player) -> bool:
    bidding = state.bidding
    if not player.narration_cards:
        return False
    if bidding is None:
        return state.overtime and not state.busy and player.id != state.narrator
    if bidding.tied or player.id in bidding.bids or player.id in bidding.passed:
        return False
    match bidding.occasion:
        case "first":
            return player.id == state.narrator
        case "scene":
            return True
        case _:
            return player.id != state.narrator and (
                bidding.occasion == "overtime" or bool(player.reserve)
            )


def awaited(state: State) -> list[Player]:
    """Whom the window stays open for. A seat that never narrates may bid, but isn't waited on."""
    first = state.bidding is not None and state.bidding.occasion == "first"
    return [p for p in state.players if (first or p.narrates) and may_bid(state, p)]


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    bidding = state.bidding
    if bidding and bidding.tied and player.id == state.narrator:
        tied = seat_field("seat", "Who takes over", map(state.player, bidding.tied))
        yield offer(state, player, "choose", "Break the tie", tied, due=True)
    if not may_bid(state, player):
        return
    due = bidding is not None and player in awaited(state)
    prompt = _PROMPTS[bidding.occasion] if bidding else ""
    card = card_field("card", "Narration Card", card_options(player.narration_cards, "{} minutes"))
    yield offer(
        state, player, "grab", "Grab Narration", card, due=due, prompt=prompt, shorthand="bare"
    )
    if bidding and bidding.occasion != "first":
        yield offer(state, player, "pass", "Don't bid", due=due, prompt=prompt)


def open_bidding(play: Play, occasion: Occasion) -> None:
    play.emit(BiddingOpened(audience=TABLE, occasion=occasion, closes=play.now + OPEN_WINDOW))


def bid(play: Play, seat: str, card: PlayingCard) -> None:
    if play.state.bidding is None:
        open_bidding(play, "overtime")
    bidding = play.state.bidding
    assert bidding
    # Among AI seats alone a bid settles at once, so only the result is worth a line.
    contested = bool(bidding.bids) or any(p.human and p.id != seat for p in awaited(play.state))
    closes = play.now + BID_WINDOW
    play.emit(Bid(audience=TABLE, seat=seat, card=card, closes=closes, contested=contested))


def take_narration(play: Play, seat: str, card: PlayingCard | None) -> None:
    play.emit(NarrationTaken(audience=TABLE, seat=seat, card=card, at=play.state.time(play.now)))


def close_bidding(play: Play) -> None:
    """Settle the window if its time is up, or nobody else can or will bid."""
    state, bidding = play.state, play.state.bidding
    if bidding is None or bidding.tied:
        return
    waiting = awaited(state)
    if waiting and (bidding.closes is None or play.now < bidding.closes):
        return
    if bidding.bids:
        _award(play, dict(bidding.bids))
    elif not bidding.extended and not all(player.human for player in waiting):
        play.emit(BiddingExtended(audience=TABLE, closes=play.now + BID_WINDOW))
    elif bidding.occasion == "forfeit":
        _after_forfeit(play)
    else:
        seats = (*state.after(state.narrator), state.player(state.narrator))
        take_narration(play, next((p for p in seats if p.narrates), seats[0]).id, None)


def _award(play: Play, bids: dict[str, PlayingCard]) -> None:
    best = max(card.rank for card in bids.values())
    top = tuple(p.id for p in play.state.players if p.id in bids and bids[p.id].rank == best)
    if len(top) > 1 and play.state.narrator not in top:
        play.emit(BidsTied(audience=TABLE, seats=top))
        return
    # At a scene's open grab the last Narrator may be in the tie, and so can't be its judge.
    winner = top[0] if len(top) == 1 else play.chance.choice(top)
    take_narration(play, winner, bids[winner])


def heirs(state: State) -> list[Player]:
    """The seats that a forfeit can fall to, in order."""
    return [p for p in state.after(state.narrator) if p.reserve and p.narrates]


def _after_forfeit(play: Play) -> None:
    state = play.state
    if willing := heirs(state):
        take_narration(play, willing[0].id, None)
    else:
        # Every face is with a seat that never narrates, so one is handed over instead.
        holder = next(player for player in state.after(state.narrator) if player.reserve)
        play.emit(FaceSought(audience=TABLE, seat=state.narrator, seller=holder.id))


def _grab(play: Play, player: Player, move: Move) -> None:
    bid(play, player.id, PlayingCard(move["card"]))


def _pass(play: Play, player: Player, move: Move) -> None:
    play.emit(BidPassed(audience=TABLE, seat=player.id))


def _choose(play: Play, player: Player, move: Move) -> None:
    assert play.state.bidding
    take_narration(play, move["seat"], play.state.bidding.bids[move["seat"]])


MOVES: dict[str, Handler] = {"grab": _grab, "pass": _pass, "choose": _choose}
