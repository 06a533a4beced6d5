"""Whether an ending can still be reached, supposing that the cards fall well."""

from dataclasses import dataclass

from cardteller.world.clocks import steps_to_come
from cardteller.world.entries import Condition, Ending, Exit, Thing
from cardteller.world.world import World, hands


@dataclass(frozen=True)
class Reach:
    """All that the party could still get to, get hold of and find out."""

    world: World
    places: set[str]
    people: set[str]
    things: set[str]
    facts: set[str]
    barriers: set[str]
    portable: set[str]

    def allows(self, condition: Condition) -> bool:
        world, portable = self.world, self.portable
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
            and condition.past in ("", *self.barriers, *world.past)
            and all(given)
            and all(placed)
        )

    @property
    def endings(self) -> list[Ending]:
        return [e for e in self.world.adventure.endings if all(map(self.allows, e.when))]


def reach(world: World) -> Reach:
    """Any obstacle yields to a play and anybody can be won, so only knowledge shuts a way."""
    places, facts = set(world.party.values()), set(world.known)
    steps = list(steps_to_come(world))
    visits = [(who, each.at) for who, each in world.people.items()]
    visits += [visit for step in steps for visit in step.moves.items()]
    fetched = [(who, thing) for step in steps for who, thing in step.takes.items()]
    while True:
        _spread(world, places, facts)
        guarded: list[Exit | Thing] = [t for t in world.things.values() if t.at in places]
        guarded += [w for p in places for w in world.ways[p].values() if _shows(w, facts)]
        barriers = {each.behind for each in guarded if each.behind}
        summoned = {world.obstacles[id_].summons for id_ in barriers - world.past} - {""}
        people = ({who for who, at in visits if at in places} | summoned) - world.down
        carriers = people | set(map(hands, world.party))
        held = {id_ for id_, thing in world.things.items() if thing.at in carriers}
        held |= {i for who, i in fetched if who in people and world.things[i].at in world.places}
        lying = {id_ for id_, thing in world.things.items() if thing.at in places}
        sources = places | carriers | held | lying | barriers
        found = {id_ for id_, fact in world.facts.items() if sources.intersection(fact.sources)}
        if found <= facts:
            portable = held | {id_ for id_ in lying if not world.things[id_].fixed}
            return Reach(world, places, people, held | lying, facts, barriers, portable)
        facts |= found


def can_be_won(world: World) -> bool:
    return bool(reach(world).endings)


def _shows(way: Exit, facts: set[str]) -> bool:
    return not way.hidden_until or way.hidden_until in facts


def _spread(world: World, places: set[str], facts: set[str]) -> None:
    waiting = list(places)
    while waiting:
        for way in world.ways[waiting.pop()].values():
            if way.to not in places and _shows(way, facts):
                places.add(way.to)
                waiting.append(way.to)
