"""The folder of stored books, which other processes may change at any time."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from cardteller.core.errors import Ambiguous, BadInput, CardtellerError, did_you_mean
from cardteller.library.books import Book, read_book
from cardteller.library.corpus import load_corpus
from cardteller.library.extract import extract


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []  # one for each stored file that can't be read
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._books: dict[Path, Book] = {}

    def books(self) -> list[Book]:
        stamps: dict[Path, tuple[int, ...]] = {}
        with suppress(OSError):
            for path in sorted(self.folder.glob("*.json")):
                stat = path.stat()
                stamps[path] = (stat.st_ino, stat.st_mtime_ns, stat.st_size)
        if stamps != self._stamps:
            self._stamps, self._books, self.problems = stamps, {}, []
            for path in stamps:
                try:
                    self._books[path] = read_book(path)
                except CardtellerError as error:
                    self.problems.append(str(error))
        return list(self._books.values())

    def remove(self, name: str) -> Book:
        book = self._named(name)
        try:
            for path in [path for path, stored in self._books.items() if stored == book]:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise CardtellerError(f"{book.name} can't be removed: {error.strerror}.") from error
        return book

    def _named(self, name: str) -> Book:
        """By its name, or failing that its path or its name without case or extension."""
        books = self.books()
        typed = Path(name).name.casefold()
        found = (
            [book for book in books if name in (book.name, book.source)]
            or [book for book in books if book.name.casefold() == typed]
            or [book for book in books if Path(book.name).stem.casefold() == typed]
        )
        if len(found) > 1:
            raise Ambiguous(f"Which book: {' or '.join(book.name for book in found)}?")
        if not found:
            hint = did_you_mean(name, [book.name for book in books])
            raise BadInput(f"The library has no book called {name}.{hint}")
        return found[0]


def book_from(path: Path, game: str | None, shelved: list[Book]) -> Book:
    """The file as a book. It takes the name of the shelved book that it replaces, if any."""
    text = extract(path)
    source = _printable(str(path.resolve()))
    name = _printable(path.name)
    earlier = [book for book in shelved if book.source == source] or [
        # The same file, copied or moved. Another folder's file of this name is another book.
        book
        for book in shelved
        if book.name == name and (book.text == text or not Path(book.source).exists())
    ]
    if earlier:
        return Book(name=earlier[0].name, game=game or earlier[0].game, source=source, text=text)
    taken = {book.name for book in shelved}
    names = (f"{Path(name).stem}-{n}{Path(name).suffix}" if n > 1 else name for n in count(1))
    free = next(candidate for candidate in names if candidate not in taken)
    return Book(name=free, game=game or _game_in_title(text), source=source, text=text)


def _game_in_title(text: str) -> str:
    title = "-".join(re.findall(r"\w+", text.strip().partition("\n")[0][:80].lower()))
    named = {passage.game for passage in load_corpus().values() if passage.game in title}
    return named.pop() if len(named) == 1 else ""


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else "_" for character in name)
