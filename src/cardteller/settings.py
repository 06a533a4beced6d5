"""Settings: a flag, else the environment, else settings.toml in the home folder."""

import os
import tomllib
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.record import Record
from cardteller.core.text import listed
from cardteller.library.textfile import read_text

_FILE_LIMIT = 64_000


class Settings(Record):
    home: Path
    model: str = "local"
    timeout: float = Field(default=60, gt=0, le=86_400)  # seconds of silence from the model
    window: int | None = Field(default=None, ge=2048)  # tokens, for an endpoint's model
    budget: int | None = Field(default=None, ge=0)  # tokens that one run may spend
    work_ahead: bool = False  # on a paid endpoint; the embedded model always does
    speech: str = "base"  # a size of Whisper, a folder, openai:NAME or none
    speech_url: str | None = None  # of that endpoint, if it isn't OPENAI_BASE_URL


def load_settings(home: Path | str | None = None, model: str | None = None) -> Settings:
    folder = Path(home or os.environ.get("CARDTELLER_HOME") or _default_home()).expanduser()
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"The home folder, {folder}, is a file.")
    file = folder / "settings.toml"
    values = _read(file) if file.exists() else {}
    origin = {name: f"{name} in {file}" for name in values}
    for name in _names():
        variable = f"CARDTELLER_{name.upper()}"
        if typed := os.environ.get(variable, "").strip():
            values[name], origin[name] = typed, variable
    try:
        return Settings(home=folder, **values | ({"model": model} if model else {}))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{origin[str(first['loc'][0])]}: {first['msg']}.") from None


def _names() -> list[str]:
    return [name for name in Settings.model_fields if name != "home"]


def _default_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("cardteller", appauthor=False)


def _read(file: Path) -> dict[str, Any]:
    try:
        # A line pasted from a web page may have no-break spaces.
        values = tomllib.loads(read_text(file, _FILE_LIMIT).replace("\xa0", " "))
    except tomllib.TOMLDecodeError as error:
        example = "A line looks like: model = 'ollama:llama3.2'"
        raise BadInput(f"{file} isn't valid TOML: {error}. {example}") from None
    values = {name.lower().replace("-", "_"): value for name, value in values.items()}
    for name in values.keys() - set(_names()):
        hint = did_you_mean(name, _names()) or f" The settings are {listed(_names())}."
        raise BadInput(f"{file} has no setting “{name}”.{hint}")
    return values
