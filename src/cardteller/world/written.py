"""What every part of an adventure shares: it is read as people type it, and a fault has a path."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any, Self

from pydantic import ModelWrapValidatorHandler, ValidationError, ValidationInfo, model_validator

from cardteller.core.record import Record

Path = tuple[str | int, ...]  # the keys, and places in lists, that lead to a value

# Contexts for validation. In both, ids are left for the caller to look up.
AS_TYPED = "as typed"
MENDED = "mended"  # what can't be read is guessed or left out, so that the rest can be checked

_BLANK: tuple[object, ...] = ("", None, "~", "null", [])  # a file's values are all read as text
_STAND_IN = "unreadable"


@dataclass(frozen=True)
class Problem:
    path: Path
    cause: str
    fatal: bool = True


@dataclass(frozen=True)
class Misspelt:
    """Takes the place of an unknown key's value, and so comes back as its error's input."""

    meant: str
    keys: tuple[str, ...]


def as_key(typed: object) -> str:
    return str(typed).lower().replace("-", "_").replace(" ", "_")


@lru_cache(maxsize=1 << 16)
def nearest_key(typed: str, keys: tuple[str, ...], likeness: float = 0.6) -> str:
    return "".join(get_close_matches(as_key(typed)[:40], keys, n=1, cutoff=likeness))


class Written(Record):
    @classmethod
    @cache
    def written_keys(cls) -> tuple[str, ...]:
        return tuple(field.alias or name for name, field in cls.model_fields.items())

    @model_validator(mode="wrap")
    @classmethod
    def _as_typed(
        cls, value: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        mending = info.context == MENDED
        if not isinstance(value, Mapping) and not mending:
            return handler(value)
        read = cls._respelt(value if isinstance(value, Mapping) else {})
        try:
            return handler(read)
        except ValidationError as error:
            if not mending:
                raise
            bad = {each["loc"][0] for each in error.errors() if each["loc"]}
        needed = {key: _STAND_IN for key, field in cls.model_fields.items() if field.is_required()}
        return handler(needed | {key: item for key, item in read.items() if key not in bad})

    @classmethod
    def _respelt(cls, value: Mapping[Any, Any]) -> dict[str, Any]:
        """Keys in any case. In YAML's {braces}, the words after a comma arrive as an empty key."""
        keys, last = cls.written_keys(), ""
        read: dict[str, Any] = {}
        guessed: dict[str, Any] = {}
        for typed, item in value.items():
            key = as_key(typed)
            if key in keys or key in cls.model_fields:
                read |= {} if item in _BLANK else {key: item}
                last = key
            elif item == "" and isinstance(read.get(last), str):
                read[last] += f", {typed}"
            else:
                meant, last = nearest_key(key, keys), ""
                read[str(typed)] = Misspelt(meant, keys)
                # Or a key that is needed would be reported twice: as misspelt, and as missing.
                guessed |= {meant: item} if meant and item not in _BLANK else {}
        return guessed | read
