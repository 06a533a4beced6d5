"""One person's line, spoken into a text box."""

import io
from collections.abc import Sequence

import numpy as np

from cardteller.core.errors import BadInput
from cardteller.language.mishearing import respelled
from cardteller.speech import audio, voice
from cardteller.speech.recognizer import Recognizer

LONGEST_S = 60

_SILENT = 0.003  # of full scale
_SILENCE = "Nothing was heard. Check that the microphone isn't muted, and try again."
_NOISE = "No words could be made out. Try again nearer the microphone, or type it."


def words_in(recording: bytes, recognizer: Recognizer, names: Sequence[str] = ()) -> str:
    """Raises BadInput if there are none, or SpeechFault."""
    blocks = list(audio.read(io.BytesIO(recording), LONGEST_S))
    if all(np.abs(block).max(initial=0) < _SILENT for block in blocks):
        raise BadInput(_SILENCE)
    heard = (recognizer.transcribe(each, names) for each in voice.windows(voice.utterances(blocks)))
    if not (text := " ".join(filter(None, heard))):
        raise BadInput(_NOISE)
    return respelled(text, names)
