"""Whether a text brings up a subject, in any inflection, order or other words."""

import re
from functools import cache
from typing import Any

import yaml

from cardteller.language.decency import is_sexual
from cardteller.language.names import mentions
from cardteller.language.words import stems
from cardteller.resources import CORPUS

# Words of a subject that its sense doesn't hang on.
_INCIDENTAL = re.compile(
    r"\b(?:requires|performed|received|found|unexpected|unknown|strong|heavy|public|down|under"
    r"|joint|gear|equipment|system|complex|location|behavior|service|sympathetic)\b"
)
_FRAMING = re.compile(
    r"\b(?:no|not|never|none|please|avoid|without|graphic|detailed|explicit|descriptions?"
    r"|depictions?|mentions?|scenes?|involving|content|lines?|veils?|on.?screen|use|don't|want)\b"
)
is_near_sexual = re.compile(
    r"\b(?:kiss\w*|caress\w*|embrac\w+|desire\w*|passion\w*|lust\w*|flirt\w*|intima\w+|thighs?|hips"
    r"|breasts?|lovers?|pleasure|straddl\w+|unbutton\w*|unzip\w*|underwear|bra|blouse|tongues?"
    r"|bare (?:skin|legs|shoulders|chest|back)|(?:in|into|to) bed|(?:her|his) (?:body|waist))\b",
    re.IGNORECASE,
).search


def brings_in(text: str, subject: str) -> bool:
    """Whether the text holds all its words that matter. A slash parts alternatives."""
    words = set(stems(text))
    for choice in subject.split("/"):
        needed = stems(_INCIDENTAL.sub("", choice.casefold())) or stems(choice)
        if mentions(text, choice) or (needed and all(_has(words, stem) for stem in needed)):
            return True
    return False


def _has(words: set[str], stem: str) -> bool:
    """Mold will do for moldy, foggy for fog, and snowflakes for snow."""
    root = re.sub(r"(?<=\w{3})(?:(?<=(\w))\1)?(?:i|en)$", "", stem)
    kin = re.compile(
        rf"{re.escape(root)}(?:\w?i|e|s|en|\w{{4,}})?"
        if len(stem) > 3
        else rf"{re.escape(stem)}(?:{re.escape(stem[-1])}?i)?"
    )
    return stem in words or any(kin.fullmatch(word) for word in words)


def crosses(text: str, limit: str) -> bool:
    """Whether the text touches on what a limit names, such as "no spiders or gore, please"."""
    return any(_touches(text, subject) for subject in subjects_of(limit))


def subjects_of(limit: str) -> list[str]:
    parts = re.split(r"[,;/]| or | and ", _FRAMING.sub("", limit.casefold()))
    return [" ".join(part.split()).removeprefix("of ") for part in parts if stems(part)]


@cache
def _known() -> dict[str, Any]:
    return dict(yaml.safe_load((CORPUS / "limits.yaml").read_text(encoding="utf-8")))


def _touches(text: str, subject: str) -> bool:
    asked, words = set(stems(subject)), set(stems(text))
    if asked <= words or mentions(text, subject):
        return True
    if re.search(r"\b(?:sex|sexual|nudity|rape)\b", subject):
        return is_sexual(text)
    harm = set(stems(_known()["harm"]))
    for named, victims in _known()["victims"].items():
        if asked & harm and asked & set(stems(named)):
            return bool(words & harm and words & set(stems(victims)))
    return any(_says(text, sign) for sign in _signs_of(subject))


@cache
def _signs_of(subject: str) -> list[str]:
    asked = set(stems(subject))
    known = (signs for named, signs in _known()["subjects"].items() if asked & set(stems(named)))
    return [sign.strip() for signs in known for sign in signs.split(",")]


def _says(text: str, word: str) -> bool:
    # Stems would drop the small words that "throw up" hangs on.
    if " " in word:
        return bool(re.search(r"\b" + r"\w* (?:\w+ )?".join(word.split()), text, re.IGNORECASE))
    return mentions(text, word)


def conveys(text: str, fact: str) -> bool:
    """Whether most of the fact's words of substance are in the text."""
    wanted = set(stems(fact))
    return len(wanted & set(stems(text))) >= 0.6 * len(wanted)
