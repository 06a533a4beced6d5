"""The Aptitude ladder and the 25 Traits."""

from collections.abc import Mapping
from typing import Final

from cardteller.core.cards import unknown
from cardteller.core.text import fold

# An Aptitude is stored as its place on the ladder.
LADDER: Final = ("terrible", "poor", "ordinary", "fair", "good", "great", "incredible", "peerless")
TERRIBLE, POOR, ORDINARY, FAIR, GOOD, GREAT, INCREDIBLE, PEERLESS = range(len(LADDER))

# Pentacles are wild, so no Push is ever in them.
PUSH_SUITS: Final = {"swords": "physical", "wands": "mental", "cups": "emotional"}

# Each Trait's scope, and the suit that most actions using it fall in.
_TRAITS: Final = {
    "Academics": ("history, science and other schooling", "wands"),
    "Allure": ("charming and captivating people", "cups"),
    "Athletics": ("running, climbing, leaping, swimming", "swords"),
    "Brawn": ("strength, stamina and bearing pain", "swords"),
    "Connections": ("knowing people and calling in favours", "cups"),
    "Driving": ("handling vehicles", "swords"),
    "Electronics": ("hacking and repairing computers", "wands"),
    "Firearms": ("shooting and knowing guns", "swords"),
    "Grit": ("nerve under pressure", "cups"),
    "Hand Weapons": ("swords, axes and clubs, from a machete up", "swords"),
    "Health": ("resisting illness, poison and mortal wounds", "swords"),
    "Interrogation": ("making someone talk", "cups"),
    "Intuition": ("hunches", "cups"),
    "Intimidation": ("frightening people", "cups"),
    "Investigation": ("searching for clues and connecting them", "wands"),
    "Mechanical": ("building and repairing machines", "wands"),
    "Medical": ("first aid, surgery and drugs", "wands"),
    "Melee": ("fists, knives and other small weapons", "swords"),
    "Psychology": ("reading people and catching lies", "wands"),
    "Reaction": ("quick draws and dodges", "swords"),
    "Security": ("beating locks and alarms", "wands"),
    "Senses": ("noticing by sight, sound, smell or touch", "wands"),
    "Sneaking": ("going unseen and unheard", "swords"),
    "Spin Doctor": ("lying and bluffing", "cups"),
    "Underground": ("knowing criminals and their haunts", "wands"),
}
TRAITS: Final = {name: scope for name, (scope, _) in _TRAITS.items()}


def usual_suit(trait: str) -> str:
    """A default only: the action sets the suit, whatever the Trait."""
    return _TRAITS[trait][1] if trait in _TRAITS else "wands"


def aptitude(rank: int) -> str:
    return LADDER[rank].title()


def parse_aptitude(typed: str) -> int:
    if fold(typed) in LADDER:
        return LADDER.index(fold(typed))
    raise unknown("an Aptitude", typed, LADDER, f"one of {', '.join(LADDER)}")


def trait_named(typed: str, known: Mapping[str, object] = TRAITS) -> str:
    """The Trait as the book or the sheet spells it. Any other name is a custom Trait."""
    spellings = {fold(name): name for name in (*known, *TRAITS)}
    return spellings.get(fold(typed), typed.strip().title())


def cost_of(rank: int) -> int:
    """The Experience Points that the step up to this rank costs."""
    return max(rank - ORDINARY, 1)
