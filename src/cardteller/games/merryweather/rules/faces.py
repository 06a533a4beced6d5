"""What the twelve face cards mean: a character's emotions, and a Key NPC's Archetypes."""

import re
from contextlib import suppress

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import BadInput
from cardteller.core.text import slug
from cardteller.games.merryweather.rules.skeleton import Disposition

DISPOSITIONS: tuple[Disposition, Disposition] = ("positive", "negative")

# Each pair is (positive, negative).
EMOTIONS = {
    "KS": ("Pride", "Shame"),
    "QS": ("Ambition", "Bitterness"),
    "JS": ("Bravery", "Worry"),
    "KC": ("Wonderment", "Disappointment"),
    "QC": ("Love", "Envy"),
    "JC": ("Hope", "Regret"),
    "KH": ("Contentment", "Disgust"),
    "QH": ("Compassion", "Pity"),
    "JH": ("Camaraderie", "Lust"),
    "KD": ("Nostalgia", "Grief"),
    "QD": ("Patience", "Frustration"),
    "JD": ("Confidence", "Lonesomeness"),
}
ARCHETYPES = {
    "KS": ("Collector", "Thief"),
    "QS": ("Architect", "Destroyer"),
    "JS": ("Innocent", "Martyr"),
    "KC": ("Professor", "Deceiver"),
    "QC": ("Leader", "Dominator"),
    "JC": ("Believer", "Righteous"),
    "KH": ("Victim", "Vengeful"),
    "QH": ("Explorer", "Conqueror"),
    "JH": ("Doctor", "Sadist"),
    "KD": ("Bon Vivant", "Devourer"),
    "QD": ("Superstitious", "Ritualist"),
    "JD": ("Prudent", "Judge"),
}


def emotion(face: str, disposition: Disposition) -> str:
    return EMOTIONS[face][DISPOSITIONS.index(disposition)]


def archetype(face: str, disposition: Disposition) -> str:
    return ARCHETYPES[face][DISPOSITIONS.index(disposition)]


def emotion_lore(name: str) -> str:
    return f"mw.emotion.{slug(name)}"


def archetype_lore(name: str) -> str:
    return f"mw.archetype.{slug(name)}"


def parse_face(typed: str) -> PlayingCard:
    card = PlayingCard.parse(typed)
    if not card.is_face:
        raise BadInput(f"The {card.name} isn't a face card. Name a jack, queen or king.")
    return card


def parse_number(typed: str) -> int | None:
    """A number card's rank, from the rank alone or the whole card. None for anything else."""
    if re.match(r"\s*[-−]", typed):  # a card's name may have dashes, so -1 would read as an ace
        return None
    for spelling in (f"{typed} of hearts", typed):
        with suppress(BadInput):
            card = PlayingCard.parse(spelling)
            return None if card.is_face else card.rank
    return None
