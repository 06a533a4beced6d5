"""Start, find and stop the embedded llama.cpp server. One serves every process of a user."""

import hashlib
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Lock

from cardteller.llm.call import Address
from cardteller.llm.embedded.weights import DEFAULT
from cardteller.llm.faults import Outage
from cardteller.llm.model import ModelFault
from cardteller.resources import models_folder

LOAD_SECONDS = 180
_TIME_TO_END = 30
# In a server's folder. It holds the lock for as long as it lives, and then writes the record.
LOCK, RECORD, LOG = "server.lock", "server.json", "server.log"


class Server:
    def __init__(self, model: Path, window: int | None = None, program: str | None = None) -> None:
        """The machine decides a `window` that isn't given. `program` is the user's llama-server."""
        self.model, self._wanted, self._program = model, window, program or ""
        self.window: int | None = None  # known once it has loaded
        self.name = model.stem
        self._child: subprocess.Popen[bytes] | None = None
        self._starting = Lock()

    @property
    def folder(self) -> Path:
        """Named for the model's file as it is now, so that nothing cached outlives a change."""
        found = self.model.stat()
        identity = f"{self.model.resolve()} {found.st_size} {found.st_mtime_ns}{self._program}"
        digest = hashlib.sha256(identity.encode("utf-8", "replace")).hexdigest()
        return models_folder() / "run" / digest[:16]

    def running(self) -> bool:
        """Whether a server for this model is up or loading, whoever started it."""
        from filelock import FileLock, Timeout

        try:
            if not self.folder.exists():
                return False
            with FileLock(self.folder / LOCK, timeout=0):
                (self.folder / RECORD).unlink(missing_ok=True)  # a dead server's
        except Timeout:
            return True
        except OSError:
            pass
        return False

    def has_died(self) -> bool:
        """After a failed call. A dying process may close its sockets before it lets its lock go."""
        time.sleep(0.2)
        return not self.running()

    def start(self) -> None:
        """Have a server loading, without waiting for it."""
        if not self.model.is_file():
            if self.model == DEFAULT.path:
                raise ModelFault("The model isn't downloaded yet. Run `cardteller model pull`.")
            raise ModelFault(f"The model file {self.model} is gone.")
        with self._starting:
            if self.is_ours() or self.running():
                return
            self._reap()
            try:
                self._child = self._spawn()
            except OSError as error:
                raise Outage(
                    f"Couldn't start the embedded model server in {models_folder()}:"
                    f" {error.strerror}. Set CARDTELLER_MODELS to use another folder."
                ) from None

    def address(self) -> Address:
        """Wait for the server, starting it if need be."""
        self.start()
        borrowed = not self.is_ours()
        deadline = time.monotonic() + LOAD_SECONDS
        while time.monotonic() < deadline:
            if self.running():
                try:
                    record = json.loads((self.folder / RECORD).read_text(encoding="utf-8"))
                except OSError:
                    pass  # still loading
                else:
                    self.window = record.get("window")
                    return Address(record["url"], self.name, record["key"])
            elif borrowed:  # from a process that ended while it was loading
                borrowed = False
                self.start()
            elif not self.is_ours():
                raise Outage(self._why_not_loaded())
            time.sleep(0.1)
        self.stop()
        raise Outage(f"The embedded model didn't load within {LOAD_SECONDS} s.")

    def stop(self) -> None:
        """Stop the server if this process started it."""
        with self._starting:
            self._reap()

    def is_ours(self) -> bool:
        """Whether a server that this process started is alive."""
        child = self._child
        return child is not None and child.poll() is None

    def _why_not_loaded(self) -> str:
        log = self.folder / LOG
        if log.exists() and b"libgomp" in log.read_bytes():
            return "The embedded server needs OpenMP. Install your system's libgomp1 or libgomp."
        who = self._program or "The embedded server"
        return (
            f"{who} couldn't load {self.model.name}: the file may be damaged, or"
            f" memory short. See {log}."
        )

    def _reap(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with suppress(subprocess.TimeoutExpired):  # so that it can end the user's program
                child.communicate(timeout=_TIME_TO_END if self._program else 0)
            child.kill()
            child.wait()

    def _spawn(self) -> "subprocess.Popen[bytes]":
        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with (self.folder / LOG).open("wb") as log:
            return subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "cardteller.llm.embedded.child",
                    self.model,
                    self.folder,
                    str(self._wanted or 0),
                    self._program,
                ],
                stdin=subprocess.PIPE,  # closed by the system however this process ends
                stdout=log,
                stderr=log,
                # With the weights in huge pages, Linux writes about a third faster.
                env={"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1", **os.environ},
                # Out of reach of the terminal's Ctrl-C, on POSIX and on Windows.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
