"""Recordings, read as one channel at the rate that the speech models take."""

import io
import wave
from collections.abc import Iterator
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from cardteller.core.errors import BadInput

Samples = NDArray[np.float32]

RATE = 16_000
# FFmpeg also reads playlists, which would have it open other files and addresses.
_FORMATS = "wav,w64,aiff,caf,au,flac,mp3,aac,ogg,mov,matroska,asf,amr"
_KINDS = "WAV, FLAC, MP3, M4A, Ogg and WebM all work."
_MOST_LOST = 0.1  # of a recording's packets


def read(file: BinaryIO, longest_s: float, name: str = "The recording") -> Iterator[Samples]:
    """A block at a time, so a long recording takes no more memory than a short one."""
    too_long = BadInput(f"{name} is too long. The limit is {_in_words(longest_s)}.")
    try:
        with av.open(file, "r", container_options={"format_whitelist": _FORMATS}) as container:
            if not container.streams.audio:
                raise BadInput(f"{name} has no sound in it.")
            if (container.duration or 0) > longest_s * av.time_base:
                raise too_long
            count = 0  # for a stream that doesn't say
            for block in _blocks(container, name):
                count += len(block)
                if count > longest_s * RATE:
                    raise too_long
                yield block
    except BadInput:
        raise
    except (av.FFmpegError, ValueError, OSError):
        raise BadInput(f"{name} is damaged, or isn't audio. {_KINDS}") from None


def as_wav(samples: Samples) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
    return buffer.getvalue()


def _blocks(container: av.container.InputContainer, name: str) -> Iterator[Samples]:
    resampler = av.AudioResampler("flt", "mono", RATE)
    packets = lost = 0
    for packet in container.demux(container.streams.audio[0]):
        packets += 1
        try:
            frames = packet.decode()
        except av.InvalidDataError:  # a glitch needn't cost the rest
            lost += 1
            continue
        for frame in frames:
            yield from map(_samples, resampler.resample(frame))
    yield from map(_samples, resampler.resample(None))
    if lost > max(1, _MOST_LOST * packets):
        raise BadInput(f"{name} is damaged: much of it can't be read.")


def _samples(frame: av.AudioFrame) -> Samples:
    return np.asarray(np.clip(np.nan_to_num(frame.to_ndarray()[0]), -1, 1), np.float32)


def _in_words(seconds: float) -> str:
    return f"{seconds / 3600:g} hours" if seconds > 3600 else f"{seconds:g} seconds"
