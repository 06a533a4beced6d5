"""Puts what happens at the table on the screen, in order. Updates come from any thread."""

import time
from collections import deque
from collections.abc import Iterable

from rich.text import Text

from cardteller.cli.describing import ORACLE, status_parts
from cardteller.cli.terminal.screen import PLAY, QUIET, WARNING, Screen, text
from cardteller.core.text import fold, one_line
from cardteller.core.view import Panel, View
from cardteller.narration.updates import Drafted, Notice, Withdrawn
from cardteller.sitting.sitting import Sitting, Update
from cardteller.table.history import Entry
from cardteller.table.table import Changed

_REACH = 120  # moves, when looking back for the last passages
_DOUBLE_TAP_S = 1.0
_PASSAGES_RECALLED = 3
_ENTRIES_RECALLED = 8


class Feed:
    """With `redraws`, a draft is left for the keyboard to draw, so that it can be wiped."""

    def __init__(self, sitting: Sitting, screen: Screen, redraws: bool) -> None:
        self.sitting, self.table, self.screen = sitting, sitting.table, screen
        self.draft: list[str] = []
        self.typed: set[str] = set()  # already on the page, as its author typed it
        self._redraws = redraws
        self._last_play = ("", 0)
        self._updates: deque[Update] = deque()
        self._shown_to = self.table.move
        self._passages = self.table.story().passages
        self._narrator = ""
        self._stopped_at = -_DOUBLE_TAP_S
        self._ending: str | None = None
        self._surroundings: Panel | None = None
        sitting.subscribe(self.post)

    @property
    def viewer(self) -> str | None:
        """A lone human has the screen to themselves. A shared one shows what is public."""
        humans = self.table.humans
        return humans[0].id if len(humans) == 1 else None

    @property
    def discreet(self) -> bool:
        """A shared screen wipes each question and answer, since either may hold a secret."""
        return self._redraws and self.viewer is None

    @property
    def settled(self) -> bool:
        """The AI has nothing more to play, and all that it played is on the screen."""
        return self.sitting.wait(0) and not self._updates

    @property
    def has_news(self) -> bool:
        return bool(self._updates)

    @property
    def last_play(self) -> str:
        """The line of play at the foot of the page, if that is what is there."""
        line, writes = self._last_play
        return line if writes == self.screen.writes else ""

    def view(self) -> View:
        return self.table.view(self.viewer)

    def status(self) -> list[str]:
        return status_parts(self.view())

    def post(self, update: Update) -> None:
        self._updates.append(update)

    def stop_passage(self) -> bool:
        """False if there is nothing to stop, or on a double tap, which means more than that."""
        writing = self.sitting.model and (self.draft or not self.settled)
        if not writing or time.monotonic() - self._stopped_at < _DOUBLE_TAP_S:
            return False
        self._stopped_at = time.monotonic()
        self.sitting.stop_passage()
        self.post(Notice("Stopped. The cards stand, and /retell asks the model again."))
        return True

    def drain(self) -> None:
        # Only what is here now: a table of AI seats never runs dry.
        for _ in range(len(self._updates)):
            match self._updates.popleft():
                case Drafted(sentence):
                    self._add_to_draft(sentence)
                case Withdrawn(reason) if self.draft:
                    self.draft = []
                    self.screen.say(f"✗ Draft withdrawn: {reason.rstrip('.')}.", WARNING)
                case Notice(line):
                    self.screen.say(line, WARNING)
                case Changed() as change:
                    self._catch_up(change)
        if self.settled:
            self._show_surroundings()
            self._mark_ending()

    def remind(self) -> None:
        """Show where the story stands: the last passages, and the plays since."""
        entries = self._recent()
        told = [n for n, entry in enumerate(entries) if entry.kind == "narration"]
        self._narrator = ""
        self.typed.clear()
        since = told[-1] + 1 if told else 0
        self.show([entry for entry in entries[:since] if entry.by][-_PASSAGES_RECALLED:])
        self.show(entries[since:][-_ENTRIES_RECALLED:])

    def show(self, entries: Iterable[Entry], style: str = PLAY) -> None:
        for entry in entries:
            if entry.kind == "scene":
                self.screen.heading(entry.text)
            elif entry.by:
                self._show_passage(entry)
            else:
                if not self.last_play:
                    self.screen.gap()
                self.screen.show(self.lines(entry, style))
                self._last_play = (entry.text, self.screen.writes)

    def lines(self, entry: Entry, style: str = PLAY) -> list[Text]:
        if not entry.by:
            return self.screen.wrap(text((entry.text, QUIET if entry.kind == "table" else style)))
        speaker, words = "" if entry.kind == "narration" else f"{entry.speaker}: ", entry.text
        if speaker and words.startswith(first_name := f"{entry.speaker.partition(' ')[0]} "):
            speaker, words = first_name, words.removeprefix(first_name)
        label = f" {ORACLE}" if entry.by == "oracle" else ""
        return self.screen.wrap(text((speaker, "bold"), words, (label, QUIET)))

    def _add_to_draft(self, sentence: str) -> None:
        if not self._redraws:
            if not self.draft:
                self.screen.gap()
            self.screen.extend(sentence)
        self.draft.append(sentence)

    def _catch_up(self, change: Changed) -> None:
        new = [e for e in self.table.history(self.viewer, self._shown_to) if e.move <= change.move]
        self._shown_to = max(self._shown_to, change.move)
        if change.origin == "clock" and new:
            self.screen.console.bell()
        if change.kind == "x-card" and self._redraws and not self.draft:
            self.screen.console.clear()  # nobody should have to go on looking at it
            self.remind()
        else:
            if change.kind in ("retell", "edit"):
                self._show_revisions()
            # A passage that was streamed must be finished before anything is put beneath it.
            new.sort(key=lambda entry: not self._was_streamed(entry))
            self.show(new, WARNING if change.origin == "clock" else PLAY)
        if change.kind == "undo":
            self.show([entry for entry in self._recent() if entry.kind == "narration"][-1:])
        if change.origin == "ai" or change.rewritten:
            self.draft = []
        self._passages = self.table.story().passages

    def _show_revisions(self) -> None:
        known = self._passages
        revised = [e for e in self._recent() if e.id in known and known[e.id].text != e.text]
        self.typed.clear()
        for entry in revised:
            self._show_passage(entry)
            self.screen.say("That replaces what was told before.", QUIET)
        if not revised:
            self.screen.say("The passage stands as it was.", QUIET)

    def _show_passage(self, entry: Entry) -> None:
        narrated, new_voice = entry.kind == "narration", entry.speaker != self._narrator
        if narrated:
            self._narrator = entry.speaker
        if entry.by == "human" and entry.text in self.typed and not self.discreet:
            self.typed.discard(entry.text)
            return
        credit = narrated and new_voice and fold(entry.speaker) != "narrator"
        if self._was_streamed(entry):
            self.screen.extend(entry.text.removeprefix(self._drafted()))
            self.screen.extend(f"({entry.speaker})" if credit or not narrated else "")
            self.draft = []
        else:
            self.screen.gap()
            if credit:
                self.screen.say(f"{entry.speaker} narrates", QUIET)
            self.screen.show(self.lines(entry))

    def _was_streamed(self, entry: Entry) -> bool:
        on_page = bool(self.draft) and not self._redraws
        return on_page and entry.by in ("model", "mixed") and entry.text.startswith(self._drafted())

    def _drafted(self) -> str:
        return one_line(" ".join(self.draft))

    def _recent(self) -> list[Entry]:
        entries = self.table.history(self.viewer, max(0, self._shown_to - _REACH))
        return [entry for entry in entries if entry.move <= self._shown_to]

    def _show_surroundings(self) -> None:
        """All of them at a new place, and otherwise only what has changed."""
        before, now = self._surroundings, self.view().surroundings
        self._surroundings = now
        if not now or now == before:
            return
        rows = {fact.label: fact.value for fact in now.facts}
        self.screen.gap()
        if before and before.title == now.title:
            old = {fact.label: fact.value for fact in before.facts}
            rows = {k: rows.get(k, "none") for k in rows | old if rows.get(k) != old.get(k)}
        else:
            self.screen.say(now.title, "bold")
        self.screen.show(self.screen.pairs(rows.items()))

    def _mark_ending(self) -> None:
        ending, self._ending = self._ending, self.view().ending
        if self._ending and not ending:
            self.screen.heading("The end")
            self.screen.say(self._ending)
            self.screen.say(f"`cardteller export {self.table.name}` writes the story out.", QUIET)
