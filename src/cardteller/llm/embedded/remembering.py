"""A model that doesn't do the same work twice, so that a turn can be rehearsed."""

from collections import deque
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from threading import Event

from cardteller.core.errors import Cancelled
from cardteller.llm.model import Blank, Model, Request

_KEPT = 32


@dataclass
class _Reply:
    request: Request
    form: tuple[Blank, ...]
    text: str = ""
    ended: bool = False
    answer: dict[str, str] = field(default_factory=dict)


class RememberingModel:
    """Repeats its reply to a request that is the same in every part, seed included.

    A reply that was interrupted goes on from where it stopped. For one thread at a time.
    """

    remembers = True

    def __init__(self, model: Model) -> None:
        self._model = model
        self._replies: deque[_Reply] = deque(maxlen=_KEPT)
        self.name, self.window, self.usage = model.name, model.window, model.usage
        self.free, self.prefills, self.capable = model.free, model.prefills, model.capable

    @property
    def outage(self) -> str:
        return self._model.outage

    def stream(self, request: Request, cancel: Event | None = None) -> Generator[str, None, None]:
        if cancel and cancel.is_set():
            raise Cancelled
        reply = self._reply(request, ())
        if reply.text:
            yield reply.text
        if reply.ended:
            return
        rest = replace(request, opening=request.opening + reply.text)
        with closing(self._model.stream(rest, cancel)) as chunks:
            for chunk in chunks:
                reply.text += chunk
                yield chunk
        reply.ended = True

    def fill(
        self, request: Request, form: Sequence[Blank], cancel: Event | None = None
    ) -> dict[str, str]:
        reply = self._reply(request, tuple(form))
        reply.answer = reply.answer or self._model.fill(request, form, cancel)
        return dict(reply.answer)

    def warm(
        self, request: Request, form: Sequence[Blank] = (), cancel: Event | None = None
    ) -> None:
        self._model.warm(request, form, cancel)

    def for_sitting(self) -> Model:
        return self

    def close(self) -> None:
        self._model.close()

    def _reply(self, request: Request, form: tuple[Blank, ...]) -> _Reply:
        for reply in self._replies:
            if (reply.request, reply.form) == (request, form):
                return reply
        self._replies.append(_Reply(request, form))
        return self._replies[-1]
