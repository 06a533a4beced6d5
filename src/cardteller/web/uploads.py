"""A file that the host picks for a new game. A save keeps its own copy, so old ones are swept."""

import hashlib
import shutil
import time
from pathlib import Path

from cardteller.app import App
from cardteller.core.errors import BadInput
from cardteller.core.text import slug

MOST_BYTES = 2_000_000  # a game has a lower limit of its own, and words its own refusal

_KEPT_S = 86_400


def receive(app: App, game: str, field: str, name: str, data: bytes) -> Path:
    """Where it was put, as the answer to that question. Raises BadInput if the game refuses it."""
    if not any(each.name == field and each.type == "file" for each in app.questions(game, {})):
        raise BadInput("This game takes no such file.")
    uploads = app.settings.home / "uploads"
    for old in uploads.glob("*"):
        if time.time() - old.stat().st_mtime > _KEPT_S:
            shutil.rmtree(old, ignore_errors=True)
    folder = uploads / hashlib.sha256(name.encode() + data).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    folder.touch()
    stem, _, suffix = name.rpartition(".")
    path = folder / (".".join(filter(None, [slug(stem)[:40], slug(suffix)[:10]])) or "file")
    path.write_bytes(data)
    try:
        app.questions(game, {field: str(path)})
    except BadInput:
        shutil.rmtree(folder)
        raise
    return path
