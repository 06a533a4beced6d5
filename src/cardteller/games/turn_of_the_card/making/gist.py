"""What a premise asks for: its shape, its setting, its tone, and what each of its nouns is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from cardteller.games.turn_of_the_card.making.tables import ANYWHERE, allowed, table
from cardteller.gm.likeness import likeness
from cardteller.language.premises import Noun, aim_of, deadline_of, nouns_of
from cardteller.library.library import Library

_MASKS = {"being": "someone", "place": "somewhere", "thing": "something"}
_WHERE = ("in", "at", "across", "inside", "aboard", "through", "into")
_LED = 0.08  # toward a place, for a noun that follows one of those
_A_NOUN = 0.3  # the least likeness by which a noun's kind is known
_A_SETTING = 0.4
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


@cache
def verbs() -> frozenset[str]:
    """Those that the shapes' examples open on."""
    firsts = (like.split()[0] for shape in table("shapes").values() for like in shape["like"])
    return frozenset(firsts)


def read(premise: str, library: Library, limits: Sequence[str] = (), before: str = "") -> Gist:
    """`before` is the premise of the campaign, whose setting holds unless this has its own."""
    kinds = {n: kind_of(n.words, library, n.after) for n in nouns_of(premise, verbs())}
    aim = aim_of(premise, verbs())
    shape = _shape(premise, kinds, aim.start if aim else 0, library)
    if aim and aim.wished and shape in ("defence", "mystery"):
        aim = None
    opens = max(premise.rfind(stop, 0, aim.start) for stop in ".!?;") if aim else 0
    players = [n for n in kinds if aim and opens < n.start < aim.start and not n.after][-1:]
    setting = _setting(premise, kinds, library)
    if setting == ANYWHERE and before:
        setting = read(before, library).setting
    gentle = not allowed(_VIOLENCE, limits) or _is_gentle(f"{before} {premise}", setting, library)
    nouns = {noun: kind for noun, kind in kinds.items() if noun not in players}
    return Gist(
        premise, shape, setting, gentle, aim.words if aim else "", deadline_of(premise), nouns
    )


def kind_of(name: str, library: Library, after: str = "") -> str:
    """A being, a place, a thing, an event or an idea, going by its last word."""
    head = Noun(name, 0, 0, after, False).head
    scores = _nearest(f"a {head}", table("frame")["nouns"], library, 2)
    scores["place"] += _LED * (after in _WHERE)
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _A_NOUN else "place" if after in _WHERE else "unknown"


def _shape(premise: str, kinds: Mapping[Noun, str], aim: int, library: Library) -> str:
    """Embeddings follow the topic, so the premise is also read without its nouns."""
    masked = premise
    for noun in reversed([noun for noun in kinds if noun.start >= aim]):
        if kinds[noun] in _MASKS:
            masked = masked[: noun.start] + _MASKS[kinds[noun]] + masked[noun.end :]
    likes = {name: shape["like"] for name, shape in table("shapes").items()}
    readings = [_nearest(text, likes, library) for text in (masked[aim:], premise[aim:], premise)]
    return max(likes, key=lambda name: sum(each[name] for each in readings))


def _setting(premise: str, kinds: Mapping[Noun, str], library: Library) -> str:
    likes = {name: each["like"] for name, each in table("settings").items() if each["like"]}
    nouns = ", ".join(noun.words for noun in kinds) or premise
    readings = [_nearest(text, likes, library) for text in (premise, nouns)]
    scores = {name: fmean(each[name] for each in readings) for name in likes}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _A_SETTING else ANYWHERE


def _is_gentle(premise: str, setting: str, library: Library) -> bool:
    scores = _nearest(premise.strip(), table("frame")["tones"], library)
    guarded = setting != ANYWHERE and "guard" in table("settings")[setting]
    return scores["rough"] - scores["gentle"] <= (0 if guarded else _ROUGH)


def _nearest(
    text: str, examples: Mapping[str, Iterable[str]], library: Library, few: int = 1
) -> dict[str, float]:
    """For each group, how like the text its nearest few examples are."""
    scores = {
        group: likeness(text, {each: each for each in likes}, library).values()
        for group, likes in examples.items()
    }
    return {group: fmean(sorted(each)[-few:]) for group, each in scores.items()}
