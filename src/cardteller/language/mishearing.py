"""Putting right the names that a recognizer spelled as they sounded."""

import re
from collections.abc import Collection, Sequence

from jellyfish import jaro_winkler_similarity, metaphone

from cardteller.core.text import fold

_WORD = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")
_ALIKE, _NEARLY_THE_SAME = 0.7, 0.9
_LONG = 7  # letters. A name this long is seldom said by chance


def respelled(text: str, names: Sequence[str], everyday: Collection[str] = ()) -> str:
    """The text with each name spelled as the table spells it: "Wren" for "Ren".

    A word in `everyday` gives way to a short name only where it was taken for a name itself.
    """
    parts = [part for name in names for part in name.split() if part[0].isupper() and part[2:]]
    wanted = {_letters(name): name for name in (*parts[::-1], *names[::-1]) if _letters(name)}
    words, at, out = list(_WORD.finditer(text)), 0, ""
    known = [_letters(word[0]) in wanted for word in words]
    n = 0
    while n < len(words):
        found = []
        for run in (words[n : n + size] for size in (1, 2, 3) if n + size <= len(words)):
            said = text[run[0].start() : run[-1].end()]
            if re.search(r"[^\w'’ -]", said) or all(known[n : n + len(run)]):
                continue
            found += [
                (likeness, len(run), name)
                for letters, name in wanted.items()
                if (likeness := _likeness(said, letters, _is_a_name(text, run, everyday)))
                and not any(
                    known[n + k] and fold(w[0]) not in fold(name) for k, w in enumerate(run)
                )
            ]
        _, size, name = max(found, default=(0, 1, ""))
        said = text[words[n].start() : words[n + size - 1].end()]
        if name and not fold(said).startswith(fold(name).removesuffix("s")):
            out, at = out + text[at : words[n].start()] + name, words[n + size - 1].end()
        n += size
    return out + text[at:]


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, fold(text)))


def _is_a_name(text: str, run: Sequence[re.Match[str]], everyday: Collection[str]) -> bool:
    """By a capital that no stop explains, by being called out, or by being no English word."""
    first = run[0][0]
    opens = text[: run[0].start()].rstrip(' "“')[-1:] in ".!?"
    called = text[run[-1].end() :].startswith(",")
    strange = bool(everyday) and first.lower() not in everyday and "'" not in first
    capitals = all(word[0][0].isupper() and word[0][1:2].islower() for word in run)
    return capitals and (not opens or strange or (called and not everyday))


def _likeness(said: str, letters: str, a_name: bool) -> float:
    """0, unless those words could be this name."""
    heard = _letters(said)
    spelling = jaro_winkler_similarity(heard, letters)
    same_sound = _sound(heard) == _sound(letters)
    if len(letters) >= _LONG and abs(len(heard) - len(letters)) <= 2 and same_sound:
        return spelling if spelling >= (_ALIKE if a_name else _NEARLY_THE_SAME) else 0
    if not a_name or (" " in said.strip() and len(letters) < _LONG):
        return 0
    close = abs(len(heard) - len(letters)) <= 1 and len(letters) >= 5
    return (
        spelling if spelling >= (_ALIKE if same_sound else _NEARLY_THE_SAME if close else 2) else 0
    )


def _sound(letters: str) -> str:
    return metaphone(re.sub(r"(.)\1", r"\1", letters))
