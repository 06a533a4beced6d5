"""Which of a sentence's capitalised words are people, and which people they are."""

import re
from collections.abc import Sequence

from cardteller.language.lexicon import noun_sorts, verb_sort
from cardteller.language.names import CASELESS, NAME, TITLE, are_namesakes
from cardteller.language.nouns import names_in
from cardteller.language.scripts import is_foreign
from cardteller.language.tagging import tagged

_STRANGER = "Somebody"


def all_names_in(sentence: str) -> list[str]:
    """As `names_in`, with one that opens the sentence, and those in a script without capitals."""
    found = names_in(sentence)
    if opening := re.match(NAME, sentence):
        first, _, rest = opening[0].partition(" ")
        if _is_proper(first) or re.fullmatch(TITLE, first):
            found = [opening[0], *(name for name in found if name not in (rest, opening[0]))]
        else:
            found = [rest if name == opening[0] else name for name in found]
    in_english = re.search("[a-z]{2}", sentence) and not is_foreign(sentence)
    return found + (re.findall(rf"{CASELESS}(?: {CASELESS})?", sentence) if in_english else [])


def _is_proper(word: str) -> bool:
    """At the head of a sentence, where any word has a capital."""
    return tagged(f"{word} is here.")[0].tag == "NP0"


def is_a_label(name: str, sentence: str) -> bool:
    """Everyday words with capitals, as on a door: "Suite", "Staff Only". Whoever acts is none."""
    words = name.split()
    if re.match(rf"(?:{TITLE}) ", name) or any(map(_is_proper, words)):
        return False
    sorts = [noun_sorts(word) for word in words]
    if not any(sorts) or sorts[-1][:1] == ("person",):
        return False
    after = tagged(f"He {sentence.partition(name)[2].strip()}")[1:2]
    acts = [w for w in after if w.tag in ("VVZ", "VVD") and verb_sort(w.lemma)]
    return not (acts or sentence.partition(name)[2].startswith(("'s", "’s")))


def without_namesakes(text: str, names: Sequence[str]) -> str:
    """With a stranger in place of anybody who only shares part of one of these names."""

    def is_another(found: str) -> bool:
        sharing = [name for name in names if set(name.split()) & set(found.split())]
        fullest = [n for n in sharing if not any(n != m and n in m for m in sharing)]
        return bool(fullest) and all(are_namesakes(found, name) for name in fullest)

    def stranger(found: re.Match[str]) -> str:
        if not is_another(found[0]):
            return found[0]
        opens, first = not re.search(r"[\w,;] $", text[: found.start()]), found[0].split()[0]
        ordinary = opens and not (_is_proper(first) or re.fullmatch(TITLE, first))
        return found[0] if ordinary else _STRANGER

    return re.sub(NAME, stranger, text) if names else text
