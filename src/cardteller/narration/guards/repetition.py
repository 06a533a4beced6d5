"""Prose that the table has already heard."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from cardteller.language.sentences import split
from cardteller.narration.guards.flaw import Flaw

_OPENING_WORDS = 5
_OPENINGS_KEPT = 8  # passages; an older opening may come round again
_SHORTEST = 5  # words; "Nobody answers." may be said twice
_SHARED = 0.7  # of a sentence's three-word runs
_FLAW = Flaw("repeat", "it repeated itself", "Tell something new, in new words.")


def repeat_flaw(
    sentence: str, before: Sequence[str], earlier: Sequence[str], attempt: str
) -> Flaw | None:
    words = _words(sentence)
    if any(words == _words(said) for said in before) or _loops(words):
        return _FLAW
    # A player may well try the same thing twice, and the telling may begin with their words.
    echoed = 0 if before else _echoed(words, attempt)
    if len(words) < _SHORTEST + echoed:
        return None
    runs = _runs(" ".join(words[echoed:]))
    heard = [*before, *(said for passage in earlier for said in _sentences(passage))]
    if any(len(runs & _runs(said)) >= _SHARED * len(runs) for said in heard):
        return _FLAW
    size = _OPENING_WORDS + echoed
    openings = {_words(passage)[:size] for passage in earlier[-_OPENINGS_KEPT:]}
    if not before and words[:size] in openings:
        return Flaw("repeat", "it opened like an earlier passage", "Open with different words.")
    return None


def retelling_flaw(text: str, earlier: Sequence[str]) -> Flaw | None:
    """A passage patched together from an earlier one, though no sentence is the same."""
    runs = _runs(text)
    for passage in earlier:
        if _words(text) == _words(passage) or len(runs & _runs(passage)) > max(len(runs) / 2, 4):
            return _FLAW
    return None


def _echoed(words: tuple[str, ...], attempt: str) -> int:
    """How many of the first words only give back the attempt."""
    declared = {*_words(attempt), "you", "your", "yourself", "try", "to"}
    count = len(list(takewhile(declared.__contains__, words)))
    return count if attempt and count > 2 else 0


def _loops(words: tuple[str, ...]) -> bool:
    runs = list(zip(words, words[1:], words[2:], words[3:], strict=False))
    return any(runs.count(run) >= 3 for run in set(runs))


@lru_cache(maxsize=256)
def _sentences(passage: str) -> tuple[str, ...]:
    return tuple(split(passage))


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))


@lru_cache(maxsize=2048)
def _runs(text: str) -> frozenset[tuple[str, str, str]]:
    words = _words(text)
    return frozenset(zip(words, words[1:], words[2:], strict=False))
