"""`model pull`, `model check` and `model serve`."""

import time
from contextlib import suppress
from typing import Annotated

import typer

from cardteller.app import App
from cardteller.cli.common import emit, flags, note, open_app
from cardteller.cli.download import agrees, get_speech_model, pull_with_progress
from cardteller.core.errors import BadInput, CardtellerError
from cardteller.llm.connect import needs_download
from cardteller.llm.embedded.local import LocalModel
from cardteller.llm.model import ModelFault
from cardteller.llm.probe import probe
from cardteller.llm.remote import RemoteModel


def pull(
    speech: Annotated[
        bool, typer.Option("--speech", help="Download the speech model instead.")
    ] = False,
) -> None:
    """Download the embedded model. An interrupted download goes on from where it stopped."""
    app = open_app()
    if speech:
        get_speech_model(app.recognizer)
        app.recognizer.warm()
        emit({"model": app.recognizer.name}, f"{app.recognizer.name} is ready.")
        return
    model = app.model
    if not isinstance(model, LocalModel):
        text = f"{app.settings.model} needs no download. For the embedded model, add --model local."
        emit({"model": app.settings.model, "path": None}, text)
        return
    if needs_download(app.settings.model):
        if not agrees():
            raise CardtellerError("Nothing was downloaded. Add --yes to agree to the download.")
        pull_with_progress()
    path = model.server.model
    emit({"model": model.name, "path": str(path)}, f"{model.name} is ready, in {path}")


def check() -> None:
    """Make one small call to the model, and say what is wrong if it fails."""
    app = open_app()
    if flags().yes and needs_download(app.settings.model) and agrees():
        pull_with_progress()
    ok, detail = try_model(app)
    emit({"model": app.settings.model, "ok": ok, "detail": detail}, detail if ok else "")
    if not ok:
        note(detail)
        raise typer.Exit(1)


def serve() -> None:
    """Keep the embedded model loaded, so that other commands start at once. Ctrl-C stops it."""
    model = open_app().model
    if not isinstance(model, LocalModel):
        raise BadInput("Only the embedded model can be served: use --model local or a GGUF file.")
    with suppress(KeyboardInterrupt):
        address = model.address()
        emit(
            {"model": model.name, "url": address.url},
            f"{model.name} is loaded, at {address.host}. Other commands will use it until Ctrl-C.",
        )
        while True:
            time.sleep(2)
            model.address()  # restarts it, or takes over from a process that has ended


def try_model(app: App) -> tuple[bool, str]:
    """Whether the chosen model answers, and a sentence about it."""
    model = app.model
    if not isinstance(model, LocalModel | RemoteModel):
        return True, "No model is chosen, so the oracle's tables narrate."
    try:
        return True, f"{model.name} answered in {probe(model):.1f} s."
    except ModelFault as fault:
        return False, str(fault)
