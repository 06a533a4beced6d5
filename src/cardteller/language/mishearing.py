"""Putting right the names that a recognizer spelled as they sounded."""

import re
from collections.abc import Iterator, Mapping, Sequence

from jellyfish import jaro_winkler_similarity, metaphone

from cardteller.core.text import fold
from cardteller.language.lexicon import noun_sorts, verb_sort
from cardteller.language.names import TITLE
from cardteller.language.words import is_little

Run = Sequence[re.Match[str]]

_WORD = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")
_ALIKE, _NEARLY_THE_SAME = 0.7, 0.9  # in spelling
_LONG = 7  # letters. A name this long is seldom said by chance
_MOST_WORDS = 3  # that one name is misheard as


def respelled(text: str, names: Sequence[str]) -> str:
    """The text with each name spelled as the table spells it: "Wren" for "Ren"."""
    parts = [part for name in names for part in name.split() if part[0].isupper() and part[2:]]
    wanted = {_letters(name): name for name in (*parts[::-1], *names[::-1]) if _letters(name)}
    words, done, pieces = list(_WORD.finditer(text)), 0, []
    for n, word in enumerate(words):
        if word.start() < done:
            continue
        runs = (words[n : n + size] for size in range(1, min(_MOST_WORDS, len(words) - n) + 1))
        found = (each for run in runs for each in _candidates(text, run, wanted))
        _, end, name = max(found, default=(0, 0, ""))
        if name:
            pieces += [text[done : word.start()], name]
            done = end
    return "".join([*pieces, text[done:]])


def _candidates(text: str, run: Run, wanted: Mapping[str, str]) -> Iterator[tuple[float, int, str]]:
    """Each name that these words might be, with how likely that is and where they end."""
    said = text[run[0].start() : run[-1].end()]
    right = [fold(word[0]) for word in run if _letters(word[0]) in wanted]
    if re.search(r"[^\w'’ -]", said) or len(right) == len(run):
        return
    for letters, name in wanted.items():
        inflected = fold(said).startswith(fold(name).removesuffix("s"))
        if inflected or not all(word in fold(name) for word in right):
            continue
        if likeness := _likeness(_letters(said), letters, len(run), _is_a_name(text, run)):
            yield likeness, run[-1].end(), name


def _is_a_name(text: str, run: Run) -> bool:
    """By a capital that no stop explains, or by being no everyday word."""
    first = run[0][0]
    before = text[: run[0].start()].rstrip(' "“')
    opens = before[-1:] in ".!?" and not re.search(rf"\b(?:{TITLE})$", before)
    everyday = is_little(first) or noun_sorts(first) or verb_sort(first) or not first.isalpha()
    capitals = all(word[0][0].isupper() and word[0][1:2].islower() for word in run)
    return capitals and not (opens and everyday)


def _likeness(heard: str, name: str, words: int, taken_for_a_name: bool) -> float:
    """0, unless those letters could be this name's."""
    spelling, longer_by = jaro_winkler_similarity(heard, name), abs(len(heard) - len(name))
    same_sound, long = _sound(heard) == _sound(name), len(name) >= _LONG
    if not taken_for_a_name:
        fits = long and same_sound and longer_by <= 2 and spelling >= _NEARLY_THE_SAME
    elif same_sound:
        fits = spelling >= _ALIKE and (long or words == 1)
    else:
        fits = spelling >= _NEARLY_THE_SAME and longer_by <= 1 and len(name) >= 5 and words == 1
    return spelling if fits else 0


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, fold(text)))


def _sound(letters: str) -> str:
    return metaphone(re.sub(r"(.)\1", r"\1", letters))
