"""The host's routes: the list of saves, new games, invitations and the model."""

from contextlib import closing
from dataclasses import asdict
from typing import Any
from urllib.parse import urlencode

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from cardteller.core.errors import BadInput
from cardteller.core.events import SeatPassed
from cardteller.registry import find_game
from cardteller.web import uploads
from cardteller.web.drawing import draw
from cardteller.web.replies import Answer, Args, Body, page, sign_in
from cardteller.web.saves import shelf
from cardteller.web.setting_up import setup_form
from cardteller.web.site import HostsSite, Site, TableHost
from cardteller.web.tokens import SCREEN
from cardteller.web.viewer import Viewer, table_path

router = APIRouter()


class NewTable(Body):
    game: str
    name: str = ""
    answers: Args = {}


class Kept(Answer):
    """Answers by their questions' wording, or in `args` by their fields' names."""

    answers: Args = {}
    earlier: Args = {}  # the last of each that could be read


class Address(Body):
    address: str


class Reissue(Body):
    seat: str  # empty for the shared screen


@router.get("/")
def lobby(request: Request, site: HostsSite) -> Response:
    saves, model = shelf(site.app.saves), site.narrator.state()
    return page(request, "lobby", **saves, model=model, room=site.room_address)


@router.get("/new/{game}")
def setup(request: Request, site: HostsSite, game: str) -> Response:
    game = find_game(game).id
    name = site.app.saves.free_name(game)
    return page(request, "setup", game=game, form=setup_form(site.app, game, {}, {}), name=name)


@router.post("/new/{game}")
def setup_again(site: HostsSite, game: str, kept: Kept) -> Response:
    form = setup_form(site.app, find_game(game).id, kept.args | kept.answers, kept.earlier)
    return HTMLResponse(draw("parts/questions", form=form))


@router.post("/api/files/{game}/{field}", status_code=201, max_body_size=uploads.MOST_BYTES)
async def upload(
    request: Request, site: HostsSite, game: str, field: str, name: str = ""
) -> dict[str, Any]:
    """The body is the file itself. `answer` is what to give for that question."""
    data = await request.body()
    path = await to_thread.run_sync(uploads.receive, site.app, game, field, name, data)
    return {"answer": str(path)}


@router.get("/api/tables")
def tables(site: HostsSite) -> dict[str, Any]:
    return {"tables": [asdict(save) for save in site.app.saves.listing()]}


@router.post("/api/tables", status_code=201)
def new_table(site: HostsSite, new: NewTable) -> dict[str, Any]:
    with site.creating:
        name = new.name.strip() or site.app.saves.free_name(find_game(new.game).id)
        with closing(site.app.new_table(new.game, name, new.answers)) as table:
            return {"name": table.name, "url": f"{table_path(table.name)}/open"}


@router.get("/tables/{name}/open")
def open_table(request: Request, site: HostsSite, viewer: TableHost) -> Response:
    """A solo player goes straight to their seat, and a group to its invitations."""
    humans = [seat.id for seat in viewer.table.humans]
    path = table_path(viewer.table.name)
    onward = (
        f"{path}/links" if len(humans) > 1 else f"{path}?{urlencode({'seat': ''.join(humans)})}"
    )
    return sign_in(request, RedirectResponse(onward, 303))


@router.get("/tables/{name}/links")
def invitations(request: Request, site: HostsSite, viewer: TableHost) -> Response:
    urls = _urls(request, site, viewer, site.tokens.issue(viewer.table))
    values = {"table": viewer.table, "game": viewer.table.game.id, "room": site.room_address}
    events = (event for step in viewer.table.steps() for event in step.events)
    passed = {event.seat for event in events if isinstance(event, SeatPassed)}
    return page(request, "links", **urls, **values, passed=passed, addresses=site.room_addresses)


@router.post("/api/address", status_code=204)
async def choose_address(site: HostsSite, chosen: Address) -> None:
    if chosen.address not in site.room_addresses:
        raise BadInput("This machine has no such address.")
    site.room_address = chosen.address


@router.get("/api/tables/{name}/links")
def links(request: Request, site: HostsSite, viewer: TableHost) -> dict[str, Any]:
    return _urls(request, site, viewer, site.tokens.issue(viewer.table))


@router.post("/api/tables/{name}/links")
async def reissue(
    request: Request, site: HostsSite, viewer: TableHost, which: Reissue
) -> dict[str, Any]:
    if which.seat not in (SCREEN, *(seat.id for seat in viewer.table.seats)):
        raise BadInput("This table has no such seat.")
    tokens = await to_thread.run_sync(site.tokens.issue, viewer.table, which.seat)
    for watcher in viewer.room.watchers:
        if watcher.token not in (site.tokens.host, *tokens.values()):
            watcher.dismiss()
    return _urls(request, site, viewer, tokens)


@router.get("/model")
def model(site: HostsSite) -> Response:
    return HTMLResponse(draw("parts/model", model=site.narrator.state()))


@router.post("/api/model", status_code=204)
async def download(site: HostsSite) -> None:
    site.fetch_model()


def _urls(request: Request, site: Site, viewer: Viewer, tokens: dict[str, str]) -> dict[str, Any]:
    """Links for the room name this machine as the room knows it."""
    base = request.base_url
    base = base.replace(hostname=site.room_address) if site.room_address else base
    table = f"{str(base).rstrip('/')}{table_path(viewer.table.name)}"
    urls = {seat: f"{table}?token={token}" for seat, token in tokens.items()}
    return {"screen": urls.pop(SCREEN), "seats": urls}
