"""The folder of saves, with a backup of each from every scene's end."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from cardteller.core.chance import Chance
from cardteller.core.errors import BadInput, CardtellerError, did_you_mean
from cardteller.core.events import Event, SceneBegan
from cardteller.core.game import Game
from cardteller.core.text import NAME_LIMIT, printable
from cardteller.table.log import DamagedSave, Log, Row, SaveError
from cardteller.table.table import Changed, Table
from cardteller.table.timeline import encode

_SUFFIX = ".sqlite"
_BACKUPS_KEPT = 3
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class SaveInfo:
    name: str
    game: str | None  # None if it can't be read
    played: str  # when it last changed, as ISO 8601
    problem: str | None = None


def opening_row(
    game: Game[Any], setup: Mapping[str, Any], seed: str, more: Sequence[Event] = ()
) -> Row:
    chance = Chance(seed)
    events = [*game.start(setup, chance), *more]
    return Row(1, 0.0, "start", None, "start", chance.draws, encode(events))


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, name: str) -> Path:
        """Where a save of that name goes. No name leads out of the folder, on any system."""
        name = unicodedata.normalize("NFC", name.strip())
        if not name or len(name) > NAME_LIMIT or len(name.encode(errors="replace")) > 200:
            raise BadInput(f"A save's name is 1 to {NAME_LIMIT} characters.")
        unsafe = printable(name) != name or re.search(r'[/\\:*?"<>|\t\n]|^[.-]|\.$', name)
        if unsafe or _WINDOWS_DEVICE.fullmatch(name):
            raise BadInput(
                "A save's name is a plain name, not a path: it can't hold / \\ : * ? \" < > |, "
                "begin with a dot or a dash, or be a device's name."
            )
        return self.folder / (name + _SUFFIX)

    def names(self) -> list[str]:
        """The latest played first."""
        paths = sorted(self.folder.glob(f"*{_SUFFIX}"), key=lambda p: -p.stat().st_mtime)
        return [path.stem for path in paths]

    def listing(self) -> list[SaveInfo]:
        return [self._info(self.folder / (name + _SUFFIX)) for name in self.names()]

    def free_name(self, stem: str) -> str:
        numbered = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        return next(name for name in numbered if not self.path(name).exists())

    def create(self, name: str, game: str, seed: str, rows: Iterable[Row]) -> Table:
        """Write a new save, whole or not at all."""
        path = self.path(name)
        if path.exists():
            raise BadInput(f"There is already a save called “{path.stem}”. Choose another name.")
        _write(path, game, seed, rows)
        return self.open(name)

    def open(self, name: str) -> Table:
        table = _load(self._existing(name))
        table.subscribe(lambda change: self._back_up(table, change))
        return table

    def branch(self, name: str, new_name: str, scene: int | None = None) -> Table:
        """Copy a save as it was when a scene began (counting from 1), or as it is now."""
        with closing(self.open(name)) as table:
            steps = table.steps()
            starts = [s.number for s in steps for e in s.events if isinstance(e, SceneBegan)]
            if scene is not None and not 1 <= scene <= len(starts):
                raise BadInput(f"“{table.name}” has reached scene {len(starts)}, not {scene}.")
            last = table.move if scene is None else starts[scene - 1]
            # What was struck or retold later stays so in the branch.
            later = [s for s in steps if s.number > last and s.origin == "table"]
            horizon = next(s.first_id + len(s.events) for s in reversed(steps) if s.number <= last)
            rows = table.log.rows()[:last]
            for event in (e for step in later for e in step.events):
                if (getattr(event, "passage", None) or horizon) < horizon:
                    rows.append(
                        rows[-1]._replace(
                            number=len(rows) + 1, origin="table", seat=None, kind="edit",
                            events=encode([event]),
                        )
                    )  # fmt: skip
            return self.create(new_name, table.log.game, table.log.seed, rows)

    def restore(self, name: str) -> Path | None:
        """Put the latest sound backup in a save's place. Returns where the old file was moved."""
        path = self.path(name)
        for backup in self._backups(path.stem):
            with suppress(DamagedSave), closing(_load(backup)) as table:
                log, rows = table.log, table.log.rows()
                staged = path.with_suffix(".restoring")
                _write(staged, log.game, log.seed, rows)
                with _disk_errors(path.stem):
                    aside = _set_aside(path)
                    staged.replace(path)
                return aside
        raise BadInput(f"“{path.stem}” has no backup yet. One is made as each scene ends.")

    def _existing(self, name: str) -> Path:
        path = self.path(name)
        if not path.exists():
            hint = did_you_mean(name, self.names()) or " `cardteller saves` lists them."
            raise BadInput(f"There is no save called “{path.stem}”.{hint}")
        return path

    def _info(self, path: Path) -> SaveInfo:
        played = datetime.fromtimestamp(path.stat().st_mtime).isoformat(timespec="seconds")
        try:
            with closing(Log.open(path)) as log:
                return SaveInfo(path.stem, log.game, played)
        except CardtellerError as error:
            return SaveInfo(path.stem, None, played, str(error))

    def _backups(self, name: str) -> list[Path]:
        """The latest first."""
        return sorted((self.folder / "backups" / name).glob(f"*{_SUFFIX}"), reverse=True)

    def _back_up(self, table: Table, change: Changed) -> None:
        if not change.new_scene and (change.origin == "memory" or not table.view(None).ending):
            return
        stamp = datetime.now().astimezone().timestamp()
        path = self.folder / "backups" / table.name / f"{stamp:.6f}-move-{change.move}{_SUFFIX}"
        # The move is already safe, so a backup that fails must not be reported as its failure.
        with suppress(SaveError, OSError):
            _write(path, table.log.game, table.log.seed, table.log.rows())
            for old in self._backups(table.name)[_BACKUPS_KEPT:]:
                old.unlink()


def _load(path: Path) -> Table:
    log = Log.open(path)
    try:
        return Table(log)
    except BaseException:
        log.close()
        raise


def _write(path: Path, game: str, seed: str, rows: Iterable[Row]) -> None:
    partial = path.with_suffix(f".{secrets.token_hex(4)}")
    with _disk_errors(path.stem):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            Log.create(partial, game, seed, rows).close()
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def _set_aside(path: Path) -> Path | None:
    if not path.exists():
        return None
    aside = next(p for n in count(1) if not (p := path.with_suffix(f".replaced-{n}")).exists())
    # A journal left behind would be played into the file that takes this one's place.
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return path.rename(aside)


@contextmanager
def _disk_errors(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"Can't write the save “{name}”: {error.strerror}.") from None
