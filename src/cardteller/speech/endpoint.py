"""A speech model behind an OpenAI-compatible server."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cardteller.core.errors import BadInput
from cardteller.core.text import one_line
from cardteller.llm.call import Address
from cardteller.llm.connect import checked_url, openai_address
from cardteller.llm.faults import explain
from cardteller.speech.recognizer import SpeechFault

if TYPE_CHECKING:
    from cardteller.speech.audio import Samples

_MOST_CHARACTERS = 2000  # far more than a window of speech has


class Endpoint:
    def __init__(self, model: str, url: str | None, timeout: float) -> None:
        if not model or not model.isprintable():
            raise BadInput("Name the speech model too, as in openai:whisper-1.")
        # A server of its own has a key of its own, and is never sent the language model's.
        key = os.environ.get("CARDTELLER_SPEECH_KEY", "").strip() or "no-key"
        self._address = (
            Address(checked_url(url, "speech_url"), model, key) if url else openai_address(model)
        )
        self._timeout = timeout
        self.name, self.sends_to = f"openai:{model}", self._address.host

    def missing(self) -> None:
        return None

    def warm(self) -> None:
        key = self._address.key
        if not key:
            raise SpeechFault(f"{self.name} needs an API key. Set OPENAI_API_KEY.")
        if not (key.isascii() and key.isprintable()):
            raise SpeechFault(f"The key for {self.name} holds characters that no API key has.")

    def transcribe(
        self, speech: "Samples", names: Sequence[str] = (), give_way: Callable[[], object] = bool
    ) -> str:
        import httpx2

        from cardteller.speech.audio import as_wav

        self.warm()
        give_way()
        address = self._address
        form = {"model": address.model, "language": "en", "response_format": "json"}
        try:
            reply = httpx2.post(
                f"{address.url}/audio/transcriptions",
                data=form | ({"prompt": f"{', '.join(names)}."} if names else {}),
                files={"file": ("speech.wav", as_wav(speech), "audio/wav")},
                headers={"Authorization": f"Bearer {address.key}"},
                timeout=self._timeout,
                trust_env=not address.loopback,
            ).raise_for_status()
            return one_line(reply.json()["text"])[:_MOST_CHARACTERS]
        except httpx2.HTTPError as error:
            fault = explain(error, address.host, address.model, address.key)
            raise SpeechFault(str(fault).replace("model server", "speech server")) from None
        except (ValueError, LookupError, TypeError):
            raise SpeechFault(
                f"The speech server at {address.host} sent an invalid reply, not a transcription."
            ) from None
