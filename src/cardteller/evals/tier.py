"""The test that sorts models into tiers, by the close reading that the capable one relies on."""

from functools import cache
from typing import Any

import yaml

from cardteller.llm.faults import OutOfRoom
from cardteller.llm.model import BadReply, Blank, Model
from cardteller.narration import prompts
from cardteller.resources import CORPUS

PASS_MARK = 11


@cache
def _papers() -> list[dict[str, Any]]:
    return list(yaml.safe_load((CORPUS / "evals/tier.yaml").read_text(encoding="utf-8")))


def questions() -> int:
    return sum(len(paper["questions"]) for paper in _papers())


def sit(model: Model) -> int:
    """Its right answers. Raises ModelFault if it can't be reached, or never gets to an answer."""
    right = 0
    for paper in _papers():
        asked = {f"Q{number}": each for number, each in enumerate(paper["questions"], 1)}
        form = [Blank(name, each["choices"]) for name, each in asked.items()]
        request = prompts.request("tier", {"text": paper["text"], "questions": asked})
        try:
            answers = model.fill(request, form)
        except OutOfRoom:
            raise
        except BadReply:
            continue
        right += sum(answers[name] == each["answer"] for name, each in asked.items())
    return right
