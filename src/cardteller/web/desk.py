"""The narrator's desk, as a page of its own and as a drawer at a table."""

import asyncio
import json
from collections.abc import AsyncIterator
from functools import partial
from threading import Event

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from cardteller.core.errors import Cancelled, IllegalMove
from cardteller.core.offers import Field
from cardteller.desk.answers import answer as answer_question
from cardteller.registry import find_game, games_meant
from cardteller.web.desk_drawer import DeskDrawer
from cardteller.web.drawing import draw
from cardteller.web.replies import Answer, Body, page
from cardteller.web.site import Actor, AnySite, HostsSite, Site, at_length
from cardteller.web.viewer import Viewer, table_path

router = APIRouter()
_QUESTION = Field("question", "The question", most=400)


class Accepted(Body):
    id: str


@router.get("/desk/{game}")
def desk_page(request: Request, site: HostsSite, game: str) -> Response:
    game = find_game(game).id
    kinds = _own_desk(site, game).desk.kinds()
    return page(request, "desk", game=game, kinds=kinds, path=f"/desk/{game}")


@router.post("/desk/{game}/prompts")
def prompts(site: HostsSite, game: str, answer: Answer) -> Response:
    return _suggestions(_own_desk(site, find_game(game).id), answer, accept_at="")


@router.post("/desk/{game}/rules")
async def rules(request: Request, site: HostsSite, game: str, answer: Answer) -> Response:
    return await _ruling(request, site, game, answer)


@router.get("/tables/{name}/drawers/desk")
def desk_drawer(site: AnySite, viewer: Actor) -> Response:
    kinds, path = _table_desk(site, viewer).desk.kinds(), table_path(viewer.table.name)
    return HTMLResponse(draw("drawers/desk", kinds=kinds, path=path))


@router.post("/tables/{name}/prompts")
def table_prompts(site: AnySite, viewer: Actor, answer: Answer) -> Response:
    accept_at = f"{table_path(viewer.table.name)}/accept" if viewer.plays else ""
    return _suggestions(_table_desk(site, viewer), answer, accept_at)


@router.post("/tables/{name}/rules")
async def table_rules(request: Request, site: AnySite, viewer: Actor, answer: Answer) -> Response:
    return await _ruling(request, site, viewer.table.game.id, answer)


@router.post("/tables/{name}/accept", status_code=204)
def accept(site: AnySite, viewer: Actor, accepted: Accepted) -> None:
    if not viewer.plays:
        raise IllegalMove("Only a seat that a human holds can bring that into the story.")
    _table_desk(site, viewer).accept(accepted.id, viewer.room.sitting, viewer.acts_as)


def _own_desk(site: Site, game: str) -> DeskDrawer:
    if game not in site.desks:
        site.desks[game] = DeskDrawer(
            find_game(game).open_desk(site.library, site.narrator.connect())
        )
    return site.desks[game]


def _table_desk(site: Site, viewer: Viewer) -> DeskDrawer:
    if viewer.seat is None:  # a table's desk always reads some seat's hand
        return _own_desk(site, viewer.table.game.id)
    desks, sitting, table = viewer.room.desks, viewer.room.sitting, viewer.table
    if viewer.seat not in desks:
        desk = find_game(table.game.id).open_desk(
            sitting.library, sitting.model, table, viewer.seat
        )
        desks[viewer.seat] = DeskDrawer(desk)
    return desks[viewer.seat]


def _suggestions(drawer: DeskDrawer, answer: Answer, accept_at: str) -> Response:
    """A line of JSON for each suggestion as it is ready. Leaving the page stops the model."""
    cancel = Event()
    coming = drawer.suggest(answer.move(), cancel)

    async def lines() -> AsyncIterator[str]:
        try:
            while ready := await at_length(lambda: next(coming, None)):
                html = draw("parts/suggestion", id=ready[0], suggestion=ready[1], path=accept_at)
                yield json.dumps({"html": html, "notice": drawer.desk.fault}) + "\n"
        finally:
            cancel.set()

    return StreamingResponse(lines(), media_type="application/x-ndjson")


async def _ruling(request: Request, site: Site, game: str, answer: Answer) -> Response:
    """Leaving the page stops the model, which the story may be waiting for."""
    question = _QUESTION.read(answer.args.get("question"), {})
    cancel = Event()
    games = games_meant(game)
    ask = partial(answer_question, question, games=games, library=site.library, cancel=cancel)
    leaving = asyncio.create_task(_until_gone(request))
    leaving.add_done_callback(lambda _: cancel.set())
    try:
        ruling = await at_length(lambda: ask(model=site.narrator.connect()))
    except Cancelled:
        return Response(status_code=204)
    finally:
        leaving.cancel()
    return HTMLResponse(draw("parts/ruling", ruling=ruling))


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        continue
