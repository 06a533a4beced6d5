"""What the story has fixed: its secrets, its dead, who is still unseen, and what it owes."""

import re

from cardteller.core.text import listed
from cardteller.language.sentences import unquoted
from cardteller.language.words import any_of, has_phrase, names, stems, verbs
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw

_LIVELY = verbs(
    "say/said ask answer reply shout whisper call cry scream mutter speak/spoke tell/told laugh"
    " smile grin nod shrug sigh wave wink frown snarl growl hiss walk step run/ran come/came enter"
    " arrive appear emerge return stand/stood rise/rose climb crawl lunge leap/leapt charge turn"
    " lean reach grab hand offer open pull push draw/drew raise point look glance watch wait follow"
    " knock greet meet/met join lead/led take/took hold/held pour drive/drove stride/strode burst"
    " stagger stumble limp breathe cough blink stir wake/woke move swing/swung fire throw/threw"
    " beckon loom approach block rush hurry stroll saunter shake/shook"
)
_ACTING = (
    r"(?: [A-Z]\w+)?(?:,[^,]{1,40},)?(?: (?:\w+ly|now|then|still|just|again|himself|herself|itself"
    rf"|is|was))* (?:{_LIVELY}|(?:sits?|sat|sitting|gets?|got) (?:up|down|at|on|across|beside)"
    r"|(?:is|was) (?:alive|back|here|there))"
)
_REMEMBERED = re.compile(
    r"\b"
    + any_of(
        "remember\\w* recall\\w* memory memories used_to once would had photo\\w* portrait picture"
        " recording tape video footage dream\\w* died last_time before_(?:he|she|they) ago never"
        " no_longer (?:where|way|as|like|how|when)(?=_[A-Z])"
    )
)
_OWNED = re.compile(r"\b(?:of|for|over|beside|about|from|to|on|near|by|with|at|killed) $", re.I)
_SEEN = verbs("see/saw/seen glimpse spot face meet/met reveal confront behold/beheld watch")
_DENIED = re.compile(
    r"(?i)\b(?:no|not|never|nobody|none|if|whether|unseen|somewhere|rumou?r\w*|said|say)\b|n't"
)
# Words of a Principle that its sense doesn't hang on.
_INCIDENTAL = re.compile(
    r"\b(?:requires|performed|received|found|unexpected|unknown|strong|heavy|public|down|under"
    r"|joint|gear|equipment|system|complex|location|behavior|service|sympathetic)\b"
)


def canon_flaw(sentence: str, expect: Expect) -> Flaw | None:
    if flaw := secret_flaw(sentence, expect):
        return flaw
    narrated = unquoted(sentence)
    for person in expect.dead:
        if _acts(narrated, person, expect) and not _REMEMBERED.search(narrated):
            return Flaw("dead", "it brought back the dead", f"{person} is dead, and does nothing.")
    for person in expect.unseen:
        seen = re.search(rf"\b{_SEEN} (?:\w+ ){{0,2}}{names([person])}(?!'s)", narrated)
        shown = re.search(rf"{names([person])}'s (?:face|eyes|hands?|mouth|teeth|form)\b", narrated)
        if (seen or shown or _acts(narrated, person, expect, idly=True)) and not _DENIED.search(
            narrated
        ):
            advice = f"Show only traces of {person}, who is not here and is not seen."
            return Flaw("unseen", "it showed what is still unseen", advice)
    return None


def secret_flaw(text: str, expect: Expect) -> Flaw | None:
    if any(has_phrase(text, secret) for secret in expect.secrets):
        return Flaw("secret", "it gave something away", "Tell only what can be seen and heard.")
    return None


def dropped_flaw(text: str, expect: Expect) -> Flaw | None:
    missing = [owed for owed in expect.mentions if not mentions(text, owed)]
    if not missing:
        return None
    return Flaw(
        "dropped", f"it left out {listed(missing)}", f"Bring in, by name: {listed(missing)}."
    )


def mentions(text: str, owed: str) -> bool:
    """Whether the text brings in a Principle, in any inflection or word order."""
    words = set(stems(text))
    for choice in owed.split("/"):
        needed = stems(_INCIDENTAL.sub("", choice.casefold())) or stems(choice)
        if has_phrase(text, choice) or (needed and all(_has(words, stem) for stem in needed)):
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


def _acts(narrated: str, person: str, expect: Expect, *, idly: bool = False) -> bool:
    """Whether the person does something. With `idly`, waiting and watching don't count."""
    name = names([person])
    for found in re.finditer(rf"{name}{_ACTING}|“”,? (?:says|said|asks|calls) {name}", narrated):
        living = re.match(names(expect.humans), found[0])  # a relative with the same surname
        distant = idly and re.search(
            r"\b(?:wait|watch|mov|stir|tak|took|hold|follow)\w*$", found[0]
        )
        if not (living or distant or _OWNED.search(narrated[: found.start()])):
            return True
    return False
