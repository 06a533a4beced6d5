"""What may come of the unforeseen. A model or a table proposes, and this accepts or refuses."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

from cardteller.core.text import sentence, slug
from cardteller.world.clocks import setback
from cardteller.world.effects import Added, Effect, Learned, Marked, Turned
from cardteller.world.entries import Exit, Fact, Person, Place, Thing
from cardteller.world.world import Ref, World

Change = Literal["place", "person", "thing", "fact", "mark", "offence", "delay"]

MOST_ADDED = 60
_DELAY = 2  # turns


@dataclass(frozen=True)
class Proposal:
    change: Change
    name: str = ""  # of what is added
    words: str = ""  # its look or manner, or the fact or the mark
    role: str = ""  # of a person


def accept(world: World, seat: str, proposal: Proposal) -> list[Effect]:
    """Its effects, or none if it is refused.

    What is added has a new id, so no condition can name it. A new place has one exit, back, so it
    leads round no obstacle. Nothing here moves a player's character or what they carry.
    """
    here, name, words = world.party[seat], proposal.name, sentence(proposal.words)
    if proposal.change == "mark":
        return [Marked(entry=Ref("place", here), text=words)] if words else []
    if proposal.change == "delay":
        return setback(world, _DELAY)
    if proposal.change == "offence":
        kindly = (p for p in world.onlookers(here) if world.people[p].attitude == "friendly")
        return [Turned(person=p, attitude="wary") for p in kindly if p not in world.allies]
    id_ = free_id(world, name or "fact")
    called = words if proposal.change == "fact" else name
    if _added(world) >= MOST_ADDED or not slug(called) or _is_taken(world, name):
        return []
    match proposal.change:
        case "place":
            return [Added(id=id_, place=Place(name=name, look=words, exits=(Exit(to=here),)))]
        case "person":
            role = proposal.role
            person = Person(name=name, at=here, role=role, manner=words, attitude="friendly")
            return [Added(id=id_, person=person)]
        case "thing":
            return [Added(id=id_, thing=Thing(name=name, look=words, at=here))]
    return [Added(id=id_, fact=Fact(text=words, about=name)), Learned(fact=id_)]


def free_id(world: World, name: str) -> str:
    taken = {*world.places, *world.people, *world.things, *world.facts, *world.obstacles}
    stem = slug(name).removeprefix("the-").removeprefix("a-").removeprefix("an-")[:40]
    return next(id_ for n in count(1) if (id_ := f"{stem}-{n}" if n > 1 else stem) not in taken)


def _added(world: World) -> int:
    kinds = ("places", "people", "things", "facts")
    return sum(len(getattr(world, kind)) - len(getattr(world.adventure, kind)) for kind in kinds)


def _is_taken(world: World, name: str) -> bool:
    entries = (*world.places.values(), *world.people.values(), *world.things.values())
    return any(slug(entry.name) == slug(name) for entry in entries)
