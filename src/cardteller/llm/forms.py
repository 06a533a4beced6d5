"""Structured answers: how to ask for a form, constrain it, and check what comes back."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardteller.llm.model import BadReply, Blank, Shape

Form = Sequence[Blank]
_TRUTHS = {"true": "yes", "false": "no"}
# At its limit a model runs on without spaces. So a word is bounded, and one too many is allowed,
# which `read_answer` drops.
_SHAPES: dict[Shape, str] = {
    "line": 'word (" " word){0,MOST}',
    "noun": 'plain (" " plain){0,MOST}',
    "nouns": 'plain (","? " " plain){0,MOST}',
    "name": "name",
    # Held to a name first, a model that meant "A young" writes "Ayoung".
    "person": '(name ", " ("a" | "an" | "the") role | ("A" | "An") role " named " name)',
    "sentence": 'plain (","? " " plain){2,MOST} "."',
}
_PARTS = r"""
word ::= [^ \t\r\n<|]{1,24}
plain ::= [0-9A-Za-zÀ-ɏ'’-]{1,20}
role ::= (" " plain){1,5}
proper ::= [A-ZÀ-Þ] plain
name ::= ([A-Z] [a-z]{1,3} ". ")? proper (" " proper){0,2}"""


def tokens_needed(form: Form) -> int:
    """Room for the longest answer, so that a form is never cut short."""
    return sum(
        8 + len(blank.name) // 2 + (max(map(len, blank.choices), default=0) or 3 * blank.words)
        for blank in form
    )


def terse(form: Form, answer: Mapping[str, str]) -> str:
    """An answer as `grammar` would have it written."""
    names = [blank.name for blank in form if blank.name in answer] or list(answer)
    if _all_choices(form):
        return " | ".join(answer[name] for name in names)
    return "\n".join(f"{name}: {answer[name]}" for name in names)


def terse_hint(form: Form, prompt: str) -> str:
    """Explains the form where no example does, listing only choices that `prompt` leaves out."""
    parts = []
    for blank in form:
        known = all(choice.casefold() in prompt.casefold() for choice in blank.choices)
        parts.append(blank.name if known else f"{blank.name} ({', '.join(blank.choices)})")
    if _all_choices(form):
        return f"Answer with: {' | '.join(parts)}"
    return f"Answer with a short line for each: {', '.join(parts)}"


def grammar(form: Form) -> str:
    """llama.cpp's GBNF. Each token costs time, so a form of choices is just `a | b | c`."""
    values = [
        f"({' | '.join(map(literal, blank.choices))})"
        if blank.choices
        else _SHAPES[blank.shape].replace("MOST", str(blank.words))
        for blank in form
    ]
    if _all_choices(form):
        return "root ::= " + ' " | " '.join(values)
    lines = (
        f"{literal(blank.name + ': ')} {value}" for blank, value in zip(form, values, strict=True)
    )
    return "root ::= " + ' "\\n" '.join(lines) + _PARTS


def as_json(answer: Mapping[str, str]) -> str:
    return json.dumps(dict(answer), ensure_ascii=False)


def is_json(text: str) -> bool:
    """One object, with no words around it."""
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def json_hint(form: Form) -> str:
    """Sent beside the schema too, since some servers accept a schema and ignore it."""
    lines = (
        f"{literal(blank.name)}: one of {', '.join(map(literal, blank.choices))}"
        if blank.choices
        else f"{literal(blank.name)}: a string of at most {blank.words} words"
        for blank in form
    )
    return "\n".join(["Answer with one JSON object and nothing else. Its keys:", *lines])


def response_format(form: Form) -> dict[str, Any]:
    properties = {
        blank.name: {"type": "string"} | ({"enum": list(blank.choices)} if blank.choices else {})
        for blank in form
    }
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return {
        "type": "json_schema",
        "json_schema": {"name": "form", "strict": True, "schema": schema},
    }


def read_answer(form: Form, text: str) -> dict[str, str]:
    """Read a reply in any of the shapes above. Raises BadReply unless every blank is valid."""
    text = text.strip()
    given = _read_row(form, text) or _read_json(text) or _read_lines(form, text)
    if not given and len(form) == 1 and not text.startswith(("{", "[", "```")):
        given = {_fold(form[0].name): text}
    return {blank.name: _checked(blank, given.get(_fold(blank.name))) for blank in form}


def _read_row(form: Form, text: str) -> dict[str, Any]:
    if not _all_choices(form):
        return {}
    # Matched rather than split, because a choice may itself hold a bar.
    cells = (f"({'|'.join(map(re.escape, blank.choices))})" for blank in form)
    row = re.fullmatch(r"\s*\|\s*".join(cells) + r"\.?", text, re.IGNORECASE)
    return {_fold(blank.name): row[at] for at, blank in enumerate(form, 1)} if row else {}


def _read_json(text: str) -> dict[str, Any]:
    try:
        found, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        return {}
    return {_fold(key): value for key, value in found.items()}


def _read_lines(form: Form, text: str) -> dict[str, Any]:
    lines = (
        (blank, re.search(rf"(?im)^[-* ]*{re.escape(blank.name)}\**:\**(.*)$", text))
        for blank in form
    )
    return {_fold(blank.name): line[1] for blank, line in lines if line}


def _checked(blank: Blank, value: object) -> str:
    words = str(value).split() if isinstance(value, str | int) else []
    if not words:
        raise BadReply(f"The model's answer left out {blank.name}.")
    if not blank.choices:
        return " ".join(words[: blank.words])
    if value in blank.choices:
        return str(value)
    given = _fold(" ".join(words))
    for choice in blank.choices:
        if _fold(choice) in (given, _TRUTHS.get(given)):
            return choice
    raise BadReply(f"The model's answer for {blank.name} wasn't one of the choices.")


def _all_choices(form: Form) -> bool:
    return bool(form) and all(blank.choices for blank in form)


def _fold(text: str) -> str:
    return " ".join(text.split()).strip("\"'*.").casefold()


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
