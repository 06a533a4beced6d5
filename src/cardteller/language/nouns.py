"""The people, places and things that a text brings up."""

import re
from collections.abc import Sequence
from typing import Literal

from cardteller.language.names import NAME, TITLE, mentions_any
from cardteller.language.words import WORD, terms

_AFTER_A_NOUN = """
about above across after against along around back before behind below beside between down inside
like near off onto out outside over past through toward towards under until up without again
"""
_BREAKS = frozenset(_AFTER_A_NOUN.split())
_POINTED_AT = re.compile(
    r"(?=\b(?:the|that|those|this|my|our|his|her|their|about|an?|\w+['’]s) ((?:[\w-]+ ?){1,3}))",
    re.I,
)
_END = (
    "and|or|but|to|for|with|at|in|on|of|from|into|that|which|who|what|if|while|before|after|so|then"
    "|is|are|was|up|down|out|off|over|under|behind|again|open|as|by|near|through|more|\\w+ly"
)
_THING = re.compile(rf"\b(?:the|that|those|this|an?) ((?:(?!(?:{_END})\b)[\w'-]+ ?){{1,3}})", re.I)
_ROLE = r"[Tt]he (?P<role>(?:[a-z-]+ ){0,2}?[a-z-]+)"
_NAMINGS = [
    re.compile(pattern.replace("ROLE", _ROLE).replace("NAME", f"(?P<name>{NAME})"))
    for pattern in (
        r"ROLE['’]s name(?:,? it turns out,?)? (?:is|was|turns out to be) NAME",
        r"ROLE,? (?:who is |is )?(?:called|named|whose name is|goes by) NAME",
        r"ROLE (?:finally |now )?(?:introduces \w+self as|gives (?:his|her|their|a) name(?: as|:|,)"
        r"|(?:says|tells \w+) (?:that )?(?:his|her|their) name is) NAME",
        r"(?:^|(?<=[,;] )|(?<=and ))ROLE, NAME[,.]",
        r"NAME(?:,| is) ROLE[,.]",
        r"(?:[Cc]all me|[Mm]y name is|name['’]s|I['’]m) NAME[,.]?[\"”] (?:says|said) ROLE[,.]",
    )
]  # fmt: skip
_PLACE = re.compile(
    r"\b(Street|Road|Lane|Avenue|Drive|Hall|House|Hotel|Park|Lake|Hill|Bridge|School|Station"
    r"|Tower|Market|Square|River|Ancient)\b"
)
# Every place has these, so one alone says nothing of which place is meant.
EVERYWHERE = frozenset(
    terms(
        "door wall window room floor ceiling corner ground side edge way place thing face back hand"
        " head eye voice time moment night day here there other next nearest"
    )
)


def names_in(sentence: str) -> list[str]:
    """Proper names. A lone capitalised word that opens a sentence or a speech isn't one."""
    found = []
    for match in re.finditer(rf"\b{NAME}\b", sentence):
        words = match[0].split()
        opens = not re.search(r"[\w,;] $", sentence[: match.start()])
        if opens and not re.match(rf"(?:{TITLE}) ", match[0]):
            ordinary = len(words) == 1 or not terms(words[0]) or words[0].lower() in _BREAKS
            words = words[1:] if ordinary else words
        if terms(name := " ".join(words)):
            found.append(name)
    return found


def noun_phrases(text: str) -> list[str]:
    """Each thing pointed at: "the brass key", "my father's watch"."""
    phrases = []
    for match in _POINTED_AT.finditer(text):
        phrase: list[str] = []
        for word in match[1].split():
            if word.lower() in _BREAKS or not terms(word):
                break
            phrase.append(word)
        if phrase:
            phrases.append(" ".join(phrase))
    return phrases


def proper_names(text: str) -> set[str]:
    """The terms that `text` capitalises in mid-sentence and never writes in lower case."""
    inner = re.findall(r"(?<=[^\W\d_] )[^\W\d_]{3,}", text)
    lower = {word for word in WORD.findall(text) if word.islower()}
    return set(terms(" ".join(w for w in set(inner) if w[0].isupper() and w.lower() not in lower)))


def thing_in(text: str) -> str:
    """The first thing named, as in “the towels”."""
    found = _THING.search(text)
    return f"the {found[1].strip()}" if found else "it"


def namings(sentence: str) -> list[tuple[str, str]]:
    """Each name given to somebody known by a role, and the role: "the milk man, Mr. Orr"."""
    found = filter(None, (pattern.search(sentence) for pattern in _NAMINGS))
    return [(naming["name"], f"the {naming['role']}") for naming in found]


def is_place(name: str, places: Sequence[str]) -> bool:
    return bool(_PLACE.search(name)) or mentions_any(name, places)


def kind_of(name: str, sentence: str, places: Sequence[str]) -> Literal["person", "place", "thing"]:
    if is_place(name, places) or re.search(
        rf"\b(in|into|on|inside) (the )?{name}\b(?!['’])", sentence
    ):
        return "place"
    return "thing" if re.search(rf"\b([Tt]he|[Aa]n?) {name}", sentence) else "person"
