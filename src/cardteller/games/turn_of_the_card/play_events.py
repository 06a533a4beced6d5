"""Facts about plays, Contests and the Major Arcana."""

from cardteller.core.events import Event, Names
from cardteller.core.record import Record
from cardteller.core.tarot import TarotCard
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.events import About
from cardteller.games.turn_of_the_card.state import Cards, Outcome, PlayKind, Toward
from cardteller.games.turn_of_the_card.tally import worth
from cardteller.games.turn_of_the_card.traits import aptitude

RULE_OF: dict[PlayKind, str] = {
    "play": "totc.difficulty",
    "contest": "totc.contest",
    "initiative": "totc.initiative",
    "bleeding": "totc.bleeding-play",
}


class Entrant(Record):
    who: str
    trait: str
    target: str = ""
    damage: int = 0
    metres: int = 0
    weapon: str = ""


class PlayCalled(Event):
    kind: PlayKind
    sides: tuple[Entrant, ...]
    stakes: str = ""
    harm: int = 0
    ready: bool = True
    summary: str = ""  # as the table heard it

    def line(self, names: Names) -> str:
        return self.summary if self.ready else ""

    def rules_cited(self) -> tuple[str, ...]:
        return (RULE_OF[self.kind],)


class PlayFixed(Event):
    """The Narrator's secrets, settled before anyone Stands or Pushes."""

    suits: dict[str, str]
    difficulty: int | None = None


class PlayCancelled(Event):
    """Cards go back to their hands, and whatever hung on the play is dropped."""


class Withdrew(About):
    def line(self, names: Names) -> str:
        return f"{self.subject} thinks better of it."


class Objected(About):
    rules = ("totc.traits",)
    trait: str


class ObjectionRuled(About):
    rules = ("totc.last-word",)
    trait: str
    allowed: bool
    damage: int | None = None  # if the new Trait brings another weapon

    def line(self, names: Names) -> str:
        return f"The Narrator {'allows' if self.allowed else 'rules out'} {self.trait} for this."


class Pushed(About):
    rules = ("totc.push", "totc.suit")
    suit: str


class Committed(Event):
    who: str
    cards: Cards  # none for a Stand, or for a One Card Push


class Revealed(About):
    reveals = True
    trait: str
    suit: str  # empty for a Stand
    cards: Cards
    drawn: Cards
    rank: int | None  # the final Aptitude; an NPC's stays with the Narrator

    def line(self, names: Names) -> str:
        final = self.trait if self.rank is None else f"{self.trait} ({aptitude(self.rank)})"
        if not self.suit:
            return f"{self.subject} Stands on {final}."
        ending = "" if self.majors or self.rank is None else f" → {final}"
        return f"{self.subject} {counted(self.cards, self.drawn, self.suit)}{ending}."

    @property
    def majors(self) -> Cards:
        return tuple(card for card in self.cards + self.drawn if card.is_major)

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards + self.drawn

    def rules_cited(self) -> tuple[str, ...]:
        applies = {
            "totc.stand": not self.suit,
            "totc.card-ranks": self.suit and not self.majors,
            "totc.pentacles": any(card.suit == "pentacles" for card in self.cards + self.drawn),
            "totc.burn": self.cards and self.drawn,
            "totc.one-card-push": self.suit and not self.cards,
            "totc.burn-major": self.cards and any(card.is_major for card in self.drawn),
            "totc.major": self.majors,
            "totc.several-majors": self.majors and len(self.cards) > 1 and not self.drawn,
        }
        return tuple(rule for rule, applied in applies.items() if applied)


def counted(cards: Cards, drawn: Cards, suit: str) -> str:
    """What some cards did: plays Two of Cups; the Burn draws King of Wands +2."""

    def each(pile: Cards) -> str:
        return listed(f"{card} +{n}" if (n := worth(card, suit)) else card for card in pile)

    if not cards:
        return f"draws {each(drawn) or 'nothing'}"
    return f"plays {each(cards)}" + (f"; the Burn draws {each(drawn)}" if drawn else "")


class Settled(About):
    """`who` is the first side, and the outcome is theirs."""

    reveals = True
    kind: PlayKind
    outcome: Outcome
    winner: str | None = None
    winner_name: str = ""
    major: TarotCard | None = None

    def line(self, names: Names) -> str:
        star = f"★ {self.major}: " if self.major else ""
        if self.kind in ("play", "bleeding"):
            return f"{star}{self.subject} {'succeeds' if self.winner else 'fails'}."
        if not self.winner:
            return "The Contest is a draw."
        won = "acts first" if self.kind == "initiative" else "wins the Contest"
        return f"{star}{self.winner_name[:1].upper()}{self.winner_name[1:]} {won}."

    def rules_cited(self) -> tuple[str, ...]:
        return ("totc.contest-tie" if self.outcome == "draw" else "totc.reveal",)


class OutcomeChanged(Event):
    outcome: Outcome
    winner: str | None


class MajorTurned(About):
    card: TarotCard
    toward: Toward

    def line(self, names: Names) -> str:
        if self.toward == "you":
            return f"{self.subject} turns {self.card} inward, and tells it."
        return f"{self.subject} turns {self.card} toward the Narrator."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,)

    def rules_cited(self) -> tuple[str, ...]:
        return ("totc.turn-self" if self.toward == "you" else "totc.turn-narrator",)


class MajorTold(Event):
    who: str
