"""What is worth trying next. A lead may name a topic, but never gives a fact away."""

from collections.abc import Iterator

from cardteller.world.entries import Condition
from cardteller.world.sight import charted
from cardteller.world.world import Ref, World


def leads(world: World, seat: str) -> list[str]:
    """The most pressing first: a fight, an ending within reach, this place, then the others."""
    here = world.party[seat]
    foes = [world.people[id_].name for id_ in world.people_at(here) if id_ in world.fighting]
    elsewhere = sorted(
        (len(route), place not in world.visited, place)
        for place in charted(world)
        if (route := world.route(seat, place)) and not any(map(world.bars, route))
    )
    spent = _spent(world, seat)
    onward = (
        f"go to {world.places[place].name}"
        for _, new, place in elsewhere
        if new or set(_at(world, seat, place)) - spent
    )
    found = [*(f"attack {foe}" for foe in foes), *_finishing(world, seat), *_at(world, seat, here)]
    return sorted(dict.fromkeys([*found, *onward]), key=spent.__contains__)


def _spent(world: World, seat: str) -> set[str]:
    """Those that have just failed. They come last, since only another approach gets a play."""
    tried = {id_: f"persuade {each.name} to help" for id_, each in world.people.items()}
    tried |= {id_: f"get past {each.name}" for id_, each in world.obstacles.items()}
    return {lead for id_, lead in tried.items() if world.has_failed_at(seat, id_)}


def _at(world: World, seat: str, place: str) -> Iterator[str]:
    lying = [id_ for id_ in world.things_at(place) if not world.bars(world.things[id_])]
    for id_ in (*world.carried(seat), *lying) if place == world.party[seat] else lying:
        if world.unfound(id_):
            yield f"examine {world.things[id_].name}"
    for id_ in lying:
        if not world.things[id_].fixed and ("drop", Ref("thing", id_)) not in world.dealings:
            yield f"take {world.things[id_].name}"
    concealed = any(t.at == place and t.hidden and not t.behind for t in world.things.values())
    if concealed or world.unfound(place):
        yield f"search {world.places[place].name}"
    unwilling = []
    for id_ in world.onlookers(place):
        person, facts = world.people[id_], [world.facts[each] for each in world.unfound(id_)]
        wanted = (thing for each in person.won_by for thing in each.gifts(id_))
        gifts = [thing for thing in wanted if thing in world.carried(seat)]
        if person.attitude != "friendly" and gifts:
            yield f"give {world.things[gifts[0]].name} to {person.name}"
        elif person.attitude == "friendly" or world.first_held(person.won_by, seat, id_):
            yield from (f"ask {person.name} about {f.topics[0]}" for f in facts if f.topics)
            yield from (f"ask {person.name} for {world.things[t].name}" for t in _uses(world, id_))
        elif facts or world.things_at(id_) or _is_needed(world, id_):
            unwilling.append(f"persuade {person.name} to help")
    yield from unwilling
    for id_ in world.obstacles_at(place):
        yield f"get past {world.obstacles[id_].name}"


def _uses(world: World, person: str) -> list[str]:
    """What they hold that wasn't a gift."""
    return [thing for thing in world.things_at(person) if (thing, person) not in world.gifts]


def _is_needed(world: World, person: str) -> bool:
    return any(each.ally == person for ending in world.adventure.endings for each in ending.when)


def _finishing(world: World, seat: str) -> Iterator[str]:
    """The next errand of an ending that needs nothing more to be found."""
    for ending in world.adventure.endings:
        unmet = [each for each in ending.when if not world.holds(each, seat)]
        errands = [_errand(world, seat, each) for each in sorted(unmet, key=lambda c: bool(c.at))]
        if all(errands):
            yield from errands[:1]


def _errand(world: World, seat: str, condition: Condition) -> str:
    thing, goal = next(iter((condition.placed or condition.gifts()).items()), ("", ""))
    person = condition.ally or condition.down or (goal if condition.gave else "")
    if (thing and thing not in world.carried(seat)) or (person and person not in world.met):
        return ""
    place = world.people[person].at if person else goal or condition.at
    route = world.route(seat, place) if person not in world.down else None
    if route is None or any(map(world.bars, route)):
        return ""
    if route:
        return f"go to {world.places[place].name}"
    name = world.people[person].name if person else ""
    if thing:
        return (
            f"give {world.things[thing].name} to {name}"
            if name
            else f"put down {world.things[thing].name}"
        )
    return f"persuade {name} to help" if condition.ally else f"attack {name}"
