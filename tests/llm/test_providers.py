"""Each provider's own ways, against a mock that has them."""

import itertools
import os
import socket
from threading import Event, Thread, Timer
from urllib.parse import urlsplit

import pytest

from cardteller.core.errors import BadInput, Cancelled
from cardteller.llm.connect import connect
from cardteller.llm.model import BadReply, Blank, ModelFault, OverBudget, Request
from tests.support.mock_model import MockModel, Raw, Say, error
from tests.support.providers import (
    KeepAliveModel,
    MockOllama,
    Reasoner,
    gemini_pro,
    google_error,
    openrouter_error,
    socks_proxy,
)

ASK = Request("Narrate.", "I wait.", temperature=0.8, seed=7, stop=["END"])
FORM = [Blank("Risky", ["yes", "no"])]


def told(model, cancel=None):
    return "".join(model.stream(ASK, cancel))


@pytest.mark.parametrize(
    ("efforts", "used"),
    [
        (("none", "low", "medium"), "none"),
        (("minimal", "low", "medium"), "minimal"),
        (("low", "medium"), "low"),
        (("medium",), None),
    ],
)
def test_reasoning_is_turned_down_as_far_as_the_model_allows(efforts, used):
    with MockModel(default=Reasoner(dict.fromkeys(efforts, 0))) as mock:
        model = mock.connect()
        told(model)
        tries = len(mock.requests)
        assert told(model) == "Rain."
    assert len(mock.requests) == tries + 1
    assert mock.requests[-1].get("reasoning_effort") == used
    assert mock.requests[-1]["temperature"] == 0.8


@pytest.mark.parametrize("as_error", [False, True])
def test_the_limit_grows_until_the_reasoning_fits(as_error):
    with MockModel(default=Reasoner({"low": 5000}, as_error=as_error)) as mock:
        model = mock.connect()
        assert told(model) == "Rain."
        tries = len(mock.requests)
        assert told(model) == "Rain."
    assert len(mock.requests) == tries + 1


def test_reasoning_without_end_is_named():
    with (
        MockModel(default=Reasoner({"low": 10**6}, as_error=True)) as mock,
        pytest.raises(BadReply, match=r"reasoned for .* and gave no answer"),
    ):
        told(mock.connect())


def test_the_budget_holds_though_streams_are_closed_before_their_usage():
    reasoner = Reasoner({"low": 1500}, reply="Rain. " * 200)
    with MockModel(default=reasoner) as mock, pytest.raises(OverBudget):
        model = mock.connect(budget=8000)
        for _ in range(20):
            stream = model.stream(ASK)
            next(stream)
            stream.close()
    assert 3000 < reasoner.billed <= 8000


def test_lm_studios_answer_is_taken_from_the_reasoning_but_never_its_prose():
    misplaced = Say([{"reasoning_content": '{"Risky": '}, {"reasoning_content": '"no"}'}])
    musing = Say([{"reasoning_content": 'Perhaps {"Risky": "no"}, or perhaps not'}])
    with MockModel(misplaced, musing, misplaced) as mock:
        model = mock.connect()
        assert model.fill(ASK, FORM) == {"Risky": "no"}
        with pytest.raises(BadReply, match="only reasoning"):
            model.fill(ASK, FORM)
        with pytest.raises(BadReply, match="only reasoning"):
            told(model)


def test_gemini_loses_only_what_it_refuses():
    with MockModel(default=gemini_pro) as mock:
        model = mock.connect()
        assert told(model) == "Rain."
    sent = mock.requests[-1]
    assert (sent["temperature"], sent["seed"], sent["stop"]) == (0.8, 7, ["END"])
    assert sent["reasoning_effort"] == "minimal"
    assert model.usage.output_tokens == 130


def test_a_server_that_wont_say_what_it_dislikes_keeps_its_schema():
    def strict(body):
        return error(400, "Bad request") if "reasoning_effort" in body else {"Risky": "no"}

    with MockModel(default=strict) as mock:
        mock.connect().fill(ASK, FORM)
    assert {"response_format", "temperature", "seed"} <= set(mock.requests[-1])


@pytest.mark.parametrize(
    ("reply", "cause", "lasts"),
    [
        (
            openrouter_error(403, "Flagged", reasons=["violence"], flagged_input="…"),
            "filter",
            False,
        ),
        (openrouter_error(403, "Key limit exceeded"), "denies access.*Key limit exceeded", True),
        (openrouter_error(402, "Insufficient credits"), "credit is used up", True),
        (openrouter_error(402, "Insufficient credits", status=200), "credit is used up", True),
        (
            openrouter_error(404, "No endpoints found matching your data policy"),
            "no provider for mock.*your data policy",
            True,
        ),
        (Raw(404, "404 page not found"), "nothing at that URL", True),
        (Raw(404, "<html>Not here</html>"), "nothing at that URL", True),
        (error(404, "The model `mock` does not exist"), "no model named mock", True),
        (google_error("API key not valid. Please pass a valid API key."), "the API key", True),
    ],
)
def test_a_refusal_is_given_its_true_cause(reply, cause, lasts):
    with MockModel(reply, "Rain.") as mock:
        model = mock.connect()
        with pytest.raises(ModelFault, match=cause):
            told(model)
        assert bool(model.outage) == lasts
        told(model)
    assert not model.outage


def test_openrouters_404_for_a_parameter_is_cured_by_leaving_it_out():
    def routed(body):
        no = openrouter_error(404, "No endpoints found that can handle the requested parameters.")
        return no if "response_format" in body else "Risky: no"

    with MockModel(default=routed) as mock:
        assert mock.connect().fill(ASK, FORM) == {"Risky": "no"}


@pytest.fixture
def ollama(monkeypatch):
    with MockOllama(default="Rain.") as mock:
        monkeypatch.setenv("OLLAMA_HOST", mock.env["OLLAMA_HOST"])
        yield mock


def test_ollamas_load_outlasts_a_call_that_is_stopped(ollama):
    model, cancel = connect("ollama:big", timeout=10), Event()
    Thread(target=lambda: ollama.loading.wait(30) and cancel.set()).start()
    with pytest.raises(Cancelled):
        told(model, cancel)
    assert not ollama.hung_up.wait(0.2)
    ollama.may_load.set()
    assert told(model) == "Rain."
    assert ollama.loads == 1


def test_ollama_may_take_longer_than_the_timeout_to_load_and_to_read(ollama):
    Timer(1, ollama.may_load.set).start()
    ollama.script = [Say(["Rain."], gap=0.8)]
    assert told(connect("ollama:big", timeout=0.5)) == "Rain."


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434/v1"),
        ("::", "http://[::1]:11434/v1"),
        ("::1", "http://[::1]:11434/v1"),
        ("[::1]", "http://[::1]:11434/v1"),
        ("[::]:8000", "http://[::1]:8000/v1"),
        ('"0.0.0.0:8000"', "http://127.0.0.1:8000/v1"),
        (" ' :8000 ' ", "http://127.0.0.1:8000/v1"),
        ("study", "http://study:11434/v1"),
        ("http://localhost:11434/v1/", "http://localhost:11434/v1"),
        ("https://study.example/ollama", "https://study.example/ollama/v1"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(host, url, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert connect("ollama:big", timeout=1).url == url


@pytest.mark.parametrize("host", ["study:port", "ftp://study", "study:99999", "a b"])
def test_a_senseless_ollama_host_is_named(host, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    with pytest.raises(BadInput, match="OLLAMA_HOST"):
        connect("ollama:big", timeout=1)


def test_calls_share_a_connection_that_can_still_be_hung_up():
    with KeepAliveModel("Rain.", {"Risky": "no"}, Say(itertools.repeat("on "), gap=0.02)) as mock:
        model = mock.connect()
        told(model)
        model.fill(ASK, FORM)
        stream = model.stream(ASK)
        next(stream)
        stream.close()
        assert mock.hung_up.wait(10)
        assert told(model)
    assert [peer == mock.peers[0] for peer in mock.peers] == [True, True, True, False]


def test_a_kept_connection_that_the_server_has_dropped_is_no_fault():
    with KeepAliveModel(default="Rain.") as mock:
        model = mock.connect()
        told(model)
        mock.dropping = list(mock.peers)
        assert told(model) == "Rain."


def test_a_server_on_this_machine_is_free_unless_said_to_be_paid():
    assert connect("openai:x", timeout=1, base_url="http://localhost:1234/v1").free
    assert connect("openai:x", timeout=1, base_url="http://127.0.0.2:1234/v1").free
    assert not connect("openai:x", timeout=1, base_url="http://localhost:1234/v1", paid=True).free
    assert not connect("openai:x", timeout=1).free


def test_a_call_goes_through_a_socks_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with MockModel("Rain.") as mock, socks_proxy(urlsplit(mock.url).port) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy)
        assert told(connect("openai:mock", timeout=10, base_url="http://model.test/v1")) == "Rain."
        monkeypatch.setenv("ALL_PROXY", proxy.replace("socks5", "gopher"))
        with pytest.raises(ModelFault, match="ALL_PROXY"):
            told(connect("openai:mock", timeout=10, base_url="http://model.test/v1"))


def test_localhosts_ipv6_side_is_tried_only_once(monkeypatch):
    tried, connect_to = [], socket.socket.connect

    def noted(self, address):
        tried.append(self.family)
        if self.family == socket.AF_INET6:
            raise ConnectionRefusedError
        connect_to(self, address)

    with MockModel(default="Rain.") as mock:
        port = urlsplit(mock.url).port
        sides = [(socket.AF_INET6, ("::1", port, 0, 0)), (socket.AF_INET, ("127.0.0.1", port))]
        found = [(family, socket.SOCK_STREAM, 6, "", address) for family, address in sides]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
        monkeypatch.setattr(socket.socket, "connect", noted)
        model = connect("openai:mock", timeout=10, base_url=f"http://localhost:{port}/v1")
        assert [told(model) for _ in range(3)] == ["Rain."] * 3
    assert tried.count(socket.AF_INET) == 3
    assert tried.count(socket.AF_INET6) <= 1
