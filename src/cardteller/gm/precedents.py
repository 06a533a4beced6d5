"""How like the labelled example actions a new one is. Run this module to learn them ahead."""

import hashlib
import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from numpy.typing import NDArray

from cardteller.gm.verbs import AIMS
from cardteller.language.attempts import first_verb, phrasing
from cardteller.language.lines import is_command
from cardteller.language.words import all_words, terms
from cardteller.library.atomic import write_atomically
from cardteller.library.library import Library
from cardteller.resources import CORPUS, models_folder

Matrix = NDArray[np.float32]
Reading = Callable[[str], Iterable[str]]
Examples = Callable[[], Sequence[tuple[str, str]]]

_STAND_INS = {"person": "Alex", "thing": "the item", "place": "the town", "obstacle": "the barrier"}
# Each one's share of two actions' likeness. The rest is their meaning.
_READINGS: dict[Reading, float] = {terms: 0.15, first_verb: 0.05, phrasing: 0.15}
_MEANING = 0.65
_SHARPNESS = 1.5  # how much more a near precedent counts than a far one
_RIDGE = 0.2
_FRAMED = 12  # deeds for each frame
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def likeness(action: str, library: Library) -> dict[str, float]:
    """A score for each Trait, "safe" and "impossible": near 1 for a sure match, near 0 for none."""
    vector = library.embed([action])
    return _fitted(_actions, library if vector else None).scores(action, vector)


def verb_likeness(clause: str, library: Library) -> dict[str, float]:
    """The same for each kind of deed, of a clause with {person} or {thing} for each name."""
    clause = _filled(clause)
    vector = library.embed([clause])
    return _fitted(_clauses, library if vector else None).scores(clause, vector)


def label_likeness(text: str, examples: Examples, library: Library) -> dict[str, float]:
    """The same for the labels of any other examples."""
    vector = library.embed([text])
    return _fitted(examples, library if vector else None).scores(text, vector)


@cache
def vocabulary() -> frozenset[str]:
    """Every word in the examples, which is most of those that players use."""
    return frozenset(word for text, _ in (*_actions(), *_clauses()) for word in all_words(text))


class _Overlap:
    """The cosine between an action and each precedent, as sets of what `read` finds in them."""

    def __init__(self, read: Reading, texts: Sequence[str]) -> None:
        self._read = read
        found = [set(read(text)) for text in texts]
        self._scale = np.array([max(len(each), 1) ** -0.5 for each in found], np.float32)
        holders = defaultdict(list)
        for row, each in enumerate(found):
            for feature in each:
                holders[feature].append(row)
        self._holders = {feature: np.array(rows) for feature, rows in holders.items()}

    def __call__(self, action: str) -> Matrix:
        features, shared = set(self._read(action)), np.zeros_like(self._scale)
        for feature in features & self._holders.keys():
            shared[self._holders[feature]] += len(features) ** -0.5
        return shared * self._scale


class _Regression:
    """Kernel ridge regression from an action's words and embedding to its label."""

    def __init__(self, examples: Examples, library: Library | None) -> None:
        texts, labels = zip(*examples(), strict=True)
        self._labels = list(dict.fromkeys(labels))
        self._overlaps = [(_Overlap(read, texts), share) for read, share in _READINGS.items()]
        # Learning takes seconds, so it is kept beside the models. One vector tells the embedder.
        made_of = (texts, labels, library and library.embed(texts[:1]), *_READINGS.values())
        key = hashlib.sha256(repr((made_of, _MEANING, _SHARPNESS, _RIDGE)).encode()).hexdigest()
        path = models_folder() / f"precedents-{key[:16]}.npy"
        try:
            learned = np.load(path)
        except (OSError, ValueError, EOFError):
            learned, buffer = self._learn(texts, labels, library), io.BytesIO()
            np.save(buffer, learned)
            with suppress(OSError):  # a read-only folder only costs time
                write_atomically(path, buffer.getvalue())
        self._weights, self._vectors = np.hsplit(learned, [len(self._labels)])

    def scores(self, action: str, vector: list[list[float]] | None) -> dict[str, float]:
        by_meaning = vector and self._vectors.size
        cosines = self._vectors @ np.array(vector, np.float32)[0] if by_meaning else None
        row = self._kernel(action, cosines) @ self._weights
        return dict(zip(self._labels, row.tolist(), strict=True))

    def _learn(
        self, texts: Sequence[str], labels: Sequence[str], library: Library | None
    ) -> Matrix:
        """A row for each precedent: its weight for each label, and then its embedding."""
        vectors = np.array((library and library.embed(texts)) or [[]] * len(texts), np.float32)
        cosines = vectors @ vectors.T if vectors.size else [None] * len(texts)
        kernel = np.array([*map(self._kernel, texts, cosines)])
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        wanted = np.array([[label == each for each in self._labels] for label in labels])
        return np.hstack([np.linalg.solve(kernel, wanted), vectors], dtype=np.float32)

    def _kernel(self, action: str, cosines: Matrix | None) -> Matrix:
        words: Matrix = np.sum([share * alike(action) for alike, share in self._overlaps], axis=0)
        if cosines is None:
            return words / np.float32(1 - _MEANING)
        meaning: Matrix = np.exp(np.float32(_SHARPNESS) * (cosines - 1))
        return words + np.float32(_MEANING) * meaning


@lru_cache(maxsize=16)
def _fitted(examples: Examples, library: Library | None) -> _Regression:
    return _Regression(examples, library)


def _filled(clause: str) -> str:
    for kind, name in _STAND_INS.items():
        clause = clause.replace(f"{{{kind}}}", name)
    return clause


@cache
def _clauses() -> list[tuple[str, str]]:
    verbs = yaml.load((CORPUS / "verbs.yaml").read_text(encoding="utf-8"), _Loader)
    found = [(_filled(clause), verb) for verb, clauses in verbs.items() for clause in clauses]
    commands = [(text, verb) for text, verb in found if verb in AIMS and is_command(text)]
    commands = [command for command in commands if command[1] != "question"]
    frames, rng = (
        yaml.load((CORPUS / "frames.yaml").read_text(encoding="utf-8"), _Loader),
        Random(0),
    )
    return found + [
        (frame.format(text), verb if mood == "same" else mood)
        for mood, each in frames.items()
        for frame in each
        for text, verb in rng.sample(commands, _FRAMED)
    ]


@cache
def _actions() -> list[tuple[str, str]]:
    text = (CORPUS / "precedents.yaml").read_text(encoding="utf-8")
    return [
        (action, label)
        for label, entry in yaml.load(text, _Loader).items()
        for action in (*entry["words"].split(", "), *entry["actions"])
    ]


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        library = Library(Path(home))
        likeness("", library)
        verb_likeness("", library)
