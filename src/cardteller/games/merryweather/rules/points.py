"""Challenge Points, and how two pulled cards settle a challenge."""

from collections.abc import Iterable
from typing import Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import IllegalMove

Outcome = Literal["success", "mixed", "failure"]

VERDICTS = {"success": "Success", "mixed": "A tie: success at a cost", "failure": "Failure"}
FACTORS = {
    "helped": ("Helped or advised by a friend", +1),
    "adverse": ("Adverse conditions", -1),
    "beneficial": ("Beneficial conditions", +1),
    "tools": ("The right tools", +1),
    "unequipped": ("Without the needed equipment", -1),
    "hard": ("A really hard task", -1),
    "before": ("Has done it before", +1),
}


def challenge_points(factors: Iterable[str], awards: int) -> int:
    return sum(FACTORS[factor][1] for factor in set(factors)) + awards


def settle_pull(player: PlayingCard, narrator: PlayingCard, points: int) -> tuple[int, Outcome]:
    """The player's total and the outcome, from the card that each side pulled."""
    for card in (player, narrator):
        if card.is_face:
            raise IllegalMove(
                f"The {card.name} can't be pulled: face cards are never fanned.",
                rule="mw.reserve",
                instead="Name a card from ace to 10.",
            )
    total = max(1, player.rank + points)
    if total == narrator.rank:
        return total, "mixed"
    return total, "success" if total > narrator.rank else "failure"
