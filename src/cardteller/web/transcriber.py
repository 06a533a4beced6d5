"""The speech model as the pages use it: its state, its download, and who is dictating."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event, Lock, Thread
from typing import Literal

from cardteller.app import App
from cardteller.core.errors import Cancelled, CardtellerError
from cardteller.speech.recognizer import Recognizer, SpeechFault

_MOST_AT_ONCE = 6


@dataclass(frozen=True)
class State:
    kind: Literal["ready", "missing", "pulling", "broken"]
    text: str = ""  # for whoever wanted to speak
    sends_to: str = ""


class Transcriber:
    def __init__(self, app: App) -> None:
        self._app = app
        self._lock = Lock()
        self._dictations = 0
        self._download: Thread | None = None
        self._stopped = Event()
        self._percent, self._problem = 0, ""
        self.offered = app.settings.speech.strip().lower() != "none"

    @property
    def recognizer(self) -> Recognizer:
        return self._app.recognizer

    def dictating(self) -> bool:
        return self._dictations > 0

    def state(self) -> State:
        """Loads the model too, which is best done while somebody is still speaking."""
        if self._download and self._download.is_alive():
            return State("pulling", f"The speech model is on its way: {self._percent}%.")
        try:
            if weights := self.recognizer.missing():
                return State("missing", f"{self._problem} {weights.sentence}".strip())
            self.recognizer.warm()
        except CardtellerError as error:
            return State("broken", str(error))
        return State("ready", sends_to=self.recognizer.sends_to)

    def words_in(self, recording: bytes, names: Sequence[str] = ()) -> str:
        from cardteller.speech.dictation import words_in

        with self._lock:
            if self._dictations >= _MOST_AT_ONCE:
                raise SpeechFault("Too many people are dictating at once. Try again in a moment.")
            self._dictations += 1
        try:
            return words_in(recording, self.recognizer, names)
        finally:
            with self._lock:
                self._dictations -= 1

    def fetch(self) -> None:
        """Begin the download, unless it is under way or needless. The host has agreed to it."""
        with self._lock:
            if not (self._download and self._download.is_alive()):
                self._percent, self._problem = 0, ""
                self._download = Thread(target=self._pull, name="speech model", daemon=True)
                self._download.start()

    def stop(self) -> None:
        self._stopped.set()

    def _pull(self) -> None:
        try:
            if weights := self.recognizer.missing():
                weights.pull(self._report)
        except (CardtellerError, Cancelled) as error:
            self._problem = str(error)

    def _report(self, stage: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise Cancelled
        self._percent = 100 * done // max(1, total)
