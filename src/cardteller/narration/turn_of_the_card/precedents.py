"""How like the labelled example actions a new one is, by its words and its meaning."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np
import yaml
from numpy.typing import NDArray

from cardteller.library.atomic import write_atomically
from cardteller.library.keywords import terms
from cardteller.library.library import Library
from cardteller.resources import CORPUS, models_folder

_RIDGE = 0.5
_WORD_SHARE = 0.35  # of two actions' likeness, where there are embeddings too

Matrix = NDArray[np.float32]


def likeness(action: str, library: Library) -> dict[str, float]:
    """A score for each Trait, "safe" and "impossible": near 1 for a sure match, near 0 for none."""
    vector = library.embed([action])
    return _fitted(library if vector else None).scores(action, vector)


class _Regression:
    """Ridge regression from an action's words and embedding to its label."""

    def __init__(self, library: Library | None) -> None:
        texts, labels = zip(*_examples(), strict=True)
        self._labels = list(dict.fromkeys(labels))
        vocabulary = sorted({term for text in texts for term in terms(text)})
        self._columns = {term: column for column, term in enumerate(vocabulary)}
        vectors = _embedded(texts, library) if library else None
        self._by_meaning = vectors is not None
        features = self._features(texts, vectors)
        wanted = np.array([[label == each for each in self._labels] for label in labels], float)
        kernel = features @ features.T + _RIDGE * np.eye(len(texts))
        self._weights = features.T @ np.linalg.solve(kernel, wanted)

    def scores(self, action: str, vector: list[list[float]] | None) -> dict[str, float]:
        meaning = np.array(vector, np.float32) if self._by_meaning else None
        row = self._features([action], meaning)[0] @ self._weights
        return dict(zip(self._labels, row.tolist(), strict=True))

    def _features(self, texts: Sequence[str], vectors: Matrix | None) -> Matrix:
        words = np.zeros((len(texts), len(self._columns)), np.float32)
        for row, text in enumerate(texts):
            used = set(terms(text))
            for term in used & self._columns.keys():
                words[row, self._columns[term]] = len(used) ** -0.5
        if vectors is None:
            return words
        return np.hstack([_WORD_SHARE**0.5 * words, (1 - _WORD_SHARE) ** 0.5 * vectors])


@lru_cache(maxsize=2)
def _fitted(library: Library | None) -> _Regression:
    return _Regression(library)


def _examples() -> list[tuple[str, str]]:
    text = (CORPUS / "turn-of-the-card" / "precedents.yaml").read_text(encoding="utf-8")
    return [
        (action, label)
        for label, entry in yaml.safe_load(text).items()
        for action in (*entry["words"].split(", "), *entry["actions"])
    ]


def _embedded(texts: Sequence[str], library: Library) -> Matrix | None:
    """Embedding them all takes seconds, so the vectors are kept beside the models."""
    # One vector is the embedder's fingerprint.
    key = hashlib.sha256(repr((texts, library.embed(texts[:1]))).encode()).hexdigest()
    path = models_folder() / f"precedents-{key[:16]}.npy"
    with suppress(OSError, ValueError, EOFError):
        kept: Matrix = np.load(path)
        return kept
    if not (embedded := library.embed(texts)):
        return None
    vectors, buffer = np.array(embedded, np.float32), io.BytesIO()
    np.save(buffer, vectors)
    with suppress(OSError):  # a read-only folder only costs time
        write_atomically(path, buffer.getvalue())
    return vectors
