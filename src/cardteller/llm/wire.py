"""Send one request through LangChain's ChatOpenAI. Slow to import."""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

import httpx2
from langchain_core.outputs import ChatGenerationChunk
from langchain_openai import ChatOpenAI
from langsmith import tracing_context
from pydantic import SecretStr

from cardteller.llm.call import Address, Piece
from cardteller.llm.faults import Outage, explain, reported
from cardteller.llm.messages import Message
from cardteller.llm.model import CutShort, Usage

Lent = AbstractContextManager[httpx2.Client]

# No tokenizer averages this many characters a token, so a longer reply has ignored its limit.
_CHARACTERS_A_TOKEN = 12

# A rejected schema is dealt with here, and LangChain's advice about it isn't for players.
warnings.filterwarnings("ignore", ".*OpenAI's structured output feature")


class _Chat(ChatOpenAI):
    def pieces(self, messages: Sequence[Message]) -> Iterator[Piece]:
        # Nothing may be traced, and with tracing off LangChain raises if it sees these old names.
        for switch in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
            os.environ.pop(switch, None)
        try:
            with tracing_context(enabled=False):
                for chunk in self.stream(messages):
                    yield from chunk.response_metadata.get("pieces", ())
        except ValueError as error:
            if "No generation chunks" not in str(error):  # the caller judges an empty stream
                raise

    def _convert_chunk_to_generation_chunk(
        self, chunk: dict[str, Any], *args: Any, **kwargs: Any
    ) -> ChatGenerationChunk | None:
        # LangChain's own message drops refusals and reasoning.
        converted = super()._convert_chunk_to_generation_chunk(chunk, *args, **kwargs)
        if converted is not None:
            converted.generation_info = {"pieces": [_piece(chunk, "delta")]}
        return converted


def send(
    address: Address, http: Lent, messages: Sequence[Message], body: dict[str, Any]
) -> Iterator[Piece]:
    """The reply's pieces, up to a proper finish. Raises only ModelFault."""
    limit = body["max_tokens" if "max_tokens" in body else "max_completion_tokens"]
    room = _CHARACTERS_A_TOKEN * (limit + 20)
    pieces, finished = 0, False
    try:
        for piece in _exchange(address, http, messages, body):
            room -= len(piece.text) + len(piece.thought)
            if room < 0:
                raise CutShort("The model's reply was too long: it ran on past its token limit.")
            finished = finished or piece.finish not in ("", "error", "abort")
            if piece != Piece():
                pieces += not piece.sent
                yield piece
    except Exception as error:
        if not finished or room < 0:  # after the finish, only the token count can be lost
            raise explain(error, address.host, address.model, address.key) from None
    if not finished:
        what = "cut the reply short" if pieces else "sent an empty or invalid reply"
        raise Outage(f"The model server at {address.host} {what}.")


def _exchange(
    address: Address, http: Lent, messages: Sequence[Message], body: dict[str, Any]
) -> Iterator[Piece]:
    whole: list[Any] = []

    def inspect(response: httpx2.Response) -> None:
        kind = response.headers.get("content-type", "")
        if not response.is_success:
            return
        first = response.read().lstrip()[:1] if "json" in kind else b""
        if "html" in kind or first == b"<":
            raise Outage(
                f"The model server at {address.host} sent an HTML page, not JSON. Check its URL."
            )
        if first == b"{":
            whole.append(response)  # the server ignored `stream`

    with http as client:
        client.event_hooks["response"].append(inspect)
        chat = _Chat(
            model=address.model,
            base_url=address.url,
            api_key=SecretStr(address.key),
            http_client=client,
            openai_proxy=None,
            max_retries=0,
            use_responses_api=False,
            stream_usage=False,
            require_finish_signal=False,
            extra_body=body,  # sent as it is, where LangChain would rename or parse some keys
        )
        yield Piece(sent=True)
        yield from chat.pieces(messages)
    for response in whole:
        completion = response.json()
        if isinstance(error := completion.get("error"), dict):
            raise reported(error, address.host, address.model, address.key)
        if not completion.get("choices"):
            raise ValueError("not a completion")
        piece = _piece(completion, "message")
        yield replace(piece, finish=piece.finish or "stop")


def _piece(chunk: dict[str, Any], part: str) -> Piece:
    choice = (chunk.get("choices") or [{}])[0]
    said = choice.get(part) or {}
    text, usage = said.get("content") or "", chunk.get("usage")
    read = chunk.get("prompt_progress")
    details = (usage or {}).get("completion_tokens_details") or {}
    if not isinstance(text, str):
        raise ValueError("content isn't text")
    return Piece(
        text=text,
        thought=str(said.get("reasoning_content") or said.get("reasoning") or ""),
        finish="refusal" if said.get("refusal") else choice.get("finish_reason") or "",
        usage=_usage(usage) if usage and usage.get("prompt_tokens") else None,
        reasoned=bool(details.get("reasoning_tokens")),
        progress=Usage(1, read["processed"], read["cache"]) if read else None,
    )


def _usage(counts: dict[str, Any]) -> Usage:
    read, total = int(counts["prompt_tokens"]), int(counts.get("total_tokens") or 0)
    return Usage(
        calls=1,
        prompt_tokens=read,
        cached_tokens=int((counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0),
        # Gemini counts reasoning in the total alone.
        output_tokens=max(int(counts.get("completion_tokens") or 0), total - read),
    )
