"""Facts about damage, dying and healing."""

from typing import Literal

from cardteller.core.events import Names
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.characters import Condition
from cardteller.games.turn_of_the_card.events import About, Ruled
from cardteller.games.turn_of_the_card.play_events import counted
from cardteller.games.turn_of_the_card.state import Cards
from cardteller.games.turn_of_the_card.trauma import DEFENCE_SUIT


class Struck(About):
    rules = ("totc.damage", "totc.damage-order")
    damage: int
    through: int  # past the armor
    armor: int  # what is left of it

    def line(self, names: Names) -> str:
        soaked = self.damage - self.through
        armor = f"; armor stops {soaked if self.through else 'it'}" if soaked else ""
        return f"{self.subject} is hit for {self.damage}{armor}."


class Defended(About):
    reveals = True
    cards: Cards
    drawn: Cards
    blocked: int

    def line(self, names: Names) -> str:
        played = counted(self.cards, self.drawn, DEFENCE_SUIT)
        return f"{self.subject} {played}, and stops {self.blocked or 'none'} of the damage."

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards + self.drawn

    def rules_cited(self) -> tuple[str, ...]:
        if any(card.is_major for card in self.cards + self.drawn):
            return ("totc.major-for-trauma",)
        return ("totc.cards-for-trauma" if self.cards else "totc.empty-hand-trauma",)


class Wounded(About):
    brawn: int  # ranks lost
    health: int
    dying: bool

    def line(self, names: Names) -> str:
        ranks = ((self.brawn, "Brawn"), (self.health, "Health"))
        lost = listed(f"{count} {trait}" for count, trait in ranks if count)
        if self.dying:
            return f"{self.subject} {f'loses {lost}, and ' if lost else ''}goes down."
        bleeding = ", and is bleeding" if self.health else ""
        return f"{self.subject} loses {lost}{bleeding}." if lost else ""

    def rules_cited(self) -> tuple[str, ...]:
        applies = {"totc.brawn": self.brawn, "totc.health": self.health, "totc.death": self.dying}
        return tuple(rule for rule, applied in applies.items() if applied)


class FateSet(About):
    rules = ("totc.death",)
    condition: Condition

    def line(self, names: Names) -> str:
        fates = {"dead": "is dead", "coma": "is in a coma"}
        return f"{self.subject} {fates.get(self.condition, 'comes round')}."


class HospitalReached(About):
    reveals = True
    rules = ("totc.coma",)
    recovery: Literal["full", "partial", "none"]

    def line(self, names: Names) -> str:
        news = {
            "full": "recovers fully",
            "partial": "wakes, with a rank of Health gone for good",
            "none": "does not wake",
        }
        return f"In hospital, {self.name} {news[self.recovery]}."


class Treated(About):
    rules = ("totc.bleeding",)

    def line(self, names: Names) -> str:
        return f"{self.subject} is no longer bleeding."


class Restored(About):
    """Unhurt and on their feet."""


class Rested(Ruled):
    rules = ("totc.healing",)
    days: int

    def line(self, names: Names) -> str:
        rest = "A day" if self.days == 1 else f"{self.days} days"
        return f"{rest} of rest: Brawn heals a rank a day, and Health a rank a week."
