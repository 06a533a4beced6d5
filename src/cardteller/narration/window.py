"""The story as the model sees it: one conversation that only grows, or loses its oldest turns.

A small model reads slowly, and its server can reuse what it has read only while the text stays the
same. So a fact is never edited in place: it is appended when needed and not already in view.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardteller.table.story import Story


def tokens(text: str) -> int:
    """An estimate that errs high. Other scripts take about a token for every two bytes."""
    plain = sum(map(str.isascii, text))
    return plain * 2 // 7 + (len(text.encode()) - plain) // 2 + 4


def shortened(text: str, most: int) -> str:
    """At most `most` tokens, with the cut in the middle, since both ends of a turn matter."""
    keep = len(text) // 2
    short = text
    while tokens(short) > most and keep:
        keep = keep * 9 // 10
        short = f"{text[:keep]} … {text[len(text) - keep :]}"
    return short


@dataclass(frozen=True)
class Exchange:
    user: str
    reply: str
    lines: frozenset[str]  # the facts that `user` holds
    quoted: frozenset[int]  # the passages that it holds
    after: int  # the last passage when it was written
    passage: int | None = None  # the one that its reply became


class Window:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._edits_seen: set[int] = set()
        self.exchanges: list[Exchange] = []
        self._setting = ""

    @property
    def lines(self) -> set[str]:
        return {line for exchange in self.exchanges for line in exchange.lines}

    @property
    def passages(self) -> set[int]:
        return {id_ for e in self.exchanges for id_ in (*e.quoted, e.passage) if id_}

    def add(self, exchange: Exchange) -> None:
        self.exchanges.append(exchange)

    def move_to(self, setting: str) -> bool:
        """True if it is a change. A small model would bring the last place's people along."""
        if moved := setting != self._setting:
            self._setting, self.exchanges = setting, []
        return moved

    def follow(self, story: Story) -> None:
        """Drop what the story no longer holds, then the oldest turns if over budget."""
        unseen = story.edits.keys() - self._edits_seen
        edited = min((story.edits[event] for event in unseen), default=float("inf"))
        self._edits_seen |= unseen
        standing = []
        for exchange in self.exchanges:
            passage = exchange.passage or _became(exchange, story)
            if passage is None or passage not in story.passages or passage >= edited:
                break
            standing.append(replace(exchange, passage=passage))
        self.exchanges = standing
        # Cutting well below the budget makes cuts rare.
        if _size(self.exchanges) > self._budget:
            self.shrink(self._budget // 2)

    def shrink(self, budget: int) -> None:
        while self.exchanges and _size(self.exchanges) > budget:
            del self.exchanges[0]


def _became(exchange: Exchange, story: Story) -> int | None:
    later = (p for p in story.recent(40) if p.id > exchange.after)
    return next((p.id for p in later if exchange.reply in p.text), None)


def _size(exchanges: Iterable[Exchange]) -> int:
    return sum(tokens(e.user) + tokens(e.reply) for e in exchanges)
