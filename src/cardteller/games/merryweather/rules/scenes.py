"""Opening and closing scenes, and the end of the year."""

from collections.abc import Iterator

from cardteller.core.events import TABLE, SceneBegan
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.games.merryweather.rules import finale
from cardteller.games.merryweather.rules.events import (
    ENDINGS,
    FateDecided,
    FinaleBegan,
    SceneClosed,
    SceneOpened,
    SeasonEnded,
    YearEnded,
)
from cardteller.games.merryweather.rules.grabs import open_bidding
from cardteller.games.merryweather.rules.menu import Handler, Play, offer
from cardteller.games.merryweather.rules.npcs import npc_owed, weakness_owed
from cardteller.games.merryweather.rules.pulls import call_pull, stake_loss
from cardteller.games.merryweather.rules.skeleton import (
    REVEAL,
    SCENES,
    SCENES_A_SEASON,
    SEASON_TITLES,
    SHOWDOWN,
)
from cardteller.games.merryweather.rules.state import Player, State
from cardteller.games.merryweather.rules.talk import narrate, narrator_due, prose_fields

OUT_TO_END = 3

_WINNER = Field(
    "winner", "Who wins", "choice", tuple(Option(side, ENDINGS[side]) for side in ENDINGS)
)


def outstanding(state: State) -> tuple[str, ...]:
    """What the scene can't end without."""
    needs = {
        "the season's purchase": bool(state.must_buy),
        "the Adversary" if state.scene_index == REVEAL else "a Key NPC": npc_owed(state),
        "the Adversary's weakness": weakness_owed(state),
    }
    return tuple(need for need, owed in needs.items() if owed)


def may_end(state: State) -> bool:
    """Its time is up, or three characters are gone from it. The dead alone don't cut it short."""
    gone = [player for player in state.players if not player.in_play]
    emptied = len(gone) >= OUT_TO_END and any(player.out for player in gone)
    return "scene" in state.rung or emptied


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    narrator = player.id == state.narrator
    if state.winner:
        if narrator:
            prompt, label, fields = ENDINGS[state.winner], "End the year", prose_fields(state)
            yield offer(
                state, player, "end", label, *fields, due=True, prompt=prompt, shorthand="text"
            )
    elif state.finale:
        if not state.pull and (player.human if state.has_humans else narrator):
            prompt = "How does it end? The table decides."
            yield offer(
                state, player, "end", "Declare the ending", _WINNER, due=True, prompt=prompt
            )
    elif narrator and not state.busy and may_end(state) and not outstanding(state):
        label = "Begin the finale" if state.scene_index == SHOWDOWN else "End the scene"
        yield offer(state, player, "end", label, *prose_fields(state), due=narrator_due(state))


def open_scene(play: Play, index: int) -> None:
    scene = SCENES[index]
    part = f"{scene.season.title()}, {SEASON_TITLES[scene.season]}"
    play.emit(
        SceneOpened(audience=TABLE, index=index),
        SceneBegan(audience=TABLE, part=part, title=f"Scene {scene.number}. {scene.purpose}"),
    )


def press_finale(play: Play) -> None:
    """Decide the year once it can be, or else call the finale's next pull."""
    state = play.state
    if state.pull or state.winner:
        return
    living = [player for player in state.players if not player.dead]
    waiting = [player for player in living if finale.may_strike(state, player.id)]
    count = finale.tally(state)
    if not living:
        play.emit(FateDecided(audience=TABLE, winner="adversary"))
    elif count is None:
        return
    elif not waiting:
        play.emit(FateDecided(audience=TABLE, winner="friends" if count.enough else "adversary"))
    elif state.finale:
        # Humans strike last, so that the year turns on their cards.
        _call_strike(play, min(waiting, key=lambda player: player.human))


def _call_strike(play: Play, player: Player) -> None:
    others = play.state.after(player.id)
    narrator = min(others, key=lambda p: (p.id != play.state.narrator, not p.narrates))
    call_pull(play, player.id, narrator.id, "weakness")
    if narrator.human:
        stake_loss(play, narrator.id)


def _end(play: Play, player: Player, move: Move) -> None:
    state = play.state
    if "winner" in move.args:
        play.emit(FateDecided(audience=TABLE, winner=move["winner"]))
        return
    narrate(play, player, move)
    if state.winner:
        play.emit(YearEnded(audience=TABLE))
    elif state.scene_index == SHOWDOWN:
        play.emit(FinaleBegan(audience=TABLE, back=tuple(p.id for p in state.players if p.out)))
        finale.announce(play)
    else:
        at = play.state.time(play.now)
        play.emit(SceneClosed(audience=TABLE, at=at))
        if state.scene.number == SCENES_A_SEASON and state.has_humans:
            play.emit(SeasonEnded(audience=TABLE, season=state.scene.season, at=at))
        else:
            next_scene(play)


def next_scene(play: Play) -> None:
    open_scene(play, play.state.scene_index + 1)
    open_bidding(play, "scene")


MOVES: dict[str, Handler] = {"end": _end}
