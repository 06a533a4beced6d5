"""Failures that a user should read as a message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class CardtellerError(Exception):
    """Something failed that wasn't the user's input."""

    exit_status = 1


class BadInput(CardtellerError, ValueError):
    """Input that can't be read, or that names nothing."""

    exit_status = 2


class Ambiguous(BadInput):
    """Input with several readings. The message asks which was meant."""


class IllegalMove(BadInput):
    """A readable move that the rules don't allow now."""

    def __init__(self, reason: str, *, rule: str = "", instead: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule  # a passage id in the corpus
        self.instead = instead

    def __str__(self) -> str:
        return " ".join(filter(None, [self.reason, self.instead]))


class StaleMove(IllegalMove):
    """An answer to an offer that the table has moved past."""


class Cancelled(Exception):
    """Work in progress was called off. Nothing was saved."""


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no name is close."""
    by_folded = {name.casefold(): name for name in names}
    close = get_close_matches(typed.casefold()[:80], by_folded, n=1, cutoff=0.6)
    return f" Did you mean {by_folded[close[0]]}?" if close else ""
