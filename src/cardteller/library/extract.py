"""The text of a file that a user wants in the library: plain text, Markdown or PDF."""

import io
import logging
import re
import unicodedata
from pathlib import Path

from cardteller.core.errors import BadInput
from cardteller.library.textfile import decode, read_bytes, require_size

MAX_TEXT = 3_000_000  # bytes of a text file, or characters in a PDF
MAX_PDF = 50_000_000
MAX_PAGES = 1500
PAGE_BREAK = "\f"

_OTHER_FORMATS = {
    b"PK\x03\x04": "a binary file (a Word document, an e-book or an archive)",
    b"\xd0\xcf\x11\xe0": "a binary file (an Office document)",
    b"{\\rtf": "an RTF document",
}
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Controls, soft hyphens, zero-width spaces, direction overrides, and a scan's private glyphs.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0d-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\uf8ff]"
)


def extract(path: Path, most_pages: int | None = None) -> str:
    """A PDF's pages are joined by PAGE_BREAK."""
    named_pdf = path.suffix.lower() == ".pdf"
    data = read_bytes(path, MAX_PDF if named_pdf else MAX_TEXT)
    if named_pdf or data.startswith(b"%PDF-"):
        text = _tidy(_pdf_text(data, path.name, most_pages or MAX_PAGES))
        advice = " If it is a scan, run it through OCR first."
    else:
        for mark, what in _OTHER_FORMATS.items():
            if data.startswith(mark):
                raise BadInput(f"{path.name} is {what}. Save it as text, Markdown or PDF.")
        text, advice = _tidy(decode(data, path.name)), ""
    if not re.search(r"[^\W\d_]{2}", text):
        raise BadInput(f"{path.name} has no text in it.{advice}")
    return text


def _pdf_text(data: bytes, name: str, most_pages: int) -> str:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports every flaw that it repairs
    text = bytearray()
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        if len(pages) > most_pages:
            raise BadInput(f"{name} is too long: the limit is {most_pages:,} pages.")
        for page in pages:
            # NFKC opens up ligatures, which would hide "fire" from a search.
            words = unicodedata.normalize("NFKC", page.extract_text()).replace(PAGE_BREAK, "\n")
            text += (words + PAGE_BREAK).encode("utf-8", errors="ignore")
            require_size(text, f"The text in {name}", MAX_TEXT)
    except BadInput:
        raise
    except (FileNotDecryptedError, DependencyError):
        raise BadInput(
            f"{name} is encrypted. Save a copy with no password, and add that."
        ) from None
    except Exception as error:  # a malformed file can raise nearly anything inside pypdf
        raise BadInput(f"{name} is damaged, or isn't a PDF.") from error
    return text.decode("utf-8")


def _tidy(text: str) -> str:
    text = _UNPRINTABLE.sub("", _COLOUR_CODES.sub("", unicodedata.normalize("NFC", text)))
    lines = (" ".join(filter(None, re.split(r"[^\S\f]", line))) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
