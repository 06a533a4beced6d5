"""The world as it stands: an adventure's entries, and all that has happened to them."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardteller.world.entries import (
    Adventure,
    Condition,
    Ending,
    Exit,
    Fact,
    Kind,
    Obstacle,
    Person,
    Place,
    Step,
    Thing,
)


class Ref(NamedTuple):
    """Authors may use one id in two maps, so an entry is known by both."""

    kind: Kind
    id: str


def hands(seat: str) -> str:
    """Where a thing is while that seat's character carries it."""
    return f"@{seat}"


@dataclass(frozen=True)
class World:
    adventure: Adventure  # as it was written
    places: Mapping[str, Place]
    people: Mapping[str, Person]
    things: Mapping[str, Thing]
    facts: Mapping[str, Fact]
    party: Mapping[str, str]  # each seat's place
    came_from: Mapping[str, str] = field(default_factory=dict)
    focus: Mapping[str, tuple[Ref, ...]] = field(default_factory=dict)  # by seat, latest first
    visited: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    past: frozenset[str] = frozenset()
    allies: frozenset[str] = frozenset()
    down: frozenset[str] = frozenset()
    dead: frozenset[str] = frozenset()
    fighting: frozenset[str] = frozenset()
    gifts: frozenset[tuple[str, str]] = frozenset()  # a thing, and who was given it
    dealings: tuple[tuple[str, Ref], ...] = ()  # each verb that has been done to each entry
    marks: Mapping[Ref, tuple[str, ...]] = field(default_factory=dict)  # or a person's memories
    alert: frozenset[Ref] = frozenset()
    edges: Mapping[str, str] = field(default_factory=dict)  # what each seat has set up
    tries: frozenset[str] = frozenset()  # attempts that failed, or kinds that worked
    wishes: tuple[str, ...] = ()  # the latest
    abandoned: bool = False
    turn: int = 0
    elapsed: Mapping[str, float] = field(default_factory=dict)  # turns, by clock
    steps: Mapping[str, int] = field(default_factory=dict)

    @property
    def obstacles(self) -> Mapping[str, Obstacle]:
        return self.adventure.obstacles

    def entries(self, kind: Kind) -> Mapping[str, Place | Person | Thing | Obstacle]:
        if kind == "place" or kind == "thing":
            return self.places if kind == "place" else self.things
        return self.people if kind == "person" else self.obstacles

    def __contains__(self, ref: Ref) -> bool:
        return ref.id in self.entries(ref.kind)

    def __getitem__(self, ref: Ref) -> Place | Person | Thing | Obstacle:
        return self.entries(ref.kind)[ref.id]

    @cached_property
    def ways(self) -> Mapping[str, Mapping[str, Exit]]:
        """Every exit, hidden or not. They run both ways, and the guarded side holds for both."""
        ways: dict[str, dict[str, Exit]] = {id_: {} for id_ in self.places}
        for id_, place in self.places.items():
            for way in (way for way in place.exits if way.to in ways and way.to != id_):
                other = ways[id_].get(way.to, way)
                behind, hidden = way.behind or other.behind, way.hidden_until or other.hidden_until
                for start, end in ((id_, way.to), (way.to, id_)):
                    ways[start][end] = Exit.model_construct(
                        to=end, behind=behind, hidden_until=hidden
                    )
        return ways

    def exits(self, place: str) -> list[Exit]:
        return [way for way in self.ways[place].values() if way.hidden_until in ("", *self.known)]

    def bars(self, guarded: Exit | Thing) -> str:
        """The obstacle that is still in the way, if any."""
        return "" if guarded.behind in self.past else guarded.behind

    def people_at(self, place: str) -> list[str]:
        return [id_ for id_, person in self.people.items() if person.at == place]

    def onlookers(self, place: str) -> list[str]:
        return [id_ for id_ in self.people_at(place) if id_ not in self.down]

    def things_at(self, holder: str) -> list[str]:
        """Those in sight."""
        return [
            id_ for id_, thing in self.things.items() if thing.at == holder and not thing.hidden
        ]

    def carried(self, seat: str) -> list[str]:
        return self.things_at(hands(seat))

    def to_hand(self, seat: str) -> list[str]:
        """What the seat carries, and those who are with it."""
        return [thing for each in self.together(seat) for thing in self.carried(each)]

    def together(self, seat: str) -> list[str]:
        return [each for each, place in self.party.items() if place == self.party[seat]]

    def obstacles_at(self, place: str) -> list[str]:
        guarded: list[Exit | Thing] = [*self.exits(place)]
        guarded += [thing for thing in self.things.values() if thing.at == place]
        return list(dict.fromkeys(filter(None, map(self.bars, guarded))))

    def as_things_stand(self, target: str | None) -> str:
        """How a failed attempt at it ends, in `tries`, until something has changed."""
        state = (len(self.known), len(self.allies), len(self.past), sum(self.steps.values()))
        return f"at {target} {state}"

    def has_failed_at(self, seat: str, target: str) -> bool:
        ending = self.as_things_stand(target)
        return any(key.startswith(f"{seat} ") and key.endswith(ending) for key in self.tries)

    def unfound(self, source: str) -> list[str]:
        """The facts that this person could tell, or this thing or place show."""
        return [
            i for i, fact in self.facts.items() if source in fact.sources and i not in self.known
        ]

    def route(self, seat: str, goal: str) -> list[Exit] | None:
        """The way through places already visited: a clear one if there is any, else barred."""
        for barred_too in (False, True):
            start = self.party[seat]
            routes: dict[str, list[Exit]] = {start: []}
            waiting = deque([start])
            while waiting and goal not in routes:
                place = waiting.popleft()
                for way in self.exits(place) if place in self.visited else ():
                    if way.to not in routes and (barred_too or not self.bars(way)):
                        routes[way.to] = [*routes[place], way]
                        waiting.append(way.to)
            if goal in routes:
                return routes[goal]
        return None

    def way_to_find(self, seat: str, goal: str) -> list[Exit] | None:
        """The way to a place just beyond those known, if nothing bars it: anybody could point."""
        for place, ways in self.ways.items():
            route = self.route(seat, place) if goal in ways else None
            if route is not None and ways[goal] in self.exits(place):
                hostile = any(self.people[p].attitude == "hostile" for p in self.onlookers(place))
                if not hostile and not any(map(self.bars, [*route, ways[goal]])):
                    return [*route, ways[goal]]
        return None

    def holds(self, condition: Condition, seat: str, person: str = "") -> bool:
        """`person` is whose `won_by` it is."""
        given = (
            any(gift == thing and whom in ("", to) for gift, to in self.gifts)
            for thing, whom in condition.gifts(person).items()
        )
        return (
            condition.has in ("", *self.to_hand(seat))
            and condition.at in ("", self.party[seat])
            and condition.knows in ("", *self.known)
            and condition.ally in ("", *self.allies)
            and condition.down in ("", *self.down)
            and condition.past in ("", *self.past)
            and all(given)
            and all(self.things[thing].at == place for thing, place in condition.placed.items())
        )

    def first_held(
        self, conditions: Iterable[Condition], seat: str, person: str = ""
    ) -> Condition | None:
        return next((each for each in conditions if self.holds(each, seat, person)), None)

    @property
    def ending(self) -> Ending | None:
        """The one that has been won."""
        won = (
            ending
            for ending in self.adventure.endings
            for seat in self.party
            if all(self.holds(each, seat) for each in ending.when)
        )
        return next(won, None)

    @property
    def doom(self) -> Step | None:
        """The step of a clock that has lost the adventure."""
        clocks = self.adventure.clocks
        taken = (step for id_, count in self.steps.items() for step in clocks[id_].steps[:count])
        return next((step for step in taken if step.loses), None)

    def turns_left(self) -> tuple[float, str]:
        """Before the adventure is lost, and to which clock."""
        left = [
            (clock.every * number - self.elapsed.get(id_, 0), id_)
            for id_, clock in self.adventure.clocks.items()
            for number, step in enumerate(clock.steps, 1)
            if step.loses
        ]
        return min(left, default=(float("inf"), ""))


def begin(adventure: Adventure, seats: Iterable[str]) -> World:
    party = dict.fromkeys(seats, adventure.start)
    brought = {"at": hands(next(iter(party))), "hidden": False}
    things = {
        id_: thing.model_copy(update=brought) if id_ in adventure.carrying else thing
        for id_, thing in adventure.things.items()
    }
    return World(
        adventure,
        adventure.places,
        adventure.people,
        things,
        adventure.facts,
        party,
        visited=(adventure.start,),
        met=tuple(id_ for id_, each in adventure.people.items() if each.at == adventure.start),
    )
