"""Drop tokens from the middle of a saved SmolLM3 slot, so that what follows needn't be reread.

llama.cpp can shift a cache itself, but it rotates the keys of every layer. Every fourth layer of
SmolLM3 has no positions, so that scrambles them, and the model then misreads names and numbers.
The file's layout is that of the pinned llama.cpp; any other raises ValueError.
"""

import struct
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardteller.llm.embedded.overlap import surviving_runs

_MAGIC = (0x67677371, 4)
_Q8_0 = 8
_BLOCK = np.dtype([("scale", "<f2"), ("values", "i1", 32)])
_SHORTEST_RUN = 16
_POSITIONLESS_EVERY = 4


def slide(source: Path, target: Path, wanted: Sequence[int], rope_base: float) -> bool:
    """Write the part of `source` that the prompt `wanted` can use. False if nothing would move."""
    # BLAS's spinning threads make this three times slower on a busy machine.
    with threadpool_limits(1, "blas"), source.open("rb") as old, target.open("wb") as new:
        magic, version, _, marker, layout, count = _numbers(old, 6)
        if (magic, version) != _MAGIC:
            raise ValueError("unknown slot format")
        tokens = _numbers(old, count)
        if _numbers(old, 1) != [0]:
            raise ValueError("the slot holds media")
        runs = surviving_runs("".join(map(chr, tokens)), "".join(map(chr, wanted)), _SHORTEST_RUN)
        if len(runs) < 2:
            return False
        kept = [position for run in runs for position in run]
        _write(new, *_MAGIC, len(kept) + 4, marker, layout, len(kept), *wanted[: len(kept)], 0)

        (streams,) = _numbers(old, 1)
        _write(new, streams)
        for _ in range(streams):
            (cells,) = _numbers(old, 1)
            _write(new, len(kept) if cells else 0)
            if cells:
                _copy_cells(old, new, cells, runs, rope_base)
        if old.read(1):
            raise ValueError("unknown slot format")
    return True


def _copy_cells(old: BinaryIO, new: BinaryIO, cells: int, runs: list[range], base: float) -> None:
    places = _array(old, "<i4", cells, 3)  # position, number of sequences, sequence
    order = np.argsort(places[:, 0])
    if not np.array_equal(places[order, 0], np.arange(cells)) or cells < runs[-1].stop:
        raise ValueError("the slot's cells don't match its tokens")
    kept = np.concatenate([order[run.start : run.stop] for run in runs])
    places = places[kept]
    places[:, 0] = np.arange(len(kept))
    new.write(places.tobytes())

    transposed, layers, head, _ = _copy_numbers(old, new, 4)
    if not (transposed and head):
        raise ValueError("unknown cache layout")
    for layer in range(1, layers + 1):
        kind, width, _ = _copy_numbers(old, new, 3)
        if kind != _Q8_0:
            raise ValueError("unknown key type")
        keys = _array(old, _BLOCK, cells, width // _BLOCK.itemsize)[kept]
        start = 0
        for run in runs:
            moved = slice(start, start + len(run))
            if layer % _POSITIONLESS_EVERY and start != run.start:
                keys[moved] = _turned(keys[moved], _rotation(start - run.start, head, base))
            start = moved.stop
        new.write(keys.tobytes())
    for _ in range(layers):
        _, size, width = _copy_numbers(old, new, 3)
        new.write(_array(old, f"<u{size}", width, cells).take(kept, axis=1).tobytes())


def _rotation(distance: int, head: int, base: float) -> NDArray[np.float32]:
    """Moves one head's key by `distance` positions. Keys are stored Hadamard-transformed."""
    angles = distance * base ** (-np.arange(0, head, 2) / head)
    turn = np.kron(np.diag(np.cos(angles)), [[1, 0], [0, 1]])
    turn += np.kron(np.diag(np.sin(angles)), [[0, 1], [-1, 0]])
    hadamard = reduce(np.kron, [np.array([[1, 1], [1, -1]])] * (head.bit_length() - 1))
    return np.asarray(hadamard.astype(float) @ turn @ hadamard / head, dtype=np.float32)


def _turned(keys: NDArray[Any], rotation: NDArray[np.float32]) -> NDArray[Any]:
    values = keys["values"] * keys["scale"].astype(np.float32)[..., None]
    values = (values.reshape(-1, len(rotation)) @ rotation).reshape(values.shape)
    scale = np.abs(values).max(axis=-1) / 127
    turned = np.empty_like(keys)
    turned["scale"] = scale
    turned["values"] = np.rint(values / np.maximum(scale, 1e-30)[..., None])
    return turned


def _array(file: BinaryIO, kind: Any, rows: int, columns: int) -> NDArray[Any]:
    data = file.read(rows * columns * np.dtype(kind).itemsize)
    return np.frombuffer(data, kind).reshape(rows, columns)


def _numbers(file: BinaryIO, count: int) -> list[int]:
    return [int(number) for number in _array(file, "<i4", 1, count)[0]]


def _write(file: BinaryIO, *numbers: int) -> None:
    file.write(struct.pack(f"<{len(numbers)}i", *numbers))


def _copy_numbers(old: BinaryIO, new: BinaryIO, count: int) -> list[int]:
    numbers = _numbers(old, count)
    _write(new, *numbers)
    return numbers
