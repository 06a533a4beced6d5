"""High Card: a toy third game, which shows that a game needs nothing outside its own package."""

from pathlib import Path

from cardteller.core.cards import PLAYING_DECK
from cardteller.games.definition import GameDefinition, part

DEFINITION = GameDefinition(
    id="high-card",
    title="High Card",
    folder=Path(__file__).parent,
    data=Path(__file__).parent,
    rules=part(__name__, "rules:GAME"),
    set_up=part(__name__, "questions"),
    ai=part(__name__, "ai"),
    desk=part(__name__, "desk"),
    summary_page=part(__name__, "commands:summary_page"),
    commands={
        "settle trick": part(__name__, "commands:trick"),
        "prompt boast": part(__name__, "commands:boast"),
    },
)

# What the contract suite asks of every game.
DECK = PLAYING_DECK
SETUPS = [{"seats": [["Ann", "human"], ["Rival", "ai"]]}]


def all_cards(state):
    return [*(card for hand in state.hands.values() for card in hand), *state.stock, *state.played]


def with_other_secrets(state, viewer, rng):
    hidden = {seat: hand for seat, hand in state.hands.items() if seat != viewer}
    cards = [*state.stock, *(card for hand in hidden.values() for card in hand)]
    rng.shuffle(cards)
    dealt = {seat: tuple(cards.pop() for _ in hand) for seat, hand in hidden.items()}
    return state._replace(hands=state.hands | dealt, stock=tuple(cards))
