"""One call to a model: its parts, and the watch that ends it on time."""

import socket
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from cardteller.core.errors import Cancelled
from cardteller.llm.faults import Outage
from cardteller.llm.model import Usage

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2

_TICK = 0.05


@dataclass(frozen=True)
class Address:
    """An OpenAI-compatible endpoint."""

    url: str
    model: str
    key: str = field(repr=False)

    @property
    def host(self) -> str:
        """Safe to show: a URL may carry a password or a key."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def loopback(self) -> bool:
        return urlsplit(self.url).hostname in ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Piece:
    sent: bool = False  # a request is going out now
    text: str = ""
    thought: str = ""
    finish: str = ""
    usage: Usage | None = None
    progress: Usage | None = None  # how much of the prompt llama.cpp has read


@dataclass(frozen=True)
class Patience:
    """Seconds allowed for each stage of a call."""

    to_send: float
    to_begin: float
    silence: float
    to_end: float


class Line:
    """A call's connections. Hanging up wakes a blocked read and tells the server to stop."""

    def __init__(self) -> None:
        self.hung_up = Event()
        self._sockets: list[socket.socket] = []

    def trace(self, event: str, info: dict[str, Any]) -> None:
        """httpcore's trace hook: the only way to a socket before its response has begun."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._sockets.append(info["return_value"].get_extra_info("socket"))
            if self.hung_up.is_set():
                self.hang_up()

    def hang_up(self) -> None:
        self.hung_up.set()
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def wait(self, seconds: float) -> None:
        if self.hung_up.wait(seconds):
            raise Cancelled


def http_client(address: Address, line: Line) -> "httpx2.Client":
    """A client that `line` can hang up. It has no timeout, because the call is watched."""
    import httpx2

    def attach(request: httpx2.Request) -> None:
        request.extensions["trace"] = line.trace

    return httpx2.Client(
        timeout=None,
        verify=_certificates(),
        trust_env=not address.loopback,  # a proxy has no business with this machine's traffic
        limits=httpx2.Limits(max_keepalive_connections=0),
        event_hooks={"request": [attach]},
    )


@cache
def _certificates() -> "SSLContext":
    """Loading them takes longer than the rest of a call's set-up."""
    import httpx2

    return httpx2.create_ssl_context()


def watch(
    work: Callable[[Line], Iterator[Piece]], patience: Patience, cancelled: Callable[[], bool]
) -> Generator[Piece, None, None]:
    """Run `work` on a thread and pass on its pieces, with an empty one at each idle tick.

    A socket's own timeout isn't enough: keep-alives reset it, and nothing can interrupt it.
    """
    line = Line()
    arrivals: SimpleQueue[tuple[float, Piece | Exception | None]] = SimpleQueue()

    def run() -> None:
        try:
            for piece in work(line):
                arrivals.put((time.monotonic(), piece))
            arrivals.put((time.monotonic(), None))
        except Exception as error:
            arrivals.put((time.monotonic(), error))

    Thread(target=run, name="model call", daemon=True).start()
    heard, allowed, began = time.monotonic(), patience.to_send, None
    try:
        while not cancelled():
            try:
                now, piece = arrivals.get(timeout=_TICK)
            except Empty:
                now, piece = time.monotonic(), Piece()
            if piece is None:
                return
            if isinstance(piece, Exception):
                raise piece
            if piece.sent:
                heard, allowed = now, patience.to_begin
            elif piece.text or piece.thought:
                heard, allowed, began = now, patience.silence, began or now
            if now - heard > allowed:
                raise Outage(f"The model timed out: it sent nothing for {allowed:g} s.")
            if began and now - began > patience.to_end:
                raise Outage(f"The model timed out: its reply ran past {patience.to_end:g} s.")
            yield piece
        raise Cancelled
    finally:
        line.hang_up()
