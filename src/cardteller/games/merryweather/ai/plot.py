"""The game master's notes. All of it is worked out from public facts, so a restart loses none."""

from functools import cached_property
from random import Random
from typing import Any, cast

from cardteller.core.offers import Move, Offer
from cardteller.games.merryweather.rules.faces import archetype_lore
from cardteller.games.merryweather.rules.skeleton import REVEAL, SHOWDOWN
from cardteller.games.merryweather.rules.state import Remark
from cardteller.games.merryweather.rules.view import NpcView, PlayerView, YearView
from cardteller.narration.cue import Cue, Expect
from cardteller.sitting.ai_seats import Turn

ERRAND, CHASE, IN_THE_ANCIENT = 1, 7, 10  # places in the Glass Skeleton
SOLID = ("things", "places", "people")  # the sorts of Principle that take “the”
_REMEMBERED = 400  # passages searched for what has been made of a Principle


def first_name(player: PlayerView) -> str:
    """Mr. Pibb and The Kid keep their whole names."""
    first = player.character.split()[0]
    return player.character if first.endswith(".") or first.lower() == "the" else first


class Plot:
    """One AI seat's turn, with the story's standing facts to hand."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.offers = turn.offers
        self.rng = turn.rng
        self.oracle = turn.teller.oracle
        self.year = cast(YearView, turn.public)
        self.own = cast(YearView, turn.view)
        self.me = self.year.player(turn.seat)
        self.humans = [p for p in self.year.players if p.controller == "human"]

    def due(self, kind: str) -> Offer | None:
        offer = self.offers.get(kind)
        return offer if offer and offer.due else None

    def fixed(self, purpose: object) -> Random:
        """Chance that stays the same all scene, whoever narrates and however often it is asked."""
        cast_list = "".join(player.character + player.face for player in self.year.players)
        return Random(f"{cast_list}:{self.year.scene_index}:{purpose}")

    @property
    def elapsed(self) -> float:
        return self.year.scene_minutes - self.year.scene_minutes_left

    @property
    def remarks(self) -> list[Remark]:
        """What the next beat has to answer. With humans at the table, theirs come first."""
        typed = [r for r in self.year.attempts if self.year.player(r.seat).controller == "human"]
        return typed if self.humans else list(self.year.attempts)

    @property
    def npc(self) -> NpcView | None:
        """This scene's Key NPC, other than the Adversary."""
        here = (n for n in self.year.npcs if n.scene == self.year.scene_index and not n.adversary)
        return next(here, None)

    @property
    def hunted(self) -> bool:
        """The Adversary is in the scene."""
        return bool(self.year.adversary) and self.year.scene_index in (REVEAL, CHASE, SHOWDOWN)

    @cached_property
    def slots(self) -> dict[str, Any]:
        adversary, npc = self.year.adversary, self.npc
        name = adversary.name if adversary else "the Adversary"
        habits = {each["name"]: each["habit"] for each in self.oracle.table("adversaries").values()}
        habit = habits.get(name) or self.oracle.table("plain-habit")
        return {"adversary": name, "habit": habit, "npc": npc.name if npc else ""}

    def say(self, pattern: str, rng: Random | None = None, **slots: Any) -> str:
        return self.oracle.tell([pattern], self.slots | slots, rng or self.rng)

    def expect(self, **fields: Any) -> Expect:
        names = (name for p in self.humans for name in (first_name(p), p.character))
        unseen = (
            () if self.year.adversary or self.year.scene_index >= REVEAL else ("the Adversary",)
        )
        return Expect(humans=tuple(dict.fromkeys(names)), unseen=unseen, **fields)

    def tell(self, offer: Offer, cue: Cue, **args: Any) -> Move:
        """Answer the offer with the cue's passage, ticking off the Principles that it brings in."""
        telling = self.turn.teller.tell(cue)
        brought = cue.facts.get("owed", ())
        if covers := [day.date for day in self.year.owed if day.principle in brought]:
            args["covers"] = covers
        text = f"{telling.text} {cue.facts.get('then', '')}".strip()
        return offer.move(telling.provenance, text=text, **args)

    def development(self) -> str:
        """What happens next of its own accord. The scene's own material is spread through it."""
        lore, rng = self.year.scene.lore, self.fixed("deck")
        own = [*self.oracle.table(f"{lore}/beats")]
        rng.shuffle(own)
        trouble = rng.sample(self.oracle.table(f"{lore}/complications"), 2)
        stakes = rng.choice(self.oracle.table(f"{lore}/stakes"))
        # That scene's complications are errands, and its Key NPC has already set one.
        if self.year.scene_index != ERRAND:
            own[1:1], own[6:6] = [f"{trouble[0]} {stakes}"], [trouble[1]]
        beat, now = self.year.beat, self.fixed(self.year.beat)
        spacing = max(1, round(self.year.scene_minutes / len(own)) - 1)
        place, between = divmod(beat - 1, spacing)
        if not between and 0 <= place < len(own):
            return str(own[place])
        return self._filler(now)

    def _filler(self, rng: Random) -> str:
        year, npc = self.year, self.npc
        town = "ancient" if year.scene_index >= IN_THE_ANCIENT else year.scene.season
        if self.hunted:
            return self.say("{#menaces}" if rng.random() < 0.7 else f"{{#town-{town}}}", rng)
        if npc and rng.random() < 0.3:
            return self.say(f"{{#business-{npc.disposition}}}", rng)
        met = [each.name for each in year.npcs if each != npc and not each.adversary]
        if met and town != "ancient" and rng.random() < 0.1:
            return self.say("{#returns}", rng, npc=rng.choice(met))
        return self.say("{#traces}" if rng.random() < 0.15 else f"{{#town-{town}}}", rng)

    def bring_in(self, principle: str) -> str:
        pattern = self.oracle.table("principles").get(principle, "{#any-principle}")
        if any(pattern in passage.text for passage in self.turn.story.recent(_REMEMBERED)):
            sort = self.sort_of(principle)
            pattern = f"{{#again-{sort if sort in SOLID else 'other'}}}"
        return self.say(pattern, principle=principle)

    def npc_line(self, npc: NpcView) -> str:
        return self.oracle.pick(
            self.oracle.table(f"{archetype_lore(npc.archetype)}/lines"), self.rng
        )

    def sort_of(self, principle: str) -> str:
        sorts = self.oracle.table("sorts")
        return next((sort for sort in sorts if principle in sorts[sort]), "")

    def grown(self, table: str) -> str:
        """A line of that table, made from the Principle that the story has dwelt on most."""
        told = " ".join(passage.text for passage in self.turn.story.recent(_REMEMBERED)).lower()
        bought = [day.principle for day in self.year.principles] or ["the rowboat"]
        principle = max(bought, key=lambda p: (self.sort_of(p) in SOLID, told.count(p.lower())))
        sort = self.sort_of(principle) if self.sort_of(principle) in SOLID else "other"
        return self.say(f"{{#{table}-{sort}}}", it=f"the {principle}", principle=principle)
