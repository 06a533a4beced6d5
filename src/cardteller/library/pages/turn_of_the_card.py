"""The tables of Turn of the Card's summary."""

from cardteller.games.turn_of_the_card.gear import ARMOR, WEAPONS
from cardteller.games.turn_of_the_card.traits import LADDER, TRAITS

SUMMARY_TABLES = {"ladder": LADDER, "traits": TRAITS, "weapons": WEAPONS, "armor": ARMOR}
