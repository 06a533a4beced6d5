"""Keeping prompts cached: saved prefixes, and sliding a slot's file."""

import struct
from types import SimpleNamespace

import gguf
import numpy as np
import pytest

from cardteller.llm.call import Line
from cardteller.llm.embedded import prompt_cache
from cardteller.llm.embedded.overlap import surviving_runs
from cardteller.llm.embedded.slide import slide

HEAD, BASE, Q8 = 32, 5000.0, gguf.GGMLQuantizationType.Q8_0
HADAMARD = np.array([[(-1) ** (a & b).bit_count() for a in range(HEAD)] for b in range(HEAD)])


class FakeSlot:
    number = 0

    def __init__(self, folder):
        self.folder, self.line, self.did = folder, Line(), []
        folder.mkdir()

    def send(self, messages, body):
        self.did.append("read")
        return []

    def save(self, name):
        return (self.folder / name).write_bytes(bytes(100))

    def restore(self, name):
        self.did.append("restore")
        return (self.folder / name).stat().st_size == 100

    def call(self, task, user="Go."):
        self.did = []
        messages = [("system", task * 200), ("user", user)]
        with prompt_cache.prepared(
            SimpleNamespace(folder=self.folder), self, messages, 1
        ) as written:
            written.append("Done.")
        return self.did


@pytest.fixture
def slot(tmp_path):
    return FakeSlot(tmp_path / "model")


def test_a_prefix_is_read_once_and_restored_only_on_a_switch(slot):
    assert slot.call("a") == ["read"]
    assert slot.call("a", "Again.") == []
    assert slot.call("b") == ["read"]
    assert slot.call("a") == ["restore"]


def test_a_damaged_prefix_is_replaced(slot):
    slot.call("a")
    next(slot.folder.glob("*.slot")).write_bytes(b"junk")
    slot.call("b")
    assert slot.call("a") == ["restore", "read"]
    slot.call("b")
    assert slot.call("a") == ["restore"]


def test_saved_prefixes_are_bounded(slot, monkeypatch):
    monkeypatch.setattr(prompt_cache, "DISK_BYTES", 250)
    for task in "abcd":
        slot.call(task)
    assert len(list(slot.folder.glob("*.slot"))) == len(list(slot.folder.glob("*.text"))) == 2


@pytest.mark.parametrize(
    ("wanted", "kept"),
    [
        ("head-one-two-three-new", ["head-one-two-three"]),
        ("head-two-three-new", ["head-", "two-three"]),
        ("head-NEW-one-two-three", ["head-"]),
        ("hea-one-three", ["hea", "-one-t", "hree"]),
    ],
)
def test_only_what_follows_on_without_a_gap_survives(wanted, kept):
    held = "head-one-two-three"
    assert [held[run.start : run.stop] for run in surviving_runs(held, wanted, 4)] == kept


def keys(tokens, layer):
    """As the model makes them: turned by position on three layers in four."""
    plain = np.stack([np.random.default_rng(token).normal(size=HEAD) for token in tokens])
    angles = np.outer(range(len(tokens)), BASE ** (-np.arange(0, HEAD, 2) / HEAD))
    turned = plain.view(complex) * np.exp(1j * angles * (layer != 3))
    return (turned.view(float) @ HADAMARD / HEAD**0.5).astype(np.float32)


def slot_file(tokens, order):
    def ints(*numbers):
        return struct.pack(f"<{len(numbers)}i", *numbers)

    count = len(tokens)
    start = b"qsgg" + ints(4, count + 4, -1, 1, count, *tokens, 0, 1, count)
    start += b"".join(ints(position, 1, 0) for position in order) + ints(1, 4, HEAD, 0)
    layers = [
        ints(8, 34, 0) + gguf.quantize(keys(tokens, n)[order], Q8).tobytes() for n in range(4)
    ]
    values = ints(1, 2, 2) + np.array([tokens, tokens], "<u2")[:, order].tobytes(order="C")
    return start, layers, values * 4


def test_a_slid_slot_is_what_reading_the_shorter_prompt_would_give(tmp_path):
    tokens, shorter = list(range(60)), [*range(10), *range(35, 60)]
    start, layers, values = slot_file(tokens, tokens[::-1])
    (tmp_path / "old").write_bytes(start + b"".join(layers) + values)
    assert slide(tmp_path / "old", tmp_path / "new", [*shorter, 99], BASE)

    start, layers, values = slot_file(shorter, list(range(35)))
    new = (tmp_path / "new").read_bytes()
    assert new.startswith(start)
    assert new.endswith(layers[3] + values)
    for layer in range(3):
        stored = np.frombuffer(new, np.uint8, 35 * 34, len(start) + layer * len(layers[0]) + 12)
        found = gguf.dequantize(stored.reshape(35, 34), Q8)
        np.testing.assert_allclose(found, keys(shorter, layer), atol=0.06)


def test_a_slot_of_another_format_is_refused(tmp_path):
    (tmp_path / "old").write_bytes(b"qsgg" + bytes(100))
    with pytest.raises(ValueError, match="unknown slot format"):
        slide(tmp_path / "old", tmp_path / "new", [1], BASE)
