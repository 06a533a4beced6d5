"""The save: an SQLite file with one appended row for each move."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple, Self

from cardteller.core.errors import CardtellerError

FORMAT = 2
_APPLICATION_ID = int.from_bytes(b"CdTl")
_WAIT_FOR_LOCK_S = 5.0
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE header (game TEXT NOT NULL, seed TEXT NOT NULL)",
    """CREATE TABLE moves (
        number INTEGER PRIMARY KEY, at REAL NOT NULL, origin TEXT NOT NULL, seat TEXT,
        kind TEXT NOT NULL, draws INTEGER NOT NULL, events TEXT NOT NULL, checksum INTEGER NOT NULL
    )""",
)

# `table` rows (the X-card, limits, edits, rewinds) outlast a rewind. The others are taken back.
Origin = Literal["start", "human", "ai", "clock", "memory", "table"]


class SaveError(CardtellerError):
    """The save can't be read or written. It is left as it was."""


class DamagedSave(SaveError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(
            f"The save “{name}” is damaged ({cause}) and has been left untouched. "
            f"`cardteller restore {name}` brings back its latest backup."
        )


class NewerSave(SaveError):
    def __init__(self, name: str) -> None:
        super().__init__(f"“{name}” was saved by a newer Cardteller. Upgrade to open it.")


class ReplacedSave(SaveError):
    def __init__(self, name: str) -> None:
        super().__init__(f"“{name}” has been restored, moved or deleted. Open it again.")


class Row(NamedTuple):
    number: int
    at: float  # seconds of play
    origin: Origin
    seat: str | None
    kind: str
    draws: int  # the count of draws once the move was made
    events: str  # a JSON list of [class name, fields]


class Log:
    def __init__(self, path: Path | None, connection: sqlite3.Connection) -> None:
        self.path = path
        self.name = path.stem if path else "unsaved"
        self._db = connection
        self.game = self.seed = ""
        self.replaced = False  # the file has been found to hold something else, or to be gone
        self._format = FORMAT  # as it was opened
        self._file: os.stat_result | None = None
        self._checksums: dict[int, int] = {}  # of the rows that were read or written here

    @classmethod
    def create(cls, path: Path | None, game: str, seed: str, rows: Iterable[Row]) -> Self:
        """A new log, in memory if it has no path."""
        log = cls._connect(path, "rwc")
        log.game, log.seed = game, seed
        try:
            with log.writing():
                for statement in _SCHEMA:
                    log._db.execute(statement)
                log._db.execute("INSERT INTO header VALUES (?, ?)", (game, seed))
                for row in rows:
                    log.append(row)
        except BaseException:
            log.close()
            raise
        return log

    @classmethod
    def open(cls, path: Path) -> Self:
        log = cls._connect(path, "rw")
        try:
            with suppress(OSError):  # reading it says why
                log._file = path.stat()
            log._read_header()
        except BaseException:
            log.close()
            raise
        return log

    @classmethod
    def _connect(cls, path: Path | None, mode: str) -> Self:
        target = f"{path.resolve().as_uri()}?mode={mode}" if path else ":memory:"
        with _explained(path.stem if path else "", "save to" if mode == "rwc" else "read"):
            connection = sqlite3.connect(
                target, _WAIT_FOR_LOCK_S, isolation_level=None, check_same_thread=False, uri=True
            )
        return cls(path, connection)

    def _read_header(self) -> None:
        with _explained(self.name):
            if self._db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise DamagedSave(self.name, "it has no Cardteller header")
            self._format = self._db.execute("PRAGMA user_version").fetchone()[0]
            if self._format > FORMAT:
                raise NewerSave(self.name)
            header = self._db.execute("SELECT game, seed FROM header").fetchone()
            if not header or self._db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise DamagedSave(self.name, "its pages don't add up")
        self.game, self.seed = header

    @property
    def edition(self) -> str:
        """Differs once another game, or a backup of this one, has taken the name."""
        file = self._file.st_ino if self._file else None
        return hashlib.sha256(f"edition:{file}:{self.seed}".encode()).hexdigest()[:16]

    def rows(self, after: int = 0) -> list[Row]:
        self.check_in_place(after)
        with _explained(self.name):
            query = "SELECT * FROM moves WHERE number > ? ORDER BY number"
            found = self._db.execute(query, (after,)).fetchall()
        rows = [Row(*columns[:-1]) for columns in found]
        for number, (row, columns) in enumerate(zip(rows, found, strict=True), after + 1):
            if row.number != number or self._checksum(row) != columns[-1]:
                raise DamagedSave(self.name, f"move {number} is missing or altered")
            self._checksums[number] = columns[-1]
        return rows

    def check_in_place(self, move: int) -> None:
        """Raise ReplacedSave unless the file at `path` still has that move as it was seen here."""
        if self.path is None or self._file is None:
            return
        try:
            now = self.path.stat()
        except FileNotFoundError:
            now = None
        if now is None or not os.path.samestat(now, self._file):
            self.replaced = True
        elif now.st_mtime_ns != self._file.st_mtime_ns and move in self._checksums:
            # A file that is copied over this one keeps its place, and may get past SQLite's cache.
            with _explained(self.name):
                self._db.execute("PRAGMA shrink_memory")
                query = "SELECT checksum FROM moves WHERE number = ?"
                found = self._db.execute(query, (move,)).fetchone()
            self.replaced |= found != (self._checksums[move],)
            self._file = now
        if self.replaced:
            raise ReplacedSave(self.name)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which shuts out other writers from its start."""
        with _explained(self.name, "save to"):
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            except BaseException:
                self._db.rollback()
                raise

    def append(self, row: Row) -> None:
        if self._format < FORMAT:  # so that an older program says to upgrade
            self._db.execute(f"PRAGMA user_version = {FORMAT}")
        checksum = self._checksums[row.number] = self._checksum(row)
        self._db.execute("INSERT INTO moves VALUES (?,?,?,?,?,?,?,?)", (*row, checksum))

    def close(self) -> None:
        self._db.close()

    def _checksum(self, row: Row) -> int:
        return zlib.crc32("\n".join(map(str, (self.game, self.seed, *row))).encode())


@contextmanager
def _explained(name: str, verb: str = "read") -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise SaveError(f"The save “{name}” has been closed.") from None
    except (sqlite3.Error, UnicodeDecodeError) as error:
        causes: dict[int, str] = {
            sqlite3.SQLITE_FULL: "the disk is full",
            sqlite3.SQLITE_IOERR: "the disk refused, and may be full",
            sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
            sqlite3.SQLITE_CANTOPEN: "the file or its folder is missing, read-only or barred",
            sqlite3.SQLITE_BUSY: "another program is holding it",
        }
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_READONLY_DBMOVED:
            raise ReplacedSave(name) from None
        if cause := causes.get(code & 0xFF):
            raise SaveError(f"Can't {verb} “{name}”: {cause}. Nothing saved is lost.") from None
        raise DamagedSave(name, "it can't be read as a save") from None
