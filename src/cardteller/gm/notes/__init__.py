"""An author's one page of notes, made into a draft adventure that keeps their words."""

from collections.abc import Callable
from pathlib import Path

from cardteller.core.errors import BadInput
from cardteller.gm.notes.drafting import Draft, drafted
from cardteller.gm.notes.gathering import gathered
from cardteller.gm.notes.sentences import read_sentences
from cardteller.gm.notes.sorting import Sorter
from cardteller.language.outline import outline
from cardteller.library.extract import extract
from cardteller.library.library import Library
from cardteller.llm.model import Model

MOST_CHARACTERS = 12_000
MOST_PAGES = 4
MOST_LINES = 400


def read_notes(path: Path) -> str:
    """From text, Markdown or PDF. Raises BadInput."""
    return _within_limits(extract(path, MOST_PAGES), path.name)


def from_notes(
    text: str, library: Library, model: Model | None, report: Callable[[str], None] = lambda _: None
) -> Draft:
    """`report` is told of progress and of a model's failure, after which it does without."""
    sorter = Sorter(library, model, report)
    page = gathered(outline(_within_limits(text, "The page")), sorter)
    read_sentences(page, text, sorter)
    if not page.of("place") and not page.of("person"):
        raise BadInput(
            "No places or people were found in the notes. List them under headings such as"
            " Places and People, one to a line, as in “The Mill - three floors of dust”."
        )
    if len(page.of("place")) == 1 and not page.of("person") and not page.secrets:
        raise BadInput("The notes have only one place, and nobody to meet or anything to find out.")
    return drafted(page, library)


def _within_limits(text: str, name: str) -> str:
    sizes = {"characters": (len(text), MOST_CHARACTERS), "lines": (text.count("\n"), MOST_LINES)}
    for unit, (size, most) in sizes.items():
        if size > most:
            raise BadInput(
                f"{name} is too long for a one-page adventure: it has {size:,} {unit}, and the"
                f" limit is {most:,}. Cut it down to its places, people and secrets."
            )
    return text
