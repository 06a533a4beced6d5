"""Searches of the graph of needs. None goes through the world's states, which are far too many."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from heapq import heappop, heappush
from operator import or_

from cardteller.world.needs import Goal, Means, Rule

_IN_PASSING = ("past", "meets", "ally", "reads")  # each can come about in another's deed


class Graph:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._needing: dict[Goal, list[int]] = defaultdict(list)
        for number, rule in enumerate(self.rules):
            for goal in set(rule.needs):
                self._needing[goal].append(number)

    def soonest(self, deeds_to_a_line: int = 1) -> dict[Goal, int]:
        """Each goal within reach, and the fewest deeds in the longest chain that leads to it.

        A play ends its line, so it uses up the deeds that are left there.
        """
        waiting = [len(set(rule.needs)) for rule in self.rules]
        found: dict[Goal, int] = {}
        heap: list[tuple[int, Goal]] = []

        def meet(rule: Rule, deeds: int) -> None:
            deeds += bool(rule.deed and not rule.free)
            heappush(heap, (deeds + (-deeds % deeds_to_a_line) * rule.play, rule.gives))

        for rule in (rule for rule in self.rules if not rule.needs):
            meet(rule, 0)
        while heap:
            deeds, goal = heappop(heap)
            if goal in found:
                continue
            found[goal] = deeds
            for number in self._needing.get(goal, ()):
                waiting[number] -= 1
                if not waiting[number]:
                    meet(self.rules[number], deeds)
        return found

    @cached_property
    def reached(self) -> dict[Goal, int]:
        return self.soonest()

    def allows(self, goals: Iterable[Goal]) -> bool:
        return all(goal in self.reached for goal in goals)

    def before(self, goals: Iterable[Goal]) -> list[Goal]:
        """What every way to these goals brings about, themselves included. They must be allowed."""
        return list(self._unpacked(self.mask_before(goals)))

    def mask(self, goals: Iterable[Goal]) -> int:
        """A set of allowed goals, as a bit for each."""
        return reduce(or_, (self._bits[goal] for goal in goals), 0)

    def mask_before(self, goals: Iterable[Goal]) -> int:
        return reduce(or_, (self._musts[goal] for goal in goals), 0)

    def passes(self, goals: Iterable[Goal], through: Goal) -> bool:
        """Whether every way to these goals brings that one about."""
        return bool(self.mask_before(goals) & self._bits.get(through, 0))

    def fewest_deeds(self, goals: Sequence[Goal]) -> int:
        """At least so many: one for each necessary goal that can't share a deed with another."""
        used: set[Goal] = set()
        count = 0
        for goal in self.before(goals):
            deeds = {rule.deed for rule in self._firsts[goal]}
            if goal[0] not in _IN_PASSING and all(deeds) and not deeds & used:
                used |= deeds
                count += 1
        places = [goal for goal in self.before(goals) if goal[0] == "at"]
        last = [goal for goal in goals if goal[0] == "at"]
        goes_back = any(p != end and self.passes([p], end) for end in last for p in places)
        return max([count + goes_back, *(self.reached[goal] for goal in goals)])

    def widest_choice(self, goals: Sequence[Goal]) -> int:
        """The most ways, unlike in their means, of taking any one step that the goals need."""
        return max((self._choices[goal] for goal in self.before(goals)), default=1)

    @cached_property
    def _choices(self) -> dict[Goal, int]:
        using: dict[Means, int] = defaultdict(int)
        for goal, rules in self._firsts.items():
            for means in {means for rule in rules for means in rule.means}:
                using[means] |= self._bits[goal]

        def kinds(rule: Rule) -> frozenset[Means]:
            own = self.mask_before(rule.needs) & ~self._musts[rule.gives]
            return rule.means | {means for means, bits in using.items() if bits & own}

        return {goal: len(set(map(kinds, rules))) for goal, rules in self._firsts.items()}

    @cached_property
    def _firsts(self) -> dict[Goal, list[Rule]]:
        """The rules by which each goal can come about for the first time."""
        firsts = defaultdict(list)
        for rule in self.rules:
            if self.allows(rule.needs) and not self.passes(rule.needs, rule.gives):
                firsts[rule.gives].append(rule)
        return firsts

    @cached_property
    def _order(self) -> list[Goal]:
        return list(self.reached)

    @cached_property
    def _bits(self) -> dict[Goal, int]:
        return {goal: 1 << number for number, goal in enumerate(self._order)}

    @cached_property
    def _musts(self) -> dict[Goal, int]:
        """For each goal, a bit for every goal that is common to all the ways to it."""
        musts: dict[Goal, int] = {}
        queue = deque(number for number, rule in enumerate(self.rules) if not rule.needs)
        queued = set(queue)
        while queue:
            queued.remove(number := queue.popleft())
            rule = self.rules[number]
            if not all(goal in musts for goal in rule.needs):
                continue
            this_way = reduce(or_, (musts[goal] for goal in rule.needs), self._bits[rule.gives])
            common = this_way & musts.get(rule.gives, this_way)
            if common != musts.get(rule.gives):
                musts[rule.gives] = common
                later = [each for each in self._needing.get(rule.gives, ()) if each not in queued]
                queue += later
                queued.update(later)
        return musts

    def _unpacked(self, bits: int) -> Iterator[Goal]:
        digits = reversed(f"{bits:b}")
        return (goal for goal, digit in zip(self._order, digits, strict=False) if digit == "1")
