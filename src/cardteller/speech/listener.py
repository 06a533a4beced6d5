"""Listening to a room: a stream of sound in, and its words out, when the machine has time."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Event, Lock
from typing import Protocol

import numpy as np

from cardteller.core.errors import Cancelled
from cardteller.speech.audio import RATE, Samples
from cardteller.speech.recognizer import Recognizer, SpeechFault
from cardteller.speech.voice import WINDOW_S, Voices

BACKLOG_S = 90  # of speech. Beyond that, the oldest is dropped

_BREATH_S = 1.0  # of quiet, after which somebody may be waiting for an answer
_PAUSE_S = 2.5  # and after which the table has stopped talking
_ENOUGH_S = 18  # of speech, or of waiting, to be worth a transcription in mid-talk
_SHARE = 0.25  # of the time, that transcribing in mid-talk may take
_MOST_FAULTS = 3  # in a row
_YIELD_S = 0.05
_BEHIND = "This machine can't keep up with the talk, so some of it went unheard."


class Taker(Protocol):
    """Whoever the words are for. `now` is the seconds of sound so far."""

    @property
    def busy(self) -> bool:
        """The machine is wanted for something more pressing."""

    @property
    def awaited(self) -> bool:
        """Play is held up until what has been said is known."""

    def names(self) -> Sequence[str]: ...

    def hear(self, text: str, now: float) -> None: ...

    def tick(self, now: float, paused: bool) -> None: ...

    def forget(self) -> None: ...


class Listener:
    """One thread calls `step` again and again, while others `feed` it."""

    def __init__(
        self,
        recognizer: Recognizer,
        taker: Taker,
        notify: Callable[[str], None],
        dictating: Callable[[], bool] = bool,
    ) -> None:
        self._recognizer, self._taker = recognizer, taker
        self._notify, self._dictating = notify, dictating
        self._voices = Voices()
        self._lock = Lock()
        self._backlog: deque[Samples] = deque()
        self._now = self._waiting_since = self._rested_at = 0.0
        self._behind = False
        self._faults = 0
        self._unwanted = Event()  # what is being transcribed
        self.closed = Event()

    @property
    def speaking(self) -> bool:
        return self._voices.quiet_s < _BREATH_S

    @property
    def backlog_s(self) -> float:
        return sum(map(len, tuple(self._backlog))) / RATE

    def feed(self, samples: Samples) -> None:
        with self._lock:
            self._now += len(samples) / RATE
            self._waiting_since = self._waiting_since if self._backlog else self._now
            self._backlog += self._voices.feed(samples)
            while self.backlog_s > BACKLOG_S:
                self._backlog.popleft()
                if not self._behind:
                    self._behind = True
                    self._notify(_BEHIND)

    def step(self) -> bool:
        """True if it transcribed. Raises SpeechFault once the recognizer keeps failing."""
        window, unwanted = self._next_window()
        if window is not None:
            with suppress(Cancelled):
                self._transcribe(window, unwanted)
        enough = _BREATH_S if self._taker.awaited else _PAUSE_S
        # With more to hear, the AI would take up the story from an earlier point than it is at.
        if not self.closed.is_set() and (window is not None or not self._backlog):
            self._taker.tick(self._now, not self._backlog and self._voices.quiet_s >= enough)
        return window is not None

    def forget(self) -> None:
        """Drop all that has been said and not yet noted."""
        with self._lock:
            self._unwanted.set()
            self._voices.finish()
            self._backlog.clear()
        self._taker.forget()

    def close(self) -> None:
        self.closed.set()
        self.forget()

    def _next_window(self) -> tuple[Samples | None, Event]:
        awaited, taken = self._taker.awaited, list[Samples]()
        with self._lock:
            self._unwanted = Event()
            if self._is_due(awaited) and not self._must_yield():
                while (
                    self._backlog and sum(map(len, (*taken, self._backlog[0]))) <= WINDOW_S * RATE
                ):
                    taken.append(self._backlog.popleft())
                self._waiting_since = self._now
                self._behind = self._behind and bool(self._backlog)
            return np.concatenate(taken) if taken else None, self._unwanted

    def _is_due(self, awaited: bool) -> bool:
        """A short window costs nearly as much as a full one, so it waits for a reason."""
        quiet_s = self._voices.quiet_s
        if awaited or quiet_s >= _PAUSE_S or self.backlog_s >= _ENOUGH_S:
            return True
        wanted = quiet_s >= _BREATH_S or self._now - self._waiting_since >= _ENOUGH_S
        return wanted and self._now >= self._rested_at

    def _must_yield(self) -> bool:
        return self._taker.busy or self._dictating()

    def _transcribe(self, window: Samples, unwanted: Event) -> None:
        def give_way() -> None:
            while self._must_yield() and not unwanted.wait(_YIELD_S):
                continue
            if unwanted.is_set() or self.closed.is_set():
                raise Cancelled

        began, since = time.monotonic(), self._now
        try:
            text = self._recognizer.transcribe(window, self._taker.names(), give_way)
        except SpeechFault as fault:
            self._faults += 1
            if self._faults >= _MOST_FAULTS:
                raise
            self._notify(f"{fault} Some of the talk went unheard.")
            return
        self._faults = 0
        self._rested_at = since + (time.monotonic() - began) / _SHARE
        give_way()
        self._taker.hear(text, self._now)
        if unwanted.is_set():
            self._taker.forget()
