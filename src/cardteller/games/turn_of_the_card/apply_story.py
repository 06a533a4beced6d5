"""How events about adventures, turns and debts change the state."""

from dataclasses import replace

from cardteller.core.events import SceneBegan
from cardteller.games.turn_of_the_card import events as ev
from cardteller.games.turn_of_the_card.appliers import (
    moved_on,
    on,
    scored,
    stepped,
)
from cardteller.games.turn_of_the_card.state import (
    NARRATOR,
    Adventure,
    Attempt,
    Debt,
    Score,
    State,
)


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
    taken = {debt.id for debt in state.debts}
    free = next(n for n in range(1, len(taken) + 2) if str(n) not in taken)
    debt = Debt(str(free), event.who, event.card, event.what, state.adventure.score.turns)
    return replace(state, debts=(*state.debts, debt))


@on(ev.DebtCalled)
def _(state: State, event: ev.DebtCalled) -> State:
    return replace(state, debts=tuple(debt for debt in state.debts if debt.id != event.id))


@on(ev.Overruled)
def _(state: State, event: ev.Overruled) -> State:
    return moved_on(state)


@on(ev.RetryAllowed)
def _(state: State, event: ev.RetryAllowed) -> State:
    return replace(state, failed=())
