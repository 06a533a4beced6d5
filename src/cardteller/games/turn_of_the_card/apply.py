"""The next state, after any event."""

from cardteller.core.events import Event
from cardteller.games.turn_of_the_card import (  # noqa: F401  (each registers its appliers)
    apply_plays,
    apply_story,
    apply_table,
    apply_wounds,
)
from cardteller.games.turn_of_the_card.appliers import APPLIERS
from cardteller.games.turn_of_the_card.state import State


def apply(state: State, event: Event) -> State:
    applier = APPLIERS.get(type(event))
    return applier(state, event) if applier else state
