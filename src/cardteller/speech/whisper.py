"""Whisper on this machine, loaded when it is first needed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from cardteller.speech.recognizer import SpeechFault
from cardteller.speech.weights import FILES, WhisperWeights

if TYPE_CHECKING:
    from cardteller.speech.audio import Samples
    from cardteller.speech.decoding import Decoder

PULL_COMMAND = "cardteller model pull --speech"


class Whisper:
    sends_to = ""

    def __init__(self, folder: Path, weights: WhisperWeights | None = None) -> None:
        self.name = folder.name
        self._folder, self._weights = folder, weights
        self._lock = Lock()
        self._decoder: Decoder | None = None

    def missing(self) -> WhisperWeights | None:
        return None if self._folder.exists() else self._weights

    def warm(self) -> None:
        with self._lock:
            self._loaded()

    def transcribe(
        self, speech: "Samples", names: Sequence[str] = (), give_way: Callable[[], object] = bool
    ) -> str:
        with self._lock:
            decoder = self._loaded()
        return decoder.words(speech, names, give_way)

    def _loaded(self) -> "Decoder":
        if self._decoder:
            return self._decoder
        if self.missing():
            raise SpeechFault(f"The speech model isn't here yet. `{PULL_COMMAND}` fetches it.")
        mend = f" Remove that folder and run `{PULL_COMMAND}`." if self._weights else ""
        if lacking := [name for name in FILES if not (self._folder / name).is_file()]:
            raise SpeechFault(f"The speech model in {self._folder} has no {lacking[0]}.{mend}")
        from cardteller.speech.decoding import Decoder

        try:
            self._decoder = Decoder(self._folder)
        except Exception as error:  # onnxruntime and tokenizers raise bare Exceptions
            raise SpeechFault(f"The speech model in {self._folder} won't load.{mend}") from error
        return self._decoder
