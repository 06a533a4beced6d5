import pytest

from cardteller.core.errors import BadInput
from cardteller.settings import load_settings


def test_with_nothing_set_a_key_lying_about_is_not_spent(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-x")
    assert load_settings(tmp_path).model == "local"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path, monkeypatch, encoding):
    text = 'Model = "ollama:x"\r\ntimeout =\xa05\r\nwork-ahead = true\r\n'
    (tmp_path / "settings.toml").write_bytes(text.encode(encoding))
    assert load_settings(tmp_path).model == "ollama:x"
    monkeypatch.setenv("CARDTELLER_MODEL", "openai:y")
    assert load_settings(tmp_path).model == "openai:y"
    settings = load_settings(tmp_path, "none")
    assert (settings.model, settings.timeout, settings.work_ahead) == ("none", 5, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("modle = 'x'", "Did you mean model"),
        ("model = none", "line 1"),
        ("timeout = -1", "timeout in"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=cause):
        load_settings(tmp_path)


def test_a_bad_variable_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDTELLER_TIMEOUT", "soon")
    with pytest.raises(BadInput, match="CARDTELLER_TIMEOUT"):
        load_settings(tmp_path)
