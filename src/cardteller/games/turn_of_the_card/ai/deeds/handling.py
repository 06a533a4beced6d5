"""Taking, dropping, using and breaking things."""

from dataclasses import replace

from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.games.turn_of_the_card.ai.deeds import looking, moving, talking
from cardteller.gm.intents import Intent
from cardteller.language.lines import as_name, is_owned
from cardteller.world.clocks import setback
from cardteller.world.effects import Alerted, Marked, Moved, Prepared, after
from cardteller.world.search import can_be_won
from cardteller.world.world import Ref, hands

_UPROAR = 2  # turns lost
_UNDERHAND = ("Sneaking", "Reaction", "Brawn")


def take(course: Course, intent: Intent) -> None:
    if any(ref.id in looking.concealed(course, course.here) for ref in intent.named):
        looking.examine(course, Intent("search", intent.words))
    world, own = course.world, course.world.carried(course.seat)
    loose = [ref for ref in course.scene if ref.id not in own]
    ref = intent.first("thing", among=loose) or intent.first("thing", among=course.scene)
    if not ref:
        _take_unlisted(course, intent)
    elif ref.id in own:
        course.deal("take", ref)
        course.answer("you-hold", things=world[ref].name)
    elif (holder := world.things[ref.id].at) in world.people:
        _take_from(course, intent, ref.id, holder)
    elif (obstacle := world.bars(world.things[ref.id])) and not moving.opens_freely(
        course, obstacle
    ):
        if intent.verb == "steal":
            moving.overcome(course, intent, [])
        else:
            moving.halt(course, obstacle)
    else:
        course.pick_up(ref.id)


def _take_unlisted(course: Course, intent: Intent) -> None:
    wanted = intent.unlisted and not is_owned(intent.unlisted) and not intent.first("thing")
    if intent.verb == "request" and intent.first("person", among=course.scene):
        talking.ask(course, intent)
    elif intent.first("person") and not intent.first("person", among=course.scene):
        course.refuse("not-with-you")
    elif wanted and (thing := course.invent(intent, "thing")):
        course.pick_up(thing)
    else:
        course.refuse("not-here")


def _take_from(course: Course, intent: Intent, thing: str, holder: str) -> None:
    world, ref = course.world, Ref("person", holder)
    slots = {"person": world.people[holder].name, "thing": world.things[thing].name}
    course.deal(intent.verb, ref)
    if intent.verb != "steal" and talking.is_willing(course, holder):
        course.do(Moved(thing=thing, to=hands(course.seat)))
        course.deal("take", Ref("thing", thing))
        course.tell("handed-over", speaker=holder, **slots)
    elif intent.verb == "request":
        course.tell("withheld", speaker=holder, **slots)
        talking.hint_at_want(course, holder)
    else:

        def succeed(won: Course) -> None:
            won.do(Moved(thing=thing, to=hands(won.seat)))
            won.tell("stolen", **slots)

        def fail(lost: Course) -> None:
            lost.sour(holder)
            lost.remember(holder, "recalls-theft", thing=slots["thing"])
            lost.tell("caught-stealing", speaker=holder, **slots)

        stakes = course.words("stakes-theft", **slots)
        success, failure = course.branch(succeed), course.branch(fail)
        course.risk = Risk(intent, ref, success, failure, stakes, traits=_UNDERHAND, contest=True)


def drop(course: Course, intent: Intent) -> None:
    if not (thing := held(course, intent)):
        lying = intent.first("thing", among=course.scene)
        (course.answer if lying else course.refuse)("left-alone" if lying else "not-held")
        return
    course.do(Moved(thing=thing.id, to=course.here))
    course.deal("drop", thing)
    course.tell("dropped", thing=course.name(thing))


def each_thing(course: Course, intent: Intent) -> None:
    """Take, or drop, all that can be."""
    world, taking = course.world, intent.verb == "take"
    things = world.things_at(course.here if taking else hands(course.seat))
    loose = [
        id_ for id_ in things if not (world.things[id_].fixed or world.bars(world.things[id_]))
    ]
    for id_ in loose:
        (take if taking else drop)(course, replace(intent, named=(Ref("thing", id_),)))
    if not loose:
        course.refuse("not-here")


def held(course: Course, intent: Intent) -> Ref | None:
    own = [Ref("thing", id_) for id_ in course.world.carried(course.seat)]
    return intent.first("thing", among=own)


def with_wanted_gift(course: Course, intent: Intent) -> Intent:
    """ "Give them to him" means what he is waiting for, if nothing else is meant."""
    person = intent.first("person", among=course.scene)
    if not person or person not in course.world or not intent.doubt:
        return intent
    wanted = {id_ for each in course.world.people[person.id].won_by for id_ in each.gifts()}
    gifts = [ref for ref in intent.doubt if ref.id in wanted]
    return replace(intent, named=(*intent.named, gifts[0]), doubt=()) if gifts else intent


def give(course: Course, intent: Intent) -> None:
    world, person = course.world, intent.first("person", among=course.scene)
    lying = (id_ for id_ in world.things_at(course.here) if not world.things[id_].fixed)
    loose = [Ref("thing", id_) for id_ in lying if not world.bars(world.things[id_])]
    thing = held(course, intent) or intent.first("thing", among=loose)
    if not person:
        course.refuse("not-with-you")
    elif not thing and intent.unlisted and _is_unwilling(course, person):
        talking.sway(course, intent)  # money, a drink, a promise
    elif not thing:
        course.refuse("not-held")
    else:
        talking.receive(course, thing.id, person)


def _is_unwilling(course: Course, person: Ref) -> bool:
    return person in course.world and course.world.people[person.id].attitude != "friendly"


def use(course: Course, intent: Intent) -> None:
    if not (thing := intent.first("thing", among=course.scene)):
        course.refuse("not-held")
        return
    keyed = (
        i
        for i in course.world.obstacles_at(course.here)
        if any(c.has == thing.id for c in course.world.obstacles[i].opened_by)
    )
    if obstacle := next(keyed, ""):
        moving.overcome(course, replace(intent, named=(Ref("obstacle", obstacle), thing)), [])
        return
    if course.world.unfound(thing.id):  # a recording is played, a map unrolled
        looking.examine(course, replace(intent, verb="examine", named=(thing,)))
        return
    course.deal("use", thing)
    course.quotes_line = True
    course.tell("used", thing=course.name(thing), look=course.world[thing].look)


def wreck(course: Course, intent: Intent) -> None:
    """A thing is destroyed. A place, or part of one, is scarred, and that is a diversion."""
    world, place = course.world, Ref("place", course.here)
    named = [ref for ref in intent.named if ref in course.scene and ref.kind in ("thing", "place")]
    target = named[0] if named and not intent.unlisted else place
    if target.kind == "thing" and world.things[target.id].at in world.people:
        course.refuse(
            "holds",
            person=world.people[world.things[target.id].at].name,
            things=course.name(target),
        )
    elif not named and not intent.unlisted:
        course.refuse("not-here")
    elif target.kind == "thing":
        _destroy(course, target)
    else:
        name = as_name(intent.unlisted, definite=True) if intent.unlisted else course.name(place)
        _lay_waste(course, intent, name)


def _destroy(course: Course, thing: Ref) -> None:
    gone, name = Moved(thing=thing.id, to=""), course.name(thing)
    if not course.has_done("threaten", thing) and not can_be_won(after(course.world, [gone])):
        course.deal("threaten", thing)
        course.refuse("think-twice", thing=name)
        return
    course.do(gone)
    course.quotes_line = True
    course.tell("destroyed", thing=name)


def _lay_waste(course: Course, intent: Intent, name: str) -> None:
    world, place = course.world, Ref("place", course.here)
    witnesses = world.onlookers(place.id)

    def offend(either: Course) -> None:
        for person in witnesses:
            either.sour(person)
            either.remember(person, "recalls-damage", thing=name)

    def succeed(won: Course) -> None:
        won.do(Marked(entry=place, text=won.words("scar", thing=name)))
        won.do(Prepared(seat=won.seat, edge="the diversion"), *setback(world, _UPROAR))
        won.quotes_line = True
        won.tell("wrecked", thing=name)
        offend(won)

    def fail(lost: Course) -> None:
        offend(lost)
        lost.do(Alerted(entry=Ref("person", guard)))
        lost.tell("stopped", person=world.people[guard].name, speaker=guard)

    guard = next((id_ for id_ in witnesses if world.people[id_].attitude != "friendly"), "")
    if not guard:
        succeed(course)
        return
    stakes = course.words("stakes-stopped", person=world.people[guard].name)
    ends = course.branch(succeed), course.branch(fail)
    course.risk = Risk(intent, Ref("person", guard), *ends, stakes, "good", _UNDERHAND)
