"""How events about seats, sheets and the deck change the state."""

from dataclasses import replace
from typing import Any

from cardteller.core.events import SeatPassed
from cardteller.core.tarot import TAROT_DECK
from cardteller.core.view import Seat
from cardteller.games.turn_of_the_card import events as ev
from cardteller.games.turn_of_the_card.appliers import (
    changed,
    on,
    stepped,
    without,
)
from cardteller.games.turn_of_the_card.characters import Character
from cardteller.games.turn_of_the_card.state import (
    NARRATOR,
    State,
)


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
