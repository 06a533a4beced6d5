"""From a `--model` setting to a Model. Cheap: nothing is started or fetched before a call."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from urllib.parse import urlsplit

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.llm.call import Address
from cardteller.llm.chat import ChatModel
from cardteller.llm.embedded.local import LocalModel
from cardteller.llm.embedded.server import Server
from cardteller.llm.embedded.tuning import WINDOW
from cardteller.llm.embedded.weights import DEFAULT, Weights
from cardteller.llm.keys import NO_KEY, OPENAI, key_for
from cardteller.llm.ollama import OllamaModel, url_of
from cardteller.llm.remote import RemoteModel

_NONE: Mapping[str, str] = MappingProxyType({})


def connect(
    spec: str,
    *,
    timeout: float,
    window: int | None = None,
    budget: int | None = None,
    base_url: str | None = None,
    keys: Mapping[str, str] = _NONE,
    paid: bool | None = None,
    llama_server: str | None = None,
) -> ChatModel | None:
    """The model that `spec` names, or None for `none`. `budget` caps its tokens in this process."""
    spec = spec.strip()
    if spec.lower() == "none":
        return None
    provider, _, name = spec.partition(":")
    provider, name = provider.lower(), name.strip()
    if provider not in ("openai", "ollama"):
        file = _file(spec)
        window = WINDOW if file == DEFAULT.path else window
        server = Server(file, window, llama_server and _program(llama_server))
        return LocalModel(server, timeout=timeout, window=window or WINDOW, budget=budget)
    if not name or not name.isprintable():
        raise BadInput(f"Name the model too, as in {provider}:NAME.")
    ollama = provider == "ollama"
    address = _ollama(name, base_url) if ollama else openai_address(name, base_url, keys)
    hosted = name.endswith("cloud") if ollama else not address.loopback
    model = (OllamaModel if ollama else RemoteModel)(
        f"{provider}:{name}",
        address,
        free=not (hosted if paid is None else paid),
        timeout=timeout,
        window=window or WINDOW,
        budget=budget,
    )
    model.capable = hosted  # until it has been measured
    return model


def needs_download(spec: str) -> Weights | None:
    """What `pull` would have to fetch before `spec` can answer."""
    wanted = spec.strip().lower() == "local" and not DEFAULT.path.exists()
    return DEFAULT if wanted else None


def _file(spec: str) -> Path:
    if spec.lower() == "local":
        return DEFAULT.path
    path = os.path.expanduser(spec)  # noqa: PTH111  (pathlib raises on an unknown user)
    if os.path.isfile(path):  # noqa: PTH113  (and on a name that is too long)
        return Path(path).absolute()
    if spec.lower().endswith(".gguf"):
        raise BadInput(f"There is no model file at {spec!r}.")
    raise BadInput(
        f"Unknown model {spec[:80]!r}. Use local, none, openai:NAME, ollama:NAME or the path of a"
        f" GGUF file.{did_you_mean(spec, ['local', 'none'])}"
    )


def _program(name: str) -> str:
    if not (name.isprintable() and (found := shutil.which(os.path.expanduser(name)))):  # noqa: PTH111
        raise BadInput(f"llama_server names no program that can be run: {name[:200]!r}.")
    return str(Path(found).absolute())


def openai_address(name: str, url: str | None = None, keys: Mapping[str, str] = _NONE) -> Address:
    given = os.environ.get("OPENAI_BASE_URL", "").strip() or OPENAI
    url = checked_url(url, "base_url") if url else checked_url(given, "OPENAI_BASE_URL")
    return Address(url, name, key_for(url, keys))


def _ollama(name: str, url: str | None) -> Address:
    setting = "base_url" if url else "OLLAMA_HOST"
    url = checked_url(url_of(url or os.environ.get("OLLAMA_HOST", "")), setting)
    return Address(url, name, NO_KEY)


def checked_url(url: str, variable: str) -> str:
    try:
        parts = urlsplit(url)
        plain = url.isprintable() and " " not in parts.netloc
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    except ValueError:
        pass
    raise BadInput(f"{variable} isn't a URL such as http://localhost:8080/v1.")
