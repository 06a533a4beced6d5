"""Weapons, range and armor."""

import re
from typing import Final

from cardteller.core.cards import unknown
from cardteller.core.record import Record
from cardteller.core.text import NAME_LIMIT, fold

MOST_DAMAGE: Final = 99
_IMPROVISED = 2
_ARTICLES = {"a", "an", "the", "my"}
_SPELLINGS = {"armour": "armor"} | dict.fromkeys(("fists", "foot", "unarmed", "none"), "fist")
_RATED = re.compile(r"(.+?)\s+(\d{1,2})(?:\s*@\s*(?:([1-9]\d{0,3})\s*m?|close))?", re.IGNORECASE)


class Weapon(Record):
    name: str
    damage: int
    range: int = 0  # in metres; none for a close weapon

    def damage_at(self, metres: int) -> int:
        """Halved at twice the listed range, and again at each further doubling."""
        if not self.range:
            return 0 if metres else self.damage
        return self.damage >> max((metres // self.range).bit_length() - 1, 0)

    @property
    def rating(self) -> str:
        return f"{self.damage}@{f'{self.range}m' if self.range else 'close'}"

    def __str__(self) -> str:
        return f"{self.name} {self.rating}"


# Damage and range.
WEAPONS: Final = {
    "M16-A1 Battle Rifle": (6, 250),
    "M24 Sniper Rifle": (7, 400),
    "H&K MP5 Submachine Gun": (3, 100),
    "Glock 19 Pistol": (3, 25),
    "Remington Model 870 Shotgun": (6, 35),
    "Katana": (6, 0),
    "Machete": (3, 0),
    "Combat Knife": (2, 0),
    "Fist or Feet": (1, 0),
}
# Rating, and weight in kilograms.
ARMOR: Final = {
    "Class IV Kevlar Armor System": (6, 8),
    "Class IIIa Kevlar Vest": (5, 4),
    "Class II Kevlar Vest": (3, 2),
    "Full Plate Armor": (8, 34),
    "Chainmail Armor": (4, 11),
    "Leather Armor": (2, 6),
}
UNARMED: Final = "Fist or Feet"
MACHETE_DAMAGE: Final = WEAPONS["Machete"][0]


def weapon_named(typed: str) -> Weapon:
    """One from the table, one with its own numbers (Longbow 3@60m), or an improvised one."""
    if name := _listed_as(typed, tuple(WEAPONS)):
        return Weapon(name=name, damage=WEAPONS[name][0], range=WEAPONS[name][1])
    if rated := _RATED.fullmatch(typed.strip()):
        return Weapon(name=rated[1][:NAME_LIMIT], damage=int(rated[2]), range=int(rated[3] or 0))
    return Weapon(name=typed.strip()[:NAME_LIMIT], damage=_IMPROVISED)


def armor_rating(typed: str) -> int:
    """The rating of armor from the table, or a rating given outright."""
    if re.fullmatch(r"[0-9]{1,2}", typed.strip()):
        return int(typed)
    if name := _listed_as(typed, tuple(ARMOR)):
        return ARMOR[name][0]
    raise unknown("armor", typed, ARMOR, "leather, chainmail, Class II, or a rating such as 3")


def _listed_as(typed: str, names: tuple[str, ...]) -> str | None:
    """The first name that has all the words typed: `a katana`, `Glock pistol`, `fists`."""
    words = {_SPELLINGS.get(word, word) for word in fold(typed).split()} - _ARTICLES
    return next((name for name in names if words and words <= set(fold(name).split())), None)
