"""Reading what was said aloud: whom it is for, whether it is an echo, and its gist."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile

from cardteller.core.text import clip, listed, sentence
from cardteller.language import tellings
from cardteller.language.lines import asks
from cardteller.language.names import mentions
from cardteller.language.sentences import split
from cardteller.language.tagging import tagged, written
from cardteller.language.words import all_words

_ECHOED, _RUN = 0.55, 8  # of a sentence's runs of that many letters
_FILLERS = ("ITJ", "AV0", "CJC", "CJS", "PUN")  # tags of what is said before the point is come to
_POINT_WORDS = 22
_MOST_PEOPLE = 3
_SOMEBODY = "somebody"


def said_to(spoken: str, name: str) -> str | None:
    """The rest of the sentence, if it calls on that name: "Hattie, look!" or "Why, Hattie?"."""
    who = re.escape(name)
    if first := re.match(rf"(?i)((?:\w+[,!]? ){{0,2}}){who}\b(?!['’])([,!?.:]?) *(.*)", spoken):
        lead, stop, rest = first.groups()
        # "Hattie, who is scared, runs" only tells of her.
        words = tagged(rest)
        relative = "," in rest and words[0].tag == "PNQ"
        told_of = "?" not in rest and (relative or any(w.tag in ("VVZ", "VVD") for w in words))
        aimed = any(word.lemma in ("you", "your") for word in words)
        opens = all(word.tag in _FILLERS for word in tagged(lead)) or lead.endswith(", ")
        called = (aimed or not told_of) if stop else bool(words) and aimed and asks(rest)
        if opens and called and (stop or not words[0].tag.startswith(("VV", "CJ"))):
            return rest
    last = re.match(rf"(?i)(.+), {who}([?!.]?)$", spoken)
    if last and (last[2] == "?" or {"you", "your"} & set(all_words(last[1]))):
        return last[1] + last[2]
    return None


def is_echo(spoken: str, texts: Iterable[str]) -> bool:
    """Whether it is one of those texts read out, allowing for misheard words."""
    letters, read = "".join(all_words(spoken)), " ".join("".join(all_words(t)) for t in texts)
    runs = [letters[at : at + _RUN] for at in range(len(letters) - _RUN + 1)]
    return bool(runs) and sum(run in read for run in runs) >= _ECHOED * len(runs)


def without_fillers(spoken: str) -> str:
    """From "Okay, so, um, we run" to "We run"."""
    words = tagged(spoken)
    lead = len(words) - len(list(dropwhile(lambda word: word.tag in _FILLERS, words)))
    pauses = [n + 1 for n, word in enumerate(words[:lead]) if word.text.lower() in (",", "so")]
    return sentence(written(words[max(pauses, default=0) :]))


def gist(told: str, cast: Sequence[str]) -> str:
    """A note on a stretch of story: where, who, its open question, and how it ended."""
    telling = tellings.read(told, _SOMEBODY, cast)
    if not telling.named:
        return ""
    points = [
        *(question.text for question in telling.questions[-1:]),
        *split(telling.happened)[-1:],
    ]
    lines = dict.fromkeys(line for point in points for line in split(point))
    kept = [a for a in lines if not any(a != b and a[1:-1] in b for b in lines)][-2:]
    kept.sort(key=lambda line: _place_in(split(told), line))
    body = " ".join(clip(line, _POINT_WORDS) for line in kept)
    place = telling.place
    people = (each.name for each in telling.named if each.here and each.name not in cast)
    others = [name for name in dict.fromkeys(people) if not mentions(body, name)][:_MOST_PEOPLE]
    placed = place and (others or not mentions("".join(kept[:1]), place.name))
    where = f"{place.preposition} {place.name}" if place and placed else ""
    head = ", ".join(filter(None, [where, f"with {listed(others)}" if others else ""]))
    return f"{sentence(head)} {body}".strip()


def _place_in(sentences: Sequence[str], line: str) -> int:
    """Which of them the line was drawn from."""
    shared = [len(set(all_words(each)) & set(all_words(line))) for each in sentences]
    return shared.index(max(shared))
