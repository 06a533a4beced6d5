"""`model pull`, `model check`, `model serve` and `doctor`."""

import json

import pytest

from cardteller.cli import main
from cardteller.library.library import Library, Status
from tests.support.mock_model import KEY, MockModel, Raw, Say, error


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDTELLER_MODELS", str(tmp_path))
    monkeypatch.setattr(Library, "status", lambda self: Status(9, 0, False, ()))

    def run(line, mock=None):
        for name, value in (mock.env if mock else {}).items():
            monkeypatch.setenv(name, value)
        status = main([*line.split(), "--json"])
        out, err = capsys.readouterr()
        assert KEY not in out + err
        return status, json.loads(out or "null"), err

    return run


def test_check_makes_a_call(run):
    with MockModel(error(400, "Use max_completion_tokens"), "Ready.") as mock:
        status, result, _ = run("model check --model openai:mock", mock)
    assert (status, result["ok"]) == (0, True)
    assert "max_completion_tokens" in mock.requests[1]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(401, KEY), "API key"),
        (Raw(200, "<html>", {"Content-Type": "text/html"}), "invalid reply"),
        (Say(""), "empty"),
        (Say(stall=True), "timed out"),
    ],
)
def test_check_names_what_is_wrong(run, reply, cause, monkeypatch):
    monkeypatch.setenv("CARDTELLER_TIMEOUT", "0.3" if cause == "timed out" else "20")
    with MockModel(reply) as mock:
        status, result, err = run("model check --model openai:mock", mock)
    assert (status, result["ok"]) == (1, False)
    assert cause in err


def test_pull_states_the_size_and_needs_consent(run, tmp_path):
    status, _, err = run("model pull")
    assert status == 1
    assert "1.9 GB" in err
    assert "--yes" in err
    assert not list(tmp_path.iterdir())


def test_only_an_embedded_model_is_pulled_or_served(run):
    assert run("model pull --model none")[:2] == (0, {"model": "none", "path": None})
    assert run("model serve --model none")[0] == 2


def test_doctor_warns_of_what_a_game_can_do_without(run):
    status, result, _ = run("doctor")
    found = {check["name"]: check["status"] for check in result["checks"]}
    assert status == 0
    assert (found["home"], found["embedder"], found["model"]) == ("ok", "warning", "warning")


def test_doctor_fails_with_its_model(run):
    with MockModel(error(404)) as mock:
        status, result, _ = run("doctor --model openai:mock", mock)
    assert (status, result["ok"]) == (1, False)
    assert "no model named mock" in result["checks"][-1]["detail"]
