"""Tagged words, grouped into noun phrases and clauses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardteller.language.lexicon import noun_sorts
from cardteller.language.names import TITLE
from cardteller.language.tagging import Word

_DETERMINERS = ("AT0", "DPS", "DT0")
_MODIFIERS = ("AJ0", "AJC", "AJS", "ORD", "CRD")
_BREAKS = ("CJC", "CJS", "PUN")
_ASKING = ("PNQ", "DTQ", "AVQ")


@dataclass(frozen=True)
class Phrase:
    start: int  # among its clause's words
    words: tuple[Word, ...]  # up to its noun
    preposition: str
    of: "Phrase | None" = None

    @property
    def whole(self) -> tuple[Word, ...]:
        of = (Word("of", "of", "PRF", False, False), *self.of.whole) if self.of else ()
        return (*self.words, *of)

    @property
    def end(self) -> int:
        return self.start + len(self.whole)

    @property
    def head(self) -> Word:
        return next(word for word in reversed(self.words) if word.is_noun)

    @property
    def own(self) -> tuple[Word, ...]:
        """Without whoever owns it."""
        marks = [n for n, word in enumerate(self.words[:-1]) if word.tag == "POS"]
        return self.words[marks[-1] + 1 :] if marks else self.words

    @property
    def titled(self) -> bool:
        return any(re.fullmatch(TITLE, word.text, re.IGNORECASE) for word in self.own[:-1])

    @property
    def bare(self) -> bool:
        return self.words[0].tag not in (*_DETERMINERS, "CRD") and self.own == self.words

    @cached_property
    def sorts(self) -> tuple[str, ...]:
        head, before = self.head, self.words[-2].text if len(self.words) > 1 else ""
        # "Woods" and "bleachers" have senses that their singulars lack.
        own, singular = noun_sorts(head.text, before), noun_sorts(head.lemma, before)
        return tuple(dict.fromkeys(own + singular if own[:1] == ("place",) else singular + own))


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    joint: str  # the conjunction that it opens with

    @cached_property
    def phrases(self) -> list[Phrase]:
        return list(_phrases(self.words))

    @cached_property
    def verb(self) -> int:
        """The place of its first finite verb, or else its end."""
        return next((n for n, w in enumerate(self.words) if w.is_finite), len(self.words))

    @property
    def main_verb(self) -> str:
        """The one that carries the meaning: "sneak" in "we have been sneaking"."""
        lemma = ""
        for word in self.words[self.verb :]:
            if word.tag[0] != "V" and word.tag not in ("XX0", "AV0", "TO0"):
                break
            lemma = word.lemma if word.tag[0] == "V" else lemma
        return lemma

    @property
    def passive(self) -> bool:
        verbs = [word for word in self.words[self.verb :][:4] if word.tag[0] == "V"]
        return any(a.lemma == "be" and b.tag in ("VVN", "VVD") for a, b in pairwise(verbs))

    @cached_property
    def subjects(self) -> list[Phrase]:
        free = [phrase for phrase in self.phrases if not phrase.preposition]
        before = [phrase for phrase in free if phrase.start < self.verb]
        # "There is a man", "says the nurse" and "on the step sits a dog" put it after the verb.
        return before if before or self.pronoun else free[:1]

    @property
    def pronoun(self) -> str:
        """The one that is its subject."""
        before = (w for w in reversed(self.words[: self.verb]) if w.tag in ("PNP", "PNI"))
        return next((word.text.lower() for word in before), "")

    @property
    def asks(self) -> bool:
        return any(word.tag in _ASKING for word in self.words)


def clauses(words: Sequence[Word]) -> list[Clause]:
    """A part with no subject and verb of its own stays with its neighbour."""
    parts: list[list[Word]] = [[]]
    for n, word in enumerate(words):
        quote = n > 0 and word.spoken != words[n - 1].spoken
        breaks = (word.tag in _BREAKS or word.lemma in ("when", "where")) and not (
            n and words[n - 1].tag in _BREAKS
        )
        if parts[-1] and (breaks or (quote and words[n - 1].tag not in _BREAKS)):
            parts.append([])
        parts[-1].append(word)
    joined: list[list[Word]] = []
    for part in parts:
        if joined and not (_stands(part) and any(word.is_finite for word in joined[-1])):
            joined[-1] += part
        else:
            joined.append(part)
    for earlier, later in pairwise(joined):
        while later[0].tag == "PUN" and later[0].joined:
            earlier.append(later.pop(0))
    return [_clause(part) for part in joined if part]


def _stands(part: Sequence[Word]) -> bool:
    verb = next((n for n, word in enumerate(part) if word.is_finite), 0)
    lead = [word for word in part[:verb] if word.tag not in (*_BREAKS, "AV0")]
    return bool(lead) and lead[0].tag not in ("PNQ", "DTQ", "CJT")


def _clause(part: list[Word]) -> Clause:
    joint = ""
    while len(part) > 1 and part[0].tag in (*_BREAKS, "ITJ") and part[0].text not in "\"“'‘":
        joint = part[0].lemma if part[0].tag != "PUN" else joint
        part = part[1:]
    return Clause(tuple(part), joint)


def _phrases(words: Sequence[Word]) -> Iterator[Phrase]:
    place = 0
    while place < len(words):
        if phrase := _phrase_at(words, place):
            yield phrase
        place = phrase.end if phrase else place + 1


def _phrase_at(words: Sequence[Word], start: int) -> Phrase | None:
    end = place = start
    while place < len(words) and _goes_on(words[start:place], words[place]):
        place += 1
        last = words[place - 1]
        end = (
            place
            if last.is_noun or (last.tag in ("POS", "CRD") and end == place - 1 > start)
            else end
        )
    if end == start:
        return None
    of = _phrase_at(words, end + 1) if end < len(words) and words[end].tag == "PRF" else None
    before = words[start - 1] if start else None
    governed = before and before.tag in ("PRP", "PRF", "AVP", "TO0")
    return Phrase(start, tuple(words[start:end]), before.lemma if before and governed else "", of)


def _goes_on(so_far: Sequence[Word], word: Word) -> bool:
    if not so_far:
        return word.is_noun or word.tag in (*_DETERMINERS, *_MODIFIERS)
    last = so_far[-1]
    if word.tag == "POS":
        return last.is_noun
    if word.is_noun:
        # "Tonight" and "yesterday" stand apart, as does one plural from another, and
        # the two in "at the bakery Mrs. Orr is icing a cake".
        plurals = last.tag == word.tag == "NN2" and last.text.islower()
        titled = re.fullmatch(TITLE, word.text) and noun_sorts(last.lemma)[:1] != ("person",)
        return not (last.is_noun and (plurals or _is_only_a_time(word) or titled))
    if word.text.isdigit() and last.is_noun:
        return last.text.istitle()  # "Route 9"
    if word.tag in _DETERMINERS:
        return last.tag == "DT0" or (word.tag == "DT0" and last.tag in _DETERMINERS)
    return not last.is_noun and word.tag in (*_MODIFIERS, "VVN", "VVG", "VVD")


def _is_only_a_time(word: Word) -> bool:
    return word.lemma in ("tonight", "today", "yesterday", "tomorrow", "home")
