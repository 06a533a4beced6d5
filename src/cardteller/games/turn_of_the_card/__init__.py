"""Turn of the Card."""

from pathlib import Path

from cardteller.games.definition import GameDefinition, part

DEFINITION = GameDefinition(
    id="turn-of-the-card",
    title="Turn of the Card",
    folder=Path(__file__).parent,
    rules=part(__name__, "rules.game:GAME"),
    set_up=part(__name__, "questions"),
    ai=part(__name__, "ai.seats:AI"),
    ears=part(__name__, "ai.hearing:EARS"),
    desk=part(__name__, "desk"),
    summary_page=part(__name__, "pages:summary_page"),
    judge_eval=part(__name__, "judge_eval"),
    lines_eval=part(__name__, "lines_eval"),
    maker=part(__name__, "making.authored"),
    commands={
        "adventure check": part(__name__, "authoring.commands:check"),
        "adventure list": part(__name__, "authoring.commands:list_shipped"),
        "adventure show": part(__name__, "authoring.commands:show"),
        "adventure schema": part(__name__, "authoring.commands:schema"),
        "settle push": part(__name__, "commands:push"),
        "settle damage": part(__name__, "commands:damage"),
        "prompt arcana": part(__name__, "commands:arcana"),
        "prompt complication": part(__name__, "commands:complication"),
    },
)
