"""Words, whatever their endings."""

import re
import unicodedata
from functools import cache, lru_cache

from cardteller.core.text import fold

WORD = re.compile(r"[^\W_]+")
_CONTRACTION = re.compile(r"n['’]t\b|['’](?:s|re|ve|ll|d|m)\b")
_COMMON = """
a about actually also am an and any anything are as at be been being but by ca can cant could did do
does doesnt doing dont even ever exactly for from get gets got had happen happens has have having he
her hers him his how i if im in into is it its just me mean means might my of on or our please
really s shall she should so some something supposed t tell than that the their them then there
these they thing this those to us was we were what whats when where whether which who whom whose why
will with wo work works would you your
"""
_STOP_WORDS = frozenset(_COMMON.split())
# Words that sentences have, and that a move's notation has only inside a text.
_LITTLE_WORDS = re.compile(
    "a|an|the|i|it|my|me|we|our|he|she|they|him|her|his|them|their|this|that|some|myself"
    "|on|in|into|at|to|for|with|as|like|up|down|out|off|over|around|back|away|through|about"
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4"}
_IRREGULAR = {
    "men": "man", "women": "woman", "children": "child", "knives": "knife", "leaves": "leaf",
    "wolves": "wolf", "mice": "mouse", "teeth": "tooth", "feet": "foot", "burnt": "burned",
    "fell": "fallen", "slept": "sleep", "asleep": "sleep", "theatre": "theater", "4th": "fourth",
    "wrote": "writing", "written": "writing", "mould": "mold", "mouldy": "moldy", "tyre": "tire",
    "cloathing": "clothing", "clothes": "clothing", "alter": "altar", "toilette": "toilet",
    "stationary": "stationery", "prosthetic": "prosthesis", "buried": "burial", "centre": "center",
    "forgot": "forgotten", "silence": "silent", "bike": "bicycle", "drunken": "drunk",
}  # fmt: skip


def all_words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))


def is_little(word: str) -> bool:
    return _LITTLE_WORDS.fullmatch(fold(word)) is not None


def has_phrase(text: str, phrase: str) -> bool:
    """Word for word, with the same endings."""
    return f" {fold(phrase)} " in f" {' '.join(all_words(fold(text)))} "


def keeps_to(text: str, source: str, share: float) -> bool:
    """Whether the text has that share of the source's terms."""
    wanted = set(terms(source))
    return len(wanted & set(terms(text))) >= share * len(wanted)


def terms(text: str) -> list[str]:
    """The words that carry meaning, without case, accents or endings."""
    return [stem(word) for word in content_words(text)]


def content_words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKD", _CONTRACTION.sub("", text.casefold()))
    plain = re.sub("[\u0300-\u036f]", "", folded)
    return [word for word in WORD.findall(_join_numbers(plain)) if word not in _STOP_WORDS]


def _join_numbers(text: str) -> str:
    """Makes one word of "scene 3", so that season 1 scene 3 differs from season 3 scene 1."""
    text = re.sub(r"\bs(\d) ?s(\d)\b", r"season \1 scene \2", text)
    text = re.sub(
        r"\b(first|second|third|fourth) (scene|season)\b",
        lambda found: f"{found[2]} {_ORDINALS[found[1]]}",
        text,
    )
    return re.sub(
        r"\b(scene|season) (\d|one|two|three|four)\b",
        lambda found: f"{found[1]} {found[1]}{_DIGITS.get(found[2], found[2])}",
        text,
    )


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps state, so threads can't share one.
    root: str = snowballstemmer.stemmer("english").stemWord(_DIGITS.get(word, word))
    return re.sub(r"(?<=\w{3})our$", "or", root)  # armour, neighbour


def stems(text: str) -> list[str]:
    """As `terms`, and without irregular forms or variant spellings."""
    return terms(re.sub(r"\w+", lambda word: _regular(word[0].casefold()), text))


def _regular(word: str) -> str:
    return _IRREGULAR.get(word) or re.sub(r"(?<=\w{3})men$", "man", word)


def figures(*texts: str) -> set[str]:
    """Figures, in digits or words. "One" is as often a pronoun."""
    return set(re.findall(r"\d+", " ".join(terms(" ".join(texts))))) - {"1"}


@cache
def verbs(listed: str) -> str:
    """A pattern for each form of these verbs. Irregular ones follow a slash: "say/said"."""
    forms = set()
    for entry in listed.split():
        base, *irregular = entry.split("/")
        bare = base.removesuffix("e")
        forms |= {base, *irregular, f"{base}s", f"{base}es", f"{base}ing"}
        forms |= {f"{root}{ending}" for root in (bare, base + base[-1]) for ending in ("ed", "ing")}
        if base.endswith("y"):
            forms |= {f"{base[:-1]}ies", f"{base[:-1]}ied"}
    return rf"(?:{'|'.join(sorted(forms))})\b"


def any_of(listed: str) -> str:
    """A pattern for exactly these words. An underscore stands for a space."""
    return rf"(?:{'|'.join(listed.split()).replace('_', ' ')})\b"
