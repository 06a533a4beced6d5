"""The narrator's desk, as a page of its own and as a drawer at a table."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from threading import Event

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from cardteller.core.errors import BadInput, Cancelled, CardtellerError
from cardteller.core.offers import Field
from cardteller.core.text import printable
from cardteller.desk.answers import answer as answer_question
from cardteller.desk.desk import ONLOOKER, Desk
from cardteller.registry import find_game, games_meant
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
    shown = _contents(_own_desk(site, game))
    return page(request, "desk", game=game, path=f"/desk/{game}", accept_at="", **shown)


@router.post("/desk/{game}/prompts")
def prompts(site: HostsSite, game: str, answer: Answer) -> Response:
    return _suggestions(_own_desk(site, find_game(game).id), answer, accept_at="")


@router.post("/desk/{game}/rules")
async def rules(request: Request, site: HostsSite, game: str, answer: Answer) -> Response:
    return await _ruling(request, site, game, answer)


@router.get("/tables/{name}/drawers/desk")
def desk_drawer(site: AnySite, viewer: Actor) -> Response:
    shown, path = _contents(_table_desk(site, viewer)), table_path(viewer.table.name)
    return HTMLResponse(draw("drawers/desk", path=path, accept_at=_accept_at(viewer), **shown))


@router.post("/tables/{name}/prompts")
def table_prompts(site: AnySite, viewer: Actor, answer: Answer) -> Response:
    return _suggestions(_table_desk(site, viewer), answer, _accept_at(viewer))


@router.post("/tables/{name}/rules")
async def table_rules(request: Request, site: AnySite, viewer: Actor, answer: Answer) -> Response:
    return await _ruling(request, site, viewer.table.game.id, answer)


@router.post("/tables/{name}/accept", status_code=204)
def accept(site: AnySite, viewer: Actor, accepted: Accepted) -> None:
    # Options go out by id, so a page can't pass off its words as the model's.
    _table_desk(site, viewer).use(accepted.id)


def _own_desk(site: Site, game: str) -> Desk:
    if game not in site.desks:
        model, home = site.narrator.connect(), site.app.settings.home
        site.desks[game] = find_game(game).open_desk(site.library, model, home=home)
    return site.desks[game]


def _table_desk(site: Site, viewer: Viewer) -> Desk:
    desks, sitting, table = viewer.room.desks, viewer.room.sitting, viewer.table
    seat = viewer.acts_as if viewer.plays else ONLOOKER
    if seat not in desks:
        desks[seat] = find_game(table.game.id).open_desk(
            sitting.library, sitting.model, table, seat, site.app.settings.home
        )
    return desks[seat]


def _contents(desk: Desk) -> dict[str, object]:
    return {
        "kinds": desk.kinds(),
        "kept": desk.kept(),
        "secrets": desk.secrets(),
        "notes": desk.notes,
    }


def _accept_at(viewer: Viewer) -> str:
    return f"{table_path(viewer.table.name)}/accept" if viewer.plays else ""


def _suggestions(desk: Desk, answer: Answer, accept_at: str) -> Response:
    """A line of JSON for each suggestion as it is ready. Leaving the page stops the model."""
    cancel = Event()
    args = dict((move := answer.move()).args)
    notes = args.pop("notes", None)
    if not isinstance(notes, str | None):
        raise BadInput("The notes must be text.")
    coming = desk.options(replace(move, args=args), cancel=cancel, notes=notes)

    async def lines() -> AsyncIterator[str]:
        try:
            while ready := await at_length(lambda: next(coming, None)):
                html = draw("parts/suggestion", suggestion=ready, accept_at=accept_at)
                yield json.dumps({"html": html, "notice": desk.fault}) + "\n"
        except CardtellerError as error:  # the reply has begun, so it is too late for a status
            yield json.dumps({"html": "", "notice": printable(str(error))}) + "\n"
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
