"""Events that belong to the table, whichever game is on it."""

from cardteller.core.events import (
    Event,
    Forgotten,
    Names,
    Noted,
    Provenance,
    SceneBegan,
    SeatPassed,
    Told,
    Withdrawal,
)


class Rewound(Event):
    """Takes back the moves after `to`. They stay in the log, but are no longer applied."""

    to: int
    seat: str | None
    past_reveal: bool

    def line(self, names: Names) -> str:
        if self.past_reveal:
            return "The host rewound past revealed cards. The same cards will come again."
        return f"{names.get(self.seat or '', 'The host')} took back a move."


class EditUndone(Rewound):
    """Also takes back the move numbered `edit`, which would outlast any other undo."""

    edit: int

    def line(self, names: Names) -> str:
        if self.past_reveal:
            return super().line(names)
        return f"{names.get(self.seat or '', 'The host')} took back an edit."


class Revised(Withdrawal):
    """A passage was retold or edited."""

    passage: int
    text: str
    provenance: Provenance | None = None


class XCarded(Withdrawal):
    """The X-card. It gives no reason and names no seat."""

    passage: int | None  # None for a draft that was never accepted

    def line(self, names: Names) -> str:
        return "The X-card was played. That passage is no part of the story."


class AlsoStruck(XCarded):
    """A passage that the AI told from the struck one's words."""

    def line(self, names: Names) -> str:
        return ""


class LimitsSet(Event):
    lines: tuple[str, ...]  # never in the story
    veils: tuple[str, ...]  # only off stage

    def line(self, names: Names) -> str:
        lines, veils = (", ".join(topics) or "none" for topics in (self.lines, self.veils))
        return f"Lines: {lines}. Veils: {veils}."


class IdeaUsed(Event):
    """An idea from the desk joined the story. `kept` is the part that only its Narrator knows."""

    idea: str
    subject: str
    kept: str

    def line(self, names: Names) -> str:
        return self.kept and f"Your notes on {self.subject}. {self.kept}"


class Studied(Event):
    """These passages have been read for the ledger."""

    passages: tuple[int, ...]
    by_model: bool


class Summarised(Event):
    scene: int  # the id of the scene's opening event
    text: str
    passages: tuple[int, ...]  # what it was drawn from, and is withdrawn with


SHARED_EVENTS: tuple[type[Event], ...] = (
    Told, SceneBegan, Noted, SeatPassed,
    Rewound, Revised, XCarded, Forgotten, LimitsSet, IdeaUsed, Studied, Summarised,
    EditUndone, AlsoStruck,
)  # fmt: skip
