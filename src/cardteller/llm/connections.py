"""Connections to one endpoint, kept open between calls. Slow to import."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock, Timer
from typing import cast

import httpx2

from cardteller.llm.call import Address, Line, client_options, shut

_KEPT_OPEN = httpx2.Limits(max_connections=1, keepalive_expiry=120)
_TIME_TO_END = 0.5  # for a stream that has said its last word


@dataclass
class _Connection:
    """A client with one socket, so that a call knows which to hang up."""

    client: httpx2.Client
    sockets: list[socket.socket] = field(default_factory=list)


class Connections:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._idle: list[_Connection] = []
        self._lock = Lock()
        self._over_ipv4 = False

    @property
    def open(self) -> bool:
        """Whether the next call would go on an old connection, which may have been dropped."""
        return bool(self._idle)

    @contextmanager
    def borrow(self, line: Line) -> Iterator[httpx2.Client]:
        """A client that `line` can hang up. It is kept only if its call ends well."""
        with self._lock:
            connection = self._idle.pop() if self._idle else _Connection(self._client())

        def read_to_end(response: httpx2.Response) -> None:
            response.stream = _ToTheEnd(cast(httpx2.SyncByteStream, response.stream), line)

        line.take(connection.sockets)
        connection.client.event_hooks = {"request": [line.attach], "response": [read_to_end]}
        try:
            yield connection.client
        except BaseException as error:
            self._note(line.release(), failed=isinstance(error, Exception))
            connection.client.close()
            raise
        self._note(used := line.release(), failed=False)
        connection.sockets = [each for each in used if each.fileno() != -1]
        if not connection.sockets:
            connection.client.close()
            return
        with self._lock:
            self._idle.append(connection)

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for connection in idle:
            connection.client.close()

    def _note(self, sockets: list[socket.socket], *, failed: bool) -> None:
        if sockets or failed:
            self._over_ipv4 = bool(sockets) and sockets[-1].family == socket.AF_INET

    def _client(self) -> httpx2.Client:
        options = client_options(self._address)
        options["limits"] = _KEPT_OPEN
        # Windows takes 2 s to learn that nothing listens on the IPv6 side of `localhost`.
        if self._over_ipv4 and self._address.loopback:
            options["transport"] = httpx2.HTTPTransport(
                verify=options["verify"], limits=_KEPT_OPEN, local_address="0.0.0.0"
            )
        return httpx2.Client(**options)


class _ToTheEnd(httpx2.SyncByteStream):
    """The openai client stops at [DONE], and a response left unfinished costs its connection."""

    def __init__(self, stream: httpx2.SyncByteStream, line: Line) -> None:
        self._stream, self._line = stream, line

    def __iter__(self) -> Iterator[bytes]:
        chunks = iter(self._stream)
        for chunk in chunks:
            if chunk.rstrip().endswith(b"[DONE]"):
                yield chunk + self._rest(chunks)
                return
            yield chunk

    def _rest(self, chunks: Iterator[bytes]) -> bytes:
        limit = Timer(_TIME_TO_END, lambda: shut(self._line.sockets))
        limit.start()
        try:
            return b"".join(chunks)
        except httpx2.HTTPError:
            return b""
        finally:
            limit.cancel()

    def close(self) -> None:
        self._stream.close()
