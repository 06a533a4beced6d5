"""The judge's opinion of an action, in this game's suits and Aptitudes."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from cardteller.games.turn_of_the_card.rules.traits import (
    LADDER,
    ORDINARY,
    PUSH_SUITS,
    TRAITS,
    usual_suit,
)
from cardteller.gm import judge as general
from cardteller.library.library import Library
from cardteller.llm.model import Model

_SUITS = {effort: suit for suit, effort in PUSH_SUITS.items()}
_DAUNTING = 4


@dataclass(frozen=True)
class Judgement:
    """Trait, suit and difficulty are the best fit even where no play is called for."""

    risky: bool  # never true of the impossible
    possible: bool
    trait: str
    suit: str
    difficulty: str  # of the action alone, where no obstacle has one
    daunting: bool
    vivid: bool


def judge(
    action: str,
    *,
    model: Model | None,
    library: Library,
    cancel: Event | None = None,
    traits: Sequence[str] = (),
) -> Judgement:
    """`traits` are the character's custom ones. Raises ModelFault if the model fails."""
    found = general.judge(action, model=model, library=library, cancel=cancel, traits=traits)
    difficulty = LADDER[ORDINARY + found.grade - found.vivid]
    return Judgement(
        found.risky,
        found.possible,
        found.trait,
        _suit(found.trait, found.effort),
        difficulty,
        found.grade >= _DAUNTING,
        found.vivid,
    )


def _suit(trait: str, effort: str | None) -> str:
    # Models call any skilled handiwork physical, though it is the knowledge that is tested.
    handiwork = effort == "physical" and trait in TRAITS and usual_suit(trait) == "wands"
    return _SUITS[effort] if effort and not handiwork else usual_suit(trait)
