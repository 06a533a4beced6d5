"""Drawing cards, and what every move's rules share."""

from typing import Any

from cardteller.core.events import TABLE
from cardteller.core.game import Draft
from cardteller.core.tarot import TarotCard
from cardteller.games.turn_of_the_card.events import DeckGathered, HandDrawn, Recycled, TurnedUp
from cardteller.games.turn_of_the_card.state import State

Table = Draft[State]


def about(table: Table, who: str) -> dict[str, Any]:
    """The fields that open a public event about a character."""
    return {"audience": TABLE, "who": who, "name": table.state.characters[who].name}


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
