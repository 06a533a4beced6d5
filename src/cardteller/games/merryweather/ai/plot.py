"""The game master's notes. All of it is worked out from public facts, so a restart loses none."""

from functools import cached_property
from random import Random
from typing import Any, cast

from cardteller.core.offers import Move, Offer
from cardteller.games.merryweather.ai.storyline import Storyline, being_at, words_for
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
        self.library = turn.teller.library
        self.year = cast(YearView, turn.public)
        self.own = cast(YearView, turn.view)
        self.me = self.year.player(turn.seat)
        self.humans = [p for p in self.year.players if p.controller == "human"]
        self.storyline = Storyline(self.year, turn.story)

    def due(self, kind: str) -> Offer | None:
        offer = self.offers.get(kind)
        return offer if offer and offer.due else None

    def fixed(self, purpose: object) -> Random:
        """Chance that stays the same all scene, whoever narrates and however often it is asked."""
        return self.all_year(f"{self.year.scene_index}:{purpose}")

    def all_year(self, purpose: str) -> Random:
        cast_list = "".join(player.character + player.face for player in self.year.players)
        return Random(f"{cast_list}:{purpose}")

    @property
    def friends(self) -> list[PlayerView]:
        """Those in the scene. With none left, the story can still speak of them."""
        players = self.year.players
        return [player for player in players if not (player.dead or player.out)] or list(players)

    @cached_property
    def quietest(self) -> PlayerView | None:
        """The human in the scene who has had least to do, where there is more than one."""
        present = [player for player in self.humans if not (player.dead or player.out)]
        return self.storyline.quietest(present) if len(present) > 1 else None

    @property
    def follows_a_human(self) -> bool:
        """The scene's last narration was typed by a human."""
        story = self.turn.story
        told = [p for p in story.recent(8) if p.role in ("narration", "recap")]
        return bool(told) and told[-1].by == "human" and told[-1].scene == story.scenes[-1].id

    @property
    def on_their_ground(self) -> bool:
        """The humans made this place or, where none is known, are telling this scene."""
        place, scene = self.storyline.place, self.year.scene_index
        notes = self.storyline.subjects
        return place.human if place else any(n.human_scene == scene for n in notes)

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
        place = self.storyline.place
        friends = [p for p in self.friends if p in self.humans] or self.friends
        who = first_name(self.fixed(f"who {self.year.beat}").choice(friends))
        return {
            "adversary": name,
            "habit": habit,
            "npc": npc.name if npc else "",
            "place": place.name if place else "this place",
            "there": being_at(place, "close by"),
            "who": who,
            "shouted": who.upper(),
        }

    def say(self, pattern: str, rng: Random | None = None, /, **slots: Any) -> str:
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
        then = self.turn.teller.bounds.cleared(cue.facts.get("then", ""))
        text = f"{telling.text} {then}".strip()
        return offer.move(telling.provenance, text=text, **args)

    def bring_in(self, principle: str, *, tied: bool = True) -> str:
        sort, it = self.sort_of(principle), self.storyline.focus
        if tied and it and sort in SOLID and self.on_their_ground:
            return self.say(f"{{#ties-{sort}}}", **words_for(it), principle=principle)
        pattern = self.oracle.table("principles").get(principle, "{#any-principle}")
        if any(pattern in passage.text for passage in self.turn.story.recent(_REMEMBERED)):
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
        """A line of that table, made from what the story has dwelt on most.

        That is one of the humans' own things, people or places, or else a Principle.
        """
        line = self.storyline
        things = [note for note in line.subjects if note.kind == "thing"]
        others = [note for note in line.subjects if note.traits.get("sort") != "animal"]
        if it := line.dearest(things) or line.dearest(others):
            sort = {"thing": "things", "place": "places", "person": "people"}[it.kind]
            return self.say(f"{{#{table}-{sort}}}", it=it.name)
        told = " ".join(passage.text for passage in self.turn.story.recent(_REMEMBERED)).lower()
        bought = [day.principle for day in self.year.principles] or ["the rowboat"]
        principle = max(bought, key=lambda p: (self.sort_of(p) in SOLID, told.count(p.lower())))
        sort = self.sort_of(principle) if self.sort_of(principle) in SOLID else "other"
        return self.say(f"{{#{table}-{sort}}}", it=f"the {principle}", principle=principle)
