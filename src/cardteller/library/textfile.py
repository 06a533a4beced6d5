"""Read a text file as people really save it."""

import codecs
import re
from pathlib import Path

from cardteller.core.errors import BadInput

# UTF-32's marks come first: the little-endian one begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_STRAY_BYTES = re.compile("[\udc80-\udcff]")
_NEWLINES = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_SAMPLE = 64_000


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
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide) if wide else _decode_narrow(data, name)
    except UnicodeDecodeError:
        raise _not_text(name) from None
    # DOS editors end a file with Ctrl-Z, and joined files carry marks in the middle.
    text = text.removesuffix("\x1a").replace("\ufeff", "")
    _require_text(text, name)
    return _NEWLINES.sub("\n", text)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 of a Latin script has a zero in every other byte.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > 0.7 * len(zeros) and letters.count(0) < 0.1 * len(letters):
            return encoding
    return None


def _decode_narrow(data: bytes, name: str) -> str:
    text = data.decode("utf-8", errors="surrogateescape")
    strays = len(_STRAY_BYTES.findall(text))
    if not strays:
        return text
    _require_text(text, name)
    letters = sum(byte > 0x7F for byte in data) - strays
    if letters < strays and strays > 0.2 * len(data) and len(data) > 40:
        # Too many for accents and curly quotes, and a guess among code pages would misread it.
        raise BadInput(f"{name} is in a text encoding that isn't recognised. Save it as UTF-8.")
    if letters < strays:
        return data.decode(_western_encoding(data), errors="replace")
    # UTF-8 with a few Windows characters pasted in.
    return _STRAY_BYTES.sub(
        lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", errors="replace"), text
    )


def _western_encoding(data: bytes) -> str:
    """Windows' or the old Mac's, whichever puts more ordinary characters within words."""

    def plausible(encoding: str) -> int:
        text = data[:_SAMPLE].decode(encoding, errors="replace")
        return len(re.findall(r"[a-z][à-öø-ÿß’]|[“‘]\w|[\w.,!?]”|[ \w][–—…]", text))

    return max(("cp1252", "mac_roman"), key=plausible)


def _require_text(text: str, name: str) -> None:
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > max(2, len(sample) // 50):
        raise _not_text(name)
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise BadInput(f"{name} is binary or damaged: line {line} has a NUL character.")


def _not_text(name: str) -> BadInput:
    return BadInput(f"{name} is a binary file, not text. Save it as plain text (UTF-8).")
