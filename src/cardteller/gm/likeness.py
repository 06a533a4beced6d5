"""How like a phrase each of some texts is."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from cardteller.language.words import stems
from cardteller.library.library import Library

K = TypeVar("K")

_SHARED_WORDS = 0.2


def likeness(phrase: str, texts: Mapping[K, str], library: Library) -> dict[K, float]:
    """By meaning and by shared words, or with no embedder by the words alone."""
    wanted, vector = set(stems(phrase)), _vector(phrase, library)
    scores = {}
    for key, text in texts.items():
        words = set(stems(text))
        shared = len(wanted & words) / max(min(len(wanted), len(words)), 1)
        cosine = sum(a * b for a, b in zip(vector, _vector(text, library), strict=True))
        scores[key] = cosine + _SHARED_WORDS * shared if vector else shared
    return scores


@lru_cache(maxsize=1024)
def _vector(text: str, library: Library) -> list[float]:
    return (library.embed([text]) or [[]])[0]
