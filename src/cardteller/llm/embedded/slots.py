"""The requests that llama.cpp's server takes about one of its slots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import httpx2

from cardteller.llm import wire
from cardteller.llm.call import Address, Line, Piece, http_client
from cardteller.llm.faults import explain
from cardteller.llm.messages import Message


@dataclass(frozen=True)
class Slot:
    address: Address
    line: Line
    number: int

    def send(self, messages: Sequence[Message], body: dict[str, Any]) -> Iterator[Piece]:
        # The server notices a hang-up when it next writes, so it is asked to write as it reads.
        always = {"return_progress": True, "stream_options": {"include_usage": True}}
        client = http_client(self.address, self.line)
        return wire.send(self.address, client, messages, body | always | {"id_slot": self.number})

    def save(self, name: str) -> bool:
        return self._post(f"slots/{self.number}?action=save", {"filename": name}) is not None

    def restore(self, name: str) -> bool:
        return self._post(f"slots/{self.number}?action=restore", {"filename": name}) is not None

    def tokens(self, messages: Sequence[Message]) -> list[int]:
        """The prompt that the server would make of `messages`."""
        chat = [{"role": role, "content": text} for role, text in messages]
        rendered = self._post("apply-template", {"messages": chat})
        found = rendered and self._post("tokenize", {"content": rendered["prompt"]})
        return list(found["tokens"]) if found else []

    def _post(self, path: str, body: dict[str, Any]) -> Any:
        """The answer, or None if the server declines: none of this is worth failing a call for."""
        address = self.address
        try:
            with http_client(address, self.line) as client:
                response = client.post(
                    f"{address.url.removesuffix('v1')}{path}",
                    json=body,
                    headers={"Authorization": f"Bearer {address.key}"},
                )
        except httpx2.HTTPError as error:
            raise explain(error, address.host, address.model, address.key) from None
        return response.json() if response.is_success else None
