"""What a typed action is, as far as plain code can tell."""

from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.view import NpcView
from cardteller.language.attempts import addresses_by_role, attacks, has_speech
from cardteller.language.names import mentions
from cardteller.language.topics import brings_in
from cardteller.language.words import all_words, stems

_FOES = ("adversary", "monster", "creature", "thing in the attic", "thing from the attic")
_SHARED_WORDS = 2  # with the weakness, for an action to be using it


def verb_of(plot: Plot, text: str) -> str:
    words = {*stems(text), *all_words(text)}
    for sort, verbs in plot.oracle.table("verbs").items():
        if words & {*verbs, *stems(" ".join(verbs))}:
            return str(sort)
    return "talk" if has_speech(text) else "other"


def attacks_adversary(plot: Plot, text: str) -> bool:
    foes = [*_FOES, plot.slots["adversary"].lower().removeprefix("the ")]
    return attacks(text, plot.oracle.table("verbs")["attack"], foes, by_pronoun=bool(plot.hunted))


def uses_weakness(plot: Plot, text: str) -> bool:
    weakness = plot.year.weakness
    shared = {word for word in stems(text) if len(word) > 2} & set(stems(weakness))
    named = any(
        brings_in(weakness, day.principle) and brings_in(text, day.principle)
        for day in plot.year.principles
    )
    enough = min(_SHARED_WORDS, len(set(stems(weakness)))) or 1
    return named or len(shared) >= enough or "weakness" in text.lower()


def addressed(plot: Plot, text: str) -> NpcView | None:
    """The Key NPC whom the words are for: one who is named, or else the one in the scene."""
    if verb_of(plot, text) != "talk" and "," not in text:
        return None
    for npc in plot.year.npcs:
        if not npc.adversary and mentions(text, npc.name.split()[-1]):
            return npc
    return plot.npc if verb_of(plot, text) == "talk" and not addresses_by_role(text) else None
