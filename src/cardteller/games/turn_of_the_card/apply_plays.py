"""How events about plays and wounds change the state."""

from dataclasses import replace
from typing import Any

from cardteller.core.events import Event
from cardteller.games.turn_of_the_card import play_events as ev
from cardteller.games.turn_of_the_card import wound_events as wound
from cardteller.games.turn_of_the_card.apply import (
    APPLIERS,
    changed,
    moved_on,
    on,
    scored,
    stepped,
    without,
)
from cardteller.games.turn_of_the_card.characters import Character
from cardteller.games.turn_of_the_card.retries import gist
from cardteller.games.turn_of_the_card.state import (
    NARRATOR,
    Hit,
    Major,
    Play,
    Result,
    Shown,
    Side,
    State,
    Wound,
)
from cardteller.games.turn_of_the_card.traits import LADDER

_FAILURES_KEPT = 12
_WEEK = 7


def apply(state: State, event: Event) -> State:
    applier = APPLIERS.get(type(event))
    return applier(state, event) if applier else state


def _sided(state: State, who: str, **changes: Any) -> State:
    assert state.play
    sides = tuple(replace(s, **changes) if s.who == who else s for s in state.play.sides)
    return stepped(state, state.seat_of(who), play=replace(state.play, sides=sides))


@on(ev.PlayCalled)
def _(state: State, event: ev.PlayCalled) -> State:
    sides = tuple(Side(e.who, e.trait, target=e.target, damage=e.damage) for e in event.sides)
    for side in sides:
        if (each := state.characters[side.who]).npc:
            state = changed(state, side.who, present=True, hostile=each.hostile or side.damage > 0)
    play = Play(event.kind, sides, event.stakes, event.harm, event.ready)
    return moved_on(state, play=play, result=None, shown=())


@on(ev.PlayFixed)
def _(state: State, event: ev.PlayFixed) -> State:
    assert state.play
    sides = tuple(replace(side, suit=event.suits[side.who]) for side in state.play.sides)
    return replace(state, play=replace(state.play, sides=sides, difficulty=event.difficulty))


@on(ev.PlayCancelled)
def _(state: State, event: ev.PlayCancelled) -> State:
    hands = dict(state.hands)
    for side in state.play.sides if state.play else ():
        hands[state.seat_of(side.who)] += side.cards or ()
    return moved_on(state, hands=hands, play=None, result=None, majors=(), hits=())


@on(ev.Objected)
def _(state: State, event: ev.Objected) -> State:
    return stepped(_sided(state, event.who, asked=event.trait, objected=True), NARRATOR)


@on(ev.ObjectionRuled)
def _(state: State, event: ev.ObjectionRuled) -> State:
    trait = {"trait": event.trait} if event.allowed else {}
    return stepped(_sided(state, event.who, asked="", **trait), NARRATOR)


@on(ev.Pushed)
def _(state: State, event: ev.Pushed) -> State:
    return _sided(state, event.who, pushed=True)


@on(ev.Committed)
def _(state: State, event: ev.Committed) -> State:
    hands = {
        **state.hands,
        state.seat_of(event.who): without(state.hand_of(event.who), event.cards),
    }
    return _sided(replace(state, hands=hands), event.who, cards=event.cards)


@on(ev.Revealed)
def _(state: State, event: ev.Revealed) -> State:
    final = "" if event.rank is None else LADDER[event.rank]
    shown = Shown(event.who, event.name, event.trait, event.suit, event.cards, event.drawn, final)
    state = replace(state, shown=(*state.shown, shown))
    if not event.majors:
        return state
    if state.characters[event.who].npc:
        state = replace(state, adventure=replace(state.adventure, narrator_major=True))
    return replace(state, majors=(*state.majors, Major(event.who, event.majors)))


@on(ev.Settled)
def _(state: State, event: ev.Settled) -> State:
    play = state.play
    assert play
    played = tuple(card for side in play.sides for card in side.cards or ())
    attackers = tuple(side.who for side in play.sides if side.target)
    result = Result(play.kind, event.who, event.outcome, event.winner, play.stakes, attackers)
    return moved_on(
        _remembered(state, result),
        play=None,
        result=result,
        discards=state.discards + played + state.face_up,
        face_up=(),
        attempt=state.attempt and replace(state.attempt, answered=True),
        floor=True,
    )


def _remembered(state: State, result: Result, by: int = 1) -> State:
    """The result's mark on the score, and on what may be tried again."""
    if result.kind not in ("play", "contest") or result.outcome == "draw":
        return state
    if result.winner and not state.characters[result.winner].npc:
        return replace(state, adventure=scored(state.adventure, "successes", by, 0), failed=())
    failed = state.failed
    if result.kind == "play" and state.attempt and by > 0:
        failed = (*failed, (result.who, gist(state.attempt.text)))[-_FAILURES_KEPT:]
    return replace(state, adventure=scored(state.adventure, "failures", by, 0), failed=failed)


@on(ev.OutcomeChanged)
def _(state: State, event: ev.OutcomeChanged) -> State:
    assert state.result
    result = replace(state.result, outcome=event.outcome, winner=event.winner, told=False)
    state = _remembered(_remembered(state, state.result, by=-1), result)
    return replace(state, result=result, hits=(), majors=())


@on(ev.MajorTurned)
def _(state: State, event: ev.MajorTurned) -> State:
    turned = Major(event.who, (event.card,), event.toward)
    majors = tuple(turned if major.who == event.who else major for major in state.majors)
    return stepped(state, state.seat_of(event.who), majors=majors)


@on(ev.MajorTold)
def _(state: State, event: ev.MajorTold) -> State:
    return moved_on(
        state,
        majors=tuple(major for major in state.majors if major.who != event.who),
        result=state.result and replace(state.result, told=True),
    )


@on(wound.Struck)
def _(state: State, event: wound.Struck) -> State:
    hits = (*state.hits, Hit(event.who, event.through)) if event.through else state.hits
    return moved_on(changed(state, event.who, armor=event.armor), hits=hits)


@on(wound.Defended)
def _(state: State, event: wound.Defended) -> State:
    hand = without(state.hand_of(event.who), event.cards)
    return replace(
        state,
        hands={**state.hands, state.seat_of(event.who): hand},
        discards=state.discards + event.cards + state.face_up,
        face_up=(),
    )


@on(wound.Wounded)
def _(state: State, event: wound.Wounded) -> State:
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


@on(wound.FateSet)
def _(state: State, event: wound.FateSet) -> State:
    down = {"hostile": False, "bleeding": False, "hospitalised": False}
    return moved_on(changed(state, event.who, condition=event.condition, **down))


@on(wound.HospitalReached)
def _(state: State, event: wound.HospitalReached) -> State:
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


@on(wound.Restored)
def _(state: State, event: wound.Restored) -> State:
    return _restored(state, event.who)


def _restored(state: State, who: str) -> State:
    well = {"brawn_lost": 0, "health_lost": 0, "days_rested": 0, "bleeding": False}
    return moved_on(changed(state, who, condition="standing", **well))


@on(wound.Treated)
def _(state: State, event: wound.Treated) -> State:
    return stepped(changed(state, event.who, bleeding=False), NARRATOR)


@on(wound.Rested)
def _(state: State, event: wound.Rested) -> State:
    rested = {who: _healed(each, event.days) for who, each in state.characters.items()}
    return stepped(state, NARRATOR, characters=rested)


def _healed(character: Character, days: int) -> Character:
    if not character.standing:
        return character
    weeks, spare = divmod(character.days_rested + days, _WEEK)
    health_lost = max(character.health_lost - weeks, 0)
    return replace(
        character,
        brawn_lost=max(character.brawn_lost - days, 0),
        health_lost=health_lost,
        days_rested=spare if health_lost else 0,
        bleeding=False,
    )
