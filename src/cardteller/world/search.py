"""Whether an ending can still be reached, supposing that the cards fall well."""

from dataclasses import dataclass

from cardteller.world.entries import Condition, Ending
from cardteller.world.world import World, hands


@dataclass(frozen=True)
class Reach:
    """All that the party could still get to, get hold of and find out."""

    world: World
    places: set[str]
    people: set[str]
    things: set[str]
    facts: set[str]

    def allows(self, condition: Condition) -> bool:
        world = self.world
        portable = {id_ for id_ in self.things if not world.things[id_].fixed}
        barriers = {id_ for place in self.places for id_ in _barriers(world, place)}
        given = (
            any(gift == thing and to in ("", whom) for gift, whom in world.gifts)
            or (thing in portable and to in ("", *self.people))
            for thing, to in condition.gifts().items()
        )
        placed = (
            world.things[thing].at == place or (thing in portable and place in self.places)
            for thing, place in condition.placed.items()
        )
        return (
            condition.has in ("", *portable)
            and condition.at in ("", *self.places)
            and condition.knows in ("", *self.facts)
            and condition.ally in ("", *self.people, *world.allies)
            and condition.down in ("", *self.people, *world.down)
            and condition.past in ("", *barriers, *world.past)
            and all(given)
            and all(placed)
        )

    @property
    def endings(self) -> list[Ending]:
        return [e for e in self.world.adventure.endings if all(map(self.allows, e.when))]


def reach(world: World) -> Reach:
    """Any obstacle yields to a play and anybody can be won, so only knowledge shuts a way."""
    places, facts = set(world.party.values()), set(world.known)
    while True:
        people = {p for p, each in world.people.items() if each.at in places} - world.down
        holders = places | people | set(map(hands, world.party))
        things = {id_ for id_, thing in world.things.items() if thing.at in holders}
        sources = holders | things | {id_ for place in places for id_ in _barriers(world, place)}
        found = {id_ for id_, fact in world.facts.items() if sources.intersection(fact.sources)}
        ways = (way for place in places for way in world.ways[place].values())
        beyond = {way.to for way in ways if not way.hidden_until or way.hidden_until in facts}
        if beyond <= places and found <= facts:
            return Reach(world, places, people, things, facts)
        places, facts = places | beyond, facts | found


def can_be_won(world: World) -> bool:
    return bool(reach(world).endings)


def _barriers(world: World, place: str) -> list[str]:
    ways = [way.behind for way in world.ways[place].values()]
    return list(filter(None, ways + [t.behind for t in world.things.values() if t.at == place]))
