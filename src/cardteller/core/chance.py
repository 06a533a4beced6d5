"""Chance as an input: a secret seed and a count of draws."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Draw n depends only on the seed and n, so an undone move draws the same cards again.

    It hashes instead of using `random`, whose sequences may change between Python versions.
    """

    def __init__(self, seed: str, draws: int = 0) -> None:
        self._seed = seed
        self.draws = draws

    def below(self, bound: int) -> int:
        digest = hashlib.sha256(f"{self._seed}:{self.draws}".encode()).digest()
        self.draws += 1
        return int.from_bytes(digest) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        return [pile.pop(self.below(size)) for size in range(len(pile), 0, -1)]
