"""What a seat may know of the world. A fact's text comes through here only once it is found."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import cast

from cardteller.core.events import TABLE, Noted, NoteKind
from cardteller.core.text import sentence
from cardteller.world.chart import Cell, lay_out
from cardteller.world.entries import Entry
from cardteller.world.world import Ref, World


@dataclass(frozen=True, slots=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Way:
    id: str
    name: str
    behind: str | None  # the name of what bars it
    visited: bool


@dataclass(frozen=True, slots=True)
class Somebody:
    id: str
    name: str
    role: str
    attitude: str  # or ally, fighting, down or dead


@dataclass(frozen=True, slots=True)
class Something:
    id: str
    name: str
    behind: str | None


@dataclass(frozen=True, slots=True)
class Known:
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Countdown:
    id: str
    name: str
    step: int
    steps: int


@dataclass(frozen=True, slots=True)
class Charted:
    """A place on the map: one that has been visited, or seen from one that has."""

    id: str
    name: str
    visited: bool
    seats: tuple[str, ...]
    exits: tuple[Way, ...]


@dataclass(frozen=True, slots=True)
class Sight:
    place: Named
    exits: tuple[Way, ...]
    people: tuple[Somebody, ...]
    things: tuple[Something, ...]
    carrying: tuple[Named, ...]
    known: tuple[Known, ...]
    obstacles: tuple[Named, ...]
    clocks: tuple[Countdown, ...]
    map: tuple[Charted, ...]
    leads: tuple[str, ...]  # things worth trying, each as it would follow "you could"

    @property
    def links(self) -> dict[tuple[str, str], str | None]:
        """Each way on the map once, with the name of what bars it."""
        ways = ((place.id, way) for place in self.map for way in place.exits)
        return {(min(id_, way.id), max(id_, way.id)): way.behind for id_, way in ways}

    @property
    def cells(self) -> Mapping[str, Cell]:
        """Where to draw each place. It takes a while, so it waits for somebody to draw the map."""
        return lay_out(tuple(place.id for place in self.map), tuple(sorted(self.links)))


def sight(world: World, seat: str, leads: Iterable[str] = ()) -> Sight:
    place = world.party[seat]
    things = ((id_, world.things[id_]) for id_ in world.things_at(place))
    return Sight(
        Named(place, world.places[place].name),
        _ways(world, place),
        tuple(
            Somebody(id_, world.people[id_].name, world.people[id_].role, standing(world, id_))
            for id_ in world.people_at(place)
        ),
        tuple(Something(id_, t.name, _barrier(world, world.bars(t))) for id_, t in things),
        _named(world.things, world.carried(seat)),
        tuple(Known(id_, world.facts[id_].words) for id_ in world.known),
        _named(world.obstacles, world.obstacles_at(place)),
        tuple(
            Countdown(id_, clock.name, world.steps.get(id_, 0), len(clock.steps))
            for id_, clock in world.adventure.clocks.items()
            if not clock.unseen
        ),
        tuple(_chart(world)),
        tuple(leads),
    )


def standing(world: World, person: str) -> str:
    states = {"dead": world.dead, "down": world.down, "fighting": world.fighting}
    for state, members in (states | {"ally": world.allies}).items():
        if person in members:
            return state
    return world.people[person].attitude


def charted(world: World) -> list[str]:
    beyond = (way.to for place in world.visited for way in world.exits(place))
    return list(dict.fromkeys([*world.visited, *beyond]))


def ledger(world: World) -> Iterator[Noted]:
    """The places, people and things that the party has come across, as the ledger lists them."""
    holders = {*world.visited, *world.met, *(f"@{seat}" for seat in world.party)}
    things = [
        id_ for id_, thing in world.things.items() if thing.at in holders and not thing.hidden
    ]
    for ref in (
        *(Ref("place", id_) for id_ in world.visited),
        *(Ref("thing", id_) for id_ in things),
        *(Ref("person", id_) for id_ in world.met),
    ):
        entry, person = world[ref], ref.kind == "person"
        role = world.people[ref.id].role if person else ""
        for fact in (role and f"{entry.name} is {role}", entry.look, *world.marks.get(ref, ())):
            yield Noted.model_construct(
                audience=TABLE,
                subject=entry.name,
                kind=cast(NoteKind, ref.kind),
                fact=sentence(fact),
                status="dead" if person and ref.id in world.dead else None,
            )


def _chart(world: World) -> Iterator[Charted]:
    for id_ in charted(world):
        visited = id_ in world.visited
        seats = tuple(seat for seat, at in world.party.items() if at == id_)
        exits = _ways(world, id_) if visited else ()
        yield Charted(id_, world.places[id_].name, visited, seats, exits)


def _ways(world: World, place: str) -> tuple[Way, ...]:
    return tuple(
        Way(w.to, world.places[w.to].name, _barrier(world, world.bars(w)), w.to in world.visited)
        for w in world.exits(place)
    )


def _barrier(world: World, obstacle: str) -> str | None:
    return world.obstacles[obstacle].name if obstacle else None


def _named(entries: Mapping[str, Entry], ids: Iterable[str]) -> tuple[Named, ...]:
    return tuple(Named(id_, entries[id_].name) for id_ in ids)
