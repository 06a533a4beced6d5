"""The words that the X-card has taken, which must not come back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from cardteller.core.events import Provenance
from cardteller.language.sentences import split
from cardteller.language.words import all_words

_SHORTEST = 3  # words; "It works." belongs to no one passage


@dataclass(frozen=True)
class Struck:
    """The texts that the X-card has taken out of the story."""

    texts: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.texts)

    def including(self, texts: Sequence[str]) -> Self:
        return type(self)(tuple(dict.fromkeys([*self.texts, *texts])))

    def without(self, text: str) -> Self:
        return type(self)(tuple(each for each in self.texts if each != text))

    def holds(self, sentence: str) -> bool:
        """Whether the sentence is part of a struck one, or has a struck one in it."""
        said = _spaced(sentence) if self.texts else ""
        return bool(said) and any(said in each or each in said for each in self._sentences)

    @cached_property
    def _sentences(self) -> frozenset[str]:
        return frozenset(_spaced(each) for text in self.texts for each in split(text)) - {""}


def sources_of(provenance: Provenance | None) -> list[str]:
    """The set words that the model was retelling, which the oracle would tell as they stand."""
    facts: dict[str, Any] = ((provenance and provenance.cue) or {}).get("facts", {})
    return [told] if isinstance(told := facts.get("told"), str) and told else []


def _spaced(sentence: str) -> str:
    words = all_words(sentence)
    return f" {' '.join(words)} " if len(words) >= _SHORTEST else ""
