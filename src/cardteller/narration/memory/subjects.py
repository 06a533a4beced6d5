"""Who and what a text is about, found without a model."""

import re
from collections.abc import Iterable

from cardteller.library.keywords import terms
from cardteller.table.ledger import LedgerEntry

_TITLE = r"(?:Mr|Mrs|Ms|Dr|St)\.?|Miss|Officer|Sheriff|Captain|Father|Sister|Aunt|Uncle|Coach"
_PART = r"(?:Mc|Mac|O['’])?[A-ZÀ-Þ][a-zß-ÿ]+"
NAME = rf"(?:(?:{_TITLE}) )?{_PART}(?:[ -](?!(?:{_TITLE}) ){_PART}){{0,2}}"
_AFTER_A_NOUN = """
about above across after against along around back before behind below beside between down inside
like near off onto out outside over past through toward towards under until up without again
"""
_BREAKS = frozenset(_AFTER_A_NOUN.split())
_POINTED_AT = re.compile(
    r"(?=\b(?:the|that|those|this|my|our|his|her|their|about|an?|\w+['’]s) ((?:[\w-]+ ?){1,3}))",
    re.I,
)
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]")


def names_in(sentence: str) -> list[str]:
    """Proper names. A lone capitalised word that opens a sentence or a speech isn't one."""
    found = []
    for match in re.finditer(rf"\b{NAME}\b", sentence):
        words = match[0].split()
        opens = not re.search(r"[\w,;] $", sentence[: match.start()])
        if opens and not re.match(rf"(?:{_TITLE}) ", match[0]):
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


def mentions(text: str, names: Iterable[str]) -> bool:
    """Whether the text holds one of the names, or the whole of one run together ("milkman")."""
    said = terms(text)
    runs = {"".join(said[i : i + n]) for n in range(1, 6) for i in range(len(said))}
    return any(
        "".join(terms(name)) in runs or (_UNSPACED.search(name) and name in text) for name in names
    )


def spoken_names(entry: LedgerEntry) -> list[str]:
    """An entry's names, and for a person each part of them: "Mr. Abel Orr" is "Orr" too."""
    if entry.kind != "person":
        return list(entry.names)
    title = rf"^(?:{_TITLE}|Old|Young|Little|Big) "
    proper = (re.sub(title, "", name) for name in entry.names if re.fullmatch(NAME, name))
    return [*entry.names, *(part for name in proper for part in name.split() if len(part) > 2)]
