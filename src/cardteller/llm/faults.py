"""Name the cause of a failed call in one line, and rest an endpoint that is wasting time."""

import re
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from threading import Lock
from typing import Any

from cardteller.llm.model import BadReply, ContextOverflow, ModelFault

_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|exceed_context|too many tokens|(prompt|input) is too long",
    re.IGNORECASE,
)
_KEY_LIKE = re.compile(r"\b(sk-|Bearer )\S+|\S*\*{3,}\S*|[\w-]{32,}")
_FILTERED = re.compile(r"content_(filter|policy)|flagged_input|requires moderation", re.IGNORECASE)
_NO_PROVIDER = re.compile(r"no (endpoints|allowed providers)", re.IGNORECASE)
_LONGEST_REST = 30.0
PROXY_ADVICE = "Check ALL_PROXY and HTTPS_PROXY: each begins http://, https:// or socks5://."


class Outage(ModelFault):
    """The endpoint is unreachable, failing or silent."""


class Dropped(Outage):
    """The connection closed with the reply unfinished, or not begun."""


class OutOfRoom(BadReply):
    """Reasoning took the whole token limit, and the server made an error of that."""


class RateLimited(Outage):
    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Rejected(ModelFault):
    """The server took exception to the request. `complaint` is for matching, never for showing."""

    def __init__(self, message: str, complaint: str) -> None:
        super().__init__(message)
        self.complaint = complaint


def explain(error: Exception, host: str, model: str, key: str) -> ModelFault:
    """Translate whatever the HTTP, OpenAI and LangChain clients raise."""
    import httpx2
    import openai

    server = f"The model server at {host}"
    if isinstance(error, ModelFault):
        return error
    if isinstance(error, openai.APIStatusError | httpx2.HTTPStatusError):
        body = getattr(error, "body", None) or error.response.text
        retry_after = _seconds(error.response.headers.get("retry-after", ""))
        return _from_status(error.response.status_code, body, retry_after, server, model, key)
    cause: BaseException | None = error
    while isinstance(cause, openai.APIConnectionError):
        cause = cause.__cause__
    if isinstance(cause, httpx2.TimeoutException):
        return Outage(f"{server} timed out.")
    if isinstance(cause, httpx2.ConnectError):
        reason = "connection refused" if "refused" in str(cause) else quote(cause, key)
        return Outage(f"Couldn't connect to the model server at {host}: {reason}.")
    if isinstance(cause, httpx2.ProxyError) or "scheme for proxy" in str(error):
        return Outage(f"The proxy that the environment names can't reach {host}. {PROXY_ADVICE}")
    if isinstance(error, openai.APIConnectionError | httpx2.HTTPError):
        return Dropped(f"{server} dropped the connection, so the reply was cut short.")
    if isinstance(error, openai.APIError):
        body = error.body if isinstance(error.body, dict) else {"message": error.message}
        return reported(body, host, model, key)
    return Outage(f"{server} sent an invalid reply, not a chat completion.")


def reported(error: dict[str, Any], host: str, model: str, key: str) -> ModelFault:
    """An error inside a reply that began well. OpenRouter gives the status that it stands for."""
    server = f"The model server at {host}"
    if isinstance(status := error.get("code"), int) and 401 <= status < 500:
        return _from_status(status, error, 0, server, model, key)
    return _of_the_request(str(error)) or Outage(
        f"{server} failed in mid-reply: {quote(_message(error), key)}."
    )


def overflow() -> ContextOverflow:
    return ContextOverflow("The request is too long for the model's context window.")


def filtered() -> BadReply:
    return BadReply("The provider's content filter stopped the reply.")


def quote(said: object, key: str) -> str:
    """Another program's words, fit for one line of a terminal, with nothing like a key left."""
    text = str(said).replace(key, "[key]") if key else str(said)
    text = "".join(char if char.isprintable() else " " for char in text[:2000])
    return " ".join(_KEY_LIKE.sub("[hidden]", text).split())[:160].rstrip(".")


def _from_status(
    status: int, body: object, retry_after: float, server: str, model: str, key: str
) -> ModelFault:
    complaint = str(body)
    said = _message(body)
    detail = f": {quote(said, key)}" if said and not complaint.lstrip().startswith("<") else ""
    if status == 401 or re.search("API_KEY_INVALID|valid API key|API key not valid", complaint):
        return ModelFault(f"{server} rejected the API key (HTTP {status}).")
    if status == 402 or (status == 429 and "insufficient_quota" in complaint):
        return ModelFault(
            f"{server} says that the account's quota or credit is used up (HTTP {status})."
        )
    if status == 429:
        when = f"; it asks for a wait of {retry_after:.0f} s" if retry_after else ""
        return RateLimited(f"{server} hit its rate limit (HTTP 429){when}.", retry_after)
    if status == 404 or "model_not_found" in complaint:
        return _not_found(status, body, detail, server, model)
    if status == 413:
        return overflow()
    if fault := _of_the_request(complaint):
        return fault
    if status == 403:
        return ModelFault(f"{server} denies access to this API key or region (HTTP 403){detail}.")
    if status in (400, 422, 501) or re.search("response_format|json_schema", complaint):
        return Rejected(f"{server} rejected the request (HTTP {status}){detail}.", complaint)
    state = "is unavailable" if status == 503 else "had an error"
    return Outage(f"{server} {state} (HTTP {status}){detail}.")


def _of_the_request(complaint: str) -> ModelFault | None:
    """A fault of this request alone, whatever status it comes with."""
    if _FILTERED.search(complaint):  # first, since the complaint may quote the story
        return filtered()
    if "Could not finish the message" in complaint:
        return OutOfRoom("The model spent its whole token limit on reasoning.")
    return overflow() if _OVERFLOW.search(complaint) else None


def _not_found(status: int, body: object, detail: str, server: str, model: str) -> ModelFault:
    said = str(_message(body))
    if _NO_PROVIDER.search(said):
        message = f"{server} has no provider for {model} (HTTP {status}){detail}."
        fixable = re.search("parameters|response_format|structured", said)
        return Rejected(message, said) if fixable else ModelFault(message)
    if "model" not in str(body).lower() and (
        isinstance(body, str) or re.search("(?i)not found|invalid url", said)
    ):
        return ModelFault(
            f"{server} has nothing at that URL (HTTP 404, not found). It usually ends in /v1."
        )
    return ModelFault(
        f"{server} has no model named {model} (HTTP {status}, not found){detail}."
        " Check the name and the server's URL."
    )


def _message(body: object) -> object:
    """Gemini wraps its error in a list, and OpenRouter wraps its providers' in its own."""
    match body:
        case [inner] | {"error": inner} | {"metadata": {"raw": inner}}:
            return _message(inner)
        case {"message": message} | {"detail": message}:
            return message
    return body


def _seconds(retry_after: str) -> float:
    try:
        if re.fullmatch(r"[\d.]+", retry_after):
            return float(retry_after)
        return max(0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return 0.0


class Rest:
    """Fails calls at once after a slow outage, so that a turn's several calls cost one timeout.

    A quick failure earns no rest: trying again is free, and finds a recovery at once.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._message = ""
        self._until = 0.0
        self._skips = 0.0
        self._streak = 0

    def check(self) -> None:
        with self._lock:
            if self._skips > 0 and time.monotonic() < self._until:
                self._skips -= 1
                raise Outage(self._message)

    def failed(self, outage: Outage, *, slow: bool) -> None:
        asked = outage.retry_after if isinstance(outage, RateLimited) else 0
        if not (asked or slow):
            return
        with self._lock:
            # Over after a time or a number of calls, both growing while the outage lasts.
            self._message, self._streak = str(outage), min(self._streak + 1, 8)
            self._skips = float("inf") if asked else 4**self._streak
            self._until = time.monotonic() + min(asked or 5 * self._streak, _LONGEST_REST)

    def recovered(self) -> None:
        with self._lock:
            self._skips = self._streak = 0
