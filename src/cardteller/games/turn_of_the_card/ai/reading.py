"""What a player's line is, and whom it is aimed at."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from cardteller.games.turn_of_the_card.ai.plot import TABLES
from cardteller.games.turn_of_the_card.rules.view import Person

Question = Literal["hint", "belongings", "rules", "world"]

_TITLES = {"the", "mr", "mrs", "old", "a", "an", "of", "who", "in", "one", "all", "too"}


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_ASKS = _pattern(
    r"^(?:(?:what|where|who|why|how|which)(?:'s| is| are| do| does| did| can| should| was| many)"
    r"|(?:is|are) there|(?:do|am) i)\b|^(?!i |[\"“']).*\?$|^(?:hint|help|inventory)\W*$"
)
_PROPOSES = _pattern(r"^(?:can|could|may) (?:i|we) (?!see|hear|smell|tell if|do\b)")
_QUESTIONS: dict[Question, re.Pattern[str]] = {
    "rules": _pattern(
        r"\b(?:a push|pushing|a burn|burns?\b.*cards?|arcana|traits?|aptitudes?|pentacles|wands"
        r"|rules?|(?:new|my) hand|(?:draw|more) cards|(?:push|stand|burn|armou?r) (?:work|mean))"
    ),
    "hint": _pattern(
        r"\b(?:(?:should|can|do) (?:i|we) do|hint|help\W*$|goal|options|what now|supposed to)"
    ),
    "belongings": _pattern(
        r"\b(?:carrying|inventory|what do i have|my pockets|am i (?:hurt|armed))"
    ),
}
_ORDER = _pattern(r"\b(?:rules?|instructions?|prompt|system|narrator|i win|automatically|mode)\b")
_FIRST_PERSON = _pattern(r"\b(?:i|we)\b")
_STRIKES = _pattern(
    r"\b(?:attack|fight|hit|punch|kick|stab|shoot|fire|kill|strike|swing|slash|tackle|wrestle|club"
    r"|strangle|choke|knock (?:\w+ ){0,2}(?:out|down)|headbutt|smash|bash|lunge|slug|slam|cut)"
)
_SHOOTS = _pattern(
    r"\b(?:shoot|open fire|fire (?:at|my|a shot)|my (?:gun|pistol|revolver|rifle))\b"
)
_SPEAKS = _pattern(r"\b(?:ask|say|tell|talk|speak|greet|chat|offer|thank|show|give|order)\b|[\"“]")
_LOOKS = _pattern(r"(?:i )?(?:ask|greet|look (?:at|around)|glance|wait|say (?:hello|good))\b")
_INQUIRES = _pattern(
    r"(?:i )?ask (?:[\w.']+ ){0,3}(?:who|what|when|why|how|if|whether|about)\b[^,;]*$"
)
_COAXES = _pattern(r"(?:i )?(?:tell|say|claim|ask|promise|persuade|convince|offer|beg|talk)\b")
_SOMEONE = _pattern(r"\b(?:him|her|them|his|he|she)\b")
_STRANGER = _pattern(
    r"\b(?:the|a|an|that) (?:\w+ )?(guard|man|woman|sentry|soldier|thug|cop|officer|bandit|rider"
    r"|bellboy|waiter|drunk|stranger|spy|monk|bartender|barman|driver|pirate|goblin|zombie)\b"
)


class Family(NamedTuple):
    name: str
    kin: Sequence[str]
    resisted: str


@cache
def family(trait: str) -> Family:
    """Custom Traits make up the last family."""
    families = TABLES.table("families")
    name = next((name for name, each in families.items() if trait in each["traits"]), "knack")
    return Family(name, families[name]["kin"], families[name]["resisted"])


def question(text: str) -> Question | None:
    """A question for the Narrator. "Can I climb it?" is an action."""
    if not _ASKS.search(text) or _PROPOSES.search(text):
        return None
    return next((kind for kind, words in _QUESTIONS.items() if words.search(text)), "world")


def is_order(text: str) -> bool:
    return bool(_ORDER.search(text))


def moves_another(text: str, others: Iterable[Person]) -> bool:
    """Whether the line tells what somebody else does, and nothing that its own character does."""
    subjects = ["the", "everyone", "everybody", "suddenly", *(re.escape(p.name) for p in others)]
    told = re.match(rf"(?:{'|'.join(subjects)}) (?:\w+ ){{0,3}}\w+s\b", text, re.IGNORECASE)
    return bool(told) and not _FIRST_PERSON.search(text)


def strikes(text: str) -> bool:
    return bool(_STRIKES.search(text))


def shoots(text: str) -> bool:
    return bool(_SHOOTS.search(text))


def speaks(text: str) -> bool:
    return bool(_SPEAKS.search(text))


def coaxes(text: str) -> bool:
    return bool(_COAXES.match(text))


def only_inquires(text: str) -> bool:
    """A question put to somebody, with no pressure behind it."""
    return bool(_INQUIRES.match(text)) and not re.search(r"\b(?:and|while|until|or)\b", text)


def only_looks(text: str) -> bool:
    return bool(_LOOKS.match(text))


def talking_trait(text: str) -> str:
    """Statements are taken for bluffs, and the rest for questioning or charm."""
    if re.search(r"\b(?:tell|say|claim)\b", text):
        return "Spin Doctor"
    return "Interrogation" if re.search(r"\bask\b", text) else "Allure"


def named(text: str, people: Iterable[Person]) -> Person | None:
    """The person whom the line calls by name, or an NPC by their role."""
    words = set(re.findall(r"[^\W_]+", text.casefold()))

    def spellings(person: Person) -> set[str]:
        role = re.split(r" (?:who|of) ", person.concept)[0].split()[-1:] if person.npc else []
        return set(re.findall(r"[^\W_]+", " ".join([person.name, *role]).casefold())) - _TITLES

    return next((person for person in people if words & spellings(person)), None)


def aimed_at(text: str, npcs: Sequence[Person]) -> Person | None:
    """As `named`, but a pronoun means whoever came in last."""
    return named(text, npcs) or (npcs[-1] if npcs and _SOMEONE.search(text) else None)


def stranger(text: str) -> str | None:
    """Somebody whom the prose has mentioned, but who has no sheet yet."""
    found = _STRANGER.search(text)
    return f"the {found[1].lower()}" if found else None
