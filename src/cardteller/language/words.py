"""Finding words and names in prose, whatever their endings."""

import re
from collections.abc import Iterable
from functools import cache

_TITLES = "the|an?|old|young|little|mrs?|ms|miss|dr|doctor|sir|lady|lord|officer|captain|de|van"
_IRREGULAR = {
    "men": "man", "women": "woman", "children": "child", "knives": "knife", "leaves": "leaf",
    "wolves": "wolf", "mice": "mouse", "teeth": "tooth", "feet": "foot", "burnt": "burned",
    "fell": "fallen", "slept": "sleep", "asleep": "sleep", "theatre": "theater", "4th": "fourth",
    "wrote": "writing", "written": "writing", "mould": "mold", "mouldy": "moldy", "tyre": "tire",
    "cloathing": "clothing", "clothes": "clothing", "alter": "altar", "toilette": "toilet",
    "stationary": "stationery", "prosthetic": "prosthesis", "buried": "burial", "centre": "center",
    "forgot": "forgotten", "silence": "silent", "bike": "bicycle", "drunken": "drunk",
}  # fmt: skip


def stems(text: str) -> list[str]:
    """The words that carry meaning, without endings or variant spellings."""
    from cardteller.library.keywords import terms  # it loads numpy

    return terms(re.sub(r"\w+", lambda word: _regular(word[0].casefold()), text))


def _regular(word: str) -> str:
    return _IRREGULAR.get(word) or re.sub(r"(?<=\w{3})men$", "man", word)


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase's words stand together in the text: "milk man" is in "the milkmen"."""
    wanted, words = stems(phrase), stems(text)
    if not wanted:
        return bool(phrase.strip()) and phrase.casefold() in text.casefold()
    if re.search(r"[\u0e00-\u0eff\u3040-\u9fff]", phrase):  # scripts without spaces
        return phrase in text
    runs = {"".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2)}
    closed_up = {"".join(wanted), "".join(stems(re.sub(r"[\s-]", "", phrase)))}
    return bool(runs & closed_up) or f" {' '.join(wanted)} " in f" {' '.join(words)} "


def names(people: Iterable[str]) -> str:
    """A pattern for these people, by whole name or by a capitalised part of it."""
    forms = set()
    for person in filter(None, (name.replace("’", "'").strip() for name in people)):
        bare = re.sub(r"^(?:the|an?) ", "", person, flags=re.IGNORECASE)
        forms.add(rf"(?i:(?:the )?{re.escape(bare)})" if bare != person else re.escape(person))
        parts = re.findall(r"[\w'-]{2,}", re.split(r",| the ", bare)[0])
        if person.islower():
            forms.add(f"(?i:{re.escape(bare)})")
        if bare == person:
            forms |= {
                re.escape(part)
                for part in parts
                if part[0].isupper() and not re.fullmatch(_TITLES, part, re.IGNORECASE)
            }
    return rf"(?<!\w)(?:{'|'.join(sorted(forms, key=len, reverse=True)) or '(?!)'})(?!\w)"


@cache
def verbs(listed: str) -> str:
    """A pattern for each form of these verbs. Irregular ones follow a slash: "say/said"."""
    forms = set()
    for entry in listed.split():
        base, *irregular = entry.split("/")
        stem = base.removesuffix("e")
        forms |= {base, *irregular, f"{base}s", f"{base}es", f"{base}ing"}
        forms |= {f"{root}{ending}" for root in (stem, base + base[-1]) for ending in ("ed", "ing")}
        if base.endswith("y"):
            forms |= {f"{base[:-1]}ies", f"{base[:-1]}ied"}
    return rf"(?:{'|'.join(sorted(forms))})\b"


def any_of(listed: str) -> str:
    """A pattern for exactly these words. An underscore stands for a space."""
    return rf"(?:{'|'.join(listed.split()).replace('_', ' ')})\b"
