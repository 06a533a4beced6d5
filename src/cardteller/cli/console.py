"""Fitting text to whatever console there is: its encoding and its width."""

import codecs
import io
import shutil
import sys
import textwrap
import unicodedata
from contextlib import suppress
from typing import TextIO

from cardteller.core.text import printable

_WIDEST = 88  # columns of prose
_PLAINLY = dict(zip("♥♦♣♠★“”‘’–—−·•›→×✗─│", "HDCS*\"\"''----*>>xx-|", strict=True)) | {"…": "..."}


def prose_width() -> int:
    return max(20, min(_WIDEST, shutil.get_terminal_size().columns - 1))


def tolerate_any_console() -> None:
    """Spell out, or else replace, whatever the console's encoding lacks."""
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # it has been read from already
                stream.reconfigure(errors="replace" if stream is sys.stdin else "plainly")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAINLY.get(letter) or unaccented or "?", error.start + 1


def fitted(text: str, stream: TextIO) -> str:
    """Safe to print, and wrapped if a person is watching."""
    text = printable(text)
    if not stream.isatty():
        return text
    return "\n".join(
        textwrap.fill(
            line,
            prose_width(),
            subsequent_indent=" " * (len(line) - len(line.lstrip())),
            break_long_words=False,
            break_on_hyphens=False,
        )
        for line in text.split("\n")
    )
