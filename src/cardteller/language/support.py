"""Whether a statement only says again what a text says."""

import re
from itertools import pairwise

from cardteller.core.text import capital
from cardteller.language.sentences import split_roughly
from cardteller.language.words import figures, terms

_SHARE = 0.7  # of a statement's own terms, which the text must have
_DENIES = re.compile(
    r"(?i)n['’]t\b|\b(?:no|not|never|cannot|none|nobody|nothing|neither|without)\b"
)
_VERDICT = re.compile(r"(?i)(?:yes|no)[,.!:;] *")


def without_verdict(answer: str) -> str:
    """Less a leading yes or no, which no text can be shown to bear out."""
    return capital(answer[found.end() :]) if (found := _VERDICT.match(answer)) else answer


def is_borne_out(statement: str, text: str, question: str) -> bool:
    """By one sentence, or two together, that have its words, its figures and its denial or none.

    Words that it takes from the question count neither way.
    """
    own = set(terms(statement)) - set(terms(question))
    sentences = split_roughly(text)
    spans = [*sentences, *map(" ".join, pairwise(sentences))]
    enough = (span for span in spans if len(own & set(terms(span))) >= _SHARE * len(own))
    source = next((span for span in enough if figures(statement) <= figures(span, question)), "")
    if not (own and source):
        return False
    said = set(terms(statement))
    clauses = re.split(r"[.;:,] ", source)
    nearest = max(clauses, key=lambda clause: len(said & set(terms(clause))))
    if _DENIES.search(statement):
        return bool(_DENIES.search(source))
    return not _DENIES.search(nearest)
