"""From a `--model` setting to a Model. Cheap: nothing is started or fetched before a call."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.llm.call import Address
from cardteller.llm.chat import ChatModel
from cardteller.llm.embedded.local import LocalModel
from cardteller.llm.embedded.server import WINDOW, Server
from cardteller.llm.embedded.weights import DEFAULT, Weights
from cardteller.llm.remote import RemoteModel

_OPENAI = "https://api.openai.com/v1"


def connect(
    spec: str, *, timeout: float, window: int | None = None, budget: int | None = None
) -> ChatModel | None:
    """The model that `spec` names, or None for `none`. `budget` caps its tokens in this process."""
    spec, window = spec.strip(), window or WINDOW
    if spec.lower() == "none":
        return None
    provider, _, name = spec.partition(":")
    provider, name = provider.lower(), name.strip()
    if provider not in ("openai", "ollama"):
        return LocalModel(Server(_file(spec)), timeout=timeout, window=window, budget=budget)
    if not name or not name.isprintable():
        raise BadInput(f"Name the model too, as in {provider}:NAME.")
    ollama = provider == "ollama"
    return RemoteModel(
        f"{provider}:{name}",
        _ollama(name) if ollama else openai_address(name),
        extras={"reasoning_effort": "none"} if ollama else {},
        free=ollama and not name.endswith("cloud"),
        timeout=timeout,
        window=window,
        budget=budget,
    )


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


def openai_address(name: str) -> Address:
    url = checked_url(os.environ.get("OPENAI_BASE_URL", "").strip() or _OPENAI, "OPENAI_BASE_URL")
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    # Servers of one's own seldom want a key, but the client insists on sending one.
    return Address(url, name, key or ("" if url == _OPENAI else "no-key"))


def _ollama(name: str) -> Address:
    host = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/") or "127.0.0.1"
    if "://" not in host:
        port = "" if host.rpartition(":")[2].isdigit() else ":11434"
        host = f"http://{'127.0.0.1' if host.startswith(':') else ''}{host}{port}"
    # The same variable tells Ollama where to listen, and "everywhere" is no place to connect to.
    url = checked_url(host.replace("//0.0.0.0", "//127.0.0.1"), "OLLAMA_HOST")
    return Address(f"{url.removesuffix('/v1')}/v1", name, "no-key")


def checked_url(url: str, variable: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    except ValueError:
        pass
    raise BadInput(f"{variable} isn't a URL such as http://localhost:8080/v1.")
