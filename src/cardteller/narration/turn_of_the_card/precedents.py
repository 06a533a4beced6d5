"""How like the labelled example actions a new one is, by its words and its meaning."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import yaml
from numpy.typing import NDArray

from cardteller.library.keywords import terms
from cardteller.library.library import Library
from cardteller.resources import CORPUS

_RIDGE = 0.5
_WORD_SHARE = 0.3  # of two actions' likeness, where there are embeddings too

Matrix = NDArray[np.float64]


def likeness(action: str, library: Library) -> dict[str, float]:
    """A score for each Trait, "safe" and "impossible": near 1 for a sure match, near 0 for none."""
    vector = library.embed([action])
    return _fitted(library if vector else None).scores(action, vector)


class _Regression:
    """Kernel ridge regression from actions to labels. It is solved in milliseconds."""

    def __init__(self, library: Library | None) -> None:
        texts, labels = zip(*_examples(), strict=True)
        self._labels = list(dict.fromkeys(labels))
        self._words = [set(terms(text)) for text in texts]
        vectors = library.embed(texts) if library else None
        self._vectors = np.array(vectors) if vectors else None
        wanted = np.array([[label == each for each in self._labels] for label in labels], float)
        kernel = self._kernel(self._words, vectors) + _RIDGE * np.eye(len(texts))
        self._weights = np.linalg.solve(kernel, wanted)

    def scores(self, action: str, vector: list[list[float]] | None) -> dict[str, float]:
        row = self._kernel([set(terms(action))], vector) @ self._weights
        return dict(zip(self._labels, row[0].tolist(), strict=True))

    def _kernel(self, actions: Sequence[set[str]], vectors: list[list[float]] | None) -> Matrix:
        shared: Matrix = np.array(
            [[len(a & b) / (len(a) * len(b) or 1) ** 0.5 for b in self._words] for a in actions]
        )
        if vectors is None or self._vectors is None:
            return shared
        meant: Matrix = np.array(vectors) @ self._vectors.T
        return _WORD_SHARE * shared + (1 - _WORD_SHARE) * meant


@lru_cache(maxsize=2)
def _fitted(library: Library | None) -> _Regression:
    return _Regression(library)


@cache
def _examples() -> list[tuple[str, str]]:
    text = (CORPUS / "turn-of-the-card" / "precedents.yaml").read_text(encoding="utf-8")
    return [
        (action, label)
        for label, entry in yaml.safe_load(text).items()
        for action in (*entry["words"].split(", "), *entry["actions"])
    ]
