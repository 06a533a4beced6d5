"""People: what they will say, and what wins them over."""

from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.games.turn_of_the_card.ai.deeds import describing
from cardteller.gm.intents import Intent
from cardteller.gm.topics import ANYTHING, GREETING, THEMSELVES, asked_about
from cardteller.world.effects import Alerted, Moved, Turned
from cardteller.world.world import Ref, hands

_PERSUASIVE = (
    "Allure", "Spin Doctor", "Intimidation", "Interrogation", "Connections",
    "Psychology", "Underground",
)  # fmt: skip
_DIFFICULTY = {"friendly": "ordinary", "wary": "fair", "hostile": "great"}


def listener(course: Course, intent: Intent) -> str:
    """Who is spoken to: somebody here, or a stranger who might be. Empty if there is nobody."""
    course.quotes_line = True
    ref = intent.first("person", among=course.scene)
    if ref and ref not in course.world:
        course.answer("said-to-player", person=course.name(ref))
    elif ref and ref.id in course.world.down:
        course.refuse("past-talking", person=course.name(ref))
    elif ref:
        return ref.id
    elif (intent.unlisted or _is_unkept(course)) and (stranger := course.invent(intent, "person")):
        person = describing.introduced(course.world, stranger)
        course.tell("stranger", person=person, speaker=stranger)
        return stranger
    else:
        course.refuse("not-with-you")
    return ""


def _is_unkept(course: Course) -> bool:
    """A shop that a player went looking for has somebody in it, as soon as they speak."""
    world = course.world
    return course.here not in world.adventure.places and not world.people_at(course.here)


def ask(course: Course, intent: Intent) -> None:
    if not (id_ := listener(course, intent)):
        return
    ref, person = Ref("person", id_), course.world.people[id_]
    first = not course.has_done("ask", ref)
    course.deal("ask", ref)
    willing, topic = is_willing(course, id_), _topic(course, intent, id_)
    slots = {"person": person.name, "speaker": id_}
    if topic == GREETING or (not willing and first and topic == THEMSELVES):
        says = f"“{person.says}”" if person.says and first else ""
        course.tell("greets" if willing else "cold", says=says, **slots)
        hint_at_want(course, id_)
    elif not willing:
        course.tell("stonewalls", **slots)
        hint_at_want(course, id_)
    elif not _tells(course, id_, topic):
        _small_talk(course, intent, id_, topic)


def _topic(course: Course, intent: Intent, person: str, sure: bool = False) -> str:
    world, ref = course.world, Ref("person", person)
    library = course.screen.turn.teller.library
    return asked_about(intent, world, ref, library, sure)


def _tells(course: Course, person: str, topic: str) -> bool:
    world = course.world
    fact = next(iter(world.unfound(person)), "") if topic == ANYTHING else topic
    if fact not in world.facts or person not in world.facts[fact].sources:
        return False
    table = "tells-again" if fact in world.known else "tells"
    course.learn(fact, table, person=world.people[person].name, speaker=person)
    return True


def _small_talk(course: Course, intent: Intent, id_: str, topic: str) -> None:
    """What anybody who lives here would know, and otherwise that they don't."""
    world = course.world
    slots = {"person": world.people[id_].name, "speaker": id_}
    about = next((r for r in intent.named if r in world and r != Ref("person", id_)), None)
    if topic == THEMSELVES:
        course.tell("of-themselves", who=describing.introduced(world, id_).rstrip(","), **slots)
        hint_at_want(course, id_)
    elif other := _who_knows(course, id_, topic):
        course.quotes_line = False  # or the model would make up an answer
        course.tell("refers", other=other, **slots)
        return
    elif about and (common := _common_knowledge(course, about)):
        course.tell("passes-on", text=common, **slots)
    else:
        course.recalls = True
        course.tell("does-not-know", **slots)
    if (more := world.unfound(id_)) and (topics := world.facts[more[0]].topics):
        course.tell("could-tell", topic=topics[0], **slots)


def _who_knows(course: Course, asked: str, topic: str) -> str:
    """Somebody who could tell of it, and who isn't an enemy if that can be helped."""
    world = course.world
    sources = (
        world.facts[topic].sources if topic in world.facts and topic not in world.known else ()
    )
    people = [
        world.people[id_] for id_ in sources if id_ in world.people.keys() - world.down - {asked}
    ]
    return min(people, key=lambda each: each.attitude == "hostile").name if people else ""


def _common_knowledge(course: Course, ref: Ref) -> str:
    world = course.world
    if ref.kind == "person" and (place := world.places.get(world.people[ref.id].at)):
        person = describing.introduced(world, ref.id)
        return course.words("to-be-found", person=person, place=place.name)
    known = ref in course.scene or (ref.kind == "place" and world.route(course.seat, ref.id))
    return describing.state_of(course, ref) if known else ""


def is_willing(course: Course, person: str) -> bool:
    """Win them over, if the party has what they are `won_by`."""
    world = course.world
    each = world.people[person]
    if person not in world.allies and world.first_held(each.won_by, course.seat, person):
        course.do(Turned(person=person, attitude="friendly", ally=True))
        course.tell("won-over", person=each.name, speaker=person)
    return course.world.people[person].attitude == "friendly"


def hint_at_want(course: Course, person: str) -> None:
    each = course.world.people[person]
    heard = course.has_done("hear out", Ref("person", person))
    if each.wants and not heard and person not in course.world.allies:
        course.deal("hear out", Ref("person", person))
        course.tell("hints", person=each.name, want=each.wants.rstrip("."), speaker=person)


def receive(course: Course, thing: str, person: Ref) -> None:
    slots = {"person": course.name(person), "thing": course.world.things[thing].name}
    course.do(Moved(thing=thing, to=person.id, gift=person in course.world))
    course.deal("give", person)
    course.tell("given", speaker=person.id * (person in course.world), **slots)
    if person in course.world and person.id not in course.world.down:
        course.remember(person.id, "recalls-gift", thing=slots["thing"])
        if not is_willing(course, person.id):
            course.tell("unmoved", speaker=person.id, **slots)


def sway(course: Course, intent: Intent) -> None:
    if not (id_ := listener(course, intent)):
        return
    world, ref = course.world, Ref("person", id_)
    person, own = world.people[id_], world.carried(course.seat)
    offered = next((r.id for r in intent.named if r.kind == "thing" and r.id in own), "")
    if offered and any(offered in each.gifts(id_) for each in person.won_by):
        receive(course, offered, ref)
        return
    course.deal("sway", ref)
    slots = {"person": person.name, "speaker": id_}
    topic = _topic(course, intent, id_, sure=True)

    provoked = person.attitude == "hostile" and ref in world.alert and bool(person.weapon)

    def obliges(won: Course) -> None:
        _tells(won, id_, topic)
        for thing in (r.id for r in intent.named if r.id in won.world.things_at(id_)):
            won.do(Moved(thing=thing, to=hands(won.seat)))
            won.tell("handed-over", thing=won.world.things[thing].name, **slots)

    def succeed(won: Course) -> None:
        won.do(Turned(person=id_, attitude="friendly", ally=True))
        won.remember(id_, "recalls-won")
        won.tell("swayed", **slots)
        obliges(won)

    def fail(lost: Course) -> None:
        lost.do(Alerted(entry=ref))
        lost.remember(id_, "recalls-pressed")
        lost.tell("unswayed", **slots)
        if provoked:
            lost.do(Turned(person=id_, attitude="hostile", fights=True))
            lost.tell("squares-up", **slots)
        else:
            hint_at_want(lost, id_)

    if is_willing(course, id_) and _tells(course, id_, topic):
        return
    if is_willing(course, id_) and (id_ in course.world.allies or not person.won_by):
        course.do(Turned(person=id_, attitude="friendly", ally=True))
        course.tell("agrees", **slots)
        obliges(course)
        return
    stakes = course.words("stakes-fight" if provoked else "stakes-sway", person=person.name)
    difficulty = person.difficulty or _DIFFICULTY[person.attitude]
    success, failure = course.branch(succeed), course.branch(fail)
    aim = course.words("aim-sway", person=person.name)
    course.risk = Risk(intent, ref, success, failure, stakes, difficulty, _PERSUASIVE, aim=aim)


def insult(course: Course, intent: Intent) -> None:
    if id_ := listener(course, intent):
        course.deal("insult", Ref("person", id_))
        course.sour(id_)
        course.remember(id_, "recalls-insult")
        course.tell("insulted", person=course.world.people[id_].name, speaker=id_)
