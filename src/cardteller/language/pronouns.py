"""The pronouns that a back story gives a character, and prose that uses others."""

import re
from collections.abc import Sequence

from cardteller.language.clauses import has_others
from cardteller.language.names import name_pattern
from cardteller.language.sentences import split, unquoted

_STATED = re.compile(
    r"(?i)\b(?:s?he|they|it|xe|ze|ey|fae) ?/ ?\w+(?:/\w+)?"
    r"|(?<=pronouns: )\w+|(?<=pronouns are )\w+|(?<=pronoun is )\w+|\b(?:s?he|they)(?= pronouns)"
    r"|(?<=goes by )(?:s?he|they)\b"
)
_FORMS = {"he": "he|him|his|himself", "she": "she|her|hers|herself"}


def stated(story: str) -> str:
    """As it was written, such as "they/them". Empty if the story doesn't say."""
    found = _STATED.search(story)
    return found[0].lower().replace(" ", "") if found else ""


def without_statement(story: str) -> str:
    """Less each sentence that is there only to give them."""
    rests = ((each, _STATED.sub("", each)) for each in split(story))
    return " ".join(each for each, rest in rests if each == rest or len(rest.split()) > 5)


def misgenders(sentence: str, before: Sequence[str], name: str, pronouns: str) -> bool:
    """Whether the narration has a "he" or "she" that isn't theirs, and nobody else that it fits."""
    wrong = "|".join(forms for key, forms in _FORMS.items() if key not in pronouns.split("/"))
    narrated = unquoted(sentence)
    if not wrong or not (slip := re.search(rf"(?i)\b(?:{wrong})\b", narrated)):
        return False
    so_far = " ".join([*map(unquoted, before), narrated[: slip.start()]])
    own = name_pattern([name])
    return bool(re.search(own, so_far)) and not has_others(re.sub(own, "", so_far))
