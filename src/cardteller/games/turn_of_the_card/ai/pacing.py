"""The AI Narrator has the floor. Each call makes one move, and works from the view alone."""

from cardteller.core.offers import Move
from cardteller.core.text import NAME_LIMIT, capital, sentence
from cardteller.games.turn_of_the_card import adventures
from cardteller.games.turn_of_the_card.ai import (
    arcana,
    back_stories,
    cues,
    endings,
    making,
    outcomes,
)
from cardteller.games.turn_of_the_card.ai.course import Course
from cardteller.games.turn_of_the_card.ai.deeds import describing
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.rulings import Ruling
from cardteller.language import tellings
from cardteller.language.named import FIRM
from cardteller.world.effects import Downed, Turned, Walked
from cardteller.world.world import Ref

_DEBT_RIPENS = 6  # turns
_BLEEDS_EVERY = 5
_TOLD_REACH = 20  # passages


def plan(screen: Screen) -> Move:
    """Load the world: a shipped one, one made for this table, or one for a game under way."""
    view, turn = screen.view, screen.turn
    record = view.adventure
    if view.phase != "opening":
        return screen.move("plan", _converted(screen))
    key = adventures.key_of(record.premise)
    if not record.premise and not view.legacy:
        key = turn.rng.choice(adventures.TABLES.table("premises"))
    ruling = Ruling(adventure=adventures.shipped()[key]) if key else making.make(screen)
    return screen.move("plan", ruling)


def _converted(screen: Screen) -> Ruling:
    """Whoever is here, fighting or fallen, stays so."""
    view, record = screen.view, screen.view.adventure
    premise = record.premise or ("" if adventures.key_of(record.notes) else record.goal)
    told = _last_told(screen)
    adventure, effects = adventures.resumed(premise, record.notes, record.scene, view.order, *told)
    here = next((e.to for e in reversed(effects) if e.do == "go"), adventure.start)
    ids = {person.name: id_ for id_, person in adventure.people.items()}
    for each in (each for each in view.characters if each.npc and each.name in ids):
        id_ = ids[each.name]
        effects += [Walked(person=id_, to=here)] * each.present
        effects += [Turned(person=id_, attitude="hostile", fights=True)] * each.hostile
        if each.condition in ("coma", "dead"):
            effects.append(Downed(person=id_, dead=each.condition == "dead"))
    return Ruling(adventure=adventure, effects=tuple(effects))


def _last_told(screen: Screen) -> tuple[str, str]:
    """Where a human Narrator has left the story, typed or aloud, and with whom."""
    cast = [seat.character for seat in screen.view.seats if seat.character]
    where = who = ""
    for passage in screen.turn.story.recent(_TOLD_REACH):
        if passage.role == "narration" and passage.by == "human":
            telling = tellings.read(passage.text, "", cast)
            if telling.place and telling.place.score >= FIRM:
                where, who = telling.place.name, ""
            people = (each.name for each in telling.named if each.here and each.sort == "person")
            who = next((name for name in people if name not in cast), who)
    return where, who


def open_adventure(screen: Screen) -> Move:
    course = Course(screen, screen.view.spotlight)
    world, written = course.world, course.world.adventure
    place = Ref("place", course.here)
    preface = sentence(written.opening or written.premise)
    course.tell("as-written", text=describing.look(world, place))
    speaker = "".join(world.onlookers(place.id)[:1])
    course.tell("as-written", text=describing.contents(course), speaker=speaker)
    if speaker and world.people[speaker].attitude == "friendly":
        course.tell("greets", person=world.people[speaker].name, says="")
    cue = cues.telling(screen, course.seat, course.happenings, world)
    pasts = back_stories.pasts(screen) if screen.view.adventure.number == 1 else {}
    brought = (course.words("back-story", who=who, past=past) for who, past in pasts.items())
    facts = cue.facts | {"told": " ".join([*brought, cue.facts["told"]])}
    cue = cue.model_copy(update={"background": cue.background[1:], "facts": facts})
    where = course.words("you-are", place=world[place].name)
    cue = cues.going_on_from(cue, f"{preface} {where}".strip(), more=4)
    return screen.tell("open", cue, scene=capital(world[place].name)[:NAME_LIMIT], hold=True)


def decide_fate(screen: Screen) -> Move:
    """Fists leave an NPC senseless. A player with a friend to carry them gets a chance too."""
    view = screen.view
    dying = next(person for person in view.characters if person.condition == "dying")
    armed = any(side.trait in ("Firearms", "Hand Weapons") for side in view.reveal[:1])
    spared = not armed if dying.npc else bool(screen.players)
    return screen.move("fate", fate="coma" if spared else "dead")


def carry_on(screen: Screen) -> Move:
    result = screen.view.result
    if result and result.kind != "initiative" and (screen.stakes or not result.told):
        return outcomes.tell(screen)
    return _hospital(screen) or endings.conclusion(screen) or _dues(screen) or screen.move("next")


def _hospital(screen: Screen) -> Move | None:
    offer = screen.turn.offers.get("hospital")
    waiting = [o.value for o in offer.field("who").options] if offer and screen.players else []
    return next(
        (screen.move("hospital", who=who) for who in waiting if who in screen.view.order), None
    )


def _dues(screen: Screen) -> Move | None:
    """Bleeding and debts come round on a quiet turn, and one at a time."""
    view, turns = screen.view, screen.view.adventure.score.turns
    last = screen.turn.story.recent(2)
    if view.result or screen.world.fighting or all(p.role == "narration" for p in last):
        return None
    for player in screen.players:
        if player.bleeding and turns % _BLEEDS_EVERY == 0:
            return screen.move("bleed", who=player.id)
    standing = [player.id for player in screen.players]
    for debt in view.debts:
        if debt.who in standing and turns - debt.turn >= _DEBT_RIPENS * len(standing):
            course = Course(screen, debt.who)
            arcana.call_in(course, debt)
            cue = cues.telling(
                screen, debt.who, course.happenings, course.world, passages=course.rules
            )
            ruling = Ruling(effects=tuple(course.effects))
            return screen.tell("collect", cue, ruling, debt=debt.id, hold=True)
    return None
