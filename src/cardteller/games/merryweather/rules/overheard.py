"""What the story as told aloud does to the game."""

from dataclasses import replace

from cardteller.core.events import Names
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import YearEvent
from cardteller.games.merryweather.rules.state import State


class StoryOverheard(YearEvent):
    """An AI Narrator has heard the players' side of the exchange, and needs no recap."""

    def applied(self, state: State) -> State:
        return replace(state, recap_wanted=False, unheard=False, cued=True)


class PrinciplesOverheard(YearEvent):
    principles: dict[str, str]  # by date

    def applied(self, state: State) -> State:
        owed = {date: seat for date, seat in state.owed.items() if date not in self.principles}
        return replace(state, owed=owed)

    def line(self, names: Names) -> str:
        return f"Heard worked in: {listed(self.principles.values())}."
