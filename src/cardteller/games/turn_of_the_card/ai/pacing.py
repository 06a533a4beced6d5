"""The AI Narrator has the floor: it tells what the cards settled, then moves the plot on.

Each call makes one move, and works out from the view alone how far it has got.
"""

from dataclasses import replace

from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.ai import cues, outcomes
from cardteller.games.turn_of_the_card.ai.plot import (
    Beat,
    Npc,
    invent,
    plot_of,
    ready_plot,
    ready_plots,
)
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.cast import npc_id
from cardteller.games.turn_of_the_card.rules.state import Debt
from cardteller.narration.cue import Cue

_DEBT_RIPENS = 4  # turns
_PASSAGES_BETWEEN_DEBTS = 8
_LULL = 2  # safe turns a player, after which something happens anyway
_LONGEST_SCENE = 9  # turns, and two more for each player
_LARGE_PARTY = 4
_EXPERIENCE = {True: 2, False: 1}


def open_adventure(screen: Screen) -> Move:
    adventure, turn = screen.view.adventure, screen.turn
    if not adventure.premise:
        played = {scene.part for scene in turn.story.scenes}
        fresh = [name for name, plot in ready_plots().items() if plot.title not in played]
        adventure = replace(adventure, notes=turn.rng.choice(fresh or list(ready_plots())))
    elif not ready_plot(adventure.premise):
        adventure = replace(adventure, notes=invent(adventure.premise, turn.teller, turn.rng))
    screen.plot = plot = plot_of(adventure)
    scene = plot.scenes[0]
    return screen.tell(
        "open",
        cues.beat(screen, f"{plot.opening} {scene.beats[0].text}", _cast(screen, scene.beats[0])),
        goal=plot.goal,
        title=plot.title,
        scene=scene.title,
        notes=adventure.notes,
        hold=True,
    )


def name_price(screen: Screen) -> Move:
    major = next(major for major in screen.view.majors if major.toward == "narrator")
    bargain = outcomes.bargain(screen, major.cards[0])
    cue = outcomes.outcome(screen, major, bargain.price)
    return screen.tell("price", cue, debt=bargain.debt, hold=True)


def decide_fate(screen: Screen) -> Move:
    """Fists leave an NPC senseless. A player with a friend to carry them gets a chance too."""
    view = screen.view
    dying = next(person for person in view.characters if person.condition == "dying")
    armed = any(side.trait in ("Firearms", "Hand Weapons") for side in view.reveal[:1])
    spared = not armed if dying.npc else bool(screen.players)
    return screen.move("fate", fate="coma" if spared else "dead")


def carry_on(screen: Screen) -> Move:
    result = screen.view.result
    if result and not result.told and result.kind != "initiative":
        return screen.tell("narrate", outcomes.outcome(screen), hold=True)
    if not screen.players:
        return _end(screen, won=False)
    return _tidy_up(screen) or _develop(screen) or screen.move("next")


def _tidy_up(screen: Screen) -> Move | None:
    view, offers = screen.view, screen.turn.offers
    if loser := outcomes.beaten(screen):
        return screen.move("dismiss", who=loser.id)
    for option in offers["hospital"].field("who").options if "hospital" in offers else ():
        if option.value in view.order:
            return screen.move("hospital", who=option.value)
    if result := view.result:
        tended = result.outcome == "success" and view.reveal[0].trait == "Medical"
        for player in screen.players:
            if player.bleeding and (tended or (result.kind, result.who) == ("bleeding", player.id)):
                return screen.move("treat", who=player.id)
    return None


def _develop(screen: Screen) -> Move | None:
    view, adventure = screen.view, screen.view.adventure
    result, score, players = view.result, adventure.scene_score, len(screen.players)
    if not result and not adventure.lull:
        return _stage_beat(screen)
    if result and result.kind == "initiative":
        return None
    if screen.failures_left <= 0 or score.turns >= _LONGEST_SCENE + players * 2:
        return _leave_scene(screen, well=False)
    if screen.enemy:
        return None
    if result and result.kind == "bleeding":
        return _leave_scene(screen, well=True)
    if debt := _ripe_debt(screen):
        return screen.tell("collect", cues.debt_due(screen, debt), debt=debt.id)
    if not result:
        return _break_lull(screen)
    if result.outcome == "failure":
        return _trouble(screen)
    # A large party needs two successes a beat, so that everyone gets a turn in each scene.
    earned = players < _LARGE_PARTY or score.successes >= 2 * (score.advances + 1)
    return _advance(screen) if result.outcome == "success" and earned else None


def _cast(screen: Screen, beat: Beat) -> Npc | None:
    return screen.plot.cast.get(beat.npc)


def _is_down(screen: Screen, npc: Npc | None) -> bool:
    down = (p.id for p in screen.view.characters if p.condition != "standing")
    return npc is not None and npc_id(npc.name) in down


def _stage_beat(screen: Screen) -> Move | None:
    """A beat has just been told: its NPC gets a sheet, and a brawl gets a turn order."""
    npc, fight = _cast(screen, screen.beat), screen.beat.fight
    if not npc or _is_down(screen, npc):
        return None
    here = next((each for each in screen.npcs if each.id == npc_id(npc.name)), None)
    if not here or here.hostile < fight:
        return screen.move("npc", **npc.model_dump(), hostile=fight)
    if fight and len(screen.players) > 1:
        return screen.move("initiative", who=[player.id for player in screen.players])
    return None


def _ripe_debt(screen: Screen) -> Debt | None:
    """Never in the middle of the climax, nor in place of the end of a fight."""
    view, adventure = screen.view, screen.view.adventure
    climax = screen.finale and adventure.scene_score.advances
    if climax or screen.beat.fight or screen.told_lately("debt", _PASSAGES_BETWEEN_DEBTS):
        return None
    standing = [player.id for player in screen.players]
    ripe = (d for d in view.debts if adventure.score.turns - d.turn >= _DEBT_RIPENS)
    return next((debt for debt in ripe if debt.who in standing), None)


def _break_lull(screen: Screen) -> Move | None:
    """Trouble comes to those who wait, and then the story goes on without them."""
    lull, patience = screen.view.adventure.lull, _LULL + len(screen.players) - 1
    if lull % patience:
        return None
    return _trouble(screen) if lull == patience or screen.finale else _advance(screen)


def _trouble(screen: Screen) -> Move:
    last = screen.finale and screen.failures_left == 1
    text = screen.words("{#last-chance}") if last else screen.pick(screen.plot.troubles)
    return screen.tell("narrate", cues.beat(screen, text))


def _advance(screen: Screen) -> Move:
    beats = screen.scene.beats[screen.view.adventure.scene_score.advances + 1 :]
    if not beats:
        return _leave_scene(screen, well=True)
    return screen.tell("advance", _beat_cue(screen, "", beats[0]), hold=bool(beats[0].npc))


def _beat_cue(screen: Screen, lead: str, beat: Beat) -> Cue:
    npc = _cast(screen, beat)
    if _is_down(screen, npc):
        return cues.beat(screen, f"{lead} {screen.pick(screen.plot.troubles)}".strip())
    return cues.beat(screen, f"{lead} {beat.text}".strip(), npc)


def _leave_scene(screen: Screen, well: bool) -> Move:
    if screen.finale:
        return _end(screen, won=well)
    for player in screen.players:
        if player.bleeding:
            return screen.move("bleed", who=player.id)
    scene = screen.plot.scenes[screen.view.adventure.scene]
    lead = screen.scene.through if well else screen.scene.around
    hurt = any(player.brawn_lost or player.health_lost for player in screen.players)
    cue = _beat_cue(screen, lead, scene.beats[0])
    return screen.tell("scene", cue, title=scene.title, days=scene.days * hurt, hold=True)


def _end(screen: Screen, won: bool) -> Move:
    outcome = "won" if won else "lost"
    return screen.tell(
        "end", cues.ending(screen, won), outcome=outcome, experience=_EXPERIENCE[won]
    )
