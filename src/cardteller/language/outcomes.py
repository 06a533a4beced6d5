"""Words that plainly say that an attempt worked, or that it failed."""

import re
from collections.abc import Sequence

from cardteller.language.attempts import starts_any
from cardteller.language.clauses import deeds
from cardteller.language.names import name_pattern
from cardteller.language.sentences import is_plain, unquoted
from cardteller.language.words import stems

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


def tells_of(success: bool, told: Sequence[str], actor: str, attempt: str) -> bool:
    """Whether the last of the sentences `told` gives the actor's attempt that outcome."""
    whole, own = (_WORKS, _MANAGING) if success else (_FAILS, _FAILING)
    effort = whole.search(unquoted(told[-1]))
    if effort and _is_the_actors(effort["whose"] or "the", told, name_pattern([actor])):
        return True
    for deed in deeds(told[-1], told[:-1], [actor]):
        if found := own.match(deed.words):
            what = stems(found[1])[:1]
            if (what and what[0] in stems(attempt)) or not found[1].strip(" .!"):
                return True
    return False


def _is_the_actors(whose: str, told: Sequence[str], actor: str) -> bool:
    """An opponent's plan may fail when the actor's succeeds."""
    if whose.casefold() in ("his", "her"):
        return len(told) == 1 or bool(re.search(actor, " ".join(told[-2:])))
    return not whose.endswith("'s") or bool(re.match(actor, whose))


def is_a_loss(stakes: str, who: str) -> bool:
    """A small model likes to punish a failed search with a discovery."""
    rewards = starts_any(stakes, [f"{who} {verb}" for verb in ("find", "discover", "uncover")])
    return bool(is_plain(stakes)) and not rewards
