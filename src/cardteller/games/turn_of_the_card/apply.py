"""How events about the table, the deck and the story change the state."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from cardteller.core.events import Event, SceneBegan, SeatPassed
from cardteller.core.tarot import TAROT_DECK
from cardteller.core.view import Seat
from cardteller.games.turn_of_the_card import events as ev
from cardteller.games.turn_of_the_card.characters import Character
from cardteller.games.turn_of_the_card.state import (
    NARRATOR,
    Adventure,
    Attempt,
    Cards,
    Debt,
    Score,
    State,
)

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


@on(ev.TableSet)
def _(state: State, event: ev.TableSet) -> State:
    seats = tuple(Seat(place.id, place.name, place.controller) for place in event.seats)
    order = tuple(seat.id for seat in seats[1:])
    return replace(state, seats=seats, order=order, spotlight=order[0])


@on(SeatPassed)
def _(state: State, event: SeatPassed) -> State:
    return _reseated(state, event.seat, controller=event.controller)


def _reseated(state: State, seat: str, **changes: Any) -> State:
    seats = tuple(replace(each, **changes) if each.id == seat else each for each in state.seats)
    return replace(state, seats=seats)


@on(ev.CharacterMade)
def _(state: State, event: ev.CharacterMade) -> State:
    made = Character(event.who, event.sheet, npc=event.npc, armor=event.sheet.armor)
    return stepped(
        _reseated(state, event.who, character=made.name),
        NARRATOR if event.npc else event.who,
        characters={**state.characters, event.who: made},
        debts=tuple(debt for debt in state.debts if debt.who != event.who),
    )


@on(ev.SheetChanged)
def _(state: State, event: ev.SheetChanged) -> State:
    return stepped(changed(state, event.who, sheet=event.sheet, armor=event.armor), NARRATOR)


@on(ev.NpcEntered)
def _(state: State, event: ev.NpcEntered) -> State:
    return stepped(changed(state, event.who, present=True, hostile=event.hostile), NARRATOR)


@on(ev.NpcLeft)
def _(state: State, event: ev.NpcLeft) -> State:
    return stepped(changed(state, event.who, present=False, hostile=False), NARRATOR)


@on(ev.DeckGathered)
def _(state: State, event: ev.DeckGathered) -> State:
    return stepped(state, NARRATOR, deck=TAROT_DECK, discards=(), hands={}, hands_drawn={})


@on(ev.Recycled)
def _(state: State, event: ev.Recycled) -> State:
    return replace(state, deck=state.deck + state.discards, discards=())


@on(ev.HandDrawn)
def _(state: State, event: ev.HandDrawn) -> State:
    return replace(
        state,
        deck=without(state.deck, event.cards),
        hands={**state.hands, event.seat: event.cards},
        hands_drawn={**state.hands_drawn, event.seat: event.number},
    )


@on(ev.TurnedUp)
def _(state: State, event: ev.TurnedUp) -> State:
    deck = without(state.deck, [event.card])
    return replace(state, deck=deck, face_up=(*state.face_up, event.card))


@on(ev.AdventureProposed)
def _(state: State, event: ev.AdventureProposed) -> State:
    players = {who: each for who, each in state.characters.items() if not each.npc}
    return moved_on(
        state,
        adventure=Adventure(number=state.adventure.number + 1, premise=event.premise),
        characters=players,
        debts=tuple(replace(debt, turn=0) for debt in state.debts if debt.who in players),
        spotlight=state.order[0],
        acted=False,
        floor=True,
    )


@on(ev.AdventureBegan)
def _(state: State, event: ev.AdventureBegan) -> State:
    return moved_on(state, adventure=replace(state.adventure, title=event.title, goal=event.goal))


@on(ev.Planned)
def _(state: State, event: ev.Planned) -> State:
    return replace(state, adventure=replace(state.adventure, notes=event.notes))


@on(SceneBegan)
def _(state: State, event: SceneBegan) -> State:
    adventure = replace(
        state.adventure,
        scene=state.adventure.scene + 1,
        scene_title=event.title,
        scene_score=Score(),
        lull=0,
        narrator_major=False,
    )
    cast = {
        who: replace(each, present=False, hostile=False) if each.npc else each
        for who, each in state.characters.items()
        if not each.sheet.minor
    }
    return moved_on(
        _cleared(state),
        adventure=adventure,
        characters=cast,
        debts=tuple(debt for debt in state.debts if debt.who in cast),
        failed=(),
        floor=True,
    )


def _cleared(state: State) -> State:
    return replace(state, attempt=None, result=None, shown=())


@on(ev.AdventureEnded)
def _(state: State, event: ev.AdventureEnded) -> State:
    return moved_on(_cleared(state), adventure=replace(state.adventure, won=event.won))


@on(ev.SpotlightGiven)
def _(state: State, event: ev.SpotlightGiven) -> State:
    return moved_on(
        state, spotlight=event.seat, acted=False, floor=False, attempt=None, result=None
    )


@on(ev.FloorTaken)
def _(state: State, event: ev.FloorTaken) -> State:
    return moved_on(state, floor=True)


@on(ev.OrderSet)
def _(state: State, event: ev.OrderSet) -> State:
    return moved_on(state, order=event.order, spotlight=event.order[0], acted=False)


@on(ev.Attempted)
def _(state: State, event: ev.Attempted) -> State:
    return _turn_taken(state, Attempt(event.seat, event.text))


@on(ev.TurnSkipped)
def _(state: State, event: ev.TurnSkipped) -> State:
    return _turn_taken(state, None)


def _turn_taken(state: State, attempt: Attempt | None) -> State:
    adventure = scored(state.adventure, "turns", 1, state.adventure.lull + 1)
    return moved_on(state, adventure=adventure, attempt=attempt, shown=(), acted=True, floor=True)


@on(ev.TurnReturned)
def _(state: State, event: ev.TurnReturned) -> State:
    adventure = scored(state.adventure, "turns", -1, max(state.adventure.lull - 1, 0))
    return moved_on(_cleared(state), adventure=adventure, acted=False, floor=False)


@on(ev.Interrupted)
def _(state: State, event: ev.Interrupted) -> State:
    assert state.attempt
    attempt = replace(state.attempt, interrupters=(*state.attempt.interrupters, event.who))
    return stepped(stepped(state, event.who), NARRATOR, attempt=attempt)


@on(ev.Spoke)
def _(state: State, event: ev.Spoke) -> State:
    return stepped(state, event.seat)


@on(ev.Narrated)
def _(state: State, event: ev.Narrated) -> State:
    if event.advance:
        adventure = scored(state.adventure, "advances", 1, lull=0)
        return stepped(state, NARRATOR, adventure=adventure, attempt=None, result=None, failed=())
    return stepped(
        state,
        NARRATOR,
        attempt=state.attempt and replace(state.attempt, answered=True),
        result=state.result and replace(state.result, told=True),
    )


@on(ev.DebtIncurred)
def _(state: State, event: ev.DebtIncurred) -> State:
    free = next(n for n in range(1, len(state.debts) + 2) if _no_debt_is(state, str(n)))
    debt = Debt(str(free), event.who, event.card, event.what, state.adventure.score.turns)
    return replace(state, debts=(*state.debts, debt))


def _no_debt_is(state: State, number: str) -> bool:
    return all(debt.id != number for debt in state.debts)


@on(ev.DebtCalled)
def _(state: State, event: ev.DebtCalled) -> State:
    return replace(state, debts=tuple(debt for debt in state.debts if debt.id != event.id))


@on(ev.ExperienceAwarded)
def _(state: State, event: ev.ExperienceAwarded) -> State:
    for who in event.seats:
        state = changed(state, who, experience=state.characters[who].experience + event.points)
    return stepped(state, NARRATOR)


@on(ev.TraitRaised)
def _(state: State, event: ev.TraitRaised) -> State:
    before = state.characters[event.who]
    sheet = before.sheet.with_trait(event.trait, event.rank)
    after = changed(state, event.who, sheet=sheet, experience=before.experience - event.cost)
    return stepped(after, event.who)


@on(ev.Overruled)
def _(state: State, event: ev.Overruled) -> State:
    return moved_on(state)


@on(ev.RetryAllowed)
def _(state: State, event: ev.RetryAllowed) -> State:
    return replace(state, failed=())
