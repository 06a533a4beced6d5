"""Whether a word that could be sexual has its everyday sense, going by what it is said of.

In any doubt it hasn't: what it is said of must be a known noun that is no person and no part,
picture or garment of one.
"""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from cardteller.language.lexicon import is_worn
from cardteller.language.tagging import sorts_of, tagged
from cardteller.language.words import any_of

Words = Sequence[str]

_OF_A_PERSON = re.compile(
    any_of(
        "bod(?:y|ie) figure form shape silhouette outline shadow reflection skin flesh back front"
        " bottom behind rear top thing part bit self one pair couple lip leg hip chest curve member"
        " photo\\w* picture pic image snapshot selfie polaroid video tape film movie drawing sketch"
        " painting portrait poster magazine model scene shot calendar spread bed bedroom mattress"
        " shower bath tub sauna swim dip romp party game dance pose massage touch kiss smile look"
        " glance wink gaze voice whisper purr moan walk way move charm beauty desire lust passion"
        " love fantasy dream thought feeling stuff fun time night act date crush flame steady toy"
        " dress skirt outfit costume uniform clothe clothing short bikini swimsuit suit gown"
        " nightgown nightie slip robe towel underwear bra blouse shirt stocking thong strap"
        " moment minute second"
        " sight idea tone session bar beach club cake statue lovebird chick fox"
    ).replace(")\\b", ")s?")
).fullmatch
_PEOPLE = re.compile(any_of("i me my we us our you your he him his she her they them their")).match
_POINTS = ("the", "a", "an", "its", "this", "that", "these", "those", "no", "every")
_OWNS = ("my", "his", "her", "our", "their", "your")
_ENDS_A_PHRASE = re.compile(
    any_of(
        "and but or so because while until when if that on in at by under beside near next to for"
        " from of with against over across behind into open closed shut going is are was were"
    )
    + r"|\."
).fullmatch
_LINKS = re.compile(any_of("is are was were stands? stood lies? looks? stark quite all now"))
_TEMPTATIONS = ("power", "money", "greed", "fame", "hunger", "disease", "fire", "war")
_SOLID = ("thing", "place", "part", "vehicle")
_ANY = (*_SOLID, "animal", "idea", "time")


def is_everyday(sign: str, before: Words, after: Words) -> bool:
    """`before` and `after` are the rest of its text, in lower case and with "." for any stop."""
    if owner := re.search(r"\bthe (\w+)'s \w+$", " ".join([*before[-1:], sign])):
        return _is(owner[1], (*_SOLID, "animal"))  # the river's curves
    if watched := re.search(r"\bthe (\w+) (?:bathing|in the \w+)$", sign):
        return _is(watched[1], ("animal",))
    return any(re.fullmatch(signs, sign) and test(before, after) for signs, test in _TESTS)


def _is(word: str, sorts: Sequence[str]) -> bool:
    """In either of its two likeliest senses."""
    return bool(set(sorts_of(word)[:2]) & set(sorts)) and not _is_human(word)


def _is_human(word: str) -> bool:
    return bool(_OF_A_PERSON(word) or sorts_of(word)[:1] in (("person",), ("body",), ("group",)))


def _phrase(words: Words) -> list[str]:
    return list(takewhile(lambda word: not _ENDS_A_PHRASE(word), words))


def _begins_with(words: Words, sorts: Sequence[str], leads: Sequence[str] = _POINTS) -> bool:
    """With "the" or the like, since Wren and June are nouns too."""
    phrase = _phrase(words[1:])[:3]
    if not (phrase and words[0] in leads) or any(map(_is_human, phrase)):
        return False
    nouns = [word for word in phrase if sorts_of(word)]
    owned = words[1 + len(phrase) :][:1] == ["of"] and len(_phrase(words[1:])) == len(phrase)
    goes_on = not owned or _is_nobodys(words[2 + len(phrase) :])
    return any(_is(noun, sorts) for noun in nouns[:2]) and goes_on and "'s" not in " ".join(phrase)


def _is_nobodys(words: Words) -> bool:
    """What follows "of": "the barn" or "bacon", and not "the girl" or a name."""
    bare = _phrase(words)[:2]
    stuff = any(_is(word, ("thing",)) or word.endswith("ing") for word in bare)
    return _begins_with(words, _ANY) or (stuff and not {*bare} & {*_OWNS} and _nobody_in((), bare))


def _subject_is(before: Words, sorts: Sequence[str]) -> bool:
    """The whole of it, from the start of the clause: "the old poplars are"."""
    clause = list(takewhile(".".__ne__, reversed(before)))[::-1]
    while clause and _LINKS.fullmatch(clause[-1]):
        clause.pop()
    whole = 1 < len(clause) <= 4 and len(_phrase(clause)) == len(clause)
    return whole and _begins_with(clause, sorts) and _is(clause[-1], sorts)


def _nobody_in(before: Words, after: Words) -> bool:
    words = [*before, *after]
    return not any(_PEOPLE(word) or _is_human(word) for word in words)


def _describes(before: Words, after: Words, sorts: Sequence[str]) -> bool:
    put_on = any(word.lemma in ("wear", "in") for word in tagged(" ".join(before[-2:])))
    if not after or put_on or any(is_worn(word.lemma) for word in tagged(" ".join(_phrase(after)))):
        return False
    return _is(after[0], sorts) and _begins_with([*before[-1:], *after], sorts)


def _bare(before: Words, after: Words) -> bool:
    """A naked fuse, naked hostility, an orchard that is naked."""
    felt = before[-1:] == ["with"] and _describes(["a"], after, ("idea",))
    return felt or _describes(before, after, (*_SOLID, "animal")) or _subject_is(before, _SOLID)


def _alluring(before: Words, after: Words) -> bool:
    return _describes(before, after, _ANY) and _nobody_in(before, after)


def _led_on(before: Words, after: Words) -> bool:
    """By the promise of a new mall. A bare noun, such as Hope, may be a name."""
    if after[:1] != ["by"]:
        return False
    return _begins_with(after[1:], ("idea",)) or " ".join(after[1:2]) in _TEMPTATIONS


def _stirs_nobody(before: Words, after: Words) -> bool:
    return after[:1] != ["by"] and _begins_with(after, _ANY) and _nobody_in(before, after)


def _a_things_part(before: Words, after: Words) -> bool:
    """A grease nipple, the cleavage of the slate, an orgy of spending."""
    if after[:1] in (["of"], ["on"]) and before[-1:] in (["the"], ["a"], ["an"]):
        return _is_nobodys(after[1:]) and _nobody_in(before, after)
    return len(before) > 1 and _is(before[-1], ("thing",)) and before[-2] in _POINTS


def _only_a_modifier(before: Words, after: Words) -> bool:
    """A dress bag, a picture frame, a skirt caught on the thorns."""
    if after[:1] == ["from"]:
        return _begins_with(after[1:], _SOLID)
    return bool(after) and len(_phrase(after)) == 1 and _is(after[0], ("thing",))


_TESTS: Sequence[tuple[str, Callable[[Words, Words], bool]]] = (
    ("naked|topless|horny", _bare),
    ("seductive|sensual|voluptuous|kinky|skimpy", _alluring),
    ("seduced|ravished", _led_on),
    (r"undress(?:es|ed|ing)?", lambda _, after: _begins_with(after, ("thing",))),
    ("aroused", _stirs_nobody),
    ("strippers?|nipples?|cleavage", _a_things_part),
    (
        "no clothes on",
        lambda before, after: before[-2:-1] == ["there"] and _begins_with(after, _SOLID),
    ),
    ("orgy", lambda before, after: after[:1] == ["of"] and _a_things_part(before, after)),
    (
        r"\w+ (?:off |down )?\w+ (?:dress|pants|skirt|trousers)|dirty (?:picture|photo)",
        _only_a_modifier,
    ),
    (
        r"(?:sleep\w*|slept|ma[kd]\w+ out|\w+ base) with",
        lambda _, after: _begins_with(after, ("thing",), (*_POINTS, *_OWNS)),
    ),
    (
        r"(?:sleep\w*|slept) together|g[eo]t\w* laid|no clothes on|\w+ with pleasure",
        lambda before, _: _subject_is([w for w in before if w != "has"], (*_SOLID, "animal")),
    ),
    (
        r"go\w* all the way (?:with them|together)|went all the way (?:with them|together)",
        lambda _, after: (
            "to" in after[:3] and _begins_with(after[after.index("to") + 1 :], ("place", "part"))
        ),
    ),
)
