"""The world in sentences: a place, a person, a thing or an obstacle, as it is now."""

from cardteller.core.text import listed, sentence
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.world.sight import standing
from cardteller.world.world import Ref, World, hands


def introduced(world: World, person: str) -> str:
    """ "Orla, the ferrywoman," ready to be a sentence's subject."""
    each = world.people[person]
    return f"{each.name}, {each.role}," if each.role else each.name


def look(world: World, ref: Ref) -> str:
    marks = () if ref.kind == "person" else world.marks.get(ref, ())[-2:]
    return " ".join(filter(None, map(sentence, (world[ref].look, *marks))))


def company(course: Course) -> str:
    world = course.world
    known = [ref.id for _, ref in world.dealings if ref.kind == "person"]
    found = [
        course.words(
            f"here-{standing(world, id_)}",
            person=introduced(world, id_) if id_ not in known else world.people[id_].name,
        )
        for id_ in world.people_at(course.here)
    ]
    return " ".join(found)


def contents(course: Course) -> str:
    """Who and what is here, and what is in the way."""
    barriers = (barrier(course, id_) for id_ in course.world.obstacles_at(course.here))
    return " ".join(filter(None, [company(course), in_sight(course), *barriers]))


def in_sight(course: Course) -> str:
    world = course.world
    loose = [id_ for id_ in world.things_at(course.here) if not world.bars(world.things[id_])]
    return course.words("in-sight", things=course.things(loose)) * bool(loose)


def barrier(course: Course, obstacle: str) -> str:
    world, here = course.world, course.here
    beyond = [world.places[way.to].name for way in world.exits(here) if way.behind == obstacle]
    guarded = [
        world.things[i].name for i in world.things_at(here) if world.things[i].behind == obstacle
    ]
    table = "bars" if beyond or guarded else "guards"
    return course.words(
        table, barrier=world.obstacles[obstacle].name, goal=listed(beyond + guarded)
    )


def state_of(course: Course, ref: Ref) -> str:
    """All that the players may know of one entry."""
    world = course.world
    if ref not in world:
        return course.words("unknown")
    name, here = world[ref].name, ref in course.scene
    match ref.kind:
        case "person" if here:
            held = world.things_at(ref.id)
            person = world.people[ref.id]
            has = [*(world.things[id_].name for id_ in held), *filter(None, [_arms(person.weapon)])]
            parts = [
                course.words(f"here-{standing(world, ref.id)}", person=introduced(world, ref.id)),
                sentence(person.look),
                course.words("holds", person=name, things=listed(has)) * bool(has),
                *world.marks.get(ref, ())[-2:],
            ]
        case "person" if ref.id in world.met:
            parts = [course.words("absent", person=introduced(world, ref.id))]
        case "place" if here:
            parts = [course.words("you-are", place=name), look(world, ref), contents(course)]
        case "place" if (route := world.route(course.seat, ref.id)) is not None:
            barred = [world.obstacles[id_].name for id_ in filter(None, map(world.bars, route))]
            first = world.places[route[0].to].name
            table = "way-barred" if barred else "way-through" if route[1:] else "way-open"
            parts = [course.words(table, place=name, first=first, obstacle=listed(barred))]
        case "thing" if _is_known(course, ref.id):
            thing = world.things[ref.id]
            parts = [_whereabouts(course, ref.id), look(world, ref)]
            parts += [barrier(course, world.bars(thing))] if here and world.bars(thing) else []
        case "obstacle" if ref.id in world.past:
            parts = [course.words("cleared", obstacle=name)]
        case "obstacle" if here:
            parts = [barrier(course, ref.id), look(world, ref)]
        case _:
            parts = [course.words("unknown")]
    return " ".join(filter(None, parts))


def _arms(weapon: str) -> str:
    name = " ".join(word for word in weapon.split() if not word[0].isdigit())
    return name and f"a {name}"


def _is_known(course: Course, thing: str) -> bool:
    world = course.world
    seen = (*world.visited, *world.met, *map(hands, world.party))
    return world.things[thing].at in seen and not world.things[thing].hidden


def _whereabouts(course: Course, id_: str) -> str:
    world = course.world
    thing = world.things[id_]
    if thing.at == hands(course.seat):
        return course.words("you-hold", things=thing.name)
    if thing.at in world.places:
        return course.words("lies-at", thing=thing.name, place=world.places[thing.at].name)
    return course.words("holds", person=course.name(Ref("person", thing.at)), things=thing.name)
