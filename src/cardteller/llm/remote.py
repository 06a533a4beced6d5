"""A model behind somebody else's OpenAI-compatible server."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cardteller.llm import forms
from cardteller.llm.call import Address, Line, Patience, Piece
from cardteller.llm.chat import Call, ChatModel
from cardteller.llm.faults import Dropped, RateLimited, Rejected
from cardteller.llm.messages import Message, to_messages
from cardteller.llm.model import Blank, ModelFault, Request
from cardteller.llm.options import Options

if TYPE_CHECKING:
    from cardteller.llm.connections import Connections

_TIME_TO_IMPORT = 60.0
_SLOWEST_REASONING = 40  # tokens a second, of reasoning that isn't shown


class RemoteModel(ChatModel):
    def __init__(
        self,
        name: str,
        address: Address,
        *,
        free: bool,
        timeout: float,
        window: int,
        budget: int | None,
    ) -> None:
        super().__init__(name, free=free, timeout=timeout, window=window, budget=budget)
        self._address = address
        self._options = Options()

    @property
    def url(self) -> str:
        return self._address.url

    @property
    def identity(self) -> str:
        return f"{self.name} at {self._address.host}"

    def address(self) -> Address:
        key = self._address.key
        if not key:
            raise ModelFault(
                f"{self.name} needs an API key. Set OPENAI_API_KEY, or keep one with"
                " `cardteller model use --key`."
            )
        if not (key.isascii() and key.isprintable()):
            raise ModelFault("OPENAI_API_KEY holds characters that no API key has.")
        return self._address

    def close(self) -> None:
        super().close()
        if connections := vars(self).get("_connections"):
            connections.close()

    @cached_property
    def _connections(self) -> "Connections":
        from cardteller.llm.connections import Connections

        return Connections(self._address)

    def _messages(self, request: Request, form: Sequence[Blank]) -> list[Message]:
        if form:
            return to_messages(request, forms.as_json, forms.json_hint(form))
        opening = request.opening.strip()
        begin = opening and f"Begin your reply with exactly these words, then go on:\n{opening}"
        return to_messages(request, lambda answer: forms.terse((), answer), begin)

    def _patience(self, call: Call) -> Patience:
        to_begin = self.timeout + call.room_to_think // _SLOWEST_REASONING
        return Patience(_TIME_TO_IMPORT, to_begin, self.timeout, max(10, 4 * self.timeout))

    def _send(self, call: Call, line: Line) -> Iterator[Piece]:
        address = self.address()

        from cardteller.llm.wire import send

        options, waited = self._options, False
        guesses: Iterator[Options] | None = None
        while True:
            maybe_stale = self._connections.open
            client = self._connections.borrow(line)
            try:
                for piece in send(address, client, call.messages, options.body(call)):
                    if not piece.sent:
                        # Only now is it certain that leaving those out was the cure.
                        self._options, maybe_stale = options, False
                    yield piece
                return
            except Rejected as rejection:
                fewer = options.less_what_is_named(call, rejection.complaint)
                guesses = None if fewer else guesses or options.guesses(call)
                if not (fewer := fewer or next(guesses or iter(()), None)):
                    raise
                options = fewer
            except RateLimited as limited:
                if waited or not 0 < limited.retry_after <= min(self.timeout / 2, 5):
                    raise
                line.wait(limited.retry_after)
                waited = True
            except Dropped:
                if not maybe_stale or line.hung_up.is_set():
                    raise
