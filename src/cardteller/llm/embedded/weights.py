"""Which models can be pulled, where they are kept, and pulling one."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardteller.core.errors import CardtellerError
from cardteller.resources import models_folder

# (stage, bytes done, bytes in all). It may raise to stop the pull, which can be resumed.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Weights:
    name: str
    publisher: str
    files: tuple[str, ...]
    source_bytes: int
    bits: int
    gguf_bytes: int
    ready: tuple[str, str] | None = None  # the repository and name of a ready GGUF

    @property
    def path(self) -> Path:
        return models_folder() / f"{self.name}.gguf"

    @property
    def sentence(self) -> str:
        """What a user is asked to agree to."""
        source, kept = size_in_words(self.source_bytes), size_in_words(self.gguf_bytes)
        if self.ready is None:
            return f"{self.name} is a {source} download from Hugging Face, converted to {kept}."
        return (
            f"{self.name} is a {kept} download from Hugging Face, or {source} (converted here"
            f" to {kept}) on networks that refuse the ready file."
        )


DEFAULT = Weights(
    name="SmolLM3-3B",
    publisher="HuggingFaceTB/SmolLM3-3B",
    files=(
        "config.json",
        "tokenizer.json",
        "chat_template.jinja",
        "model-00001-of-00002.safetensors",
        "model-00002-of-00002.safetensors",
    ),
    source_bytes=6_168_000_000,
    bits=4,
    gguf_bytes=1_920_000_000,
    ready=("ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf"),
)


def size_in_words(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def free_space(folder: Path) -> int:
    """Free bytes where `folder` is, or would be."""
    folder = folder.absolute()
    return shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists())).free


def pull(progress: Progress | None = None, weights: Weights = DEFAULT) -> Path:
    """Fetch `weights` unless they are here already. The caller has the user's consent."""

    def obtain(work: Path, report: Progress) -> Path:
        finished = _obtain(weights, work, report)
        with finished.open("r+b") as file:
            os.fsync(file.fileno())
        return finished

    return obtain_once(weights.name, weights.path, weights.gguf_bytes, obtain, progress)


def obtain_once(
    name: str,
    target: Path,
    size: int,
    obtain: Callable[[Path, Progress], Path],
    progress: Progress | None,
) -> Path:
    """Put at `target` what `obtain` makes in a folder that outlasts an interruption."""
    from filelock import FileLock

    if target.exists():
        return target
    report = _throttled(progress or (lambda stage, done, total: None))
    work = models_folder() / f"{name}.download"
    lock = FileLock(models_folder() / f"{name}.lock", poll_interval=0.25)

    def waiting() -> bool:
        report("Waiting for another download", 0, size)
        return False

    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with lock.acquire(cancel_check=waiting):
            if not target.exists():
                work.mkdir(exist_ok=True)
                obtain(work, report).replace(target)
                shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise CardtellerError(
            f"Couldn't write the model to {models_folder()}: {error.strerror or error}."
            " Set CARDTELLER_MODELS to use another folder."
        ) from None
    return target


def _obtain(weights: Weights, work: Path, report: Progress) -> Path:
    from cardteller.llm.embedded.download import Refused

    if weights.ready:
        repository, name = weights.ready
        with suppress(Refused):
            download_all(repository, (name,), work, 0, report)
            return work / name

    converted = work / "converted.part"
    converted.unlink(missing_ok=True)
    download_all(weights.publisher, weights.files, work, weights.gguf_bytes, report)

    from safetensors import SafetensorError

    from cardteller.llm.embedded.convert import convert

    try:
        convert(work, converted, weights.bits, lambda *sizes: report("Converting", *sizes))
    except (ValueError, KeyError, SafetensorError) as error:
        raise CardtellerError(
            f"Couldn't convert {weights.name} ({error}). Remove {work} and pull again."
        ) from None
    return converted


def download_all(
    repository: str, names: tuple[str, ...], work: Path, spare: int, report: Progress
) -> None:
    from cardteller.llm.embedded.download import fetch, locate

    remotes = [locate(repository, name) for name in names]
    total, done = sum(remote.size for remote in remotes), 0
    needed = total + spare - sum(remote.fetched(work) for remote in remotes)
    if (free := free_space(work)) < needed:
        raise CardtellerError(
            f"The model needs {size_in_words(needed)} of disk space in {models_folder()}, which has"
            f" {size_in_words(free)}. Free some, or set CARDTELLER_MODELS to another folder."
        )
    for remote in remotes:
        fetch(remote, work, lambda size: report("Downloading", done + size, total))  # noqa: B023
        done += remote.size


def _throttled(progress: Progress) -> Progress:
    last_stage, last_time = "", 0.0

    def report(stage: str, done: int, total: int) -> None:
        nonlocal last_stage, last_time
        if stage != last_stage or done == total or time.monotonic() - last_time > 0.2:
            last_stage, last_time = stage, time.monotonic()
            progress(stage, done, total)

    return report
