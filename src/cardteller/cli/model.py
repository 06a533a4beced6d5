"""`model pull`, `model use`, `model check` and `model serve`."""

import sys
import time
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer

from cardteller import model_choice
from cardteller.cli.common import emit, flags, note, open_app
from cardteller.cli.download import get_embedded_model, get_embedder, get_speech_model
from cardteller.core.errors import BadInput, CardtellerError
from cardteller.llm.connect import needs_download
from cardteller.llm.embedded.local import LocalModel
from cardteller.settings import provider_of


def pull(
    speech: Annotated[
        bool, typer.Option("--speech", help="Download the speech model instead.")
    ] = False,
) -> None:
    """Download the embedded model and the embedder. An interrupted download resumes."""
    app = open_app()
    if speech:
        get_speech_model(app.recognizer)
        app.recognizer.warm()
        emit({"model": app.recognizer.name}, f"{app.recognizer.name} is ready.")
        return
    model = app.model
    if not needs_download(app.settings.model):
        get_embedder(mend=True)
    elif not get_embedded_model():
        raise CardtellerError("Nothing was downloaded. Add --yes to agree to the download.")
    if not isinstance(model, LocalModel):
        text = f"{app.settings.model} needs no download. For the embedded model, add --model local."
        emit({"model": app.settings.model, "path": None}, text)
        return
    path = model.server.model
    emit({"model": model.name, "path": str(path)}, f"{model.name} is ready, in {path}")


def use(
    model: Annotated[
        str | None,
        typer.Argument(metavar="MODEL", help="As for --model. Default: the present one."),
    ] = None,
    base_url: Annotated[
        str | None, typer.Option("--base-url", metavar="URL", help="The server's address.")
    ] = None,
    key: Annotated[
        bool, typer.Option("--key", help="Ask for an API key, or read it from standard input.")
    ] = False,
    tier: Annotated[str | None, typer.Option("--tier", help="auto, small or capable.")] = None,
    voice: Annotated[
        str | None, typer.Option("--voice", help="How a capable model writes, in your own words.")
    ] = None,
    length: Annotated[str | None, typer.Option("--length", help="short, medium or long.")] = None,
    test: Annotated[
        bool, typer.Option("--check/--no-check", help="Keep it only if it answers.")
    ] = True,
) -> None:
    """Test a model, and keep it as your choice, with its address and key."""
    settings = open_app().settings
    spec = model or settings.model
    if base_url is None and provider_of(spec) and provider_of(spec) == provider_of(settings.model):
        base_url = settings.base_url
    given = {"tier": tier, "voice": voice, "length": length}
    others = {name: value for name, value in given.items() if value is not None}
    choice = model_choice.Choice(spec, base_url or "", _typed_key() if key else "", others)
    result = model_choice.try_choice(settings, choice) if test else model_choice.Check(True, "")
    if result.ok:
        settings, warnings = model_choice.keep(settings, choice)
        for warning in warnings:
            note(warning)
        if not needs_download(settings.model):
            get_embedder()
    after = f"{settings.model} is your choice now." if result.ok else "Nothing was changed."
    _report(settings.model if result.ok else spec, result, after)


def check() -> None:
    """Call the model, say what is wrong if that fails, and measure which tier it plays in."""
    app = open_app()
    if flags().yes and needs_download(app.settings.model):
        get_embedded_model()
    _report(app.settings.model, model_choice.check(app.settings))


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


def _typed_key() -> str:
    """Never an argument, which would stay in the shell's history."""
    if sys.stdin.isatty():
        return str(typer.prompt("API key", hide_input=True, err=True))
    if not (typed := sys.stdin.readline().lstrip("\ufeff").strip()):
        raise BadInput("--key reads the key from standard input, which was empty.")
    return typed


def _report(model: str, result: model_choice.Check, after: str = "") -> None:
    text = f"{result.detail} {after}".strip()
    emit({"model": model, **asdict(result)}, text if result.ok else "")
    if not result.ok:
        note(text)
        raise typer.Exit(1)
