"""A few facts from the start of a GGUF file. The proper reader takes seconds to open one."""

import struct
from pathlib import Path

# A key, its type (8 is a string, after its length; 6 a float; 4 a count), then its value.
_SMOLLM3 = b"general.architecture" + struct.pack("<IQ", 8, 7) + b"smollm3"
_ROPE_BASE = b"smollm3.rope.freq_base" + struct.pack("<I", 6)
_CONTEXT = b".context_length" + struct.pack("<I", 4)


def is_smollm3(model: Path) -> bool:
    return _SMOLLM3 in _head(model)


def smollm3_rope_base(model: Path) -> float | None:
    """None for another architecture, or for a variant whose positions are scaled."""
    head = _head(model)
    if _ROPE_BASE not in head or b"smollm3.rope.scaling" in head:
        return None
    return float(struct.unpack_from("<f", head.partition(_ROPE_BASE)[2])[0])


def trained_window(model: Path) -> int | None:
    value = _head(model).partition(_CONTEXT)[2][:4]
    return int.from_bytes(value, "little") or None


def _head(model: Path) -> bytes:
    with model.open("rb") as file:
        return file.read(1 << 16)
