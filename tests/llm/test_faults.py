"""Each way that an endpoint can fail ends the call, names its cause, and is recovered from."""

import itertools
import socket
import time
from threading import Event, Timer

import pytest

from cardteller.core.errors import Cancelled
from cardteller.llm import faults, remote
from cardteller.llm.call import Patience
from cardteller.llm.connect import connect
from cardteller.llm.model import BadReply, ContextOverflow, CutShort, ModelFault, Request
from tests.support.mock_model import KEY, MockModel, Raw, Say, error

ASK = Request("Narrate.", "I wait.")
SSE = {"Content-Type": "text/event-stream"}
JSON = {"Content-Type": "application/json"}


def told(model, request=ASK, cancel=None):
    return "".join(model.stream(request, cancel))


@pytest.mark.parametrize(
    ("reply", "kind", "cause"),
    [
        (error(401, f"Incorrect API key provided: {KEY}"), ModelFault, "rejected the API key"),
        (error(403, "Country not supported"), ModelFault, "denies access"),
        (error(404, "model 'mock' not found"), ModelFault, "no model named mock"),
        (error(429), ModelFault, "rate limit"),
        (error(429, code="insufficient_quota"), ModelFault, "quota"),
        (error(500, f"Crashed\n\x1b[2J on {KEY}"), ModelFault, "HTTP 500.*Crashed"),
        (error(503, "Loading model"), ModelFault, "unavailable.*503"),
        (Raw(502, "<html>Bad gateway</html>"), ModelFault, r"\(HTTP 502\)\.$"),
        (Raw(200, "<html>Log in</html>", {"Content-Type": "text/html"}), ModelFault, "HTML"),
        (Raw(200, "<html>Log in</html>", JSON), ModelFault, "HTML"),
        (Raw(200, '{"error": "no"}', JSON), ModelFault, "invalid reply"),
        (Raw(200, "data: {broken\n\n", SSE), ModelFault, "invalid reply"),
        (Raw(200, ""), ModelFault, "empty or invalid"),
        (Raw(200, 'data: {"error": {"message": "No memory"}}\n\n', SSE), ModelFault, "No memory"),
        (Raw(200, "data: ", SSE | {"Content-Length": "99"}), ModelFault, "dropped the connection"),
        (Say("The door", finish=None), ModelFault, "cut the reply short"),
        (Say("The door", finish="error"), ModelFault, "cut the reply short"),
        (Say(""), BadReply, "empty"),
        (Say(" \n"), BadReply, "empty"),
        (Say(itertools.repeat("and on ")), CutShort, "too long"),
        (Say("The door", finish="length"), CutShort, "length limit"),
        (Say("The door", finish="content_filter"), BadReply, "content filter"),
        (error(400, code="content_filter"), BadReply, "content filter"),
        (Say([{"refusal": "I can't help with that."}]), BadReply, "refused"),
        (Say("<think>Let me see"), BadReply, "only reasoning"),
        (Say([{"reasoning_content": "Let me see"}]), BadReply, "only reasoning"),
        (error(400, code="context_length_exceeded"), ContextOverflow, "context window"),
        (error(500, "Context size has been exceeded."), ContextOverflow, "context window"),
    ],
)
def test_a_fault_is_named_in_one_line_and_the_next_call_works(reply, kind, cause):
    with MockModel(reply, default="All is well.") as mock:
        model = mock.connect()
        with pytest.raises(kind, match=cause) as caught:
            told(model)
        assert len(mock.requests) == 1
        assert told(model) == "All is well."
    assert str(caught.value).isprintable()
    assert KEY not in str(caught.value)


def test_a_refused_connection_is_named_without_the_urls_password(monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:hunter2@{host}/v1")
        with pytest.raises(ModelFault, match=f"at {host}: connection refused") as caught:
            told(connect("openai:mock", timeout=10))
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("before", ["", "The door"])
def test_keep_alives_dont_hide_a_stall(before):
    with MockModel(Say(before, stall=True)) as mock:
        with pytest.raises(ModelFault, match=r"timed out: it sent nothing for 0\.3 s"):
            told(mock.connect(timeout=0.3))
        assert mock.hung_up.wait(10)


def test_a_trickle_meets_the_overall_deadline(monkeypatch):
    monkeypatch.setattr(remote.RemoteModel, "_patience", lambda *_: Patience(60, 10, 10, 0.2))
    with MockModel(Say(itertools.repeat("."), gap=0.02)) as mock:
        with pytest.raises(ModelFault, match="ran past"):
            told(mock.connect())
        assert mock.hung_up.wait(10)


def test_a_slow_reader_isnt_a_slow_model():
    with MockModel(Say("one two three four five six seven eight", gap=0.08)) as mock:
        stream = mock.connect(timeout=0.8).stream(ASK)
        first = next(stream)
        time.sleep(1)
        assert (first + "".join(stream)).endswith("eight")


def test_a_stall_costs_one_timeout_for_the_next_few_calls():
    with MockModel(Say(stall=True), default="Back.") as mock:
        model = mock.connect(timeout=0.5)
        for _ in range(5):
            with pytest.raises(ModelFault, match="timed out"):
                told(model)
        assert len(mock.requests) == 1
        assert told(model) == "Back."


def test_a_short_retry_after_is_waited_out():
    with MockModel(error(429, Retry_After=0.1), "Here.") as mock:
        assert told(mock.connect()) == "Here."


@pytest.mark.parametrize("wait", ["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_long_retry_after_is_respected_without_sleeping(wait, monkeypatch):
    monkeypatch.setattr(faults, "_LONGEST_REST", 0.3)
    with MockModel(error(429, Retry_After=wait), "Here.") as mock:
        model = mock.connect()
        for _ in range(9):
            with pytest.raises(ModelFault, match="rate limit"):
                told(model)
        assert len(mock.requests) == 1
        time.sleep(0.3)
        assert told(model) == "Here."


def test_a_prompt_far_past_the_window_is_never_sent():
    with MockModel() as mock, pytest.raises(ContextOverflow):
        told(mock.connect(window=2048), Request("Narrate.", "word " * 3000))
    assert not mock.requests


@pytest.mark.parametrize("way", ["cancel", "close"])
def test_a_silent_call_can_be_called_off(way):
    cancel = Event()

    def stall(_):
        Timer(0.05, cancel.set if way == "cancel" else model.close).start()
        return Say(stall=True)

    with MockModel(stall, "Still here.") as mock:
        model = mock.connect(timeout=30)
        with pytest.raises(Cancelled):
            told(model, cancel=cancel)
        assert mock.hung_up.wait(10)
        assert model.usage.prompt_tokens > 0
        assert told(model) == "Still here."
