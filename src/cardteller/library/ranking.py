"""How hits are ordered, and when one is good enough to use."""

from collections.abc import Iterable, Sequence

from cardteller.language.words import terms
from cardteller.library.volume import Hit

_KEYWORD_SHARE = 0.35
# A book's passages have no asks and mix their subjects, so their vectors say less.
_BOOK_KEYWORD_SHARE = 0.5
_NAME_BONUS = 0.15
_TERSE = 4
# Lore is written to inspire, so where it matches as well as a rule does, the rule comes first.
_LORE_HANDICAP = 0.06
# A book leads only where the corpus has no sure match and the book's is this much better.
_SURE = 0.45
_BOOK_LEAD = 0.05
_CLEAR_LEAD = 0.04


def score(hit: Hit) -> float:
    matched = hit.keywords
    if hit.meaning is not None:
        share = _BOOK_KEYWORD_SHARE if hit.passage.kind == "book" else _KEYWORD_SHARE
        matched = share * hit.keywords + (1 - share) * hit.meaning
    return matched + _NAME_BONUS * hit.named


def is_apt(hit: Hit) -> bool:
    """Good enough to take up room in a narration prompt."""
    return score(hit) >= (0.25 if hit.meaning is None else 0.34)


def is_answer(hit: Hit, question: str) -> bool:
    """Good enough to stand as an answer with no model to read it."""
    # Among the corpus's thousands of asks, a question of a few words is near one by chance.
    terse = len(set(terms(question))) <= _TERSE and hit.passage.kind != "book"
    return score(hit) >= 0.37 if terse and hit.meaning is not None else _is_relevant(hit)


def is_clear(hits: Sequence[Hit], question: str) -> bool:
    """The first is an answer, and no other comes close."""
    best, *others = map(score, hits)
    return is_answer(hits[0], question) and all(best - each >= _CLEAR_LEAD for each in others[:1])


def _is_relevant(hit: Hit) -> bool:
    return score(hit) >= (0.15 if hit.meaning is None else 0.3)


def is_plausible(hit: Hit) -> bool:
    """Good enough to be worth showing, and a model's reading."""
    return score(hit) >= (0.08 if hit.meaning is None else 0.23)


def rank(hits: Iterable[Hit], limit: int) -> list[Hit]:
    """The best hits, in order. Where the corpus covers the query, books can only follow it."""
    ordered = sorted((hit for hit in hits if score(hit) > 0), key=_standing, reverse=True)
    rules = [hit for hit in ordered if hit.passage.kind == "rule"]
    books = [hit for hit in ordered if hit.passage.kind == "book"]
    lore = [hit for hit in ordered if hit.passage.kind not in ("rule", "book")]
    # Neither lore nor books may crowd the rules out of a short list.
    share = max(limit // 3, limit - len(rules))
    shipped = sorted(rules[:limit] + lore[:share], key=_standing, reverse=True)
    if not (books and shipped) or _standing(shipped[0]) < min(_SURE, score(books[0]) - _BOOK_LEAD):
        return sorted(shipped + books, key=_standing, reverse=True)[:limit]
    following = [hit for hit in books if _is_relevant(hit)][:share]
    return (shipped[: max(1, limit - len(following))] + following)[:limit]


def _standing(hit: Hit) -> float:
    return score(hit) - (0 if hit.passage.kind in ("rule", "book") else _LORE_HANDICAP)
