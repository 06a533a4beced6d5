"""A Major Arcana changes the world, in the card's own meaning: a gain, a price, or a debt due."""

from collections.abc import Callable

from cardteller.core.text import slug
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.cues import lore
from cardteller.games.turn_of_the_card.ai.deeds.describing import introduced
from cardteller.games.turn_of_the_card.rules.rulings import Happening
from cardteller.games.turn_of_the_card.rules.state import Debt
from cardteller.games.turn_of_the_card.rules.traits import TRAITS
from cardteller.world.clocks import setback
from cardteller.world.effects import Added, Alerted, Moved, Prepared, Turned, Walked, after
from cardteller.world.entries import Person, Thing
from cardteller.world.proposals import free_id
from cardteller.world.search import can_be_won
from cardteller.world.sight import charted
from cardteller.world.world import Ref, hands

Row = dict[str, str]
_TURNS = 4  # gained or lost


def gain(course: Course, card: str) -> None:
    _play_out(course, card, "gain", ("time", "edge"))


def price(course: Course, card: str) -> str:
    """A loss now. Returns the debt that is left."""
    course.happenings.insert(1, Happening(brief="", told=course.words(f"{lore(card)}/images")))
    return _play_out(course, card, "price", ("delay", "alarm"))["debt"]


def rebound(course: Course, card: str, npc: str) -> str:
    """An NPC's Major costs the NPC, which is an opening for the player."""
    course.rules.append(lore(card))
    course.do(Prepared(seat=course.seat, edge=f"what {card} cost {npc}"))
    course.tell("overreached", person=npc)
    return f"an opening left by {npc}"


def call_in(course: Course, debt: Debt) -> None:
    course.tell("comes-due", debt=debt.what)
    _play_out(course, debt.card, "due", ("delay", "alarm"))
    course.rules[:] = ["totc.craft.debt"]


def _play_out(course: Course, card: str, column: str, otherwise: tuple[str, ...]) -> Row:
    """The card's own change or, where the world has no room for that, the first that fits."""
    row: Row = TABLES.table("majors")[slug(card)]
    course.rules.append(lore(card))
    if not any(_CHANGES[change](course, row) for change in (row[column], *otherwise)):
        course.tell("ill-omen")
    return row


def _secret(course: Course, row: Row) -> bool:
    """One that could have been found in the places known so far."""
    world, near = course.world, charted(course.world)
    people = (id_ for place in near for id_ in world.people_at(place))
    facts = [fact for source in (*people, *near) for fact in world.unfound(source)]
    for fact in facts[:1]:
        course.learn(fact, "revealed")
    return bool(facts)


def _ally(course: Course, row: Row) -> bool:
    world = course.world
    near = (id_ for id_ in (*world.onlookers(course.here), *world.met) if id_ not in world.down)
    wary = [id_ for id_ in near if world.people[id_].attitude == "wary"]
    for id_ in wary[:1]:
        course.do(Turned(person=id_, attitude="friendly", ally=True))
        course.tell(
            "won-over" if id_ in world.people_at(course.here) else "won-afar",
            person=world.people[id_].name,
        )
    return bool(wary)


def _tool(course: Course, row: Row) -> bool:
    stats, id_ = course.actor.stats, free_id(course.world, row["gift"])
    best = [trait for trait in (stats.traits if stats else ()) if trait in TRAITS][:2]
    course.do(Added(id=id_, thing=Thing(name=row["gift"], helps=tuple(best))))
    course.do(Moved(thing=id_, to=hands(course.seat)))
    course.tell("gifted", owed=row["gift"], things=row["gift"])
    return True


def _mend(course: Course, row: Row) -> bool:
    if hurt := bool(course.actor.brawn_lost or course.actor.health_lost):
        course.days = 7
        course.tell("mended")
    return hurt


def _edge(course: Course, row: Row) -> bool:
    course.do(Prepared(seat=course.seat, edge="the card's favour"))
    course.tell("favoured")
    return True


def _clock(turns: int, table: str) -> Callable[[Course, Row], bool]:
    def change(course: Course, row: Row) -> bool:
        if effects := setback(course.world, turns):
            course.do(*effects)
            course.tell(table)
        return bool(effects)

    return change


def _alarm(course: Course, row: Row) -> bool:
    world = course.world
    ahead = (Ref("obstacle", id_) for place in charted(world) for id_ in world.obstacles_at(place))
    calm = [ref for ref in ahead if ref not in world.alert and _is_known(course, ref.id)]
    for ref in calm[:1]:
        course.do(Alerted(entry=ref))
        course.tell("alarmed", obstacle=world[ref].name)
    return bool(calm)


def _is_known(course: Course, obstacle: str) -> bool:
    return any(obstacle in course.world.obstacles_at(place) for place in course.world.visited)


def _enemy(course: Course, row: Row) -> bool:
    world = course.world
    known = [p for p in world.met if p not in world.down and world.people[p].attitude != "hostile"]
    for id_ in sorted(known, key=lambda id_: id_ in world.allies)[:1]:
        course.sour(id_)
        course.remember(id_, "recalls-debt", debt=row["debt"])
        course.tell("estranged", person=world.people[id_].name)
    return bool(known)


def _drop(course: Course, row: Row) -> bool:
    carried, behind = course.world.carried(course.seat), course.world.came_from.get(course.seat)
    if not carried or not behind:
        return False
    course.do(Moved(thing=carried[0], to=behind))
    thing, place = course.things(carried[:1]), course.world.places[behind].name
    course.tell("left-behind", owed=thing, thing=thing, place=place)
    return True


def _break(course: Course, row: Row) -> bool:
    """Never what an ending needs."""
    world = course.world
    gone = (Moved(thing=id_, to="") for id_ in world.carried(course.seat))
    spare = [effect for effect in gone if can_be_won(after(world, [effect]))]
    for effect in spare[:1]:
        course.do(effect)
        course.tell(
            "ruined", owed=course.things([effect.thing]), thing=course.things([effect.thing])
        )
    return bool(spare)


def _stranger(course: Course, row: Row) -> bool:
    _bring(course, row)
    return True


def _collector(course: Course, row: Row) -> bool:
    """They take something, which can be won or stolen back."""
    id_ = _bring(course, row)
    for thing in course.world.carried(course.seat)[-1:]:
        course.do(Moved(thing=thing, to=id_))
        name = course.things([thing])
        course.tell(
            "collected", owed=name, person=course.world.people[id_].name, thing=name, speaker=id_
        )
    return True


def _bring(course: Course, row: Row) -> str:
    world = course.world
    id_ = next(
        (i for i, each in world.people.items() if each.name == row["who"] and i not in world.down),
        "",
    )
    if id_:
        course.do(Walked(person=id_, to=course.here))
    else:
        id_ = free_id(world, row["who"])
        course.do(Added(id=id_, person=Person(name=row["who"], wants=row["wants"], at=course.here)))
    course.tell("comes", owed=row["who"], person=row["who"], speaker=id_)
    course.tell("wants", person=row["who"], want=row["wants"], speaker=id_)
    return id_


def _hunter(course: Course, row: Row) -> bool:
    world = course.world
    foes = [
        id_
        for id_, each in world.people.items()
        if each.attitude == "hostile"
        and each.at
        and id_ not in (*world.down, *world.people_at(course.here))
    ]
    for id_ in foes[:1]:
        course.do(Walked(person=id_, to=course.here))
        course.tell("hunts", person=introduced(world, id_), speaker=id_)
    return bool(foes)


_CHANGES: dict[str, Callable[[Course, Row], bool]] = {
    "secret": _secret,
    "ally": _ally,
    "tool": _tool,
    "mend": _mend,
    "edge": _edge,
    "time": _clock(-_TURNS, "time-gained"),
    "delay": _clock(_TURNS, "time-lost"),
    "alarm": _alarm,
    "enemy": _enemy,
    "drop": _drop,
    "break": _break,
    "stranger": _stranger,
    "collector": _collector,
    "hunter": _hunter,
}
