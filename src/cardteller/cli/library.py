"""`library`: the user's own books."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardteller.cli.common import GameOption, emit, note, open_app
from cardteller.registry import find_game, title_of

if TYPE_CHECKING:
    from cardteller.library.books import Book


def add(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Text or Markdown to 3 MB, or a PDF to 50 MB.")
    ],
    game: GameOption = None,
) -> None:
    """Import a rulebook, a setting or notes, for narration and answers to draw on.

    Adding a changed file again replaces it. Without --game, a book serves the game that its first
    line names, or else both.
    """
    game = None if game is None else find_game(game).id
    library = open_app().library
    earlier = {book.name for book in library.books()}
    shown: set[int] = set()

    def report(done: int, total: int) -> None:
        step = 5 * done // total
        if step not in shown:
            shown.add(step)
            note(f"Indexing {file.name}: {done} of {total} passages")

    book = library.add(file.expanduser(), game, report)
    replaced = book.name in earlier
    emit(
        _entry(book) | {"replaced": replaced},
        f"{'Replaced' if replaced else 'Added'} {_line(book)}",
    )


def list_books() -> None:
    """List the books that you have added."""
    library = open_app().library
    books = library.books()
    for problem in library.unreadable():
        note(problem)
    text = (
        "\n".join(map(_line, books)) or "No books yet. Add one with `cardteller library add FILE`."
    )
    emit({"books": [_entry(book) for book in books]}, text)


def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", help="As `library list` shows it.")],
) -> None:
    """Take a book out of the library. The file that it came from isn't touched."""
    book = open_app().library.remove(name)
    emit(_entry(book), f"Removed {book.name}.")


def _entry(book: "Book") -> dict[str, Any]:
    return {"name": book.name, "game": book.game or None, "words": book.words}


def _line(book: "Book") -> str:
    return f"{book.name} ({book.words:,} words, for {title_of(book.game) or 'both games'})"
