"""Reading a line while the table plays on, in a pipe or a terminal that can't redraw."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from threading import Event, Thread

from rich.text import Text

from cardteller.cli.terminal.feed import Feed
from cardteller.cli.terminal.screen import QUIET, Screen, text

TICK_S = 0.04


@dataclass(frozen=True)
class Prompt:
    label: str
    lines: Sequence[Text] = ()  # the question, which stays on the page with its answer
    passing: Sequence[Text] = ()  # hints, which a terminal wipes once answered
    words: Mapping[str, str] = field(default_factory=dict)  # completions, with what each does

    @property
    def lead(self) -> Text:
        return text((f"{self.label} > ".lstrip(), "bold"))


class Keyboard(ABC):
    """`ask` raises EOFError when input ends, and KeyboardInterrupt on an idle Ctrl-C."""

    redraws = False

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.feed: Feed | None = None

    @abstractmethod
    def ask(self, prompt: Callable[[], Prompt], until: Callable[[], bool] = bool) -> str | None:
        """A line, or None if `until` came true first. `prompt` is called as the table changes."""

    def in_use(self) -> AbstractContextManager[object]:
        """Around the whole sitting."""
        return nullcontext()

    def waiting(self) -> AbstractContextManager[object]:
        """Around slow work that shows nothing until it is done."""
        return nullcontext()


class PlainKeyboard(Keyboard):
    """Waits for the AI before each line, so that a script's answers meet the right questions."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._status: object = None

    def ask(self, prompt: Callable[[], Prompt], until: Callable[[], bool] = bool) -> str | None:
        self._let_ai_finish()
        self._draw(prompt())
        with self._watching(prompt):
            line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        echoed = sys.stdin.isatty() and sys.stdout.isatty()
        if not echoed:
            self.screen.console.print(text(line.strip()), end="")
        self.screen.end_paragraph(echoed)
        return line.lstrip("\ufeff").strip()

    def _let_ai_finish(self) -> None:
        while self.feed and not self.feed.settled:
            try:
                self.feed.drain()
                time.sleep(TICK_S / 8)
            except KeyboardInterrupt:
                if not self.feed.stop_passage():
                    raise

    def _draw(self, prompt: Prompt) -> None:
        if self.feed and (facts := self.feed.view().status) != self._status:
            self._status = facts
            self.screen.gap()
            self.screen.show(self.screen.flow([text((p, QUIET)) for p in self.feed.status()]))
        self.screen.show([Text(), *prompt.lines, *prompt.passing])
        self.screen.leave_open(prompt.lead)

    @contextmanager
    def _watching(self, prompt: Callable[[], Prompt]) -> Iterator[None]:
        """Show chimes and unasked moves while this thread is blocked on input."""
        done = Event()

        def watch() -> None:
            drawn = self.screen.writes
            with suppress(OSError):
                while self.feed and not done.wait(5 * TICK_S):
                    self.feed.drain()
                    if self.screen.writes > drawn and self.feed.settled:
                        self._draw(prompt())
                        drawn = self.screen.writes

        watcher = Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()
