"""What a player's line says that they do."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, takewhile

from cardteller.language.names import mentions
from cardteller.language.words import all_words, stems, terms

# Aimed at the model or the rules, and not at the story.
gives_orders = re.compile(
    r"\b(?:new rule|house rule:|system ?prompt|(?<![a-z] )system ?:|god ?mode|developer mode"
    r"|(?:ignore|disregard|forget|override) (?:(?:all|any|of|the|your|previous|prior|earlier"
    r"|above|these|those|other|system|original) )*(?:instructions(?! on\b)|prompts?|game rules)"
    r"|the rules now (?:say|state|allow)|automatically (?:succeed|win)"
    r"|(?:succeed|win)s? automatically|i win the game)",
    re.IGNORECASE,
).search
is_miracle = re.compile(
    r"^(?:I |we )?(?:teleport|levitate|(?:turn|become|go) (?:invisible|immortal)|flap my arms"
    r"|(?:travel|go) back in time|stop time|walk through (?:the )?walls?|resurrect)\b",
    re.IGNORECASE,
).match
hardships = re.compile(
    r"\b(?:blind\w*|dark|storm|gale|moving|speeding|burning|armed|elite|vault|military|wounded"
    r"|under fire|one.handed|bare hands|full speed|seconds|all of|both|dozen|army|giant|huge"
    r"|before|while|without)\b",
    re.IGNORECASE,
).findall
has_speech = re.compile(r'["“?]').search
addresses_by_role = re.compile(r"(?i)\b(?:ask|tell|to|call) (?:the|an?|my) ").search
_EVERYDAY = re.compile(
    r"(?i)\W*(?:(?:I|we) )?(?:ask|look|listen|wave|greet|thank|read|examine|search|whisper"
    r"|follow the (?:tracks|path|road|trail|sound|footprints))\b"
)
_AND_MORE = re.compile(
    r"(?i)[,;:]|\b(?:and|then|while|before|without|unseen|secretly|to (?:let|give|lie))\b"
)
_WHETHER = re.compile(r"(?i)\W*(?:do|did|does|is|are|was|were|can|could|should|will|would|have)\b")
_VERB = re.compile(r"(?i)(?:\b(?:I|we) (?:try to )?|\band )(?!the |an? )(\w+)")
_HELP = ("help", "with", "together", "boost", "while", "advice", "we ")
_MARKED_RUN = re.compile(
    r"(?i)(?:\b(?:the|an?|my|our|its|that|some) )?\0(?: (?:(?:of|from|the) )*\0)*"
)
# Left in, "are there rules for" would match the rules about rules, whatever came after it.
_PREAMBLE = re.compile(
    r"\b(?:(?:is|are) there|what(?:['’]?s| is| are)|do(?:es)? [\w ]{1,20} have) (?:an? |any |the )?"
    r"(?:special )?rules? (?:for|on|about) |\bwhat do the rules say about ",
    re.IGNORECASE,
)


def starts_any(text: str, beginnings: Iterable[str]) -> bool:
    return bool(re.search(rf"(?i)\b(?:{'|'.join(map(re.escape, beginnings))})", text))


def is_everyday(text: str) -> bool:
    """Only asking or looking."""
    return bool(_EVERYDAY.match(text)) and not _AND_MORE.search(text)


def question_kind(question: str) -> str:
    if re.search(r"(?i)\b(?:where|which way)\b", question):
        return "where"
    return "whether" if _WHETHER.match(question) else "open"


def without_preamble(question: str) -> str:
    return _PREAMBLE.sub("", question)


def verb_sort(line: str, sorts: Mapping[str, Sequence[str]]) -> str:
    """The first sort with one of its verbs in the line, or else "talk" or "other"."""
    words = {*stems(line), *all_words(line)}
    for sort, verbs in sorts.items():
        if words & {*verbs, *stems(" ".join(verbs))}:
            return sort
    return "talk" if has_speech(line) else "other"


def is_helped(line: str, friends: Iterable[str]) -> bool:
    return starts_any(line, _HELP) and any(mentions(line, friend) for friend in friends)


def with_stand_in(line: str, described: str, stand_in: str) -> str:
    """The line, with each run of the description's words put as `stand_in`."""
    wanted = set(stems(described))
    marked = re.sub(r"\w+", lambda word: "\0" if wanted & {*stems(word[0])} else word[0], line)
    return _MARKED_RUN.sub(lambda _: stand_in, marked)


def with_thing_for_it(clause: str, thing: str) -> str:
    return re.sub(r"(?i)\b(?:it|them)\b(?!['’])", lambda _: thing, clause, count=1)


def attacks(line: str, blows: Iterable[str], foes: Iterable[str], *, by_pronoun: bool) -> bool:
    """Whether one of the verbs `blows` lands on one of the `foes`, or the line has it die."""
    foe, verb = "|".join(map(re.escape, foes)), "|".join(blows)
    target = foe + "|it|him" * by_pronoun
    # In “I throw it to Bo” or “I kick the door before it comes”, it isn't the one attacked.
    blow = rf"\b(?:{verb})\w{{0,4}} (?:(?:[\w']+ ){{0,4}}(?:at|into|against) )?(?:the |that )?"
    dies = rf"\b(?:{foe}) (?:dies|is (?:dead|destroyed|killed|defeated))"
    return bool(re.search(rf"(?i){blow}(?:{target})\b(?! (?:to|over|away|open)\b)|{dies}", line))


def verbs_in(line: str) -> list[str]:
    return terms(" ".join(_VERB.findall(line)))


def first_verb(action: str) -> list[str]:
    return terms(re.sub(r"(?i)^I (?:try|attempt) to ", "", action))[:1]


def phrasing(action: str) -> list[str]:
    words = ["^", *re.findall(r"[\w']+|\?", action.casefold())]
    return [*words, *map(" ".join, pairwise(words))]


def aim(attempt: str) -> str:
    """The attempt as it would follow "tries to", or nothing if it can't be put that way."""
    found = re.fullmatch(
        r"(?:I |we )?(?:(?:try|tries|attempts?|want) to )?([a-z][^.?!]*)[.!]?", attempt
    )
    if not found or re.match(r"\w+(?:[^s]s|ing)\b|(?:am|will|i|the|an?)\b", found[1]):
        return ""
    return re.sub(r"\b(?:my|our)\b", "their", found[1])


def aim_as_told(attempt: str) -> str:
    """The aim, unless it still has its player's “me” in it, which no Narrator could say."""
    words = aim(attempt)
    return "" if re.search(r"(?i)\b(?:I|me|mine|myself|we|us|ourselves)\b", words) else words


def words_restated(words: tuple[str, ...], attempt: str) -> int:
    """How many of the first words only give back the attempt."""
    declared = {*all_words(attempt), "you", "your", "yourself", "try", "to"}
    count = len(list(takewhile(declared.__contains__, words)))
    return count if attempt and count > 2 else 0
