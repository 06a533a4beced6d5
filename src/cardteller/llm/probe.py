"""Ask a model for one word with the plain openai client, to tell a set-up fault from our own."""

import time
from collections.abc import Iterator

from cardteller.llm.call import Line, Patience, Piece, http_client, watch
from cardteller.llm.chat import ChatModel
from cardteller.llm.faults import OutOfRoom, Rejected, explain
from cardteller.llm.model import BadReply


def probe(model: ChatModel) -> float:
    """Seconds that the answer took, loading included. Raises ModelFault."""
    import openai

    started = time.monotonic()
    address = model.address()

    def ask(line: Line) -> Iterator[Piece]:
        with http_client(address, line) as http:
            client = openai.OpenAI(
                base_url=address.url, api_key=address.key, http_client=http, max_retries=0
            )
            # OpenAI's newer models insist on the second name; most other servers know the first.
            for limit in ("max_tokens", "max_completion_tokens"):
                try:
                    choice = client.chat.completions.create(
                        model=address.model,
                        messages=[{"role": "user", "content": "Say the word ready."}],
                        extra_body={limit: 16},
                    ).choices[0]
                    break
                except Exception as error:
                    fault = explain(error, address.host, address.model, address.key)
                    if isinstance(fault, OutOfRoom):
                        return
                    if not (isinstance(fault, Rejected) and limit == "max_tokens"):
                        raise fault from None
        # A model that reasons may spend the few tokens allowed before it says anything.
        if not (choice.message.content or choice.finish_reason == "length"):
            raise BadReply("The model's reply was empty.")
        yield Piece(finish="stop")

    seconds = model.probe_seconds
    for _ in watch(ask, Patience(seconds, seconds, seconds, seconds), lambda: False):
        pass
    return time.monotonic() - started
