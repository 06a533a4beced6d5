"""What a stretch of told story holds: its place, its people and things, and what it leaves open."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardteller.core.text import clip, fold, sentence
from cardteller.language.lexicon import verb_sort
from cardteller.language.parsing import Clause, Phrase, clauses
from cardteller.language.sentences import split
from cardteller.language.tagging import Word, in_third_person, tagged, written

US = "the friends"
FIRM = 4  # a place's score, from which it is where the story has gone and not only spoken of

_WITHIN = ("at", "in", "inside", "on", "aboard")
_BESIDE = ("behind", "under", "beneath", "outside", "by", "near", "beside", "underneath")
_INTO = {"to": "at", "into": "in", "onto": "on", "through": "in", "across": "on", "down": "on"}
_INTO |= {"up": "on", "along": "on", "around": "at", "past": "by", "toward": "near"}
_FRIENDS = ("i", "we", "you")
_TURNS = ("but", "except", "yet", "though", "although", "only")
_ABSENT = re.compile(r"\b(missing|gone|dead|died|vanish\w*|disappear\w*|left|leaves|used to)\b")
_MOST_SENTENCES = 24
_SENTENCE_WORDS = 80  # speech comes without stops
_QUESTION_WORDS = 32
_HAPPENED_WORDS = 24


@dataclass(frozen=True)
class Named:
    name: str  # as a later sentence would call it: "the fifth plate", "Wren's mother"
    sort: str  # person, animal, place, thing or idea
    noun: str
    plural: bool
    proper: bool
    said: str  # the clause that it came in
    new: bool = False  # it came with "a", so it is none that is known
    here: bool | None = None  # of somebody: present or gone, if the words say
    preposition: str = ""  # of a place: how one is there
    score: int = 0  # of a place: how surely the story is there
    reached: bool = False  # of a place: the friends are said to be there, or to go there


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


@dataclass(frozen=True)
class _Read:
    clause: Clause
    shifted: Sequence[Word]
    named: Sequence[tuple[Phrase, Named]]
    sentence: int
    ours: bool  # the friends are its subject

    @property
    def text(self) -> str:
        return written(self.shifted)


def read(text: str, me: str, cast: Sequence[str]) -> Telling:
    """`me` is who "I" is, and `cast` names the players' characters."""
    parts: list[_Read] = []
    for number, each in enumerate(_sentences(text)):
        for clause in clauses(tagged(each)):
            parts.append(_read(clause, number, me, cast))
    named = [each for part in parts for _, each in part.named]
    places = (each for each in named if each.score > 0)
    place = max(places, key=lambda each: each.score, default=None)
    told = [part for part in parts if part.clause.verb < len(part.clause.words)] or parts
    last = [part for part in parts if told and part.sentence == told[-1].sentence]
    return Telling(
        place,
        tuple(named),
        tuple(_questions(parts, place, cast)),
        sentence(clip(_joined(last), _HAPPENED_WORDS)),
        any(part.clause.joint == "because" for part in parts)
        or bool(re.search(r"(?i)\bturn(?:s|ed) out\b|\bthat['’]?s why\b|\ball along\b", text)),
    )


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


def _joined(parts: Sequence[_Read]) -> str:
    text = ""
    for before, part in zip([None, *parts], parts, strict=False):
        if before is None or before.sentence != part.sentence:
            text = f"{sentence(text)} {part.text[:1].upper()}{part.text[1:]}"
        else:
            text = " ".join(filter(None, [text, part.clause.joint, part.text]))
    return text.strip(" ,;:—–-")


def _read(clause: Clause, number: int, me: str, cast: Sequence[str]) -> _Read:
    shifted = in_third_person(clause.words, me, US)
    friends = [p for p in clause.subjects if _friend(p, cast)]
    ours = clause.pronoun in _FRIENDS or bool(friends)
    said = sentence(written(shifted).strip(" ,;:—–-"))
    named = []
    for phrase in clause.phrases:
        if each := _named(phrase, clause, shifted, said, cast):
            if each.sort in ("person", "animal"):
                each = replace(each, here=_is_here(phrase, clause, ours))
            score, preposition = _placing(phrase, each, clause, ours)
            located = each.sort == "place" or ("place" in phrase.sorts and each.sort == "person")
            if score >= FIRM or (score > 0 and each.sort == "place") or (score > 2 and located):
                each = replace(each, sort="place", here=None, score=score, preposition=preposition)
                each = replace(each, reached=ours and score >= FIRM)
            named.append((phrase, each))
    return _Read(clause, shifted, named, number, ours)


def _friend(phrase: Phrase, cast: Sequence[str]) -> str:
    said = fold(written(phrase.whole))
    names = (name for name in cast if said in (fold(name), fold(name).split()[0]))
    return US if phrase.head.text.lower() == "friends" else next(names, "")


def _named(
    phrase: Phrase, clause: Clause, shifted: Sequence[Word], said: str, cast: Sequence[str]
) -> Named | None:
    if friend := _friend(phrase, cast):
        return None if friend == US else Named(friend, "person", friend, False, True, said)
    words, head, sorts = list(shifted[phrase.start : phrase.end]), phrase.head, phrase.sorts
    subject, first = phrase in clause.subjects, phrase.words[0]
    capital = head.text[0].isupper() and not head.text.isupper()
    unknown = phrase.bare and head.tag != "NN2" and subject and sorts[:1] in ((), ("person",))
    opens = phrase.start == 0 and len(phrase.words) == 1
    proper = phrase.titled or unknown or (head.tag == "NP0" if opens else capital)
    if first.lemma == "no" or (sorts[:1] == ("time",) and not phrase.titled):
        return None
    if sorts[:1] == ("idea",) and phrase.of and not proper and phrase.of.sorts[:1] == ("person",):
        sorts = ("group",)  # "a line of kids"
    sort = _sort(phrase, sorts, proper, subject, clause)
    text = written(words)
    if proper and phrase.bare:
        text = text.title().replace("'S", "'s") if text.islower() else text
    elif first.tag == "DT0" or (first.tag == "AT0" and first.lemma not in ("every", "each")):
        rest = words[1:] if len(words) > 1 and words[1].tag in ("AT0", "DPS") else None
        text = written(rest) if rest else f"the {written(words[1:])}"
    elif first.tag == "AT0":
        text = f"every {written(words[1:])}"
    elif first.tag != "DPS" and phrase.own == phrase.words:
        text = f"the {text[0].lower()}{text[1:]}"
    elif first.tag == "DPS" and words[0].text == first.text:
        text = f"the {written(words[1:])}"  # whose "her" is would be a guess
    new = first.lemma in ("a", "an", "another")
    return Named(text, sort, head.lemma, head.tag == "NN2" and not proper, proper, said, new)


def _sort(phrase: Phrase, sorts: Sequence[str], proper: bool, subject: bool, clause: Clause) -> str:
    if phrase.titled and "place" not in sorts[:1]:
        return "person"
    if proper:
        if len(phrase.words) > 1 and "place" in sorts[:2] and phrase.head.tag != "NP0":
            return "place"
        if phrase.bare:
            return "place" if phrase.preposition in ("in", "into", "inside") else "person"
    likeliest = sorts[0] if sorts else "thing"
    acts = subject and verb_sort(clause.main_verb) in ("saying", "thinking", "perceiving", "moving")
    if likeliest in ("idea", "group") and "person" in sorts[1:2] and (subject or acts):
        return "person"
    if likeliest == "group":
        return "place" if "place" in sorts else "person" if subject else "idea"
    if likeliest == "idea" and {"thing", "place"} & set(sorts[1:3]):
        return "thing"
    return {"vehicle": "thing", "body": "idea", "part": "idea", "event": "place"}.get(
        likeliest, likeliest
    )


def _is_here(phrase: Phrase, clause: Clause, ours: bool) -> bool | None:
    rest = clause.words[phrase.end :]
    if phrase.head.spoken or phrase.words[-1].tag == "POS":
        return None
    if _ABSENT.search(written(rest[:5]).lower()) or _ABSENT.search(written(phrase.words).lower()):
        return False
    if phrase in clause.subjects:
        past = clause.verb < len(clause.words) and clause.words[clause.verb].tag in ("VHD", "VM0")
        return None if past and clause.words[clause.verb].lemma != "will" else True
    denied = any(word.tag == "XX0" for word in clause.words[: phrase.start])
    spoken_of = verb_sort(clause.main_verb) == "thinking" or clause.asks
    met = phrase.preposition in ("", "with", "to", "at", "by", "beside", "behind")
    return True if met and not denied and not spoken_of else None


def _placing(phrase: Phrase, named: Named, clause: Clause, ours: bool) -> tuple[int, str]:
    """How surely the story is at this phrase, and the preposition for being there."""
    sorts, word, verb = phrase.sorts, phrase.preposition, verb_sort(clause.main_verb)
    roomy = {"place", "event", "vehicle"}
    inner = phrase.of is not None and bool(roomy & set(phrase.of.sorts[:2]))
    enclosed = word in ("at", "in", "into", "inside", "outside")
    if named.sort == "person" and named.proper:
        fit = 1 if word == "at" and phrase.words[-1].tag == "POS" else -9
    elif named.sort == "place" or (inner and {"place", "part"} & set(sorts)):
        fit = 2
    elif sorts[:1] == ("part",):
        fit = -2
    elif roomy & set(sorts[:3]) or not sorts or named.proper:
        fit = 1 if enclosed or sorts[:1] == ("vehicle",) else 0
        if enclosed and not phrase.bare and (named.proper or named.sort == "person"):
            fit = 2
    else:
        fit = -1 if word in ("at", "in") and named.sort != "person" else -9
    fronted = bool(word) and not any(p.start < phrase.start for p in clause.subjects)
    fronted = fronted and phrase.start < clause.verb and not (clause.pronoun and phrase.start > 3)
    aimed = verb in ("perceiving", "saying") and word in ("at", "to", "into", "through")
    if word in _WITHIN or word in _BESIDE:
        score = 1 + (word in _WITHIN) + 2 * (fronted or ours) - 3 * (aimed and not fronted)
    elif word in _INTO:
        score = 4 if ours and verb not in ("perceiving", "saying", "thinking") else 0
    elif not word and ours and verb == "moving" and phrase.start > clause.verb:
        score = 3
    else:
        score = 1 if phrase in clause.subjects else -1
    denied = any(each.tag in ("XX0", "VM0") for each in clause.words[: phrase.start])
    score += fit - 1 - 2 * (phrase.head.spoken or denied) - (phrase.bare and not named.proper)
    usual = word if word in (*_WITHIN, *_BESIDE) else _INTO.get(word * ours, "at")
    return (score + 1 if fit == 2 else score), usual


def _questions(
    parts: Sequence[_Read], place: Named | None, cast: Sequence[str]
) -> Iterator[Question]:
    def topics(part: _Read) -> list[Named]:
        found = [(p, n) for p, n in part.named if n.name not in cast and n is not place]
        rank = {"person": 0, "animal": 0, "thing": 0, "place": 1, "idea": 2}
        found.sort(key=lambda each: rank[each[1].sort] + bool(each[0].preposition))
        return [named for _, named in found]

    marks = [_mark(part) for part in parts]
    if any(marks):
        chosen = [n for n, mark in enumerate(marks) if mark == max(marks)][-2:]
        chosen = chosen if max(marks) == 3 else chosen[-1:]
    else:
        chosen = [n for n, part in enumerate(parts) if topics(part) and not part.ours][-1:]
        chosen = chosen or [n for n, part in enumerate(parts) if topics(part)][-1:]
    for n in chosen:
        start = n
        while start and (not topics(parts[start]) or _leans_back(parts[start])):
            start -= 1
        start = start if topics(parts[start]) or marks[n] < 3 else n
        about = next((each for part in parts[start : n + 1] for each in topics(part)), place)
        text = _joined(parts[start : n + 1])
        if len(text.split()) > _QUESTION_WORDS and start < n:
            text = f"{about.name if about else ''}: {parts[n].text}".lstrip(": ")
        yield Question(sentence(clip(text.strip(" ,;:"), _QUESTION_WORDS)), about, marks[n] > 0)


def _leans_back(part: _Read) -> bool:
    """It makes no sense without the clause before."""
    pronoun = part.clause.pronoun in ("he", "she", "it", "they") and not part.clause.subjects
    return pronoun or part.clause.joint in _TURNS or part.clause.joint in ("because", "like", "if")


def _mark(part: _Read) -> int:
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
