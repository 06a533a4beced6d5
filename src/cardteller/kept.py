"""What is kept about models beside the settings: API keys, and what `model check` measured."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardteller.core.errors import CardtellerError
from cardteller.library.atomic import write_atomically

_KEYS, _MEASURES = "keys.json", "measured.json"


def keys(home: Path) -> dict[str, str]:
    """By server."""
    return {server: key for server, key in _read(home / _KEYS).items() if isinstance(key, str)}


def keep_keys(home: Path, by_server: Mapping[str, str]) -> None:
    if by_server != keys(home):
        write(home / _KEYS, json.dumps(dict(by_server), indent=1), 0o600)


def measure(home: Path, model: str) -> tuple[bool | None, int | None]:
    """Whether it proved capable, and its window, as far as they are known."""
    match _read(home / _MEASURES).get(model):
        case {"capable": bool(capable), "window": int() | None as window}:
            return capable, window
    return None, None


def keep_measure(home: Path, model: str, capable: bool, window: int | None) -> None:
    measures = _read(home / _MEASURES) | {model: {"capable": capable, "window": window}}
    write(home / _MEASURES, json.dumps(measures, indent=1))


def write(path: Path, text: str, mode: int = 0o666) -> None:
    try:
        write_atomically(path, text.encode(), mode)
    except OSError as error:
        raise CardtellerError(f"Can't write {path}: {error.strerror}.") from None


def _read(path: Path) -> dict[str, Any]:
    """A damaged file counts as empty: the key is asked for again, and the model measured again."""
    try:
        found = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}
