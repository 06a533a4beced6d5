"""The table's lines and veils, and what is never written about high-schoolers."""

from cardteller.language.decency import is_sexual
from cardteller.language.topics import crosses
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw

SEXUAL = Flaw("sexual", "it wasn't fit for this game", "Leave out romance and bodies.")


def limit_flaw(text: str, expect: Expect) -> Flaw | None:
    if expect.minors and is_sexual(text):
        return SEXUAL
    return next((crossed(limit) for limit in expect.limits if crosses(text, limit)), None)


def crossed(limit: str) -> Flaw:
    return Flaw("limit", "it crossed one of the table's limits", f"Leave out: {limit}.")
