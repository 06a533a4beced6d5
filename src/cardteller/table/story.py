"""The story as it stands: the public passages, less whatever was undone, retold or struck."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from cardteller.core.events import Event, Forgotten, Noted, Provenance, SceneBegan, Told
from cardteller.language.names import name_key
from cardteller.language.sentences import split
from cardteller.table.events import LimitsSet, Revised, Studied, Summarised, XCarded
from cardteller.table.ledger import LedgerEntry, entries
from cardteller.table.struck import Struck


@dataclass(frozen=True, slots=True)
class StoryPassage:
    id: int
    scene: int
    seat: str
    speaker: str
    role: str
    text: str
    provenance: Provenance | None

    @property
    def by(self) -> str:
        return self.provenance.by if self.provenance else "human"


@dataclass(frozen=True, slots=True)
class Scene:
    id: int
    part: str
    title: str


class Story:
    def __init__(self) -> None:
        self.passages: dict[int, StoryPassage] = {}
        self.scenes: list[Scene] = []
        self.summaries: dict[int, Summarised] = {}  # by scene
        self.studied: dict[int, bool] = {}  # by passage: whether a model did it
        self.lines: tuple[str, ...] = ()
        self.veils: tuple[str, ...] = ()
        self.edits: dict[int, int] = {}  # by event: the passage it changed, or 0 for the ledger
        self.replaced: dict[str, str] = {}  # struck or edited text, and what stands for it
        self.struck = Struck()
        self._notes: list[Noted] = []
        self._kept: Callable[[], Sequence[Noted] | None] = lambda: None
        self._forgotten: set[str] = set()
        self._ledger: list[LedgerEntry] | None = []

    @property
    def ledger(self) -> list[LedgerEntry]:
        if self._ledger is None:
            kept = (n for n in self._kept() or () if name_key(n.subject) not in self._forgotten)
            self._ledger = entries([*map(self._unstruck, kept), *self._notes])
        return self._ledger

    @property
    def has_world(self) -> bool:
        """Whether the game keeps the people and things, so that none is noted from prose."""
        return self._kept() is not None

    def draw_on(self, kept: Callable[[], Sequence[Noted] | None]) -> None:
        self._kept, self._ledger = kept, None

    def recent(self, count: int) -> list[StoryPassage]:
        """The last passages, oldest first."""
        latest = zip(range(count), reversed(self.passages.values()), strict=False)
        return [passage for _, passage in latest][::-1]

    def snapshot(self) -> Self:
        """A copy to read outside the table's lock."""
        twin = copy(self)
        twin.__dict__ = {name: copy(value) for name, value in vars(self).items()}
        return twin

    def before(self, passage: int) -> Self:
        """The story as it stood just before a passage, less what was later drawn from it."""
        past = self.snapshot()
        for later in [id_ for id_ in self.passages if id_ >= passage]:
            past._withdraw(later)
            del past.passages[later]
        return past

    def apply(self, event_id: int, event: Event, by_table: bool = False) -> None:
        if not event.seen_by(None):
            return
        match event:
            case Told(seat=seat, speaker=speaker, role=role, text=text) if text:
                scene = self.scenes[-1].id if self.scenes else 0
                self.passages[event_id] = StoryPassage(
                    event_id, scene, seat, speaker, role, text, event.provenance
                )
                if self.passages[event_id].by == "human" and text in self.replaced:
                    del self.replaced[text]
                    self.struck = self.struck.without(text)  # said afresh, so it is wanted
            case SceneBegan():
                self.scenes.append(Scene(event_id, event.part, event.title))
            case Noted():
                self._notes.append(event)
                self._ledger = None
                if event.corrects and by_table:  # a game's own updates unsay nothing
                    self.edits[event_id] = 0
            case Forgotten():
                self._forget(event.subject)
                self.edits[event_id] = 0
            case Revised() if event.passage in self.passages:
                old = self._withdraw(event.passage)
                self.passages[old.id] = replace(old, text=event.text, provenance=event.provenance)
                self.edits[event_id] = old.id
                if event.provenance is None:  # a retelling keeps its facts, and an edit may not
                    self._unquote(old.text, event.text)
            case XCarded(passage=int(passage)) if passage in self.passages:
                self._unquote(self._withdraw(passage).text, "…")
                self.edits[event_id] = passage
                del self.passages[passage]
            case LimitsSet():
                self.lines, self.veils = event.lines, event.veils
            case Studied():
                self.studied |= dict.fromkeys(event.passages, event.by_model)
            case Summarised():
                self.summaries[event.scene] = event

    def strike(self, texts: Sequence[str]) -> None:
        """These stay struck even if the move that told them is undone."""
        self.struck, self._ledger = self.struck.including(texts), None

    def _unstruck(self, note: Noted) -> Noted:
        """A world still has the description that a struck passage gave."""
        if not self.struck:
            return note
        fact = " ".join(each for each in split(note.fact) if not self.struck.holds(each))
        return note.model_copy(update={"fact": fact})

    def _withdraw(self, passage: int) -> StoryPassage:
        """Drop all that was drawn from a passage."""
        old = self.passages[passage]
        self._set_notes([note for note in self._notes if note.passage != passage])
        self.summaries = {k: s for k, s in self.summaries.items() if passage not in s.passages}
        self.studied.pop(passage, None)
        return old

    def _unquote(self, old: str, new: str) -> None:
        self.replaced[old] = new
        self._set_notes([_without_quote(note, old, new) for note in self._notes])

    def _forget(self, subject: str) -> None:
        gone = {
            name_key(n) for entry in self.ledger if entry.subject == subject for n in entry.names
        }
        self._forgotten |= gone
        self._set_notes([note for note in self._notes if name_key(note.subject) not in gone])

    def _set_notes(self, notes: list[Noted]) -> None:
        self._notes, self._ledger = notes, None


def _without_quote(note: Noted, old: str, new: str) -> Noted:
    """A game's own note outlasts the passage told with it, but not in that passage's words."""
    if note.corrects:
        return note
    for words in (note.fact, note.fact.partition(": ")[2]):
        quote = words.rstrip(".")
        if " " in quote and quote in old and quote not in new:
            return note.model_copy(update={"fact": note.fact.removesuffix(words).rstrip(": ")})
    return note
