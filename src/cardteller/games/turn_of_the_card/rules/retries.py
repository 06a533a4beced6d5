"""Whether an attempt is one that has already failed."""

import re

from cardteller.core.text import fold
from cardteller.games.turn_of_the_card.rules.state import State

_FILLER = re.compile(
    r"i|ll|m|s|a|an|the|to|at|on|of|it|my|me|and|that|this|so|ok|okay|then|just|now|will|let|please"
    r"|try|tries|trying|attempt|retry|again|once|one|more|another|go|time|same|second|harder|still"
    r"|have|give|do|keep"
)


def gist(attempt: str) -> frozenset[str]:
    words = re.findall(r"[^\W_]+", fold(attempt))
    return frozenset(re.sub(r"(ing|ed|e?s|e)$", "", w) for w in words if not _FILLER.fullmatch(w))


def is_retry(state: State) -> bool:
    """A success or a new scene changes the circumstances, and empties `state.failed`."""
    if not state.attempt or (state.world and not state.human_narrator):
        return False  # an AI Narrator goes by what was tried on what, and not by the words
    words = gist(state.attempt.text)
    earlier = (failed for who, failed in state.failed if who == state.attempt.seat)
    # With no words of its own ("I try again") it can only mean the last attempt.
    return any(not words or len(words & old) >= 0.75 * len(words | old) for old in earlier)
