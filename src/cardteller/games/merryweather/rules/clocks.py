"""The Narrator's clock and the scene's. They chime, and never cut anyone off."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Field, Move, Offer
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import SeatEvent, YearEvent
from cardteller.games.merryweather.rules.grabs import BID_WINDOW, OPEN_WINDOW
from cardteller.games.merryweather.rules.menu import Handler, Play, offer
from cardteller.games.merryweather.rules.scenes import next_scene, outstanding
from cardteller.games.merryweather.rules.setup import FULL_SCENE
from cardteller.games.merryweather.rules.skeleton import SCENES
from cardteller.games.merryweather.rules.state import MINUTE, Bell, Player, State
from cardteller.games.merryweather.rules.talk import MinutesPassed

WARNING = 0.75  # of a scene: 30 minutes of 40
FIRST_CHANCE = 15.0  # seconds of overtime in which AI seats leave the grab to humans
_ROUNDING = 1e-6

_MINUTES = Field("minutes", "Minutes", "number", default=1, least=1, most=FULL_SCENE)


class Chimed(YearEvent):
    bell: Bell
    narrator: str
    owed: tuple[str, ...] = ()
    at: float = 0.0

    def applied(self, state: State) -> State:
        if self.bell == "narration":
            state = replace(state, chimed_at=self.at)
        # On the live clock nobody need type anything for an AI Narrator to close the scene.
        cued = state.cued or (self.bell == "scene" and state.options.clock == "live")
        return replace(state, rung=(*state.rung, self.bell), cued=cued)

    def line(self, names: Names) -> str:
        owed = listed(self.owed)
        match self.bell:
            case "narration":
                return f"♪ {names[self.narrator]}'s time is up. Anyone else may grab."
            case "warning" if owed:
                return f"♪ The scene is in its last quarter and still owes {owed}."
            case "scene" if owed:
                return f"♪ The scene's time is up. It stays open for {owed} (house rule)."
            case "scene":
                return "♪ The scene's time is up."
        return ""

    def rules_cited(self) -> tuple[str, ...]:
        if self.owed:
            return ("mw.scene-owed",)
        return {"narration": ("mw.overtime",), "scene": ("mw.scene-length",)}.get(self.bell, ())


class ClockPaused(SeatEvent):
    now: float
    rule = "mw.clocks"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, banked=state.time(self.now), running_since=None, paused=True)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} stops the clocks."


class ClockResumed(SeatEvent):
    now: float
    closes: float | None  # an open bidding window starts again
    season: str = ""  # that it begins
    turns = True

    def applied(self, state: State) -> State:
        bidding = state.bidding and replace(state.bidding, closes=self.closes)
        since = self.now if state.options.clock == "live" else None
        return replace(state, running_since=since, paused=False, recess=False, bidding=bidding)

    def line(self, names: Names) -> str:
        return (
            f"{names[self.seat]} {f'begins {self.season}' if self.season else 'starts the clocks'}."
        )


def _bells(state: State) -> dict[Bell, float]:
    """Those yet to ring, each with its time on the game clock."""
    if state.scene_started is None or state.closing:
        return {}
    length = state.options.scene_minutes * MINUTE
    bells: dict[Bell, float] = {
        "narration": state.narrating_until,
        "warning": state.scene_started + WARNING * length,
        "scene": state.scene_started + length,
    }
    if state.overtime:
        # Several minutes may have passed in one move, and the humans' chance starts at the chime.
        bells["first-chance"] = max(state.narrating_until, state.chimed_at) + FIRST_CHANCE
    return {bell: time for bell, time in bells.items() if bell not in state.rung}


def deadline(state: State) -> float | None:
    if state.paused or state.over:
        return None
    times = []
    if state.bidding and state.bidding.closes is not None:
        times.append(state.bidding.closes)
    if state.running_since is not None:
        times += [state.running_since + time - state.banked for time in _bells(state).values()]
    return min(times, default=None)


def chime(play: Play) -> None:
    state, at = play.state, play.state.time(play.now)
    for bell, time in _bells(state).items():
        if at + _ROUNDING >= time:
            owed = outstanding(state) if bell in ("warning", "scene") else ()
            play.emit(Chimed(audience=TABLE, bell=bell, narrator=state.narrator, owed=owed, at=at))


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    due = player.human or not state.has_humans
    if state.recess:
        label, prompt = f"Begin {_next_season(state)}", "The season is over, and the game is saved."
        yield offer(state, player, "resume", label, due=due, prompt=prompt)
    elif state.paused:
        yield offer(state, player, "resume", "Resume", due=due, prompt="The clocks are stopped.")
    elif state.options.clock == "live" and not state.closing:
        yield offer(state, player, "pause", "Pause the clocks", more=True)
    elif player.id == state.narrator and not state.busy:
        yield offer(state, player, "minute", "A minute passes", _MINUTES)


def _next_season(state: State) -> str:
    return SCENES[state.scene_index + 1].season if state.recess else ""


def _minute(play: Play, player: Player, move: Move) -> None:
    play.emit(MinutesPassed(audience=TABLE, seat=player.id, minutes=move["minutes"]))


def _pause(play: Play, player: Player, move: Move) -> None:
    play.emit(ClockPaused(audience=TABLE, seat=player.id, now=play.now))


def _resume(play: Play, player: Player, move: Move) -> None:
    bidding, closes = play.state.bidding, None
    if bidding and bidding.closes is not None:
        closes = play.now + (BID_WINDOW if bidding.bids or bidding.extended else OPEN_WINDOW)
    season = _next_season(play.state)
    play.emit(
        ClockResumed(audience=TABLE, seat=player.id, now=play.now, closes=closes, season=season)
    )
    if season:
        next_scene(play)


MOVES: dict[str, Handler] = {"minute": _minute, "pause": _pause, "resume": _resume}
