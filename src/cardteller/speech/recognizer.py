"""From the `speech` setting to a Recognizer. Cheap: nothing is loaded or fetched before a call."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from cardteller.core.errors import BadInput, CardtellerError, did_you_mean
from cardteller.speech.weights import SIZES, WhisperWeights

if TYPE_CHECKING:
    from cardteller.speech.audio import Samples


class SpeechFault(CardtellerError):
    """The speech model is missing, won't load or didn't answer. The message is one line."""


class Recognizer(Protocol):
    """Safe to call from any thread."""

    name: str
    sends_to: str  # the host that audio goes to, or nothing if it stays on this machine

    def missing(self) -> WhisperWeights | None:
        """What must be downloaded before it can hear."""

    def warm(self) -> None:
        """Get ready, so that the first words take no longer than the rest."""

    def transcribe(
        self, speech: "Samples", names: Sequence[str] = (), give_way: Callable[[], object] = bool
    ) -> str:
        """One window's words, with `names` as hints. Raises SpeechFault.

        `give_way` is called between pieces of work, and may wait, or raise to end it.
        """


def connect(spec: str, *, url: str | None = None, timeout: float) -> Recognizer:
    """`url` is an endpoint's, where that isn't the language model's."""
    provider, _, name = (part.strip() for part in spec.partition(":"))
    if provider.lower() == "openai":
        from cardteller.speech.endpoint import Endpoint

        return Endpoint(name, url, timeout)
    if spec.strip().lower() == "none":
        raise SpeechFault("Speech is turned off here: the `speech` setting is none.")

    from cardteller.speech.whisper import Whisper

    size = spec.strip().lower().removeprefix("onnx-community/").removeprefix("whisper-")
    if weights := SIZES.get(size):
        return Whisper(weights.folder, weights)
    folder = os.path.expanduser(spec.strip())  # noqa: PTH111  (pathlib raises on an unknown user)
    if os.path.isdir(folder):  # noqa: PTH112  (and on a name that is too long)
        return Whisper(Path(folder).absolute())
    raise BadInput(
        f"Unknown speech model {spec[:80]!r}. Use {', '.join(SIZES)}, none, openai:NAME or the"
        f" folder of a Whisper in ONNX.{did_you_mean(spec, SIZES)}"
    )
