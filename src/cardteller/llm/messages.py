"""A request as chat messages, in which nobody's text can pass for a control token."""

import re
from collections.abc import Callable, Mapping, Sequence

from cardteller.llm.model import Request

Message = tuple[str, str]  # role, text

_CONTROL_TAG = re.compile(
    r"<([|｜][^<>\s]{0,60}|[^<>\s]{1,60}[|｜]|/?(?:think|thinking|thought|reasoning|code|s|bos|eos"
    r"|pad|unk|tool_\w+|\w+_of_\w+|repo_?name|file_?(?:sep|name)|gh_stars|issue_\w+|jupyter_\w+"
    r"|empty_output|__media\w*|<?SYS>?))>",
    re.IGNORECASE,
)
_CONTROL_WORD = re.compile(r"\[(/?(?:INST|SYSTEM_PROMPT|THINK|TOOL_[A-Z]+|AVAILABLE_TOOLS))\]")
_SWITCH = re.compile(r"/(?=think|no_think|system_override)")
_UNSENDABLE = re.compile("[\x00\ud800-\udfff]")


def defuse(text: str) -> str:
    """The same words, with look-alikes for the marks that a chat template would act on."""
    text = _CONTROL_TAG.sub(r"‹\1›", _UNSENDABLE.sub("\ufffd", text))
    return _SWITCH.sub("∕", _CONTROL_WORD.sub(r"⟦\1⟧", text))


def to_messages(
    request: Request, write: Callable[[Mapping[str, str]], str], postscript: str = ""
) -> list[Message]:
    """`write` puts an earlier answer to a form into words; `postscript` follows the last turn."""
    messages = [("system", request.system)]
    for asked, reply in request.earlier:
        messages += [
            ("user", asked),
            ("assistant", reply if isinstance(reply, str) else write(reply)),
        ]
    messages.append(("user", f"{request.user}\n\n{postscript}" if postscript else request.user))
    return [(role, defuse(text)) for role, text in messages]


def estimate_tokens(texts: Sequence[str]) -> int:
    """For when the server gives no count. A real tokenizer would be one more download."""
    return sum(-(-len(text.encode("utf-8", "replace")) // 4) for text in texts)
