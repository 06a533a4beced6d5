"""Read a text file as people really save it."""

import re
from math import inf
from pathlib import Path

from cardteller.core.errors import BadInput

# Among more code pages than this, a short file is often misread.
# Each is given with the share of odd-looking text that is believed of it.
_ENCODINGS = {"utf_8": inf, "utf_16": inf, "utf_32": inf, "cp1252": 0.1}
_NEWLINES = re.compile("\r*\n|[\r\x85\u2028\u2029]")


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with \\n for newlines and no byte-order mark."""
    return decode(read_bytes(path, limit), path.name)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder, not a file.")
        if path.exists() and not path.is_file():
            raise BadInput(f"{path} isn't an ordinary file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file at {path}.") from None
    except OSError as error:
        raise BadInput(f"{path} can't be read: {error.strerror}.") from None
    require_size(data, path.name, limit)
    return data


def require_size(data: bytes | bytearray, name: str, limit: int) -> None:
    if len(data) > limit:
        size = f"{limit / 1e6:.3g} MB" if limit >= 1e6 else f"{limit / 1e3:.3g} kB"
        raise BadInput(f"{name} is too large: the limit is {size}.")


def decode(data: bytes, name: str) -> str:
    """`data` as text. `name` is what to call it in an error."""
    from charset_normalizer import from_bytes

    # Its own ranking takes UTF-8 with a few rare letters for cp1252, so every reading is asked for.
    fits = from_bytes(
        data, cp_isolation=list(_ENCODINGS), threshold=inf, preemptive_behaviour=False
    )
    read = next(
        (
            f
            for name, most in _ENCODINGS.items()
            for f in fits
            if f.encoding == name and f.chaos < most
        ),
        None,
    )
    if read is None:
        raise BadInput(f"{name} is binary, or in an encoding that isn't known. Save it as UTF-8.")
    # DOS editors end a file with Ctrl-Z, and joined files carry marks in the middle.
    text = _NEWLINES.sub("\n", str(read).removesuffix("\x1a").replace("\ufeff", ""))
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise BadInput(
            f"{name} is binary or damaged: line {line} has a NUL character. Save it as UTF-8."
        )
    return text
