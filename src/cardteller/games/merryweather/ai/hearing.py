"""What the AI makes of a Merryweather table's talk."""

from collections.abc import Sequence
from itertools import takewhile
from typing import cast

from cardteller.core.events import TABLE, Event
from cardteller.core.view import View
from cardteller.games.merryweather.ai import notes, player
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.overheard import PrinciplesOverheard, StoryOverheard
from cardteller.games.merryweather.rules.view import YearView
from cardteller.language.topics import brings_in
from cardteller.narration.cue import Cue
from cardteller.sitting.ai_seats import Turn
from cardteller.sitting.hearing.ears import HEARD, Ears
from cardteller.table.story import Story


class YearEars(Ears):
    def names(self, public: View) -> Sequence[str]:
        year = cast(YearView, public)
        owed = (choice for day in year.owed for choice in day.principle.split("/"))
        return ["Merryweather", *owed, *(npc.name for npc in year.npcs)]

    def on_note(self, told: str, story: Story, public: View) -> Sequence[Event]:
        return notes.on_gist(told, story, cast(YearView, public))

    def on_story(self, told: str, public: View) -> Sequence[Event]:
        year = cast(YearView, public)
        worked_in = {day.date: day.principle for day in year.owed if brings_in(told, day.principle)}
        if not worked_in or _ai_narrates(year):  # then the debt is its own
            return ()
        return [PrinciplesOverheard(audience=TABLE, principles=worked_in)]

    def awaits_story(self, public: View) -> bool:
        year = cast(YearView, public)
        return year.unheard and _ai_narrates(year)

    def on_pause(self, story: Story, public: View) -> Sequence[Event]:
        latest = reversed(story.passages.values())
        since_it_told = takewhile(lambda p: p.by == "human" or p.role != "narration", latest)
        heard = any(passage.speaker == HEARD for passage in since_it_told)
        return [StoryOverheard(audience=TABLE)] * (heard and _ai_narrates(cast(YearView, public)))

    def reply(self, turn: Turn, said: str) -> Cue | None:
        plot = Plot(turn)
        return None if plot.me.dead or plot.me.out else player.reply(plot, "A friend", said)


def _ai_narrates(year: YearView) -> bool:
    return any(each.id == year.narrator and each.controller == "ai" for each in year.players)


EARS = YearEars()
