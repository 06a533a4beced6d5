"""Sound for benchmarks/hearing.py: synthetic voices, recorded ones, and a room to put them in."""

import gzip
import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import gettempdir

import av
import numpy as np

from cardteller.speech import audio
from cardteller.speech.audio import RATE, Samples

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
_KEPT = Path(gettempdir()) / "cardteller-voices"
_ECHO_S = 0.5  # to die away by 60 dB, as in a dining room


def load(path: Path) -> Samples:
    with path.open("rb") as file:
        return np.concatenate(list(audio.read(file, 3600)))


def quiet(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def spoken(text: str, voice: int = 0) -> Samples:
    """Needs `pip install piper-tts`, which is GPL and so is no dependency."""
    name = VOICES[voice % len(VOICES)]
    path = _KEPT / f"{hashlib.sha256(f'{name} {text}'.encode()).hexdigest()[:16]}.wav"
    if not path.exists():
        import wave

        _KEPT.mkdir(exist_ok=True)
        with wave.open(str(path), "wb") as file:
            _piper(name).synthesize_wav(text, file)
    return load(path)


@cache
def _piper(name: str):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    path = f"en/{name.replace('-', '/')}/{name}.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(model, config)


def recorded(root: Path) -> Iterator[tuple[str, Samples]]:
    """People's voices and their words, from three Debian packages installed under `root`:

    pocketsphinx-testdata, asterisk-core-sounds-en and asterisk-core-sounds-en-g722.
    """
    book = root / "usr/share/pocketsphinx/test/data/librivox"
    for words, name in re.findall(r"<s> (.*) </s> \((.*)\)", (book / "transcription").read_text()):
        yield words.replace("mister", "mr"), load(book / f"{name}.wav")
    script = root / "usr/share/doc/asterisk-core-sounds-en/core-sounds-en.txt.gz"
    text = gzip.decompress(script.read_bytes()).decode()
    prompts = re.findall(r"(?m)^([\w-]+): ([A-Za-z ,.']{70,160})$", text)
    for name, words in prompts[:10]:
        path = root / f"usr/share/asterisk/sounds/en_US_f_Allison/{name}.g722"
        with av.open(path, format="g722") as file:
            sound = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
        yield words, (sound / 32768).astype(np.float32)


def in_turn(lines: Sequence[Samples], gap_s: float = 0.7) -> Samples:
    """One after another, equally loud."""
    return np.concatenate([part for line in lines for part in (_at(line, 0.05), quiet(gap_s))])


def room_noise(seconds: float, rng: np.random.Generator) -> Samples:
    """A fan, mains hum, and now and then a knock, a clink or the rustle of a packet."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(rng.standard_normal(count))
    fan = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(count, 1 / RATE) + 40), count)
    noise = fan / fan.std() + 0.4 * np.sin(2 * np.pi * 120 * np.arange(count) / RATE)
    time = np.arange(RATE // 2) / RATE
    for at in rng.integers(0, max(1, count - len(time)), round(seconds / 3)):
        knock = np.sin(2 * np.pi * rng.uniform(90, 300) * time) * np.exp(-40 * time)
        clink = np.sin(2 * np.pi * rng.uniform(2000, 5000) * time) * np.exp(-15 * time)
        rustle = rng.standard_normal(len(time)) * rng.random(len(time)) ** 6
        noise[at : at + len(time)] += rng.uniform(2, 9) * (knock, clink, rustle)[rng.integers(3)]
    return (noise / noise.std()).astype(np.float32)


def in_a_room(speech: Samples, rng: np.random.Generator, over: Samples | None = None) -> Samples:
    """With an echo half as strong as the voice, and noise 15 dB below it.

    `over` is somebody else, 10 dB below it, for a second and a half in every five.
    """
    level = float(speech.std())
    if over is not None:
        talks = (np.arange(len(speech)) / RATE + 2) % 5 < 1.5
        speech = speech + _at(np.resize(over, len(speech)), level / 10**0.5) * talks
    time = np.arange(round(_ECHO_S * RATE)) / RATE
    echo = rng.standard_normal(len(time)) * 1000 ** (-time / _ECHO_S) * (time > 0.005)
    echo *= (0.5 / (echo**2).sum()) ** 0.5
    echo[0] = 1
    size = len(speech) + len(echo)
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size), size)[: len(speech)]
    noise = room_noise(len(speech) / RATE, rng)
    return _at(heard, level) + noise * np.float32(level / 10**0.75)


def _at(sound: Samples, level: float) -> Samples:
    return (sound * (level / sound.std())).astype(np.float32)
