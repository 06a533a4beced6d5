"""Why the story went as it did: the cards, the ruling and the passages behind the last turn."""

from dataclasses import dataclass

from cardteller.library.library import Library
from cardteller.library.passage import Passage
from cardteller.table.history import Entry
from cardteller.table.table import Table

_REACH = 80  # moves


@dataclass(frozen=True)
class Why:
    plays: list[Entry]  # the cards and the rulings on them
    told: Entry | None  # the narration that followed
    passages: list[Passage]


def why(table: Table, library: Library, viewer: str | None) -> Why:
    history = table.history(viewer, after=max(0, table.move - _REACH))
    narrated = [n for n, entry in enumerate(history) if entry.kind == "narration"]
    ruled = [n for n, entry in enumerate(history) if entry.kind == "play"]
    # The last plays began after whatever was narrated before them. What a passage changed is none.
    tellings = {history[n].move for n in narrated}
    last = max((n for n in ruled if history[n].move not in tellings), default=len(history))
    start = max((n for n in narrated if n < last), default=-1)
    plays = [history[n] for n in ruled if n > start]
    told = history[narrated[-1]] if narrated else None
    cited = [id_ for entry in (*plays, told) if entry for id_ in entry.sources]
    return Why(plays, told, library.fetch(dict.fromkeys(cited)))
