"""The AI Narrator rules on a line: an answer, a passage, a play or a Contest."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardteller.core.offers import Move
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai import cues, difficulty
from cardteller.games.turn_of_the_card.ai.course import Course, Risk
from cardteller.games.turn_of_the_card.ai.deeds import fighting
from cardteller.games.turn_of_the_card.ai.deeds.line import follow
from cardteller.games.turn_of_the_card.ai.judge import Judgement, judge
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.characters import parse_traits
from cardteller.games.turn_of_the_card.rules.people import sheet_ids
from cardteller.games.turn_of_the_card.rules.rulings import Ruling, Stakes
from cardteller.games.turn_of_the_card.rules.traits import TRAITS, usual_suit
from cardteller.gm.intents import Intent
from cardteller.language.names import find_mentions
from cardteller.world.effects import Prepared, Tried
from cardteller.world.world import Ref, hands

_STAKES_LENGTH = 300
_USUAL = 3
_ARMS = ("Melee", "Hand Weapons", "Firearms")


class Family(NamedTuple):
    name: str
    kin: list[str]
    resisted: str


@cache
def family(trait: str) -> Family:
    """Custom Traits make up the last family."""
    families = TABLES.table("families")
    name = next((name for name, each in families.items() if trait in each["traits"]), "knack")
    return Family(name, families[name]["kin"], families[name]["resisted"])


def rule(screen: Screen) -> Move:
    attempt = screen.view.attempt
    assert attempt
    course = follow(screen, attempt.seat, attempt.text)
    if attempt.interrupters and course.takes_time and not course.risk:
        tried, course = course, Course(screen, attempt.seat)
        rival = Ref("person", hands(attempt.interrupters[0]))
        fighting.under_attack(course, Intent("other", attempt.text), rival, tried)
    return (course.risk and _call(screen, course, course.risk)) or _tell(screen, course)


def _tell(screen: Screen, course: Course) -> Move:
    assert screen.view.attempt
    ruling = ruling_of(course)
    if not course.needs_prose:
        return screen.reply(" ".join(each.told for each in course.happenings), course.rules, ruling)
    cue = cues.telling(
        screen,
        course.seat,
        course.happenings,
        course.world,
        line=screen.view.attempt.text * course.quotes_line,
        passages=course.rules,
        recalls=course.recalls,
    )
    if course.takes_time:
        return screen.tell("narrate", cue, ruling, hold=True)
    return screen.tell("answer", cue, ruling)


def ruling_of(course: Course) -> Ruling:
    """A scene begins at each place that is new to the party."""
    titles = {scene.title.casefold() for scene in course.screen.turn.story.scenes[-40:]}
    name = course.world.places[course.here].name
    new = course.here not in course.screen.world.visited or (
        course.screen.stakes and name.casefold() not in titles
    )
    return Ruling(
        effects=tuple(course.effects),
        scene=(name[:1].upper() + name[1:]) if new else "",
        days=course.days,
        tended=tuple(course.tended),
    )


def _call(screen: Screen, course: Course, risk: Risk) -> Move | None:
    """The play or Contest, unless on a closer look there can be none."""
    verdict = _judged(screen, course, risk)
    trait, stats = verdict.trait, course.actor.stats
    tried = difficulty.circumstances(course, risk, trait)
    guns = [weapon for weapon in (stats.weapons if stats else ()) if not weapon.endswith("@close")]
    refusal = (
        (not verdict.possible and "impossible")
        or (trait == "Firearms" and not guns and "unarmed")
        or (tried in course.world.tries and "retry")
    )
    if refusal:
        course.rules.append("totc.trying-again" if refusal == "retry" else "totc.impossible")
        course.refuse(refusal, name=course.actor.name)
        return None
    spent = Prepared(seat=course.seat, edge="")
    risk.success.effects[:0] = [spent, Tried(key=difficulty.practice(course.seat, trait))]
    risk.failure.effects[:0] = [spent] if risk.contest else [spent, Tried(key=tried)]
    stakes = Stakes(
        success=risk.success.outcome(),
        failure=risk.failure.outcome(),
        aim=risk.aim,
        lead_up=tuple(course.happenings),
    )
    ruling = Ruling(effects=tuple(course.effects), stakes=stakes)
    if risk.contest:
        return _contest(screen, course, risk, verdict, ruling)
    factors = difficulty.factors(course, risk, trait, verdict.daunting)
    return screen.move(
        "call",
        ruling,
        trait=trait,
        suit=verdict.suit,
        difficulty=difficulty.difficulty(risk, factors),
        vivid=verdict.vivid,
        stakes=screen.turn.teller.bounds.cleared(_put(risk.stakes, factors)),
        harm=max(risk.harm, 1 if fighting.foe_of(course) else 0),
    )


def _put(stakes: str, factors: dict[str, int]) -> str:
    """The stakes, and what counts either way. The difficulty itself stays secret."""
    for label, sign in (("For you", -1), ("Against you", +1)):
        if counted := listed(words for words, rank in factors.items() if rank == sign):
            stakes = f"{stakes.rstrip('.')}. {label}: {counted}."
    return stakes[:_STAKES_LENGTH]


def _contest(
    screen: Screen, course: Course, risk: Risk, verdict: Judgement, ruling: Ruling
) -> Move:
    assert risk.against
    world, rival = course.world, risk.against.id
    fights = rival in world.people and (risk.violent or rival in world.fighting)
    if fights:
        ranks = parse_traits(world.people[rival].traits)
        versus = max(_ARMS, key=lambda trait: ranks.get(trait, 0))
    else:
        versus = family(verdict.trait).resisted
    attack = {(True, True): "both", (True, False): "first", (False, True): "others"}
    return screen.move(
        "contest",
        ruling,
        who=course.seat,
        trait=verdict.trait,
        suit=verdict.suit,
        against=[sheet_ids(world).get(rival, rival.removeprefix("@"))],
        versus=versus,
        attack=attack.get((risk.violent, fights), "none"),
        stakes=screen.turn.teller.bounds.cleared(risk.stakes)[:_STAKES_LENGTH],
    )


def _judged(screen: Screen, course: Course, risk: Risk) -> Judgement:
    teller, stats, words = screen.turn.teller, course.actor.stats, risk.intent.words
    assert stats
    own = [trait for trait in stats.traits if trait not in TRAITS]
    verdict = teller.ask(
        lambda model: judge(
            words, model=model, library=teller.library, cancel=teller.cancel, traits=own
        )
    ) or judge(words, model=None, library=teller.library, traits=own)
    if verdict.trait == "Firearms" and risk.against and risk.against.kind == "obstacle":
        # It may be the obstacle's name that sounds like shooting: "smother the blue fire".
        entry = course.world[risk.against]
        for each in reversed(find_mentions(words, {"it": [entry.name, *entry.aliases]})):
            words = f"{words[: each.start]}it{words[each.end :]}"
        verdict = judge(words, model=None, library=teller.library, traits=own)
    if not risk.traits or verdict.trait in (*risk.traits, *own):
        return verdict
    # They named no particular way, so they go about it as they know best.
    trait = max((t for t in risk.traits[:_USUAL] if t != "Firearms"), key=stats.rank)
    return replace(verdict, trait=trait, suit=usual_suit(trait))


def rule_on_objection(screen: Screen) -> Move:
    """Another Trait will do if it is akin to the one called, or is the player's own invention."""
    assert screen.view.play
    side = next(side for side in screen.view.play.sides if side.asked)
    called, asked = family(side.trait), family(side.asked)
    text = screen.view.attempt.text.casefold() if screen.view.attempt else ""
    apt = asked.name in (called.name, *called.kin) or {side.trait, side.asked} == {"Melee", "Brawn"}
    own = side.asked not in TRAITS and side.asked.casefold()[:4] in text
    return screen.move("allow" if apt or own else "deny")
