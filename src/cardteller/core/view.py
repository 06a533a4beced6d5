"""What one viewer may know. Each game adds its own fields to `View`."""

from dataclasses import dataclass

from cardteller.core.events import Controller


@dataclass(frozen=True, slots=True)
class Seat:
    id: str  # a slug, as typed in `--seat`
    name: str  # what the table calls the seat
    controller: Controller
    character: str = ""  # empty for a Narrator, who has none
    former: tuple[str, ...] = ()  # the characters that it played before this one


@dataclass(frozen=True, slots=True)
class Fact:
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Clock:
    label: str
    seconds_left: float  # below zero in overtime
    running: bool  # counting down in real time


@dataclass(frozen=True, slots=True)
class SceneRecap:
    told: str  # by the game's notes, if it has any on the scene
    played: str  # what the cards did


@dataclass(frozen=True, slots=True)
class Recap:
    scenes: tuple[SceneRecap, ...]  # one for each that has begun
    standing: tuple[str, ...]  # paragraphs on where things are now


@dataclass(frozen=True, kw_only=True)
class View:
    game: str
    viewer: str | None
    seats: tuple[Seat, ...]
    narrator: str | None
    hand: tuple[str, ...] = ()
    status: tuple[Fact, ...] = ()  # the status line
    surroundings: Panel | None = None  # where the viewer is, shown whenever it changes
    clocks: tuple[Clock, ...] = ()
    sheet: tuple[Panel, ...] = ()
    recap: Recap | None = None  # from a game that can say more than its prose does
    ending: str | None = None  # how it ended, once it has
