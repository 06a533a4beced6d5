"""The count of strikes with the weakness, on which the year is decided."""

from dataclasses import dataclass

from cardteller.core.events import TABLE, Names
from cardteller.games.merryweather.rules.events import YearEvent
from cardteller.games.merryweather.rules.menu import Play
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.state import State


@dataclass(frozen=True, slots=True)
class Tally:
    landed: int
    missed: int
    left: int  # survivors who have yet to strike

    @property
    def needed(self) -> int:
        return (self.landed + self.missed + self.left + 1) // 2

    @property
    def enough(self) -> bool:
        return self.landed >= self.needed

    @property
    def hopeless(self) -> bool:
        return self.landed + self.left < self.needed

    def __str__(self) -> str:
        count = f"Strikes: {self.landed} landed, {self.missed} missed"
        count += f", {self.left} to come." if self.left else "."
        verdict = "That is enough." if self.enough else f"It takes {self.needed}."
        return f"{count} {verdict}"


class StrikesCounted(YearEvent):
    landed: int
    missed: int
    left: int
    rule = "mw.finale"

    def line(self, names: Names) -> str:
        return str(Tally(self.landed, self.missed, self.left))


def tally(state: State) -> Tally | None:
    """None outside the show-down, and where the table will declare the ending."""
    if state.scene_index != SHOWDOWN or state.options.ending == "declared":
        return None
    landed = sum(state.strikes.values())
    left = sum(may_strike(state, player.id) for player in state.players)
    return Tally(landed, len(state.strikes) - landed, left)


def may_strike(state: State, seat: str) -> bool:
    alive = not state.player(seat).dead
    return state.scene_index == SHOWDOWN and alive and seat not in state.strikes


def announce(play: Play) -> None:
    if count := tally(play.state):
        play.emit(
            StrikesCounted(
                audience=TABLE, landed=count.landed, missed=count.missed, left=count.left
            )
        )
