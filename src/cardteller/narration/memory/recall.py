"""Retrieval over the story so far."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from cardteller.core.text import clip
from cardteller.library.keywords import terms
from cardteller.library.library import Library
from cardteller.narration.guards import split
from cardteller.narration.memory.subjects import mentions, names_in, noun_phrases, spoken_names
from cardteller.table.ledger import LedgerEntry
from cardteller.table.story import Story

_MOST_ENTRIES = 3
_MOST_MEMORIES = 3
_CANDIDATES = 16
_COMMONPLACE = 8  # a noun in more sentences than this, such as "door", names nothing in particular
_ALIKE = 0.5  # the cosine from which meaning alone recalls a sentence
_CARRIES_ON = re.compile(r"[\"“]|(He|She|It|They|His|Her|Its|Their|Inside|There)\b")


@dataclass(frozen=True, slots=True)
class _Memory:
    text: str
    terms: frozenset[str]


@lru_cache(maxsize=20_000)
def _memories(text: str, speaker: str) -> tuple[_Memory, ...]:
    """A passage by sentences, each with the next if that goes on about it."""
    groups: list[list[str]] = []
    for sentence in split(text):
        if groups and len(groups[-1]) < 2 and _CARRIES_ON.match(sentence):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    texts = (speaker + clip(" ".join(group), 48) for group in groups)
    return tuple(_Memory(text, frozenset(terms(text))) for text in texts)


def ledger_line(entry: LedgerEntry) -> str:
    """How it was introduced, and the latest about it."""
    facts = entry.facts if len(entry.facts) <= 3 else (entry.facts[0], *entry.facts[-2:])
    tags = [*entry.aliases[:2], *{"dead": ["dead"], "closed": ["settled"]}.get(entry.status, [])]
    name = f"{entry.subject} ({', '.join(tags)})" if tags else entry.subject
    return f"{name}: {' '.join(clip(fact, 40) for fact in facts)}" if facts else name


class Recall:
    """Reads only passages that stand, so what was undone or struck can't come back through it."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._vectors: dict[str, list[float]] = {}

    def index(self, story: Story, batch: int = 32) -> bool:
        """Embed some more of the story. False once there is nothing to do."""
        waiting = [m.text for m in self._all(story) if m.text not in self._vectors]
        return bool(waiting) and self._embed(waiting[:batch])

    def lines(self, story: Story, about: str, skip: Collection[int]) -> list[str]:
        """What the story knows of the things in `about`, apart from the passages in `skip`."""
        if not about:
            return []
        named = [e for e in story.ledger[::-1] if mentions(about, spoken_names(e))][:_MOST_ENTRIES]
        in_view = " ".join(story.passages[id_].text for id_ in skip if id_ in story.passages)
        lines = [ledger_line(e) for e in named if not all(f in in_view for f in e.facts or "\0")]
        subjects = [terms(name) for entry in named for name in spoken_names(entry)]
        subjects += map(terms, names_in(about))
        held = " ".join(lines)
        memories = [m for m in self._all(story, skip) if m.text not in held]
        return lines + self._search(memories, about, subjects)

    def _all(self, story: Story, skip: Collection[int] = ()) -> list[_Memory]:
        found = (
            memory
            for p in story.passages.values()
            if p.id not in skip
            for memory in _memories(p.text, "" if p.role == "narration" else f"{p.speaker}: ")
        )
        return list(dict.fromkeys(found))

    def _search(self, memories: list[_Memory], about: str, names: list[list[str]]) -> list[str]:
        wanted = {*terms(about), *(term for name in names for term in name)}
        holding = Counter(term for memory in memories for term in memory.terms & wanted)
        subjects = [frozenset(name) for name in names if name]
        for phrase in noun_phrases(about):
            subjects += _particular(phrase, memories)

        def by_words(memory: _Memory) -> float:
            shared = sum(1 / math.sqrt(holding[term]) for term in memory.terms & wanted)
            return 0.15 * shared + 0.5 * any(subject <= memory.terms for subject in subjects)

        scored = sorted(((by_words(m), m) for m in memories), key=lambda pair: -pair[0])
        self._embed([about, *(m.text for score, m in scored[:_CANDIDATES] if score)])
        query = self._vectors.get(about, [])
        kept = []
        for score, memory in scored:
            likeness = sum(map(mul, query, self._vectors.get(memory.text, ())))
            if likeness >= _ALIKE or any(subject <= memory.terms for subject in subjects):
                kept.append((score + likeness, memory))
        best = [m for _, m in sorted(kept, key=lambda pair: -pair[0])[:_MOST_MEMORIES]]
        return [memory.text for memory in memories if memory in best]

    def _embed(self, texts: Sequence[str]) -> bool:
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        vectors = self._library.embed(new) if new else []
        self._vectors.update(zip(new, vectors or (), strict=False))
        return vectors is not None


def _particular(phrase: list[str], memories: Sequence[_Memory]) -> list[frozenset[str]]:
    """The longest part of a noun phrase that the story has used, unless it is commonplace."""
    for size in range(len(phrase), 0, -1):
        parts = [frozenset(phrase[i : i + size]) for i in range(len(phrase) - size + 1)]
        uses = {part: sum(part <= memory.terms for memory in memories) for part in parts}
        if any(uses.values()):
            return [p for p, count in uses.items() if count and (size > 1 or count <= _COMMONPLACE)]
    return []
