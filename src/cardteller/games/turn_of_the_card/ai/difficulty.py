"""How hard a play is: the obstacle's or person's own difficulty, moved by seven factors."""

from cardteller.core.text import fold
from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.games.turn_of_the_card.rules.characters import FIGHTING
from cardteller.games.turn_of_the_card.rules.traits import (
    LADDER,
    PEERLESS,
    POOR,
    TRAITS,
    parse_aptitude,
)
from cardteller.gm.intents import description
from cardteller.world.world import Ref

_LIKELY_USES = 4
_MOST_RANKS = 2  # either way


def factors(course: Course, risk: Risk, trait: str, daunting: bool) -> dict[str, int]:
    """Each that applies, in the words that the player is told, with the rank that it adds."""
    world, seat, against = course.world, course.seat, risk.against
    place, view = world.places[course.here], course.screen.view
    friends = (view.person(each) for each in world.together(seat) if each != seat)
    helpers = [each.name for each in friends if each.condition == "standing"]
    helpers += [
        world.people[id_].name for id_ in world.onlookers(course.here) if id_ in world.allies
    ]
    tools = [
        world.things[id_].name
        for id_ in world.carried(seat)
        if _lists(world.things[id_].helps, trait) or _serves(course, risk, id_, trait)
    ]
    obstacle = world.obstacles.get(against.id) if against and against.kind == "obstacle" else None
    onlookers = (world.people[id_] for id_ in world.onlookers(course.here))
    foes = [each.name for each in onlookers if each.attitude == "hostile"]
    makeshift = any(Ref("thing", id_) in risk.intent.named for id_ in world.carried(seat))
    adverse = (
        (against in world.alert and "the last failure")
        or (obstacle and foes and f"{foes[0]} looking on")
        or (_lists(place.hampers, trait) and "the surroundings")
        or (course.actor.health_lost and "your wound")
    )
    favourable = world.edges.get(seat) or (_lists(place.favours, trait) and "the surroundings")
    found = (
        (helpers and f"{helpers[0]}'s help", -1),
        (adverse, +1),
        (favourable, -1),
        (tools and tools[0], -1),
        (obstacle and obstacle.tools and not (tools or makeshift) and "having no tool", +1),
        (daunting and "the sheer daring of it", +1),
        (practice(seat, trait) in world.tries and "having done it before", -1),
    )
    return {words: rank for words, rank in found if words and isinstance(words, str)}


def difficulty(risk: Risk, moved_by: dict[str, int]) -> str:
    shift = max(-_MOST_RANKS, min(sum(moved_by.values()), _MOST_RANKS))
    return LADDER[max(POOR, min(parse_aptitude(risk.difficulty) + shift, PEERLESS))]


def practice(seat: str, trait: str) -> str:
    return f"{seat} has used {trait}"


def circumstances(course: Course, risk: Risk, trait: str) -> str:
    """The same attempt in the same circumstances gets no second play."""
    world = course.world
    tools = [id_ for id_ in world.carried(course.seat) if ("thing", id_) in risk.intent.named]
    against = world.as_things_stand(risk.against and risk.against.id)
    return f"{course.seat} failed {trait} {tools} {against}"


def _serves(course: Course, risk: Risk, thing: str, trait: str) -> bool:
    """Whether a thing that the player brings to bear is of any use to that Trait's work."""
    from cardteller.gm.precedents import likeness  # it loads numpy

    ref = Ref("thing", thing)
    if ref not in risk.intent.named:
        return False
    if course.world.things[thing].weapon and trait in (*FIGHTING, "Intimidation"):
        return True
    scores = likeness(f"I use {description(course.world, ref)}", course.screen.turn.teller.library)
    return trait in sorted(TRAITS, key=lambda each: -scores[each])[:_LIKELY_USES]


def _lists(traits: tuple[str, ...], trait: str) -> bool:
    return fold(trait) in map(fold, traits)
