"""Getting the model, with the user's consent to a download."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import typer

from cardteller.app import App
from cardteller.cli.common import flags, note
from cardteller.core.errors import CardtellerError
from cardteller.library import embedder
from cardteller.llm.connect import needs_download
from cardteller.llm.embedded.weights import DEFAULT, pull
from cardteller.llm.embedded.weights import Progress as Pulled
from cardteller.llm.model import Model
from cardteller.speech.recognizer import Recognizer

_ORACLE = "The oracle's tables stand in for the model. `cardteller model pull` fetches it."


def get_model(app: App) -> Model | None:
    """`app.model`, once any download is settled. None means that the oracle stands in."""
    if needs_download(app.settings.model) and not _fetched(app):
        note(_ORACLE)
        app.model = None
    elif flags().yes:
        get_embedder()
    elif sys.stderr.isatty() and not embedder.MiniLM().present():
        note(f"{embedder.SENTENCE} `{embedder.FETCH_COMMAND}` fetches it.")
    return app.model


def get_embedder(*, mend: bool = False) -> None:
    """`make install` fetches it, and `pip install` can't. To `mend` replaces a damaged one."""
    if mend if embedder.MiniLM().present() else agrees(embedder.SENTENCE):
        note(embedder.install())


def get_embedded_model() -> bool | None:
    """With the embedder, on one consent. Returns as `agrees` does."""
    both = not embedder.MiniLM().present()
    if answer := agrees(f"{DEFAULT.sentence} {embedder.SENTENCE}" if both else DEFAULT.sentence):
        pull_with_progress()
        if both:
            note(embedder.install())
    return answer


def will_ask(app: App) -> bool:
    """Whether `get_model` has a question for the user."""
    settled = flags().yes or _refusal(app).exists()
    return needs_download(app.settings.model) is not None and not settled


def get_speech_model(recognizer: Recognizer) -> None:
    """Settle any download, or raise."""
    if weights := recognizer.missing():
        if not agrees(weights.sentence):
            raise CardtellerError("Nothing was downloaded. Add --yes to agree to the download.")
        pull_with_progress(weights.pull)


def agrees(sentence: str) -> bool | None:
    """Say the size, and ask. None if there is nobody to ask and no --yes."""
    note(sentence)
    if flags().yes:
        return True
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return None
    return typer.confirm("Download it now?", default=True, err=True)


def pull_with_progress(fetch: Callable[[Pulled], Path] | None = None) -> None:
    """A bar on a terminal, and a line for each tenth in a log."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    console, stages, logged = Console(stderr=True), {}, set()
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, disable=not console.is_interactive) as bar:

        def report(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bar.add_task(stage)
            bar.update(stages[stage], completed=done, total=total)
            tenth = 10 * done // max(1, total)
            if bar.disable and (stage, tenth) not in logged:
                logged.add((stage, tenth))
                note(f"{stage}: {10 * tenth}%")

        (fetch or pull)(report)


def _refusal(app: App) -> Path:
    return app.settings.home / "download-declined"


def _fetched(app: App) -> bool:
    declined = _refusal(app)
    if declined.exists() and not flags().yes:
        return False
    try:
        answer = get_embedded_model()
    except CardtellerError as error:
        note(str(error))
        return False
    if answer is False:
        with suppress(OSError):  # then the worst is being asked again
            declined.parent.mkdir(parents=True, exist_ok=True)
            declined.touch()
    return bool(answer)
