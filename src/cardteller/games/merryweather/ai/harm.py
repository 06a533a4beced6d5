"""Whether a typed line means harm to the Adversary, and whether it uses the weakness."""

from typing import Literal

from cardteller.games.merryweather.ai.likenesses import scores
from cardteller.games.merryweather.ai.plot import Plot, first_name
from cardteller.gm.likeness import likeness
from cardteller.language.attempts import attacks, with_stand_in, with_thing_for_it
from cardteller.language.lines import clauses
from cardteller.language.names import mentions_any

Harm = Literal["strike", "attack", "slain"]

_FOES = ("adversary", "monster", "creature", "thing in the attic", "thing from the attic")
_WEAKNESS, _ADVERSARY, _FRIEND = "the weakness", "the Adversary", "Kit"  # as the examples say
_SURE = 0.55  # the least likeness to an example of harm
_PARAPHRASE = 0.6  # to the weakness's own description


def harm(plot: Plot, line: str) -> Harm | None:
    """With the Adversary away, “it” is something else, so only a line that names it counts."""
    foes = [*_FOES, plot.slots["adversary"].lower().removeprefix("the ")]
    blunt = attacks(line, plot.oracle.table("verbs")["attack"], foes, by_pronoun=plot.hunted)
    if not (plot.hunted or mentions_any(line, foes)):
        return "attack" if blunt else None
    plain = with_stand_in(line, plot.slots["adversary"], _ADVERSARY)
    for friend in plot.year.players:
        plain = with_stand_in(plain, first_name(friend), _FRIEND)
    if weakness := plot.year.weakness:
        # What follows a comma is how it is used, and “its heart” there isn't the weakness.
        thing = "".join(clause.text for clause in clauses(weakness)[:1])
        named = with_stand_in(plain, f"weakness {thing}", _WEAKNESS)
        if _WEAKNESS in named:
            return "strike" if _uses_weakness(plot, named) else None
        if likeness(line, {0: weakness}, plot.turn.teller.library)[0] >= _PARAPHRASE:
            return "strike"
    found = {_nearest(plot, "adversary-deeds", part) for part in _parts(plain)}
    return "slain" if "slain" in found else "attack" if blunt or "attack" in found else None


def _uses_weakness(plot: Plot, line: str) -> bool:
    """Its last mention decides: “I take out the bell and ring it”."""
    parts = [clause.text for clause in clauses(line)]
    first = next(place for place, part in enumerate(parts) if _WEAKNESS in part)
    later = (part if _WEAKNESS in part else with_thing_for_it(part, _WEAKNESS) for part in parts)
    mentions = [part for part in list(later)[first:] if _WEAKNESS in part]
    return any(_nearest(plot, "weakness-deeds", part) == "strike" for part in mentions)


def _parts(line: str) -> list[str]:
    """A threat in quotation marks is only talk."""
    return [clause.text for clause in clauses(line) if not clause.spoken]


def _nearest(plot: Plot, table: str, words: str) -> str:
    found = scores(table, words, plot.turn.teller.library)
    best = max(found, key=found.__getitem__)
    return best if found[best] >= _SURE else "other"
