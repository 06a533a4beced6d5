"""The checks that need a model to read the passage."""

from threading import Event

from cardteller.core.text import clip, one_line
from cardteller.llm.model import Blank, Model, Request
from cardteller.narration import prompts
from cardteller.narration.cue import Expect
from cardteller.narration.guards.agency import overstep
from cardteller.narration.guards.flaw import Flaw
from cardteller.narration.guards.limits import SEXUAL, is_near_sexual
from cardteller.narration.guards.outcome import reversal

_REVIEW = (Blank("outcome", ("success", "failure")), Blank("extra", ("nothing", "adds")))
_DECENCY = (Blank("content", ("innocent", "sexual")),)
_ATTEMPT_WORDS = 60
_PASSAGE_WORDS = 300


def review(passage: str, expect: Expect, model: Model, cancel: Event | None) -> Flaw | None:
    if expect.minors and is_near_sexual(passage):
        asked = prompts.request("guards/decency", {"passage": clip(passage, _PASSAGE_WORDS)})
        if model.fill(asked, _DECENCY, cancel)["content"] == "sexual":
            return SEXUAL
    if expect.outcome is None or not expect.attempt:
        return None
    answer = model.fill(_request(passage, expect), _REVIEW, cancel)
    if (answer["outcome"] == "failure") != (expect.outcome == "failure"):
        return reversal(expect)
    if answer["extra"] == "adds" and expect.actor in expect.humans:
        return overstep("acted", expect.actor)
    return None


def warm_review(model: Model, cancel: Event | None = None) -> None:
    """Have the review's examples read before the first play needs them."""
    model.warm(_request("", Expect()), _REVIEW, cancel)


def _request(passage: str, expect: Expect) -> Request:
    # The settled outcome is left out, or a small model would only echo it.
    facts = {
        "actor": one_line(expect.actor),
        "attempt": clip(one_line(expect.attempt), _ATTEMPT_WORDS),
        "passage": clip(passage, _PASSAGE_WORDS),
    }
    return prompts.request("guards/review", facts)
