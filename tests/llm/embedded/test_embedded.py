"""The embedded model's failures, with a mock in place of the server's process."""

import pytest

from cardteller.llm.call import Address
from cardteller.llm.connect import connect
from cardteller.llm.model import ModelFault, Request
from tests.support.mock_model import MockModel, Say

ASK = Request("Narrate.", "I wait.")


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDTELLER_MODELS", str(tmp_path))
    (tmp_path / "junk.gguf").write_bytes(b"not a model")
    model = connect(str(tmp_path / "junk.gguf"), timeout=0.05)
    yield model
    model.close()


@pytest.fixture
def mock(model, monkeypatch):
    with MockModel(default="Rain.") as mock:
        monkeypatch.setattr(model.server, "start", lambda: None)
        monkeypatch.setattr(model.server, "address", lambda: Address(mock.url, "junk", "key"))
        model.server.folder.mkdir(parents=True)
        yield mock


def test_a_damaged_file_is_named(model):
    with pytest.raises(ModelFault, match=r"couldn't load junk\.gguf"):
        list(model.stream(ASK))


def test_reading_a_prompt_isnt_silence(model, mock):
    mock.script = [Say("Rain.", gap=0.3)]
    assert list(model.stream(ASK)) == ["Rain."]


def test_a_death_before_the_first_word_goes_unnoticed(model, mock):
    mock.script = [Say(finish=None)]
    assert list(model.stream(ASK)) == ["Rain."]


def test_a_death_in_mid_reply_is_named(model, mock):
    mock.script = [Say("The door", finish=None)]
    with pytest.raises(ModelFault, match="server died"):
        list(model.stream(ASK))
    assert list(model.stream(ASK)) == ["Rain."]


def test_a_warmed_prompt_is_the_start_of_the_real_one(model, mock):
    model.warm(Request("Narrate.", "I wa", purpose="check"))
    list(model.stream(Request("Narrate.", "I wait.", purpose="check")))
    assert mock.prompts[1].startswith(mock.prompts[0])
    assert [(body["id_slot"], body["max_tokens"]) for body in mock.requests] == [(2, 0), (2, 160)]
