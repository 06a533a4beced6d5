"""Words that aren't in the Latin script."""

import re
import unicodedata
from itertools import groupby

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def foreign_words(text: str) -> tuple[str, ...]:
    """Each run of such letters, once."""
    runs = (
        "".join(letters)
        for found in _NOT_ASCII.findall(text)
        for foreign, letters in groupby(found, _is_foreign_letter)
        if foreign
    )
    return tuple(dict.fromkeys(runs))


def is_foreign(text: str) -> bool:
    """Whether it is written in another script, and not in English with a few names."""
    letters = [letter for word in text.split() if not word[0].isupper() for letter in word]
    foreign = sum(map(_is_foreign_letter, letters))
    return foreign > 2 * sum(letter.isascii() and letter.isalpha() for letter in letters) + 3


def _is_foreign_letter(character: str) -> bool:
    if character.isascii() or unicodedata.category(character)[0] not in "LM":
        return False
    name = unicodedata.name(character, "")
    return not any(
        part in name for part in ("LATIN", "COMBINING", "MODIFIER", "ORDINAL", "VARIATION")
    )
