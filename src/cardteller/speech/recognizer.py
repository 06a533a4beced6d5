"""What every speech model does, on this machine or behind an endpoint."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from cardteller.core.errors import CardtellerError
from cardteller.speech.weights import WhisperWeights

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
