"""How an adventure ends: won, lost to a clock, left with no way to win, or walked away from."""

from cardteller.core.offers import Move
from cardteller.core.text import listed, sentence
from cardteller.games.turn_of_the_card.ai import cues
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.rulings import Ruling
from cardteller.world.clocks import setback
from cardteller.world.effects import Added, Recorded
from cardteller.world.entries import Thing
from cardteller.world.proposals import free_id
from cardteller.world.search import can_be_won, reach

_EXPERIENCE = {True: 2, False: 1}
_CRAFT = "totc.craft.ending"
_PRICE = 4  # turns, for another way
_NOTES = "a bundle of scribbled notes"


def conclusion(screen: Screen) -> Move | None:
    world = screen.world
    if ending := world.ending:
        return _end(screen, True, sentence(ending.text) or screen.words("{#won}"))
    if not screen.players:
        return _end(screen, False, screen.words("{#fallen}"))
    if world.abandoned:
        return _end(screen, False, screen.words("{#walked-away}"))
    if doom := world.doom:
        return _end(screen, False, sentence(doom.text))
    if not can_be_won(world):
        return _another_way(screen) or _end(screen, False, _why_not(screen))
    return None


def _another_way(screen: Screen) -> Move | None:
    """What only the fallen or the destroyed could tell turns up in writing, at a cost in time."""
    course = Course(screen, screen.players[0].id)
    world, id_ = course.world, free_id(course.world, _NOTES)
    lost = [fact for fact in world.facts if fact not in reach(world).facts]
    course.do(Added(id=id_, thing=Thing(name=_NOTES, at=course.here)))
    course.do(*(Recorded(fact=fact, source=id_) for fact in lost), *setback(world, _PRICE))
    if not can_be_won(course.world):
        return None
    course.tell("another-way", owed=_NOTES, things=_NOTES)
    cue = cues.telling(screen, course.seat, course.happenings, course.world)
    return screen.tell("narrate", cue, Ruling(effects=tuple(course.effects)), hold=True)


def _why_not(screen: Screen) -> str:
    world = screen.world
    wanted = [each for ending in world.adventure.endings for each in ending.when]
    things = {id_ for each in wanted for id_ in (each.has, *each.placed, *each.gifts()) if id_}
    people = {id_ for each in wanted for id_ in (each.ally, *each.gifts().values())} & world.down
    gone = [world.things[id_].name for id_ in sorted(things) if not world.things[id_].at]
    gone += [world.people[id_].name for id_ in sorted(people)]
    return screen.words("{#no-way-left}", gone=listed(gone) or "what has been lost")


def _end(screen: Screen, won: bool, how: str) -> Move:
    view = screen.view
    course = Course(screen, screen.players[0].id if screen.players else view.spotlight)
    owing = listed(dict.fromkeys(debt.what for debt in view.debts if debt.who in view.order))
    lost = "" if won else sentence(screen.world.adventure.lost)
    written = " ".join(filter(None, [how, lost, owing and course.words("unpaid", debts=owing)]))
    course.tell("last-image")
    cue = cues.telling(screen, course.seat, course.happenings, course.world, passages=[_CRAFT])
    # An ending may speak of anybody, wherever they are.
    free = {"expect": cue.expect.model_copy(update={"unseen": ()}), "oracle": ("{told}",)}
    cue = cues.going_on_from(cue, written, more=1).model_copy(update=free)
    return screen.tell("end", cue, outcome="won" if won else "lost", experience=_EXPERIENCE[won])
