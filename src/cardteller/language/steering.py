"""Keeping a small model from acting for a player, which is cheaper than catching it afterwards."""

import re
from collections.abc import Sequence

# What stands before a clause's subject.
_STOPS = (". ", "! ", "? ", ": ")
_JOINS = (", ", "; ", "—", " and ", " but ", " as ", "As ", " then ", "Then ", "When ", " so ")
_NOTICES = ("sees ", "hears ", "finds a", "finds the ", "notices ")
_VERDICTS = ("It works", "it works", "It fails", "it fails")  # the prompt's words, not a story's
_YOU_NOTICE = ("see", "hear", "smell", "find", "notice", "catch", "step", "are", "can", "have")


def restricted_phrases(
    humans: Sequence[str], settled: str = "", attempt: str = ""
) -> dict[str, tuple[str, ...]]:
    """No clause begins with "you", and a human's character, when named, only notices things.

    A name is left whole and its verb is restricted, or the model would misspell its way round.
    "You" has no such endings, or a model that wanted it would write "Young".
    Where the world has `settled` what "you" do, it may begin a clause with those deeds' verbs.
    """
    if not humans:
        return {}
    names = {part for name in humans for part in (name, *name.split()[:1])}
    leads = (*_STOPS, *_JOINS, "” ")
    if settled:
        declared = re.findall(
            r"\b(?:[Yy]ou|[Ii]|and) ([a-z]+)", f"{settled} I {attempt.removeprefix('I ')}"
        )
        verbs = tuple(f"{verb} " for verb in dict.fromkeys([*declared, *_YOU_NOTICE]))
        return {
            **{f"{stop}You ": verbs for stop in (*_STOPS, "” ")},
            **{f"{join}you ": verbs for join in _JOINS},
            **dict.fromkeys(_VERDICTS, ()),
        }
    return {
        **{f"{stop}You": () for stop in (*_STOPS, "” ")},
        **{f"{join}you": () for join in (*_JOINS, ": ", "” ")},
        **{f"{lead}{name} ": _NOTICES for lead in leads for name in sorted(names)},
    }
