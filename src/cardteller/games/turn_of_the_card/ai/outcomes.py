"""What the cards have settled: its changes to the world, and its telling."""

from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.ai import arcana, cues
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.rulings import family, ruling_of
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.state import Result, Wound
from cardteller.narration.cue import Cue
from cardteller.world.effects import Downed

# The ranks of Brawn that somebody will lose before giving up a fight.
_UNTRAINED_GIVE_UP, _OTHERS_GIVE_UP = 2, 3


def tell(screen: Screen) -> Move:
    course = _settled(screen)
    # A Major that the Narrator didn't price was turned toward its player.
    shown = (s for s in screen.view.reveal if s.who == course.seat)
    for card in [card for side in shown for card in side.cards + side.drawn if card.is_major][:1]:
        arcana.gain(course, card)
    return screen.tell("narrate", _cue(screen, course), ruling_of(course), hold=True)


def name_price(screen: Screen) -> Move:
    major = next(major for major in screen.view.majors if major.toward == "narrator")
    course = _settled(screen)
    if major.who in screen.view.order:
        debt = arcana.price(course, major.cards[0])
    else:
        debt = arcana.rebound(course, major.cards[0], screen.view.person(major.who).name)
    return screen.tell("price", _cue(screen, course), ruling_of(course), debt=debt, hold=True)


def _settled(screen: Screen) -> Course:
    view, stakes, result = screen.view, screen.stakes, screen.view.result
    course = Course(screen, result.who if result and result.who in view.order else view.spotlight)
    if not result or (result.told and not stakes):
        return course
    course.happenings += stakes.lead_up if stakes else ()
    if result.kind == "bleeding":
        course.tell(f"bleeding-{result.outcome}", calling="", victim=course.words("whom"))
        course.tended += [result.who] * (result.outcome == "success")
        return course
    kind = family(view.reveal[0].trait).name
    if kind == "fight" and len(view.reveal) == 1:  # a rope doesn't parry
        kind = "body"
    verdict = "traded" if result.attackers and result.outcome == "failure" else result.outcome
    course.tell(f"result-{verdict}", kind=kind, how=_how(course, result, kind))
    if stakes and (result.outcome != "draw" or result.who in result.attackers):
        outcome = stakes.success if result.outcome == "success" else stakes.failure
        course.do(*outcome.effects)
        course.happenings += outcome.happenings
        course.tended += outcome.tended
    elif stakes:
        course.tell("nothing-gained")
    for wound in result.wounds:
        _wound(course, wound)
    return course


def _how(course: Course, result: Result, kind: str) -> str:
    """The tables' clauses speak of "you", so they serve only a lone player."""
    if len(course.screen.view.order) > 1 or result.outcome == "draw":
        return course.words(f"plainly-{result.outcome}")
    return course.words(f"{'works' if result.outcome == 'success' else 'fails'}-{kind}")


def _wound(course: Course, wound: Wound) -> None:
    screen = course.screen
    victim = screen.view.person(wound.who)
    table = "wounded" if wound.health else "bruised"
    if victim.condition != "standing":
        table = "killed" if victim.condition == "dead" else "senseless"
    name = course.words("whom") if victim.id == course.seat else victim.name
    course.tell(table, victim=name)
    id_ = screen.person_of(victim.id)
    if not id_ or id_ in course.world.down:
        return
    limit = _OTHERS_GIVE_UP if course.world.people[id_].traits else _UNTRAINED_GIVE_UP
    if victim.health_lost or victim.brawn_lost >= limit:
        held = course.world.things_at(id_)
        course.do(Downed(person=id_))
        course.tell("gives-up", person=victim.name)
        if held:
            course.tell("lets-fall", person=victim.name, things=course.things(held))
    else:
        course.tell("fights-back", person=victim.name, speaker=id_)


def _cue(screen: Screen, course: Course) -> Cue:
    view, result = screen.view, screen.view.result
    outcome = result.outcome if result and result.outcome != "draw" else None
    line = view.attempt.text if view.attempt and result and result.kind != "bleeding" else ""
    craft = f"totc.craft.{outcome or 'contest'}"
    return cues.telling(
        screen,
        course.seat,
        course.happenings,
        course.world,
        line=line,
        outcome=outcome if line else None,
        passages=course.rules or [craft],
    )
