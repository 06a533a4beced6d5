"""Everything that the rules need to know about a game in progress."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal

from cardteller.core.offers import Offer
from cardteller.core.tarot import TAROT_DECK, TarotCard
from cardteller.core.view import Seat, View
from cardteller.games.turn_of_the_card.rules.characters import STARTING_POINTS, Character
from cardteller.games.turn_of_the_card.rules.legacy import Legacy
from cardteller.games.turn_of_the_card.rules.rulings import Stakes
from cardteller.games.turn_of_the_card.rules.tally import HAND_LIMIT
from cardteller.world.drafts import Draft
from cardteller.world.world import World

NARRATOR: Final = "narrator"

Cards = tuple[TarotCard, ...]
PlayKind = Literal["play", "contest", "initiative", "bleeding"]
Outcome = Literal["success", "failure", "draw"]
Toward = Literal["you", "narrator"]
Phase = Literal[
    "opening",  # the Narrator sets a goal
    "acting",  # the player in the spotlight says what they do
    "ruling",  # the Narrator decides whether that needs a play
    "gathering",  # the Narrator is adding sides to a Contest
    "playing",  # each side Stands or Pushes
    "turning",  # a Major Arcana is turned
    "defending",  # cards against damage
    "dying",  # death or coma
    "major",  # a turned Major Arcana is told
    "telling",  # the Narrator has the floor
    "ended",
]


@dataclass(frozen=True, slots=True)
class Attempt:
    seat: str
    text: str
    interrupters: tuple[str, ...] = ()
    answered: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    who: str
    trait: str
    suit: str = ""  # secret until this side Pushes
    target: str = ""  # whom it hurts by winning
    damage: int = 0
    metres: int = 0
    weapon: str = ""  # if the Narrator named one; otherwise it goes with the Trait
    asked: str = ""  # another Trait, awaiting the Narrator's word
    objected: bool = False
    pushed: bool = False
    cards: Cards | None = None  # face down, once committed


@dataclass(frozen=True, slots=True)
class Play:
    kind: PlayKind
    sides: tuple[Side, ...]
    stakes: str = ""
    harm: int = 0  # the damage that failure brings
    ready: bool = True
    difficulty: int | None = None

    def side(self, who: str) -> Side:
        return next(side for side in self.sides if side.who == who)


@dataclass(frozen=True, slots=True)
class Shown:
    """One side's part of a Reveal."""

    who: str
    name: str
    trait: str
    suit: str  # empty for a Stand
    cards: Cards
    drawn: Cards
    aptitude: str  # empty for an NPC


@dataclass(frozen=True, slots=True)
class Wound:
    who: str
    brawn: int
    health: int


@dataclass(frozen=True, slots=True)
class Result:
    kind: PlayKind
    who: str  # the first side, whose outcome it is
    outcome: Outcome
    winner: str | None
    stakes: str
    attackers: tuple[str, ...] = ()
    wounds: tuple[Wound, ...] = ()
    told: bool = False


@dataclass(frozen=True, slots=True)
class Major:
    who: str
    cards: Cards  # only the one that was turned, once it has been
    toward: Toward | None = None


@dataclass(frozen=True, slots=True)
class Hit:
    who: str
    damage: int  # past the armor


@dataclass(frozen=True, slots=True)
class Debt:
    id: str
    who: str
    card: TarotCard
    what: str
    turn: int


@dataclass(frozen=True, slots=True)
class Score:
    turns: int = 0
    successes: int = 0
    failures: int = 0
    advances: int = 0  # times that the Narrator has moved the plot on


@dataclass(frozen=True, slots=True)
class Adventure:
    number: int = 0
    premise: str = ""
    title: str = ""
    goal: str = ""
    notes: str = ""  # the Narrator's own
    scene: int = 0
    scene_title: str = ""
    score: Score = Score()
    scene_score: Score = Score()
    lull: int = 0  # turns since a play or an advance
    narrator_major: bool = False  # an NPC has played one in this scene
    won: bool | None = None


@dataclass(frozen=True)
class State:
    seats: tuple[Seat, ...] = ()
    characters: Mapping[str, Character] = field(default_factory=dict)
    points: int = STARTING_POINTS  # for a new character's Traits
    adventure: Adventure = Adventure()
    debts: tuple[Debt, ...] = ()
    world: World | None = None  # a human Narrator may do without one
    draft: Draft | None = None  # of its adventure, while the model has words to supply
    legacy: Legacy | None = None  # of the adventure before
    stakes: Stakes | None = None  # what the play under way will do to it
    untimed: str = ""  # the seat whose turn the clocks have yet to count

    deck: Cards = TAROT_DECK  # in no order: chance picks each card as it is drawn
    discards: Cards = ()
    face_up: Cards = ()
    hands: Mapping[str, Cards] = field(default_factory=dict)
    hands_drawn: Mapping[str, int] = field(default_factory=dict)

    order: tuple[str, ...] = ()
    spotlight: str = ""
    acted: bool = False
    floor: bool = True  # the Narrator has it
    attempt: Attempt | None = None
    failed: tuple[tuple[str, frozenset[str]], ...] = ()  # who, and the attempt's words
    play: Play | None = None
    shown: tuple[Shown, ...] = ()
    result: Result | None = None
    majors: tuple[Major, ...] = ()
    hits: tuple[Hit, ...] = ()

    # Offers' tokens: changes in everyone's situation, and in one seat's alone.
    moment: int = 0
    steps: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def offered(self) -> dict[str, tuple[Offer, ...]]:
        """Each seat's offers, once worked out: a table asks for them several times a move."""
        return {}

    @cached_property
    def viewed(self) -> dict[str | None, View]:
        """Likewise each viewer's view."""
        return {}

    @cached_property
    def phase(self) -> Phase:
        if self.adventure.won is not None:
            return "ended"
        if not self.adventure.goal:
            return "opening"
        if self.play:
            return "playing" if self.play.ready else "gathering"
        if any(major.toward is None for major in self.majors):
            return "turning"
        if self.hits:
            return "defending"
        if any(each.condition == "dying" for each in self.characters.values()):
            return "dying"
        if self.majors:
            return "major"
        if self.attempt and not self.attempt.answered:
            return "ruling"
        able = self.spotlight in self.characters and self.characters[self.spotlight].standing
        return "acting" if able and not self.floor else "telling"

    @property
    def standing_players(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.order if self.characters[seat].standing)

    @property
    def next_player(self) -> str | None:
        """Whose turn comes when the Narrator gives up the floor."""
        start = self.order.index(self.spotlight) + self.acted
        waiting = self.order[start:] + self.order[:start]
        return next((seat for seat in waiting if self.characters[seat].standing), None)

    @property
    def human_narrator(self) -> bool:
        return self.is_human(NARRATOR)

    def is_human(self, seat: str) -> bool:
        return any(each.id == seat and each.controller == "human" for each in self.seats)

    def cast_names(self) -> dict[str, str]:
        """By seat, each player's character who doesn't go by the seat's name."""
        return {s.id: s.character for s in self.seats if s.character not in ("", s.name)}

    def seat_of(self, who: str) -> str:
        """The seat that holds a character's cards."""
        return NARRATOR if self.characters[who].npc else who

    def hand_of(self, who: str) -> Cards:
        return self.hands.get(self.seat_of(who), ())

    def next_hand_size(self, seat: str) -> int:
        """Wear and Tear, which spares the Narrator."""
        return HAND_LIMIT - (0 if seat == NARRATOR else self.hands_drawn.get(seat, 0))
