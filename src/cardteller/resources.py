"""Where the shipped prompts and corpus are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
# An editable install holds a stale copy of the data, so the checkout comes first.
_ROOT = _CHECKOUT if _PACKAGE.parent.name == "src" else _PACKAGE / "_data"

CORPUS = _ROOT / "corpus"
PROMPTS = _ROOT / "prompts"
