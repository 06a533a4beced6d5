"""Fights, which are Contests with the world's people."""

from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.games.turn_of_the_card.rules.characters import FIGHTING
from cardteller.gm.intents import Intent
from cardteller.world.effects import Turned
from cardteller.world.world import Ref


def attack(course: Course, intent: Intent) -> None:
    world = course.world
    foe = intent.first("person", among=course.scene)
    if not foe and intent.unlisted and (stranger := course.invent(intent, "person")):
        # Their sheet exists only once they have been told of.
        course.deal("attack", Ref("person", stranger))
        course.do(Turned(person=stranger, attitude="hostile", fights=True))
        course.tell("squares-up", person=course.world.people[stranger].name, speaker=stranger)
    elif not foe:
        course.refuse("not-with-you")
    elif foe.id in world.down:
        course.refuse("past-talking", person=course.name(foe))
    else:
        course.deal("attack", foe)

        def provoke(either: Course) -> None:
            if foe not in world or foe.id in world.fighting:
                return
            either.do(Turned(person=foe.id, attitude="hostile", fights=True))
            either.remember(foe.id, "recalls-attack")
            for witness in world.onlookers(course.here):
                if witness != foe.id and world.people[foe.id].attitude != "hostile":
                    either.sour(witness)
                    either.remember(witness, "recalls-violence", victim=course.name(foe))

        ends = course.branch(provoke), course.branch(provoke)
        course.risk = Risk(intent, foe, *ends, "", traits=FIGHTING, contest=True, violent=True)


def foe_of(course: Course) -> Ref | None:
    fighters = (id_ for id_ in course.world.people_at(course.here) if id_ in course.world.fighting)
    return next((Ref("person", id_) for id_ in fighters), None)


def under_attack(course: Course, intent: Intent, foe: Ref, tried: Course) -> None:
    """With somebody fighting you, even a plain deed has to be won from them."""
    name = course.name(foe)
    failure = course.branch(lambda lost: lost.tell("cut-off", person=name, speaker=foe.id))
    stakes = course.words("stakes-stopped", person=name)
    ways = ("Athletics", "Reaction", "Sneaking", "Grit")
    course.risk = Risk(intent, foe, tried, failure, stakes, traits=ways, contest=True)
