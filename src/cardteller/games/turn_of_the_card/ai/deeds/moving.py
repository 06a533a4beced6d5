"""Going places, and getting past what is in the way."""

from collections.abc import Callable
from dataclasses import replace

from cardteller.core.text import listed, sentence
from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.games.turn_of_the_card.ai.deeds import describing
from cardteller.games.turn_of_the_card.rules.traits import TRAITS
from cardteller.gm.intents import Intent
from cardteller.language.lines import head_words
from cardteller.world.effects import Alerted, Opened, Walked, Went
from cardteller.world.world import Ref

# Nothing is overcome by enduring it, or by a hunch.
_WAYS_PAST = (
    "Athletics",
    "Brawn",
    "Grit",
    *sorted(TRAITS.keys() - {"Health", "Medical", "Intuition"}),
)
_ONWARD = ("go", "pass", "approach", "take", "steal")


def go(course: Course, intent: Intent) -> None:
    world, here = course.world, Ref("place", course.here)
    away = [ref for ref in intent.named if ref != here]
    if place := intent.first("place", among=away):
        _travel(course, place.id, intent)
    elif obstacle := intent.first("obstacle", among=_doorways(course)):
        _through(course, obstacle.id, intent)
    elif near := intent.first("person", "thing", "obstacle", among=course.scene):
        course.deal("approach", near)
        course.tell("approach", name=course.name(near), speaker=near.id * (near.kind == "person"))
    elif (person := intent.first("person")) and person.id.startswith("@"):
        _travel(course, world.party[person.id[1:]], intent)
    elif person and person.id in world.met and world.people[person.id].at:
        _travel(course, world.people[person.id].at, intent)
    elif lying := _seen_lying(course, intent):
        _travel(course, lying, intent)
    elif intent.first("person", "thing", "obstacle") and not intent.unlisted:
        course.refuse("unknown")
    elif intent.unlisted:
        _somewhere_new(course, intent)
    elif here in intent.named:
        course.answer("already-there", place=course.name(here))
    elif intent.verb == "approach":
        course.quotes_line = True
        course.tell("done")
    elif opened := _just_opened(course):
        _through(course, opened, intent)
    elif len(ways := world.exits(course.here)) == 1:
        _travel(course, ways[0].to, intent)
    else:
        course.refuse("which-way", exits=exits(course, "or"))


def back(course: Course, intent: Intent) -> None:
    before = course.world.came_from.get(course.seat)
    named = [ref for ref in intent.named if ref.kind == "place" and ref.id != course.here]
    aimed = named or _seen_lying(course, intent)
    go(course, intent if aimed or not before else replace(intent, named=(Ref("place", before),)))


def _seen_lying(course: Course, intent: Intent) -> str:
    """Where a thing that is gone back for was left."""
    world, thing = course.world, intent.first("thing")
    others = (place for place in world.visited if place != course.here)
    return next((place for place in others if thing and thing.id in world.things_at(place)), "")


def exits(course: Course, joint: str) -> str:
    world = course.world
    return listed((world.places[way.to].name for way in world.exits(course.here)), joint)


def _doorways(course: Course) -> list[Ref]:
    return [Ref("obstacle", way.behind) for way in course.world.exits(course.here) if way.behind]


def _just_opened(course: Course) -> str:
    """ "Climb through" needs no more said."""
    last = course.world.focus.get(course.seat, ())[:1]
    opened = (ref for ref in _doorways(course) if ref.id in course.world.past)
    return next((ref.id for ref in opened if ref in last), "")


def _through(course: Course, obstacle: str, intent: Intent) -> None:
    way = next(way for way in course.world.exits(course.here) if way.behind == obstacle)
    _travel(course, way.to, intent)


def _travel(course: Course, goal: str, intent: Intent) -> None:
    world, start = course.world, course.here
    route = world.route(course.seat, goal)
    route = world.way_to_find(course.seat, goal) if route is None else route
    if not route:
        table = "no-way" if route is None else "already-there"
        course.refuse(table, exits=exits(course, "or"), place=world.places[start].name)
        return
    seen = world.visited
    for way in route:
        obstacle = course.world.bars(way)
        if obstacle and not opens_freely(course, obstacle):
            if course.here != start:
                _arrive(course, seen)
            if intent.verb in ("pass", "force"):
                _take_on(course, intent, obstacle, lambda won: _travel(won, way.to, intent))  # noqa: B023
            else:
                halt(course, obstacle)
            return
        if way.to not in (*seen, goal):
            course.tell("on-the-way", place=world.places[way.to].name)
        _walk(course, way.to)
    _arrive(course, seen)


def halt(course: Course, obstacle: str) -> None:
    ref = Ref("obstacle", obstacle)
    course.deal("meet", ref)
    barrier, look = describing.barrier(course, obstacle), describing.look(course.world, ref)
    course.refuse("halted", barrier=barrier, look=look)


def _walk(course: Course, place: str) -> None:
    """An AI companion keeps up with the first human, and the senseless are carried."""
    view, party = course.screen.view, course.world.together(course.seat)
    humans = [seat.id for seat in view.seats if seat.controller == "human" and seat.id in party]
    leads = course.seat == (humans or party)[0]
    followers = [seat for seat in party if leads and seat not in (*humans, course.seat)]
    course.do(*(Went(seat=seat, to=place) for seat in (course.seat, *followers)))


def _arrive(course: Course, seen: tuple[str, ...]) -> None:
    world, place = course.world, Ref("place", course.here)
    course.deal("go", place)
    table, look = ("return", "") if place.id in seen else ("arrive", describing.look(world, place))
    marks = " ".join(world.marks.get(place, ())[-1:]) * (place.id in seen)
    if any(effect.do not in ("go", "deal", "open") for effect in course.effects):
        # Or the model would set the earlier deeds in the new place.
        left = course.screen.world.party[course.seat]
        course.tell("leaves", place=world.places[left].name)
    name = world[place].name
    # After other deeds, a model may stop short of the arrival.
    owed = _noun(name) if course.happenings else ""
    course.tell(table, owed=owed, place=name, look=look or marks)
    if company := describing.company(course):
        course.tell("as-written", text=company, speaker="".join(world.onlookers(place.id)[:1]))
    if things := describing.in_sight(course):
        course.tell("as-written", text=things)
    for id_ in world.obstacles_at(place.id):
        owed = _noun(world.obstacles[id_].name) * (place.id not in seen)
        course.tell("as-written", owed=owed, text=describing.barrier(course, id_))
    if not world.people_at(place.id) and not world.obstacles_at(place.id):
        course.tell("nobody")


def _noun(name: str) -> str:
    """What a passage must say of an entry, however it words the rest."""
    return "".join(head_words(name.rpartition(" of ")[2])[:1])


def _somewhere_new(course: Course, intent: Intent) -> None:
    seen = course.world.visited
    if place := course.invent(intent, "place"):
        _walk(course, place)
        _arrive(course, seen)
    else:
        course.refuse("no-such-place", exits=exits(course, "or"))


def opens_freely(course: Course, obstacle: str) -> bool:
    """Open it, if the party has what it is `opened_by`."""
    world = course.world
    key = world.first_held(world.obstacles[obstacle].opened_by, course.seat)
    if not key:
        return False
    course.do(Opened(obstacle=obstacle))
    name = world.obstacles[obstacle].name
    if key.has:
        course.tell("opened-with", obstacle=name, thing=world.things[key.has].name)
    elif key.ally:
        course.tell("opened-by-ally", obstacle=name, person=world.people[key.ally].name)
    else:
        course.tell("opened-knowing" if key.knows else "opened", obstacle=name)
    return True


def overcome(course: Course, intent: Intent, rest: list[Intent]) -> bool:
    """Any way of taking on an obstacle. False if the deed isn't aimed at one."""
    world = course.world
    things = (
        world.things[ref.id] for ref in intent.named if ref.kind == "thing" and ref in course.scene
    )
    guarding = [Ref("obstacle", id_) for id_ in filter(None, map(world.bars, things))]
    target = intent.first("obstacle", among=course.scene) or next(iter(guarding), None)
    if not target:
        return False
    way = next((way for way in world.exits(course.here) if way.behind == target.id), None)
    behind = [t for t in world.things_at(course.here) if world.things[t].behind == target.id]
    onward = [each for each in (intent, *rest[:1]) if each.verb in _ONWARD]

    def go_on(won: Course) -> None:
        wanted = (r.id for each in onward for r in each.named if r.kind == "thing")
        if thing := next((id_ for id_ in wanted if id_ in behind), None):
            won.pick_up(thing)
        elif way and any(each.verb in _ONWARD[:3] for each in onward):
            _travel(won, way.to, intent)

    if opens_freely(course, target.id):
        course.deal(intent.verb, target)
        _show_behind(course, world.things_at(course.here))
        if intent.verb == "pass" and way:
            _travel(course, way.to, intent)
    else:
        _take_on(course, intent, target.id, go_on)
    return True


def _show_behind(course: Course, before: list[str]) -> None:
    if found := [id_ for id_ in course.world.things_at(course.here) if id_ not in before]:
        course.deal("find", Ref("thing", found[0]))
        course.tell("in-sight", owed=course.things(found), things=course.things(found))


def _take_on(course: Course, intent: Intent, id_: str, go_on: Callable[[Course], None]) -> None:
    ref, obstacle = Ref("obstacle", id_), course.world.obstacles[id_]
    course.deal(intent.verb, ref)
    fails = sentence(obstacle.fails) or course.words("obstacle-fails")

    def succeed(won: Course) -> None:
        before = won.world.things_at(won.here)
        won.do(Opened(obstacle=id_))
        won.tell("got-past", obstacle=obstacle.name)
        _show_behind(won, before)
        go_on(won)

    def fail(lost: Course) -> None:
        lost.do(Alerted(entry=ref))
        lost.tell("as-written", text=fails)
        lost.tell("still-there", obstacle=obstacle.name)
        summoned = obstacle.summons
        if summoned and summoned not in (*lost.world.down, *lost.world.people_at(lost.here)):
            lost.do(Walked(person=summoned, to=lost.here))
            lost.tell("comes", person=describing.introduced(lost.world, summoned), speaker=summoned)

    course.risk = Risk(
        intent,
        ref,
        course.branch(succeed),
        course.branch(fail),
        f"If you fail: {fails}",
        obstacle.difficulty,
        traits=_WAYS_PAST,
        aim=course.words("aim-past", obstacle=obstacle.name),
        harm=max(obstacle.harm, int(intent.verb == "attack")),
    )
