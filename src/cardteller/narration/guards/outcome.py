"""Words that plainly reverse a settled outcome. The model's review finds subtler reversals."""

import re
from collections.abc import Sequence

from cardteller.language.sentences import unquoted
from cardteller.language.words import names, stems
from cardteller.narration.cue import Expect
from cardteller.narration.guards.clauses import deeds
from cardteller.narration.guards.flaw import Flaw

_EFFORT = r"(?P<whose>the|your|his|her|\w+'s) (?:attempt|plan|effort|trick|ruse|bluff|lie|gamble)s?"
_FAILS = re.compile(rf"(?i)\b{_EFFORT} (?:fails?|failed|backfire[sd]|falls? flat)\b")
_WORKS = re.compile(
    rf"(?i)\b(?:(?:{_EFFORT}|it) (?:works|worked|succeeds|succeeded|pays off|paid off)(?: anyway"
    r"| after all)?[.,!;]"
    r"|succeeds? (?:anyway|after all))"
)
_FAILING = re.compile(
    r"(?:fail(?:s|ed)?|(?:is|are|was|were) unable|can't|cannot|couldn't)\b(?: to)?(.*)"
)
_MANAGING = re.compile(
    r"(?:\w+ly |still )?(?:succeed(?:s|ed)?(?: in)?|manage[sd]? to|successfully)\b(.*)"
)


def outcome_flaw(sentence: str, before: Sequence[str], expect: Expect) -> Flaw | None:
    if expect.outcome is None:
        return None
    whole, own = (_WORKS, _MANAGING) if expect.outcome == "failure" else (_FAILS, _FAILING)
    effort = whole.search(unquoted(sentence))
    if effort and _is_the_actors(effort["whose"] or "the", [*before, sentence], expect):
        return reversal(expect)
    for deed in deeds(sentence, before, expect.model_copy(update={"humans": (expect.actor,)})):
        if found := own.match(deed.words):
            what = stems(found[1])[:1]
            if (what and what[0] in stems(expect.attempt)) or not found[1].strip(" .!"):
                return reversal(expect)
    return None


def _is_the_actors(whose: str, told: Sequence[str], expect: Expect) -> bool:
    """An opponent's plan may fail when the actor's succeeds."""
    actor = names([expect.actor])
    if whose.casefold() in ("his", "her"):
        return len(told) == 1 or bool(re.search(actor, " ".join(told[-2:])))
    return not whose.endswith("'s") or bool(re.match(actor, whose))


def reversal(expect: Expect) -> Flaw:
    if expect.outcome == "failure":
        advice = "The attempt fails, and stays failed. Tell what goes wrong."
        return Flaw("outcome", "it turned a failure into a success", advice)
    advice = "The attempt succeeds, and nothing undoes it. Tell what it gains."
    return Flaw("outcome", "it turned a success into a failure", advice)
