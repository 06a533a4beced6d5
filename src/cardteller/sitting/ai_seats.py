"""What each game supplies so that the AI can sit at its table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, runtime_checkable

from cardteller.core.events import Event
from cardteller.core.offers import Move, Offer
from cardteller.core.view import View
from cardteller.library.library import Library
from cardteller.narration.cue import Cue
from cardteller.narration.storyteller import Storyteller
from cardteller.table.story import Story


@dataclass(frozen=True)
class Turn:
    """All that an AI seat has to go on. It never holds the game's state."""

    seat: str
    view: View  # the seat's own, for card tactics
    public: View  # for anything that reaches a prompt
    offers: Mapping[str, Offer]  # by kind
    story: Story
    teller: Storyteller
    now: float
    rng: Random  # the same until the next move, so asking twice gets the same answer


class AiSeats(Protocol):
    """A game's AI. It keeps nothing between calls, so a restart loses nothing."""

    place_names: Sequence[str]  # the setting's own, so that the ledger takes none for a person

    def stage(self, public: View) -> tuple[str, Mapping[str, Any]]:
        """The prompt that heads the story, and its facts. Each line is sent only when it is new."""

    def move(self, turn: Turn) -> Move | None:
        """The seat's move, or None to let others play. Seats with a due offer are asked first."""

    def filled_in(self, move: Move, narrators: View, library: Library) -> Move:
        """A human's move, with whatever must be read from its words before the rules take it."""

    def likely_cue(self, turn: Turn) -> Cue | None:
        """The cue likely to follow the humans' next move, to be read while they choose."""

    def likely_moves(self, turn: Turn) -> Sequence[Move]:
        """Moves with which this human's seat may settle a play, the likeliest first."""

    def warm_prompts(self, turn: Turn) -> None:
        """Have the model read any other fixed prompt that the next move will need."""


@runtime_checkable
class NoteTaker(Protocol):
    """An AI whose game has no world but the one that the table tells."""

    def notes(self, story: Story, public: View) -> Sequence[Event]:
        """The notes on the first passage that has yet to be studied, if there is one."""


@runtime_checkable
class Dresser(Protocol):
    """An AI whose Narrator may begin play in a world that the model has yet to finish wording."""

    def has_gaps(self, view: View) -> bool:
        """Whether any words are still to come. Each view here is the Narrator's."""

    def on_show(self, view: View) -> str:
        """All that the players can read of the world, besides the history."""

    def dress(self, turn: Turn, seen: str, coming: str | None) -> Sequence[Event]:
        """New words for what is in `coming`, or with None for some of the rest.

        What is in `seen` keeps the words that it has.
        """
