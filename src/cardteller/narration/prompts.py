"""Prompt files: one for each task, with Jinja templates under `system`, `user` and `opening`.

A file may also set `purpose`, `temperature`, `max_tokens` and `stop`, and list `examples`, each
with `facts` for the `user` template, or the `user` text itself, and a `reply`.
Facts are values, never template source. For a capable model, the keys of the file's twin in
`capable/` replace its own.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from cardteller.core.text import listed
from cardteller.llm.model import Request
from cardteller.resources import DATA_FOLDERS

if TYPE_CHECKING:
    from jinja2 import Template

_CAPABLE = "capable/"
_SETTINGS = ("purpose", "temperature", "max_tokens", "stop")


def _known() -> dict[str, Path]:
    # Stored cues name their task, and a save may come from anywhere.
    roots = [folder / "prompts" for folder in DATA_FOLDERS]
    return {p.relative_to(root).as_posix(): p for root in roots for p in root.rglob("*.yaml")}


@cache
def _file(task: str) -> dict[str, Any]:
    known = _known()
    names = dict.fromkeys([f"{task.replace(_CAPABLE, '')}.yaml", f"{task}.yaml"])
    files = [known[name] for name in names if name in known] or [known[f"{task}.yaml"]]
    return {
        k: v for file in files for k, v in yaml.safe_load(file.read_text(encoding="utf-8")).items()
    }


def for_tier(task: str, *, capable: bool) -> str:
    folder, slash, name = task.rpartition("/")
    return f"{folder}{slash}{_CAPABLE}{name}" if capable else task


def value(task: str, key: str, default: object) -> Any:
    return _file(task).get(key, default)


@cache
def _template(task: str, part: str) -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["listed"] = listed
    return environment.from_string(_file(task).get(part, ""))


def render(task: str, part: str, facts: Mapping[str, Any]) -> str:
    return _template(task, part).render(facts).strip()


def scenery(task: str) -> list[str]:
    """The words that belong to the task's examples, and to no story."""
    return list(_file(task).get("scenery", ()))


def request(task: str, facts: Mapping[str, Any], **settings: Any) -> Request:
    """The task's whole prompt."""
    user, opening = render(task, "user", facts), render(task, "opening", facts)
    return replace(prefix(task, facts), **{"user": user, "opening": opening, **settings})


def prefix(task: str, facts: Mapping[str, Any]) -> Request:
    """The task's system text and examples, which are cached."""
    file = _file(task)
    examples = [
        (e.get("user") or render(task, "user", e["facts"]), e["reply"])
        for e in file.get("examples", ())
    ]
    return Request(
        system=render(task, "system", facts),
        user="",
        earlier=examples,
        fixed=len(examples),
        **{name: file[name] for name in _SETTINGS if name in file},
    )
