"""Put as much of a prompt as possible into a slot without having the model read it.

In the server's folder, `N.held` notes the text that slot N holds, for every process to see.
`KEY.slot` is a saved slot that begins with one fixed prefix, and `KEY.text` is its text.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from cardteller.llm.embedded.header import smollm3_rope_base
from cardteller.llm.embedded.overlap import surviving_runs
from cardteller.llm.embedded.server import Server
from cardteller.llm.embedded.slots import Slot
from cardteller.llm.messages import Message

DISK_BYTES = 1_000_000_000
_WORTH_KEEPING = 150  # characters: about a second of reading
_SHORTEST_RUN = 60
_TURN = "\0"  # never in a message


@contextmanager
def prepared(
    server: Server, slot: Slot, messages: Sequence[Message], fixed: int
) -> Iterator[list[str]]:
    """Hold the slot for one call. The caller adds the reply's pieces to the list."""
    written: list[str] = []
    note = server.folder / f"{slot.number}.held"
    with _holding(note, slot):
        # A full disk costs speed, never the call.
        with suppress(OSError):
            _load_prefix(note, slot, messages[:fixed])
            _close_gaps(server, note, slot, messages)
        try:
            yield written
        finally:
            opened = messages[-1][0] == "assistant"
            reply = "".join(written) if opened else _TURN + "".join(written).lstrip()
            with suppress(OSError):
                _write(note, _text(messages) + reply)


def keep(server: Server, slot: Slot, prefix: Sequence[Message]) -> None:
    """Save all that the slot holds, so that the next run picks the story up without rereading."""
    note = server.folder / f"{slot.number}.held"
    with _holding(note, slot), suppress(OSError):
        if (held := _read(note)).startswith(_text(prefix) + _TURN):
            _save(_saved(note, prefix), slot, held)


def _load_prefix(note: Path, slot: Slot, prefix: Sequence[Message]) -> None:
    text = _text(prefix) + _TURN
    if _read(note).startswith(text):
        return
    note.unlink(missing_ok=True)
    saved = _saved(note, prefix)
    if saved.exists() and slot.restore(saved.name):
        saved.touch()
        _write(note, _read(saved.with_suffix(".text")))
    elif len(text) >= _WORTH_KEEPING:
        for _ in slot.send([*prefix, ("user", "")], {"max_tokens": 0}):
            pass
        _save(saved, slot, text)


def _close_gaps(server: Server, note: Path, slot: Slot, messages: Sequence[Message]) -> None:
    runs = surviving_runs(_read(note), _text(messages), _SHORTEST_RUN)
    if sum(map(len, runs[1:])) < _WORTH_KEEPING:
        return
    if (rope_base := smollm3_rope_base(server.model)) is None:
        return

    from cardteller.llm.embedded.slide import slide

    before, after = note.with_suffix(".before.part"), note.with_suffix(".after.part")
    try:
        with suppress(ValueError):
            if slot.save(before.name) and slide(before, after, slot.tokens(messages), rope_base):
                slot.restore(after.name)
    finally:
        before.unlink(missing_ok=True)
        after.unlink(missing_ok=True)


def _save(saved: Path, slot: Slot, text: str) -> None:
    draft = saved.with_name(f"{slot.number}.part")
    try:
        if slot.save(draft.name):
            _write(saved.with_suffix(".text"), text)
            draft.replace(saved)
    finally:
        draft.unlink(missing_ok=True)
    # One allowance for every model's folder; the least recently used go first.
    room = DISK_BYTES
    for file in sorted(saved.parents[1].glob("*/*.slot"), key=lambda file: -file.stat().st_mtime):
        room -= file.stat().st_size
        if room < 0:
            file.unlink()
            file.with_suffix(".text").unlink(missing_ok=True)


@contextmanager
def _holding(note: Path, slot: Slot) -> Iterator[None]:
    lock = FileLock(note.with_suffix(".lock"), poll_interval=0.02)
    with lock.acquire(cancel_check=slot.line.hung_up.is_set):
        slot.line.wait(0)
        yield


def _saved(note: Path, prefix: Sequence[Message]) -> Path:
    return note.with_name(f"{hashlib.sha256(_text(prefix).encode()).hexdigest()[:24]}.slot")


def _text(messages: Sequence[Message]) -> str:
    return _TURN.join(text for _, text in messages)


def _read(path: Path) -> str:
    return path.read_bytes().decode("utf-8", "replace") if path.exists() else ""


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode("utf-8", "replace"))
