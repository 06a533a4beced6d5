"""An adventure as a graph: each thing that can be brought about, and what it needs first.

Nothing is ever used up or undone here, so the graph allows all that play does, and a little more.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cardteller.world.clocks import steps_to_come
from cardteller.world.entries import Adventure, Condition
from cardteller.world.world import World, begin, hands

Goal = tuple[str, ...]  # as in ("has", "bell") or ("gave", "boots", "dunn")
Means = Literal["key", "ally", "knowledge", "force", "cards"]

_SEAT = "player"
_MEANS: dict[str, Means] = {
    "has": "key",
    "gave": "key",
    "placed": "key",
    "ally": "ally",
    "knows": "knowledge",
    "down": "force",
}


@dataclass(frozen=True, slots=True)
class Rule:
    gives: Goal
    needs: tuple[Goal, ...] = ()
    deed: Goal = ()  # rules with the same deed can be met at one stroke, as by "take everything"
    free: bool = False  # it comes with the deed before it, as walking through a door just forced
    play: bool = False  # it takes cards, which end a line
    means: frozenset[Means] = frozenset()
    bypass: bool = False  # open to any player, whatever the author meant


def goals(condition: Condition, person: str = "") -> tuple[Goal, ...]:
    """`person` is whose `won_by` it is."""
    plain = ("has", "at", "knows", "ally", "down", "past")
    return (
        *((key, id_) for key in plain if (id_ := getattr(condition, key))),
        *(("gave", thing, to) for thing, to in condition.gifts(person).items()),
        *(("placed", thing, place) for thing, place in condition.placed.items()),
    )


def opening(adventure: Adventure) -> World:
    return begin(adventure, [_SEAT])


def rules(world: World) -> list[Rule]:
    """For a world in which nothing has happened yet."""
    parts = (_places, _obstacles, _people, _things, _facts, _errands, _deliveries)
    return [rule for part in parts for rule in part(world)]


def _by(*means: Means) -> frozenset[Means]:
    return frozenset(means)


def _means_of(needs: tuple[Goal, ...]) -> frozenset[Means]:
    return frozenset(_MEANS[goal[0]] for goal in needs if goal[0] in _MEANS)


def _places(world: World) -> Iterator[Rule]:
    yield Rule(("at", world.adventure.start))
    for place, ways in world.ways.items():
        for way in ways.values():
            needs: tuple[Goal, ...] = (("at", place),)
            if way.hidden_until:
                needs += (("shown", way.hidden_until),)
            if way.behind:
                yield Rule(("faces", way.behind), needs)
                needs += (("past", way.behind),)
            yield Rule(("at", way.to), needs, ("go", way.to), free=bool(way.behind))
    for fact in world.facts:
        yield Rule(("shown", fact), (("knows", fact),), means=_by("knowledge"))


def _obstacles(world: World) -> Iterator[Rule]:
    for id_, obstacle in world.obstacles.items():
        past, faces = ("past", id_), ("faces", id_)
        for key in map(goals, obstacle.opened_by):
            yield Rule(past, (faces, *key), past, means=_means_of(key))
        keyed = bool(obstacle.opened_by)
        yield Rule(past, (faces,), past, play=True, means=_by("cards"), bypass=keyed)
        if obstacle.summons:
            yield Rule(("meets", obstacle.summons), (faces,), past, play=True)


def _people(world: World) -> Iterator[Rule]:
    for id_, person in world.people.items():
        meets, ally, deed = ("meets", id_), ("ally", id_), ("deal", id_)
        yield Rule(meets, (("at", person.at),))
        yield Rule(("meets", ""), (meets,))
        yield Rule(("obliges", id_), (ally,))
        yield Rule(("down", id_), (meets,), deed, play=True, means=_by("force"))
        for each in person.won_by:
            key = goals(each, id_)
            yield Rule(ally, (meets, *key), deed, free=bool(each.gave), means=_means_of(key))
        if person.attitude == "friendly" and not person.won_by:
            yield Rule(ally, (meets,), deed)
        else:
            keyed = bool(person.won_by)
            yield Rule(ally, (meets,), deed, play=True, means=_by("cards"), bypass=keyed)


def _obliges(world: World, person: str, gives: Goal) -> Iterator[Rule]:
    deed = ("deal", person)
    if world.people[person].attitude == "friendly":
        yield Rule(gives, (("meets", person),), deed)
    else:
        yield Rule(gives, (("obliges", person),), deed, free=True, means=_by("ally"))


def _things(world: World) -> Iterator[Rule]:
    for id_, thing in world.things.items():
        has, holder = ("has", id_), thing.at
        yield Rule(("reads", id_), (has,))
        if holder == hands(_SEAT):
            yield Rule(has)
        if holder in world.people:
            yield from _held(world, id_, holder, thing.hidden)
        if holder not in world.places:
            continue
        needs: tuple[Goal, ...] = (("at", holder),)
        if thing.behind:
            yield Rule(("faces", thing.behind), needs)
            needs += (("past", thing.behind),)
        search = ("examine", holder) if thing.hidden and not thing.behind else ()
        yield Rule(("reads", id_), needs, search)
        if not thing.fixed:
            yield Rule(has, (("reads", id_),), ("take", holder), free=bool(thing.behind))


def _held(world: World, thing: str, person: str, hidden: bool) -> Iterator[Rule]:
    if hidden:  # it is found only by searching them once they are down
        yield Rule(("has", thing), (("down", person),), ("deal", person))
        return
    yield Rule(("reads", thing), (("meets", person),))
    yield from _obliges(world, person, ("has", thing))
    yield Rule(("has", thing), (("meets", person),), ("deal", person), play=True, bypass=True)


def _facts(world: World) -> Iterator[Rule]:
    shown_by = {"at": world.places, "reads": world.things, "faces": world.obstacles}
    for id_, fact in world.facts.items():
        for source in fact.sources:
            if source in world.people:
                yield from _obliges(world, source, ("knows", id_))
            for key in (key for key, entries in shown_by.items() if source in entries):
                yield Rule(("knows", id_), ((key, source),), ("examine", source))


def _errands(world: World) -> Iterator[Rule]:
    """Where the clocks take people, and what they pick up, while there is still time."""
    for step in steps_to_come(world):
        for person, place in step.moves.items():
            yield Rule(("meets", person), (("at", place),))
        for person in (who for who, attitude in step.turns.items() if attitude == "friendly"):
            yield Rule(("obliges", person), (("meets", person),), bypass=True)
        for person, thing in step.takes.items():
            if world.things[thing].at in world.places:
                yield from _held(world, thing, person, hidden=False)


def _deliveries(world: World) -> Iterator[Rule]:
    wanted = [
        *(goals(each) for ending in world.adventure.endings for each in ending.when),
        *(goals(each) for obstacle in world.obstacles.values() for each in obstacle.opened_by),
        *(goals(each, id_) for id_, person in world.people.items() for each in person.won_by),
    ]
    for goal in dict.fromkeys(goal for each in wanted for goal in each):
        match goal:
            case ("gave", thing, to):
                yield Rule(goal, (("has", thing), ("meets", to)), ("give", thing))
            case ("placed", thing, place) if world.things[thing].at == place:
                yield Rule(goal)
            case ("placed", thing, place):
                yield Rule(goal, (("has", thing), ("at", place)), ("drop", place))
