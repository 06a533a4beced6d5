"""What a game's desk has to go on, and what it must provide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from cardteller.core.offers import Field, Move, Offer
from cardteller.core.text import clip
from cardteller.core.view import View
from cardteller.desk.sketch import Sketch, Suggestion
from cardteller.language.words import terms
from cardteller.narration.memory.recall import ledger_line
from cardteller.narration.oracle import Oracle
from cardteller.table.ledger import LedgerEntry
from cardteller.table.story import Story

STEER = Field("steer", "Steer it (at the quarry, funnier)", required=False, default="", most=200)

_RECALLED = ("person", "place", "thing", "thread")
_LATEST_THREADS = 8
_THREAD_WORDS = 24


@dataclass(frozen=True)
class Ask:
    """One request, with the asker's view of the table if there is one."""

    move: Move
    view: View | None
    story: Story
    oracle: Oracle
    rng: Random
    offered: str = ""  # what the earlier options were drawn from

    @property
    def steer(self) -> str:
        return str(self.move["steer"])

    def steered(self, entries: Sequence[str]) -> list[str]:
        """The unused entries that share the most words with the steer, if any does."""
        wanted = set(terms(self.steer))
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

    def thread(self, without: Sequence[str] = ()) -> LedgerEntry | None:
        """Someone or something still open in the story, to bring back."""
        live = [
            entry
            for entry in self.story.ledger
            if entry.status == "open"
            and entry.kind in _RECALLED
            and not {*entry.names} & {*without}
        ]
        named = self.steered([entry.subject for entry in live])
        apt = [e for e in live if e.subject in named] or [
            e for e in live if e.pinned or e in live[-_LATEST_THREADS:]
        ]
        self.rng.shuffle(apt)
        return min(apt, key=lambda entry: self.offered.rfind(entry.subject[1:]), default=None)

    def recall(self, thread: LedgerEntry | None) -> str:
        """The oracle's sentence for bringing it back."""
        if thread is None:
            return ""
        kind = thread.kind if thread.kind in ("person", "place") else "other"
        return self.oracle.tell(
            [f"{{#desk-recall-{kind}}}"], {"subject": self._called(thread)}, self.rng
        )

    def tie(self, thread: LedgerEntry | None) -> str:
        """The oracle's note of how a newcomer is bound up with it."""
        if thread is None:
            return ""
        return self.oracle.tell(["{#desk-tie}"], {"subject": self._called(thread)}, self.rng)

    def _called(self, thread: LedgerEntry) -> str:
        """With “the”, where the story gives it one that the ledger has dropped."""
        told = (passage.text.casefold() for passage in self.story.passages.values())
        article = any(f"the {thread.subject.casefold()}" in text for text in told)
        return f"the {thread.subject}" if article else thread.subject


def reminder(thread: LedgerEntry | None) -> str:
    """What the model is told of it."""
    return clip(ledger_line(thread), _THREAD_WORDS) if thread else ""


class GameDesk(Protocol):
    """A game's part of the desk."""

    def kinds(self, view: View | None) -> list[Offer]:
        """Its kinds of prompt, the most apt first."""

    def sketch(self, ask: Ask) -> Sketch:
        """One more option, unlike those in `ask.offered`."""

    def moves(self, chosen: Suggestion, view: View, offers: Mapping[str, Offer]) -> list[Move]:
        """The moves that accept it now. Raises IllegalMove."""
