"""Retrieval over the story so far."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any

from cardteller.core.text import clip
from cardteller.language.attempts import verbs_in
from cardteller.language.clauses import carries_on
from cardteller.language.nouns import EVERYWHERE, names_in, noun_phrases
from cardteller.language.sentences import split
from cardteller.language.words import terms
from cardteller.library.library import Library
from cardteller.narration.memory.noticing import named_in, spoken_names
from cardteller.table.ledger import LedgerEntry
from cardteller.table.story import Story

_MOST_ENTRIES = 3
_MOST_MEMORIES = 3
_COMMONPLACE = 8  # a noun in more sentences than this, such as "town", names nothing in particular
_RARE = 2
_NAME_WORDS = 2  # a line with no more may only name its subject: "Where is Abel Orr?"
_ALIKE = 0.45  # the cosine from which meaning alone recalls a sentence: "bike" for "bicycle"
_MOST_EMBEDDED = 24  # while the player waits


@dataclass(frozen=True, slots=True)
class _Memory:
    text: str
    terms: frozenset[str]
    nouns: frozenset[str]
    speaker: frozenset[str]
    follows: str  # the lone sentence before it in its passage


@lru_cache(maxsize=20_000)
def _memories(text: str, speaker: str) -> tuple[_Memory, ...]:
    """A passage by sentences, each with the next if that goes on about it."""
    groups: list[list[str]] = []
    for sentence in split(text):
        if groups and len(groups[-1]) < 2 and carries_on(sentence):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    memories, follows = [], ""
    for group in groups:
        text = speaker + clip(" ".join(group), 48)
        parts = (text, " ".join(noun_phrases(text)), speaker)
        words, nouns, who = (frozenset(terms(part)) for part in parts)
        memories.append(_Memory(text, words, nouns, who, follows))
        follows = text if len(group) == 1 else ""
    return tuple(memories)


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
        self._vectors: dict[str, Any] = {}  # numpy arrays, by text

    def index(self, story: Story, batch: int = 32) -> bool:
        """Embed some more of the story. False once there is nothing to do."""
        waiting = [m.text for m in self._all(story) if m.text not in self._vectors]
        return bool(waiting) and self._embed(waiting[:batch])

    def lines(self, story: Story, about: str, skip: Collection[int]) -> list[str]:
        """What the story knows of the things in `about`, apart from the passages in `skip`."""
        if not about:
            return []
        named = named_in(about, story.ledger[::-1])[:_MOST_ENTRIES]
        in_view = " ".join(story.passages[id_].text for id_ in skip if id_ in story.passages)
        lines = [ledger_line(e) for e in named if not all(f in in_view for f in e.facts or "\0")]
        subjects = [terms(name) for entry in named for name in spoken_names(entry)]
        subjects += map(terms, names_in(about))
        held = " ".join(lines)
        memories = [m for m in self._all(story, skip) if m.text not in held]
        people = (e for e in named if e.kind == "person")
        origins = [_before_the_name(e.subject, self._all(story)) for e in people]
        return lines + self._search(memories, about, subjects, origins)

    def _all(self, story: Story, skip: Collection[int] = ()) -> list[_Memory]:
        found = (
            memory
            for p in story.passages.values()
            if p.id not in skip
            for memory in _memories(p.text, "" if p.role == "narration" else f"{p.speaker}: ")
        )
        return list(dict.fromkeys(found))

    def _search(
        self,
        memories: list[_Memory],
        about: str,
        names: list[list[str]],
        origins: list[list[_Memory]],
    ) -> list[str]:
        """The best memory of each subject, names and rare subjects first, then their next best."""
        said = frozenset(terms(about))
        # Each line is read while the player waits, and an echo of their own words tells nothing.
        memories = [m for m in memories if m.terms - said - m.speaker]
        deeds = [m for m in memories if m.text.startswith("You ")]
        tries = [m for m in deeds if said <= m.terms] if len(said) > _NAME_WORDS else []
        memories = [m for m in memories if m not in tries[:-1]]  # the last try stands for them all
        named = [[m for m in memories if set(name) <= m.terms] for name in names if name]
        phrases = {
            phrase: _particular(terms(phrase), memories)
            for phrase in noun_phrases(about)
            if not EVERYWHERE.issuperset(terms(phrase))
        }
        # People leave articles out: "drink from thermos", "ask for room eight".
        bare = said.difference(*map(terms, phrases), verbs_in(about))
        loose = [[m for m in memories if term in m.nouns] for term in sorted(bare - EVERYWHERE)]
        loose.append([m for m in memories if len(bare & m.terms) > 1 and bare - EVERYWHERE])
        unmatched = [phrase for phrase, found in phrases.items() if not found]
        groups = [
            *sorted(named, key=len),
            *([m for m in found if m in memories] for found in origins),
            *sorted(phrases.values(), key=len),
            *(self._alike(text, memories) for text in unmatched),
            *sorted((found for found in loose if len(found) <= _RARE), key=len),
        ]
        self._embed([about, *[m.text for group in groups for m in group][:_MOST_EMBEDDED]])

        def aptness(memory: _Memory) -> float:
            return 0.1 * len(memory.terms & said) + self._likeness(about, memory)

        ranked = [sorted(group, key=aptness, reverse=True) for group in groups]
        in_turn = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*ranked))))
        best = list(in_turn)[:_MOST_MEMORIES]
        # A bare mention is often followed by the point of it.
        if best and best[0] not in tries:
            best += [m for m in memories if m.follows == best[0].text][:1]
        return [memory.text for memory in memories if memory in best]

    def _alike(self, text: str, memories: list[_Memory]) -> list[_Memory]:
        self._embed([text])
        scored = [(self._likeness(text, memory), n) for n, memory in enumerate(memories)]
        return [memories[n] for score, n in sorted(scored)[-1:] if score >= _ALIKE]

    def _likeness(self, text: str, memory: _Memory) -> float:
        one, other = self._vectors.get(text), self._vectors.get(memory.text)
        return 0.0 if one is None or other is None else float(one @ other)

    def _embed(self, texts: Sequence[str]) -> bool:
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        vectors = self._library.embed(new) if new else []
        if vectors:
            import numpy as np

            self._vectors.update(zip(new, np.array(vectors, np.float32), strict=True))
        return vectors is not None


def _particular(phrase: list[str], memories: Sequence[_Memory]) -> list[_Memory]:
    """What holds the longest part of a noun phrase that the story has used, unless commonplace."""
    for size in range(len(phrase), 0, -1):
        parts = [frozenset(phrase[i : i + size]) for i in range(len(phrase) - size + 1)]
        uses = [[m for m in memories if part <= m.terms] for part in parts if part - EVERYWHERE]
        if any(uses):
            return [m for found in uses if size > 1 or len(found) <= _COMMONPLACE for m in found]
    # "The smith" may be the blacksmith.
    endings = tuple(term for term in phrase if len(term) > 4 and term not in EVERYWHERE)
    return [m for m in memories if any(noun.endswith(endings) for noun in m.nouns)]


def _before_the_name(name: str, memories: Sequence[_Memory]) -> list[_Memory]:
    """What was told of somebody while they were only "the soldier" or "a girl selling matches"."""
    wanted = frozenset(terms(name))
    naming = next((m for m in memories if wanted <= m.terms), None)
    if naming is None:
        return []
    earlier = memories[: memories.index(naming)]
    uses = {noun: [m for m in earlier if noun in m.terms] for noun in naming.nouns - EVERYWHERE}
    likeness: dict[_Memory, float] = defaultdict(float)
    for found in (found for found in uses.values() if len(found) <= _COMMONPLACE):
        for memory in found:
            likeness[memory] += 1 / len(found)
    return sorted((m for m in earlier if m in likeness), key=likeness.__getitem__)[-1:]
