"""The adventure file's JSON Schema: the models' own, explained, and with the short forms."""

from pathlib import Path
from typing import Any

from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS
from cardteller.gm.adventure_file import read_yaml
from cardteller.world.entries import Adventure

Schema = dict[str, Any]

# An editor's YAML gives 13 and `no` their types, where Cardteller reads them as text.
_TEXT = ["string", "number", "boolean"]
_OR_JUST_TEXT = ("Exit", "Step")
_FLAGS = ("yes", "no", "on", "off", "true", "false")


def adventure_schema() -> Schema:
    root = Adventure.model_json_schema(by_alias=True)
    words = read_yaml(Path(__file__).with_name("keys.yaml"))
    parts = {name: _model(name, part, words) for name, part in root.pop("$defs").items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Cardteller adventure",
        **_model("Adventure", root, words),
        "patternProperties": {"^x-": {"description": "Holds YAML anchors, for reuse below."}},
        "$defs": parts,
    }


def _model(name: str, model: Schema, words: dict[str, dict[str, str]]) -> Schema:
    described, required = words["Entry"] | words[name], model.get("required", [])
    properties = {}
    for key, part in model["properties"].items():
        forms = _in_any_case(LADDER) if key == "difficulty" else _forms(part) + _more_forms(key)
        forms += [{"type": "null"}] * (key not in required)
        default = {"default": part["default"]} if part.get("default") else {}
        properties[key] = {"description": described[key], **default, **_any_of(forms)}
    return {
        "type": ["object", *_TEXT] if name in _OR_JUST_TEXT else "object",
        "properties": properties,
        **({"required": required} if required else {}),
        # In {braces}, the words after an unquoted comma arrive as a key with no value.
        "additionalProperties": {"type": "null", "errorMessage": "Unknown key."},
    }


def _forms(part: Schema) -> list[Schema]:
    """The ways in which a value may be typed."""
    bare = {key: value for key, value in part.items() if key not in ("title", "default")}
    match bare:
        case {"anyOf": choices}:
            return [form for choice in choices for form in _forms(choice)]
        case {"type": "array", "items": item}:
            return [bare | {"items": _any_of(_forms(item))}, *_forms(item)]
        case {"type": "object", "additionalProperties": item}:
            return [{"type": "object", "additionalProperties": _any_of(_forms(item))}]
        case {"enum": values}:
            return _in_any_case(values)
        case {"type": "boolean"}:
            return [bare, {"type": "string", "pattern": _pattern(_FLAGS)}]
        case {"type": "string"}:
            bare.pop("pattern", None)  # an editor's \w is ASCII only
            return [bare | {"type": _TEXT}]
    return [bare]


def _more_forms(key: str) -> list[Schema]:
    """What the models read by code of their own, and the names that an editor should suggest."""
    texts = {"type": "array", "items": {"type": _TEXT}}
    more: dict[str, list[Schema]] = {
        "about": [texts],
        "traits": [{"type": ["array", "object"]}],
        "hero": [{"enum": list(TABLES.table("presets"))}],
    }
    if key in ("helps", "hampers", "favours"):
        return [{"type": "array", "items": {"enum": list(TRAITS)}}]
    return more.get(key, [])


def _in_any_case(values: Any) -> list[Schema]:
    return [{"enum": list(values)}, {"type": "string", "pattern": _pattern(values)}]


def _pattern(values: Any) -> str:
    spelt = ("".join(f"[{letter.upper()}{letter}]" for letter in value) for value in values)
    return f"^({'|'.join(spelt)})$"


def _any_of(forms: list[Schema]) -> Schema:
    return {"anyOf": forms} if forms[1:] else forms[0]
