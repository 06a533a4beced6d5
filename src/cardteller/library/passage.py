"""The unit that the corpus is written, indexed and cited in."""

from typing import Literal

from cardteller.core.record import Record


class Passage(Record):
    id: str
    game: str  # empty for an imported book that serves both games
    kind: str  # rule, arcana, scene, archetype, emotion, craft or book
    title: str
    text: str
    # The few words that a narration prompt carries: a small model reads slowly.
    gist: str = ""
    status: Literal["book", "ruling", "house", "reconstructed", "original", "imported"] = "original"
    option: bool = False
    asks: tuple[str, ...] = ()  # how players ask about it
    tables: dict[str, tuple[str, ...]] = {}  # the oracle's material on this subject

    @property
    def citation(self) -> str:
        """The title, marked if it is a house rule, reconstructed, or from an imported book."""
        mark = {"house": "house rule", "reconstructed": "reconstructed", "imported": "your book"}
        return f"{self.title} ({mark[self.status]})" if self.status in mark else self.title
