"""The deck and the hands: dealing, drawing, and Wear and Tear."""

from dataclasses import replace
from typing import Any

from cardteller.core.events import TABLE, Names
from cardteller.core.game import Draft
from cardteller.core.offers import Move
from cardteller.core.tarot import TAROT_DECK, TarotCard
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.rules.events import Ruled, stepped, without
from cardteller.games.turn_of_the_card.rules.fields import more
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, Cards, State

Table = Draft[State]


def about(table: Table, who: str) -> dict[str, Any]:
    """The fields that open a public event about a character."""
    return {"audience": TABLE, "who": who, "name": table.state.characters[who].name}


class DeckGathered(Ruled):
    rules = ("totc.wear-reset", "totc.first-hand")

    def applied(self, state: State) -> State:
        return stepped(state, NARRATOR, deck=TAROT_DECK, discards=(), hands={}, hands_drawn={})


class SessionCalled(Ruled):
    rules = ("totc.wear-reset",)

    def line(self, names: Names) -> str:
        return "A new game session: everyone draws five cards."


class Recycled(Ruled):
    rules = ("totc.recycling",)

    def line(self, names: Names) -> str:
        return "The discards are shuffled into a new deck."

    def applied(self, state: State) -> State:
        return replace(state, deck=state.deck + state.discards, discards=())


class HandDrawn(Ruled):
    reveals = True
    rules = ("totc.new-hand", "totc.wear-and-tear")
    seat: str
    number: int
    cards: Cards

    def line(self, names: Names) -> str:
        which = "Your hand" if self.seat == NARRATOR else f"Hand {self.number} of 5"
        return f"{which}: {listed(self.cards)}."

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards

    def applied(self, state: State) -> State:
        return replace(
            state,
            deck=without(state.deck, self.cards),
            hands={**state.hands, self.seat: self.cards},
            hands_drawn={**state.hands_drawn, self.seat: self.number},
        )


class TurnedUp(Ruled):
    reveals = True
    card: TarotCard

    def applied(self, state: State) -> State:
        deck = without(state.deck, [self.card])
        return replace(state, deck=deck, face_up=(*state.face_up, self.card))


def turn_up(table: Table) -> TarotCard | None:
    """One card from the deck, face up."""
    cards = _pick(table, 1)
    table.emit(*(TurnedUp(audience=TABLE, card=card) for card in cards))
    return cards[0] if cards else None


def refill(table: Table) -> None:
    """A new hand for everyone who has none and is still owed one."""
    for seat in (seat.id for seat in table.state.seats):
        state = table.state
        if not state.hands.get(seat) and (cards := _pick(table, state.next_hand_size(seat))):
            number = state.hands_drawn.get(seat, 0) + 1
            table.emit(HandDrawn(audience=(seat,), seat=seat, number=number, cards=cards))


def deal(table: Table) -> None:
    table.emit(DeckGathered(audience=TABLE))
    refill(table)


def _pick(table: Table, count: int) -> tuple[TarotCard, ...]:
    # What is left of the old deck is drawn before any card of the new one.
    picked = _some(table, list(table.state.deck), count)
    if len(picked) < count and (discards := table.state.discards):
        table.emit(Recycled(audience=TABLE))
        picked += _some(table, list(discards), count - len(picked))
    return picked


def _some(table: Table, pile: list[TarotCard], count: int) -> tuple[TarotCard, ...]:
    return tuple(pile.pop(table.chance.below(len(pile))) for _ in range(min(count, len(pile))))


SESSION = more("session", "Call a new game session", "totc.wear-reset")


def session(table: Table, seat: str, move: Move) -> None:
    table.emit(SessionCalled(audience=TABLE))
    deal(table)


MOVES = {"session": session}
