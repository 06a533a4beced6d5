"""Keyword search: BM25 over stemmed words."""

import math
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from cardteller.language.sentences import split_roughly
from cardteller.language.words import content_words, stem, terms

# Rarity is judged as if there were at least this many texts, so that a page of notes scores
# on the same scale as a book.
_FEWEST_TEXTS = 100
_SHORTEST_SLIP = 6


def excerpt(text: str, query: str, words: int) -> str:
    """The sentences of `text` that bear most on `query`, in order, in at most `words` words."""
    wanted = set(terms(query))
    sentences = split_roughly(text)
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
        self._spellings = sorted(set(content_words(" ".join(texts))))
        self._bm25 = BM25Okapi(documents, k1=1.2, b=0.5)
        # Okapi's own weights go negative for a word that most texts hold.
        self._bm25.idf = {term: self._rarity(term) for term in self._holding}

    def scores(self, query: str) -> list[float]:
        """For each text, from 0 (none of the query's words) to 1 (full of all of them)."""
        wanted = sorted({stem(self._respelled(word)) for word in content_words(query)})
        ceiling = (self._bm25.k1 + 1) * sum(map(self._rarity, wanted)) or 1
        return [score / ceiling for score in self._bm25.get_scores(wanted).tolist()]

    def _respelled(self, word: str) -> str:
        """The known word that a long unknown one is a slip for, if there is one."""
        if stem(word) in self._holding or len(word) < _SHORTEST_SLIP or not word.isalpha():
            return word
        alike = [known for known in self._spellings if known[:2] == word[:2]]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.87)), word)

    def _rarity(self, term: str) -> float:
        holding = self._holding[term]
        return math.log(1 + (self._texts - holding + 0.5) / (holding + 0.5))
