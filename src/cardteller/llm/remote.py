"""A model behind somebody else's OpenAI-compatible server."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from cardteller.llm import forms
from cardteller.llm.call import Address, Line, Patience, Piece
from cardteller.llm.chat import Call, ChatModel
from cardteller.llm.faults import RateLimited, Rejected
from cardteller.llm.messages import Message, to_messages
from cardteller.llm.model import Blank, ModelFault, Request

_OTHER_NAMES = {
    "response_format": "|json_schema|schemas?|structured|grammar",
    "stream_options": "|include_usage",
    "reasoning_effort": "|reasoning|think|thinking",
}
_TIME_TO_IMPORT = 60.0


class RemoteModel(ChatModel):
    def __init__(
        self,
        name: str,
        address: Address,
        *,
        extras: dict[str, Any],
        free: bool,
        timeout: float,
        window: int,
        budget: int | None,
    ) -> None:
        super().__init__(name, free=free, timeout=timeout, window=window, budget=budget)
        self._address, self._extras = address, extras
        self._rejected: frozenset[str] = frozenset()

    def address(self) -> Address:
        key = self._address.key
        if not key:
            raise ModelFault(f"{self.name} needs an API key. Set OPENAI_API_KEY.")
        if not (key.isascii() and key.isprintable()):
            raise ModelFault("OPENAI_API_KEY holds characters that no API key has.")
        return self._address

    def _messages(self, request: Request, form: Sequence[Blank]) -> list[Message]:
        if form:
            return to_messages(request, forms.as_json, forms.json_hint(form))
        opening = request.opening.strip()
        begin = opening and f"Begin your reply with exactly these words, then go on:\n{opening}"
        return to_messages(request, lambda answer: forms.terse((), answer), begin)

    def _patience(self, call: Call) -> Patience:
        return Patience(_TIME_TO_IMPORT, self.timeout, self.timeout, max(10, 4 * self.timeout))

    def _send(self, call: Call, line: Line) -> Iterator[Piece]:
        address = self.address()

        from cardteller.llm.wire import send

        without, waited = self._rejected, False
        while True:
            options = {k: v for k, v in self._options(call).items() if k not in without}
            limit = "max_completion_tokens" if "max_tokens" in without else "max_tokens"
            body = options | {limit: call.request.max_tokens}
            try:
                for piece in send(address, line, call.messages, body):
                    if not piece.sent:
                        # Only now is it certain that leaving these out was the cure.
                        self._rejected |= without
                    yield piece
                return
            except Rejected as rejection:
                blamed = _blame(rejection.complaint, list(options), limit)
                if not blamed:
                    raise
                without |= blamed
            except RateLimited as limited:
                if waited or not 0 < limited.retry_after <= min(self.timeout / 2, 5):
                    raise
                line.wait(limited.retry_after)
                waited = True

    def _options(self, call: Call) -> dict[str, Any]:
        """Parameters that a call can do without."""
        request = call.request
        options = self._extras | {
            "temperature": request.temperature,
            "seed": request.seed % 2**31,
            "stream_options": {"include_usage": True},
        }
        if call.form:
            options["response_format"] = forms.response_format(call.form)
        elif request.temperature > 0:
            options["presence_penalty"] = 0.3
        if request.stop:
            options["stop"] = list(request.stop[:4])
        return options


def _blame(complaint: str, options: list[str], limit: str) -> set[str]:
    """What to leave out next: what the server named, or else the schema, or else everything."""
    suspects = [*options, limit] if limit == "max_tokens" else options
    named = {
        name
        for name in suspects
        if re.search(rf"\b({name}{_OTHER_NAMES.get(name, '')})\b", complaint, re.IGNORECASE)
    }
    return named or {"response_format"}.intersection(options) or set(options)
