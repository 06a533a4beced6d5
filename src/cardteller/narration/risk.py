"""Whether an action could fail, for a game that has no Traits."""

from threading import Event

from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.turn_of_the_card.judge import judge


def is_risky(
    action: str, *, model: Model | None, library: Library, cancel: Event | None = None
) -> bool:
    """False for the everyday and for the impossible. Raises ModelFault if the model fails."""
    return judge(action, model=model, library=library, cancel=cancel).risky
