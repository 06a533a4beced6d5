"""Settings: a flag, else the environment, else settings.toml in the home folder."""

import os
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.record import Record
from cardteller.core.text import listed
from cardteller.library.textfile import read_text

_FILE_LIMIT = 64_000
_ADDRESS_VARIABLES = {"openai": "OPENAI_BASE_URL", "ollama": "OLLAMA_HOST"}


class Settings(Record):
    home: Path
    model: str = "local"
    base_url: str | None = None  # of an openai: or ollama: model
    tier: Literal["auto", "small", "capable"] = "auto"  # auto: as `model check` measured it
    voice: str = Field(default="", max_length=300)  # of a capable model's passages
    length: Literal["short", "medium", "long"] = "medium"
    paid: bool | None = None  # by default, whatever isn't on this machine or in Ollama
    llama_server: str | None = None  # a program to serve GGUF files with
    timeout: float = Field(default=60, gt=0, le=86_400)  # seconds of silence from the model
    window: int | None = Field(default=None, ge=2048)  # tokens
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
    # An address that is kept with one provider's model means nothing to another's.
    provider = provider_of(model or _variable("CARDTELLER_MODEL") or values.get("model"))
    if provider_of(values.get("model")) not in ("", provider) or _variable(
        _ADDRESS_VARIABLES.get(provider, "")
    ):
        values.pop("base_url", None)
    for name in _names():
        variable = f"CARDTELLER_{name.upper()}"
        if typed := _variable(variable):
            values[name], origin[name] = typed, variable
    return _valid({**values, "home": folder} | ({"model": model} if model else {}), origin)


def changed(settings: Settings, values: Mapping[str, Any]) -> Settings:
    return _valid({**settings.model_dump(), **values}, {name: name for name in values})


def keep_settings(home: Path, values: Mapping[str, Any]) -> None:
    """Write these to settings.toml, leaving its other lines as they are. Defaults are removed."""
    import tomlkit

    from cardteller.kept import write

    file = home / "settings.toml"
    if file.exists():
        _read(file)
    document = tomlkit.parse(_text(file) if file.exists() else "")
    spelled = {_plain(name): name for name in document}
    for name, value in values.items():
        if value == Settings.model_fields[name].default and name != "model":
            document.pop(spelled.get(name, name), None)
        else:
            document[spelled.get(name, name)] = value
    write(file.resolve(), tomlkit.dumps(document))


def overriding(values: Mapping[str, Any]) -> Iterator[str]:
    """The variables that would beat these lines of settings.toml."""
    for name, value in values.items():
        address = name == "base_url" and value and _ADDRESS_VARIABLES[provider_of(values["model"])]
        for variable in (f"CARDTELLER_{name.upper()}", address or ""):
            if _variable(variable) not in ("", str(value)):
                yield variable


def provider_of(model: object) -> str:
    """Empty for a model that has no address."""
    provider = str(model).strip().partition(":")[0].lower()
    return provider if provider in _ADDRESS_VARIABLES else ""


def _valid(values: Mapping[str, Any], origin: Mapping[str, str]) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{origin[str(first['loc'][0])]}: {first['msg']}.") from None


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _names() -> list[str]:
    return [name for name in Settings.model_fields if name != "home"]


def _default_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("cardteller", appauthor=False)


def _read(file: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(_text(file))
    except tomllib.TOMLDecodeError as error:
        example = "A line looks like: model = 'ollama:llama3.2'"
        raise BadInput(f"{file} isn't valid TOML: {error}. {example}") from None
    values = {_plain(name): value for name, value in values.items()}
    for name in values.keys() - set(_names()):
        if "key" in name:
            raise BadInput(f"{file} takes no key. Keep one with `cardteller model use --key`.")
        hint = did_you_mean(name, _names()) or f" The settings are {listed(_names())}."
        raise BadInput(f"{file} has no setting “{name}”.{hint}")
    return values


def _text(file: Path) -> str:
    # A line pasted from a web page may have no-break spaces.
    return read_text(file, _FILE_LIMIT).replace("\xa0", " ")


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")
