"""Text from people and models, made safe to store and show."""

import re
import unicodedata
from collections.abc import Iterable

NAME_LIMIT = 60
TEXT_LIMIT = 2000

# Control codes drive terminals, direction overrides disguise text, and surrogates can't be stored.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def printable(text: str) -> str:
    """The text without anything that a terminal would obey. Line breaks stay."""
    return _UNPRINTABLE.sub("", re.sub(r"\r\n?|[\v\f]", "\n", text))


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


def fold(text: str) -> str:
    """A form for comparing names: no case, and any run of spaces, dashes or underscores alike."""
    return " ".join(re.sub(r"[-_]", " ", unicodedata.normalize("NFKC", text).casefold()).split())


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(text)))


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items as a sentence has them: a, b and c."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def clip(text: str, words: int) -> str:
    kept = text.split()
    return text if len(kept) <= words else " ".join(kept[:words]).rstrip(",;:") + "…"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """With a capital and a stop, unless it is empty."""
    text = text.strip()
    return capital(text) + ("" if not text or text.rstrip("\"”'’")[-1:] in ".!?…" else ".")
