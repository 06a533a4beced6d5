"""Wishes about the game, made out of character. None of them wins anything in the story."""

from functools import cache
from typing import TYPE_CHECKING

from cardteller.core.text import clip, one_line
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.deeds import answering
from cardteller.gm.intents import Intent
from cardteller.language.lines import asks
from cardteller.world.effects import Ticked, Tried, Turned, Wished

if TYPE_CHECKING:
    from cardteller.gm.examples import Examples

_REPRIEVE = 6  # turns
_WISH_WORDS = 25
_CLEAR = 0.4  # the likeness from which a wish may change the world


def wish(course: Course, intent: Intent) -> None:
    words = intent.words
    for ref in (ref for ref in intent.named if ref.kind == "person" and ref in course.world):
        words = words.replace(course.name(ref), "the guard")
    kind, like = _wishes().nearest([words], course.screen.turn.teller.library)
    person = _whom(course, intent)
    if like < _CLEAR and asks(intent.words):
        answering.question(course, intent)
    elif like < _CLEAR:
        course.answer("wish-unclear")
    elif kind == "gentler" and person:
        _soften(course, person)
    elif kind == "harsher" and person:
        course.sour(person)
        course.answer("wish-harsher", person=course.world.people[person].name)
    elif kind == "time":
        _reprieve(course)
    elif kind == "telling" and course.screen.turn.teller.model:
        course.do(Wished(text=clip(one_line(intent.words), _WISH_WORDS)))
        course.answer("wish-noted")
    elif kind in ("onward", "gentler"):
        course.answer("wish-onward")
        answering.hint(course, intent)
    else:
        course.answer("wish-unclear" if kind == "harsher" else f"wish-{kind}")


def _whom(course: Course, intent: Intent) -> str:
    world = course.world
    named = [ref.id for ref in intent.named if ref.kind == "person" and ref.id in world.met]
    here = world.onlookers(course.here)
    unwilling = [id_ for id_ in here if world.people[id_].attitude != "friendly"]
    return next((each[0] for each in (named[:1], unwilling, here) if len(each) == 1), "")


def _soften(course: Course, id_: str) -> None:
    """As far as wary. Their help has still to be won."""
    person = course.world.people[id_]
    if person.attitude == "hostile":
        course.do(Turned(person=id_, attitude="wary"))
    course.remember(id_, "recalls-civil")
    course.answer(
        "wish-friendly" if person.attitude == "friendly" else "wish-gentler", person=person.name
    )


def _reprieve(course: Course) -> None:
    _, clock = course.world.turns_left()
    if clock and "reprieve" not in course.world.tries:
        course.do(Tried(key="reprieve"), Ticked(turns=-_REPRIEVE, clock=clock))
        course.answer("wish-time", turns=_REPRIEVE)
    else:
        course.answer("wish-no-more-time" if clock else "wish-no-clock")


@cache
def _wishes() -> "Examples":
    from cardteller.gm.examples import Examples  # it loads numpy

    return Examples(TABLES.table("wishes"))
