"""What a game supplies so that adventure files can be made for it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.table.events import LimitsSet
from cardteller.world.drafts import Draft
from cardteller.world.entries import Adventure


class Maker(Protocol):
    def check_premise(self, premise: str) -> None:
        """Raises BadInput."""

    def make(
        self,
        premise: str,
        seed: int,
        model: Model | None,
        library: Library,
        limits: LimitsSet,
        progress: Callable[[str], None],
    ) -> Draft:
        """A whole adventure that can be won, even if the model fails."""

    def as_yaml(self, made: Draft) -> str: ...

    def with_remarks(self, adventure: Adventure, remarks: Sequence[str]) -> str:
        """Any adventure as a file, with the remarks in a comment at its top."""
