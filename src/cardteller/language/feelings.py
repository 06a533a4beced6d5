"""Words that tell what somebody decides, thinks or feels."""

import re
from collections.abc import Sequence

from cardteller.language.names import name_pattern
from cardteller.language.sentences import unquoted
from cardteller.language.words import any_of, verbs

_COMMITS = verbs(
    "decide choose/chose/chosen resolve vow promise agree opt refuse accept decline consent confess"
    " admit apologize apologise forgive/forgave surrender volunteer pledge intend plan conclude"
    " betray abandon renounce spare"
) + (
    r"|(?:swears?|swore|swearing) (?:to|that|never|revenge|vengeance|off|an oath|s?he|you)\b"
    r"|(?:makes?|made|making) (?:up \w+ mind|(?:a|the|his|her|your) (?:\w+ )?(?:decision|choice"
    r"|note|vow|promise|pact|deal|oath))"
    r"|(?:lets?|letting) (?:(?:him|her|them|it|the \w+) (?:go|live)(?=\W*$)|the matter)"
    r"|(?:settles?|settled) (?:on an?|for)\b|(?:takes?|took) the (?:deal|offer|job|bribe)"
    r"|(?:gives?|gave|giving) up\b|(?:changes?|changed) \w+ mind|(?:thinks?|thought) better of"
    r"|(?:knows?|knew) (?:now )?(?:s?he|you|they) (?:must|will never|would never)|determined to"
)
_THINKS = verbs(
    "wonder hope wish regret love hate trust pity envy resent yearn despise dread reckon muse"
    " consider ponder enjoy relish adore loathe crave"
) + (
    r"|(?:thinks?|thought)\W*$|(?:figures?|figured) (?!out)|(?:knows?|knew) (?:in \w+ heart|deep)"
    r"|(?:thinks?|thought|thinking) (?:to \w+self|of|about)"
    r"|(?:(?:reali[sz]\w+|knows?|knew|finds?) \w+ (?:\w+ )?)?(?:falls?|fell|fallen|is|are)"
    r" (?:\w+ly )?in love"
    r"|(?:finds?|found|reali[sz]e[sd]?) (?:s?he|you) (?:enjoy|like|love|hate|want|no longer)"
    r"|no longer (?:believe|care|trust|want|love|fear)"
    r"|(?:is|are|was|were|'re) (?:sure|certain|convinced)$"
    r"|(?:wants?|wanted|longs?|longed) (?:to|nothing|for)\b"
)
_EMOTION = any_of(
    "fear terror dread panic guilt shame pride relief joy anger rage fury sorrow sadness grief"
    " regret despair envy jealousy love hatred disgust excitement triumph satisfaction frustration"
    " elation remorse pity determination happiness anxiety affection disappointment gratitude"
    " hope doubt longing loneliness resentment contempt delight humiliation embarrassment"
)
_MOVED = any_of(
    "prouder happier sadder angrier homesick lonely hopeful hopeless bitter foolish anxious nervous"
    " afraid scared terrified frightened guilty ashamed proud relieved happy glad angry furious sad"
    " sorry jealous disgusted excited triumphant satisfied frustrated elated thrilled delighted"
    " heartbroken grateful embarrassed humiliated determined confident overjoyed devastated smug"
)
_FEELS = (
    rf"(?:feels?|felt|feeling|is|are|was|were|'re|grows?|grew) (?:\w+ )?(?:{_MOVED}"
    rf"|(?:with|by) {_EMOTION})"
    rf"|(?:feels?|felt|feeling) (?:(?!his|her|their)\w+ ){{0,4}}{_EMOTION}"
)
# These two take a clause's words from its verb on.
decides = re.compile(rf"(?:{_COMMITS})(?! the (?:wrong|right))").match
feels = re.compile(f"{_THINKS}|{_FEELS}").match
takes_nerve = re.compile(
    r"(?i)\b(?:nerves?|calm|cool|fear|panic|courage|steady|steel|brave|resist|terror|composure"
    r"|flinch|ground|together)"
).search


def mind_is_made_up(sentence: str, people: Sequence[str]) -> bool:
    whose = rf"(?:{name_pattern(people)}'s|[Yy]our)"
    made = r"(?:mind|decision|choice) (?:(?:is|was|has been) )?(?:already )?made\b"
    return bool(re.search(rf"{whose} {made}", unquoted(sentence)))


def feeling_sweeps_over(sentence: str, people: Sequence[str]) -> bool:
    whom = rf"(?:your?\b|{name_pattern(people)})"
    pattern = rf"\b(?i:{_EMOTION}) \w+(?:s|ed|pt) (?:(?:over|through|in|at|inside|up) )*{whom}"
    return bool(re.search(pattern, unquoted(sentence)))
