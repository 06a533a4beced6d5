"""Deeds with nothing in their way: waiting, resting, first aid, preparing and showing off."""

from cardteller.core.text import sentence
from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.gm.intents import Intent
from cardteller.language.durations import hours_in
from cardteller.world.effects import Abandoned, Added, Marked, Prepared, Ticked, Turned
from cardteller.world.world import Ref

_REST = 6  # turns of the clocks that a day's healing costs
_DAY = 24  # hours
_MOST_DAYS = 3650


def wait(course: Course, intent: Intent) -> None:
    hours = hours_in(intent.words)
    turns = round(hours / _DAY * _REST)
    if turns <= 1:
        _witnessed(course, "waited")
        return
    left, clock = course.world.turns_left()
    if turns >= left and not _is_repeated(course, "wait"):
        course.refuse("too-long", clock=course.world.adventure.clocks[clock].name.rstrip("."))
        return
    course.days = min(int(hours // _DAY), _MOST_DAYS)
    course.do(Ticked(turns=min(turns, left) - 1))
    course.tell("days-pass" if course.days > 1 else "day-passes" if course.days else "hours-pass")


def _is_repeated(course: Course, deed: str) -> bool:
    """Whether it is said twice running. If not, this is the first time."""
    verb, here = f"{deed} {course.world.turn}", Ref("place", course.here)
    if not (again := course.has_done(verb, here)):
        course.deal(verb, here)
    return again


def antic(course: Course, intent: Intent) -> None:
    course.quotes_line = True
    _witnessed(course, "antic")


def _witnessed(course: Course, table: str) -> None:
    world, rng = course.world, course.screen.turn.rng
    course.tell(table)
    if onlookers := world.onlookers(course.here):
        person = rng.choice(onlookers)
        course.tell(f"{table}-seen", person=world.people[person].name, speaker=person)
    elif details := world.places[course.here].details:
        course.tell("as-written", text=sentence(course.screen.pick(details)))


def rest(course: Course, intent: Intent) -> None:
    world = course.world
    left, clock = world.turns_left()
    hostile = [p for p in world.onlookers(course.here) if world.people[p].attitude == "hostile"]
    if hostile:
        course.refuse("no-rest", person=world.people[hostile[0]].name)
    elif hours_in(intent.words) > _DAY:
        wait(course, intent)
    elif left <= _REST + 1:
        course.refuse("no-time", clock=world.adventure.clocks[clock].name.rstrip("."))
    else:
        course.days = 1
        course.do(Ticked(turns=_REST - 1))
        course.rules.append("totc.healing")
        course.tell("rested")


def tend(course: Course, intent: Intent) -> None:
    view, named = course.screen.view, intent.first("person", among=course.scene)
    together = map(view.person, course.world.together(course.seat))
    bleeding = sorted(
        (p for p in together if p.bleeding), key=lambda p: not named or named.id[1:] != p.id
    )
    if not bleeding:
        course.quotes_line = True
        course.tell("nothing-to-tend")
        return
    patient = bleeding[0]

    def succeed(won: Course) -> None:
        won.tended.append(patient.id)
        won.tell("tended")

    failure = course.branch(lambda lost: lost.tell("still-bleeding"))
    stakes = course.words("stakes-first-aid")
    course.risk = Risk(
        intent, None, course.branch(succeed), failure, stakes, "ordinary", ["Medical"]
    )


def prepare(course: Course, intent: Intent) -> None:
    course.quotes_line = True
    course.do(Prepared(seat=course.seat, edge="your preparation"))
    course.tell("prepared")


def other(course: Course, intent: Intent) -> None:
    """Whatever else a player thinks of. It may leave something behind."""
    course.quotes_line = course.recalls = True
    course.tell("done")
    for effect in course.improvise(intent, "mark", "thing", "offence", "delay"):
        match effect:
            case Marked(text=text):
                course.tell("as-written", text=text)
            case Added(thing=thing, name=name) if thing:
                course.tell("in-sight", owed=name, things=name)
            case Turned(person=person):
                course.tell("insulted", person=course.world.people[person].name, speaker=person)


def give_up(course: Course, intent: Intent) -> None:
    """Only when it is said twice running, since a misreading can't be lived with."""
    if _is_repeated(course, "quit"):
        course.do(Abandoned())
        course.tell("turns-away")
    else:
        course.refuse("really-quit")
