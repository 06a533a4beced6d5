"""What tells one save from another in a list: who plays, and where the story has got to."""

from dataclasses import dataclass

from cardteller.table.story import Scene
from cardteller.table.table import Table


@dataclass(frozen=True)
class Glance:
    players: tuple[str, ...]  # the humans
    scenes: tuple[Scene, ...]  # each one's `part` is its adventure, or its season
    ending: str | None


def glance(table: Table) -> Glance:
    players = tuple(seat.name for seat in table.humans)
    return Glance(players, tuple(table.story().scenes), table.view(None).ending)
