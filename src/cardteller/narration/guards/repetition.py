"""Prose that the table has already heard."""

from collections.abc import Sequence
from functools import lru_cache

from cardteller.language.attempts import words_restated
from cardteller.language.sentences import split
from cardteller.language.words import all_words
from cardteller.narration.guards.flaw import Flaw

_OPENING_WORDS = 5
_OPENINGS_KEPT = 8  # passages; an older opening may come round again
_SHORTEST = 5  # words; "Nobody answers." may be said twice
_SHARED = 0.7  # of a sentence's three-word runs
_FLAW = Flaw("repeat", "it repeated itself", "Tell something new, in new words.")


def repeat_flaw(
    sentence: str, before: Sequence[str], earlier: Sequence[str], attempt: str
) -> Flaw | None:
    words = all_words(sentence)
    if any(words == all_words(said) for said in before) or _loops(words):
        return _FLAW
    # A player may well try the same thing twice, and the telling may begin with their words.
    restated = 0 if before else words_restated(words, attempt)
    if len(words) < _SHORTEST + restated:
        return None
    runs = _runs(" ".join(words[restated:]))
    heard = [*before, *(said for passage in earlier for said in _sentences(passage))]
    if any(len(runs & _runs(said)) >= _SHARED * len(runs) for said in heard):
        return _FLAW
    size = _OPENING_WORDS + restated
    openings = {all_words(passage)[:size] for passage in earlier[-_OPENINGS_KEPT:]}
    if not before and words[:size] in openings:
        return Flaw("repeat", "it opened like an earlier passage", "Open with different words.")
    return None


def retelling_flaw(text: str, earlier: Sequence[str]) -> Flaw | None:
    """A passage patched together from an earlier one, though no sentence is the same."""
    runs = _runs(text)
    for passage in earlier:
        if all_words(text) == all_words(passage) or len(runs & _runs(passage)) > max(
            len(runs) / 2, 4
        ):
            return _FLAW
    return None


def _loops(words: tuple[str, ...]) -> bool:
    runs = list(zip(words, words[1:], words[2:], words[3:], strict=False))
    return any(runs.count(run) >= 3 for run in set(runs))


@lru_cache(maxsize=256)
def _sentences(passage: str) -> tuple[str, ...]:
    return tuple(split(passage))


@lru_cache(maxsize=2048)
def _runs(text: str) -> frozenset[tuple[str, str, str]]:
    words = all_words(text)
    return frozenset(zip(words, words[1:], words[2:], strict=False))
