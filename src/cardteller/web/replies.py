"""What routes take and give, and how a failure reaches the page."""

from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from cardteller.core.errors import BadInput, CardtellerError, IllegalMove, StaleMove
from cardteller.core.offers import Move
from cardteller.core.text import printable
from cardteller.library.corpus import load_corpus
from cardteller.speech.recognizer import SpeechFault
from cardteller.table.log import ReplacedSave
from cardteller.web.drawing import draw
from cardteller.web.site import cookie_name, offered_token

Args = dict[str, str | bool | int | list[str] | None]
_A_YEAR_S = 365 * 86_400


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Seen(Body):
    seen: int | None = None  # the last move that the page has shown


class Answer(Seen):
    """A filled-in form."""

    kind: str = ""
    args: Args = {}
    token: str | None = None

    def move(self) -> Move:
        return Move(self.kind, self.args, self.token)


def page(request: Request, template: str, /, **values: Any) -> Response:
    hears = request.app.state.site.transcriber.offered
    html = draw(template, signed_in=_is_host(request), hears=hears, **values)
    return sign_in(request, HTMLResponse(html))


def attachment(text: str, name: str, media_type: str) -> Response:
    saved_as = f"attachment; filename*=UTF-8''{quote(name)}"
    return Response(text, media_type=media_type, headers={"Content-Disposition": saved_as})


def sign_in(request: Request, response: Response) -> Response:
    """Opening a page with the host's token makes that browser the host's."""
    if _is_host(request):
        token = offered_token(request)
        name, secure = cookie_name(request), request.url.is_secure
        response.set_cookie(name, token, _A_YEAR_S, secure=secure, httponly=True, samesite="lax")
    return response


def _is_host(request: Request) -> bool:
    return bool(request.app.state.site.tokens.is_host(offered_token(request)))


def failure(request: Request, error: Exception) -> Response:
    status, message, headers = 500, "Cardteller failed at that. The game is saved.", None
    if isinstance(error, RequestValidationError):
        status, message = 400, "That request can't be read."
    elif isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, CardtellerError):
        late = isinstance(error, StaleMove | ReplacedSave)
        status = 409 if late else 400 if isinstance(error, BadInput) else 500
        status = 503 if isinstance(error, SpeechFault) else status
        message = printable(str(error))
    if not request.url.path.startswith("/api/") and request.method == "GET":
        # The host's browser may have opened somebody's link, and still has a lobby to go back to.
        cookie = request.cookies.get(cookie_name(request), "")
        host = _is_host(request) or request.app.state.site.tokens.is_host(cookie)
        html = draw("refused", message=message, has_lobby=host, signed_in=_is_host(request))
        return sign_in(request, HTMLResponse(html, status, headers))
    rule = load_corpus().get(error.rule) if isinstance(error, IllegalMove) and error.rule else None
    cited = {"rule": rule.citation} if rule else {}
    return JSONResponse({"error": message, **cited}, status, headers)
