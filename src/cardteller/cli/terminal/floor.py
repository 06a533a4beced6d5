"""Who has the keyboard: whom the prompt names, what it shows, and whose line was typed."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from cardteller.cli.reading import is_terse, named_move, prose_offer
from cardteller.cli.terminal import menus
from cardteller.cli.terminal.feed import Feed
from cardteller.cli.terminal.keyboard import Prompt
from cardteller.cli.terminal.screen import QUIET, text
from cardteller.core.errors import BadInput
from cardteller.core.notation import find_seat
from cardteller.core.offers import Offer
from cardteller.core.view import Seat

_LESSONS_AT_ONCE = 2
_SECRETS_AT_ONCE = 4
_LONGEST_NAME = 3  # words


class Floor:
    def __init__(self, feed: Feed) -> None:
        self._feed, self._table, self._screen = feed, feed.table, feed.screen
        self.claimed: str | None = None  # the seat that asked for the keyboard, for one move
        self._taught: set[str] = set()
        self._teaching: list[Offer] = []
        self._read_to = {seat.id: max(0, self._table.move - 20) for seat in self._table.seats}

    def waiting(self) -> list[Seat]:
        """The humans whom the table is waiting for."""
        return [s for s in self._feed.humans if any(o.due for o in self._table.game_offers(s.id))]

    def holder(self) -> Seat | None:
        """The one human whose line is expected."""
        humans = self._feed.humans
        for seats in ([s for s in humans if s.id == self.claimed], humans, self.waiting()):
            if len(seats) == 1:
                return seats[0]
        return None

    def prompt(self) -> Prompt:
        holder, shared = self.holder(), self._feed.viewer is None
        seats = [holder] if holder else self.waiting()
        label = ", ".join(seat.name for seat in seats) or "Table"
        offers = self._common_offers(seats or self._feed.humans)
        due = [offer for offer in offers if offer.due and seats]
        words = self._completions(holder, offers)
        self._teaching = []
        if not due and not self._feed.settled:
            return Prompt(label, words=words)
        others = [offer for offer in offers if offer.group == "play" and offer not in due]
        asked = self._lessons(offers)
        asked += menus.due_lines(self._screen, due, holder is not None, self._feed.last_play)
        hints = menus.open_lines(self._screen, others, cards=holder is not None)
        if not shared:
            return Prompt(label, asked, hints, words)
        if holder is None:
            return Prompt(label, asked, [*hints, *self._how_to_share(seats)], words)
        return Prompt(label, (), [*self._secrets(holder), *asked, *hints], words)

    def answered(self) -> None:
        """What the last prompt taught needn't be said again."""
        self._taught |= {offer.kind for offer in self._teaching}

    def moved(self, seat: Seat) -> None:
        if seat == self.holder():
            self._read_to[seat.id] = self._table.move
        self.claimed = None

    def addressed(self, line: str) -> tuple[Seat | None, str]:
        """The human that a line names (`ann 8`, `ann: I knock`), and the rest of it."""
        name, colon, rest = line.partition(":")
        if colon and (seat := self.human(name)):
            return seat, rest.strip()
        words, holder = line.split(), self.holder()
        if holder and self.names_move(holder, words):
            return None, line
        for count in range(min(_LONGEST_NAME, len(words)), 0, -1):
            if seat := self.human(" ".join(words[:count])):
                rest = " ".join(words[count:])
                # From a Narrator, "Ann opens the door" is about Ann, not by her.
                about = holder and prose_offer(self._table.offers(holder.id))
                by = rest[:1] in "/" or is_terse(rest) or self.names_move(seat, words[count:])
                return (seat, rest) if by or not about else (None, line)
        return None, line

    def human(self, name: str) -> Seat | None:
        if not name.strip().isdigit():
            with suppress(BadInput):
                return find_seat(name, self._feed.humans)
        return None

    def names_move(self, seat: Seat, words: Sequence[str]) -> bool:
        try:
            return named_move(words, self._table.game_offers(seat.id), ()) is not None or (
                len(words) == 1 and words[0].casefold() in self._table.game.moves
            )
        except BadInput:
            return True

    def _common_offers(self, seats: Sequence[Seat]) -> list[Offer]:
        """What all of these seats are offered alike, which is therefore nobody's secret."""
        first, *rest = [self._table.game_offers(seat.id) for seat in seats] or [[]]
        alike = [{(o.kind, o.label, o.prompt) for o in offers} for offers in rest]
        return [o for o in first if all((o.kind, o.label, o.prompt) in each for each in alike)]

    def _lessons(self, offers: Sequence[Offer]) -> list[Text]:
        humans = self._feed.humans
        new = [
            offer
            for offer in sorted(offers, key=lambda offer: (not offer.due, offer.group != "play"))
            if offer.lesson
            and offer.kind not in self._taught
            and not any(self._table.has_made(seat.id, offer.kind) for seat in humans)
        ]
        self._teaching = new[:_LESSONS_AT_ONCE]
        return [line for o in self._teaching for line in menus.lesson_lines(self._screen, o)]

    def _secrets(self, seat: Seat) -> list[Text]:
        unread = [e for e in self._table.history(seat.id, self._read_to[seat.id]) if e.private]
        return [line for entry in unread[-_SECRETS_AT_ONCE:] for line in self._feed.lines(entry)]

    def _how_to_share(self, waiting: Sequence[Seat]) -> list[Text]:
        if not self._feed.humans:
            return self._screen.wrap(text(("The AI has every seat. /seat takes one.", QUIET)))
        name = (waiting or self._feed.humans)[0].id
        hint = f"Begin with a name ({name}: …). A name alone shows that seat's cards and moves."
        return self._screen.wrap(text((hint, QUIET)))

    def _completions(self, holder: Seat | None, offers: Sequence[Offer]) -> dict[str, str]:
        words = {offer.kind: offer.label for offer in offers if offer.group == "play"}
        if holder:
            words |= {
                f"{offer.kind} {option.label or option.value}": option.note
                for offer in offers
                if offer.group == "play" and offer.fields
                for option in offer.fields[0].options
            }
        if self._feed.viewer is None:
            words |= {seat.id: seat.name for seat in self._feed.humans}
        return words
