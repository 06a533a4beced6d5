"""The register of what each event does to the state, and the changes that many of them make."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from cardteller.core.events import Event
from cardteller.games.turn_of_the_card.state import Adventure, Cards, State

E = TypeVar("E", bound=Event)
APPLIERS: dict[type[Event], Callable[[State, Any], State]] = {}


def on(kind: type[E]) -> Callable[[Callable[[State, E], State]], None]:
    return lambda applier: APPLIERS.update({kind: applier})


def moved_on(state: State, **changes: Any) -> State:
    """A change in everyone's situation, which makes every offer stale."""
    return replace(state, moment=state.moment + 1, **changes)


def stepped(state: State, seat: str, **changes: Any) -> State:
    """A change that makes only this seat's offers stale."""
    return replace(state, steps={**state.steps, seat: state.steps.get(seat, 0) + 1}, **changes)


def changed(state: State, who: str, **changes: Any) -> State:
    character = replace(state.characters[who], **changes)
    return replace(state, characters={**state.characters, who: character})


def without(pile: Cards, cards: Iterable[str]) -> Cards:
    gone = set(cards)
    return tuple(card for card in pile if card not in gone)


def scored(adventure: Adventure, count: str, by: int, lull: int) -> Adventure:
    whole, scene = (
        replace(score, **{count: getattr(score, count) + by})
        for score in (adventure.score, adventure.scene_score)
    )
    return replace(adventure, score=whole, scene_score=scene, lull=lull)
