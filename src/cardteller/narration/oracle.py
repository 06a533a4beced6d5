"""Table-driven prose, for when there is no model or its draft won't do.

In a pattern, `{name}` is a slot, `{#table}` is an entry of a table in corpus/<game>/oracle/, and
`{#passage.id/table}` is an entry of a passage's table. Entries are patterns too. A capital first
letter, as in `{Name}`, capitalises the value. Slots' values stay text: they are never expanded.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

import yaml

from cardteller.library.corpus import load_corpus
from cardteller.resources import DATA_FOLDERS

_PLACE = re.compile(r"\{(#?)([\w./-]+)\}")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def _tables(game: str) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    folders = (root / "corpus" / game / "oracle" for root in DATA_FOLDERS)
    for path in sorted(path for folder in folders for path in folder.glob("*.yaml")):
        tables |= yaml.load(path.read_text(encoding="utf-8"), _Loader)
    return tables


@cache
def _runs(entry: str) -> list[str]:
    """An entry's own words, as they lie between its slots."""
    return [run.strip() for run in _PLACE.sub("\0", entry).split("\0") if run.strip()]


def _longest_run(entry: str) -> str:
    """The part of an entry by which it can be recognised once told."""
    return max(_runs(entry), key=len, default="")[1:]


def _last_whole(told: str, entry: str) -> int:
    """A short entry is known only if it is a sentence, such as "Nope."."""
    return told.rfind(entry) if entry[:1].isupper() and entry.endswith((".", "!", "?")) else -1


class Oracle:
    def __init__(
        self,
        game: str,
        told: Callable[[], str] = str,
        allows: Callable[[str], bool] = lambda words: True,
    ) -> None:
        """`told` gives the story so far, so that entries wait their turn before repeating."""
        self._game = game
        self._told = told
        self._allows = allows

    def table(self, name: str) -> Any:
        passage, slash, table = name.rpartition("/")
        return load_corpus()[passage].tables[table] if slash else _tables(self._game)[name]

    def has(self, name: str) -> bool:
        return name in _tables(self._game)

    def pick(self, entries: Sequence[str], rng: Random) -> str:
        """An entry not yet told, or else the one told longest ago. What is allowed comes first."""
        told = self._told()
        stale: list[tuple[bool, int, str]] = []
        for entry in rng.sample(entries, len(entries)):
            run = _longest_run(entry)
            last_told = told.rfind(run) if len(run) > 8 else _last_whole(told, entry)
            barred = not all(map(self._allows, _runs(entry)))
            if last_told < 0 and not barred:
                return entry
            stale.append((barred, last_told, entry))
        return min(stale)[2]

    def tell(self, patterns: Sequence[str], slots: Mapping[str, Any], rng: Random) -> str:
        """The patterns, filled in and joined."""
        return " ".join(" ".join(self._expand(p, slots, rng) for p in patterns).split())

    def _expand(self, pattern: str, slots: Mapping[str, Any], rng: Random) -> str:
        def fill(place: re.Match[str]) -> str:
            name = place[2][0].lower() + place[2][1:]
            if place[1]:
                value = self._expand(self.pick(self.table(name), rng), slots, rng)
            else:
                value = str(slots[name])
            return value if name == place[2] else value[:1].upper() + value[1:]

        return _PLACE.sub(fill, pattern)
