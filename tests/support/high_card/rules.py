"""Each of two seats plays a card. The higher takes the trick, and tells how."""

from dataclasses import replace
from typing import NamedTuple

from cardteller.core.cards import PLAYING_DECK, PlayingCard
from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.events import NOBODY, TABLE, Controller, Event, SeatPassed, Told
from cardteller.core.game import Game
from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import slug
from cardteller.core.view import Fact, Seat, View

HAND = 13
RULE = "high-card.trick"


class State(NamedTuple):
    seats: tuple = ()
    hands: dict = {}
    stock: tuple = ()
    played: tuple = ()  # by each seat in turn
    told: int = 0  # tricks


class Dealt(Event):
    seats: tuple[tuple[str, Controller], ...]
    deck: tuple[str, ...]


class Played(Event):
    seat: str
    card: str

    def line(self, names):
        return f"{names[self.seat]} plays the {PlayingCard(self.card).name}."


def taker(first, second):
    """The place of the higher card. A tie goes to the first."""
    return int(PlayingCard(second).rank > PlayingCard(first).rank)


class HighCard(Game):
    id, title = "high-card", "High Card"
    events, moves = (Dealt, Played), ("play", "narrate")

    def start(self, setup, chance):
        if set(setup) != {"seats"}:
            raise BadInput("High Card takes two seats.")
        return [Dealt(audience=NOBODY, seats=setup["seats"], deck=chance.shuffled(PLAYING_DECK))]

    def initial(self):
        return State()

    def apply(self, state, event):
        match event:
            case Dealt(deck=deck):
                seats = tuple(Seat(slug(name), name, by, name) for name, by in event.seats)
                hands = {seat.id: deck[n * HAND :][:HAND] for n, seat in enumerate(seats)}
                return State(seats, hands, deck[2 * HAND :])
            case Played(seat=seat, card=card):
                hands = state.hands | {seat: tuple(c for c in state.hands[seat] if c != card)}
                return state._replace(hands=hands, played=(*state.played, card))
            case Told():
                return state._replace(told=state.told + 1)
            case SeatPassed(seat=id_, controller=by):
                seats = (replace(s, controller=by) if s.id == id_ else s for s in state.seats)
                return state._replace(seats=tuple(seats))
        return state

    def seats(self, state):
        return state.seats

    def offers(self, state, seat, now):
        trick, token = state.played[2 * state.told :], f"{len(state.played)}:{state.told}"
        mover = state.seats[taker(*trick) if len(trick) == 2 else len(trick)]
        if seat != mover.id or state.told == HAND:
            return []
        if len(trick) == 2:
            field = Field("text", "How you took it")
            return [Offer("narrate", "Tell it", (field,), due=True, shorthand="text", token=token)]
        cards = tuple(Option(card, PlayingCard(card).name) for card in state.hands[seat])
        field = Field("card", "Card", "choice", cards, deck="playing")
        return [Offer("play", "Play a card", (field,), due=True, rule=RULE, token=token)]

    def view(self, state, viewer, now):
        return View(
            game=self.id,
            viewer=viewer,
            seats=state.seats,
            narrator=None,
            hand=state.hands.get(viewer, ()),
            status=(Fact("Tricks", str(state.told)),),
            ending="The hands are played out." if state.told == HAND else None,
        )

    def _resolve(self, state, seat, move, now, chance):
        if move.kind == "play":
            return [Played(audience=TABLE, seat=seat, card=move["card"])]
        words = {"text": move["text"], "provenance": move.provenance}
        return [Told(audience=TABLE, seat=seat, speaker=seat.title(), role="narration", **words)]

    def _refusal(self, state, seat, kind, now):
        return IllegalMove("It isn't the time for that.", rule=RULE)


GAME = HighCard()
