"""Time passing, chiming and standing still."""

from dataclasses import replace

from cardteller.core.events import Names
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import SeatEvent, YearEvent
from cardteller.games.merryweather.rules.state import MINUTE, Bell, State


class MinutesPassed(SeatEvent):
    minutes: int

    def applied(self, state: State) -> State:
        return replace(state, banked=state.banked + self.minutes * MINUTE)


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
    turns = True

    def applied(self, state: State) -> State:
        bidding = state.bidding and replace(state.bidding, closes=self.closes)
        return replace(state, running_since=self.now, paused=False, bidding=bidding)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} starts the clocks."
