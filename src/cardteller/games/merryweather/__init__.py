"""Merryweather."""

from pathlib import Path

from cardteller.games.definition import GameDefinition, part

DEFINITION = GameDefinition(
    id="merryweather",
    title="Merryweather",
    folder=Path(__file__).parent,
    rules=part(__name__, "rules.game:GAME"),
    set_up=part(__name__, "questions"),
    ai=part(__name__, "ai.seats:AI"),
    ears=part(__name__, "ai.hearing:EARS"),
    desk=part(__name__, "desk.ideas"),
    summary_page=part(__name__, "pages:summary_page"),
    commands={
        "settle pull": part(__name__, "commands:pull"),
        "calendar": part(__name__, "commands:calendar"),
        "prompt scene": part(__name__, "commands:scene"),
        "prompt npc": part(__name__, "commands:npc"),
        "print calendar": part(__name__, "commands:print_calendar"),
    },
)
