"""Whether an action could fail, what it tests and how hard it is. No hand is ever seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event

from cardteller.core.text import clip, one_line
from cardteller.language.attempts import gives_orders, hardships, is_miracle
from cardteller.language.words import stems
from cardteller.library.library import Library
from cardteller.llm.model import Blank, Model, Request
from cardteller.narration import prompts

# A small model grades better in plain words than on a rulebook's ladder.
_GRADES = ("easy", "tricky", "hard", "daunting", "heroic")
_EFFORTS = ("physical", "mental", "emotional")
_ACTION_WORDS = 80

# What the model's answer adds to a precedent's score.
_RISK_VOTE = 0.25
_DOUBTFUL_VOTE = 0.05
_TRAIT_VOTE = 0.1
_CAPABLE = 100.0  # times as much, which always decides
_SHORTLIST = 6
_REFUSAL_MARGIN = 0.15  # refusing a fair action is worse than allowing a wild one
_APT = 0.15  # the least likeness to its Trait's precedents for a description to be apt
_VIVID = 10  # distinct words of substance


@dataclass(frozen=True)
class Judgement:
    """The Trait and the grade are the best fit even where nothing is at risk."""

    risky: bool  # never true of the impossible
    possible: bool
    trait: str
    effort: str | None  # where the model named the same Trait
    grade: int  # from 0, easy, to 4, heroic
    vivid: bool  # richly and aptly described


def judge(
    action: str,
    *,
    model: Model | None,
    library: Library,
    cancel: Event | None = None,
    traits: Sequence[str] = (),
) -> Judgement:
    """`traits` are the character's custom ones. Raises ModelFault if the model fails."""
    from cardteller.gm.precedents import likeness  # it loads numpy

    action = clip(one_line(action), _ACTION_WORDS)
    scores = likeness(action, library)
    known = [label for label in scores if label not in ("safe", "impossible")]
    custom = [trait for trait in dict.fromkeys(traits) if trait not in known]
    ranked = sorted(known, key=lambda trait: -scores[trait])
    ordered = gives_orders(action)
    answer, weight = {}, 1.0
    # Where a small model's vote couldn't change the ruling, the player needn't wait for it.
    rival = max(scores[ranked[0]], scores["impossible"] - _REFUSAL_MARGIN)
    small = model and not model.capable
    foregone = small and not custom and scores["safe"] > rival + _RISK_VOTE
    if model and action and not ordered and not foregone:
        # A small model does better among a few likely Traits.
        offered, weight = (ranked[:_SHORTLIST], 1.0) if small else (known, _CAPABLE)
        answer = model.fill(_request(action, custom), _form([*offered, *custom]), cancel)
    said = answer.get("trait", "")
    named = next((trait for trait in custom if trait == said or _calls_on(action, trait)), None)
    trait = named or max(ranked, key=lambda t: scores[t] + weight * _TRAIT_VOTE * (t == said))
    if ordered:
        risk = "impossible"
    elif named:  # the precedents know nothing of this Trait, which may well be magic
        risk = "safe" if said == "none" else "risky"
    elif is_miracle(action):
        risk = "impossible"
    else:
        risk = _risk(scores, ranked[0], answer, weight)
    return Judgement(
        risky=risk == "risky",
        possible=risk != "impossible",
        trait=trait,
        effort=answer["effort"] if said == trait else None,
        grade=_GRADES.index(answer["difficulty"]) if answer else 1 + min(len(hardships(action)), 2),
        vivid=len(set(stems(action))) >= _VIVID and scores.get(trait, _APT) >= _APT,
    )


def warm_judge(model: Model | None, library: Library, cancel: Event | None = None) -> None:
    """Learn the precedents and have the examples read before the first action needs them."""
    from cardteller.gm.precedents import verb_likeness, vocabulary

    verb_likeness("wait", library)  # the reader's, which the first line would wait for
    vocabulary()
    judge("", model=None, library=library)
    if model:
        model.warm(_request("", ()), _form(()), cancel)


def _calls_on(action: str, trait: str) -> bool:
    """ "I throw a knife" calls on Knife Throwing."""
    return bool(stems(trait)) and set(stems(trait)) <= set(stems(action))


def _request(action: str, custom: Sequence[str]) -> Request:
    return prompts.request("judge", {"action": action, "traits": custom})


def _form(traits: Sequence[str]) -> list[Blank]:
    return [
        Blank("trait", (*traits, "none", "impossible")),
        Blank("effort", _EFFORTS),
        Blank("difficulty", _GRADES),
    ]


def _risk(
    scores: Mapping[str, float], likeliest: str, answer: Mapping[str, str], weight: float
) -> str:
    support = {
        "safe": scores["safe"],
        "risky": scores[likeliest],
        "impossible": scores["impossible"] - _REFUSAL_MARGIN,
    }
    if answer:
        vote = {"none": "safe", "impossible": "impossible"}.get(answer["trait"], "risky")
        # A small model takes a quiet lie for mere talk, and names a Trait for any easy chore.
        sure = vote != "safe" and answer["difficulty"] != "easy"
        support[vote] += weight * (_RISK_VOTE if sure else _DOUBTFUL_VOTE)
    return max(support, key=lambda risk: support[risk])
