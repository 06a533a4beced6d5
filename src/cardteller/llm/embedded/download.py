"""Fetch files from the Hugging Face hub. Its own client can't resume, so this does."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2
from socksio import SOCKSError

from cardteller.core.errors import CardtellerError
from cardteller.llm.faults import PROXY_ADVICE

_SILENCE = 120  # seconds, unless the hub's own variables allow a slow mirror more
_ATTEMPTS = 3
_AGAIN = "Try again: the download goes on from where it stopped."


class Refused(CardtellerError):
    """The hub answered, and won't give this file."""


@dataclass(frozen=True)
class Remote:
    name: str
    url: str
    size: int
    tag: str  # the SHA-256 of a large file

    def partial(self, folder: Path) -> Path:
        # Named for its contents, so that halves of two versions are never joined.
        return folder / f"{self.name}.{self.tag[:16]}.part"

    def fetched(self, folder: Path) -> int:
        found = (path for path in (folder / self.name, self.partial(folder)) if path.exists())
        return next((path.stat().st_size for path in found), 0)


def locate(repository: str, name: str) -> Remote:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    url = hf_hub_url(
        repository, name, endpoint=os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
    )
    try:
        found = get_hf_file_metadata(
            url, timeout=max(_SILENCE, constants.HF_HUB_ETAG_TIMEOUT), token=False
        )
    except HfHubHTTPError as error:
        raise _status_error(error.response.status_code, f"{repository}/{name}") from None
    except (httpx2.HTTPError, OSError, ValueError, SOCKSError) as error:
        proxy = isinstance(error, httpx2.ProxyError | ValueError | SOCKSError)
        raise CardtellerError(
            f"Couldn't reach {httpx2.URL(url).host} to download the model."
            + f" {PROXY_ADVICE}" * proxy
        ) from None
    if not found.size:
        raise Refused(f"The model hub has no usable copy of {repository}/{name}.")
    return Remote(name, url, found.size, re.sub(r"\W", "", found.etag or ""))


def fetch(remote: Remote, folder: Path, progress: Callable[[int], None]) -> Path:
    """Complete `remote` in `folder`. `progress` hears how many of its bytes are there."""
    target, partial = folder / remote.name, remote.partial(folder)
    if target.exists() and target.stat().st_size == remote.size:
        return target
    target.unlink(missing_ok=True)
    failures = 0
    while (before := remote.fetched(folder)) < remote.size:
        with suppress(httpx2.HTTPError, SOCKSError):  # judged below, by whether it got any further
            _append(remote, partial, before, progress)
        failures = 0 if remote.fetched(folder) > before else failures + 1
        if failures == _ATTEMPTS:
            raise CardtellerError(f"The download of {remote.name} broke off. {_AGAIN}")
    if not _intact(remote, partial):
        partial.unlink()
        raise CardtellerError(f"{remote.name} arrived damaged and was removed. {_AGAIN}")
    return partial.replace(target)


def _append(remote: Remote, partial: Path, start: int, progress: Callable[[int], None]) -> None:
    from huggingface_hub import constants

    timeout = httpx2.Timeout(max(_SILENCE, constants.HF_HUB_DOWNLOAD_TIMEOUT), connect=20)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    with httpx2.stream(
        "GET", remote.url, headers=headers, follow_redirects=True, timeout=timeout
    ) as response:
        if response.is_error:
            raise _status_error(response.status_code, remote.name)
        with partial.open("ab" if response.status_code == 206 else "wb") as out:
            for block in response.iter_bytes():
                out.write(block)
                progress(out.tell())


def _intact(remote: Remote, path: Path) -> bool:
    if path.stat().st_size != remote.size:
        return False
    if len(remote.tag) != 64:
        return True
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == remote.tag


def _status_error(status: int, what: str) -> CardtellerError:
    if status in (401, 403, 404, 410, 451):
        return Refused(f"The model hub refused {what} (HTTP {status}).")
    return CardtellerError(f"The model hub failed to send {what} (HTTP {status}). {_AGAIN}")
