from threading import Event, Thread

import numpy as np
import pytest

from cardteller.speech.audio import RATE
from cardteller.speech.listener import BACKLOG_S, Listener
from cardteller.speech.recognizer import SpeechFault
from tests.support.speech import hiss, line, quiet


class Room:
    """A listener's recognizer and its taker, both."""

    busy = awaited = False

    def __init__(self):
        self.heard, self.notices, self.paused = [], [], None
        self.during = lambda give_way: None
        self.listener = Listener(self, self, self.notices.append)

    def transcribe(self, speech, names, give_way):
        self.during(give_way)
        return len(speech) / RATE

    def names(self):
        return ()

    def hear(self, text, now):
        self.heard.append(text)

    def tick(self, now, paused):
        self.paused = paused

    def forget(self):
        self.heard.clear()

    def say(self, *sounds):
        sound = np.concatenate(sounds)
        for at in range(0, len(sound), RATE // 2):
            self.listener.feed(sound[at : at + RATE // 2])
            self.listener.step()


@pytest.fixture
def room():
    return Room()


def test_silence_and_noise_are_never_transcribed(room):
    room.say(quiet(5), hiss(20), quiet(3))
    assert (room.heard, room.listener.speaking) == ([], False)


def test_a_line_is_heard_once_its_speaker_has_finished(room):
    room.say(line())
    assert (room.heard, room.listener.speaking, room.paused) == ([], True, False)
    room.say(quiet(1.5))
    assert (len(room.heard), room.listener.speaking, room.paused) == (1, False, False)
    room.say(quiet(2))
    assert room.paused


def test_talk_with_no_breath_in_it_is_heard_in_long_windows(room):
    room.say(*[line(), quiet(0.6)] * 10)
    assert len(room.heard) == 2
    assert all(18 <= seconds <= 28 for seconds in room.heard)


def test_a_move_comes_first_and_the_backlog_is_bounded(room):
    room.busy = True
    room.say(*[line(), quiet(1)] * 24, quiet(3))
    assert room.heard == []
    assert BACKLOG_S - 6 < room.listener.backlog_s <= BACKLOG_S
    assert ["can't keep up" in notice for notice in room.notices] == [True]
    room.busy = False
    room.say(quiet(0.5))
    assert not room.paused  # there is more to hear
    room.say(quiet(3))
    assert (sum(room.heard) > BACKLOG_S - 6, room.paused) == (True, True)


def test_a_transcription_under_way_waits_for_a_move(room):
    begun = Event()

    def during(give_way):
        room.busy = True
        begun.set()
        give_way()

    room.during = during
    thread = Thread(target=room.say, args=(line(), quiet(3)))
    thread.start()
    assert begun.wait(30)
    thread.join(0.2)
    assert (thread.is_alive(), room.heard) == (True, [])
    room.busy = False
    thread.join()
    assert len(room.heard) == 1


@pytest.mark.parametrize("how", ["forget", "close"])
def test_words_under_way_are_dropped_when_they_are_no_longer_wanted(room, how):
    room.during = lambda give_way: getattr(room.listener, how)()
    room.say(line(), quiet(3))
    assert room.heard == []


def test_it_outlasts_a_fault_but_not_three_running(room):
    def fail(give_way):
        raise SpeechFault("It is down.")

    room.during = fail
    room.say(*[line(), quiet(3)] * 2)
    assert "went unheard" in room.notices[0]
    with pytest.raises(SpeechFault):
        room.say(line(), quiet(3))
