"""Questions to the Narrator, and lines that change nothing. None of them costs any time."""

from cardteller.core.text import listed, sentence
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.deeds import describing, moving
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.gm.intents import Intent
from cardteller.language.lines import is_owned, objects
from cardteller.world.leads import leads
from cardteller.world.world import Ref

_LEADS = 3


def carrying(course: Course, intent: Intent) -> None:
    world, actor = course.world, course.actor
    things = [world.things[id_].name for id_ in world.carried(course.seat)]
    arms = (weapon.rsplit(" ", 1)[0] for weapon in (actor.stats.weapons if actor.stats else ()))
    things += [f"a {name.lower()}" for name in arms if name not in things]
    course.answer("inventory", things=listed(things) or "nothing", wounds=actor.wounds)


def whereabouts(course: Course, intent: Intent) -> None:
    place = course.world.places[course.here].name
    course.answer("you-are", place=place)
    course.answer("exits", exits=moving.exits(course, "or") or "nowhere")
    for id_ in course.world.obstacles_at(course.here):
        course.answer("as-written", text=describing.barrier(course, id_))


def company(course: Course, intent: Intent) -> None:
    course.answer("as-written", text=describing.company(course) or course.words("alone"))


def learned(course: Course, intent: Intent) -> None:
    world = course.world
    facts = " ".join(sentence(world.facts[id_].words) for id_ in world.known)
    course.answer("known" if facts else "nothing-known", facts=facts)
    left, clock = world.turns_left()
    if clock and not world.adventure.clocks[clock].unseen:
        name = world.adventure.clocks[clock].name.rstrip(".")
        course.answer("time-left", clock=name, turns=max(round(left), 1))


def hint(course: Course, intent: Intent) -> None:
    ideas = listed(leads(course.world, course.seat)[:_LEADS], "or")
    course.answer("goal", goal=sentence(course.screen.view.adventure.goal))
    course.answer("leads" if ideas else "no-leads", ideas=ideas)


def rules(course: Course, intent: Intent) -> None:
    library = course.screen.turn.teller.library
    for passage in library.search(intent.words, game=GAME_ID, kinds=["rule"], limit=1):
        course.rules.append(passage.id)
        course.answer("as-written", text=f"{passage.citation}: {passage.text}")
    if not course.rules:
        question(course, intent)


def question(course: Course, intent: Intent) -> None:
    world = course.world
    course.quotes_line = course.recalls = True
    for ref in intent.named[:2] or [Ref("place", course.here)]:
        course.describe("stated", text=describing.state_of(course, ref))
    spoken = [world[r].name for verb, r in world.dealings if verb == "ask" and r in world]
    if spoken and not intent.named:
        course.describe("spoken-to", people=listed(spoken, "and then"))


def nothing(course: Course, intent: Intent) -> None:
    course.answer("held-back")


def claim(course: Course, intent: Intent) -> None:
    """Saying so doesn't make it so, and the Narrator says how things do stand."""
    course.rules.append("totc.own-character")
    course.refuse("not-so")
    here = Ref("place", course.here)
    known = (ref for ref in intent.named if ref.kind != "person" or ref.id in course.world.met)
    refs = [ref if ref.kind != "place" else here for ref in known][:2]
    for text in dict.fromkeys(_standing(course, ref) for ref in refs):
        course.answer("as-written", text=text)
    if not refs and any(map(is_owned, objects(intent.words))):
        carrying(course, intent)


def _standing(course: Course, ref: Ref) -> str:
    if ref.kind == "place":
        return course.words("you-are", place=course.name(ref))
    if ref.kind == "thing" and ref not in course.scene:
        return course.words("not-held")
    return describing.state_of(course, ref)


def impossible(course: Course, intent: Intent) -> None:
    course.rules.append("totc.impossible")
    course.refuse("impossible", name=course.actor.name)


def unclear(course: Course, intent: Intent) -> None:
    course.refuse("unclear", name=course.actor.name)
