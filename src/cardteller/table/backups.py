"""One save's backups, from the ends of its last few scenes."""

import re
import shutil
from contextlib import closing, suppress
from pathlib import Path

from cardteller.table import files
from cardteller.table.log import DamagedSave, Row, SaveError
from cardteller.table.rewind import rows_as_of
from cardteller.table.table import Changed, RulesOf, Table

_KEPT = 3


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def latest(self, rules_of: RulesOf) -> tuple[str, str, list[Row]] | None:
        """The game, seed and rows of the latest that is sound."""
        for move in self._moves():
            with suppress(DamagedSave), closing(files.load(self._path(move), rules_of)) as table:
                return table.log.game, table.log.seed, table.log.rows()
        return None

    def retire(self) -> None:
        """A new game has the name, and must neither be restored to the old one nor erase it."""
        with suppress(OSError):
            files.set_aside(self._folder, f".{self._folder.name}")  # no save's name has that dot

    def pass_to(self, other: "Backups") -> None:
        """They go where their save has gone."""
        with suppress(OSError):
            if not (self and other and self._folder.samefile(other._folder)):
                other.retire()
            self._folder.rename(other._folder)

    def __bool__(self) -> bool:
        return bool(self._moves())

    def erase(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def follow(self, table: Table, change: Changed) -> None:
        # The move is already safe, so a backup that fails must not be reported as its failure.
        with suppress(SaveError, OSError):
            if change.rewritten or change.kind == "limits":
                # Or restoring would bring back what the table has taken out.
                for move in self._moves():
                    if move < change.move:
                        self._write(table, move)
            elif change.new_scene or (change.origin != "memory" and table.view(None).ending):
                self._write(table, change.move)
                # Any that are numbered higher are from a line of play given up by restoring.
                moves = self._moves()
                for move in set(moves) - set([m for m in moves if m <= change.move][:_KEPT]):
                    self._path(move).unlink()

    def _write(self, table: Table, move: int) -> None:
        log, path = table.log, self._path(move)
        rows = rows_as_of(log.rows(), table.steps(), move)
        with files.staged(path, log.game, log.seed, rows) as partial:
            partial.replace(path)

    def _path(self, move: int) -> Path:
        return self._folder / f"move-{move}{files.SUFFIX}"

    def _moves(self) -> list[int]:
        """The latest first."""
        found = (re.fullmatch(r"move-(\d+)", p.stem) for p in self._folder.glob(f"*{files.SUFFIX}"))
        return sorted((int(match[1]) for match in found if match), reverse=True)
