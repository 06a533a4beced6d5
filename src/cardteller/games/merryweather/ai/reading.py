"""What a typed action is aimed at: the Adversary, its weakness or a Key NPC."""

from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.view import NpcView
from cardteller.language.attempts import addresses_by_role, attacks, uses, verb_sort
from cardteller.language.names import mentions

_FOES = ("adversary", "monster", "creature", "thing in the attic", "thing from the attic")


def attacks_adversary(plot: Plot, text: str) -> bool:
    foes = [*_FOES, plot.slots["adversary"].lower().removeprefix("the ")]
    return attacks(text, plot.oracle.table("verbs")["attack"], foes, by_pronoun=bool(plot.hunted))


def uses_weakness(plot: Plot, text: str) -> bool:
    principles = (day.principle for day in plot.year.principles)
    return uses(text, plot.year.weakness, principles) or "weakness" in text.lower()


def addressed(plot: Plot, text: str) -> NpcView | None:
    """The Key NPC whom the words are for: one who is named, or else the one in the scene."""
    talks = verb_sort(text, plot.oracle.table("verbs")) == "talk"
    if not talks and "," not in text:
        return None
    for npc in plot.year.npcs:
        if not npc.adversary and mentions(text, npc.name.split()[-1]):
            return npc
    return plot.npc if talks and not addresses_by_role(text) else None
