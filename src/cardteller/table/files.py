"""Save files, written whole or not at all, and set aside rather than overwritten."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from cardteller.core.errors import BadInput
from cardteller.table.log import Log, Row, SaveError
from cardteller.table.table import RulesOf, Table

SUFFIX = ".sqlite"


def load(path: Path, rules_of: RulesOf) -> Table:
    log = Log.open(path)
    try:
        return Table(rules_of(log.game), log)
    except BaseException:
        log.close()
        raise


@contextmanager
def staged(path: Path, game: str, seed: str, rows: Iterable[Row]) -> Iterator[Path]:
    """A whole save beside `path`, for the caller to put in its place."""
    partial = path.with_suffix(f".{secrets.token_hex(4)}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        Log.create(partial, game, seed, rows).close()
        yield partial
    except OSError as error:
        raise SaveError(f"Can't write the save “{path.stem}”: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def claim(partial: Path, path: Path) -> None:
    """Give a staged save its name, unless another has it."""
    # A link fails if the name is taken, even by a process racing this one. Some disks have none.
    try:
        path.hardlink_to(partial)
    except (OSError, NotImplementedError):
        if path.exists():
            raise BadInput(
                f"There is already a save called “{path.stem}”. Choose another name."
            ) from None
        partial.replace(path)


def set_aside(path: Path, stem: str) -> Path | None:
    """Rename a file or folder, if it is there, to STEM.replaced-N."""
    if not path.exists():
        return None
    aside = next(p for n in count(1) if not (p := path.with_name(f"{stem}.replaced-{n}")).exists())
    # A journal left behind would be played into the file that takes this one's place.
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return path.rename(aside)
