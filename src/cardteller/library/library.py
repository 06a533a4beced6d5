"""The corpus and the user's books, searched by metadata, keyword and meaning."""

import shutil
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, RLock, Thread
from typing import TYPE_CHECKING

from cardteller.core.errors import Cancelled
from cardteller.language.attempts import without_preamble
from cardteller.library.books import Book, write_book
from cardteller.library.corpus import load_corpus
from cardteller.library.embedder import EmbedderFault, MiniLM
from cardteller.library.keywords import excerpt
from cardteller.library.passage import Passage
from cardteller.library.ranking import is_apt, rank
from cardteller.library.shelf import Shelf, book_from
from cardteller.library.volume import Hit, Volume

if TYPE_CHECKING:
    from cardteller.library.vectors import Embedder

_QUERY_LENGTH = 1000
_GIST_WORDS = 40


@dataclass(frozen=True)
class Status:
    passages: int  # in the corpus
    books: int
    hybrid: bool  # False when search goes by keyword alone
    problems: tuple[str, ...]  # sentences for the user


class Library:
    """Cheap to construct, and safe to share between threads.

    Without an embedding model or a writable folder, everything works by keyword.
    """

    def __init__(self, folder: Path, embedder: "Embedder | None" = None) -> None:
        self._indexes = folder / "index"
        self._shelf = Shelf(folder / "books")
        self._embedder = embedder or MiniLM()
        self._embedder_problem = ""
        self._corpus: Volume | None = None
        self._imported: dict[Book, Volume] = {}
        self._warming: Thread | None = None
        self._closing = Event()
        self._lock = RLock()

    def warm(self) -> None:
        """Open the indexes in the background. Meanwhile `fetch` and `relevant` do without them."""
        with self._lock:
            if self._warming is None:
                self._warming = Thread(target=self._warm, name="library", daemon=True)
                self._warming.start()

    def fetch(self, ids: Iterable[str]) -> list[Passage]:
        """The passages with these ids, in that order. An id that names nothing is left out."""
        wanted = list(ids)
        found: dict[str, Passage] = {}
        books = any(id_ not in load_corpus() for id_ in wanted)
        for volume in self._volumes(books=books):
            if held := {id_: volume.passages[id_] for id_ in wanted if id_ in volume.passages}:
                found |= held if self._is_warming() else held | volume.fetch(list(held))
        return [found[id_] for id_ in wanted if id_ in found]

    def search(
        self, query: str, *, game: str | None = None, kinds: Collection[str] = (), limit: int = 3
    ) -> list[Passage]:
        """The best matches, best first, however weak."""
        return [hit.passage for hit in self.hits(query, game=game, kinds=kinds, limit=limit)]

    def hits(
        self,
        query: str,
        *,
        game: str | None = None,
        kinds: Collection[str] = (),
        limit: int = 3,
        fit: Callable[[Passage], bool] = lambda _: True,
        named: Collection[str] = (),
    ) -> list[Hit]:
        """`search` with the scores, and with the next best in place of any that isn't `fit`.

        `named` has the ids of passages about something that the query names.
        """
        hits = self._score(query, game, kinds, by_meaning=True)
        hits = [replace(hit, named=True) if hit.passage.id in named else hit for hit in hits]
        best = rank(hits, limit)
        while unfit := {hit.passage.id for hit in best if not fit(hit.passage)}:
            hits = [hit for hit in hits if hit.passage.id not in unfit]
            best = rank(hits, limit)
        return best

    def relevant(
        self, query: str, *, game: str | None = None, kinds: Collection[str] = (), limit: int = 3
    ) -> list[Passage]:
        """Only matches worth a prompt's space. A book's gist is the part that matched."""
        hits = self._score(query, game, kinds, by_meaning=not self._is_warming())
        return [_with_gist(hit.passage, query) for hit in rank(filter(is_apt, hits), limit)]

    def embed(self, texts: Sequence[str]) -> list[list[float]] | None:
        """A unit vector for each text, or None where there is no embedding model."""
        if not self._embedder_problem:
            try:
                return self._embedder.embed(texts)
            except EmbedderFault as fault:
                self._embedder_problem = str(fault)
        return None

    def status(self) -> Status:
        """Opens every index, building and repairing as needed, and says how that went."""
        volumes = self._volumes()
        hybrid = self.embed(["ready"]) is not None
        for volume in volumes:
            volume.hits("", None, [])  # builds its keyword tables
            self._stop_if_closing()
            hybrid = hybrid and volume.open(self._stop_if_closing) is not None
        self._prune()
        problems = [self._embedder_problem, *(v.problem for v in volumes), *self._shelf.problems]
        return Status(len(load_corpus()), len(volumes) - 1, hybrid, tuple(filter(None, problems)))

    def books(self) -> list[Book]:
        with self._lock:
            return self._shelf.books()

    def unreadable(self) -> list[str]:
        """A sentence for each stored book that `books` had to leave out."""
        with self._lock:
            self._shelf.books()
            return self._shelf.problems

    def add(
        self,
        path: Path,
        game: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Book:
        """Import a file, replacing its earlier text. `progress` gets passages done and in all."""
        book = book_from(path, game, self.books())
        # Indexing comes first, so that an interrupted import changes nothing.
        volume = self._volume_of(book)
        if progress:
            progress(0, len(volume.passages))
        volume.open(progress)
        volume.close()
        if progress:
            progress(len(volume.passages), len(volume.passages))
        write_book(book, self._shelf.folder)
        self._prune()
        return book

    def remove(self, name: str) -> Book:
        with self._lock:
            book = self._shelf.remove(name)
        self._prune()
        return book

    def close(self) -> None:
        if self._warming:
            self._closing.set()
            self._warming.join()
            self._closing.clear()
        with self._lock:
            for volume in filter(None, [self._corpus, *self._imported.values()]):
                volume.close()

    def _warm(self) -> None:
        with suppress(Cancelled):
            self.status()

    def _stop_if_closing(self, *_: int) -> None:
        """Quitting shouldn't wait for a long book to be embedded."""
        if self._closing.is_set():
            raise Cancelled

    def _is_warming(self) -> bool:
        return self._warming is not None and self._warming.is_alive()

    def _score(
        self, query: str, game: str | None, kinds: Collection[str], *, by_meaning: bool
    ) -> list[Hit]:
        query = without_preamble(query.strip()[:_QUERY_LENGTH])
        volumes = self._volumes(books=not kinds or "book" in kinds)
        scope = [(v, among) for v in volumes if (among := v.matching(game, kinds))]
        if not query or not scope:
            return []
        vectors = self.embed([query]) if by_meaning else None
        vector = vectors[0] if vectors else None
        return [hit for volume, among in scope for hit in volume.hits(query, vector, among)]

    def _volumes(self, *, books: bool = True) -> list[Volume]:
        """The corpus, then each book that is on the shelf at this moment."""
        with self._lock:
            if self._corpus is None:
                passages = list(load_corpus().values())
                self._corpus = Volume(passages, self._indexes, self._embedder, shipped=True)
            if not books:
                return [self._corpus]
            earlier = self._imported
            self._imported = {
                book: earlier.pop(book) if book in earlier else self._volume_of(book)
                for book in self._shelf.books()
            }
            for gone in earlier.values():
                gone.close()
            return [self._corpus, *self._imported.values()]

    def _volume_of(self, book: Book) -> Volume:
        return Volume(book.passages(), self._indexes, self._embedder, shipped=False)

    def _prune(self) -> None:
        """Delete the indexes of removed books and of earlier versions."""
        from filelock import FileLock

        # While another process holds the lock it may be building one that isn't shelved yet.
        with suppress(OSError):
            if self._indexes.is_dir():
                keep = {volume.folder for volume in self._volumes()}
                with FileLock(self._indexes / "lock", timeout=0):
                    for folder in set(self._indexes.glob("*/")) - keep:
                        shutil.rmtree(folder, ignore_errors=True)


def _with_gist(passage: Passage, query: str) -> Passage:
    if passage.gist:
        return passage
    return passage.model_copy(update={"gist": excerpt(passage.text, query, _GIST_WORDS)})
