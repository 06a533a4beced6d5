"""What the routes share, and the checks that give a request its standing."""

import asyncio
from collections.abc import Callable
from threading import Lock
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request

from cardteller.app import App
from cardteller.desk.desk import Desk
from cardteller.sitting.sitting import Sitting
from cardteller.web.gate import TOO_FAST, Throttle
from cardteller.web.narrator import Narrator
from cardteller.web.rooms import Rooms
from cardteller.web.tokens import Tokens
from cardteller.web.transcriber import Transcriber
from cardteller.web.viewer import Viewer, table_path

_NOT_HOST = "This is the host's. Open the address that `cardteller serve` printed."
_NO_SEAT = "This link doesn't open that table, or has been replaced. Ask the host for a new one."
NO_SAVE = "There is no save of that name. It may have been removed or renamed."

T = TypeVar("T")


async def at_length(work: Callable[[], T]) -> T:
    """Wait for the model on a thread of its own, outside the pool that moves are made in."""
    return await to_thread.run_sync(work, abandon_on_cancel=True, limiter=CapacityLimiter(1))


class Site:
    def __init__(self, app: App, room_addresses: list[str]) -> None:
        self.app = app
        self.library = app.library  # built now, before two threads could each build one
        self.room_addresses = room_addresses  # empty unless the server is open to the room
        self.room_address = next(iter(room_addresses), None)  # the one that links carry
        self.tokens = Tokens(app.settings.home / "tokens.json")
        self.narrator = Narrator(app)
        self.transcriber = Transcriber(app)
        self.rooms = Rooms(self._sit)
        self.desks: dict[str, Desk] = {}  # those with no table, by game
        self.creating = Lock()  # so that two new saves can't take one name
        self._download: asyncio.Task[None] | None = None
        self._by_link = Throttle(per_second=40, burst=400)
        self._by_stranger = Throttle(per_second=1, burst=60)

    def pace(self, *link: object) -> None:
        if not self._by_link.allows(link):
            raise HTTPException(429, TOO_FAST, {"Retry-After": "1"})

    def turn_away(self, request: Request, why: str) -> HTTPException:
        """Guessing is slowed by address, which never holds up a true token from the same one."""
        if self._by_stranger.allows(request.client and request.client.host):
            return HTTPException(401, why, {"WWW-Authenticate": "Bearer"})
        return HTTPException(429, TOO_FAST, {"Retry-After": "1"})

    def fetch_model(self) -> None:
        if self._download is None or self._download.done():
            self._download = asyncio.create_task(self._fetch_model())

    async def _fetch_model(self) -> None:
        if await at_length(self.narrator.fetch):
            self.desks.clear()
            await self.rooms.close_all()

    def _sit(self, name: str) -> Sitting:
        self.narrator.connect()
        return self.app.sit(self.app.saves.open(name))


def cookie_name(request: Request) -> str:
    # Cookies ignore ports, and two homes may be served at once.
    # Nor can a page over HTTP replace the cookie that one over HTTPS set.
    return f"cardteller-{request.url.port or 80}{'-https' * request.url.is_secure}"


def offered_token(request: Request) -> str:
    """A token that is spelled out wins, so a seat's link is only that in the host's browser too."""
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    if "token" in request.query_params:
        return request.query_params["token"]
    if scheme.lower() == "bearer":
        return bearer.strip()
    return request.cookies.get(cookie_name(request), "")


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


AnySite = Annotated[Site, Depends(_site)]


async def _host(request: Request, site: AnySite) -> Site:
    if not site.tokens.is_host(offered_token(request)):
        raise site.turn_away(request, _NOT_HOST)
    site.pace("host")
    return site


async def _viewer(request: Request, site: AnySite, name: str, seat: str | None = None) -> Viewer:
    token = offered_token(request)
    host, held = site.tokens.is_host(token), site.tokens.holder(name, token)
    if not host and held is None:
        renamed = site.tokens.table_of(token)
        if renamed and request.url.path == f"/tables/{name}":
            raise HTTPException(307, headers={"Location": f"{table_path(renamed)}?token={token}"})
        raise site.turn_away(request, _NO_SEAT)
    site.pace(token, name)
    await site.rooms.close_if_replaced(name)
    if name not in site.rooms and name not in await to_thread.run_sync(site.app.saves.names):
        raise HTTPException(404, NO_SAVE)
    room = await site.rooms.enter(name)
    if not host:
        if not site.tokens.belong_to(room.table):
            raise site.turn_away(request, _NO_SEAT)
        return Viewer(room, token, held or None, host=False)
    return Viewer(room, token, room.table.seat(seat).id if seat else None, host=True)


HostsSite = Annotated[Site, Depends(_host)]
AnyViewer = Annotated[Viewer, Depends(_viewer)]


async def _actor(viewer: AnyViewer) -> Viewer:
    if not viewer.may_act:
        raise HTTPException(403, "The shared screen's link only watches.")
    return viewer


async def _table_host(viewer: AnyViewer) -> Viewer:
    if not viewer.host:
        raise HTTPException(403, _NOT_HOST)
    return viewer


Actor = Annotated[Viewer, Depends(_actor)]
TableHost = Annotated[Viewer, Depends(_table_host)]
