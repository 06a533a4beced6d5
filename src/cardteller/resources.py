"""Where the shipped prompts and corpus are, and the downloaded models."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
# An editable install holds a stale copy of the data, so the checkout comes first.
_ROOT = _CHECKOUT if _PACKAGE.parent.name == "src" else _PACKAGE / "_data"

CORPUS = _ROOT / "corpus"
DATA_FOLDERS = [_ROOT]  # each has a corpus/ and a prompts/; a game may register its own


def models_folder() -> Path:
    """One cache for every home."""
    from platformdirs import user_cache_path

    chosen = os.environ.get("CARDTELLER_MODELS")
    default = user_cache_path("cardteller", appauthor=False) / "models"
    return Path(chosen).expanduser() if chosen else default
