"""What the table is shown while a passage is being written. None of it is saved."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Drafted:
    """A sentence of a provisional passage."""

    sentence: str


@dataclass(frozen=True)
class Understood:
    """How a player's line was taken, while its passage has yet to begin."""

    text: str


@dataclass(frozen=True)
class Withdrawn:
    """The sentences drafted so far are no part of the story."""

    reason: str


@dataclass(frozen=True)
class Notice:
    """One line about the model or the save."""

    text: str
