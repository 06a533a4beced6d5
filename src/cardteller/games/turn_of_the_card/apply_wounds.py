"""How events about damage and healing change the state."""

from dataclasses import replace

from cardteller.games.turn_of_the_card import wound_events as ev
from cardteller.games.turn_of_the_card.appliers import (
    changed,
    moved_on,
    on,
    stepped,
    without,
)
from cardteller.games.turn_of_the_card.characters import Character
from cardteller.games.turn_of_the_card.state import (
    NARRATOR,
    Hit,
    State,
    Wound,
)

_WEEK = 7


@on(ev.Struck)
def _(state: State, event: ev.Struck) -> State:
    hits = (*state.hits, Hit(event.who, event.through)) if event.through else state.hits
    return moved_on(changed(state, event.who, armor=event.armor), hits=hits)


@on(ev.Defended)
def _(state: State, event: ev.Defended) -> State:
    hand = without(state.hand_of(event.who), event.cards)
    return replace(
        state,
        hands={**state.hands, state.seat_of(event.who): hand},
        discards=state.discards + event.cards + state.face_up,
        face_up=(),
    )


@on(ev.Wounded)
def _(state: State, event: ev.Wounded) -> State:
    before, result = state.characters[event.who], state.result
    if result and (event.brawn or event.health):
        wounds = (*result.wounds, Wound(event.who, event.brawn, event.health))
        result = replace(result, wounds=wounds[-len(state.characters) :])
    state = changed(
        state,
        event.who,
        brawn_lost=before.brawn_lost + event.brawn,
        health_lost=before.health_lost + event.health,
        bleeding=before.bleeding or event.health > 0,
        condition="dying" if event.dying else before.condition,
    )
    return moved_on(state, result=result, hits=tuple(h for h in state.hits if h.who != event.who))


@on(ev.FateSet)
def _(state: State, event: ev.FateSet) -> State:
    down = {"hostile": False, "bleeding": False, "hospitalised": False}
    if state.attempt and state.attempt.seat == event.who:  # no play is called for the fallen
        state = replace(state, attempt=replace(state.attempt, answered=True))
    return moved_on(changed(state, event.who, condition=event.condition, **down))


@on(ev.HospitalReached)
def _(state: State, event: ev.HospitalReached) -> State:
    if event.recovery == "none":
        return stepped(changed(state, event.who, hospitalised=True), NARRATOR)
    if event.recovery == "full":
        return _restored(state, event.who)
    sheet = state.characters[event.who].sheet
    health = max(sheet.rank("Health") - 1, 0)
    sheet = sheet.with_trait("Health", health)
    return moved_on(
        changed(state, event.who, sheet=sheet, health_lost=health, condition="standing")
    )


@on(ev.Restored)
def _(state: State, event: ev.Restored) -> State:
    return _restored(state, event.who)


def _restored(state: State, who: str) -> State:
    well = {"brawn_lost": 0, "health_lost": 0, "days_rested": 0, "bleeding": False}
    return moved_on(changed(state, who, condition="standing", **well))


@on(ev.Treated)
def _(state: State, event: ev.Treated) -> State:
    return stepped(changed(state, event.who, bleeding=False), NARRATOR)


@on(ev.Rested)
def _(state: State, event: ev.Rested) -> State:
    rested = {who: _healed(each, event.days) for who, each in state.characters.items()}
    return stepped(state, NARRATOR, characters=rested)


def _healed(character: Character, days: int) -> Character:
    if not character.standing:
        return replace(character, hospitalised=True)  # the half hour has gone by
    weeks, spare = divmod(character.days_rested + days, _WEEK)
    health_lost = max(character.health_lost - weeks, 0)
    return replace(
        character,
        brawn_lost=max(character.brawn_lost - days, 0),
        health_lost=health_lost,
        days_rested=spare if health_lost else 0,
        bleeding=False,
    )
