"""The course of one turn: what a line's deeds do to the world, and what there is to tell."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Self

from cardteller.core.text import listed, sentence
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.rulings import Happening, Outcome
from cardteller.games.turn_of_the_card.rules.view import Person
from cardteller.gm.intents import Intent, scene
from cardteller.gm.proposing import Proposer
from cardteller.gm.reading import names_of
from cardteller.language.lines import definite
from cardteller.world.effects import Added, Dealt, Effect, Learned, Marked, Moved, Turned, after
from cardteller.world.proposals import Change, accept
from cardteller.world.world import Ref, World, hands

# The slots that let one sentence serve for "you" and for a name.
_YOU = {
    "you": "you",
    "whom": "you",
    "your": "your",
    "s": "",
    "es": "",
    "are": "are",
    "have": "have",
}
_KNOWN = ("thing", "obstacle", "name")
_NAMED = {"s": "s", "es": "es", "are": "is", "have": "has"}


@dataclass(frozen=True)
class Risk:
    """A deed that needs the cards."""

    intent: Intent
    against: Ref | None  # none for first aid
    success: "Course"
    failure: "Course"
    stakes: str
    difficulty: str = "fair"
    traits: Sequence[str] = ()  # those that make sense, the usual ones first; or any
    harm: int = 0
    contest: bool = False
    violent: bool = False
    aim: str = ""


class Course:
    def __init__(self, screen: Screen, seat: str) -> None:
        self.screen, self.seat = screen, seat
        self.world: World = screen.world
        self.effects: list[Effect] = []
        self.happenings: list[Happening] = []
        self.tended: list[str] = []
        self.days = 0
        self.risk: Risk | None = None
        self.stopped = False  # the rest of the line can't follow from here
        self.takes_time = False
        self.needs_prose = False  # more than the world's own answer, in set words
        self.quotes_line = False  # the player's words matter to the telling
        self.recalls = False  # so may what was told long ago
        self.rules: list[str] = []

    @property
    def actor(self) -> Person:
        return self.screen.view.person(self.seat)

    @property
    def here(self) -> str:
        return self.world.party[self.seat]

    @property
    def scene(self) -> list[Ref]:
        return scene(self.world, self.seat)

    def name(self, ref: Ref) -> str:
        player = (p.name for p in self.screen.view.characters if hands(p.id) == ref.id)
        return self.world[ref].name if ref in self.world else next(player, "")

    def things(self, ids: Iterable[str]) -> str:
        return listed(self.world.things[id_].name for id_ in ids)

    def do(self, *effects: Effect) -> None:
        self.effects += effects
        self.world = after(self.world, effects)

    def deal(self, verb: str, ref: Ref) -> None:
        self.do(Dealt(seat=self.seat, entry=ref, verb=verb))

    def has_done(self, verb: str, ref: Ref) -> bool:
        return (verb, ref) in self.world.dealings

    def words(self, table: str, **slots: Any) -> str:
        known = {key: definite(slots[key]) for key in _KNOWN if key in slots}
        return self.screen.words(f"{{#{table}}}", **self._person(), **slots | known)

    def tell(self, table: str, owed: str = "", speaker: str = "", **slots: Any) -> None:
        """Something happens, which takes the turn. A `-brief` table words it for the model."""
        self.takes_time = True
        self.describe(table, owed, speaker, **slots)

    def describe(self, table: str, owed: str = "", speaker: str = "", **slots: Any) -> None:
        """As `tell`, at no cost in time."""
        told, twin = self.words(table, **slots), f"{table}-brief"
        brief = self.words(twin, **slots) if self.screen.turn.teller.oracle.has(twin) else told
        self.happenings.append(Happening(brief=brief, told=told, owed=owed, speaker=speaker))
        self.needs_prose = True

    def answer(self, table: str, **slots: Any) -> None:
        """The world's own answer, in set words."""
        told = self.words(table, **slots)
        self.happenings.append(Happening(brief=told, told=told))

    def refuse(self, table: str, **slots: Any) -> None:
        """It can't be done as things stand, and the turn is still the player's."""
        told = self.words(table, **slots)
        self.happenings.append(Happening(brief="", told=told, verbatim=True))
        self.stopped = True

    def pick_up(self, id_: str) -> None:
        thing = self.world.things[id_]
        self.deal("take", Ref("thing", id_))
        if thing.fixed:
            self.refuse("fixed", thing=thing.name)
            return
        self.do(Moved(thing=id_, to=hands(self.seat)))
        table = "armed" if thing.weapon else "worn" if thing.armor else "taken"
        self.tell(table, thing=thing.name, look=sentence(thing.look))

    def learn(self, fact: str, table: str, **slots: Any) -> None:
        words = sentence(self.world.facts[fact].words)
        self.do(Learned(fact=fact))
        self.tell(table, owed=words, fact=words, **slots)

    def remember(self, person: str, table: str, **slots: Any) -> None:
        text = self.words(
            table, name=self.actor.name, person=self.world.people[person].name, **slots
        )
        self.do(Marked(entry=Ref("person", person), text=text))

    def sour(self, person: str) -> None:
        """A step toward enmity, which ends an alliance."""
        friendly = self.world.people[person].attitude == "friendly"
        fights = person in self.world.fighting
        self.do(Turned(person=person, attitude="wary" if friendly else "hostile", fights=fights))

    def improvise(self, intent: Intent, *changes: Change) -> list[Effect]:
        """What is proposed for a deed that nobody foresaw, if the world accepts it."""
        turn = self.screen.turn
        proposer = Proposer(turn.teller, names_of(self.world, {}), self.screen.situation, turn.rng)
        proposal = proposer.propose(self.world, self.seat, intent, changes)
        self.do(*(effects := accept(self.world, self.seat, proposal) if proposal else []))
        return effects

    def invent(self, intent: Intent, change: Change) -> str:
        """The id of a new place, person or thing, or nothing."""
        return next((e.id for e in self.improvise(intent, change) if isinstance(e, Added)), "")

    def branch(self, happens: Callable[[Self], object]) -> Self:
        """One way that things might go from here."""
        twin = copy(self)
        twin.effects, twin.happenings, twin.tended = [], [], []
        happens(twin)
        return twin

    def outcome(self) -> Outcome:
        return Outcome(
            effects=tuple(self.effects),
            happenings=tuple(self.happenings),
            tended=tuple(self.tended),
        )

    def _person(self) -> dict[str, str]:
        """With one player the Narrator says "you", and with several, their names."""
        if len(self.screen.view.order) == 1:
            return _YOU
        name = self.actor.name
        return _NAMED | {"you": name, "whom": name, "your": f"{name}'s"}
