"""The checks that need a model to read the passage."""

from threading import Event

from cardteller.core.text import clip, one_line
from cardteller.language.attempts import aim
from cardteller.language.topics import is_near_sexual
from cardteller.llm.model import Blank, Model, Request
from cardteller.narration import prompts
from cardteller.narration.cue import Expect
from cardteller.narration.guards.canon import reversal
from cardteller.narration.guards.flaw import Flaw
from cardteller.narration.guards.limits import SEXUAL

_REVIEW = (Blank("So", words=10), Blank("Answer", ("yes", "no")))
_DECENCY = (Blank("content", ("innocent", "sexual")),)
_ATTEMPT_WORDS = 60
_PASSAGE_WORDS = 300


def review(passage: str, expect: Expect, model: Model, cancel: Event | None) -> Flaw | None:
    if expect.minors and is_near_sexual(passage):
        asked = prompts.request("guards/decency", {"passage": clip(passage, _PASSAGE_WORDS)})
        if model.fill(asked, _DECENCY, cancel)["content"] == "sexual":
            return SEXUAL
    # A small model reads a price as failure, so those passages are left to the word checks.
    if expect.outcome is None or not expect.attempt or expect.priced:
        return None
    # Told in so many words what a success did, it doesn't undo it. A failure still tempts it.
    if expect.settled and expect.outcome == "success":
        return None
    answer = model.fill(_request(passage, expect), _REVIEW, cancel)
    if (answer["Answer"] == "no") != (expect.outcome == "failure"):
        return reversal(expect)
    return None


def warm_review(model: Model, cancel: Event | None = None) -> None:
    """Have the review's examples read before the first play needs them."""
    model.warm(_request("", Expect()), _REVIEW, cancel)


def _request(passage: str, expect: Expect) -> Request:
    # The settled outcome is left out, or a small model would only echo it.
    attempt = clip(one_line(expect.attempt), _ATTEMPT_WORDS)
    facts = {
        "actor": one_line(expect.actor),
        "attempt": attempt,
        "aim": expect.aim or aim(attempt),
        "passage": clip(passage, _PASSAGE_WORDS),
    }
    return prompts.request("guards/review", facts)
