"""One call to a model: its parts, and the watch that ends it on time."""

import socket
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from ipaddress import ip_address
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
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
        name = urlsplit(self.url).hostname or ""
        try:
            return ip_address(name).is_loopback or ip_address(name).is_unspecified
        except ValueError:
            return name == "localhost"


@dataclass(frozen=True)
class Piece:
    sent: bool = False  # a request is going out now
    text: str = ""
    thought: str = ""
    finish: str = ""
    usage: Usage | None = None
    reasoned: bool = False  # the usage counts tokens of reasoning, shown or not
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
        self.sockets: list[socket.socket] = []
        self._lock = Lock()

    def attach(self, request: "httpx2.Request") -> None:
        request.extensions["trace"] = self._trace

    def take(self, sockets: Iterable[socket.socket]) -> None:
        with self._lock:
            self.sockets += sockets
        if self.hung_up.is_set():
            self.hang_up()

    def release(self) -> list[socket.socket]:
        """Its sockets, which it will no longer hang up."""
        with self._lock:
            sockets, self.sockets = self.sockets, []
        return sockets

    def hang_up(self) -> None:
        self.hung_up.set()
        with self._lock:
            shut(self.sockets)

    def wait(self, seconds: float) -> None:
        if self.hung_up.wait(seconds):
            raise Cancelled

    def _trace(self, event: str, info: dict[str, Any]) -> None:
        """httpcore's trace hook: the only way to a socket before its response has begun."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self.take([info["return_value"].get_extra_info("socket")])


def shut(sockets: Iterable[socket.socket]) -> None:
    for connection in sockets:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)


def http_client(address: Address, line: Line) -> "httpx2.Client":
    """A client for one call, which `line` can hang up."""
    import httpx2

    return httpx2.Client(
        **client_options(address),
        limits=httpx2.Limits(max_keepalive_connections=0),
        event_hooks={"request": [line.attach]},
    )


def client_options(address: Address) -> dict[str, Any]:
    return {
        "timeout": None,  # the call is watched
        "verify": _certificates(),
        "trust_env": not address.loopback,  # a proxy has no business with this machine's traffic
    }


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
