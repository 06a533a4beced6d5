"""The host's routes for looking after saves. Each change answers with a sentence for the lobby."""

from contextlib import closing
from dataclasses import dataclass, replace
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from cardteller.core.errors import CardtellerError
from cardteller.library.textfile import decode
from cardteller.registry import load_rules
from cardteller.table.glance import Glance
from cardteller.table.saves import SaveInfo, Saves
from cardteller.table.transfer import SIZE_LIMIT, from_jsonl, to_jsonl
from cardteller.web.drawing import draw
from cardteller.web.replies import Body, attachment
from cardteller.web.site import NO_SAVE, HostsSite

router = APIRouter()


class Naming(Body):
    name: str


class Branching(Naming):
    scene: int | None = None


@dataclass(frozen=True)
class Row:
    save: SaveInfo
    glance: Glance | None = None
    problem: str = ""  # why there is no glance
    has_backup: bool = False
    branch_name: str = ""


def shelf(saves: Saves) -> dict[str, Any]:
    """What `parts/saves` draws."""
    return {"rows": [_row(saves, save) for save in saves.listing()], "aside": saves.set_aside()}


def _row(saves: Saves, save: SaveInfo) -> Row:
    row = Row(save)
    try:
        row = Row(save, has_backup=saves.has_backup(save.name))
        return replace(row, glance=saves.glance(save.name), branch_name=saves.free_name(save.name))
    except CardtellerError as error:
        return replace(row, problem=str(error))


def _listed(site: HostsSite, name: str) -> str:
    """Spelled as its room knows it."""
    if name not in site.app.saves.names():
        raise HTTPException(404, NO_SAVE)
    return name


Listed = Annotated[str, Depends(_listed)]


@router.get("/saves")
def saves(site: HostsSite) -> Response:
    return HTMLResponse(draw("parts/saves", **shelf(site.app.saves)))


@router.get("/tables/{name}/backup.jsonl")
def backup(site: HostsSite, name: Listed) -> Response:
    with closing(site.app.saves.open(name)) as table:
        return attachment(to_jsonl(table), f"{name}.jsonl", "application/jsonl")


@router.post("/api/import", status_code=201, max_body_size=SIZE_LIMIT)
async def import_(request: Request, site: HostsSite, name: str = "") -> dict[str, str]:
    """The body is the file itself, and `name` is what to call it in an error."""
    data, source, saves = await request.body(), name or "That file", site.app.saves

    def create() -> str:
        own_name, game, seed, rows = from_jsonl(decode(data, source), source, load_rules)
        with (
            site.creating,
            closing(saves.create(saves.free_name(own_name), game, seed, rows)) as new,
        ):
            return new.name

    made = await to_thread.run_sync(create)
    return {"name": made, "said": f"Imported “{made}”."}


@router.post("/api/tables/{name}/branch", status_code=201)
def branch(site: HostsSite, name: Listed, new: Branching) -> dict[str, str]:
    with site.creating, closing(site.app.saves.branch(name, new.name, new.scene)) as table:
        return {"name": table.name, "said": f"“{table.name}” branches from “{name}”."}


@router.post("/api/tables/{name}/rename")
async def rename(site: HostsSite, name: Listed, new: Naming) -> dict[str, str]:
    async with site.rooms.shut(name):
        renamed = await to_thread.run_sync(site.app.saves.rename, name, new.name)
        await to_thread.run_sync(site.tokens.rename, name, renamed)
    return {"name": renamed, "said": f"“{name}” is now “{renamed}”. Its links still work."}


@router.post("/api/tables/{name}/restore")
async def restore(site: HostsSite, name: Listed) -> dict[str, str]:
    async with site.rooms.shut(name):
        await to_thread.run_sync(site.app.saves.restore, name)
    return {"name": name, "said": f"Restored “{name}”. What it replaces is under Removed."}


@router.post("/api/tables/{name}/remove")
async def remove(site: HostsSite, name: Listed) -> dict[str, str]:
    async with site.rooms.shut(name):
        await to_thread.run_sync(site.app.saves.remove, name)
    return {"name": name, "said": f"Removed “{name}”. It can be brought back from Removed."}


@router.post("/api/removed/{name}/restore")
def bring_back(site: HostsSite, name: str) -> dict[str, str]:
    with site.creating:
        back = site.app.saves.bring_back(name)
    return {"name": back, "said": f"Brought back “{back}”."}


@router.post("/api/removed/{name}/erase")
def erase(site: HostsSite, name: str) -> dict[str, str]:
    site.app.saves.erase(name)
    return {"said": "Deleted for good."}
