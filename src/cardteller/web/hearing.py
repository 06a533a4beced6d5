"""The routes that take sound: a line for a text box, or the table's talk."""

from dataclasses import asdict
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Request

from cardteller.web.site import Actor, AnySite, AnyViewer, HostsSite, at_length

router = APIRouter()

MOST_BYTES = 4_000_000  # a minute, as a page records it

_OUTER_LIMIT = 25 * MOST_BYTES  # the framework's, whose refusal doesn't say what the limit is
_TOO_LARGE = f"The recording is too large. The limit is {MOST_BYTES // 1_000_000} MB."


@router.post("/api/speech")
async def get_ready(site: HostsSite) -> dict[str, Any]:
    return asdict(await at_length(site.transcriber.state)) | {"host": True}


@router.post("/api/tables/{name}/speech")
async def get_ready_at_table(site: AnySite, viewer: AnyViewer) -> dict[str, Any]:
    state = await at_length(site.transcriber.state)
    return asdict(state) | {"host": viewer.host, "solo": len(viewer.table.humans) == 1}


@router.post("/api/speech/model", status_code=204)
async def download(site: HostsSite) -> None:
    site.transcriber.fetch()


@router.post("/api/speech/words", max_body_size=_OUTER_LIMIT)
async def words(request: Request, site: HostsSite) -> dict[str, str]:
    """The body is the recording itself, which is kept in memory only."""
    recording = await _recording(request)
    return {"text": await at_length(lambda: site.transcriber.words_in(recording))}


@router.post("/api/tables/{name}/speech/words", max_body_size=_OUTER_LIMIT)
async def words_at_table(request: Request, site: AnySite, viewer: Actor) -> dict[str, str]:
    recording, listening = await _recording(request), viewer.room.listening
    text = await at_length(lambda: site.transcriber.words_in(recording, listening.names()))
    listening.ignore(text)
    return {"text": text}


@router.post("/api/tables/{name}/listening")
async def listen(site: AnySite, viewer: AnyViewer) -> dict[str, str]:
    if not viewer.host and viewer.seat is not None:
        raise HTTPException(403, "Listening is turned on at the shared screen, or by the host.")
    return {"id": await at_length(lambda: viewer.room.listening.start(site.transcriber))}


@router.post("/api/tables/{name}/listening/stop", status_code=204)
def stop_listening(viewer: AnyViewer) -> None:
    viewer.room.listening.stop()


@router.post("/api/tables/{name}/listening/sound", status_code=204, max_body_size=_OUTER_LIMIT)
async def sound(request: Request, viewer: AnyViewer, id: str) -> None:
    await to_thread.run_sync(viewer.room.listening.feed, id, await _recording(request))


async def _recording(request: Request) -> bytes:
    recording = bytearray()
    async for piece in request.stream():
        recording += piece
        if len(recording) > MOST_BYTES:
            raise HTTPException(413, _TOO_LARGE)
    return bytes(recording)
