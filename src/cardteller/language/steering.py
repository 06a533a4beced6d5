"""Keeping a small model from acting for a player, which is cheaper than catching it afterwards."""

from collections.abc import Sequence

# What stands before a clause's subject.
_STOPS = (". ", "! ", "? ", ": ")
_JOINS = (", ", "; ", "—", " and ", " but ", " as ", "As ", " then ", "Then ", "When ", " so ")
_NOTICES = ("sees ", "hears ", "finds a", "finds the ", "notices ")


def restricted_phrases(humans: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """No clause begins with "you", and a human's character, when named, only notices things.

    A name is left whole and its verb is restricted, or the model would misspell its way round.
    "You" has no such endings, or a model that wanted it would write "Young".
    """
    if not humans:
        return {}
    names = {part for name in humans for part in (name, *name.split()[:1])}
    leads = (*_STOPS, *_JOINS, "” ")
    return {
        **{f"{stop}You": () for stop in (*_STOPS, "” ")},
        **{f"{join}you": () for join in (*_JOINS, ": ", "” ")},
        **{f"{lead}{name} ": _NOTICES for lead in leads for name in sorted(names)},
    }
