"""Whole games with the AI in every seat."""

from collections import Counter
from dataclasses import dataclass, field

from cardteller.core.errors import CardtellerError
from cardteller.sitting.sitting import Sitting


@dataclass
class Totals:
    games: int = 0
    finished: int = 0
    moves: int = 0
    illegal_moves: int = 0
    narrations: dict[str, int] = field(
        default_factory=lambda: {"model": 0, "oracle": 0, "mixed": 0}
    )
    kinds: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


def play_out(sitting: Sitting, totals: Totals, most_moves: int) -> None:
    """Play one game to its ending, or for `most_moves`, and add it to the totals."""
    table = sitting.table
    try:
        while sitting.moves < most_moves and not _over(sitting):
            if not sitting.step() and not table.tick(skip_ahead=True):
                raise CardtellerError("No seat would move.")
    except CardtellerError as error:
        totals.problems.append(f"Game {totals.games + 1}, move {table.move}: {error}")
    totals.games += 1
    totals.moves += sitting.moves
    totals.illegal_moves += sitting.illegal_moves
    totals.kinds.update(step.kind for step in table.steps() if step.origin == "ai")
    if ending := table.view(None).ending:
        totals.finished += 1
        totals.endings[ending] += 1
    for passage in table.story().passages.values():
        if passage.role == "narration" and passage.by in totals.narrations:
            totals.narrations[passage.by] += 1


def _over(sitting: Sitting) -> bool:
    # An ending may still be owed its last passage.
    return sitting.table.view(None).ending is not None and not sitting.table.awaited()
