"""A whole line: its deeds in order, up to the first that needs cards or can't be done."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardteller.core.text import clip, listed, sentence
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.deeds import (
    answering,
    describing,
    fighting,
    handling,
    looking,
    moving,
    passing_time,
    talking,
    wishing,
)
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.gm import plans, verbs
from cardteller.gm.aiming import aim
from cardteller.gm.choosing import ModelChooser
from cardteller.gm.intents import Intent
from cardteller.gm.reading import Deed, Reader
from cardteller.gm.topics import asked_about
from cardteller.language.lines import definite, means_all
from cardteller.world.sight import charted
from cardteller.world.world import Ref, hands

_RULINGS: dict[str, Callable[[Course, Intent], None]] = {
    "go": moving.go,
    "approach": moving.go,
    "pass": moving.go,
    "back": moving.back,
    "take": handling.take,
    "steal": handling.take,
    "request": handling.take,
    "drop": handling.drop,
    "give": handling.give,
    "use": handling.use,
    "break": handling.wreck,
    "force": looking.examine,
    "examine": looking.examine,
    "search": looking.examine,
    "ask": talking.ask,
    "sway": talking.sway,
    "insult": talking.insult,
    "attack": fighting.attack,
    "wait": passing_time.wait,
    "rest": passing_time.rest,
    "tend": passing_time.tend,
    "prepare": passing_time.prepare,
    "antic": passing_time.antic,
    "other": passing_time.other,
    "quit": passing_time.give_up,
    "carrying": answering.carrying,
    "whereabouts": answering.whereabouts,
    "company": answering.company,
    "learned": answering.learned,
    "hint": answering.hint,
    "rules": answering.rules,
    "question": answering.question,
    "nothing": answering.nothing,
    "claim": answering.claim,
    "impossible": answering.impossible,
    "wish": wishing.wish,
    "more": answering.unclear,
}
# Aimed at an obstacle, each of these is a way of getting past it.
_OVERCOMING = ("pass", "force", "use", "break", "sway", "attack", "give")
_LOOKS = ("examine", "search")
_FREE_IN_A_FIGHT = ("attack", "sway", "ask", "insult", "quit", *verbs.IDLE)


def follow(screen: Screen, seat: str, line: str) -> Course:
    course, teller = Course(screen, seat), screen.turn.teller
    others = {hands(each.id): each.name for each in screen.players if each.id != seat}
    reader = Reader(course.world, seat, others, teller.library)
    deeds = [_put_to_somebody(course, deed) for deed in reader.read(line)]
    # Somebody who muses, or asks, and then acts, has acted.
    acts = [deed for deed in deeds if deed.verb not in ("nothing", "question")]
    deeds = acts if any(deed.verb not in verbs.IDLE for deed in acts) else deeds[:2]
    taken: list[str] = []
    last = ""
    for intent, rest in _intents(course, reader, deeds):
        if _is_its_purpose(course, intent, last):
            continue
        last = intent.verb
        taken.append(_in_brief(course, intent))
        teller.understood(sentence(", then ".join(dict.fromkeys(filter(None, taken)))))
        foe = fighting.foe_of(course)
        if foe and intent.verb not in _FREE_IN_A_FIGHT:
            tried = course.branch(lambda trial: _rule(trial, intent, rest))  # noqa: B023
            if tried.takes_time and not tried.risk:
                fighting.under_attack(course, intent, foe, tried)
                break
        if rest and _is_patter(course, intent, rest[0]):
            continue
        _rule(course, intent, rest)
        if course.risk:
            words = " and ".join(each.words for each in (intent, *rest))
            course.risk = replace(course.risk, intent=replace(intent, words=clip(words, 80)))
        if course.risk or course.stopped:
            break
    if not deeds:
        answering.unclear(course, Intent("more", line))
    return course


def _in_brief(course: Course, intent: Intent) -> str:
    """The deed as it was taken. It names only what the player has been shown."""
    if not (wordings := TABLES.table("doings").get(intent.verb)):
        return ""
    shown = [*course.scene, *(Ref("place", id_) for id_ in charted(course.world))]
    target = intent.first(*verbs.AIMS.get(intent.verb, ()), among=shown)
    return f"{wordings[-1]} {definite(course.name(target))}" if target else wordings[0]


def _intents(
    course: Course, reader: Reader, deeds: list[Deed]
) -> Iterator[tuple[Intent, list[Intent]]]:
    """Each in turn, aimed at the world as the last has left it, and with the one that follows."""
    teller, seat, first = course.screen.turn.teller, course.seat, True
    while deeds:
        deed, world = deeds[0], course.world
        plan = plans.opening_plan(deeds, reader, world)
        intent, taken = plan or (aim(deed, world, seat, teller.library), 1)
        deeds = deeds[taken:]
        later = ((each, aim(each, world, seat, teller.library)) for each in deeds)
        rest = list(islice((then for each, then in later if not plans.is_colour(each, then)), 1))
        if not plan and plans.is_colour(deed, intent) and (rest or not first):
            if rest and (thing := intent.first("thing", among=course.scene)):
                course.deal("handle", thing)  # it is the next deed's "it"
            continue
        if not plan and teller.model:
            intent = aim(deed, world, seat, teller.library, ModelChooser(teller, world, seat))
        if not first and intent.verb == "examine" and not (intent.named or intent.unlisted):
            intent = replace(intent, named=world.focus.get(seat, ())[:1])  # "and read"
        first = False
        yield intent, rest


def _put_to_somebody(course: Course, deed: Deed) -> Deed:
    """A question is for whoever it opens by naming, or for the last one spoken to if they know."""
    if deed.verb not in verbs.QUESTIONS or deed.verb == "rules":
        return deed
    world, people = (
        course.world,
        [r for r in course.scene if r.kind == "person" and r in course.world],
    )
    opening = deed.mentions[0].keys if deed.mentions and not deed.mentions[0].start else ()
    asked = any(ref in people for ref in opening)
    last = world.focus.get(course.seat, ())[: deed.verb == "question"]
    for ref in (ref for ref in last if ref in people):
        library = course.screen.turn.teller.library
        topic = asked_about(Intent("ask", deed.text), world, ref, library)
        unmet = any(
            r.kind == "person" and r.id not in world.met for m in deed.mentions for r in m.keys[:1]
        )
        asked |= unmet or topic in world.unfound(ref.id)
    return replace(deed, scores={"ask": 1.0}) if asked else deed


def _is_patter(course: Course, intent: Intent, then: Intent) -> bool:
    """ "Want a drink? I pass him the flask": talk that would bring nothing is part of the deed."""
    person = intent.first("person", among=course.scene)
    if not person or then.verb not in ("give", "sway", "attack"):
        return False
    if intent.verb != "ask":  # the words that go with a gift are no plea, and no second gift
        talk = intent.verb == "sway" or (intent.verb == "give" and not intent.first("thing"))
        return talk and then.verb == "give" and bool(handling.held(course, then))
    trial = course.branch(lambda trial: talking.ask(trial, intent))
    return then.first("person") == person and trial.world.known == course.world.known


def _is_its_purpose(course: Course, intent: Intent, last: str) -> bool:
    """ "I read the register, looking for Voss" is one look, though Voss isn't here."""
    seeks = intent.verb in _LOOKS or (intent.verb == "go" and bool(intent.first("person", "thing")))
    return (
        last in _LOOKS and seeks and course.branch(lambda trial: _rule(trial, intent, ())).stopped
    )


def _guards(course: Course) -> list[Ref]:
    return [ref for ref in course.scene if ref.kind == "obstacle"]


def _rule(course: Course, intent: Intent, rest: Sequence[Intent]) -> None:
    if intent.verb in ("take", "drop") and means_all(intent.words) and not intent.first("thing"):
        handling.each_thing(course, intent)
        return
    if intent.verb == "give":
        intent = handling.with_wanted_gift(course, intent)
    if intent.doubt:
        course.refuse("which", options=listed(map(course.name, intent.doubt[:4]), "or"))
        return
    at_somebody = (
        intent.verb in ("sway", "attack", "give")
        and intent.named[:1]
        and intent.named[0].kind == "person"
    )
    if (
        intent.verb in _OVERCOMING
        and not at_somebody
        and moving.overcome(course, intent, list(rest))
    ):
        return
    barrier = intent.first("obstacle")
    if looking.disturbs_a_hiding_place(course, intent):
        looking.examine(course, Intent("search", intent.words, unlisted=intent.unlisted))
    elif intent.verb == "force" and barrier and barrier not in course.scene:
        course.refuse("as-written", text=describing.state_of(course, barrier))
    elif intent.verb == "force" and intent.first("person", among=course.scene):
        talking.sway(course, intent)
    elif intent.verb in ("force", "use") and looking.is_about_scenery(course, intent):
        passing_time.other(course, intent)
    elif intent.verb == "force" and intent.first("place") and not intent.unlisted:
        moving.go(course, intent)
    elif intent.verb == "ask" and intent.named[:1] and intent.named[0] in _guards(course):
        moving.halt(course, intent.named[0].id)
    else:
        _RULINGS[intent.verb](course, intent)
