"""The folder of saves."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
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
from cardteller.table.files import SUFFIX
from cardteller.table.log import Log, Row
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


def opening_row(
    game: Game[Any], setup: Mapping[str, Any], seed: str, more: Sequence[Event] = ()
) -> Row:
    chance = Chance(seed)
    events = [*game.start(setup, chance), *more]
    return Row(1, 0.0, "start", None, "start", chance.draws, encode(events))


class Saves:
    def __init__(self, folder: Path, rules_of: RulesOf) -> None:
        self.folder, self._rules_of = folder, rules_of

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
        numbered = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        return next(name for name in numbered if not self.path(name).exists())

    def create(self, name: str, game: str, seed: str, rows: Iterable[Row]) -> Table:
        """Write a new save, whole or not at all."""
        path = self.path(name)
        with files.staged(path, game, seed, rows) as partial:
            files.claim(partial, path)
        self._backups(path).retire()
        return self.open(name)

    def open(self, name: str) -> Table:
        path = self._existing(name)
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
            self._existing(name)
            raise BadInput(f"“{path.stem}” has no sound backup. One is made as each scene ends.")
        with files.staged(path, *backup) as partial:
            aside = files.set_aside(path, path.stem)
            partial.replace(path)
        return aside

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

    def _backups(self, path: Path) -> Backups:
        return Backups(self.folder / "backups" / path.stem)
