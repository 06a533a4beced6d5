"""An option on its way: code sketches its substance, and the model or the oracle words it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from cardteller.core.events import Provenance
from cardteller.core.record import Record
from cardteller.core.view import Fact
from cardteller.narration.cue import Expect


@dataclass(frozen=True)
class Part:
    label: str
    oracle: str  # the tables' words for it
    words: int = 0  # the most that the model may write; with none, code has the last word
    # `aloud` is narration, held to every guard. The rest are notes, which may speak of the future.
    voice: Literal["aloud", "note", "speech"] = "note"
    faithful: bool = False  # the model may reword it, but its substance is settled
    kept: bool = False  # once the option is used, it stays with its Narrator


@dataclass(frozen=True)
class Use:
    """Something with a price, listed only if the option's words bring it in."""

    key: str
    word: str
    fact: Fact
    owed: bool = False  # somebody has paid, and is waiting for it


@dataclass(frozen=True)
class Staging:
    """A table's row, cast from the story and the steer. Empty where there is neither."""

    row: str = ""  # its first pattern, by which it is known again
    words: Mapping[str, str] = field(default_factory=dict)  # its patterns, filled in
    slots: Mapping[str, str] = field(default_factory=dict)  # its place, person and matter
    moods: tuple[str, ...] = ()  # those of corpus/steers.yaml that it suits
    names: tuple[str, ...] = ()  # those of its slots that are the story's own
    known: tuple[str, ...] = ()  # what the model is told of them

    def __bool__(self) -> bool:
        return bool(self.row)


@dataclass(frozen=True)
class Sketch:
    subject: str  # the scene or card that it is for
    passages: tuple[str, ...]  # the first is the lore whose gist the model is given
    facts: Mapping[str, Any]  # for the kind's template in prompts/<game>/desk/
    parts: tuple[Part, ...]
    uses: tuple[Use, ...] = ()
    expect: Expect = field(default_factory=Expect)
    about: tuple[str, ...] = ()  # what to look up in the user's books, until one is found
    title: str = ""  # the scene or card, as people call it
    card: str = ""
    staging: Staging = field(default_factory=Staging)


class Suggestion(Record):
    kind: str
    subject: str
    parts: tuple[Fact, ...]
    uses: tuple[str, ...] = ()
    by: Literal["model", "oracle"]
    sources: tuple[str, ...]
    title: str = ""
    card: str = ""
    kept: tuple[str, ...] = ()  # the labels of the parts that stay with its Narrator
    notice: str = ""  # what it couldn't do of the steer

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.subject}\n{self.text}".encode()).hexdigest()[:12]

    @property
    def text(self) -> str:
        return "\n".join(f"{part.label}: {part.value}" for part in self.parts)

    @property
    def provenance(self) -> Provenance:
        return Provenance(by=self.by, sources=self.sources)

    def said(self, *labels: str) -> str:
        """The words of these parts, run together."""
        return " ".join(part.value for part in self.parts if part.label in labels)
