"""What every event shares: each knows how it changes the state, and the rules that explain it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from cardteller.core.events import Event
from cardteller.games.turn_of_the_card.rules.state import Adventure, Cards, State


class Ruled(Event):
    rules: ClassVar[tuple[str, ...]] = ()

    def applied(self, state: State) -> State:
        return state

    def rules_cited(self) -> tuple[str, ...]:
        return self.rules


class About(Ruled):
    """An event about one character. It carries the name, since an NPC has no seat to look up."""

    who: str
    name: str

    @property
    def subject(self) -> str:
        return self.name[:1].upper() + self.name[1:]


def moved_on(state: State, **changes: Any) -> State:
    """A change in everyone's situation, which makes every offer stale."""
    return replace(state, moment=state.moment + 1, **changes)


def stepped(state: State, seat: str, **changes: Any) -> State:
    """A change that makes only this seat's offers stale."""
    return replace(state, steps={**state.steps, seat: state.steps.get(seat, 0) + 1}, **changes)


def changed(state: State, who: str, **changes: Any) -> State:
    character = replace(state.characters[who], **changes)
    return replace(state, characters={**state.characters, who: character})


def sided(state: State, who: str, **changes: Any) -> State:
    assert state.play
    sides = tuple(replace(s, **changes) if s.who == who else s for s in state.play.sides)
    return stepped(state, state.seat_of(who), play=replace(state.play, sides=sides))


def reseated(state: State, seat: str, **changes: Any) -> State:
    seats = tuple(replace(each, **changes) if each.id == seat else each for each in state.seats)
    return replace(state, seats=seats)


def cleared(state: State) -> State:
    return replace(state, attempt=None, result=None, shown=())


def without(pile: Cards, cards: Iterable[str]) -> Cards:
    gone = set(cards)
    return tuple(card for card in pile if card not in gone)


def scored(adventure: Adventure, count: str, by: int, lull: int) -> Adventure:
    whole, scene = (
        replace(score, **{count: getattr(score, count) + by})
        for score in (adventure.score, adventure.scene_score)
    )
    return replace(adventure, score=whole, scene_score=scene, lull=lull)
