"""What a typed action is, as far as plain code can tell."""

import re
from collections.abc import Iterable

from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.view import NpcView
from cardteller.language.words import stems
from cardteller.narration.guards import mentions

_STOP = (
    "and|or|but|to|for|with|at|in|on|of|from|into|that|which|who|what|if|while|before|after|so|then"
    "|is|are|was|up|down|out|off|over|under|behind|again|open|as|by|near|through|more|\\w+ly"
)
_THING = re.compile(rf"\b(?:the|that|those|this|an?) ((?:(?!(?:{_STOP})\b)[\w'-]+ ?){{1,3}})", re.I)
_FOE = r"adversary|monster|creature|thing (?:in|from) the attic"
_EVERYDAY = re.compile(
    r"(?i)\W*(?:(?:I|we) )?(?:ask|look|listen|wave|greet|thank|read|examine|search|whisper"
    r"|follow the (?:tracks|path|road|trail|sound|footprints))\b"
)
_AND_MORE = re.compile(
    r"(?i)[,;:]|\b(?:and|then|while|before|without|unseen|secretly|to (?:let|give|lie))\b"
)
_SHARED_WORDS = 2  # with the weakness, for an action to be using it


def starts_any(text: str, beginnings: Iterable[str]) -> bool:
    return bool(re.search(rf"(?i)\b(?:{'|'.join(map(re.escape, beginnings))})", text))


def is_everyday(text: str) -> bool:
    """Only asking or looking, which is never worth a pull."""
    return bool(_EVERYDAY.match(text)) and not _AND_MORE.search(text)


def verb_of(plot: Plot, text: str) -> str:
    words = set(stems(text)) | set(re.findall(r"\w+", text.lower()))
    for sort, verbs in plot.oracle.table("verbs").items():
        if words & {*verbs, *stems(" ".join(verbs))}:
            return str(sort)
    return "talk" if re.search(r'["“?]', text) else "other"


def thing_in(text: str) -> str:
    """The first thing named, as in “the towels”."""
    found = _THING.search(text)
    return f"the {found[1].strip()}" if found else "it"


def attacks_adversary(plot: Plot, text: str) -> bool:
    name = re.escape(plot.slots["adversary"].lower().removeprefix("the "))
    target = rf"{_FOE}|{name}" + ("|it|him" if plot.hunted else "")
    verbs = "|".join(plot.oracle.table("verbs")["attack"])
    # In “I throw it to Bo” or “I kick the door before it comes”, it isn't the one attacked.
    blow = rf"\b(?:{verbs})\w{{0,4}} (?:(?:[\w']+ ){{0,4}}(?:at|into|against) )?(?:the |that )?"
    dies = rf"\b(?:{_FOE}|{name}) (?:dies|is (?:dead|destroyed|killed|defeated))"
    return bool(re.search(rf"(?i){blow}(?:{target})\b(?! (?:to|over|away|open)\b)|{dies}", text))


def uses_weakness(plot: Plot, text: str) -> bool:
    weakness = plot.year.weakness
    shared = {word for word in stems(text) if len(word) > 2} & set(stems(weakness))
    named = any(
        mentions(weakness, day.principle) and mentions(text, day.principle)
        for day in plot.year.principles
    )
    enough = min(_SHARED_WORDS, len(set(stems(weakness)))) or 1
    return named or len(shared) >= enough or "weakness" in text.lower()


def addressed(plot: Plot, text: str) -> NpcView | None:
    """The Key NPC whom the words are for: one who is named, or else the one in the scene."""
    if verb_of(plot, text) != "talk" and "," not in text:
        return None
    for npc in plot.year.npcs:
        if not npc.adversary and mentions(text, npc.name.split()[-1]):
            return npc
    asks_another = re.search(r"(?i)\b(?:ask|tell|to|call) (?:the|an?|my) ", text)
    return plot.npc if verb_of(plot, text) == "talk" and not asks_another else None
