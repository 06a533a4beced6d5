"""Where a year stands: the cards, the clocks, and whatever the table is in the middle of."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import Controller
from cardteller.games.merryweather.rules.calendar import STORY_RANKS, Almanac
from cardteller.games.merryweather.rules.faces import archetype, emotion
from cardteller.games.merryweather.rules.points import Outcome
from cardteller.games.merryweather.rules.setup import Options
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES, Disposition, Scene
from cardteller.world.notebook import Notebook

MINUTE = 60.0

Cards = tuple[PlayingCard, ...]
Bell = Literal["narration", "first-chance", "warning", "scene"]
Danger = Literal["ordinary", "deadly", "weakness"]
DeedKind = Literal["narrated", "bought", "pulled", "died"]
Occasion = Literal["first", "scene", "overtime", "forfeit"]
Winner = Literal["friends", "adversary"]


def full_hand(suit: str) -> Cards:
    return tuple(PlayingCard.of(rank, suit) for rank in range(1, 11))


@lru_cache(maxsize=1024)
def _sorted_out(hand: Cards) -> tuple[Cards, Cards]:
    story = tuple(card for card in hand if card.rank in STORY_RANKS)
    return story, tuple(card for card in hand if card not in story)


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    controller: Controller
    character: str
    face: PlayingCard
    birthday: str
    never_narrates: bool
    hand: Cards
    reserve: Cards = ()
    played: Cards = ()
    surrendered: Cards = ()  # the hand, face up while the character is out
    mood: Disposition = "positive"
    dead: bool = False
    birthday_used: bool = False
    narrated: float = 0.0  # seconds, in turns that have ended
    moves: int = 0

    @property
    def human(self) -> bool:
        return self.controller == "human"

    @property
    def narrates(self) -> bool:
        """Narration can fall to this seat unasked."""
        return not (self.never_narrates and self.human) and not self.out

    @property
    def out(self) -> bool:
        return bool(self.surrendered)

    @property
    def in_play(self) -> bool:
        return not self.out and not self.dead

    @property
    def emotion(self) -> str:
        return emotion(self.face, self.mood)

    @property
    def story_cards(self) -> Cards:
        return _sorted_out(self.hand)[0]

    @property
    def narration_cards(self) -> Cards:
        return _sorted_out(self.hand)[1]


@dataclass(frozen=True)
class KeyNpc:
    card: PlayingCard
    disposition: Disposition
    name: str
    about: str
    scene: int

    @property
    def archetype(self) -> str:
        return archetype(self.card, self.disposition)


@dataclass(frozen=True)
class Bidding:
    occasion: Occasion
    closes: float | None  # in the table's time, since it is real seconds on either clock
    bids: Mapping[str, PlayingCard] = field(default_factory=dict)
    passed: tuple[str, ...] = ()
    extended: bool = False  # the humans have had their first chance
    tied: tuple[str, ...] = ()


@dataclass(frozen=True)
class Interruption:
    seat: str
    card: PlayingCard
    pay: Cards
    votes: Mapping[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Pull:
    seat: str
    narrator: str
    danger: Danger
    # Stakes are None until set, and empty when they were only spoken aloud.
    win: str | None = None
    lose: str | None = None
    factors: tuple[str, ...] = ()
    awards: Mapping[str, bool] = field(default_factory=dict)
    drawn: Mapping[str, PlayingCard] = field(default_factory=dict)  # secret until both are
    outcome: Outcome | None = None
    caught: bool = False  # and yet to escape or die
    shifted: bool = False  # and yet to shrug it off or keep it
    teller: str = ""


@dataclass(frozen=True)
class Remark:
    """Something said that still wants an answer."""

    seat: str
    text: str
    how: Literal["action", "recap", "question"]
    to: str = ""  # the AI player that a question was put to
    at: float = 0.0  # on the game clock

    def is_stale(self, time: float) -> bool:
        """A human Narrator answers aloud, so all that tells of an action's end is the clock."""
        return self.how == "action" and time - self.at >= MINUTE


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that the cards did, kept for the recap."""

    scene: int
    kind: DeedKind
    seat: str
    what: str = ""  # a Principle, or a pull's outcome


@dataclass(frozen=True)
class State:
    players: tuple[Player, ...] = ()
    options: Options = field(default_factory=Options.model_construct)
    almanac: Almanac = field(default_factory=Almanac, repr=False)
    turn: int = 0  # counts changes of situation, for offers' tokens

    banked: float = 0.0  # the game clock, up to `running_since`
    running_since: float | None = None
    paused: bool = False
    recess: bool = False  # it is paused between seasons
    rung: tuple[Bell, ...] = ()

    scene_index: int = 0
    scene_started: float | None = None  # its clock starts with its first Narrator
    narrator: str = ""
    narrating_since: float = 0.0
    narrating_until: float = 0.0
    chimed_at: float = 0.0  # when a Narrator was last told that time was up

    beat: int = 0  # passages narrated in this scene
    cued: bool = True  # an AI Narrator speaks next; otherwise the players do
    recap_wanted: bool = False
    unheard: bool = False  # an AI Narrator took over from talk that nobody typed
    stirred: bool = False  # something was typed or bought that no AI player has reacted to
    attempts: tuple[Remark, ...] = ()
    questions: tuple[Remark, ...] = ()

    principles: Mapping[str, str] = field(default_factory=dict)  # date to buyer, oldest first
    owed: Mapping[str, str] = field(default_factory=dict)  # date to whoever called for it
    must_buy: str = ""
    weeks_used: Cards = ()
    npcs: tuple[KeyNpc, ...] = ()
    weakness: str = ""
    notebook: Notebook = field(default_factory=Notebook, repr=False)
    deeds: tuple[Deed, ...] = field(default=(), repr=False)

    bidding: Bidding | None = None
    interruption: Interruption | None = None
    seller: str = ""  # who is choosing a face for the Narrator
    pull: Pull | None = None
    last_danger: Danger | None = None  # of the last pull to have ended

    finale: bool = False
    strikes: Mapping[str, bool] = field(default_factory=dict)  # pulls that used the weakness
    winner: Winner | None = None
    over: bool = False

    @property
    def scene(self) -> Scene:
        return SCENES[self.scene_index]

    @property
    def overtime(self) -> bool:
        return "narration" in self.rung

    @property
    def closing(self) -> bool:
        """The year is past grabs and clocks."""
        return self.finale or self.winner is not None

    @property
    def busy(self) -> bool:
        """Something has to be settled before the story moves on."""
        return bool(self.bidding or self.interruption or self.seller or self.pull or self.closing)

    @property
    def has_humans(self) -> bool:
        return any(player.human for player in self.players)

    @property
    def adversary(self) -> KeyNpc | None:
        return next((npc for npc in self.npcs if npc.scene == REVEAL), None)

    def player(self, seat: str) -> Player:
        return next(player for player in self.players if player.id == seat)

    def after(self, seat: str) -> tuple[Player, ...]:
        """The other three, clockwise from that seat."""
        place = [player.id for player in self.players].index(seat)
        return self.players[place + 1 :] + self.players[:place]

    def time(self, now: float) -> float:
        """The game clock, in seconds."""
        return self.banked + (0 if self.running_since is None else now - self.running_since)

    def with_player(self, seat: str, **changes: Any) -> "State":
        players = tuple(replace(p, **changes) if p.id == seat else p for p in self.players)
        return replace(self, players=players)

    def with_deed(self, kind: DeedKind, seat: str, what: str = "") -> "State":
        return replace(self, deeds=(*self.deeds, Deed(self.scene_index, kind, seat, what)))

    def with_pull(self, **changes: Any) -> "State":
        assert self.pull
        return replace(self, pull=replace(self.pull, **changes))
