"""A set of passages searched as one: the corpus, or an imported book."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from cardteller.core.errors import CardtellerError
from cardteller.language.nouns import proper_names
from cardteller.language.words import terms
from cardteller.library.corpus import load_corpus
from cardteller.library.keywords import Keywords
from cardteller.library.passage import Passage

if TYPE_CHECKING:
    from cardteller.library.index import Index
    from cardteller.library.vectors import Embedder, Progress

_LAYOUT = 1  # raise it when what an index holds for the same passages changes
_NEAREST = 40


@dataclass(frozen=True)
class Hit:
    passage: Passage
    keywords: float  # how well its words match, from 0 to 1
    meaning: float | None  # cosine similarity, or None when search went by keyword alone
    named: bool = False  # it is about a card, or a book's own person or place, that is named


class Volume:
    def __init__(
        self, passages: Sequence[Passage], indexes: Path, embedder: "Embedder", *, shipped: bool
    ) -> None:
        self.passages = {passage.id: passage for passage in passages}
        self.problem = ""  # why the index is not in use, once that is known
        self._indexes = indexes
        self._embedder = embedder
        self._shipped = shipped
        self._index: Index | None = None
        self._lock = RLock()

    @cached_property
    def folder(self) -> Path:
        digest = hashlib.sha256(f"{_LAYOUT} {self._embedder.name}".encode())
        for passage in self.passages.values():
            digest.update(passage.model_dump_json().encode())
        return self._indexes / digest.hexdigest()[:16]

    @cached_property
    def _keywords(self) -> Keywords:
        return Keywords(
            [" ".join([p.title, p.title, p.text, *p.asks]) for p in self.passages.values()]
        )

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        """A book's own people and places, each with the ids of the passages that mention it."""
        if self._shipped:
            return {}
        own = proper_names(" ".join(p.text for p in self.passages.values())) - _corpus_terms()
        mentions: dict[str, list[str]] = {}
        for passage in self.passages.values():
            for name in own.intersection(terms(passage.text)):
                mentions.setdefault(name, []).append(passage.id)
        return mentions

    def open(self, progress: "Progress | None" = None) -> "Index | None":
        """The index, built if need be, or None where there can't be one."""
        with self._lock:
            if self._index or self.problem or not self._embedder.present():
                return self._index
            try:
                from cardteller.library.index import Index
                from cardteller.library.vectors import embed_rows
            except Exception as error:  # on import Chroma reads .env and checks SQLite's version
                self.problem = f"Chroma won't start: {error}"
                return None
            passages = list(self.passages.values())
            try:
                self._index = Index(
                    self.folder,
                    lambda: embed_rows(
                        passages, self._embedder, shared=self._shipped, progress=progress
                    ),
                )
            except CardtellerError as fault:
                self.problem = str(fault)
            return self._index

    def matching(self, game: str | None, kinds: Collection[str]) -> list[Passage]:
        return [
            passage
            for passage in self.passages.values()
            if (not game or passage.game in (game, "")) and (not kinds or passage.kind in kinds)
        ]

    def fetch(self, ids: Sequence[str]) -> dict[str, Passage]:
        """Passages as the index holds them, or nothing where there is no index."""
        with self._lock:
            try:
                return index.get(ids) if (index := self.open()) else {}
            except CardtellerError as fault:
                self._give_up(fault)
                return {}

    def hits(self, query: str, vector: list[float] | None, among: Sequence[Passage]) -> list[Hit]:
        matched = dict(zip(self.passages, self._keywords.scores(query), strict=True))
        meaning = self._meaning(vector, among) if vector else {}
        named = {id_ for name in self._names.keys() & terms(query) for id_ in self._names[name]}
        return [Hit(p, matched[p.id], meaning.get(p.id), p.id in named) for p in among]

    def close(self) -> None:
        with self._lock:
            if self._index:
                self._index.close()
                self._index = None

    def _meaning(self, vector: list[float], among: Sequence[Passage]) -> dict[str, float]:
        """The mean of the whole passage's similarity and its nearest part's."""
        games, kinds = sorted({p.game for p in among}), sorted({p.kind for p in among})
        with self._lock:
            if not (index := self.open()):
                return {}
            try:
                wholes = index.nearest(vector, "whole", games, kinds, _NEAREST)
                has_parts = any(passage.asks for passage in among)
                parts = (
                    index.nearest(vector, "part", games, kinds, 3 * _NEAREST) if has_parts else []
                )
            except CardtellerError as fault:
                self._give_up(fault)
                return {}
        if not wholes:
            return {}
        whole, part = dict(wholes), dict(reversed(parts))
        meaning = {}
        for passage in among:
            # A row that wasn't returned is no nearer than the last that was.
            overall = whole.get(passage.id, wholes[-1][1])
            nearest = part.get(passage.id, parts[-1][1]) if passage.asks and parts else overall
            meaning[passage.id] = (overall + nearest) / 2
        return meaning

    def _give_up(self, fault: CardtellerError) -> None:
        self.problem = str(fault)
        self.close()


@cache
def _corpus_terms() -> set[str]:
    return set(terms(" ".join(p.text for p in load_corpus().values() if p.kind == "rule")))
