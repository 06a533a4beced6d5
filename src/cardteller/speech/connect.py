"""From the `speech` setting to a Recognizer. Cheap: nothing is loaded or fetched before a call."""

import os
from pathlib import Path

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.speech.recognizer import Recognizer, SpeechFault
from cardteller.speech.weights import SIZES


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
