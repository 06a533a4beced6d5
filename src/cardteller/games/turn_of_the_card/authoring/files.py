"""An adventure file as this game reads it, with its Traits, Aptitudes and presets."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.text import fold, listed
from cardteller.games.turn_of_the_card.adventures import TABLES, file_of, key_of, shipped
from cardteller.games.turn_of_the_card.rules.people import misratings
from cardteller.gm.adventure_file import MOST_BYTES, Finding, Review, review
from cardteller.library.textfile import decode, read_bytes
from cardteller.world.entries import Adventure
from cardteller.world.written import Problem


def review_file(path: Path, players: int = 1) -> Review:
    try:
        return _reviewed(read_bytes(path, MOST_BYTES), path.name, players)
    except BadInput as error:
        return Review(path.name, (Finding(0, Problem((), str(error))),))


def located(typed: str) -> Path:
    """A file, or else a shipped adventure by its name or title."""
    path = Path(typed).expanduser()
    if path.is_file():
        return path
    if key := key_of(typed):
        return file_of(key)
    if path.suffix or path.name != typed or path.exists():
        return path
    hint = did_you_mean(typed, shipped()) or " `cardteller adventure list` shows the names."
    raise BadInput(f"“{typed[:80]}” is neither a file nor a shipped adventure.{hint}")


@lru_cache(maxsize=4)  # the set-up form asks again after each answer
def _reviewed(data: bytes, name: str, players: int) -> Review:
    return review(decode(data, name), name, players, _faults)


def _faults(adventure: Adventure) -> Iterator[Problem]:
    yield from misratings(adventure)
    presets = TABLES.table("presets")
    if adventure.hero and fold(adventure.hero) not in presets:
        cause = f"there is no such preset. Choose {listed(presets, 'or')}."
        yield Problem(("hero",), cause, fatal=False)
