"""An adventure whose graph is fixed, and whose words may still change."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, Literal, Self

from cardteller.core.record import Record
from cardteller.core.text import capital
from cardteller.world.entries import Adventure
from cardteller.world.world import World

SLOT = re.compile(r"\{(\w+)\}")
Wanted = Literal[
    "title", "deadline", "matter", "place", "look", "person", "name", "thing", "obstacle",
    "full look", "manner", "saying",
]  # fmt: skip


class Gap(Record):
    """A slot that still has its stand-in's words."""

    kind: Wanted
    label: str  # how it is asked for, which may name other slots
    mate: str = ""  # a slot that is asked for along with it


class Draft(Record):
    seed: str
    story: str  # what the words are to suit
    pattern: dict[str, Any]  # an adventure file, with {slot} for words and $name for ids
    ids: dict[str, str]
    words: dict[str, str]
    gaps: dict[str, Gap] = {}

    @property
    def adventure(self) -> Adventure:
        return Adventure.model_validate(self.written)

    @property
    def written(self) -> dict[str, Any]:
        return dict(self._filled(self.pattern))

    def say(self, pattern: str) -> str:
        """Words stay text: a brace in them is never taken for a slot."""

        def fill(slot: re.Match[str]) -> str:
            words = self.words[slot[1].lower()]
            return words if slot[1].islower() else capital(words)

        return " ".join(SLOT.sub(fill, pattern).split())

    def dressed(self, words: Mapping[str, str], settled: Collection[str] = ()) -> Self:
        """With new words. Those of the `settled` slots will never change again."""
        gaps = {slot: gap for slot, gap in self.gaps.items() if slot not in settled}
        return self.model_copy(update={"words": {**self.words, **words}, "gaps": gaps})

    def _filled(self, value: Any) -> Any:
        match value:
            case str():
                return self.ids[value] if value in self.ids else self.say(value)
            case list():
                return [self._filled(each) for each in value]
            case dict():
                return {self.ids.get(key, key): self._filled(each) for key, each in value.items()}
        return value


def reworded(world: World, adventure: Adventure) -> World:
    """The same world in the adventure's new words. All that has happened in it stands."""
    changes: dict[str, Any] = {"adventure": adventure}
    for kind in ("places", "people", "things", "facts"):
        before, entries = getattr(world.adventure, kind), dict(getattr(world, kind))
        for id_, entry in getattr(adventure, kind).items():
            new = {key: value for key, value in entry if value != getattr(before[id_], key)}
            entries[id_] = entries[id_].model_copy(update=new)
        changes[kind] = entries
    return replace(world, **changes)
