"""Whom a text names. `mentions` is the one matcher; `name_pattern` finds a name's place."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Generic, TypeVar

from cardteller.core.text import fold
from cardteller.language.lines import head_words
from cardteller.language.words import stems

K = TypeVar("K")

TITLE = (
    r"(?:Mr|Mrs|Ms|Mx|Dr|St|Prof|Capt|Sgt|Lt|Col|Rev)\.?"
    r"|Miss|Officer|Sheriff|Captain|Father|Sister|Aunt|Uncle|Coach"
)
_CAPITALS = "".join(filter(str.isupper, map(chr, [*range(0x590), *range(0x1E00, 0x2000)])))
# Hebrew to Tibetan, Georgian, Ethiopic, and the scripts of East Asia.
CASELESS = r"[\u05d0-\u0fff\u10d0-\u137f\u3040-\u9fff\uac00-\ud7af]+"
_PART = rf"(?:[OD]['’])?[{_CAPITALS}](?![A-Z])[^\W\d_]+"
NAME = rf"(?:(?:{TITLE}) )?{_PART}(?:[ -](?!(?:{TITLE}) ){_PART}){{0,2}}"
_WOMENS = {"Mrs", "Ms", "Miss"}
_NO_NAME_ALONE = (
    "the|an?|old|young|little|mrs?|ms|miss|dr|doctor|sir|lady|lord|officer|captain|de|van"
)
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]")
_ARTICLE = re.compile(r"(?i)\b(?:the|an?|my|that|those|these|this|some|his|her|their) $")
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


@dataclass(frozen=True)
class Mention(Generic[K]):
    start: int
    end: int
    keys: tuple[K, ...]  # the entries that these words fit equally well


def find_mentions(text: str, entries: Mapping[K, Iterable[str]]) -> list[Mention[K]]:
    """Where a player calls entries by any part of a name that has its noun: "the boots"."""
    tokens = [(m, stem) for m in re.finditer(r"[^\W_]+", text) for stem in _stems(m[0])[:1]]
    # "The mortgage to Coy" is two entries, and not the Coy mortgage.
    sides = [text.count(" to ", 0, m.start()) for m, _ in tokens]
    spans: dict[tuple[int, int], dict[K, bool]] = {}
    for key, names in entries.items():
        for words, heads in map(_parts, filter(None, names)):
            fitting = [(stem in words, side) for (_, stem), side in zip(tokens, sides, strict=True)]
            for (fits, _), group in groupby(range(len(tokens)), fitting.__getitem__):
                run = list(group)
                said = {tokens[n][1] for n in run}
                if fits and said & heads:
                    keys = spans.setdefault((run[0], run[-1]), {})
                    keys[key] = keys.get(key, False) or said >= words
    found: list[Mention[K]] = []
    taken: set[int] = set()
    for first, last in sorted(spans, key=lambda span: span[0] - span[1]):
        start, end = tokens[first][0].start(), tokens[last][0].end()
        if not taken & {first, last} and not _is_the_verb(text, start, end):
            taken |= set(range(first, last + 1))
            article = _ARTICLE.search(text, 0, start)
            keys = spans[first, last]
            in_order = tuple(sorted(keys, key=lambda key: not keys[key]))
            found.append(Mention(article.start() if article else start, end, in_order))
    return sorted(found, key=lambda mention: mention.start)


@lru_cache(maxsize=4096)
def _parts(name: str) -> tuple[frozenset[str], frozenset[str]]:
    """A name's words, and those that can stand for it alone."""
    proper = with_short_forms([name])[1:]
    heads = [*head_words(name.replace("-", " ")), *proper]
    return frozenset(_stems(name)), frozenset(_stems(" ".join(heads)))


def _is_the_verb(text: str, start: int, end: int) -> bool:
    """ "I pick the lock" names no picks."""
    one_word = " " not in text[start:end]
    opens = not start and re.match(r" (?:the|an?|my|up|down|it|him|her)\b", text[end:])
    return one_word and bool(
        opens or re.search(r"(?i)\b(?:i|we|i'll|try to|want to) $", text[:start])
    )


def with_short_forms(names: Sequence[str]) -> list[str]:
    """A person's names and each part of them: "Mr. Abel Orr" is "Orr" too."""
    title = rf"^(?:{TITLE}|Old|Young|Little|Big) "
    proper = (re.sub(title, "", name) for name in names if re.fullmatch(NAME, name))
    return [*names, *(part for name in proper for part in name.split() if len(part) > 2)]


def are_namesakes(one: str, other: str) -> bool:
    """Two people with part of a name in common: Anna Reyes and Anna Kowal, Mr. and Mrs. Pell."""
    (title, words), (others_title, others) = _titled(one), _titled(other)
    titles = {title, others_title}
    # Dr. Pell may be Mr. Pell, and Ms. Pell may be Mrs. Pell.
    apart = ("Mr" in titles and bool(titles & _WOMENS)) or titles == {"Mrs", "Miss"}
    return bool(words & others) and (apart or not (words <= others or others <= words))


def _titled(name: str) -> tuple[str, set[str]]:
    if not re.fullmatch(NAME, name):
        return "", set()
    title = re.match(rf"({TITLE}) ", name)
    bare = name[title.end() :] if title else name
    return (title[1].rstrip(".") if title else ""), set(fold(bare).split())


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
