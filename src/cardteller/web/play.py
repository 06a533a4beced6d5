"""A table's routes: its page, its events, its moves and its drawers."""

import asyncio
from typing import Annotated, Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Header, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic_core import to_jsonable_python

from cardteller.core.errors import IllegalMove
from cardteller.narration.memory.summaries import recap
from cardteller.sitting.why import why
from cardteller.table import chronicle, table_moves
from cardteller.web.courtesy import let_others_answer
from cardteller.web.drawing import draw
from cardteller.web.frames import frame
from cardteller.web.replies import Answer, Seen, attachment, page
from cardteller.web.site import Actor, AnyViewer
from cardteller.web.stream import events
from cardteller.web.viewer import Viewer

router = APIRouter()
_MOST_PAGES = 20  # open at once on one link


@router.get("/tables/{name}")
def table_page(request: Request, viewer: AnyViewer) -> Response:
    table = viewer.table
    owed = viewer.room.gathering.owes_recap(viewer.seat)
    previously = recap(table.story(), table.view(None)) if owed else []
    values = {"game": table.game.id, "recap": previously, "frame": frame(viewer, None)}
    return page(request, "table", viewer=viewer, **values)


@router.get("/api/tables/{name}")
def look(viewer: AnyViewer, after: int = 0) -> dict[str, Any]:
    table = viewer.table
    with table.lock:
        seen = {"move": table.move, "view": table.view(viewer.sees), "offers": viewer.offers()}
        seen["history"] = table.history(viewer.sees, after)
    document: dict[str, Any] = to_jsonable_python(seen)
    return document


@router.get("/api/tables/{name}/events")
async def table_events(
    viewer: AnyViewer,
    after: int | None = None,
    last_event_id: Annotated[int | None, Header()] = None,
) -> Response:
    # A phone that slept may have left connections that look alive, so the oldest gives way.
    same = [w for w in viewer.room.watchers if w.token == viewer.token]
    for watcher in same[: -_MOST_PAGES + 1]:
        watcher.dismiss()
    stream = events(viewer, after if last_event_id is None else last_event_id)
    return StreamingResponse(stream, media_type="text/event-stream")


@router.post("/api/tables/{name}/moves")
async def make_move(viewer: Actor, answer: Answer) -> dict[str, int]:
    await let_others_answer(viewer, answer.move())
    return await to_thread.run_sync(_make, viewer, answer)


def _make(viewer: Viewer, answer: Answer) -> dict[str, int]:
    table, move = viewer.table, answer.move()
    with table.lock:
        if answer.kind not in table_moves.KINDS and not viewer.plays:
            raise IllegalMove("Only a seat that a human holds makes that move.")
        if answer.kind == "seat":
            # Read against this viewer's own offer, which leaves out seats that aren't theirs.
            move = next(offer for offer in viewer.offers() if offer.kind == "seat").accept(move)
        if answer.kind == "x-card":
            viewer.check_not_done(answer.kind, answer.seen)
        viewer.room.sitting.submit(viewer.acts_as, move)
        return {"move": table.move}


@router.post("/api/tables/{name}/undo")
def undo(viewer: Actor, request: Seen) -> dict[str, int]:
    with viewer.table.lock:
        viewer.check_not_done("undo", request.seen)
        viewer.table.rewind(viewer.seat, host=viewer.host)
        return {"move": viewer.table.move}


@router.post("/api/tables/{name}/retell")
async def retell(viewer: Actor, request: Seen) -> dict[str, int]:
    room = viewer.room
    await to_thread.run_sync(viewer.check_not_done, "retell", request.seen)
    if room.retelling is None or room.retelling.done():
        room.retelling = asyncio.wrap_future(room.sitting.retell())
    await asyncio.shield(room.retelling)
    return {"move": viewer.table.move}


@router.post("/api/tables/{name}/here", status_code=204)
async def here(viewer: Actor) -> None:
    await viewer.room.arrive(viewer.seat)


@router.post("/api/tables/{name}/stop", status_code=204)
async def stop(viewer: Actor) -> None:
    viewer.room.sitting.stop_passage()


@router.get("/tables/{name}/chronicle.{format}")
def chronicle_page(
    viewer: AnyViewer, format: Literal["md", "html"], plays: bool = False
) -> Response:
    text = chronicle.export(viewer.table, format, plays)
    if format == "html":
        # It is one file to keep, so its style is inside it. It has no script.
        policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
        return HTMLResponse(text, headers={"Content-Security-Policy": policy})
    return attachment(text, f"{viewer.table.name}.md", "text/markdown")


@router.get("/tables/{name}/drawers/{drawer}")
def drawer(viewer: AnyViewer, drawer: str) -> Response:
    return HTMLResponse(draw(f"drawers/{drawer}", **_contents(viewer, drawer), viewer=viewer))


def _contents(viewer: Viewer, drawer: str) -> dict[str, Any]:
    table, sitting = viewer.table, viewer.room.sitting
    match drawer:
        case "help":
            return {"offers": [offer for offer in viewer.offers() if offer.group != "table"]}
        case "why":
            return {"why": why(table, sitting.library, viewer.sees)}
        case "sheet":
            return {"sheet": table.view(viewer.sees).sheet}
        case "recap":
            return {"recap": recap(table.story(), table.view(None))}
        case "usage":
            return {"model": sitting.model}
        case "ledger" | "table":
            offers = {offer.kind: offer for offer in viewer.offers()}
            return {"story": table.story(), "offers": offers}
        case _:
            raise HTTPException(404, "There is no such drawer.")
