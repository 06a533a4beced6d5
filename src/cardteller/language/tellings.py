"""What a stretch of told story holds: its place, its people and things, and what it leaves open."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardteller.core.text import sentence
from cardteller.language.lexicon import verb_sort
from cardteller.language.named import ALIVE, FIRM, Named, Part, read_clause
from cardteller.language.parsing import Clause, Phrase, clauses
from cardteller.language.sentences import shortened, split
from cardteller.language.tagging import tagged
from cardteller.language.typed import spelled_out

_TURNS = ("but", "except", "yet", "though", "although", "only")
_MOST_SENTENCES = 24
_SENTENCE_WORDS = 80  # speech comes without stops
_QUESTION_WORDS = 36
_HAPPENED_WORDS = 30


@dataclass(frozen=True)
class Question:
    text: str
    about: Named | None
    asked: bool  # the words mark it as unexplained; otherwise it is only the oddest thing said


@dataclass(frozen=True)
class Telling:
    place: Named | None
    named: tuple[Named, ...]
    questions: tuple[Question, ...]
    happened: str
    explains: bool  # it gives a reason or a solution


def read(text: str, me: str, cast: Sequence[str]) -> Telling:
    """`me` is who "I" is, and `cast` names the players' characters."""
    parts: list[Part] = []
    for number, each in enumerate(_sentences(spelled_out(text))):
        for clause in clauses(tagged(each)):
            parts.append(read_clause(clause, number, me, cast))
            # In "it knows where Mr. Orr goes", he is only spoken of.
            if len(parts) > 1 and _is_asked_about(parts[-2].clause, clause):
                absent = [(phrase, replace(one, here=None)) for phrase, one in parts[-1].named]
                parts[-1] = replace(parts[-1], named=absent)
    named = [each for part in parts for _, each in part.named]
    places = (each for each in named if each.score > 0)
    # Of two that the friends go to, they end at the second.
    ranked = [
        ((each.score, n * (each.score > FIRM and each.moved)), each)
        for n, each in enumerate(places)
    ]
    place = max(ranked, key=lambda each: each[0])[1] if ranked else None
    told = [part for part in parts if part.clause.verb < len(part.clause.words)] or parts
    ends = (
        [p for p in parts if told[-1].sentence - back <= p.sentence] for back in (2, 1, 0) if told
    )
    texts = list(map(_joined, ends))
    last = next(
        (text for text in texts if len(text.split()) <= _HAPPENED_WORDS), "".join(texts[-1:])
    )
    return Telling(
        place,
        tuple(named),
        tuple(_questions(parts, place, cast)),
        shortened(last, _HAPPENED_WORDS),
        any(part.clause.joint == "because" for part in parts)
        or bool(re.search(r"(?i)\bturn(?:s|ed) out\b|\bthat['’]?s why\b|\ball along\b", text)),
    )


def _is_asked_about(before: Clause, clause: Clause) -> bool:
    asks = clause.joint in ("where", "when") or clause.words[0].tag == "AVQ"
    return asks and verb_sort(before.words[-1].lemma) in ("saying", "thinking")


def _sentences(text: str) -> list[str]:
    """The splitter wants a capital after a stop, and a typist may give none."""
    loose = r"(?<![Mm]r\.)(?<![Mm]rs\.)(?<![MmDd][sr]\.)(?<!\.\.)(?<!\.m\.)(?<=[.!?]) +(?=[a-z])"
    found = (
        part
        for each in split(text)
        for part in ([each] if re.search('["“]', each) else re.split(loose, each))
    )
    cut = [
        " ".join(words[at : at + _SENTENCE_WORDS])
        for words in map(str.split, found)
        for at in range(0, len(words), _SENTENCE_WORDS)
    ]
    return cut[-_MOST_SENTENCES:]


def _joined(parts: Sequence[Part]) -> str:
    text = ""
    for before, part in zip([None, *parts], parts, strict=False):
        if before is None or before.sentence != part.sentence:
            text = f"{sentence(text)} {part.text[:1].upper()}{part.text[1:]}"
        else:
            text = " ".join(filter(None, [text, part.clause.joint, part.text]))
    return text.strip(" ,;:—–-")


def _questions(
    parts: Sequence[Part], place: Named | None, cast: Sequence[str]
) -> Iterator[Question]:
    """What is asked outright, or else the last odd thing said: a teller ends on the hook."""

    def topics(part: Part) -> list[Named]:
        def rank(phrase: Phrase, named: Named) -> int:
            subject = phrase in part.clause.subjects
            unsure = not (phrase.sorts or named.proper or subject) or named.sort == "idea"
            setting = named.sort == "place" and not subject
            aside = phrase.head.spoken or (bool(phrase.preposition) and not named.new)
            return 3 * (unsure + setting + aside) + bool(phrase.preposition) + (not subject)

        if part.clause.verb == len(part.clause.words) and part is not parts[-1]:
            return []  # "Rain on the windows."

        found = ((rank(p, n), n) for p, n in part.named if n.name not in cast and n is not place)
        return [named for cost, named in sorted(found, key=lambda each: each[0]) if cost < 4]

    def is_news(part: Part) -> bool:
        # "We order fries" is none, and "we find Cy's bike" is.
        singled_out = {each for phrase, each in part.named if not phrase.bare}
        return any(not part.ours or each in singled_out or each.here for each in topics(part))

    marks = [_mark(part) for part in parts]
    chosen = [n for n, mark in enumerate(marks) if mark == 3][-2:]
    chosen = chosen or [n for n, mark in enumerate(marks) if mark == 2][-1:]
    chosen = chosen or [n for n, part in enumerate(parts) if marks[n] or is_news(part)][-1:]
    found_new = (not part.ours and any(each.new for _, each in part.named) for part in parts)
    chosen = chosen or [n for n, new in enumerate(found_new) if new][-1:]
    for n in chosen:
        start = end = n
        while start and (_leans_back(parts[start]) or not topics(parts[start])):
            if parts[start - 1].sentence < parts[n].sentence - 1:
                break
            start -= 1
        start = start if topics(parts[start]) or marks[n] < 3 else n
        while end + 1 < len(parts) and marks[n] < 3 and not is_news(parts[end + 1]):
            end += 1
        found = [each for part in parts[start : n + 1] for each in topics(part)]
        if parts[n].clause.pronoun in ("he", "she"):
            found.sort(key=lambda each: each.sort not in ALIVE)
        # "It" may be anything that was told of, and the place is the last resort.
        told = (each for part in parts[::-1] for _, each in part.named if each.name not in cast)
        solid = (each for each in told if each.sort in (*ALIVE, "thing") and each.here is not False)
        about = next(iter(found), None) or next((e for e in solid if e.new or e.here), place)
        whole = [p for p in parts if parts[start].sentence <= p.sentence <= parts[end].sentence]
        texts = map(_joined, (whole, parts[start : end + 1], parts[start : n + 1]))
        lead = f"{about.name}: " if about and start < n else ""
        text = next((t for t in texts if len(t.split()) <= _QUESTION_WORDS), lead + parts[n].text)
        yield Question(shortened(text, _QUESTION_WORDS), about, any(marks[start : end + 1]))


def _leans_back(part: Part) -> bool:
    """It makes no sense without the clause before."""
    pronoun = part.clause.verb == 0 or part.clause.pronoun in ("he", "she", "it", "they", "them")
    return pronoun or part.clause.joint in _TURNS or part.clause.joint in ("because", "like", "if")


def _mark(part: Part) -> int:
    """How plainly a clause is left open: asked outright, said to be unknown, or at odds."""
    words = part.clause.words
    denied = any(w.tag == "XX0" or w.lemma in ("nobody", "no", "none", "never") for w in words)
    if any(word.text == "?" for word in words) and part.clause.asks:
        return 3
    if part.clause.asks and (denied or verb_sort(part.clause.main_verb) == "thinking"):
        return 2
    unnamed = any(w.tag == "PNI" and w.lemma.startswith("some") for w in words)
    turned = part.clause.joint in _TURNS or any(w.lemma in _TURNS[:2] for w in words)
    return int(denied or unnamed or turned or any(word.text == "?" for word in words))
