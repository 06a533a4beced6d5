"""The world moves by itself: clocks take their steps, and people go about their errands."""

from collections.abc import Iterator

from cardteller.world.effects import Effect, Moved, Stepped, Ticked, Turned, Walked
from cardteller.world.entries import Step
from cardteller.world.world import World

DEEDS_TO_A_LINE = 5  # and a line is one turn

_WARNING = 3  # turns that a setback always leaves before the adventure is lost
_ROUNDING = 0.001  # a party's turns count in fractions


def next_step(world: World) -> tuple[str, Step] | None:
    """A clock whose step has come due."""
    for id_, clock in world.adventure.clocks.items():
        taken = world.steps.get(id_, 0)
        due = world.elapsed.get(id_, 0) + _ROUNDING >= clock.every * (taken + 1)
        if due and taken < len(clock.steps):
            return id_, clock.steps[taken]
    return None


def steps_to_come(world: World) -> Iterator[Step]:
    """Those that will be taken before the adventure is lost."""
    left, _ = world.turns_left()
    for id_, clock in world.adventure.clocks.items():
        for number, step in list(enumerate(clock.steps, 1))[world.steps.get(id_, 0) :]:
            if clock.every * number - world.elapsed.get(id_, 0) < left:
                yield step


def taking(world: World, clock: str, step: Step) -> Iterator[Effect]:
    """The fallen and the fighting do nothing, and an errand never takes what a player carries."""
    yield Stepped(clock=clock)
    able = [id_ for id_ in world.people if id_ not in world.down | world.fighting]
    yield from (Walked(person=who, to=to) for who, to in step.moves.items() if who in able)
    for who, thing in step.takes.items():
        if who in able and world.things[thing].at in world.places:
            yield Moved(thing=thing, to=who)
    for who, attitude in step.turns.items():
        if who in able and who not in world.allies:
            yield Turned(person=who, attitude=attitude)


def is_seen(world: World, clock: str, step: Step) -> bool:
    """A step of somebody's own errand is told only to those who see them leave or arrive."""
    people = {*step.moves, *step.takes, *step.turns}
    if people and people <= world.down | world.fighting and not step.loses:
        return False
    places = {world.people[who].at for who in people} | set(step.moves.values())
    return not world.adventure.clocks[clock].unseen or bool(places & set(world.party.values()))


def setback(world: World, turns: int) -> list[Effect]:
    """Time lost on the clock that matters, or gained. Nobody loses the adventure to it unwarned."""
    left, clock = world.turns_left()
    lost = min(turns, max(left - _WARNING, 0))
    return [Ticked(turns=lost, clock=clock)] if clock and lost else []
