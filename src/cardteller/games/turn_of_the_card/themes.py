"""What each Major Arcana offers a player who tells it."""

from cardteller.core.tarot import MAJOR_NAMES

_IN_ORDER = (
    "blind luck, innocence, a leap",
    "skill, showmanship, the right tool",
    "secrets, intuition, a veil",
    "plenty, shelter, growing things",
    "authority, order, stone",
    "tradition, ritual, a teacher",
    "a bond, a choice, two as one",
    "speed, drive, holding the reins",
    "patience, courage, a beast tamed",
    "solitude, searching, a lantern",
    "chance, reversal, things that spin",
    "balance, truth, what is deserved",
    "surrender, waiting, the world upside down",
    "an ending, change, a pale rider",
    "measure, mixing, calm",
    "temptation, appetite, chains",
    "collapse, lightning, sudden truth",
    "hope, guidance, clear water",
    "illusion, fear, half-light",
    "joy, warmth, everything in plain sight",
    "a summons, a reckoning, the past rising",
    "completion, a circle, everything in its place",
)
THEMES = dict(zip(MAJOR_NAMES, _IN_ORDER, strict=True))
