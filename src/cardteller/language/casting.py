"""A story's names, made fit for a sentence that was written without them."""

import re

from cardteller.language.lexicon import noun_sorts
from cardteller.language.lines import head_words
from cardteller.language.premises import is_plural


def whole_place(name: str) -> str:
    """Nothing comes across "the bottom of the pool", but across the pool."""
    part, _, whole = name.partition(" of the ")
    sorts = noun_sorts(next(iter(head_words(part)), ""))
    return f"the {whole}" if whole and part.islower() and sorts[:1] != ("place",) else name


def as_topic(name: str) -> str:
    """ "The dryer" for "every dryer", and "the red sock" for "the one red sock"."""
    return re.sub(r"^(?:every|each|the one) (?!who|that|with)", "the ", name)


def is_several(name: str) -> bool:
    """ "The twins" can't take a verb that was written for one."""
    return name.islower() and is_plural(name)
