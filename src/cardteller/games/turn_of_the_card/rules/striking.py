"""What goes with a passage that is struck or edited. Time and the cards' results stand."""

from collections.abc import Iterator, Sequence

from cardteller.core.events import NOBODY, TABLE, Event, Names, Noted, SceneBegan, Told
from cardteller.core.game import Events
from cardteller.core.text import clip, fold
from cardteller.games.turn_of_the_card.rules.calls import PlayCalled, PlayCancelled
from cardteller.games.turn_of_the_card.rules.events import About
from cardteller.games.turn_of_the_card.rules.majors import DebtCalled, DebtIncurred
from cardteller.games.turn_of_the_card.rules.people import unmade
from cardteller.games.turn_of_the_card.rules.plays import Settled
from cardteller.games.turn_of_the_card.rules.state import State
from cardteller.games.turn_of_the_card.rules.turns import (
    Attempted,
    Interrupted,
    Narrated,
    TurnReturned,
)
from cardteller.games.turn_of_the_card.rules.worlds import Staked, WorldChanged
from cardteller.world.effects import Added, Went
from cardteller.world.entries import Person

_NOTHING = Event(audience=NOBODY)  # something must take an event's place, since they are numbered


class CalledOff(About):
    def line(self, names: Names) -> str:
        return f"That attempt is called off, and it is still {self.name}'s turn."


class Unmade(WorldChanged):
    """Stands for a person's making once that is struck. It is in no save."""

    person: Person

    def applied(self, state: State) -> State:
        return unmade(state, self.person)


def called_off(state: State) -> Events:
    attempt = state.attempt
    if not attempt or attempt.text or attempt.answered:
        return ()
    name = state.characters[attempt.seat].name
    return (
        CalledOff(audience=TABLE, who=attempt.seat, name=name),
        PlayCancelled(audience=TABLE),
        TurnReturned(audience=TABLE),
    )


def unsaid(moves: Sequence[Events], text: str | None) -> list[Events]:
    own, *later = moves
    if text is None and any(isinstance(event, Attempted) for event in own):
        later = list(_without_the_call(later))
    for debt in (event for event in own if isinstance(event, DebtIncurred) and text is None):
        later = [[_NOTHING if _pays(event, debt) else event for event in move] for move in later]
    return [[_reworded(event, text) for event in _unmaking(own, text)], *later]


def _reworded(event: Event, text: str | None) -> Event:
    if isinstance(event, Attempted):
        return event.model_copy(update={"text": text or ""})
    return _NOTHING if isinstance(event, Interrupted) and text is None else event


def _without_the_call(moves: Sequence[Events]) -> Iterator[Events]:
    """A play's stakes are put in the attempt's terms, and its lead-up may have made things."""
    answered = False
    for move in moves:
        answered |= any(isinstance(e, Settled | Narrated | TurnReturned | Attempted) for e in move)
        if answered or not any(isinstance(event, PlayCalled) for event in move):
            yield move
            continue
        unsaid = {"stakes": "", "summary": ""}
        yield [
            event.model_copy(update=unsaid) if isinstance(event, PlayCalled) else event
            for event in _unmaking(move, None)
        ]


def _pays(event: Event, debt: DebtIncurred) -> bool:
    if isinstance(event, DebtCalled):
        return (event.card, event.what) == (debt.card, debt.what)
    paid = isinstance(event, Noted) and (event.kind, event.status) == ("debt", "closed")
    return isinstance(event, Noted) and paid and event.subject == clip(debt.what, 12)


def _unmaking(events: Events, text: str | None) -> Events:
    """An edit loses only what the passage had made up and no longer names."""
    played = any(isinstance(event, Staked) for event in events)
    old = " ".join(event.text for event in events if isinstance(event, Told))
    changes = (e for event in events if isinstance(event, WorldChanged) for e in event.effects)
    made = [effect for effect in changes if isinstance(effect, Added)]
    gone = {each.id for each in made if text is None or _is_cut(each.name, old, text)}

    def stands(event: Event) -> bool:
        if isinstance(event, SceneBegan):
            return all(stands(each) for each in events if _is_a_walk(each))
        if type(event) is not WorldChanged:
            return text is not None or not _is_a_debt(event)
        named = {value for each in event.effects for _, value in each if isinstance(value, str)}
        return not named & gone and (played or text is not None)

    return [event if stands(event) else _in_place_of(event) for event in events]


def _is_a_walk(event: Event) -> bool:
    return type(event) is WorldChanged and any(isinstance(each, Went) for each in event.effects)


def _is_a_debt(event: Event) -> bool:
    noted = isinstance(event, Noted) and (event.kind, event.status) == ("debt", "open")
    return noted or isinstance(event, DebtIncurred)


def _in_place_of(event: Event) -> Event:
    match event:
        case WorldChanged(effects=(Added(person=Person() as person),)):
            return Unmade(audience=NOBODY, effects=(), person=person)
    return _NOTHING


def _is_cut(name: str, old: str, new: str) -> bool:
    words = [word for word in fold(name).split() if len(word) > 3 and word in fold(old)]
    return bool(words) and not any(word in fold(new) for word in words)
