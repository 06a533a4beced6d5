"""The host's page for testing a model and choosing it. A key comes in, and never goes out."""

from dataclasses import asdict
from functools import partial
from ipaddress import ip_address
from typing import Any

from fastapi import APIRouter, Request, Response

from cardteller import kept, model_choice
from cardteller.core.errors import BadInput
from cardteller.llm.keys import NO_KEY
from cardteller.settings import provider_of
from cardteller.web.replies import Body, page
from cardteller.web.site import HostsSite, at_length

router = APIRouter()


class Chosen(Body):
    model: str
    base_url: str = ""
    key: str = ""
    tier: str | None = None
    voice: str | None = None
    length: str | None = None

    def choice(self, request: Request) -> model_choice.Choice:
        if self.key and not (request.client and ip_address(request.client.host).is_loopback):
            raise BadInput(
                "The room's traffic isn't encrypted. Enter a key on the host's computer."
            )
        others = self.model_dump(include={"tier", "voice", "length"}, exclude_none=True)
        # Nothing on the page says that the environment holds a key, so it isn't lent to an address.
        return model_choice.Choice(self.model, self.base_url, self.key, others, lends_key=False)


@router.get("/model/choose")
def choosing(request: Request, site: HostsSite) -> Response:
    settings = site.app.settings
    spec, url = settings.model.strip(), settings.base_url or ""
    kind = provider_of(spec) or (spec.lower() if spec.lower() in ("local", "none") else "file")
    return page(
        request,
        "choosing",
        settings=settings,
        kind=kind,
        name={"file": spec, "local": "", "none": ""}.get(kind, spec.partition(":")[2]),
        # One that was written into settings.toml may have a password or a key in it.
        url="" if "@" in url or "?" in url else url,
        keyed=[s for s, key in kept.keys(settings.home).items() if key != NO_KEY],
    )


@router.post("/api/model/check")
async def check(request: Request, site: HostsSite, chosen: Chosen) -> dict[str, Any]:
    attempt = partial(model_choice.try_choice, site.app.settings, chosen.choice(request))
    return asdict(await at_length(attempt))


@router.post("/api/model/choice")
async def choose(request: Request, site: HostsSite, chosen: Chosen) -> dict[str, Any]:
    """It is kept only if it answers. Open tables then go on with it."""
    choice = chosen.choice(request)
    result = await at_length(partial(model_choice.try_choice, site.app.settings, choice))
    if not result.ok:
        return asdict(result) | {"warnings": []}
    former, warnings = await at_length(partial(site.narrator.adopt, choice))
    site.desks.clear()
    await site.rooms.close_all()
    if former:
        await at_length(former.close)
    return asdict(result) | {"warnings": warnings}
