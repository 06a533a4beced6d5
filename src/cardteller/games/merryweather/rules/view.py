"""What one viewer may know of the year. Other hands and reserves show only as counts."""

from dataclasses import dataclass

from cardteller.core.events import Controller
from cardteller.core.view import View
from cardteller.games.merryweather.rules.calendar import Date
from cardteller.games.merryweather.rules.finale import Tally
from cardteller.games.merryweather.rules.points import Outcome
from cardteller.games.merryweather.rules.skeleton import Disposition, Scene
from cardteller.games.merryweather.rules.state import Danger, Occasion, Remark, Winner
from cardteller.world.notebook import Note


@dataclass(frozen=True, slots=True)
class PlayerView:
    id: str
    name: str
    controller: Controller
    character: str
    face: str
    emotion: str  # the Dominant one
    mood: Disposition
    cards: int
    faces: int
    played: tuple[str, ...]  # face up on the table, with a surrendered hand
    out: bool
    dead: bool
    narrates: bool
    may_bid: bool
    birthday_used: bool
    minutes_narrated: float


@dataclass(frozen=True, slots=True)
class NpcView:
    card: str
    name: str
    archetype: str
    disposition: Disposition
    about: str
    scene: int  # its place in the Glass Skeleton
    adversary: bool


@dataclass(frozen=True, slots=True)
class Purchase:
    """A date that one of the viewer's Story Cards can buy now."""

    card: str
    date: str
    principle: str


@dataclass(frozen=True, slots=True)
class BiddingView:
    occasion: Occasion
    bids: dict[str, str]
    awaited: tuple[str, ...]
    extended: bool


@dataclass(frozen=True, slots=True)
class VoteView:
    seat: str
    card: str
    pay: tuple[str, ...]
    votes: dict[str, bool]


@dataclass(frozen=True, slots=True)
class PullView:
    seat: str
    narrator: str
    danger: Danger
    win: str
    lose: str
    factors: tuple[str, ...]
    points: int
    awarded: int  # of them, by bystanders
    drawn: tuple[str, ...]  # the seats that have pulled
    cards: tuple[str, ...]  # the player's and the Narrator's, once they have turned
    outcome: Outcome | None
    teller: str
    deed: str  # what the player has just typed, if anything


@dataclass(frozen=True, slots=True)
class StoryView:
    """What the table has said."""

    where: str | None
    who: tuple[str, ...]
    threads: tuple[str, ...]  # the open questions, oldest first
    happened: str
    happened_by: str  # a seat
    notes: tuple[Note, ...]  # all that the year has brought in, each with its seat
    told: int  # stretches of story noted

    def note(self, name: str | None) -> Note | None:
        return next((note for note in self.notes if note.name == name), None)


@dataclass(frozen=True, kw_only=True)
class YearView(View):
    story: StoryView
    scene: Scene
    scene_index: int
    scene_minutes: int
    scene_minutes_left: float
    narrator_minutes_left: float
    clock: str
    paused: bool
    recess: bool  # a season has ended, and the next has yet to be begun
    overtime: bool
    first_chance_over: bool  # humans have had time to grab, so an AI seat may

    players: tuple[PlayerView, ...]
    reserve: tuple[str, ...]
    npcs: tuple[NpcView, ...]
    weakness: str

    calendar: tuple[Date, ...]  # this season's
    affordable: tuple[Purchase, ...]
    principles: tuple[Date, ...]  # in the story, oldest first
    owed: tuple[Date, ...]  # the Principles that the Narrator has yet to work in
    needs: tuple[str, ...]  # what the scene can't end without
    must_buy: str

    beat: int
    unheard: bool
    stirred: bool
    attempts: tuple[Remark, ...]
    questions: tuple[Remark, ...]

    bidding: BiddingView | None
    vote: VoteView | None
    pull: PullView | None
    last_danger: Danger | None  # of the last pull to have ended
    finale: bool
    strikes: dict[str, bool]
    tally: Tally | None
    winner: Winner | None

    @property
    def adversary(self) -> NpcView | None:
        return next((npc for npc in self.npcs if npc.adversary), None)

    def player(self, seat: str) -> PlayerView:
        return next(player for player in self.players if player.id == seat)
