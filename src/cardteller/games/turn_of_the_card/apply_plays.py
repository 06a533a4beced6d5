"""How events about plays, Contests and the Major Arcana change the state."""

from dataclasses import replace
from typing import Any

from cardteller.games.turn_of_the_card import play_events as ev
from cardteller.games.turn_of_the_card.appliers import (
    changed,
    moved_on,
    on,
    scored,
    stepped,
    without,
)
from cardteller.games.turn_of_the_card.retries import gist
from cardteller.games.turn_of_the_card.state import (
    NARRATOR,
    Major,
    Play,
    Result,
    Shown,
    Side,
    State,
)
from cardteller.games.turn_of_the_card.traits import LADDER

_FAILURES_KEPT = 12


def _sided(state: State, who: str, **changes: Any) -> State:
    assert state.play
    sides = tuple(replace(s, **changes) if s.who == who else s for s in state.play.sides)
    return stepped(state, state.seat_of(who), play=replace(state.play, sides=sides))


@on(ev.PlayCalled)
def _(state: State, event: ev.PlayCalled) -> State:
    sides = tuple(Side(**dict(entrant)) for entrant in event.sides)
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
    damage = {} if event.damage is None else {"damage": event.damage}
    return stepped(_sided(state, event.who, asked="", **trait, **damage), NARRATOR)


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
