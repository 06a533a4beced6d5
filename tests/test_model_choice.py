"""`model use` and `model check`: what is kept, where keys go, and which tier a model gets."""

import json
import os
from pathlib import Path

import pytest

from cardteller.app import App
from cardteller.llm.model import Request
from tests.support.capable import right_answers
from tests.support.cli import run
from tests.support.mock_model import KEY, MockModel, error
from tests.support.providers import MockOllama, Reasoner


@pytest.fixture
def home():
    return Path(os.environ["CARDTELLER_HOME"])


def use(mock, *more):
    words = ("model", "use", "openai:mock", "--base-url", mock.url, "--key", *more, "--json")
    result = run(*words, stdin=f"{KEY}\r\n")
    assert KEY not in result.out + result.err
    return result


def called(model=None):
    with App(model=model) as app:
        list(app.model.stream(Request("Narrate.", "I wait.")))
        return app.model


def test_a_choice_is_kept_with_its_address_and_key(home):
    home.mkdir()
    (home / "settings.toml").write_bytes(
        '# mine\r\nModel = "none"\r\ntimeout = 9\r\n'.encode("utf-16")
    )
    with MockModel() as mock:
        assert use(mock, "--voice", 'dry, "wry"', "--length", "long").status == 0
        called()
    assert mock.headers[-1]["Authorization"] == f"Bearer {KEY}"
    settings = App().settings
    assert (settings.timeout, settings.voice, settings.length) == (9, 'dry, "wry"', "long")
    assert "# mine" in (home / "settings.toml").read_text()
    holders = [file for file in home.iterdir() if KEY.encode() in file.read_bytes()]
    assert holders == [home / "keys.json"]
    assert os.name == "nt" or holders[0].stat().st_mode & 0o077 == 0


def test_a_model_that_fails_changes_nothing(home):
    with MockModel(error(401, f"Incorrect API key: {KEY}")) as mock:
        result = use(mock)
    assert (result.status, json.loads(result.out)["ok"]) == (1, False)
    assert not home.exists() or not list(home.iterdir())


def test_a_kept_key_goes_to_its_own_server_alone(monkeypatch):
    with MockModel() as first, MockModel() as second:
        use(first)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
        called()
        monkeypatch.setenv("OPENAI_BASE_URL", second.url)
        called()
    assert first.headers[-1]["Authorization"] == f"Bearer {KEY}"
    assert second.headers[-1]["Authorization"] == "Bearer sk-for-openai"


def test_a_kept_address_is_not_another_providers():
    with MockModel() as mock:
        use(mock)
    assert App(model="openai:other").model.url == mock.url
    assert App(model="ollama:other").model.url == "http://127.0.0.1:11434/v1"
    assert run("model", "use", "none").status == 0
    assert App().settings.base_url is None


def test_a_variable_that_would_override_the_choice_is_named(monkeypatch):
    monkeypatch.setenv("CARDTELLER_MODEL", "none")
    with MockModel() as mock:
        assert "CARDTELLER_MODEL is set" in use(mock).err


@pytest.mark.parametrize(
    "words",
    [
        ["openai:x", "--base-url", "localhost:1234"],
        ["openai:x", "--base-url", "http://me:hunter2@localhost:1234/v1"],
        ["none", "--base-url", "http://localhost:1234/v1"],
        ["none", "--tier", "huge"],
        ["none", "--voice", "x" * 400],
        ["missing.gguf"],
    ],
)
def test_a_senseless_choice_is_refused(words, home):
    result = run("model", "use", *words, "--no-check")
    assert result.status == 2
    assert "hunter2" not in result.err
    assert not (home / "settings.toml").exists()


def test_the_tier_is_measured_and_a_setting_overrides_it(monkeypatch):
    with MockModel() as mock:
        assert use(mock).json["tier"] == "small"
        assert not called().capable
        mock.default = right_answers
        result = run("model", "check", "--json").json
        assert (result["tier"], result["score"]) == ("capable", {"right": 12, "of": 12})
        assert (called().capable, called().window) == (True, 16_384)
        assert not called("openai:other").capable
        monkeypatch.setenv("CARDTELLER_TIER", "small")
        assert not called().capable
        assert "`tier` is set to small" in run("model", "check").out


def test_a_hosted_model_counts_as_capable_until_it_is_measured():
    assert App(model="openai:any").model.capable
    assert not App(model="ollama:any").model.capable
    assert not App(model="local").model.capable


def test_check_fails_where_every_call_in_play_would():
    with MockModel(default=Reasoner({"medium": 10**6})) as mock:
        result = use(mock)
    assert result.status == 1
    assert "gave no answer" in result.err


def test_check_learns_how_much_ollama_has_room_for(home):
    with MockOllama(default=right_answers) as mock:
        mock.loaded.set()
        assert run("model", "use", "ollama:big", "--base-url", mock.env["OLLAMA_HOST"]).status == 0
    assert App().model.window == 8192
    (home / "measured.json").write_text(json.dumps([1]))
    assert App().model.window == 4096
