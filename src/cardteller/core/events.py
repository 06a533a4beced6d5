"""Events are facts. A class's name and fields are the stored format, so they never change."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final, Literal

from cardteller.core.record import Record

# Everyone, the shared screen included, or only the seats named.
Audience = Literal["table"] | tuple[str, ...]
TABLE: Final = "table"
NOBODY: Final = ()

Controller = Literal["human", "ai"]
Names = Mapping[str, str]  # seat id to the name that the table knows it by


class Event(Record):
    audience: Audience

    # It showed someone a hidden card or a secret's outcome, so only the host can undo it.
    reveals: ClassVar[bool] = False
    lasting: ClassVar[bool] = False  # it outlasts an undo, as the table's own moves do

    def seen_by(self, viewer: str | None) -> bool:
        """The one filter for histories, prompts and chronicles. No viewer is the public."""
        return self.audience == TABLE or viewer in self.audience

    def line(self, names: Names) -> str:
        """How a history shows it. Bookkeeping has no line."""
        return ""

    def cards_shown(self) -> tuple[str, ...]:
        return ()

    def rules_cited(self) -> tuple[str, ...]:
        """Ids of the passages that explain it."""
        return ()


class Provenance(Record):
    """Where an AI seat's words came from."""

    by: Literal["human", "model", "oracle", "mixed"] = "human"  # mixed: partly in set words
    sources: tuple[str, ...] = ()
    cue: dict[str, Any] | None = None  # the public facts behind it, for telling it again


class Told(Event):
    """A passage of the story. Games keep prose out of their state, so it can be taken back."""

    seat: str
    speaker: str
    role: Literal["narration", "action", "speech", "recap"]
    text: str
    provenance: Provenance | None = None


class SceneBegan(Event):
    part: str  # the season or adventure
    title: str

    def line(self, names: Names) -> str:
        return f"{self.part}: {self.title}"


NoteKind = Literal["person", "place", "thing", "wound", "debt", "thread"]


class Noted(Event):
    """A line for the story's ledger. Notes that share a subject or an alias form one entry."""

    subject: str
    kind: NoteKind
    fact: str = ""
    aliases: tuple[str, ...] = ()
    status: Literal["open", "closed", "dead"] | None = None
    pinned: bool | None = None
    corrects: bool = False  # it replaces the entry's earlier facts
    passage: int | None = None  # what it was drawn from, and is withdrawn with


class Forgotten(Event):
    subject: str


class Withdrawal(Event):
    """A passage no longer stands as it was told, nor does anything that was drawn from it."""

    passage: int | None


class SeatPassed(Event):
    seat: str
    controller: Controller

    def line(self, names: Names) -> str:
        who = "The AI" if self.controller == "ai" else "A human"
        return f"{who} now plays {names[self.seat]}."
