"""The closed list of ways in which the world changes. Saves hold these by their `do`.

An effect on an entry that isn't there does nothing: the passage that made it may have been struck.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from cardteller.core.record import Record
from cardteller.world.entries import Attitude, Exit, Fact, Person, Place, Thing
from cardteller.world.world import Ref, World, hands

_IN_FOCUS = 4
_WISHES = 2


class _Effect(Record):
    def applied(self, world: World) -> World:
        raise NotImplementedError


def _edited(world: World, kind: str, id_: str, **changes: Any) -> World:
    entries = getattr(world, kind)
    if id_ not in entries:
        return world
    edited: dict[str, Any] = {kind: {**entries, id_: entries[id_].model_copy(update=changes)}}
    return replace(world, **edited)


def _is_holder(world: World, id_: str) -> bool:
    return id_ in world.places or id_ in world.people or id_ in map(hands, world.party)


def _anchored(world: World, entry: Record) -> Record:
    """What was made in a place that has since been struck is where the party then stood."""
    here = next(iter(world.party.values()))
    match entry:
        case Place(exits=exits) if any(way.to not in world.places for way in exits):
            return entry.model_copy(update={"exits": (Exit(to=here),)})
        case Person(at=at) | Thing(at=at) if at and not _is_holder(world, at):
            return entry.model_copy(update={"at": here})
    return entry


def _with(members: frozenset[str], member: str, wanted: bool) -> frozenset[str]:
    return members | {member} if wanted else members - {member}


class Added(_Effect):
    """Something that the adventure's author didn't foresee."""

    do: Literal["add"] = "add"
    id: str
    place: Place | None = None
    person: Person | None = None
    thing: Thing | None = None
    fact: Fact | None = None

    @property
    def name(self) -> str:
        entry = self.place or self.person or self.thing
        return entry.name if entry else ""

    def applied(self, world: World) -> World:
        made = {"places": self.place, "people": self.person, "things": self.thing}
        changes: dict[str, Any] = {
            kind: {**getattr(world, kind), self.id: _anchored(world, entry)}
            for kind, entry in (made | {"facts": self.fact}).items()
            if entry
        }
        return replace(world, **changes)


class Went(_Effect):
    do: Literal["go"] = "go"
    seat: str
    to: str

    def applied(self, world: World) -> World:
        if self.to not in world.places or self.to == world.party[self.seat]:
            return world
        party = {**world.party, self.seat: self.to}
        return replace(
            world,
            party=party,
            came_from={**world.came_from, self.seat: world.party[self.seat]},
            visited=tuple(dict.fromkeys([*world.visited, self.to])),
            fighting=frozenset(p for p in world.fighting if world.people[p].at in party.values()),
        )


class Walked(_Effect):
    do: Literal["walk"] = "walk"
    person: str
    to: str  # empty for out of the story

    def applied(self, world: World) -> World:
        if self.to and self.to not in world.places:
            return world
        moved = _edited(world, "people", self.person, at=self.to)
        return replace(moved, fighting=world.fighting - {self.person})


class Moved(_Effect):
    do: Literal["move"] = "move"
    thing: str
    to: str  # empty for destroyed
    gift: bool = False

    def applied(self, world: World) -> World:
        if self.thing not in world.things or (self.to and not _is_holder(world, self.to)):
            return world
        moved = _edited(world, "things", self.thing, at=self.to, behind="", hidden=False)
        return replace(moved, gifts=world.gifts | {(self.thing, self.to)}) if self.gift else moved


class Uncovered(_Effect):
    do: Literal["uncover"] = "uncover"
    thing: str

    def applied(self, world: World) -> World:
        return _edited(world, "things", self.thing, hidden=False)


class Learned(_Effect):
    do: Literal["learn"] = "learn"
    fact: str

    def applied(self, world: World) -> World:
        if self.fact not in world.facts or self.fact in world.known:
            return world
        return replace(world, known=(*world.known, self.fact))


class Recorded(_Effect):
    """A fact gains a source."""

    do: Literal["record"] = "record"
    fact: str
    source: str

    def applied(self, world: World) -> World:
        sources = world.facts[self.fact].sources if self.fact in world.facts else ()
        return _edited(world, "facts", self.fact, sources=(*sources, self.source))


class Opened(_Effect):
    do: Literal["open"] = "open"
    obstacle: str

    def applied(self, world: World) -> World:
        for id_, thing in world.things.items():
            if thing.behind == self.obstacle:
                world = _edited(world, "things", id_, hidden=False)
        return replace(world, past=world.past | {self.obstacle})


class Turned(_Effect):
    do: Literal["turn"] = "turn"
    person: str
    attitude: Attitude
    ally: bool = False
    fights: bool = False

    def applied(self, world: World) -> World:
        if self.person not in world.people:
            return world
        return replace(
            _edited(world, "people", self.person, attitude=self.attitude),
            allies=_with(world.allies, self.person, self.ally),
            fighting=_with(
                world.fighting, self.person, self.fights and self.person not in world.down
            ),
        )


class Downed(_Effect):
    """Beaten, senseless or dead, or else on their feet again."""

    do: Literal["down"] = "down"
    person: str
    down: bool = True
    dead: bool = False

    def applied(self, world: World) -> World:
        if self.person not in world.people:
            return world
        for thing in world.things_at(self.person) if self.down else ():
            world = Moved(thing=thing, to=world.people[self.person].at).applied(world)
        return replace(
            world,
            down=_with(world.down, self.person, self.down),
            dead=_with(world.dead, self.person, self.dead),
            allies=world.allies - {self.person},
            fighting=world.fighting - {self.person},
        )


class Marked(_Effect):
    """A sentence that is true of an entry from now on. Of a person, it is what they remember."""

    do: Literal["mark"] = "mark"
    entry: Ref
    text: str

    def applied(self, world: World) -> World:
        if self.entry not in world:
            return world
        marks = tuple(dict.fromkeys([*world.marks.get(self.entry, ()), self.text]))
        return replace(world, marks={**world.marks, self.entry: marks})


class Alerted(_Effect):
    do: Literal["alert"] = "alert"
    entry: Ref

    def applied(self, world: World) -> World:
        return replace(world, alert=world.alert | {self.entry})


class Dealt(_Effect):
    """A seat dealt with an entry, which "it" or "her" may now mean."""

    do: Literal["deal"] = "deal"
    seat: str
    entry: Ref
    verb: str

    def applied(self, world: World) -> World:
        if self.entry not in world and not _is_holder(world, self.entry.id):
            return world
        focus = tuple(dict.fromkeys([self.entry, *world.focus.get(self.seat, ())]))
        return replace(
            world,
            focus={**world.focus, self.seat: focus[:_IN_FOCUS]},
            dealings=tuple(dict.fromkeys([*world.dealings, (self.verb, self.entry)])),
        )


class Prepared(_Effect):
    do: Literal["prepare"] = "prepare"
    seat: str
    edge: str  # empty once it is spent

    def applied(self, world: World) -> World:
        return replace(world, edges={**world.edges, self.seat: self.edge})


class Tried(_Effect):
    do: Literal["try"] = "try"
    key: str

    def applied(self, world: World) -> World:
        return replace(world, tries=world.tries | {self.key})


class Ticked(_Effect):
    """Time passes on every clock, or is lost or gained on one."""

    do: Literal["tick"] = "tick"
    turns: float
    clock: str = ""

    def applied(self, world: World) -> World:
        clocks = [self.clock] if self.clock else world.adventure.clocks
        later = {id_: round(world.elapsed.get(id_, 0) + self.turns, 6) for id_ in clocks}
        return replace(
            world, elapsed={**world.elapsed, **later}, turn=world.turn + (not self.clock)
        )


class Stepped(_Effect):
    do: Literal["step"] = "step"
    clock: str

    def applied(self, world: World) -> World:
        return replace(world, steps={**world.steps, self.clock: world.steps.get(self.clock, 0) + 1})


class Wished(_Effect):
    """A player's wish for how the story is told."""

    do: Literal["wish"] = "wish"
    text: str

    def applied(self, world: World) -> World:
        return replace(world, wishes=(*world.wishes, self.text)[-_WISHES:])


class Abandoned(_Effect):
    do: Literal["abandon"] = "abandon"

    def applied(self, world: World) -> World:
        return replace(world, abandoned=True)


Effect = Annotated[
    Added | Went | Walked | Moved | Uncovered | Learned | Recorded | Opened | Turned | Downed
    | Marked | Alerted | Dealt | Prepared | Tried | Ticked | Stepped | Wished | Abandoned,
    Field(discriminator="do"),
]  # fmt: skip


def after(world: World, effects: Iterable[Effect]) -> World:
    for effect in effects:
        world = effect.applied(world)
        if isinstance(effect, Added | Went | Walked):
            seen = (id_ for place in world.party.values() for id_ in world.people_at(place))
            world = replace(world, met=tuple(dict.fromkeys([*world.met, *seen])))
    return world
