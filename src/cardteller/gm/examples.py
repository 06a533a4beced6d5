"""Which of some labelled examples a phrase is most like."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np

from cardteller.gm.precedents import Matrix
from cardteller.language.words import stems
from cardteller.library.atomic import write_atomically
from cardteller.library.library import Library
from cardteller.resources import models_folder

_SHARED_WORDS = 0.2
_LATER = 0.05
_RUNNERS_UP = 0.15  # the share of a label's score that goes by its next best examples


class Examples:
    def __init__(self, labelled: Mapping[str, Sequence[str]]) -> None:
        self._texts = tuple(text for texts in labelled.values() for text in texts)
        self._words = [frozenset(stems(text)) for text in self._texts]
        self._labels = list(labelled)
        self._ends = np.cumsum([len(texts) for texts in labelled.values()])[:-1]

    def scores(self, phrase: str, library: Library) -> dict[str, float]:
        """About 1 for a sure match. With no embedder it goes by shared words alone."""
        wanted = frozenset(stems(phrase))
        alike = np.array([2 * len(wanted & w) / max(len(wanted) + len(w), 1) for w in self._words])
        if vector := library.embed([phrase]):
            alike = _vectors(self._texts, library) @ np.array(vector[0]) + _SHARED_WORDS * alike
        best = (np.sort(each)[::-1][:3] for each in np.split(alike, self._ends))
        return {
            label: float((1 - _RUNNERS_UP) * top[0] + _RUNNERS_UP * top.mean())
            for label, top in zip(self._labels, best, strict=True)
        }

    def nearest(self, wordings: Sequence[str], library: Library) -> tuple[str, float]:
        """The label that any of these wordings is most like, and how like. The first count most."""
        found = [
            (like - _LATER * place, label, like)
            for place, each in enumerate(wordings)
            for label, like in self.scores(each, library).items()
        ]
        return max(found, key=lambda each: each[0])[1:]


@lru_cache(maxsize=16)
def _vectors(texts: tuple[str, ...], library: Library) -> Matrix:
    """Embedding them all takes seconds, so they are kept. One vector tells the embedder."""
    key = hashlib.sha256(repr((texts, library.embed(texts[:1]))).encode()).hexdigest()
    path = models_folder() / f"examples-{key[:16]}.npy"
    try:
        vectors: Matrix = np.load(path)
    except (OSError, ValueError, EOFError):
        vectors, buffer = np.array(library.embed(texts), np.float32), io.BytesIO()
        np.save(buffer, vectors)
        with suppress(OSError):  # a read-only folder only costs time
            write_atomically(path, buffer.getvalue())
    return vectors
