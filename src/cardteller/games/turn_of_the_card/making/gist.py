"""What a premise asks for: its shape, its setting, its tone, and what each of its nouns is."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from statistics import fmean

from cardteller.games.turn_of_the_card.making.tables import ANYWHERE, allowed, table
from cardteller.gm.likeness import likeness
from cardteller.language.premises import (
    Noun,
    aim_of,
    deadline_of,
    is_oneself,
    nouns_of,
    object_of,
    opens_on_a_noun,
    speaks_of_oneself,
)
from cardteller.language.tagging import sorts_of
from cardteller.language.words import stems
from cardteller.library.library import Library

_MASKS = {"being": "someone", "place": "somewhere", "thing": "something"}
_WHERE = ("in", "at", "across", "inside", "aboard", "through", "into")
_FEW = 5  # examples, by which a noun's kind is judged
_LIKELY = 0.05  # for the kind that a noun's position suggests
_LISTED = 0.08  # for the kind that the lexicon gives it
_SORTS = {"person": "being", "animal": "being", "thing": "thing"}
_A_NOUN = 0.25  # the least likeness by which its kind is known
_SURELY = 0.12  # more like a place than anything else, for a word that isn't a noun of its own
_A_SETTING = 0.42
_A_PLACE = 0.5  # likeness of the premise's own place to one of the setting's
_SAME_NOUN = 0.08  # for each that the premise shares with a setting's examples
_SAME_VERB = 0.08
_A_SHAPE = 0.35
_ANY_AIM = "undertaking"  # the shape for an aim that is like none
_THWARTING = ("defence", "mystery", "negotiation")  # what somebody wants is what must not happen
_A_THREAT = 0.33  # the least likeness to anything rough
_ROUGH = 0.05  # by which a premise must be more rough than gentle, in a gentle setting
_VIOLENCE = "violence, a fight, weapons, blood, harm and injury"


@dataclass(frozen=True)
class Gist:
    premise: str
    shape: str
    setting: str
    gentle: bool
    aim: str  # as it would follow "you must"; empty if the premise states none
    deadline: str
    nouns: Mapping[Noun, str]  # each one's kind, leaving out the players themselves
    heroes: str = ""  # who the premise makes the players, if it says


@cache
def verbs() -> frozenset[str]:
    """Those that the shapes' examples open on."""
    firsts = (like.split()[0] for shape in table("shapes").values() for like in shape["like"])
    return frozenset(firsts)


def states_aim(premise: str) -> bool:
    """Whether it says what must be done. "Get it back" says too little."""
    aim = aim_of(premise, verbs())
    return bool(aim and not aim.wished and nouns_of(f"must {aim.words}", ()))


def read(
    premise: str, library: Library, limits: Sequence[str] = (), goal: str = "", before: str = ""
) -> Gist:
    """`goal` is for a premise with none. The setting of the one `before` holds by default."""
    text = f"You must {goal}." if goal else premise
    kinds, aim = _nouns(text, library), aim_of(text, verbs())
    everything = _nouns(premise, library)
    shape = _shape(text, kinds, aim.start if aim else 0, premise, library)
    players = _players(text, kinds, aim.start) if aim else []
    if not aim and table("shapes")[shape].get("heroes"):
        players = [noun for noun in kinds if not noun.start and kinds[noun] == "being"]
    if aim and aim.wished and shape in _THWARTING:  # it is the foe's
        aim, players = None, []
    if aim and not goal and not nouns_of(f"must {aim.words}", ()):
        aim = None
    setting = _setting(premise, everything, library)
    if setting == ANYWHERE and before:
        setting = _setting(before, _nouns(before, library), library)
    gentle = not allowed(_VIOLENCE, limits) or _is_gentle(f"{before} {premise}", setting, library)
    places = {noun: kind for noun, kind in everything.items() if kind == "place"}
    nouns = places | {noun: kind for noun, kind in kinds.items() if noun not in players}
    words, heroes = aim.words if aim else "", _heroes(premise, everything, shape)
    return Gist(premise, shape, setting, gentle, words, deadline_of(premise), nouns, heroes)


def _heroes(premise: str, kinds: Mapping[Noun, str], shape: str) -> str:
    aim = aim_of(premise, verbs())
    if not aim or (aim.wished and shape in _THWARTING):
        return ""
    found = _players(premise, kinds, aim.start)
    return "".join(noun.definite for noun in found if kinds[noun] == "being")


def _nouns(text: str, library: Library) -> dict[Noun, str]:
    nouns = (noun for noun in nouns_of(text, verbs()) if not is_oneself(text, noun))
    kinds = {noun: kind_of(noun.words, library, _likely(noun)) for noun in nouns}
    # What is taken from somewhere is no place, though a chain may be one of hills.
    taken = (a for a, b in pairwise(kinds) if a.start and not a.after and b.after == "from")
    return kinds | {n: "thing" for n in taken if kinds[n] == "place" and "thing" in _sorts(n.words)}


def kind_of(name: str, library: Library, likely: str = "", by: float = 0) -> str:
    """A being, a place, a thing, an event or an idea. It must beat any other kind `by` so much."""
    sorts = _sorts(name)
    if sorts[:1] == ("time",):  # nobody is "at the dawn"
        return "idea"
    if sorts == ("place",):
        return "place"
    head = Noun(name, 0, 0, "", False).head
    scores = _nearest(f"a {head}", table("frame")["nouns"], library, _FEW)
    if likely != "being" and sorts and not {*sorts} & {"person", "animal", "group"}:
        del scores["being"]  # only a premise's own subject brings a football to life
    listed = [_SORTS.get(sort) for sort in sorts[:1]]
    ranked = sorted(
        (score + _LIKELY * (kind == likely) + _LISTED * (kind in listed), kind)
        for kind, score in scores.items()
    )
    (second, _), (first, best) = ranked[-2:]
    if first < _A_NOUN:
        return next(filter(None, [*listed, likely]), "unknown")
    return best if first - second >= by else likely or "unknown"


def _sorts(name: str) -> tuple[str, ...]:
    *before, head = name.partition(" of ")[0].split()
    return sorts_of(head, "".join(before[-1:]))


def _likely(noun: Noun) -> str:
    return "place" if noun.after in _WHERE else "being" if not noun.start else ""


def _players(premise: str, kinds: Mapping[Noun, str], aim: int) -> list[Noun]:
    """Whoever has the aim, unless that is "I" or "we"."""
    opens = max(premise.rfind(stop, 0, aim) for stop in ".!?;")
    before = [noun for noun in kinds if opens < noun.start < aim and not noun.after]
    beings = [noun for noun in before if kinds[noun] == "being"]
    return [] if speaks_of_oneself(premise[opens + 1 : aim]) else beings[-1:] or before[:1]


def _shape(text: str, kinds: Mapping[Noun, str], aim: int, premise: str, library: Library) -> str:
    """Embeddings follow the topic, so the aim is also read without its nouns."""
    masked = text
    for noun in reversed([noun for noun in kinds if noun.start >= aim]):
        if kinds[noun] in _MASKS:
            masked = masked[: noun.start] + _MASKS[kinds[noun]] + masked[noun.end :]
    likes = {name: shape["like"] for name, shape in table("shapes").items()}
    readings = [_nearest(each, likes, library) for each in (masked[aim:], text[aim:], premise)]
    scores = {name: fmean(each[name] for each in readings) for name in likes}
    for name, examples in likes.items():
        orders = [like.split()[:1] for like in examples if not opens_on_a_noun(like)]
        scores[name] += _SAME_VERB * (text[aim:].lower().split()[:1] in orders)
    # A ring can't be rescued, and an uncle isn't mislaid.
    object_ = next((kinds[n] for n in object_of(text, aim, kinds) if kinds[n] != "idea"), "")
    for name, shape in table("shapes").items():
        if object_ and shape.get("never") == object_:
            likelier = max(scores[name], scores[shape["instead"]])
            scores[name], scores[shape["instead"]] = 0, likelier
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _A_SHAPE or not aim else _ANY_AIM


def _setting(premise: str, kinds: Mapping[Noun, str], library: Library) -> str:
    likes = {name: each["like"] for name, each in table("settings").items() if each["like"]}
    nouns = ", ".join(noun.words for noun in kinds) or premise
    readings = [_nearest(text, likes, library) for text in (premise, nouns)]
    scores = {name: fmean(each[name] for each in readings) for name in likes}
    named = {stem for noun, kind in kinds.items() if kind != "idea" for stem in stems(noun.head)}
    named |= {stem for noun in kinds for stem in stems(" ".join(noun.words.split()[-3:-1]))}
    for name, examples in likes.items():
        scores[name] += _SAME_NOUN * len(named.intersection(stems(" ".join(examples))))
    best = max(scores, key=scores.__getitem__)
    # A zoo isn't the Antarctic, though it has penguins.
    scenery = {best: [*likes[best], *table("settings")[best]["places"]]}
    own = [noun.words for noun, kind in kinds.items() if kind == "place" and not noun.proper]
    akin = [_nearest(name, scenery, library)[best] >= _A_PLACE for name in own]
    return best if scores[best] >= _A_SETTING and any(akin or [True]) else ANYWHERE


def places_within(nouns: Iterable[Noun], library: Library) -> Iterator[str]:
    """A lighthouse keeper has a lighthouse."""
    words = (word for noun in nouns for word in noun.words.split()[-2:-1] if word.isalpha())
    return (word for word in words if kind_of(word, library, by=_SURELY) == "place")


def _is_gentle(premise: str, setting: str, library: Library) -> bool:
    scores = _nearest(premise.strip(), table("frame")["tones"], library)
    guarded = setting != ANYWHERE and "guard" in table("settings")[setting]
    return scores["rough"] < max(_A_THREAT, scores["gentle"] + _ROUGH * (not guarded))


def _nearest(
    text: str, examples: Mapping[str, Iterable[str]], library: Library, few: int = 1
) -> dict[str, float]:
    """For each group, how like the text its nearest few examples are."""
    scores = {
        group: likeness(text, {each: each for each in likes}, library).values()
        for group, likes in examples.items()
    }
    return {group: fmean(sorted(each)[-few:]) for group, each in scores.items()}
