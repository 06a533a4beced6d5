"""Who may open what: the host's token, and one for each seat and each shared screen."""

import hashlib
import hmac
import secrets
from pathlib import Path
from threading import Lock
from typing import Literal

from pydantic import BaseModel, ValidationError

from cardteller.core.errors import CardtellerError
from cardteller.library.atomic import write_atomically
from cardteller.table.table import Table

SCREEN = ""  # in place of a seat's id


class _Links(BaseModel):
    save: str  # tells this save from an earlier one of the same name
    seats: dict[str, str] = {}


class _File(BaseModel):
    format: Literal[1] = 1
    host: str
    tables: dict[str, _Links] = {}


def _fresh() -> str:
    return secrets.token_urlsafe(18)


def _same(offered: str, token: str) -> bool:
    return bool(token) and hmac.compare_digest(offered.encode(errors="replace"), token.encode())


def _fingerprint(table: Table) -> str:
    return hashlib.sha256(f"links:{table.log.seed}".encode()).hexdigest()[:16]


class Tokens:
    """Kept in a file that only the user can read, so links outlast a restart."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = Lock()
        try:
            self._kept = _File.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            self._kept = _File(host=_fresh())
            self._save()
        except (OSError, ValidationError):
            raise CardtellerError(
                f"Can't read {path}: it is damaged, or from a newer Cardteller. "
                "Remove it to start with new links. No game is lost."
            ) from None

    @property
    def host(self) -> str:
        return self._kept.host

    def is_host(self, offered: str) -> bool:
        return _same(offered, self._kept.host)

    def holder(self, name: str, offered: str) -> str | None:
        """The seat that a token opens at that save, or SCREEN."""
        links = self._kept.tables.get(name)
        seats = tuple(links.seats.items()) if links else ()
        return next((seat for seat, token in seats if _same(offered, token)), None)

    def table_of(self, offered: str) -> str | None:
        """The save that a token opens, whatever it is now called."""
        names = tuple(self._kept.tables)
        return next((name for name in names if self.holder(name, offered) is not None), None)

    def rename(self, name: str, new_name: str) -> None:
        with self._lock:
            if links := self._kept.tables.pop(name, None):
                self._kept.tables[new_name] = links
                self._save()

    def belong_to(self, table: Table) -> bool:
        links = self._kept.tables.get(table.name)
        return links is not None and links.save == _fingerprint(table)

    def issue(self, table: Table, anew: str | None = None) -> dict[str, str]:
        """Every seat's token and the screen's. The one named by `anew` is replaced."""
        with self._lock:
            old = self._kept.tables[table.name].seats if self.belong_to(table) else {}
            wanted = (SCREEN, *(seat.id for seat in table.seats))
            new = {id_: old[id_] if id_ in old and id_ != anew else _fresh() for id_ in wanted}
            if new != old:
                self._kept.tables[table.name] = _Links(save=_fingerprint(table), seats=new)
                self._save()
            return new

    def _save(self) -> None:
        try:
            # Created for its owner alone, so there is no moment when others could read it.
            write_atomically(self._path, self._kept.model_dump_json(indent=1).encode(), 0o600)
        except OSError as error:
            raise CardtellerError(f"Can't write {self._path}: {error.strerror}.") from None
