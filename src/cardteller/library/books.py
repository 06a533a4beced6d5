"""The user's own books: their text as stored in the home, and their passages."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from cardteller.core.errors import CardtellerError
from cardteller.library.atomic import write_atomically
from cardteller.library.extract import PAGE_BREAK
from cardteller.library.passage import Passage

PASSAGE_WORDS = 100
_HEADING = re.compile(r"^#{1,6} (.+)$", re.MULTILINE)


class Book(BaseModel):
    """The stored format. The index is made from it, so the original file may go."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    version: Literal[1] = 1
    name: str
    game: str  # empty when it serves both games
    source: str  # where it was added from, which tells apart two files of one name
    text: str

    @property
    def words(self) -> int:
        return len(self.text.split())

    @property
    def file_name(self) -> str:
        """Safe on any file system, whatever the book is called."""
        slug = re.sub(r"[^a-z0-9]+", "-", self.name.lower()).strip("-")[:40]
        return f"{slug or 'book'}-{hashlib.sha256(self.name.encode()).hexdigest()[:8]}.json"

    def passages(self) -> list[Passage]:
        from langchain_text_splitters import RecursiveCharacterTextSplitter

        splitter = RecursiveCharacterTextSplitter(
            separators=[r"\n\n", r"(?<=[.!?])\s", r"\n", " ", ""],
            is_separator_regex=True,
            chunk_size=PASSAGE_WORDS * 7,
            chunk_overlap=0,
            # Counting each word as seven characters at least bounds both words and length.
            length_function=lambda text: max(len(text), 7 * len(text.split())),
        )
        pieces = [
            (place, piece)
            for place, text in self._sections()
            for piece in splitter.split_text(text)
        ]
        return [
            Passage(
                id=f"book:{self.name}#{number}",
                game=self.game,
                kind="book",
                title=f"{self.name}, {place or f'part {number}'}",
                text=" ".join(piece.split()),
                status="imported",
            )
            for number, (place, piece) in enumerate(pieces, 1)
        ]

    def _sections(self) -> Iterator[tuple[str, str]]:
        """Each stretch of text, with the page or Markdown heading to cite it by."""
        if PAGE_BREAK in self.text:
            for number, page in enumerate(self.text.split(PAGE_BREAK), 1):
                yield f"page {number}", page
            return
        preamble, *rest = _HEADING.split(self.text)
        yield "", preamble
        waiting = ""  # headings with nothing under them go with the next that has something
        for heading, body in zip(rest[::2], rest[1::2], strict=True):
            waiting += f"{heading.strip('# ')}: "
            if body.strip():
                yield heading.strip("#*_ ")[:60], waiting + body.strip()
                waiting = ""
        yield "", waiting.removesuffix(": ")


def read_book(path: Path) -> Book:
    try:
        return Book.model_validate_json(path.read_bytes())
    except OSError as error:
        raise CardtellerError(f"{path} can't be read: {error.strerror}.") from error
    except ValidationError as error:
        if any(fault["loc"] == ("version",) for fault in error.errors()):
            raise CardtellerError(f"{path} was stored by a newer Cardteller.") from error
        raise CardtellerError(f"{path} is damaged. Add the book again, or delete it.") from error


def write_book(book: Book, folder: Path) -> None:
    try:
        write_atomically(folder / book.file_name, book.model_dump_json(indent=1).encode())
    except OSError as error:
        raise CardtellerError(
            f"{book.name} can't be stored in {folder}: {error.strerror}."
        ) from error
