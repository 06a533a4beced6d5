"""`cardteller hear`."""

from pathlib import Path
from typing import Annotated

import typer

from cardteller.cli.common import emit, flags, note, open_app, say
from cardteller.cli.download import get_speech_model
from cardteller.core.errors import BadInput
from cardteller.language.mishearing import respelled
from cardteller.speech import audio, voice

_LONGEST_S = 6 * 3600


def hear(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A recording: WAV, FLAC, MP3, M4A, Ogg or WebM.")
    ],
    names: Annotated[
        str, typer.Option(metavar="NAME,…", help="Names to listen for, with commas between.")
    ] = "",
) -> None:
    """Write down what is said in a recording."""
    app = open_app()
    recognizer, heard = app.recognizer, []
    hints = [name.strip() for name in names.split(",") if name.strip()]
    try:
        recording = file.open("rb")
    except OSError as error:
        raise BadInput(f"Can't read {file}: {error.strerror}.") from None
    with recording:
        for window in voice.windows(voice.utterances(audio.read(recording, _LONGEST_S, str(file)))):
            get_speech_model(recognizer)  # only now, so that a bad file costs no download
            if words := respelled(recognizer.transcribe(window, hints), hints):
                heard.append(words)
                if not flags().json:
                    say(words)
    if not heard:
        note(f"No speech was heard in {file}.")
    emit({"text": " ".join(heard)})
