"""Testing a model, and keeping it as the choice. The lobby and the commands both come here."""

import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from cardteller import kept
from cardteller.app import connect_as
from cardteller.core.errors import BadInput, CardtellerError
from cardteller.evals import tier as exam
from cardteller.llm.call import Line
from cardteller.llm.chat import ChatModel
from cardteller.llm.connect import needs_download
from cardteller.llm.keys import NO_KEY, is_the_environments, server_of
from cardteller.llm.model import ModelFault
from cardteller.llm.probe import probe
from cardteller.llm.remote import RemoteModel
from cardteller.settings import Settings, changed, keep_settings, overriding, provider_of

_LONGEST_KEY = 4000


@dataclass(frozen=True)
class Check:
    ok: bool
    detail: str
    tier: Literal["small", "capable"] | None = None  # that it will play in
    score: dict[str, int] | None = None  # where it was measured


@dataclass(frozen=True)
class Choice:
    """A model with its address, and any other settings to keep with it."""

    model: str
    base_url: str = ""
    key: str = field(default="", repr=False)
    others: Mapping[str, Any] = field(default_factory=dict)
    lends_key: bool = True  # without a key of its own, it may be sent OPENAI_API_KEY


def check(
    settings: Settings, *, measure: bool = True, keys: Mapping[str, str] | None = None
) -> Check:
    """Whether the model answers. With `measure` its tier is found too, and kept."""
    model = connect_as(settings, keys)
    if model is None:
        return Check(True, "No model is chosen, so the oracle's tables narrate.")
    with closing(model):
        try:
            detail = f"{model.name} answered in {probe(model):.1f} s."
            # The default model is the one that the small tier was made for.
            if measure and settings.model.strip().lower() != "local":
                return _measured(settings, model, detail)
        except ModelFault as fault:
            return Check(False, str(fault))
    return Check(True, detail, "capable" if model.capable else "small")


def try_choice(settings: Settings, choice: Choice) -> Check:
    settings, keys = _applied(settings, choice)
    if download := needs_download(settings.model):
        return Check(True, f"It is still to be downloaded. {download.sentence}", "small")
    return check(settings, keys=keys)


def keep(settings: Settings, choice: Choice) -> tuple[Settings, list[str]]:
    """The settings now, and a line for each variable that will override them at the next start."""
    settings, keys = _applied(settings, choice)
    values = {name: getattr(settings, name) for name in ("model", "base_url", *choice.others)}
    kept.keep_keys(settings.home, keys)
    keep_settings(settings.home, values)
    warnings = (
        f"{variable} is set, and overrides this choice at the next start."
        for variable in overriding(values)
    )
    return settings, list(warnings)


def _measured(settings: Settings, model: ChatModel, detail: str) -> Check:
    started, right = time.monotonic(), exam.sit(model)
    of, seconds = exam.questions(), time.monotonic() - started
    capable = right >= exam.PASS_MARK
    measured: Literal["small", "capable"] = "capable" if capable else "small"
    tier = measured if settings.tier == "auto" else settings.tier
    detail += f" It got {right} of {of} test questions right, in {seconds:.0f} s,"
    detail += (
        f" so it plays in the {tier} tier."
        if tier == measured
        else f" which is the {measured} tier, but `tier` is set to {tier}."
    )
    try:
        kept.keep_measure(settings.home, model.identity, capable, model.served_window(Line()))
    except CardtellerError as error:  # the model is none the worse
        detail += f" {error}"
    return Check(True, detail, tier, {"right": right, "of": of})


def _applied(settings: Settings, choice: Choice) -> tuple[Settings, dict[str, str]]:
    spec, url, key = choice.model.strip(), choice.base_url.strip(), choice.key.strip()
    provider = provider_of(spec)
    if url and not provider:
        raise BadInput("Only openai:NAME and ollama:NAME take an address.")
    if key and provider != "openai":
        raise BadInput("Only openai:NAME takes a key.")
    if not (key.isascii() and key.isprintable()) or " " in key or len(key) > _LONGEST_KEY:
        raise BadInput("That isn't an API key. Paste the key alone, on one line.")
    if not provider and spec.lower() not in ("local", "none"):
        connect_as(changed(settings, {"model": spec}))
        spec = str(Path(spec).expanduser().absolute())  # the next start may be in another folder
    settings = changed(settings, {**choice.others, "model": spec, "base_url": url or None})
    keys = kept.keys(settings.home)
    if isinstance(model := connect_as(settings), RemoteModel):
        parts = urlsplit(model.url)
        if url and ("@" in parts.netloc or parts.query):
            raise BadInput("An address is shown and kept as it is, so give any key separately.")
        if key:
            keys[server_of(model.url)] = key
        elif not (choice.lends_key or is_the_environments(model.url)) and provider == "openai":
            keys.setdefault(server_of(model.url), NO_KEY)
    return settings, keys
