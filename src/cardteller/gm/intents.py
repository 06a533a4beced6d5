"""A deed, aimed at what the scene holds. Everything downstream works from these."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardteller.world.entries import Kind
from cardteller.world.world import Ref, World, hands


@dataclass(frozen=True)
class Intent:
    verb: str
    words: str
    named: tuple[Ref, ...] = ()  # its target, tool and topic, in the order given
    unlisted: str = ""  # what it is aimed at, if the world has no such entry
    doubt: tuple[Ref, ...] = ()  # what it might be aimed at, if that isn't clear

    def first(self, *kinds: Kind, among: Iterable[Ref] | None = None) -> Ref | None:
        """The first that is named, of the first of these kinds that any is."""
        allowed = set(self.named if among is None else among)
        return next((r for k in kinds for r in self.named if r.kind == k and r in allowed), None)


class Command(NamedTuple):
    verb: str
    named: tuple[Ref, ...] = ()


class Chooser(Protocol):
    """A model, asked which plain command the words come to."""

    trusted: bool  # a small model is not, and the examples must bear it out

    def __call__(self, words: str) -> Command | None: ...


def scene(world: World, seat: str) -> list[Ref]:
    """What the seat's character could touch or speak to."""
    here = world.party[seat]
    holders = (here, hands(seat), *world.people_at(here))
    others = (hands(each) for each in world.together(seat) if each != seat)
    return [
        *(Ref("person", id_) for id_ in (*world.people_at(here), *others)),
        *(Ref("thing", id_) for holder in holders for id_ in world.things_at(holder)),
        *(Ref("obstacle", id_) for id_ in world.obstacles_at(here)),
        Ref("place", here),
    ]


def description(world: World, ref: Ref) -> str:
    entry = world[ref]
    return ", ".join(filter(None, [entry.name, getattr(entry, "role", ""), entry.look]))
