"""The routes that take sound, with a speech model on loopback."""

import os
import time
from pathlib import Path
from threading import Event

import pytest

from cardteller.core.errors import CardtellerError
from cardteller.speech import weights
from cardteller.web import hearing, listening
from tests.support.speech import LINE_WORDS, hiss, line, quiet, wav

STORY = "We sneak into the boathouse. Who wants pizza? The door swings open by itself."


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """These tests send sound only now and then, where a page never stops."""
    monkeypatch.setattr(listening, "GONE_S", 600)


def dictate(seat, recording):
    return seat.http.post(f"{seat.api}/speech/words", content=recording)


def listen(seat):
    spell = seat.http.post(f"{seat.api}/listening").raise_for_status().json()
    return lambda *sounds: seat.http.post(
        f"{seat.api}/listening/sound", params=spell, content=wav(*sounds)
    )


def until(updates, wanted):
    seen, deadline = [], time.monotonic() + 120
    for update in updates:
        if wanted(update):
            return update
        seen += update["notices"]
        assert time.monotonic() < deadline, seen
    pytest.fail("The stream ended.")


def test_dictation_gives_words_with_the_tables_names_and_makes_no_move(ears, served):
    seats = served.merryweather()
    ears.replies = ["I follow Ren."]
    before = seats["bo"].look()["move"]
    assert dictate(seats["bo"], wav(line())).json() == {"text": "I follow Wren."}
    assert b"Wren, Teddy" in ears.requests[0]["prompt"]
    assert seats["bo"].look()["move"] == before
    assert dictate(seats["screen"], wav(line())).status_code == 403
    assert served.host.post("/api/speech/words", content=wav(line())).json()["text"]


@pytest.mark.parametrize(
    ("recording", "status", "message"),
    [
        (lambda: wav(quiet(2)), 400, "muted"),
        (lambda: wav(hiss(2)), 400, "No words"),
        (lambda: b"RIFF and then nothing of the kind", 400, "damaged"),
        (lambda: wav(quiet(61)), 400, "60 seconds"),
        (lambda: bytes(hearing.MOST_BYTES + 1), 413, "4 MB"),
    ],
)
def test_a_recording_with_no_use_gets_its_reason(ears, served, recording, status, message):
    mara = served.solo()
    response = dictate(mara, recording())
    assert (response.status_code, ears.requests) == (status, [])
    assert message in response.json()["error"]
    assert dictate(mara, wav(line())).json() == {"text": LINE_WORDS}


def test_a_missing_model_is_said_so_and_only_the_host_fetches_it(served, monkeypatch):
    asked = Event()

    def download_all(*_):
        asked.set()
        raise CardtellerError("The hub is away.")

    monkeypatch.setattr(weights, "download_all", download_all)
    seats = served.merryweather()
    bo, screen = seats["bo"], seats["screen"]
    for response in (dictate(bo, wav(line())), screen.http.post(f"{screen.api}/listening")):
        assert response.status_code == 503
        assert "model pull --speech" in response.json()["error"]
    assert (bo.http.post("/api/speech/model").status_code, asked.is_set()) == (401, False)
    served.host.post("/api/speech/model").raise_for_status()
    states = (served.host.post("/api/speech").json() for _ in range(300))
    state = next(each for each in states if each["kind"] != "pulling")
    assert (state["kind"], "The hub is away." in state["text"]) == ("missing", True)


def test_listening_is_off_until_the_screen_starts_it_and_any_seat_stops_it(ears, served):
    seats = served.merryweather()
    bo = seats["bo"]
    with bo.events() as updates:
        assert next(updates)["listening"] is None
        assert bo.http.post(f"{bo.api}/listening").status_code == 403
        send = listen(seats["screen"])
        assert until(updates, lambda u: u["listening"])["listening"]["sends_to"] == ears.host
        send(line())
        until(updates, lambda u: u["listening"]["speaking"])
        bo.http.post(f"{bo.api}/listening/stop").raise_for_status()
        until(updates, lambda u: not u["listening"])
    assert (send(quiet(3)).status_code, ears.requests) == (409, [])


def test_the_story_reaches_the_notes_and_neither_sound_nor_talk_reaches_the_disk(ears, served):
    seats = served.merryweather()
    ears.replies = [STORY]
    with seats["bo"].events() as updates:
        listen(seats["screen"])(line(), quiet(3))
        until(updates, lambda u: "boathouse" in u.get("story", ""))
    assert seats["bo"].look()["view"]["story"]["where"] == "the boathouse"
    served.stop()
    home = Path(os.environ["CARDTELLER_HOME"])
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"boathouse" in kept
    assert not any(raw in kept for raw in (b"wants pizza", b"We sneak", b"WAVEfmt"))


def test_a_second_microphone_takes_over_from_the_first(ears, served):
    screen = served.merryweather()["screen"]
    first, second = listen(screen), listen(screen)
    assert [send(quiet(1)).status_code for send in (first, second)] == [409, 204]


def test_listening_ends_when_its_page_has_gone(ears, served, monkeypatch):
    monkeypatch.setattr(listening, "GONE_S", 0)
    seats = served.merryweather()
    with seats["bo"].events() as updates:
        next(updates)
        listen(seats["screen"])
        update = until(updates, lambda u: "No sound is coming" in str(u["notices"]))
    assert update["listening"] is None


def test_listening_ends_when_the_model_keeps_failing_and_play_goes_on(ears, served):
    seats = served.merryweather()
    ears.replies = [(500, "oops")]
    with seats["bo"].events() as updates:
        next(updates)
        send = listen(seats["screen"])
        for expected in (
            "went unheard",
            "went unheard",
            "Listening has stopped. The speech server",
        ):
            send(line(), quiet(3))
            until(updates, lambda u, expected=expected: expected in str(u["notices"]))
    seats["ann"].move("grab", card="6H")


def test_with_speech_turned_off_no_page_offers_it(serve, monkeypatch):
    monkeypatch.setenv("CARDTELLER_SPEECH", "none")
    screen = serve().merryweather()["screen"]
    page = screen.http.get(screen.page).text
    assert not any(name in page for name in ("dictation.js", "Listen to the table"))
    assert screen.http.post(f"{screen.api}/listening").status_code == 503
