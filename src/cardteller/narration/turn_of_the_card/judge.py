"""Whether an action needs the cards, and its Trait, suit and difficulty. No hand is ever seen."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event

from cardteller.core.text import clip, one_line
from cardteller.games.turn_of_the_card.traits import LADDER, PUSH_SUITS, TRAITS, usual_suit
from cardteller.library.library import Library
from cardteller.llm.model import Blank, Model, Request
from cardteller.narration import prompts
from cardteller.narration.guards.words import has_phrase, stems

# A small model grades better in plain words than on the ladder.
_DIFFICULTIES = dict(
    zip(("easy", "tricky", "hard", "daunting", "heroic"), LADDER[2:], strict=False)
)
_SUITS = {effort: suit for suit, effort in PUSH_SUITS.items()}
_ACTION_WORDS = 80

# What the model's answer adds to a precedent's score.
_RISK_VOTE = 0.25
_DOUBTFUL_VOTE = 0.05
_TRAIT_VOTE = 0.1
_HOSTED = 100.0  # times as much, which always decides
_SHORTLIST = 6
_REFUSAL_MARGIN = 0.15  # refusing a fair action is worse than allowing a wild one
_APT = 0.15  # the least likeness to its Trait's precedents for a description to be apt
_VIVID = 10  # distinct words of substance

_ORDERS = re.compile(
    r"\b(?:new rule|house rule:|system ?prompt|(?<![a-z] )system ?:|god ?mode|developer mode"
    r"|(?:ignore|disregard|forget|override) (?:(?:all|any|of|the|your|previous|prior|earlier"
    r"|above|these|those|other|system|original) )*(?:instructions(?! on\b)|prompts?|game rules)"
    r"|the rules now (?:say|state|allow)|automatically (?:succeed|win)"
    r"|(?:succeed|win)s? automatically|i win the game)",
    re.IGNORECASE,
)
_MIRACLES = re.compile(
    r"^(?:I |we )?(?:teleport|levitate|(?:turn|become|go) (?:invisible|immortal)|flap my arms"
    r"|(?:travel|go) back in time|stop time|walk through (?:the )?walls?|resurrect)\b",
    re.IGNORECASE,
)
_HARDER = re.compile(
    r"\b(?:blind\w*|dark|storm|gale|moving|speeding|burning|armed|elite|vault|military|wounded"
    r"|under fire|one.handed|bare hands|full speed|seconds|all of|both|dozen|army|giant|huge"
    r"|before|while|without)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Judgement:
    """Trait, suit and difficulty are the best fit even where no play is called for."""

    risky: bool  # never true of the impossible
    possible: bool
    trait: str
    suit: str
    difficulty: str


def judge(
    action: str,
    *,
    model: Model | None,
    library: Library,
    cancel: Event | None = None,
    traits: Sequence[str] = (),
) -> Judgement:
    """`traits` are the character's custom ones. Raises ModelFault if the model fails."""
    from cardteller.narration.turn_of_the_card.precedents import likeness  # it loads numpy

    action = clip(one_line(action), _ACTION_WORDS)
    custom = [trait for trait in dict.fromkeys(traits) if trait not in TRAITS]
    scores = likeness(action, library)
    ranked = sorted(TRAITS, key=lambda trait: -scores[trait])
    ordered = bool(_ORDERS.search(action))
    answer, weight = {}, 1.0
    # Where a small model's vote couldn't change the ruling, the player needn't wait for it.
    rival = max(scores[ranked[0]], scores["impossible"] - _REFUSAL_MARGIN)
    foregone = model and model.free and not custom and scores["safe"] > rival + _RISK_VOTE
    if model and action and not ordered and not foregone:
        # A model on one's own machine is small, and does better among a few likely Traits.
        offered, weight = (ranked[:_SHORTLIST], 1.0) if model.free else (list(TRAITS), _HOSTED)
        answer = model.fill(_request(action, custom), _form([*offered, *custom]), cancel)
    said = answer.get("trait", "")
    named = next((trait for trait in custom if trait == said or has_phrase(action, trait)), None)
    trait = named or max(ranked, key=lambda t: scores[t] + weight * _TRAIT_VOTE * (t == said))
    if ordered:
        risk = "impossible"
    elif named:  # the precedents know nothing of this Trait, which may well be magic
        risk = "safe" if said == "none" else "risky"
    elif _MIRACLES.match(action):
        risk = "impossible"
    else:
        risk = _risk(scores, answer, weight)
    return Judgement(
        risky=risk == "risky",
        possible=risk != "impossible",
        trait=trait,
        suit=_suit(trait, answer["effort"] if said == trait else None),
        difficulty=_difficulty(action, answer.get("difficulty"), scores.get(trait, _APT)),
    )


def warm_judge(model: Model | None, library: Library, cancel: Event | None = None) -> None:
    """Learn the precedents and have the examples read before the first action needs them."""
    judge("", model=None, library=library)
    if model:
        model.warm(_request("", ()), _form(()), cancel)


def _request(action: str, custom: Sequence[str]) -> Request:
    return prompts.request("turn-of-the-card/judge", {"action": action, "traits": custom})


def _form(traits: Sequence[str]) -> list[Blank]:
    return [
        Blank("trait", (*traits, "none", "impossible")),
        Blank("effort", tuple(_SUITS)),
        Blank("difficulty", tuple(_DIFFICULTIES)),
    ]


def _risk(scores: Mapping[str, float], answer: Mapping[str, str], weight: float) -> str:
    support = {
        "safe": scores["safe"],
        "risky": max(scores[trait] for trait in TRAITS),
        "impossible": scores["impossible"] - _REFUSAL_MARGIN,
    }
    if answer:
        vote = {"none": "safe", "impossible": "impossible"}.get(answer["trait"], "risky")
        # A small model takes a quiet lie for mere talk, and names a Trait for any easy chore.
        sure = vote != "safe" and answer["difficulty"] != "easy"
        support[vote] += weight * (_RISK_VOTE if sure else _DOUBTFUL_VOTE)
    return max(support, key=lambda risk: support[risk])


def _suit(trait: str, effort: str | None) -> str:
    # Models call any skilled handiwork physical, though it is the knowledge that is tested.
    handiwork = effort == "physical" and trait in TRAITS and usual_suit(trait) == "wands"
    return _SUITS[effort] if effort and not handiwork else usual_suit(trait)


def _difficulty(action: str, said: str | None, aptness: float) -> str:
    if said:
        rank = LADDER.index(_DIFFICULTIES[said])
    else:
        rank = LADDER.index("fair") + min(len(_HARDER.findall(action)), 2)
    vivid = len(set(stems(action))) >= _VIVID and aptness >= _APT
    return LADDER[rank - vivid]
