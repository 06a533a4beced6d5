"""Whether an action could fail, for a game that has no Traits."""

from threading import Event
from typing import Literal

from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.turn_of_the_card.judge import judge, warm_judge

__all__ = ["warm_judge", "weigh"]


def weigh(
    action: str, *, model: Model | None, library: Library, cancel: Event | None = None
) -> Literal["safe", "risky", "impossible"]:
    """An order to the game is impossible. Raises ModelFault if the model fails."""
    judgement = judge(action, model=model, library=library, cancel=cancel)
    if not judgement.possible:
        return "impossible"
    return "risky" if judgement.risky else "safe"
