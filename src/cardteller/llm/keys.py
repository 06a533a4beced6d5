"""Which API key goes to which server. A key that was kept is sent to its own server alone."""

import os
from collections.abc import Mapping
from urllib.parse import urlsplit

OPENAI = "https://api.openai.com/v1"
NO_KEY = "no-key"  # servers of one's own seldom want a key, but the client insists on sending one


def server_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}".lower()


def key_for(url: str, kept: Mapping[str, str]) -> str:
    """OPENAI_API_KEY wins at the environment's own server, and a kept key at any other."""
    given, own = os.environ.get("OPENAI_API_KEY", "").strip(), kept.get(server_of(url), "")
    key = (given or own) if is_the_environments(url) else (own or given)
    return key or ("" if url == OPENAI else NO_KEY)


def is_the_environments(url: str) -> bool:
    return url.rstrip("/") == (os.environ.get("OPENAI_BASE_URL", "").strip().rstrip("/") or OPENAI)
