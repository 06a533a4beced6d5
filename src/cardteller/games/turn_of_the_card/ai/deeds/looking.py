"""Examining and searching."""

from dataclasses import replace

from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.deeds import describing, moving
from cardteller.gm.descriptions import Descriptions
from cardteller.gm.intents import Intent
from cardteller.language.lines import head_words, is_indefinite, objects
from cardteller.language.names import mentions_any
from cardteller.language.sentences import split
from cardteller.world.effects import Uncovered
from cardteller.world.world import Ref

_HANDS_ON = ("force", "use", "break", "other", "antic")


def examine(course: Course, intent: Intent) -> None:
    world, place = course.world, Ref("place", course.here)
    target = intent.first("thing", "person", "obstacle", among=course.scene)
    if not target and intent.named and place not in intent.named and not intent.unlisted:
        course.refuse("as-written", text=describing.state_of(course, intent.named[0]))
        return
    target = target or place
    course.deal(intent.verb, target)
    barred = target.kind == "thing" and world.bars(world.things[target.id])
    shows = (
        []
        if barred or (target.kind == "person" and target.id not in world.down)
        else world.unfound(target.id)
    )
    if target != place:
        state = (
            describing.state_of(course, target)
            if target.kind != "thing" or barred
            else describing.look(world, target)
        )
        speaker = target.id if target.kind == "person" and target.id not in world.down else ""
        lying = target.kind == "thing" and target.id not in world.carried(course.seat)
        course.tell(
            "examined-in-place" if lying else "examined",
            name=course.name(target),
            look=state,
            speaker=speaker,
        )
    elif intent.unlisted or intent.verb == "search":
        course.quotes_line = course.recalls = True
        course.tell("searched" if intent.verb == "search" else "peered", place=course.name(place))
    else:
        look, contents = describing.look(world, place), describing.contents(course)
        last = [p.text for p in course.screen.turn.story.recent(2) if p.role == "narration"]
        # The table has only just heard all of it.
        again = all(each in " ".join(last[-1:]) for each in split(f"{look} {contents}"))
        if again:
            ways = moving.exits(course, "or")
            exits = course.words("exits", exits=ways) if ways else ""
            course.tell("looked-again", place=course.name(place), text=exits)
        else:
            course.tell("looked-round", place=course.name(place), look=look, contents=contents)
    for fact in shows[:2]:
        course.learn(fact, "shown")
    found = _uncover(course, target) if intent.verb == "search" or target == place else []
    if intent.verb == "search" and not shows and not found and target == place:
        _turn_up(course, intent, first=("search", place) not in world.dealings)


def disturbs_a_hiding_place(course: Course, intent: Intent) -> bool:
    """Pulling at what the place's look, or a known fact, speaks of is as good as searching."""
    world, place = course.world, Ref("place", course.here)
    if intent.verb not in _HANDS_ON or intent.first(
        "thing", "person", "obstacle", among=course.scene
    ):
        return False
    told = [world[place].look, *(world.facts[id_].words for id_ in world.known)]
    words = [word for each in objects(intent.words) for word in head_words(each)]
    return bool(concealed(course, course.here)) and mentions_any(" ".join(told), words)


def is_about_scenery(course: Course, intent: Intent) -> bool:
    """It handles something that only the place's description has."""
    if any(ref in course.scene and ref.kind != "place" for ref in intent.named):
        return False
    descriptions = Descriptions(course.world, course.seat, course.screen.turn.teller.library)
    return any(map(descriptions.is_scenery, objects(intent.words)[:1]))


def concealed(course: Course, holder: str) -> list[str]:
    things = course.world.things.items()
    return [i for i, t in things if t.at == holder and t.hidden and not course.world.bars(t)]


def _uncover(course: Course, target: Ref) -> list[str]:
    world = course.world
    holder = target.id if target.kind == "person" and target.id in world.down else course.here
    found = concealed(course, holder)
    for id_ in found:
        course.do(Uncovered(thing=id_))
        _show(course, id_)
    return found


def _turn_up(course: Course, intent: Intent, first: bool) -> None:
    """A place yields one oddment, and any everyday thing that is looked for by name."""
    wanted = intent.unlisted * is_indefinite(intent.unlisted)  # "the desk" is only where to look
    if (first or wanted) and (thing := course.invent(replace(intent, unlisted=wanted), "thing")):
        _show(course, thing)
    else:
        course.tell("found-nothing")


def _show(course: Course, id_: str) -> None:
    thing = Ref("thing", id_)
    course.deal("find", thing)
    name = course.name(thing)
    course.tell("found", owed=name, things=name, look=describing.look(course.world, thing))
