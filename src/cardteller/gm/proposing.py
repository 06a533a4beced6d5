"""What nobody foresaw: the model proposes, or else the oracle. The world has the last word."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from cardteller.core.text import clip
from cardteller.gm.intents import Intent
from cardteller.gm.likeness import likeness
from cardteller.language import lines
from cardteller.language.lexicon import noun_sorts
from cardteller.language.names import find_mentions, mentions
from cardteller.language.sentences import split
from cardteller.llm.model import Blank
from cardteller.narration.storyteller import Storyteller
from cardteller.world.proposals import Change, Proposal
from cardteller.world.world import Ref, World

_TASK = "gm/propose"
_NOTHING = "nothing"
_NAME, _LOOK = Blank("Name", words=5), Blank("Detail", words=12)
_FULL_LOOK = Blank(_LOOK.name, words=45)
_COMMONPLACE = 0.55  # likeness to one of the things that might lie about anywhere


def warm_proposer(teller: Storyteller) -> None:
    teller.warm(_TASK, [Blank("New", (_NOTHING,)), _NAME, _LOOK])


class Proposer:
    def __init__(
        self, teller: Storyteller, names: Mapping[Ref, list[str]], lately: str, rng: Random
    ) -> None:
        """`names` are the world's own, and `lately` is what has just been told."""
        self._teller, self._names, self._lately, self._rng = teller, names, lately, rng

    def propose(
        self, world: World, seat: str, intent: Intent, changes: Sequence[Change]
    ) -> Proposal | None:
        """One of these kinds of change, the first being the likeliest, or none."""
        place = world.places[world.party[seat]]
        facts = {
            "premise": clip(split(world.adventure.premise or world.adventure.title)[0], 12),
            "place": place.name,
            "look": clip(place.look, 20),
            "deed": clip(intent.words, 30),
        }
        if capable := self._teller.capable:
            whole = {"premise": world.adventure.premise, "look": place.look, "deed": intent.words}
            facts |= whole | {"lately": self._lately}
        form = [Blank("New", (*changes, _NOTHING)), _NAME, _FULL_LOOK if capable else _LOOK]
        if answer := self._teller.fill(_TASK, facts, form):
            made = self._from_model(answer, intent)
        else:
            made = self._from_tables(world, seat, intent, changes[0])
        if made and made.change == "person":
            return Proposal("person", self._name_for(world), made.words, role=made.name)
        return None if made and self._passes_for_an_entry(made) else made

    def _from_model(self, answer: Mapping[str, str], intent: Intent) -> Proposal | None:
        if answer["New"] == _NOTHING:
            return None
        change, name = cast(Change, answer["New"]), answer[_NAME.name].strip(" .\"'")
        # What the player asked for keeps their word for it, so that they can use it again.
        asked = intent.unlisted and change in ("place", "thing")
        if asked and not any(mentions(name, word) for word in lines.head_words(intent.unlisted)):
            keeper = noun_sorts("".join(lines.head_words(intent.unlisted)[:1]))[:1] == ("person",)
            name = intent.unlisted + "'s place" * (keeper and change == "place")
        name = lines.as_name(name, definite=change == "place")
        words = answer[_LOOK.name].strip(" \"'")
        most = (_FULL_LOOK if self._teller.capable else _LOOK).words
        if len(words.split()) == most:  # it was cut short, or ran its last words together
            words = words.rpartition(", ")[0] or self._plain_look(change)
        # A small model likes to find the adventure's prize lying about.
        free = ("place", "person", "fact", "obstacle") if self._teller.capable else ("place",)
        key = {ref: names for ref, names in self._names.items() if ref.kind not in free}
        if find_mentions(words, key):
            words = "" if change in ("mark", "fact") else self._plain_look(change)
        return Proposal(change, name, words)

    def _from_tables(
        self, world: World, seat: str, intent: Intent, change: Change
    ) -> Proposal | None:
        oracle, wanted = self._teller.oracle, intent.unlisted
        finds = world.adventure.finds or oracle.table("finds")
        if change == "thing" and wanted:
            place = world.places[world.party[seat]]
            told = " ".join([place.look, *place.details, self._lately])
            seen = any(mentions(told, word) for word in lines.head_words(wanted))
            usual = {each: each for each in (*finds, *oracle.table("commonplace"))}
            if (
                not seen
                and max(likeness(wanted, usual, self._teller.library).values()) < _COMMONPLACE
            ):
                return None
        elif change == "person" and not wanted:
            wanted = "a local"
        elif change == "thing":
            have = {thing.name for thing in world.things.values()}
            wanted = self._rng.choice([each for each in finds if each not in have] or [""])
        if change not in ("place", "person", "thing") or not wanted:
            return None
        name = lines.as_name(wanted, definite=change == "place")
        return Proposal(change, name, self._plain_look(change))

    def _plain_look(self, change: Change) -> str:
        oracle = self._teller.oracle
        return (
            oracle.pick(oracle.table(f"new-{change}"), self._rng)
            if oracle.has(f"new-{change}")
            else ""
        )

    def _name_for(self, world: World) -> str:
        taken = {person.name for person in world.people.values()}
        names = (*world.adventure.names, *self._teller.oracle.table("strangers"))
        return next((name for name in names if name not in taken), names[0])

    def _passes_for_an_entry(self, made: Proposal) -> bool:
        """Nobody finds a second ledger, or a second way into the vault."""
        alike = {ref: names for ref, names in self._names.items() if ref.kind == made.change}
        return bool(find_mentions(made.name, alike))
