"""One asker's ideas, kept in a file so that they outlast a reload and a restart."""

import hashlib
from pathlib import Path
from threading import Lock

from pydantic import ValidationError

from cardteller.core.record import Record
from cardteller.desk.sketch import Suggestion
from cardteller.library.atomic import write_atomically
from cardteller.table.story import Story

_MOST = 24


class _Idea(Record):
    option: Suggestion
    passage: int  # the story's last, when it was drawn on
    edits: int  # likewise, the last strike, edit or correction

    def stands(self, story: Story) -> bool:
        """Nothing that it may quote has since been undone, struck or edited."""
        changed = (passage for edit, passage in story.edits.items() if edit > self.edits)
        return self.passage in (0, *story.passages) and all(p > self.passage for p in changed)


class _File(Record):
    ideas: tuple[_Idea, ...] = ()
    notes: str = ""


class Keeping:
    def __init__(self, folder: Path | None, *owner: str | None) -> None:
        """With no folder, they last as long as this object."""
        name = hashlib.sha256(repr(owner).encode()).hexdigest()[:24]
        self._path = folder / f"{name}.json" if folder else None
        self._held = _File()
        self._lock = Lock()

    def ideas(self, story: Story) -> list[Suggestion]:
        """Oldest first."""
        return [idea.option for idea in self._read().ideas if idea.stands(story)]

    @property
    def notes(self) -> str:
        """Those that were pasted for the last request."""
        return self._read().notes

    def keep(self, option: Suggestion, story: Story, notes: str) -> None:
        """Raises OSError, and the idea is then held only until this object goes."""
        passage, edits = max(story.passages, default=0), max(story.edits, default=0)
        new = _Idea(option=option, passage=passage, edits=edits)
        with self._lock:
            others = (idea for idea in self._read().ideas if idea.option.id != option.id)
            self._held = _File(ideas=(*others, new)[-_MOST:], notes=notes)
            path, self._path = self._path, None
            if path:
                write_atomically(path, self._held.model_dump_json().encode(), mode=0o600)
                self._path = path

    def _read(self) -> _File:
        """Afresh each time, since a terminal and a browser may share a seat."""
        try:
            return _File.model_validate_json(self._path.read_bytes()) if self._path else self._held
        except (OSError, ValidationError):  # none yet, or damaged: ideas are easily had again
            return self._held
