"""A sitting with a screen and a keyboard: what the loop of play and the slash commands share."""

from collections.abc import Sequence
from pathlib import Path

from cardteller.cli.terminal.feed import Feed
from cardteller.cli.terminal.keyboard import Keyboard
from cardteller.cli.terminal.questions import Questions
from cardteller.cli.terminal.screen import QUIET
from cardteller.cli.terminal.typist import Typist
from cardteller.core.errors import BadInput
from cardteller.core.offers import Field, Move, Option
from cardteller.core.view import Seat
from cardteller.desk.desk import Desk
from cardteller.registry import find_game
from cardteller.sitting.gathering import Gathering
from cardteller.sitting.sitting import Sitting


class Room:
    def __init__(self, sitting: Sitting, keyboard: Keyboard, home: Path) -> None:
        self.sitting, self.table = sitting, sitting.table
        self.keyboard, self.screen = keyboard, keyboard.screen
        self.feed = keyboard.feed = Feed(sitting, self.screen, keyboard.redraws)
        self.typist = Typist(self.feed)
        self.gathering = Gathering(sitting)
        self._home = home
        self._desks: dict[str, Desk] = {}

    def desk(self, seat: Seat) -> Desk:
        """Kept for the sitting, so that it doesn't offer the same idea twice."""
        if seat.id not in self._desks:
            sitting, game = self.sitting, find_game(self.table.game.id)
            self._desks[seat.id] = game.open_desk(
                sitting.library, sitting.model, self.table, seat.id, self._home
            )
        return self._desks[seat.id]

    def questions(self, seat: Seat | None = None) -> Questions:
        return Questions(self.keyboard, seat.name if seat else "")

    def who(self, among: Sequence[Seat] = ()) -> Seat:
        """The only one of these humans, or else whichever says that it is them."""
        among = among or self.table.humans
        if not among:
            raise BadInput("The AI has every seat. /seat takes one.")
        if len(among) == 1:
            return among[0]
        options = tuple(Option(seat.id, seat.name) for seat in among)
        return self.table.seat(self.questions().ask(Field("who", "Who?", "choice", options), {}))

    def play(self, seat: Seat, move: Move, review: bool = False) -> None:
        """Ask for what the move lacks, and make it. One that isn't on offer is refused."""
        offer = next((o for o in self.table.offers(seat.id) if o.kind == move.kind), None)
        if offer:
            move = self.questions(seat).complete(offer, move, review)
        before = self.table.move
        self.feed.typed = {value for value in move.args.values() if isinstance(value, str)}
        self.typist.moved(seat)
        self.sitting.submit(seat.id, move)
        if offer and offer.group != "play" and not self.table.history(self.feed.viewer, before):
            self.screen.say("Done.", QUIET)
