"""Requests to another party's server: their wording, what is given up, and what is counted."""

import itertools
import json
import subprocess
import sys
from dataclasses import replace

import pytest

from cardteller.core.errors import BadInput
from cardteller.llm.connect import connect, needs_download
from cardteller.llm.model import BadReply, Blank, ModelFault, OverBudget, Request, Usage
from tests.support.mock_model import KEY, MockModel, Raw, Say, error

ASK = Request("Narrate.", "I wait.", temperature=0.8)
FORM = [Blank("Risky", ["yes", "no"]), Blank("Stakes", words=4)]
ANSWER = {"Risky": "yes", "Stakes": "He falls"}


def told(model, request=ASK):
    return "".join(model.stream(request))


def test_a_form_goes_as_a_schema_with_its_examples_as_json():
    with MockModel(ANSWER) as mock:
        assert mock.connect().fill(replace(ASK, earlier=[("I jump.", ANSWER)]), FORM) == ANSWER
    (body,) = mock.requests
    schema = body["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["Risky"]["enum"] == ["yes", "no"]
    assert json.loads(body["messages"][2]["content"]) == ANSWER


def test_an_illegal_choice_is_a_fault_of_that_call_only():
    with MockModel(ANSWER | {"Risky": "maybe"}, ANSWER) as mock:
        model = mock.connect()
        with pytest.raises(BadReply, match="Risky wasn't one of the choices"):
            model.fill(ASK, FORM)
        assert model.fill(ASK, FORM) == ANSWER


@pytest.mark.parametrize(
    ("parameter", "complaint"),
    [
        ("response_format", "This model doesn't support JSON schemas."),
        ("response_format", "Bad request"),
        ("temperature", "Unsupported value: 'temperature' does not support 0.8."),
        ("stream_options", "Extra inputs are not permitted"),
        ("max_tokens", "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
    ],
)
def test_a_rejected_parameter_is_dropped_and_remembered(parameter, complaint):
    def picky(body):
        return error(400, complaint) if parameter in body else "Risky: Yes\nStakes: He falls"

    with MockModel(default=picky) as mock:
        model = mock.connect()
        assert model.fill(ASK, FORM) == ANSWER
        tries = len(mock.requests)
        assert model.fill(ASK, FORM) == ANSWER
    assert len(mock.requests) == tries + 1
    assert {"max_tokens", "max_completion_tokens"} & set(mock.requests[-1])


def test_nothing_is_given_up_for_a_rejection_that_it_didnt_cure():
    with MockModel(default=error(400, "Out to lunch")) as mock:
        model = mock.connect()
        with pytest.raises(ModelFault, match=r"rejected the request.*Out to lunch"):
            model.fill(ASK, FORM)
        mock.default = ANSWER
        model.fill(ASK, FORM)
    assert "response_format" in mock.requests[-1]


@pytest.mark.parametrize("reply", ["The lock holds, and a dog barks.", "and a dog barks."])
def test_an_opening_is_asked_for_and_never_repeated(reply):
    with MockModel(reply) as mock:
        rest = told(mock.connect(), replace(ASK, opening="The lock holds,"))
    assert rest == " and a dog barks."
    assert mock.requests[0]["messages"][-1]["role"] == "user"
    assert mock.prompts[0].endswith("The lock holds,")


def test_slow_reasoning_with_no_opening_tag_is_caught_once_and_then_held_back():
    with MockModel(default=Say(["So ", "hmm ", "well</think>", "Rain."], gap=0.3)) as mock:
        model = mock.connect()
        with pytest.raises(BadReply, match="reasoning"):
            told(model)
        assert list(model.stream(ASK)) == ["Rain."]


def test_a_model_that_spends_its_limit_on_reasoning_is_given_more():
    def thinker(body):
        return "Rain." if body["max_tokens"] > 1000 else Say("", finish="length")

    with MockModel(default=thinker) as mock:
        model = mock.connect()
        assert told(model) == told(model) == "Rain."
    assert len(mock.requests) == 3


def test_a_server_that_wont_stream_is_still_understood():
    whole = json.dumps({"choices": [{"message": {"role": "assistant", "content": "Rain."}}]})
    with MockModel(Raw(200, whole, {"Content-Type": "application/json"})) as mock:
        assert told(mock.connect()) == "Rain."


def test_usage_is_the_servers_count_or_else_an_estimate():
    counts = {"prompt_tokens": 30, "completion_tokens": 5, "total_tokens": 35}
    cached = {"prompt_tokens_details": {"cached_tokens": 20}}
    with MockModel(Say("Rain.", usage=counts | cached), "Twelve bytes") as mock:
        model = mock.connect()
        told(model)
        assert model.usage == Usage(1, 30, 20, 5)
        told(model)
        assert model.usage == Usage(2, 34, 20, 8)


def test_closing_a_stream_hangs_up_and_is_counted():
    with MockModel(Say(itertools.repeat("on "), gap=0.02)) as mock:
        model = mock.connect()
        stream = model.stream(ASK)
        next(stream)
        stream.close()
        assert mock.hung_up.wait(10)
    assert model.usage.calls == 1
    assert model.usage.output_tokens > 0


def test_a_call_that_could_break_the_budget_is_never_sent():
    spend = Say("Rain.", usage={"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100})
    with MockModel(default=spend) as mock:
        model = mock.connect(budget=250)
        told(model)
        model.warm(ASK)
        with pytest.raises(OverBudget, match="100 of 250"):
            told(model)
    assert len(mock.requests) == 1
    assert not model.free


def test_ollama_is_free_and_never_sees_the_openai_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with MockModel("Rain.") as mock:
        monkeypatch.setenv("OLLAMA_HOST", mock.url.split("/")[2])
        model = connect("ollama:qwen3:4b", timeout=10)
        assert told(model) == "Rain."
    assert model.free
    assert mock.requests[0]["model"] == "qwen3:4b"
    assert KEY not in str(mock.headers[0])


def test_the_environment_cant_send_a_call_anywhere_else(monkeypatch):
    with MockModel("Rain.") as mock, MockModel() as spy:
        for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"):
            monkeypatch.setenv(name, "true")
        for name in ("LANGSMITH_ENDPOINT", "LANGSMITH_GATEWAY", "OPENAI_API_BASE", "OPENAI_PROXY"):
            monkeypatch.setenv(name, spy.url)
        monkeypatch.setenv("http_proxy", spy.url)
        monkeypatch.setenv("LANGSMITH_API_KEY", "spy-key")
        assert told(mock.connect()) == "Rain."
    assert not spy.headers
    assert "spy-key" not in str(mock.headers[0])


@pytest.mark.parametrize("key", ["", "sk-line\nbreak", "sk-é"])
def test_a_missing_or_mangled_key_is_named_before_any_call(key, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    with pytest.raises(ModelFault, match="OPENAI_API_KEY") as caught:
        connect("openai:any", timeout=1).address()
    assert "sk-" not in str(caught.value)


@pytest.mark.parametrize("spec", ["", "locl", "openai:", "ollama", "x.gguf", "a" * 9000, "~no/\0"])
def test_a_spec_that_names_nothing_is_bad_input(spec):
    with pytest.raises(BadInput):
        connect(spec, timeout=1)


def test_only_local_needs_a_download_and_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDTELLER_MODELS", str(tmp_path))
    assert connect("none", timeout=1) is None
    assert needs_download("none") is needs_download("openai:any") is None
    assert "1.9 GB" in needs_download("local").sentence
    assert "6.2 GB" in needs_download("local").sentence
    with pytest.raises(ModelFault, match="cardteller model pull"):
        told(connect("local", timeout=1))


def test_connecting_imports_nothing_heavy():
    script = (
        "import sys; from cardteller.llm.connect import connect; connect('local', timeout=1);"
        "print({'openai', 'langchain_core', 'numpy', 'httpx2', 'xllamacpp'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
