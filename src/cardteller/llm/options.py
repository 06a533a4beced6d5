"""The parameters that a call can do without, and which of them a server has refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from cardteller.llm import forms
from cardteller.llm.chat import Call

# Which of these a model takes varies from one to the next. After the last, it is left unsaid.
_EFFORTS = ("none", "minimal", "low")
_EFFORT, _SCHEMA, _LIMIT = "reasoning_effort", "response_format", "max_tokens"
_UNUSUAL = frozenset({_EFFORT, "presence_penalty", "stream_options"})
_OTHER_NAMES = {
    _SCHEMA: "json_schema|schemas?|structured|grammar",
    "stream_options": "include_usage",
    _EFFORT: "reasoning|think|thinking|effort",
    "presence_penalty": "penalty|penalties|presencePenalty",
}


@dataclass(frozen=True)
class Options:
    without: frozenset[str] = frozenset()
    efforts_refused: int = 0

    def body(self, call: Call) -> dict[str, Any]:
        request = call.request
        options: dict[str, Any] = {
            "temperature": request.temperature,
            "seed": request.seed % 2**31,
            "stream_options": {"include_usage": True},
        }
        if self.efforts_refused < len(_EFFORTS):
            options[_EFFORT] = _EFFORTS[self.efforts_refused]
        if call.form:
            options[_SCHEMA] = forms.response_format(call.form)
        elif request.temperature > 0:
            options["presence_penalty"] = 0.3
        if request.stop:
            options["stop"] = list(request.stop[:4])
        limit = "max_completion_tokens" if _LIMIT in self.without else _LIMIT
        kept = {name: value for name, value in options.items() if name not in self.without}
        return kept | {limit: request.max_tokens}

    def less_what_is_named(self, call: Call, complaint: str) -> "Options | None":
        sent = [name for name in self.body(call) if name != "max_completion_tokens"]
        named = {name for name in sent if _says(complaint, name)} or {
            name for name in sent if name in _OTHER_NAMES and _says(complaint, _OTHER_NAMES[name])
        }
        if not named:
            return None
        return Options(self.without | named - {_EFFORT}, self.efforts_refused + (_EFFORT in named))

    def guesses(self, call: Call) -> Iterator["Options"]:
        """For a server that won't say what it dislikes: the smallest loss first."""
        sent = frozenset(self.body(call)) - {_LIMIT, "max_completion_tokens"}
        groups = (sent & {_SCHEMA}, sent & _UNUSUAL, sent & {_SCHEMA, *_UNUSUAL}, sent)
        for group in filter(None, dict.fromkeys(groups)):
            yield replace(self, without=self.without | group)


def _says(complaint: str, pattern: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", complaint, re.IGNORECASE))
