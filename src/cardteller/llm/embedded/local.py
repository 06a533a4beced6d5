"""A GGUF model on the embedded llama.cpp server, with its prefill, grammars and cache."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from threading import Event, Timer
from typing import TYPE_CHECKING, Any, get_args

from cardteller.core.errors import Cancelled
from cardteller.llm import forms
from cardteller.llm.call import Address, Line, Patience, Piece
from cardteller.llm.chat import Call, ChatModel
from cardteller.llm.embedded import prose_grammar
from cardteller.llm.embedded.remembering import RememberingModel
from cardteller.llm.embedded.server import LOAD_SECONDS, Server
from cardteller.llm.embedded.tuning import WINDOW
from cardteller.llm.faults import Outage
from cardteller.llm.messages import Message, defuse, to_messages
from cardteller.llm.model import Blank, Model, ModelFault, Purpose, Request

if TYPE_CHECKING:
    from cardteller.llm.embedded.slots import Slot

_VARIED = {
    "min_p": 0.05,
    "top_k": 40,
    "top_p": 0.95,
    # DRY penalises only the repeat of a run of tokens, so names and small words stay free.
    "dry_multiplier": 0.6,
    "dry_allowed_length": 4,
    "dry_penalty_last_n": 768,
    "presence_penalty": 0.15,
}
# After an opening that ends a sentence, a small model often stops without a word of its own.
_GOES_ON = r'root ::= " "? [^ \n] .*'
_SLOWEST_READING = 4  # tokens a second, on a small and busy machine
_SLOWEST_WRITING = 1
_TIME_TO_KEEP = 4.0
_TIME_TO_PROBE = 120.0  # it has to load


class LocalModel(ChatModel):
    prefills, _may_reason = True, False

    def __init__(
        self, server: Server, *, timeout: float, window: int = WINDOW, budget: int | None = None
    ) -> None:
        super().__init__(server.name, free=True, timeout=timeout, window=window, budget=budget)
        self.server = server
        self._story: tuple[Address, Sequence[Message]] | None = None

    @property
    def probe_seconds(self) -> float:
        return _TIME_TO_PROBE

    @property
    def identity(self) -> str:
        return str(self.server.model)

    def served_window(self, line: Line) -> int | None:
        return self.server.window

    def address(self) -> Address:
        return self.server.address()

    def warm(
        self, request: Request, form: Sequence[Blank] = (), cancel: Event | None = None
    ) -> None:
        request = replace(request, max_tokens=0, temperature=0)
        list(self._pieces(Call(request, (), self._messages(request, form)), cancel))

    def for_sitting(self) -> Model:
        return RememberingModel(self)

    def close(self) -> None:
        super().close()
        story, self._story = self._story, None
        if story and self.server.is_ours():
            self._keep_story(*story)
        self.server.stop()

    def _keep_story(self, address: Address, prefix: Sequence[Message]) -> None:
        from cardteller.llm.embedded.prompt_cache import keep
        from cardteller.llm.embedded.slots import Slot

        line = Line()
        limit = Timer(_TIME_TO_KEEP, line.hang_up)
        limit.start()
        try:
            with suppress(ModelFault, Cancelled, OSError):
                keep(self.server, Slot(address, line, get_args(Purpose).index("story")), prefix)
        finally:
            limit.cancel()

    def _messages(self, request: Request, form: Sequence[Blank]) -> list[Message]:
        shown = any(not isinstance(reply, str) for _, reply in request.earlier)
        # A prompt read ahead may yet be continued, so nothing is put after it.
        explain = form and not shown and request.max_tokens
        hint = forms.terse_hint(form, request.system + request.user) if explain else ""
        messages = to_messages(request, lambda answer: forms.terse(form, answer), hint)
        # A trailing space would be a token by itself, which models go on from badly.
        if opening := request.opening.strip():
            messages.append(("assistant", defuse(opening)))
        return messages

    def _patience(self, call: Call) -> Patience:
        reading = 120 + call.prompt_tokens // _SLOWEST_READING
        # Another slot's prompt is read between this one's tokens, which isn't silence.
        silence = max(self.timeout, 15)
        writing = 4 * silence + call.request.max_tokens // _SLOWEST_WRITING
        return Patience(LOAD_SECONDS + reading, reading, silence, writing)

    def _send(self, call: Call, line: Line) -> Iterator[Piece]:
        self.server.start()  # first, so that it loads while LangChain is imported

        from cardteller.llm.embedded.slots import Slot

        for last_try in (False, True):
            line.wait(0)
            slot = Slot(self.address(), line, get_args(Purpose).index(call.request.purpose))
            said = False
            try:
                for piece in self._attempt(call, slot):
                    said = said or bool(piece.text)
                    yield piece
                return
            except Outage:
                if line.hung_up.is_set() or not self.server.has_died():
                    raise
                if said or last_try:
                    raise ModelFault(
                        "The embedded model server died. It restarts with the next call."
                    ) from None
            except OSError as error:
                raise Outage(f"The embedded model can't use its files: {error}.") from None

    def _attempt(self, call: Call, slot: "Slot") -> Iterator[Piece]:
        request = call.request
        body = _sampling(call)
        with self._cached(slot, call) as written:
            for piece in slot.send(call.messages, body):
                if request.max_tokens:
                    written.append(piece.text)
                    yield piece
                else:
                    yield replace(piece, text="")  # asked for no tokens, llama.cpp sends one

    def _cached(self, slot: "Slot", call: Call) -> AbstractContextManager[list[str]]:
        from cardteller.llm.embedded.prompt_cache import prepared

        fixed = 1 + 2 * min(call.request.fixed, len(call.request.earlier))
        if call.request.purpose == "story":
            self._story = slot.address, call.messages[:fixed]
        return prepared(self.server, slot, call.messages, fixed)


def _sampling(call: Call) -> dict[str, Any]:
    request = call.request
    body: dict[str, Any] = {"max_tokens": request.max_tokens, "temperature": request.temperature}
    if request.temperature > 0:
        # A choice is meant to repeat the prompt's words, so it takes no penalty.
        chooses = any(blank.choices for blank in call.form)
        body |= {"seed": request.seed % 2**31} | ({} if chooses else _VARIED)
    if call.form:
        body["grammar"] = forms.grammar(call.form)
    elif request.restricted and request.max_tokens:
        body["grammar"] = prose_grammar.grammar(request.restricted, request.opening)
    elif request.opening and request.max_tokens:
        body["grammar"] = _GOES_ON
    if request.stop:
        body["stop"] = list(request.stop)
    return body
