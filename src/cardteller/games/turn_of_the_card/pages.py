"""The tables of Turn of the Card's summary."""

from cardteller.games.turn_of_the_card.rules.gear import ARMOR, WEAPONS
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS

SUMMARY_TABLES = {"ladder": LADDER, "traits": TRAITS, "weapons": WEAPONS, "armor": ARMOR}
