"""Whom a typed line is for."""

from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.ai.storyline import sort_of
from cardteller.games.merryweather.rules.view import NpcView
from cardteller.language.attempts import addresses_by_role, verb_sort
from cardteller.language.names import find_mentions, mentions
from cardteller.world.notebook import Note


def addressed(plot: Plot, text: str) -> NpcView | None:
    """The Key NPC whom the words are for: one who is named, or else the one in the scene."""
    talks = verb_sort(text, plot.oracle.table("verbs")) == "talk"
    if not talks and "," not in text:
        return None
    for npc in plot.year.npcs:
        if not npc.adversary and mentions(text, npc.name.split()[-1]):
            return npc
    return plot.npc if talks and not addresses_by_role(text) else None


def spoken_to(plot: Plot, text: str) -> Note | None:
    """Somebody else in the scene: one who is named, or else the last to have come."""
    people = {n.name: n for n in plot.storyline.company if sort_of(n) == "person"}
    if not people or verb_sort(text, plot.oracle.table("verbs")) != "talk":
        return None
    if named := find_mentions(text, {name: [name] for name in people}):
        return people[named[0].keys[0]]
    friend = any(mentions(text, player.character.split()[0]) for player in plot.year.players)
    return None if friend or addresses_by_role(text) else [*people.values()][-1]
