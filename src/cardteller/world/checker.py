"""Whether an adventure can be won, in how many ways, and what its author should be told."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from cardteller.core.text import listed
from cardteller.world.clocks import DEEDS_TO_A_LINE
from cardteller.world.entries import Adventure
from cardteller.world.locks import Lock, find_locks
from cardteller.world.needs import Goal, Rule, goals, opening, rules
from cardteller.world.solving import Graph
from cardteller.world.world import World
from cardteller.world.written import Path, Problem

_MOST_NAMED = 4
_STATE_OF = {"at": "party", "has": "thing", "placed": "thing", "ally": "person", "down": "person"}
_WANTED = {
    "has": "to have “{}”",
    "at": "to be at “{}”",
    "knows": "to know “{}”",
    "ally": "“{}” as an ally",
    "down": "“{}” down",
    "past": "to be past “{}”",
    "gave": "to give “{}”",
    "placed": "“{}” placed at “{}”",
}


@dataclass(frozen=True)
class Verdict:
    routes: int
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        """It can be played and won, whatever else is amiss."""
        return not any(problem.fatal for problem in self.problems)


def check(adventure: Adventure, players: int = 1) -> Verdict:
    """A problem is fatal only if it leaves no ending that can be won."""
    world = opening(adventure)
    graph = Graph(rules(world))
    locks, forced = find_locks(world, graph.rules)
    problems = [
        *_unreachable_places(world, graph),
        *_unknowable_facts(world),
        *(problem for lock in locks for problem in _locked(world, lock)),
        *_useless_keys(world, graph, locks),
    ]
    meant, by_line = _as_meant(graph, forced), graph.soonest(DEEDS_TO_A_LINE)
    wants = [[goal for each in end.when for goal in goals(each)] for end in adventure.endings]
    routes, lost, earlier = 0, [], dict[frozenset[Goal], int]()
    for number, wanted in enumerate(wants):
        path: Path = ("endings", number)
        if faults := list(_out_of_reach(world, graph, number, earlier)):
            lost += faults
            continue
        late = _late(world, graph, by_line, wanted, players)
        if late and late.fatal:
            lost.append(replace(late, path=path, fatal=False))
            continue
        problems += [replace(late, path=path)] if late else []
        if all(world.holds(each, *world.party) for each in adventure.endings[number].when):
            problems.append(Problem(path, "this ending holds before anybody has moved.", False))
        earlier[frozenset(wanted)] = number
        routes += (meant if meant.allows(wanted) else graph).widest_choice(wanted)
    return Verdict(routes, (*problems, *(replace(each, fatal=not routes) for each in lost)))


def _as_meant(graph: Graph, forced: set[Goal]) -> Graph:
    """Without the plays that are open to anybody, except where the author left nothing else."""

    def kept(open_to: set[Goal]) -> list[Rule]:
        return [rule for rule in graph.rules if not rule.bypass or rule.gives in open_to]

    meant = Graph(kept(forced))
    while unwon := {
        ("ally", goal[1])
        for goal in meant.reached
        if goal[0] == "meets" and goal[1] and ("ally", goal[1]) not in meant.reached
    }:
        meant = Graph(kept(forced := forced | unwon))
    return meant


def _unreachable_places(world: World, graph: Graph) -> Iterator[Problem]:
    start = world.adventure.start
    lit = Graph([*graph.rules, *(Rule(("shown", fact)) for fact in world.facts)])
    for id_ in world.places:
        if ("at", id_) in graph.reached:
            continue
        why = f"no exit leads there from “{start}”"
        if ("at", id_) in lit.reached:
            why = "every way there is hidden until a fact that can't be learnt"
        yield Problem(("places", id_), f"the place “{id_}” is unreachable: {why}.", False)


def _unknowable_facts(world: World) -> Iterator[Problem]:
    for id_, fact in world.facts.items():
        if not fact.sources:
            cause = f"the fact “{id_}” has no source. Say in `from` who knows it or what shows it."
            yield Problem(("facts", id_), cause, False)


def _locked(world: World, lock: Lock) -> Iterator[Problem]:
    kind, id_ = lock.gate
    others = [
        f"“{other}”" if key == "past" else f"the exit that “{other}” reveals"
        for key, other in lock.others[:_MOST_NAMED]
    ] + [f"{len(lock.others) - _MOST_NAMED} more"] * (len(lock.others) > _MOST_NAMED)
    circle = f"locked in a circle with {listed(others)}" if others else ""
    if kind == "past":
        key = _wanting(goals(world.obstacles[id_].opened_by[lock.key]))
        where = circle or f"locked behind “{id_}” itself"
        cause = f"to open “{id_}” you need {key}, but that key is {where}."
        yield Problem(("obstacles", id_, "opened_by", lock.key), cause, False)
        return
    where = circle or "only learnt beyond the exit that it reveals"
    for place, each in world.places.items():
        for number, way in enumerate(each.exits):
            if way.hidden_until == id_:
                cause = f"the exit to “{way.to}” is hidden until “{id_}”, but that fact is {where}."
                yield Problem(("places", place, "exits", number, "hidden_until"), cause, False)
                return


def _useless_keys(world: World, graph: Graph, locks: Sequence[Lock]) -> Iterator[Problem]:
    """Only for what the party can get to: the rest has been told of with its place."""
    told = {(*lock.gate, lock.key) for lock in locks}
    for id_, obstacle in world.obstacles.items():
        for number, each in enumerate(obstacle.opened_by):
            if ("faces", id_) in graph.reached and ("past", id_, number) not in told:
                path = ("obstacles", id_, "opened_by", number)
                yield from _unmet(world, graph, path, f"this never opens “{id_}”", goals(each))
    for id_, person in world.people.items():
        for number, each in enumerate(person.won_by if ("meets", id_) in graph.reached else ()):
            path = ("people", id_, "won_by", number)
            yield from _unmet(world, graph, path, f"this never wins “{id_}”", goals(each, id_))


def _out_of_reach(
    world: World, graph: Graph, number: int, earlier: dict[frozenset[Goal], int]
) -> Iterator[Problem]:
    when, lead = world.adventure.endings[number].when, "this ending can't be reached"
    for place, each in enumerate(when):
        yield from _unmet(world, graph, ("endings", number, "when", place), lead, goals(each))
    wanted = dict.fromkeys(goal for each in when for goal in goals(each))
    if clash := _clash(wanted):
        cause = f"{lead}: you need {_wanting(clash)} at the same time."
        yield Problem(("endings", number), cause, False)
    elif first := [n for before, n in earlier.items() if before and before <= wanted.keys()]:
        cause = f"{lead}: whenever it holds, ending {first[0] + 1} holds too and comes first."
        yield Problem(("endings", number), cause, False)


def _clash(wanted: Iterable[Goal]) -> tuple[Goal, ...]:
    """Two that can't hold together: the party, a thing and a person are each in one state."""
    states: dict[Goal, Goal] = {}
    for goal in (goal for goal in wanted if goal[0] in _STATE_OF):
        subject = (_STATE_OF[goal[0]], goal[1] * (goal[0] != "at"))
        if states.setdefault(subject, goal) != goal:
            return states[subject], goal
    return ()


def _unmet(
    world: World, graph: Graph, path: Path, lead: str, wanted: Sequence[Goal]
) -> Iterator[Problem]:
    for goal in (goal for goal in wanted if goal not in graph.reached):
        cause = f"{lead}: you need {_wanting([goal])}, but {_why_not(world, graph, goal)}."
        yield Problem(path, cause, False)


def _wanting(wanted: Sequence[Goal]) -> str:
    return listed(_WANTED[kind].format(*ids) for kind, *ids in wanted)


def _why_not(world: World, graph: Graph, goal: Goal) -> str:
    kind, id_, *to = goal
    match kind:
        case "at":
            return "that place is unreachable"
        case "knows":
            return (
                "its sources are out of reach" if world.facts[id_].sources else "it has no source"
            )
        case "ally" | "down":
            return f"“{id_}” is at “{world.people[id_].at}”, which is unreachable"
        case "past":
            return "it bars no exit or thing within reach"
    if ("has", id_) in graph.reached:
        return f"“{to[0]}” is out of reach" if to[0] else "there is nobody to give it to"
    thing = world.things[id_]
    if not thing.at:
        return "it is nowhere: it has no `at`, and isn't in `carrying`"
    return "it is fixed" if thing.fixed else f"it is at “{thing.at}”, which is out of reach"


def _late(
    world: World, graph: Graph, by_line: dict[Goal, int], wanted: Sequence[Goal], players: int
) -> Problem | None:
    """Fatal if even full lines are too slow. The turn that wins is taken before the clock ticks."""
    turns, clock = world.turns_left()
    if not clock or (deeds := graph.fewest_deeds(wanted)) <= turns * players:
        return None
    lines = ceil(max(deeds, *(by_line[goal] for goal in wanted)) / DEEDS_TO_A_LINE)
    lead = "this ending can't beat the clock"
    limit = f"“{clock}” loses the adventure after {turns:.0f} turn{'s' * (turns != 1)}"
    if lines > turns * players:
        return Problem((), f"{lead}: it takes at least {lines} turns, and {limit}.")
    cause = f"{lead} at one deed a turn: it takes at least {deeds} deeds, and {limit}."
    return Problem((), f"{cause} Only a player who puts several in a line has a chance.", False)
