"""Keyword search: BM25 over stemmed words."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_CONTRACTION = re.compile(r"n['’]t\b|['’](?:s|re|ve|ll|d|m)\b")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_COMMON = """
a about actually also am an and any anything are as at be been being but by ca can cant could did do
does doesnt doing dont even ever exactly for from get gets got had happen happens has have having he
her hers him his how i if im in into is it its just me mean means might my of on or our please
really s shall she should so some something supposed t tell than that the their them then there
these they thing this those to us was we were what whats when where whether which who whom whose why
will with wo work works would you your
"""
_STOP_WORDS = frozenset(_COMMON.split())
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4"}
# Rarity is judged as if there were at least this many texts, so that a page of notes scores
# on the same scale as a book.
_FEWEST_TEXTS = 100
_SHORTEST_SLIP = 6


def terms(text: str) -> list[str]:
    """The words that carry meaning, without case, accents or endings."""
    return [_stem(word) for word in _words(text)]


def _words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKD", _CONTRACTION.sub("", text.casefold()))
    plain = re.sub("[\u0300-\u036f]", "", folded)
    return [word for word in _WORD.findall(_join_numbers(plain)) if word not in _STOP_WORDS]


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
def _stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps state, so threads can't share one.
    stem: str = snowballstemmer.stemmer("english").stemWord(_DIGITS.get(word, word))
    return re.sub(r"(?<=\w{3})our$", "or", stem)  # armour, neighbour


def proper_names(text: str) -> set[str]:
    """The terms that `text` capitalises in mid-sentence and never writes in lower case."""
    inner = re.findall(r"(?<=[^\W\d_] )[^\W\d_]{3,}", text)
    lower = {word for word in _WORD.findall(text) if word.islower()}
    return set(terms(" ".join(w for w in set(inner) if w[0].isupper() and w.lower() not in lower)))


def excerpt(text: str, query: str, words: int) -> str:
    """The sentences of `text` that bear most on `query`, in order, in at most `words` words."""
    wanted = set(terms(query))
    sentences = [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]
    best_first = sorted(
        range(len(sentences)), key=lambda place: -len(wanted.intersection(terms(sentences[place])))
    )
    kept: dict[int, list[str]] = {}
    for place in best_first:
        sentence = sentences[place].split()
        if not kept or len(sentence) <= words:
            kept[place] = sentence[:words]
            words -= len(kept[place])
    return " ".join(word for place in sorted(kept) for word in kept[place])


class Keywords:
    def __init__(self, texts: Sequence[str]) -> None:
        from rank_bm25 import BM25Okapi

        documents = [terms(text) or [""] for text in texts]
        self._texts = max(len(documents), _FEWEST_TEXTS)
        self._holding = Counter(term for document in documents for term in set(document))
        self._spellings = sorted(set(_words(" ".join(texts))))
        self._bm25 = BM25Okapi(documents, k1=1.2, b=0.5)
        # Okapi's own weights go negative for a word that most texts hold.
        self._bm25.idf = {term: self._rarity(term) for term in self._holding}

    def scores(self, query: str) -> list[float]:
        """For each text, from 0 (none of the query's words) to 1 (full of all of them)."""
        wanted = sorted({_stem(self._respelled(word)) for word in _words(query)})
        ceiling = (self._bm25.k1 + 1) * sum(map(self._rarity, wanted)) or 1
        return [score / ceiling for score in self._bm25.get_scores(wanted).tolist()]

    def _respelled(self, word: str) -> str:
        """The known word that a long unknown one is a slip for, if there is one."""
        if _stem(word) in self._holding or len(word) < _SHORTEST_SLIP or not word.isalpha():
            return word
        alike = [known for known in self._spellings if known[:2] == word[:2]]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.87)), word)

    def _rarity(self, term: str) -> float:
        holding = self._holding[term]
        return math.log(1 + (self._texts - holding + 0.5) / (holding + 0.5))
