"""The arithmetic of a hit: armor, then cards, then Brawn, then Health."""

from dataclasses import dataclass
from typing import Final

from cardteller.games.turn_of_the_card.rules.tally import Tally

DEFENCE_SUIT: Final = "wands"


@dataclass(frozen=True, slots=True)
class Harm:
    brawn: int  # ranks lost
    health: int
    dying: bool


def soak(armor: int, damage: int) -> tuple[int, int]:
    """The armor that is left, and the damage that gets through it."""
    return max(armor - bool(damage), 0), max(damage - armor, 0)


def blocked(damage: int, defence: Tally) -> int:
    return damage if defence.majors else min(defence.ranks, damage)


def harm(brawn: int, health: int, damage: int) -> Harm:
    """What damage costs someone at those Aptitudes. Terrible is rank zero."""
    off_brawn = min(damage, brawn)
    off_health = min(damage - off_brawn, health)
    return Harm(off_brawn, off_health, dying=damage > off_brawn + off_health)
