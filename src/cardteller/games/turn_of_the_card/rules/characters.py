"""Character sheets, the buying of Traits, and a character's present condition."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal

from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.record import Record
from cardteller.core.text import NAME_LIMIT
from cardteller.games.turn_of_the_card.rules.gear import (
    MACHETE_DAMAGE,
    UNARMED,
    Weapon,
    weapon_named,
)
from cardteller.games.turn_of_the_card.rules.traits import (
    GREAT,
    ORDINARY,
    aptitude,
    parse_aptitude,
    trait_named,
)
from cardteller.games.turn_of_the_card.rules.trauma import harm, soak

STARTING_POINTS: Final = 10
MOST_WEAPONS: Final = 3
FIGHTING: Final = ("Firearms", "Hand Weapons", "Melee", "Brawn")

# The dying wait for the Narrator to choose between death and a coma.
Condition = Literal["standing", "dying", "coma", "dead"]


class Sheet(Record):
    name: str
    concept: str = ""
    details: str = ""  # a player's back story, or what an NPC wants
    traits: dict[str, int] = {}
    others: int = ORDINARY  # every Trait that isn't listed
    weapons: tuple[Weapon, ...] = ()
    armor: int = 0
    minor: bool = False  # an NPC who always Stands
    gear: tuple[str, ...] = ()  # things of their own, which they bring into each world

    def rank(self, trait: str) -> int:
        return self.traits.get(trait, self.others)

    def with_trait(self, trait: str, rank: int) -> "Sheet":
        return self.model_copy(update={"traits": {**self.traits, trait: rank}})


class Portrait(Record):
    """What suits a description of a character."""

    traits: tuple[str, ...]  # the most fitting first
    weapons: tuple[str, ...] = ()
    armor: int = 0
    gear: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Character:
    id: str  # a player's character has the id of its seat
    sheet: Sheet
    npc: bool = False
    armor: int = 0
    brawn_lost: int = 0
    health_lost: int = 0
    days_rested: int = 0  # toward the next rank of Health
    bleeding: bool = False
    condition: Condition = "standing"
    hospitalised: bool = False  # a coma gets one chance
    experience: int = 0
    present: bool = True
    hostile: bool = False
    struck: bool = False  # an NPC who is out of the story, and whom only old plays name
    wearing: str = ""  # a thing in the world, or else their own armor
    # The rating of each armor that they have taken off, and what is left of it.
    doffed: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def standing(self) -> bool:
        return self.condition == "standing"

    @property
    def brawn(self) -> int:
        return max(self.sheet.rank("Brawn") - self.brawn_lost, 0)

    @property
    def health(self) -> int:
        return max(self.sheet.rank("Health") - self.health_lost, 0)

    def rank(self, trait: str) -> int:
        """The Aptitude that a play starts from. Lost Health lowers it; lost Brawn doesn't."""
        return self.health if trait == "Health" else self.sheet.rank(trait)

    def could_die_of(self, damage: int) -> bool:
        return harm(self.brawn, self.health, soak(self.armor, damage)[1]).dying

    def weapon_for(self, trait: str, metres: int) -> Weapon:
        """The best weapon at that distance that the Trait can use, or else bare hands."""
        fits = [weapon for weapon in self.sheet.weapons if _wields(trait, weapon)]
        return max(fits or [weapon_named(UNARMED)], key=lambda weapon: weapon.damage_at(metres))


def _wields(trait: str, weapon: Weapon) -> bool:
    if trait in ("Melee", "Hand Weapons"):
        return not weapon.range and (trait != "Melee" or weapon.damage < MACHETE_DAMAGE)
    return bool(weapon.range) if trait == "Firearms" else trait != "Brawn"


def parse_traits(typed: str) -> dict[str, int]:
    """Traits as people list them: `Security great, good Sneaking, Juggling 1` (points spent)."""
    traits: dict[str, int] = {}
    for item in filter(str.strip, re.split(r"[,;]", typed)):
        words = re.sub(r"[:=()]", " ", item).split()
        name, rank = _rated(words) or _rated(words[1:] + words[:1]) or ("", 0)
        if not name or len(name) > NAME_LIMIT:
            raise BadInput(
                f"“{item.strip()[:80]}” needs a Trait and an Aptitude, as in Security great."
            )
        if (trait := trait_named(name)) in traits:
            raise BadInput(f"{trait} is listed twice.")
        traits[trait] = rank
    return traits


def _rated(words: list[str]) -> tuple[str, int] | None:
    *name, rating = words or [""]
    if re.fullmatch(r"[+-]?[0-9]", rating):
        return " ".join(name), ORDINARY + int(rating)
    try:
        return " ".join(name), parse_aptitude(rating)
    except BadInput:
        return None


def spend(fitting: Sequence[str], points: int, chosen: Mapping[str, int]) -> dict[str, int]:
    """The Traits chosen, and what is left of the points spent on the most fitting others.

    Ten points buy the preset spread, and each three more make it one Great Trait wider.
    """
    order = [trait for trait in dict.fromkeys(fitting) if trait not in chosen]
    spread = [ORDINARY] * (len(order) + len(chosen))
    steps = [n + ahead for n in range(-4, len(spread)) for ahead in (4, 3, 0)]
    for place in [place for place in steps if 0 <= place < len(spread)][:points]:
        spread[place] += 1
    for rank in chosen.values():
        spread.remove(min(spread, key=lambda each: abs(each - rank)))
    traits, left = dict(chosen), points - sum(rank - ORDINARY for rank in chosen.values())
    for trait, rank in zip(order, spread, strict=True):
        if (cost := min(rank - ORDINARY, left)) > 0:
            traits[trait], left = ORDINARY + cost, left - cost
    return traits


def check_bought(traits: Mapping[str, int], points: int) -> None:
    """The preset spread (one Great, three Good, one Fair) is one way to spend ten points."""
    for trait, rank in traits.items():
        if not ORDINARY <= rank <= GREAT:
            raise IllegalMove(
                f"{trait} can't start {'above Great' if rank > GREAT else 'below Ordinary'}.",
                rule="totc.point-buy",
                instead=f"Make it {aptitude(GREAT if rank > GREAT else ORDINARY)}.",
            )
    if (spent := sum(rank - ORDINARY for rank in traits.values())) > points:
        raise IllegalMove(
            f"Those Traits cost {spent} points, and there are {points} to spend.",
            rule="totc.point-buy",
            instead="Fair costs 1, Good 2 and Great 3.",
        )
