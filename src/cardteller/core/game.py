"""What a game must provide. States are immutable, and time and chance are inputs."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from cardteller.core.chance import Chance
from cardteller.core.errors import BadInput, IllegalMove, did_you_mean
from cardteller.core.events import Event, Noted
from cardteller.core.offers import Move, Offer
from cardteller.core.text import listed
from cardteller.core.view import Seat, View

S = TypeVar("S")
Events = Sequence[Event]


class Game(ABC, Generic[S]):
    """`now` is seconds of play: it stands still between sittings and while the model thinks."""

    id: ClassVar[str]
    title: ClassVar[str]
    events: ClassVar[Sequence[type[Event]]]  # its own, beside those of core.events
    moves: ClassVar[Sequence[str]]  # every kind of move
    minors: ClassVar[bool] = False  # its characters are under age

    @abstractmethod
    def start(self, setup: Mapping[str, Any], chance: Chance) -> Sequence[Event]:
        """The opening events, the first of which freezes the options. Raises BadInput."""

    @abstractmethod
    def initial(self) -> S:
        """The state before any event."""

    @abstractmethod
    def apply(self, state: S, event: Event) -> S:
        """The next state. It checks no rule, and passes over events that aren't its concern."""

    @abstractmethod
    def seats(self, state: S) -> Sequence[Seat]: ...

    @abstractmethod
    def offers(self, state: S, seat: str, now: float) -> Sequence[Offer]: ...

    @abstractmethod
    def view(self, state: S, viewer: str | None, now: float) -> View: ...

    @abstractmethod
    def _resolve(
        self, state: S, seat: str, move: Move, now: float, chance: Chance
    ) -> Sequence[Event]:
        """The events of an offered move whose arguments have been read."""

    @abstractmethod
    def _refusal(self, state: S, seat: str, kind: str, now: float) -> IllegalMove:
        """Why that kind of move isn't on offer, with the rule."""

    def bare_kind(self, typed: str) -> str | None:
        """The kind of move that a value alone would stand for, so that a refusal can cite it."""
        return None

    def ledger(self, state: S) -> Sequence[Noted] | None:
        """The people, places and things, if the game keeps them. None leaves that to the prose."""
        return None

    def unsaid(self, moves: Sequence[Events], text: str | None) -> Sequence[Events]:
        """Each move's events, one for one, once the first's passage is struck or else edited."""
        return moves

    def called_off(self, state: S) -> Events:
        """What ends a play that is still waiting on words that the X-card has taken."""
        return ()

    def deadline(self, state: S) -> float | None:
        """When the clock next matters."""
        return None

    def elapse(self, state: S, now: float, chance: Chance) -> Sequence[Event]:
        """What happens at the deadline. It must move or clear the deadline."""
        return ()

    def decide(
        self, state: S, seat: str, move: Move, now: float, chance: Chance
    ) -> Sequence[Event]:
        """The only way to move."""
        offers = self.offers(state, seat, now)
        for offer in offers:
            if offer.kind == move.kind:
                return self._resolve(state, seat, offer.accept(move), now, chance)
        kinds = [o.kind for o in offers if o.due] or [o.kind for o in offers]
        instead = f"You can: {listed(kinds, 'or')}." if kinds else "You have no move just now."
        if move.kind not in self.moves:
            hint = did_you_mean(move.kind, self.moves)
            raise BadInput(f"“{move.kind[:40]}” isn't a move.{hint} {instead}")
        refusal = self._refusal(state, seat, move.kind, now)
        refusal.instead = refusal.instead or instead
        raise refusal


class Draft(Generic[S]):
    """Collects a move's events, applying each so that the next step sees its result."""

    def __init__(self, game: Game[S], state: S, now: float, chance: Chance) -> None:
        self._game = game
        self.state = state
        self.now = now
        self.chance = chance
        self.events: list[Event] = []

    def emit(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.state = self._game.apply(self.state, event)
