import io
import wave

import av
import numpy as np
import pytest

from cardteller.speech import weights
from cardteller.speech.audio import RATE
from tests.support.cli import run
from tests.support.speech import LINE_FILE, LINE_WORDS, hiss, line, quiet, wav


def saved(tmp_path, data, name="talk.wav"):
    (tmp_path / name).write_bytes(data)
    return tmp_path / name


def seconds_sent(request):
    with wave.open(io.BytesIO(request["file"])) as sent:
        return sent.getnframes() / sent.getframerate()


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.wav", "pcm_s24le"), ("a.flac", "flac"), ("a.m4a", "aac"), ("a.webm", "libopus")],
)
def test_a_recording_is_heard_as_recorders_save_it(ears, tmp_path, name, codec):
    with av.open(tmp_path / name, "w") as file:
        stream = file.add_stream(codec, rate=48_000, layout="stereo")
        frame = av.AudioFrame.from_ndarray(line()[None], format="flt", layout="mono")
        frame.sample_rate = RATE
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert run("hear", tmp_path / name, "--json").json == {"text": LINE_WORDS}
    assert seconds_sent(ears.requests[0]) == pytest.approx(len(line()) / RATE, abs=0.4)


def test_only_the_speech_is_transcribed_and_a_window_at_a_time(ears, tmp_path):
    result = run("hear", saved(tmp_path, wav(*[line(), quiet(6)] * 8)))
    assert result.out.splitlines() == [LINE_WORDS] * 2
    lengths = [seconds_sent(request) for request in ears.requests]
    assert max(lengths) < 30
    assert sum(lengths) == pytest.approx(8 * len(line()) / RATE, rel=0.15)


def test_speech_with_no_pause_is_cut_and_none_of_it_lost(ears, tmp_path):
    run("hear", saved(tmp_path, wav(np.tile(line()[: 4 * RATE], 10))))
    lengths = [seconds_sent(request) for request in ears.requests]
    assert max(lengths) < 30
    assert sum(lengths) == pytest.approx(40, abs=0.5)


@pytest.mark.parametrize("sound", [quiet(3), hiss(3), quiet(0)], ids=["silence", "noise", "empty"])
def test_a_recording_with_no_speech_gives_no_words(ears, tmp_path, sound):
    result = run("hear", saved(tmp_path, wav(sound)), "--json")
    assert (result.json, ears.requests) == ({"text": ""}, [])
    assert "No speech was heard" in result.err


@pytest.mark.parametrize("data", [b"", b"RIFF\0\0\0\0WAVE", b"Dear diary\n" * 99])
def test_what_is_no_recording_is_refused_before_any_download(tmp_path, data):
    result = run("hear", saved(tmp_path, data), "--yes")
    assert (result.status, "talk.wav is damaged" in result.err) == (2, True)


def test_a_missing_file_is_refused(tmp_path):
    assert [run("hear", path).status for path in (tmp_path / "none.wav", tmp_path)] == [2, 2]


def test_a_recording_that_is_too_long_is_refused_before_any_of_it_is_heard(
    ears, tmp_path, monkeypatch
):
    monkeypatch.setattr("cardteller.cli.hear._LONGEST_S", 40)
    result = run("hear", saved(tmp_path, wav(*[line(), quiet(1)] * 9)))
    assert (result.status, ears.requests) == (2, [])
    assert "The limit is 40 seconds" in result.err


def test_names_are_hinted_and_put_right(ears):
    ears.replies = ["Then Ren opens the door."]
    assert run("hear", LINE_FILE, "--names", "Wren, Mr. Orr").out == "Then Wren opens the door.\n"
    assert ears.requests[0]["prompt"] == b"Wren, Mr. Orr."


def test_nothing_is_downloaded_unasked(monkeypatch):
    monkeypatch.setattr(weights, "download_all", lambda *_: pytest.fail("It was downloaded."))
    result = run("hear", LINE_FILE)
    assert result.status == 1
    assert "295 MB" in result.err
    assert "--yes" in result.err


def test_a_damaged_model_is_named_with_the_way_to_mend_it(monkeypatch):
    def download_all(repository, names, work, *_):
        for name in names:
            (work / name).write_text("<html>")

    monkeypatch.setattr(weights, "download_all", download_all)
    result = run("hear", LINE_FILE, "--yes")
    assert result.status == 1
    assert "won't load. Remove that folder" in result.err


@pytest.mark.parametrize(
    ("setting", "status", "message"),
    [("smol", 2, "small"), ("none", 1, "turned off"), ("openai:", 2, "Name the speech model")],
)
def test_a_setting_that_names_no_speech_model_is_explained(monkeypatch, setting, status, message):
    monkeypatch.setenv("CARDTELLER_SPEECH", setting)
    result = run("hear", LINE_FILE)
    assert (result.status, message in result.err) == (status, True)


@pytest.mark.parametrize(
    ("reply", "message"),
    [((401, "{}"), "key"), ((500, "oops"), "speech server"), ((200, "<html>"), "invalid reply")],
)
def test_an_endpoints_fault_is_one_line(ears, reply, message):
    ears.replies = [reply]
    result = run("hear", LINE_FILE)
    assert (result.status, len(result.err.splitlines())) == (1, 1)
    assert message in result.err


def test_a_speech_server_of_its_own_is_never_sent_the_language_models_key(ears, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-language")
    run("hear", LINE_FILE)
    monkeypatch.setenv("CARDTELLER_SPEECH_KEY", "sk-speech")
    run("hear", LINE_FILE)
    assert [request["key"] for request in ears.requests] == ["Bearer no-key", "Bearer sk-speech"]
    assert ears.requests[0]["path"] == "/v1/audio/transcriptions"


@pytest.mark.live
def test_whisper_hears_the_line():
    heard = run("hear", LINE_FILE, "--yes").out
    # Whether it is "pick the" or "picked the" can't be told by ear.
    assert "the lock on the cellar door" in heard
    assert "down the stairs with the lantern" in heard
