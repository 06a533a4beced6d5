"""`doctor`: is everything that a game needs in order?"""

import platform
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import typer

from cardteller.app import App
from cardteller.cli.common import emit, open_app
from cardteller.core.errors import CardtellerError
from cardteller.llm.connect import needs_download
from cardteller.llm.embedded import kernel
from cardteller.llm.embedded.tuning import Machine, this_machine
from cardteller.llm.embedded.weights import free_space, size_in_words
from cardteller.model_choice import check
from cardteller.resources import models_folder
from cardteller.speech.whisper import PULL_COMMAND

_LOW_DISK = 200_000_000
_LOW_MEMORY = 4_000_000_000
# Each one's file, and the cores that it needs without a GPU.
_LARGER = (("Gemma 4 12B", 7_400_000_000, 8), ("Qwen3 8B", 5_000_000_000, 6))
_SLOWED = (
    "On this CPU the model could read half as fast again, or more. That takes a C compiler:"
    " `pip install ziglang` brings one."
)


@dataclass(frozen=True)
class Finding:
    name: str
    status: Literal["ok", "warning", "failed"]
    detail: str


def doctor() -> None:
    """Check Python, the home folder, disk, memory, the rule index and the models."""
    app = open_app()
    _ = app.model  # a setting that names no model is bad input, and is refused before slow work
    system = f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    findings = [
        Finding("python", "ok", system),
        _home(app.settings.home),
        _disk(app.settings.home),
        _memory(),
        _hardware(app),
        *_library(app),
        _speech(app),
        _model(app),
    ]
    ok = all(finding.status != "failed" for finding in findings)
    lines = (f"{found.name:<9}{found.status:<9}{found.detail}" for found in findings)
    emit({"ok": ok, "checks": findings}, "\n".join(lines))
    if not ok:
        raise typer.Exit(1)


def _home(home: Path) -> Finding:
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as file:
            file.write(b"?")
    except OSError as error:
        problem = f"Can't write to {home}: {error.strerror}. Set CARDTELLER_HOME to another folder."
        return Finding("home", "failed", problem)
    return Finding("home", "ok", str(home))


def _disk(home: Path) -> Finding:
    try:
        saves, models = free_space(home), free_space(models_folder())
    except OSError as error:
        return Finding("disk", "warning", f"Can't measure {error.filename}: {error.strerror}.")
    detail = f"{size_in_words(saves)} free for saves, {size_in_words(models)} in {models_folder()}"
    return Finding("disk", "ok" if saves > _LOW_DISK else "warning", detail)


def _memory() -> Finding:
    import psutil

    total = psutil.virtual_memory().total
    if total < _LOW_MEMORY:
        return Finding(
            "memory", "warning", f"{size_in_words(total)}; the embedded model needs 4 GB"
        )
    return Finding("memory", "ok", size_in_words(total))


def _library(app: App) -> list[Finding]:
    try:
        status = app.library.status()
    except CardtellerError as error:
        return [Finding("index", "failed", str(error))]
    held = " ".join(
        [f"{status.passages} passages; imported books: {status.books}.", *status.problems]
    )
    return [
        Finding("embedder", "ok", "Search goes by meaning and by keyword.")
        if status.hybrid
        else Finding(
            "embedder", "warning", "Search goes by keyword alone: run `cardteller model pull`."
        ),
        Finding("index", "warning" if status.problems else "ok", held),
    ]


def _model(app: App) -> Finding:
    if download := needs_download(app.settings.model):
        detail = f"Not downloaded yet: run `cardteller model pull`. {download.sentence}"
        return Finding("model", "warning", detail)
    found = check(app.settings, measure=False)
    tier = f" It plays in the {found.tier} tier." if found.tier else ""
    return Finding("model", "ok" if found.ok else "failed", found.detail + tier)


def _hardware(app: App) -> Finding:
    try:
        machine = this_machine()
    except ImportError as error:
        return Finding("hardware", "warning", f"llama.cpp won't load: {error}.")
    gpu = (
        f"a GPU with {size_in_words(machine.gpu_memory)}" if machine.gpu_memory else "no GPU in use"
    )
    lines = [f"{machine.cores} cores, {gpu}."]
    if app.settings.model.strip().lower() in ("local", "none"):
        lines.append(_larger_model(machine))
        slowed = kernel.features() and not kernel.compiler()
        if slowed and not (machine.gpu_memory or app.settings.llama_server):
            lines.append(_SLOWED)
    return Finding("hardware", "ok", " ".join(filter(None, lines)))


def _larger_model(machine: Machine) -> str:
    """The largest that fits, and would keep pace with the default model on two cores."""
    for name, size, cores in _LARGER:
        if 1.5 * size <= machine.room and (machine.gpu_memory or machine.cores >= cores):
            return (
                f"This machine could run a larger model, such as {name} ({size_in_words(size)} at"
                " four bits): `cardteller model use FILE.gguf`, or `ollama:NAME`."
            )
    return ""


def _speech(app: App) -> Finding:
    """Never a failure, since a game needs no ears."""
    try:
        recognizer = app.recognizer
        if weights := recognizer.missing():
            detail = f"Not downloaded yet: run `{PULL_COMMAND}`. {weights.sentence}"
            return Finding("speech", "warning", detail)
        recognizer.warm()
    except CardtellerError as error:
        return Finding("speech", "warning", str(error))
    where = f"goes to {recognizer.sends_to}" if recognizer.sends_to else "stays on this machine"
    return Finding("speech", "ok", f"{recognizer.name}; audio {where}.")
