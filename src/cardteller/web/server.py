"""The web application, and the server that runs it."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from anyio import to_thread
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from fastapi.telemetry import TelemetryConfig
from starlette.exceptions import HTTPException

from cardteller.app import App
from cardteller.core.errors import CardtellerError
from cardteller.registry import GAMES
from cardteller.web import addresses, choosing, desk, hearing, lobby, play, saves
from cardteller.web.certificate import certificate
from cardteller.web.drawing import FOLDER
from cardteller.web.gate import Gate
from cardteller.web.replies import failure
from cardteller.web.site import Site

_SWEEP_S = 60
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_BODY_LIMIT = 64_000
# Addresses carry tokens, so none goes to a collector that the environment happens to name.
_NO_TELEMETRY = TelemetryConfig(tracing=False, metrics=False, logs=False, auto_configure=False)


class Server(uvicorn.Server):
    """Listens from the moment that it is made, so `url` is known before `serve_until_stopped`."""

    def __init__(
        self,
        app: App,
        port: int,
        lan: bool = False,
        address: str | None = None,
        https: bool = False,
    ) -> None:
        chosen = [] if address is None else [addresses.read_address(address)]
        lan = lan or bool(chosen)
        room = list(dict.fromkeys([*chosen, *addresses.room_addresses()])) if lan else []
        if lan and not room:
            raise CardtellerError("This machine is on no network, so the room can't reach it.")
        self.site = Site(app, room)
        # Not every address, or a container's network coming and going would mean a new warning.
        named, kept = {*_LOOPBACK, *room[:1]}, app.settings.home / "certificate.pem"
        self.certificate = certificate(kept, named) if https else None
        self._socket = _listen("0.0.0.0" if lan else "127.0.0.1", port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http{'s' * https}://127.0.0.1:{self.port}/?token={self.site.tokens.host}"
        self._ready: Callable[[], None] = lambda: None
        hosts = {*_LOOPBACK, *room, *(addresses.own_names() if lan else ())}
        # No access log, since links carry tokens; and no proxy is trusted to say who is calling.
        config = uvicorn.Config(
            Gate(_application(self.site), hosts),
            access_log=False,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            ws="none",
            ssl_certfile=kept if https else None,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def serve_until_stopped(self, ready: Callable[[], None]) -> None:
        self._ready = ready
        with self._socket, suppress(KeyboardInterrupt):
            self.run([self._socket])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.rooms.dismiss_all()  # event streams never end by themselves
        await super().shutdown(sockets)


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port), backlog=512)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise CardtellerError(
            f"Can't listen on port {port}: {reason}. Choose another with --port, or 0 for any."
        ) from None


def _application(site: Site) -> FastAPI:
    async def sweep() -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            await site.rooms.close_idle()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(sweep())
        yield
        sweeper.cancel()
        site.narrator.stop()
        site.transcriber.stop()
        await site.rooms.close_all()
        # After a signal uvicorn raises it again, and the model's process must be gone by then.
        await to_thread.run_sync(site.app.close)

    application = FastAPI(
        lifespan=lifespan, openapi_url=None, max_body_size=_BODY_LIMIT, telemetry=_NO_TELEMETRY
    )
    application.state.site = site
    for routes in (lobby, choosing, saves, desk, hearing, play):
        application.include_router(routes.router)
    static = StaticFiles(directory=FOLDER / "static")
    static.all_directories += [game.folder / "static" for game in GAMES.values()]
    application.mount("/static", static)
    for kind in (CardtellerError, HTTPException, RequestValidationError, Exception):
        application.add_exception_handler(kind, failure)
    return application
