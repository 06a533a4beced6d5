"""The vectors that stand for a passage, and the cache of the corpus's."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol
from zipfile import BadZipFile

import numpy as np

from cardteller.library.atomic import write_atomically
from cardteller.library.passage import Passage

Progress = Callable[[int, int], None]  # done, total


class Embedder(Protocol):
    name: str  # part of every index's key
    folder: Path  # where the corpus's vectors are kept for every home to share

    def present(self) -> bool: ...

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """A unit vector for each text. Raises EmbedderFault."""


@dataclass(frozen=True)
class Row:
    """`whole` stands for all of a passage, and `part` for its text alone or one of its asks."""

    passage: Passage
    role: Literal["whole", "part"]
    text: str
    vector: list[float]


def embed_rows(
    passages: Sequence[Passage],
    embedder: Embedder,
    *,
    shared: bool,
    progress: Progress | None = None,
) -> list[Row]:
    """With `shared`, vectors are kept beside the model, so that a new home needn't embed again."""
    path = embedder.folder / "corpus-vectors.npz"
    cached = _read_cache(path) if shared else {}
    used: dict[str, list[float]] = {}
    rows: list[Row] = []
    for done, passage in enumerate(passages, 1):
        texts = [f"{passage.title}. {passage.text}", *passage.asks]
        vectors = []
        for text in texts:
            key = hashlib.sha256(f"{embedder.name}\n{text}".encode()).hexdigest()[:24]
            used[key] = cached.get(key) or embedder.embed([text])[0]
            vectors.append(used[key])
        rows.append(Row(passage, "whole", passage.text, _blend(vectors)))
        if passage.asks:
            rows += [Row(passage, "part", *pair) for pair in zip(texts, vectors, strict=True)]
        if progress:
            progress(done, len(passages))
    if shared and used.keys() - cached.keys():
        _write_cache(path, used)
    return rows


def _blend(vectors: list[list[float]]) -> list[float]:
    """The text's vector, drawn toward the middle of its asks."""
    text, *asks = np.array(vectors)
    blend = text + 2 * np.mean(asks, axis=0) if asks else text
    unit: list[float] = (blend / np.linalg.norm(blend)).tolist()
    return unit


def _read_cache(path: Path) -> dict[str, list[float]]:
    try:
        with path.open("rb") as file, np.load(file) as cache:
            return dict(zip(cache["keys"].tolist(), cache["vectors"].tolist(), strict=True))
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        return {}


def _write_cache(path: Path, vectors: dict[str, list[float]]) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, keys=list(vectors), vectors=np.array(list(vectors.values()), dtype=np.float32))
    with suppress(OSError):  # a read-only model folder only costs time
        write_atomically(path, buffer.getvalue())
