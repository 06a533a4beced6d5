"""What every model shares: clean replies, checked answers, counted tokens and a budget."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Event, Lock

from cardteller.core.errors import Cancelled
from cardteller.llm import forms
from cardteller.llm.call import Address, Line, Patience, Piece, watch
from cardteller.llm.faults import Outage, OutOfRoom, Rest, filtered, overflow
from cardteller.llm.messages import Message, estimate_tokens
from cardteller.llm.model import (
    BadReply,
    Blank,
    ContextOverflow,
    CutShort,
    Model,
    ModelFault,
    OverBudget,
    Request,
    Usage,
)
from cardteller.llm.reply import Reply

# Reasoning that has no opening tag shows itself only when it closes, so a reply from an
# unfamiliar model is held this long: about as long as its first sentence takes anyway.
_FIRST_LOOK = 0.4
# A model that reasons pays for it out of the reply's token limit, which grows until it does.
_ROOM_TO_THINK = (0, 2048, 8192, 24_576)


@dataclass(frozen=True)
class Call:
    request: Request
    form: Sequence[Blank]
    messages: Sequence[Message]
    room_to_think: int = 0  # tokens, of those that the request allows

    @property
    def prompt_tokens(self) -> int:
        return estimate_tokens([text for _, text in self.messages])


class ChatModel(ABC):
    """A Model. Subclasses say how a request is worded and sent."""

    prefills = remembers = capable = False
    outage = ""
    _may_reason = True  # before it replies, which can't be turned off

    def __init__(
        self, name: str, *, free: bool, timeout: float, window: int, budget: int | None
    ) -> None:
        self.name, self.free, self.timeout, self.window = name, free, timeout, window
        self.budget = budget
        self.usage = Usage()
        self._uncounted = 0  # tokens that may have gone on reasoning, in calls with no count
        self._counting = Lock()
        self._rest = Rest()
        self._closings = 0
        self._thinks = 0  # a step of _ROOM_TO_THINK
        self._thinks_untagged = False

    @property
    def probe_seconds(self) -> float:
        """Allowed for a first one-word answer."""
        return self.timeout

    @property
    @abstractmethod
    def identity(self) -> str:
        """Tells it from any other model, and holds no key."""

    def served_window(self, line: Line) -> int | None:
        """The tokens that the server has made room for, where it tells."""
        return None

    @abstractmethod
    def address(self) -> Address:
        """Where calls go. Starts the embedded server if need be."""

    @abstractmethod
    def _messages(self, request: Request, form: Sequence[Blank]) -> list[Message]: ...

    @abstractmethod
    def _patience(self, call: Call) -> Patience: ...

    @abstractmethod
    def _send(self, call: Call, line: Line) -> Iterator[Piece]: ...

    def stream(self, request: Request, cancel: Event | None = None) -> Generator[str, None, None]:
        yield from self._reply(request, (), cancel)

    def fill(
        self, request: Request, form: Sequence[Blank], cancel: Event | None = None
    ) -> dict[str, str]:
        if not form:
            return {}
        room = max(request.max_tokens, forms.tokens_needed(form))
        request = replace(request, opening="", stop=(), max_tokens=room)
        return forms.read_answer(form, "".join(self._reply(request, form, cancel)))

    def warm(
        self, request: Request, form: Sequence[Blank] = (), cancel: Event | None = None
    ) -> None:
        return

    def for_sitting(self) -> Model:
        return self

    def close(self) -> None:
        """End the calls in flight. A later call starts afresh."""
        self._closings += 1

    def _reply(
        self, request: Request, form: Sequence[Blank], cancel: Event | None
    ) -> Generator[str, None, None]:
        thinks = self._thinks
        room = _ROOM_TO_THINK[thinks]
        roomy = replace(request, max_tokens=request.max_tokens + room)
        call = Call(roomy, form, self._messages(request, form), room)
        reply = Reply(request.opening, request.stop, prefilled=self.prefills)
        first_look = _FIRST_LOOK if self._may_reason else 0
        hold = float("inf") if form or self._thinks_untagged else first_look
        finish, began, thought, reasoned = "", None, "", False
        try:
            with closing(self._pieces(call, cancel)) as pieces:
                for piece in pieces:
                    reply.raw += piece.text
                    finish = finish if finish == "refusal" else piece.finish or finish
                    thought, reasoned = thought + piece.thought, reasoned or piece.reasoned
                    began = began or (time.monotonic() if reply.raw else None)
                    if began and time.monotonic() - began >= hold and (text := reply.take()):
                        yield text
            # LM Studio holds a reasoning model to the schema from its first token.
            if form and finish == "stop" and not reply.raw.strip() and forms.is_json(thought):
                reply.raw = thought
            if text := reply.take(ended=True):
                yield text
        except OutOfRoom:
            finish, reasoned = "length", True
        finally:
            self._thinks_untagged |= reply.closing_only and self._may_reason

        reasoned = reasoned or bool(thought) or reply.tagged
        # OpenAI doesn't show reasoning: its only sign may be a limit reached with nothing said.
        if finish == "length" and (reasoned or not reply.shown.strip()) and self._may_reason:
            if thinks + 1 < len(_ROOM_TO_THINK):
                self._thinks = max(self._thinks, thinks + 1)
                if not reply.shown:
                    yield from self._reply(request, form, cancel)
                    return
            elif not reply.shown:
                raise OutOfRoom(f"The model reasoned for {room:,} tokens and gave no answer.")
        _check_ending(finish, reply, reasoned)

    def _pieces(self, call: Call, cancel: Event | None) -> Generator[Piece, None, None]:
        closings = self._closings

        def cancelled() -> bool:
            return self._closings != closings or bool(cancel and cancel.is_set())

        if cancelled():
            raise Cancelled
        try:
            self._admit(call)
            yield from self._counted(call, cancelled)
        except (BadReply, ContextOverflow):
            self.outage = ""
            raise
        except ModelFault as fault:
            self.outage = str(fault)
            raise

    def _counted(self, call: Call, cancelled: Callable[[], bool]) -> Iterator[Piece]:
        said, counted, sent, started = "", None, 0.0, time.monotonic()
        read = Usage(1, call.prompt_tokens)  # for a call that ends before the server's count
        exact, ended = None, False
        pieces = watch(lambda line: self._send(call, line), self._patience(call), cancelled)
        try:
            for piece in pieces:
                said += piece.text + piece.thought
                read, exact = piece.progress or read, piece.usage or exact
                if piece.usage or piece.progress or piece.text or piece.thought or piece.finish:
                    counted = exact or replace(read, output_tokens=estimate_tokens([said]))
                    self.outage = ""
                sent = time.monotonic() if piece.sent else sent
                yield piece
            self._rest.recovered()
            ended = True
        except (Cancelled, OutOfRoom):
            # A provider charges for a prompt that it has been sent, answered or not.
            if not counted and sent and not self.free:
                counted = Usage(1, call.prompt_tokens)
            raise
        except Outage as outage:
            waited = time.monotonic() - (sent or started)
            self._rest.failed(outage, slow=waited >= min(self.timeout, 2))
            raise
        finally:
            pieces.close()
            if counted:
                unsure = self._may_reason and not exact and (call.room_to_think or not ended)
                rest = max(0, call.request.max_tokens - counted.output_tokens)
                self._count(counted, rest if unsure else 0)

    def _admit(self, call: Call) -> None:
        # Ollama would silently drop the start of a long prompt. The estimate can run a fifth
        # high, so a near miss is left for the server to judge.
        if call.prompt_tokens > 1.2 * self.window:
            raise overflow()
        spent = self.usage.prompt_tokens + self.usage.output_tokens + self._uncounted
        most = call.prompt_tokens + call.request.max_tokens
        if self.budget is not None and spent + most > self.budget:
            raise OverBudget(
                f"The token budget is spent: {spent:,} of {self.budget:,} are used, and the next"
                f" call may take {most:,}."
            )
        self._rest.check()

    def _count(self, more: Usage, uncounted: int) -> None:
        with self._counting:
            self._uncounted += uncounted
            self.usage.calls += more.calls
            self.usage.prompt_tokens += more.prompt_tokens
            self.usage.cached_tokens += more.cached_tokens
            self.usage.output_tokens += more.output_tokens


def _check_ending(finish: str, reply: Reply, reasoned: bool) -> None:
    if finish == "refusal":
        raise BadReply("The model refused to answer.")
    if finish == "content_filter":
        raise filtered()
    if finish == "length" and not reply.stopped:
        raise CutShort("The model's reply was cut off at its length limit.")
    if not reply.shown.strip():
        what = "held only reasoning" if reasoned else "was empty"
        raise BadReply(f"The model's reply {what}.")
