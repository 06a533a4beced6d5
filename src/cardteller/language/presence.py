"""Whether a text has somebody there: acting, seen or hurt."""

import re
from collections.abc import Sequence

from cardteller.language.names import find_mentions, name_pattern
from cardteller.language.words import any_of, verbs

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
_TAKES = verbs("take/took pick pocket grab snatch")
_SEEN = verbs("see/saw/seen glimpse spot face meet/met reveal confront behold/beheld watch")
_DENIED = re.compile(
    r"(?i)\b(?:no|not|never|nobody|none|if|whether|unseen|somewhere|rumou?r\w*|said|say)\b|n't"
)
tells_of_a_hurt = re.compile(
    r"\b(bleed|bled|blood|wound|limp|bandag|injur|hurt|gash|sprain|fractur|stitch|crutch|bitten"
    r"|stabbed|bullet|sling\b|broken (?:arm|leg|wrist|ankle|nose|rib|hand|finger))",
    re.IGNORECASE,
).search


def is_active(narrated: str, person: str, others: Sequence[str]) -> bool:
    """Whether the person acts now, and not in a memory. `others` may share their surname."""
    return _acts(narrated, person, others) and not _REMEMBERED.search(narrated)


def is_seen(narrated: str, person: str, others: Sequence[str]) -> bool:
    name = name_pattern([person])
    body = "(?:face|eyes|hands?|mouth|teeth|form)"
    seen = rf"\b{_SEEN} (?:\w+ ){{0,2}}{name}(?!'s)|{name}'s {body}\b"
    shown = re.search(seen, narrated) or _acts(narrated, person, others, idly=True)
    return bool(shown) and not _DENIED.search(narrated)


def _acts(narrated: str, person: str, others: Sequence[str], *, idly: bool = False) -> bool:
    """Whether the person does something. With `idly`, waiting and watching don't count."""
    name = name_pattern([person])
    for found in re.finditer(rf"{name}{_ACTING}|“”,? (?:says|said|asks|calls) {name}", narrated):
        living = re.match(name_pattern(others), found[0])
        distant = idly and re.search(
            r"\b(?:wait|watch|mov|stir|tak|took|hold|follow)\w*$", found[0]
        )
        if not (living or distant or _OWNED.search(narrated[: found.start()])):
            return True
    return False


def is_taken(narrated: str, thing: str) -> bool:
    """Whether "you" take it up."""
    taking = rf"(?i)\b(?:you|and) (?:\w+ly )?{_TAKES}(?: up)? ((?:[\w'-]+ ?){{1,4}})"
    objects = (found[1] for found in re.finditer(taking, narrated))
    return any(find_mentions(words, {thing: [thing]}) for words in objects)
