"""The whole path to the embedded model, on its recorded answers."""

from dataclasses import replace

import pytest

from cardteller.llm.model import Blank, CutShort, Request
from tests.support.cassettes import FOLDER, cassette

pytestmark = pytest.mark.cassette

LOCK = Request("You narrate a heist. Write one short sentence.", "I pick the lock.", max_tokens=60)
JUDGE = [Blank("Risky", ["yes", "no"]), Blank("Trait", ["Athletics", "Charm"])]


def test_a_reply_streams_and_is_counted():
    with cassette("llm-stream") as model:
        pieces = list(model.stream(LOCK))
    assert len(pieces) > 3
    assert "<" not in "".join(pieces)
    assert model.usage.calls == 1
    assert model.usage.output_tokens >= len(pieces)
    assert model.usage.prompt_tokens < 45  # the template adds no preamble


def test_the_model_goes_on_from_an_opening():
    request = replace(LOCK, opening="The pick snaps, and")
    with cassette("llm-prefill") as model:
        rest = "".join(model.stream(request))
    assert rest.startswith(" ")
    assert "pick snaps" not in rest


def test_forms_are_filled():
    examples = [("I flatter the duke.", {"Risky": "yes", "Trait": "Charm"})]
    task = "Say whether the action is risky, and whether it takes Athletics or Charm."
    clerk = [Blank("Name", words=3), Blank("Mood", ["calm", "angry"])]
    with cassette("llm-fill") as model:
        ruling = model.fill(Request(task, "I leap the chasm.", examples), JUDGE)
        person = model.fill(Request("Invent a person.", "A furious hotel clerk."), clerk)
    assert ruling == {"Risky": "yes", "Trait": "Athletics"}
    assert 1 <= len(person["Name"].split()) <= 3
    assert person["Mood"] == "angry"


def test_a_reply_that_reaches_its_limit_is_cut_short():
    with cassette("llm-limit") as model, pytest.raises(CutShort):
        list(model.stream(replace(LOCK, max_tokens=2)))


def test_a_changed_prompt_fails_even_if_the_fault_is_swallowed(monkeypatch):
    monkeypatch.delenv("CARDTELLER_RECORD", raising=False)
    with (
        pytest.raises(AssertionError, match="no answer to 'I kick it"),
        cassette("llm-stream") as model,
        pytest.raises(Exception, match="model server"),
    ):
        list(model.stream(replace(LOCK, user="I kick it.")))


def test_no_cassette_holds_a_key_or_a_local_path():
    texts = [path.read_text(encoding="utf-8").lower() for path in FOLDER.glob("*.yaml")]
    assert texts
    for text in texts:
        assert not any(mark in text for mark in ("authorization", "bearer ", ".gguf", "cookie:"))
