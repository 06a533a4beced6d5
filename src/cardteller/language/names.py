"""Whom a text names. `mentions` is the one matcher; `name_pattern` finds a name's place."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from cardteller.core.text import fold
from cardteller.language.words import stems

K = TypeVar("K")

TITLE = r"(?:Mr|Mrs|Ms|Dr|St)\.?|Miss|Officer|Sheriff|Captain|Father|Sister|Aunt|Uncle|Coach"
_PART = r"(?:Mc|Mac|O['’])?[A-ZÀ-Þ][a-zß-ÿ]+"
NAME = rf"(?:(?:{TITLE}) )?{_PART}(?:[ -](?!(?:{TITLE}) ){_PART}){{0,2}}"
_NO_NAME_ALONE = (
    "the|an?|old|young|little|mrs?|ms|miss|dr|doctor|sir|lady|lord|officer|captain|de|van"
)
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]")
_stems = lru_cache(maxsize=4096)(stems)  # one text is held against many names


def mentions(text: str, name: str) -> bool:
    """Whether the name's words stand together in the text: "milk man" is in "the milkmen"."""
    wanted, words = _stems(name), _stems(text)
    if not wanted or (_UNSPACED.search(name) and name in text):
        return bool(name.strip()) and name.casefold() in text.casefold()
    sizes = range(1, max(5, len(wanted)) + 1)
    runs = {"".join(words[at : at + size]) for at in range(len(words)) for size in sizes}
    return bool(runs & {"".join(wanted), "".join(stems(re.sub(r"[\s-]", "", name)))})


def mentions_any(text: str, names: Iterable[str]) -> bool:
    """A name made only of small words, such as "the", is passed over."""
    return any(_stems(name) and mentions(text, name) for name in names)


def mentioned(text: str, entries: Mapping[K, Iterable[str]]) -> list[K]:
    """The keys, in order, of the entries that the text calls by one of their names."""
    return [key for key, names in entries.items() if mentions_any(text, names)]


def with_short_forms(names: Sequence[str]) -> list[str]:
    """A person's names and each part of them: "Mr. Abel Orr" is "Orr" too."""
    title = rf"^(?:{TITLE}|Old|Young|Little|Big) "
    proper = (re.sub(title, "", name) for name in names if re.fullmatch(NAME, name))
    return [*names, *(part for name in proper for part in name.split() if len(part) > 2)]


def name_key(name: str) -> str:
    """The same for "The milk man" and "milkman"."""
    return re.sub(r"^(the|an?) |[ .]", "", fold(name))


def name_pattern(people: Iterable[str]) -> str:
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
                if part[0].isupper() and not re.fullmatch(_NO_NAME_ALONE, part, re.IGNORECASE)
            }
    return rf"(?<!\w)(?:{'|'.join(sorted(forms, key=len, reverse=True)) or '(?!)'})(?!\w)"
