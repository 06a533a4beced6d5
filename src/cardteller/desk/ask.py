"""What a game's desk has to go on, and what it must provide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from cardteller.core.offers import Field, Move, Offer
from cardteller.core.view import View
from cardteller.desk.situation import Situation
from cardteller.desk.sketch import Sketch, Suggestion
from cardteller.desk.steer import Steer
from cardteller.language.words import terms
from cardteller.narration.oracle import Oracle
from cardteller.table.story import Story

STEER = Field("steer", "Steer it (at the quarry, funnier)", required=False, default="", most=200)


@dataclass(frozen=True)
class Ask:
    """One request, with the asker's view of the table if there is one."""

    move: Move
    view: View | None
    story: Story
    here: Situation  # less whatever the steer or the table's limits rule out
    steer: Steer
    oracle: Oracle
    rng: Random
    offered: str = ""  # what the earlier options were drawn from

    def steered(self, entries: Sequence[str]) -> list[str]:
        """The unused entries that share the most words with the steer, if any does."""
        wanted = set(terms(self.steer.wanted))
        shared = {
            e: len(wanted & set(terms(e))) for e in entries if wanted and e not in self.offered
        }
        return [e for e, count in shared.items() if count and count == max(shared.values())]

    def pick(self, entries: Sequence[str]) -> str:
        return self.oracle.pick(self.steered(entries) or entries, self.rng)

    def row(self, table: str) -> int:
        """The place of an entry, for tables that run in parallel."""
        entries: Sequence[str] = self.oracle.table(table)
        return entries.index(self.entry(table))

    def entry(self, table: str) -> str:
        return self.pick(self.oracle.table(table))

    def tell(self, pattern: str, slots: Mapping[str, str]) -> str:
        return self.oracle.tell([pattern], slots, self.rng)


class GameDesk(Protocol):
    """A game's part of the desk."""

    HEROES: str  # what its options call the players' characters

    def kinds(self, view: View | None) -> list[Offer]:
        """Its kinds of prompt, the most apt first."""

    def situation(self, view: View, story: Story) -> Situation:
        """Where the story stands. Options are read aloud, so it holds nothing secret."""

    def sketch(self, ask: Ask) -> Sketch:
        """One more option, unlike those in `ask.offered`."""

    def moves(self, chosen: Suggestion, view: View, offers: Mapping[str, Offer]) -> list[Move]:
        """The moves that accept it now. Raises IllegalMove."""
