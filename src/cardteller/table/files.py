"""Save files, written whole or not at all, and set aside rather than overwritten."""

import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardteller.core.errors import BadInput
from cardteller.table.log import Log, Row, SaveError
from cardteller.table.table import RulesOf, Table

SUFFIX = ".sqlite"
ASIDE = re.compile(r"(.+)\.(removed|replaced)-(\d+)")  # a name, why, and which of that name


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
    """Give a save's file that name, unless another has it. It may keep its old name as well."""
    # A link fails if the name is taken, even by a process racing this one. Some disks have none.
    try:
        path.hardlink_to(partial)
    except (OSError, NotImplementedError):
        if path.exists():
            raise BadInput(
                f"There is already a save called “{path.stem}”. Choose another name."
            ) from None
        partial.replace(path)


def move(old: Path, new: Path) -> None:
    """Rename a save's file, unless the name is another's."""
    if new.exists() and new.samefile(old):  # on a disk that takes A and a for one letter
        old.rename(new)
        return
    claim(old, new)
    try:
        old.unlink(missing_ok=True)
    except OSError:
        new.unlink()
        raise
    _move_journal(old, new)


def set_aside(path: Path, stem: str, why: str = "replaced") -> Path | None:
    """Rename a file or folder, if it is there, to STEM.WHY-N. The latest has the highest N."""
    if not path.exists():
        return None
    others = (ASIDE.fullmatch(each.name) for each in path.parent.iterdir())
    last = max((int(m[3]) for m in others if m and m[1].casefold() == stem.casefold()), default=0)
    aside = path.rename(path.with_name(f"{stem}.{why}-{last + 1}"))
    _move_journal(path, aside)
    return aside


def _move_journal(old: Path, new: Path) -> None:
    """One left behind would be played into the file that takes the old one's place."""
    with suppress(FileNotFoundError):
        Path(f"{old}-journal").rename(f"{new}-journal")
