"""A real terminal: the draft, the menu and the status line are redrawn around what is typed."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.styles import Style
from rich.text import Text

from cardteller.cli.terminal.keyboard import TICK_S, Keyboard, Prompt
from cardteller.cli.terminal.screen import QUIET, Screen, text
from cardteller.core.text import one_line

_SPINNER = ("·  ", "·· ", "···", " ··", "  ·", "   ")
_SPIN_S = 0.3
_RESERVED_ROWS = 6  # for the line being typed, and the status


class _Words(Completer):
    def __init__(self, prompt: Callable[[], Prompt]) -> None:
        self._prompt = prompt

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for word, meaning in self._prompt().words.items():
            if word.casefold().startswith(typed.casefold()) and word != typed:
                yield Completion(word, -len(typed), display_meta=one_line(meaning))


class LiveKeyboard(Keyboard):
    redraws = True

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._prompt = Prompt("")
        self._unfinished = Document()
        self._frame = ("", "")
        keys = KeyBindings()
        keys.add("c-c")(self._interrupt)
        keys.add("<sigint>")(self._interrupt)
        self._session: PromptSession[str | None] = PromptSession(
            lambda: ANSI(self._frame[0]),
            completer=_Words(lambda: self._prompt),
            complete_while_typing=Condition(lambda: self._typed().startswith("/")),
            reserve_space_for_menu=6,
            key_bindings=keys,
            erase_when_done=True,
            style=Style.from_dict({"bottom-toolbar": "noreverse"}),
        )

    def ask(self, prompt: Callable[[], Prompt], until: Callable[[], bool] = bool) -> str | None:
        if self.feed:
            self.feed.drain()
        first = prompt()
        if len(first.lines) + len(first.passing) > self._room():
            self.screen.show([Text(), *first.lines, *first.passing])
            return self.ask(lambda: replace(prompt(), lines=(), passing=()), until)
        self._prompt, session = first, self._session
        self._frame = self._draw()
        session.bottom_toolbar = (lambda: ANSI(self._frame[1])) if self.feed else None
        begun, self._unfinished = self._unfinished, Document()

        def follow() -> None:
            session.app.create_background_task(self._follow(prompt, until))

        line = session.prompt(default=begun, pre_run=follow, set_exception_handler=False)
        if line is None:
            return None
        line, shown = one_line(line), self._prompt
        if (line or shown.lines) and not (self.feed and self.feed.discreet):
            asked = () if line.startswith("/") else shown.lines
            self.screen.show([Text(), *asked, *self.screen.wrap(shown.lead + text(line), 0)])
        return line

    def in_use(self) -> AbstractContextManager[object]:
        # Otherwise the terminal itself would echo what is typed between two prompts.
        return self._session.input.raw_mode()

    @contextmanager
    def waiting(self) -> Iterator[None]:
        spinner = self.screen.console.status("", spinner="simpleDots", spinner_style=QUIET)
        with self._session.input.cooked_mode(), spinner:  # cooked, so that Ctrl-C is heard
            yield

    async def _follow(self, prompt: Callable[[], Prompt], until: Callable[[], bool]) -> None:
        app, beat = self._session.app, 0
        try:
            while self.feed:
                await asyncio.sleep(TICK_S)
                changed = self.feed.has_news
                if changed:
                    async with in_terminal():
                        self.feed.drain()
                        self._prompt = prompt()
                        self._frame = self._draw()
                if until() and not app.is_done:
                    self._unfinished = self._session.default_buffer.document
                    app.exit(result=None)
                    return
                if beat != (beat := int(time.monotonic() / _SPIN_S)):
                    self._prompt = prompt()
                    if self._frame != (frame := self._draw()):
                        self._frame = frame
                        app.invalidate()
        except Exception as error:
            app.exit(exception=error)

    def _draw(self) -> tuple[str, str]:
        screen, feed, prompt = self.screen, self.feed, self._prompt
        above, status = [Text()], []
        if feed:
            status = screen.flow([text((part, QUIET)) for part in feed.status()])
            if feed.draft or not feed.settled:
                dots = _SPINNER[int(time.monotonic() / _SPIN_S) % len(_SPINNER)]
                draft = "".join(f"{sentence} " for sentence in feed.draft)
                meanwhile = dots if draft else f"{feed.sitting.understood} {dots}".lstrip()
                above += [*screen.wrap(text(draft, (meanwhile, QUIET))), Text()]
        above += [*prompt.lines, *prompt.passing]
        return screen.ansi([*above[-self._room() - 1 :], prompt.lead]), screen.ansi(status)

    def _room(self) -> int:
        return max(4, self.screen.console.height - _RESERVED_ROWS)

    def _typed(self) -> str:
        return self._session.default_buffer.text

    def _interrupt(self, event: KeyPressEvent) -> None:
        if self.feed and self.feed.stop_passage():
            return
        if self._typed():
            event.current_buffer.reset()
        else:
            event.app.exit(exception=KeyboardInterrupt)
