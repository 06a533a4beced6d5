"""Facts about the table, the deck and the story."""

from typing import ClassVar

from cardteller.core.events import Controller, Event, Names
from cardteller.core.record import Record
from cardteller.core.tarot import TarotCard
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.characters import Sheet
from cardteller.games.turn_of_the_card.state import NARRATOR, Cards
from cardteller.games.turn_of_the_card.traits import aptitude


class Ruled(Event):
    """An event that the same rules always explain."""

    rules: ClassVar[tuple[str, ...]] = ()

    def rules_cited(self) -> tuple[str, ...]:
        return self.rules


class About(Ruled):
    """An event about one character. It carries the name, since an NPC has no seat to look up."""

    who: str
    name: str

    @property
    def subject(self) -> str:
        return self.name[:1].upper() + self.name[1:]


class Place(Record):
    id: str
    name: str
    controller: Controller


class TableSet(Event):
    seats: tuple[Place, ...]  # the Narrator first
    points: int


class CharacterMade(Event):
    who: str
    sheet: Sheet
    npc: bool = False


class SheetChanged(Event):
    who: str
    sheet: Sheet
    armor: int


class Equipped(About):
    rules = ("totc.gear",)
    gear: str

    def line(self, names: Names) -> str:
        return f"{self.subject} now has {self.gear}."


class NpcEntered(About):
    hostile: bool = False


class NpcLeft(About):
    fighting: bool = False

    def line(self, names: Names) -> str:
        return f"{self.subject} is out of the fight." if self.fighting else ""


class DeckGathered(Ruled):
    rules = ("totc.wear-reset", "totc.first-hand")


class SessionCalled(Ruled):
    rules = ("totc.wear-reset",)

    def line(self, names: Names) -> str:
        return "A new game session: everyone draws five cards."


class Recycled(Ruled):
    rules = ("totc.recycling",)

    def line(self, names: Names) -> str:
        return "The discards are shuffled into a new deck."


class HandDrawn(Ruled):
    reveals = True
    rules = ("totc.new-hand", "totc.wear-and-tear")
    seat: str
    number: int
    cards: Cards

    def line(self, names: Names) -> str:
        which = "Your hand" if self.seat == NARRATOR else f"Hand {self.number} of 5"
        return f"{which}: {listed(self.cards)}."

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards


class TurnedUp(Event):
    reveals = True
    card: TarotCard


class AdventureProposed(Event):
    premise: str


class AdventureBegan(Event):
    title: str
    goal: str

    def line(self, names: Names) -> str:
        return f"Goal: {self.goal.rstrip('.')}."


class Planned(Event):
    notes: str


class AdventureEnded(Event):
    won: bool

    def line(self, names: Names) -> str:
        return f"The adventure is {'won' if self.won else 'lost'}."


class SpotlightGiven(Event):
    seat: str


class FloorTaken(Event):
    pass


class OrderSet(Ruled):
    rules = ("totc.one-action",)
    order: tuple[str, ...]

    def line(self, names: Names) -> str:
        return f"Turn order: {', '.join(names[seat] for seat in self.order)}."


class Attempted(Event):
    seat: str
    text: str


class TurnSkipped(Event):
    seat: str

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} waits."


class TurnReturned(Event):
    """The attempt was answered, refused or taken back, and cost its player nothing."""


class Interrupted(About):
    rules = ("totc.interrupt",)

    def line(self, names: Names) -> str:
        return f"{self.subject} asks to interrupt."


class Spoke(Event):
    seat: str


class Narrated(Event):
    advance: bool = False


class DebtIncurred(About):
    rules = ("totc.turn-narrator",)
    card: TarotCard
    what: str

    def line(self, names: Names) -> str:
        alone = self.who in names and len(names) == 2
        return f"Debt{'' if alone else f' for {self.name}'}: {self.what}."


class DebtCalled(Ruled):
    rules = ("totc.turn-narrator",)
    id: str
    card: TarotCard
    what: str

    def line(self, names: Names) -> str:
        return f"★ {self.card} comes due: {self.what}."


class ExperienceAwarded(Ruled):
    rules = ("totc.experience",)
    seats: tuple[str, ...]
    points: int

    def line(self, names: Names) -> str:
        points = f"{self.points} Experience Point{'s' * (self.points != 1)}"
        return f"{points} for {listed(names[seat] for seat in self.seats)}."


class TraitRaised(About):
    rules = ("totc.experience",)
    trait: str
    rank: int
    cost: int

    def line(self, names: Names) -> str:
        when = "now" if self.cost else "already"
        return f"{self.subject} is {when} {aptitude(self.rank)} at {self.trait}."


class Overruled(Ruled):
    rules = ("totc.story-first", "totc.overrule")
    ruling: str

    def line(self, names: Names) -> str:
        return f"Story First: {self.ruling}"


class RetryAllowed(Event):
    pass
