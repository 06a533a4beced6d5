"""Keys that lie behind their own doors, and facts that lie beyond the exits they reveal.

A person makes no lock: swaying one is an ordinary way on, whatever they are `won_by`.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardteller.world.needs import Goal, Rule, goals
from cardteller.world.solving import Graph
from cardteller.world.world import World

Keys = Mapping[Goal, Mapping[int, tuple[Goal, ...]]]


class Lock(NamedTuple):
    gate: Goal  # an obstacle `past`, or a fact's exits `shown`
    key: int  # its place in `opened_by`
    others: tuple[Goal, ...] = ()  # the other gates in the circle


def find_locks(world: World, rules: Sequence[Rule]) -> tuple[list[Lock], set[Goal]]:
    """Each lock, and every gate that its keys will never open."""
    facts = dict.fromkeys(w.hidden_until for ways in world.ways.values() for w in ways.values())
    written: dict[Goal, list[tuple[Goal, ...]]] = {
        **{("past", i): list(map(goals, o.opened_by)) for i, o in world.obstacles.items()},
        **{("shown", fact): [(("knows", fact),)] for fact in facts if fact},
    }
    # With every door forced and every exit in sight, it shows what lies behind which.
    ajar = Graph([*rules, *(Rule(gate) for gate in written if gate[0] == "shown")])
    keys = {
        gate: {number: key for number, key in enumerate(each) if ajar.allows(key)}
        for gate, each in written.items()
        if gate in ajar.reached
    }
    locks = [
        Lock(gate, number)
        for gate, each in keys.items()
        for number, key in each.items()
        if ajar.passes(key, gate)
    ]
    own = {(lock.gate, lock.key) for lock in locks}
    keys = {g: {n: key for n, key in ks.items() if (g, n) not in own} for g, ks in keys.items()}
    forced = {gate for gate in written if not keys.get(gate)}
    while True:
        graph = _by_keys(rules, forced)
        stuck = {
            gate: each
            for gate, each in keys.items()
            if gate not in forced and not any(map(graph.allows, each.values()))
        }
        if not stuck:
            return locks, forced
        found = list(_circles(stuck, ajar)) or _nearest(stuck, world, graph)
        locks += found
        forced |= {lock.gate for lock in found}


def _by_keys(rules: Sequence[Rule], forced: set[Goal]) -> Graph:
    kept = (r for r in rules if not r.bypass or r.gives[0] != "past" or r.gives in forced)
    return Graph([*kept, *(Rule(gate) for gate in forced if gate[0] == "shown")])


def _circles(stuck: Keys, ajar: Graph) -> Iterator[Lock]:
    """Gates that wait for each other."""
    gates = ajar.mask(stuck)
    waits = {
        gate: ajar.mask_before(goal for key in each.values() for goal in key) & gates
        for gate, each in stuck.items()
    }
    for between in stuck:
        bit, onward = ajar.mask([between]), waits[between]
        waits = {gate: bits | onward if bits & bit else bits for gate, bits in waits.items()}
    # Gates are in one circle just if each waits for itself and for all the same others.
    circles = defaultdict(list)
    for gate in (gate for gate in stuck if waits[gate] & ajar.mask([gate])):
        circles[waits[gate]].append(gate)
    for circle in circles.values():
        yield from _each_of(circle, stuck)


def _each_of(circle: list[Goal], stuck: Keys) -> list[Lock]:
    return [Lock(g, min(stuck[g]), tuple(each for each in circle if each != g)) for g in circle]


def _nearest(stuck: Keys, world: World, graph: Graph) -> list[Lock]:
    """Where a key has several ways to it, all shut, no one gate is to blame: so, those in sight."""
    near = {
        *(("past", goal[1]) for goal in graph.reached if goal[0] == "faces"),
        *(
            ("shown", way.hidden_until)
            for place, ways in world.ways.items()
            if ("at", place) in graph.reached
            for way in ways.values()
        ),
    }
    return _each_of([gate for gate in stuck if gate in near] or list(stuck), stuck)
