"""The model's state as the lobby shows it, and its download."""

from dataclasses import dataclass
from threading import Event, Lock
from typing import Literal

from cardteller.app import App
from cardteller.core.errors import Cancelled, CardtellerError
from cardteller.llm.connect import needs_download
from cardteller.llm.embedded.weights import pull
from cardteller.llm.model import Model


@dataclass(frozen=True)
class State:
    kind: Literal["ready", "none", "missing", "pulling"]
    text: str
    percent: int = 0
    problem: str = ""


class Narrator:
    """Until a missing model has been fetched, the oracle narrates."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._lock = Lock()
        self._pulling = Lock()
        self._stopped = Event()
        self._progress = ("Starting", 0)
        self._problem = ""
        self._waiting = False
        self.connect()

    def connect(self) -> Model | None:
        with self._lock:
            missing = needs_download(self._app.settings.model) is not None
            if missing and not self._waiting:
                self._app.model = None
            elif self._waiting and not missing:
                del self._app.model
            self._waiting = missing
            return self._app.model

    def state(self) -> State:
        if self._pulling.locked():
            return State("pulling", *self._progress)
        if download := needs_download(self._app.settings.model):
            return State("missing", download.sentence, problem=self._problem)
        model = self.connect()
        return State("ready", model.name) if model else State("none", "")

    def fetch(self) -> bool:
        """Download the model, unless that is under way or needless. True once it has arrived."""
        if not needs_download(self._app.settings.model) or not self._pulling.acquire(False):
            return False
        try:
            self._problem = ""
            pull(self._report)
        except (CardtellerError, Cancelled) as error:
            self._problem = str(error)
            return False
        finally:
            self._pulling.release()
        return True

    def stop(self) -> None:
        self._stopped.set()

    def _report(self, stage: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise Cancelled
        self._progress = (stage, 100 * done // max(1, total))
