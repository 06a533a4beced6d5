"""Telling the story from talk of rules, food and real life, by corpus/overheard.yaml."""

from collections.abc import Sequence
from functools import cache

import yaml

from cardteller.gm.precedents import label_likeness
from cardteller.language.names import mentions_any
from cardteller.language.words import all_words
from cardteller.library.library import Library
from cardteller.resources import CORPUS

_SURE = 0.07  # the lead that `story` needs over the other labels
_NEIGHBOURS = 0.08  # how far the talk on each side counts
_NAMES_IT = 0.2  # and naming somebody or something from the story
_FEWEST_WORDS = 3


def story_in(sentences: Sequence[str], known: Sequence[str], library: Library) -> list[str]:
    """The sentences, said one after another, that belong to a story with those names in it."""
    leads = [0.0, *(_lead(each, library) for each in sentences), 0.0]
    return [
        each
        for each, before, own, after in zip(sentences, leads, leads[1:], leads[2:], strict=False)
        if len(all_words(each)) >= _FEWEST_WORDS
        and own + _NEIGHBOURS * (before + after) + _NAMES_IT * mentions_any(each, known) > _SURE
    ]


def _lead(sentence: str, library: Library) -> float:
    scores = label_likeness(sentence, _examples, library)
    return scores.pop("story") - max(scores.values())


@cache
def _examples() -> list[tuple[str, str]]:
    labelled = yaml.safe_load((CORPUS / "overheard.yaml").read_text(encoding="utf-8"))
    return [(sentence, label) for label, sentences in labelled.items() for sentence in sentences]
