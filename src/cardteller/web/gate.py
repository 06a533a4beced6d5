"""What every request must pass: its Host, its Origin and its rate."""

import logging
import os
import re
from collections.abc import Collection, Hashable
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

TOO_FAST = "Too many requests. Wait a moment, then try again."
_MOST_KEYS = 10_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Throttle:
    """A token bucket for each key. For the event loop's thread only."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def allows(self, key: Hashable) -> bool:
        now = monotonic()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[key] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_KEYS:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1


class Gate:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts
        # One address may be a whole club behind a router. Each link has a tighter limit of its own.
        self._by_address = Throttle(per_second=500, burst=5000)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        refusal = self._refusal(scope)
        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        try:
            await app(scope, receive, send_guarded)
        except Exception as error:  # the page has had its answer
            debug = bool(os.environ.get("CARDTELLER_DEBUG"))
            logging.getLogger("uvicorn.error").error("A request failed: %r", error, exc_info=debug)
        return None

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if re.sub(r":\d{1,5}$", "", host) not in self._hosts:
            return 400, "This server doesn't answer to that name. Use the address that it printed."
        own = f"{scope['scheme']}://{host}"
        if headers.get("origin", own).lower() != own:
            return 403, "Requests from other sites are refused."
        if not self._by_address.allows((scope.get("client") or ("",))[0]):
            return 429, TOO_FAST
        return None
