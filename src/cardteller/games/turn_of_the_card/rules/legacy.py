"""What an adventure leaves for the next one. The players know all of it."""

from dataclasses import dataclass

from cardteller.world.entries import Attitude, Person, Thing
from cardteller.world.world import Ref, World

_MEMORIES = 4
_PUBLIC = {"name", "aliases", "pronouns", "role", "look", "manner", "says"}


@dataclass(frozen=True, slots=True)
class Acquaintance:
    person: Person  # as anybody sees them, and nowhere
    attitude: Attitude
    ally: bool
    memories: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Legacy:
    number: int  # of the adventure that left it
    story: str  # the latest premise that wasn't made from a legacy
    goal: str
    won: bool
    people: tuple[Acquaintance, ...] = ()
    kept: tuple[tuple[str, Thing], ...] = ()  # by seat


def acquaintances(world: World) -> tuple[Acquaintance, ...]:
    """The living whom the party has met."""
    found = []
    for id_ in (id_ for id_ in world.met if id_ in world.people and id_ not in world.dead):
        person, memories = world.people[id_], world.marks.get(Ref("person", id_), ())
        attitude = "hostile" if id_ in world.down else person.attitude
        seen = Person(at="?", **person.model_dump(include=_PUBLIC))
        found.append(Acquaintance(seen, attitude, id_ in world.allies, memories[-_MEMORIES:]))
    return tuple(found)


def kept(world: World) -> tuple[tuple[str, Thing], ...]:
    return tuple((seat, world.things[id_]) for seat in world.party for id_ in world.carried(seat))
