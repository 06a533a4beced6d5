"""What the table won't hear, whoever tells it: its lines and veils, and what it has struck."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from cardteller.language.clauses import leans_back
from cardteller.language.sentences import split
from cardteller.language.topics import subjects_of
from cardteller.language.words import content_words
from cardteller.narration.cue import Cue, Expect
from cardteller.narration.guards.flaw import Flaw
from cardteller.narration.guards.limits import crossed, limit_flaw
from cardteller.table.struck import Struck

Embed = Callable[[Sequence[str]], list[list[float]] | None]

# Cosines with a limit's subject. A word or two lies nearer to any subject than a sentence does.
_SENTENCE_ALIKE, _ALIKE = 0.32, {0: 1.0, 1: 0.6, 2: 0.42}
_STRUCK = Flaw("limit", "it told what was struck", "Tell something else.")
_IS_PROSE = re.compile(r"[.!?…][\"”’']?(?: |$)").search


class Meanings:
    """Likeness of meaning. With no embedding model, nothing is like anything."""

    def __init__(self, embed: Embed) -> None:
        self._vector = cache(lambda text: next(iter(embed([text]) or ()), None))

    def touches(self, sentence: str, subject: str) -> bool:
        least = _ALIKE.get(len(content_words(sentence)), _SENTENCE_ALIKE)
        return self._likeness(sentence, subject) >= least

    def _likeness(self, one: str, other: str) -> float:
        first, second = self._vector(one), self._vector(other)
        return sum(a * b for a, b in zip(first, second, strict=True)) if first and second else 0.0


class Bounds:
    def __init__(self, expect: Expect, struck: Struck, meanings: Meanings) -> None:
        self._expect, self._struck, self._meanings = expect, struck, meanings

    def flaw(self, sentence: str) -> Flaw | None:
        if self._struck.holds(sentence):
            return _STRUCK
        alike = (
            crossed(limit)
            for limit in self._expect.limits
            if any(self._meanings.touches(sentence, each) for each in subjects_of(limit))
        )
        return limit_flaw(sentence, self._expect) or next(alike, None)

    def allows(self, words: str) -> bool:
        """For a table's entry. A struck one is known by a few words in a row."""
        return not (self._expect.limits or self._struck) or not self.flaw(words)

    def cleared(self, text: str) -> str:
        """Without each sentence that is out of bounds, or that only goes on about one."""
        if not (self._expect.limits or self._expect.minors or self._struck):
            return text
        sentences, kept, dropping = split(text), list[str](), False
        for sentence in sentences:
            part = "" if dropping and leans_back(sentence) else self._good_part(sentence)
            kept += filter(None, [part])
            dropping = part != sentence
        return text if kept == sentences else " ".join(kept)

    def within(self, cue: Cue) -> Cue:
        """The cue with nothing in it that the model would be refused for telling."""
        if not (self._expect.limits or self._struck):
            return cue
        conveys = tuple(each for each in cue.expect.conveys if self.cleared(each) == each)
        openings = tuple(filter(None, map(self.cleared, cue.openings)))
        lost = len(split("".join(cue.openings[:1]))) - len(split("".join(openings[:1])))
        return cue.model_copy(
            update={
                "facts": {k: self._fact(v, cue.expect.attempt) for k, v in cue.facts.items()},
                "background": tuple(filter(None, map(self.cleared, cue.background))),
                "scene": tuple(filter(None, map(self.cleared, cue.scene))),
                "openings": openings,
                "closing": self.cleared(cue.closing),
                "supplements": {
                    k: self.cleared(v) for k, v in cue.supplements.items() if k in conveys
                },
                "expect": cue.expect.model_copy(update={"conveys": conveys}),
                "least": max(cue.least - lost, 1),
                "most": max(cue.most - lost, 2),
            }
        )

    def _fact(self, value: Any, attempt: str) -> Any:
        """Names stay, and so do the player's own words."""
        if isinstance(value, list | tuple):
            return [kept for each in value if (kept := self._fact(each, attempt)) != "" or not each]
        is_prose = isinstance(value, str) and value != attempt and _IS_PROSE(value)
        return self.cleared(value) if is_prose else value

    def _good_part(self, sentence: str) -> str:
        """All of it, or its first clause if that can stand alone, or nothing."""
        if not (flaw := self.flaw(sentence)):
            return sentence
        first = re.match(r"([^,;:\"“]+)(?:, (?:and|but) |; )", sentence)
        whole = first and flaw.kind == "limit" and len(first[1].split()) > 2
        return f"{first[1]}." if first and whole and not self.flaw(first[1]) else ""
