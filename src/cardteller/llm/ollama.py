"""A model in Ollama, which loads it on demand and gives the load up if its asker leaves."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from threading import Lock, Thread
from typing import Any

from cardteller.llm.call import Line, Patience, Piece, http_client
from cardteller.llm.chat import Call
from cardteller.llm.remote import RemoteModel

_PORT = 11434
# In timeouts. At the default, the first is Ollama's own five minutes.
_TO_LOAD = 5
_TOKENS_READ = 240  # in one timeout: four a second, as for the embedded model


def url_of(host: str) -> str:
    """OLLAMA_HOST as Ollama itself reads it. It also says where to listen, so may be everywhere."""
    scheme, named, rest = host.strip().strip("\"'").strip().rpartition("://")
    where, slash, path = rest.rstrip("/").partition("/")
    name, colon, port = where.rpartition(":")
    if not colon or _is_address(where) or where.endswith("]"):
        name, port = where, "" if named else str(_PORT)
    if _is_address(name := name.strip("[]")) and ip_address(name).is_unspecified:
        name = "::1" if ":" in name else ""
    name = f"[{name}]" if _is_address(name) and ":" in name else name or "127.0.0.1"
    root = f"{scheme or 'http'}://{name}{':' * bool(port)}{port}{slash}{path}"
    return f"{root.removesuffix('/v1')}/v1"


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


class OllamaModel(RemoteModel):
    _loading: tuple[Thread, Line] | None = None
    _one_load = Lock()

    @property
    def probe_seconds(self) -> float:
        return 2 * _TO_LOAD * self.timeout

    def served_window(self, line: Line) -> int | None:
        length = next(iter(self._running(line) or ()), {}).get("context_length")
        return length if isinstance(length, int) else None

    def close(self) -> None:
        super().close()
        if self._loading:
            self._loading[1].hang_up()

    def _patience(self, call: Call) -> Patience:
        usual, loading = super()._patience(call), _TO_LOAD * self.timeout
        # Nothing is sent while the prompt is read, and the model may be unloaded at any moment.
        to_begin = usual.to_begin + loading + self.timeout * (call.prompt_tokens // _TOKENS_READ)
        return replace(usual, to_send=usual.to_send + loading, to_begin=to_begin)

    def _send(self, call: Call, line: Line) -> Iterator[Piece]:
        if self._running(line) == []:
            loader = self._load()
            while loader.is_alive():
                line.wait(0.05)
        yield from super()._send(call, line)

    def _running(self, line: Line) -> list[dict[str, Any]] | None:
        """This model's entry among those in memory. None if the server doesn't say."""
        import httpx2

        name = self._address.model.lower()
        with (
            suppress(httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError),
            self._connections.borrow(line) as client,
        ):
            listed = client.get(self._native("ps"), timeout=self.timeout).json()["models"]
            return [each for each in listed if each["name"].lower() in (name, f"{name}:latest")]
        return None

    def _load(self) -> Thread:
        """On a line of its own, so that it outlasts a call that is stopped or runs out of time."""
        import httpx2

        def load(line: Line) -> None:
            # The call that follows meets the same fault, and names it.
            with suppress(httpx2.HTTPError), http_client(self._address, line) as client:
                client.post(self._native("generate"), json={"model": self._address.model})

        with self._one_load:
            if not (self._loading and self._loading[0].is_alive()):
                line = Line()
                self._loading = Thread(target=load, args=(line,), name="load", daemon=True), line
                self._loading[0].start()
            return self._loading[0]

    def _native(self, path: str) -> str:
        return f"{self._address.url.removesuffix('v1')}api/{path}"
