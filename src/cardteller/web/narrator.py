"""The model's state as the lobby shows it, its download, and a change of model."""

from dataclasses import dataclass
from threading import Event, Lock
from typing import Literal

from cardteller import model_choice
from cardteller.app import App
from cardteller.core.errors import Cancelled, CardtellerError
from cardteller.library import embedder
from cardteller.llm.connect import needs_download
from cardteller.llm.embedded.weights import pull
from cardteller.llm.model import Model


@dataclass(frozen=True)
class State:
    kind: Literal["ready", "down", "none", "missing", "pulling"]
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
            also = "" if embedder.MiniLM().present() else f" {embedder.SENTENCE}"
            return State("missing", download.sentence + also, problem=self._problem)
        model = self.connect()
        if model is None:
            return State("none", "")
        return State("down" if model.outage else "ready", model.name, problem=model.outage)

    def adopt(self, choice: model_choice.Choice) -> tuple[Model | None, list[str]]:
        """Keep the choice. Returns the former model, to be closed once no table has it."""
        with self._lock:
            self._app.settings, warnings = model_choice.keep(self._app.settings, choice)
            former, self._waiting = vars(self._app).pop("model", None), False
        self.connect()
        return former, warnings

    def fetch(self) -> bool:
        """Download the model, unless that is under way or needless. True once it has arrived."""
        if not needs_download(self._app.settings.model) or not self._pulling.acquire(False):
            return False
        try:
            self._problem = ""
            pull(self._report)
            if not embedder.MiniLM().present():
                self._progress = ("Fetching the embedding model", 100)
                embedder.install()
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
