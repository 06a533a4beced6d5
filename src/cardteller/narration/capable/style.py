"""How the host wants a capable model to write."""

from dataclasses import dataclass
from typing import Literal

Length = Literal["short", "medium", "long"]

_WORDS: dict[Length, int] = {"short": 50, "medium": 110, "long": 200}


@dataclass(frozen=True)
class Style:
    voice: str = ""  # each game has one of its own
    length: Length = "medium"

    @property
    def words(self) -> int:
        return _WORDS[self.length]
