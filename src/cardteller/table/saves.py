"""The folder of saves."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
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
from cardteller.table import files
from cardteller.table.backups import Backups
from cardteller.table.files import ASIDE, SUFFIX
from cardteller.table.glance import Glance, glance
from cardteller.table.log import Log, Row, SaveError
from cardteller.table.rewind import rows_as_of
from cardteller.table.table import RulesOf, Table
from cardteller.table.timeline import encode

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class SaveInfo:
    name: str
    game: str | None  # None if it can't be read
    played: str  # when it last changed, as ISO 8601
    problem: str | None = None


@dataclass(frozen=True)
class SetAside:
    """A save that was removed, or that a backup replaced. It can be brought back."""

    name: str
    game: str | None
    played: str
    why: str  # removed or replaced
    file: str  # its name in the folder


def opening_row(
    game: Game[Any], setup: Mapping[str, Any], seed: str, more: Sequence[Event] = ()
) -> Row:
    chance = Chance(seed)
    events = [*game.start(setup, chance), *more]
    return Row(1, 0.0, "start", None, "start", chance.draws, encode(events))


class Saves:
    def __init__(self, folder: Path, rules_of: RulesOf) -> None:
        self.folder, self._rules_of = folder, rules_of
        self._glances: dict[str, tuple[object, Glance]] = {}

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
        return self.folder / (name + SUFFIX)

    def names(self) -> list[str]:
        """The latest played first."""
        paths = filter(Path.is_file, self.folder.glob(f"*{SUFFIX}"))
        return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]

    def listing(self) -> list[SaveInfo]:
        return [self._info(self.folder / (name + SUFFIX)) for name in self.names()]

    def free_name(self, stem: str) -> str:
        short = stem[: NAME_LIMIT - 4].encode()[:190].decode(errors="ignore")
        numbered = (f"{short}-{n}" if n > 1 else stem for n in count(1))
        return next(name for name in numbered if not self.path(name).exists())

    def glance(self, name: str) -> Glance:
        """It takes a replay of the whole game, so it is remembered until the file changes."""
        path = self.existing(name)
        with _explained("read", name):
            file = path.stat()
        state = (file.st_ino, file.st_mtime_ns, file.st_size)
        if name not in self._glances or self._glances[name][0] != state:
            with closing(files.load(path, self._rules_of)) as table:
                self._glances[name] = state, glance(table)
        return self._glances[name][1]

    def has_backup(self, name: str) -> bool:
        return bool(self._backups(self.path(name)))

    def create(self, name: str, game: str, seed: str, rows: Iterable[Row]) -> Table:
        """Write a new save, whole or not at all."""
        path = self.path(name)
        with files.staged(path, game, seed, rows) as partial:
            files.claim(partial, path)
        self._backups(path).retire()
        return self.open(name)

    def open(self, name: str) -> Table:
        path = self.existing(name)
        table, backups = files.load(path, self._rules_of), self._backups(path)
        table.subscribe(lambda change: backups.follow(table, change))
        return table

    def branch(self, name: str, new_name: str, scene: int | None = None) -> Table:
        """Copy a save as it was when a scene began (counting from 1), or as it is now."""
        with closing(self.open(name)) as table:
            steps = table.steps()
            starts = [s.number for s in steps for e in s.events if isinstance(e, SceneBegan)]
            if scene is not None and not 1 <= scene <= len(starts):
                raise BadInput(f"“{table.name}” has reached scene {len(starts)}, not {scene}.")
            last = table.move if scene is None else starts[scene - 1]
            rows = rows_as_of(table.log.rows(), steps, last)
            return self.create(new_name, table.log.game, table.log.seed, rows)

    def restore(self, name: str) -> Path | None:
        """Put the latest sound backup in a save's place. Returns where the old file was moved."""
        path = self.path(name)
        backup = self._backups(path).latest(self._rules_of)
        if backup is None:
            self.existing(name)
            raise BadInput(f"“{path.stem}” has no sound backup. One is made as each scene ends.")
        with files.staged(path, *backup) as partial:
            aside = files.set_aside(path, path.stem)
            partial.replace(path)
        return aside

    def rename(self, name: str, new_name: str) -> str:
        path, new = self.existing(name), self.path(new_name)
        with _explained("rename", path.stem):
            files.move(path, new)
        self._backups(path).pass_to(self._backups(new))
        return new.stem

    def remove(self, name: str) -> Path:
        """Set a save aside with its backups, sound or not. Returns where it now is."""
        path = self.existing(name)
        with _explained("remove", path.stem):
            aside = files.set_aside(path, path.stem, "removed") or self.existing(name)
        self._backups(path).pass_to(self._backups(aside))
        return aside

    def set_aside(self) -> list[SetAside]:
        """By name, and the latest of each name first."""
        paths = filter(Path.is_file, self.folder.glob("*.re*-*"))
        found = filter(None, (ASIDE.fullmatch(path.name) for path in paths))
        return [
            SetAside(info.name, info.game, info.played, match[2], match[0])
            for match in sorted(found, key=lambda match: (match[1].casefold(), -int(match[3])))
            for info in [self._info(self.folder / match[0])]
        ]

    def bring_back(self, name: str) -> str:
        """From its file's name, or else its own. It is numbered if another has that name now."""
        aside = self._aside(name)
        path = self.path(self.free_name(aside.stem))
        with _explained("bring back", aside.stem):
            files.move(aside, path)
        self._backups(aside).pass_to(self._backups(path))
        return path.stem

    def erase(self, name: str) -> None:
        """Delete a save that has been set aside, for good."""
        aside = self._aside(name)
        with _explained("delete", aside.stem):
            aside.unlink()
        self._backups(aside).erase()

    def _aside(self, name: str) -> Path:
        name, kept = unicodedata.normalize("NFC", name.strip()), self.set_aside()
        if found := next((each for each in kept if name in (each.file, each.name)), None):
            return self.folder / found.file
        hint = did_you_mean(name, (each.name for each in kept))
        raise BadInput(f"No save called “{printable(name)[:NAME_LIMIT]}” has been removed.{hint}")

    def existing(self, name: str) -> Path:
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

    def _backups(self, path: Path) -> Backups:
        own = path.stem if path.suffix == SUFFIX else f".{path.name}.backups"
        return Backups(self.folder / "backups" / own)


@contextmanager
def _explained(verb: str, name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"Can't {verb} “{name}”: {error.strerror}. Nothing is lost.") from None
