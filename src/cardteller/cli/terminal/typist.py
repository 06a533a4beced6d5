"""Who has the keyboard: whom the prompt names, what it shows, and whose line was typed."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from cardteller.cli.describing import hand_in_words
from cardteller.cli.reading import is_terse, named_move, prose_offer
from cardteller.cli.terminal import menus
from cardteller.cli.terminal.feed import Feed
from cardteller.cli.terminal.keyboard import Prompt
from cardteller.cli.terminal.screen import QUIET, text
from cardteller.core.errors import BadInput
from cardteller.core.notation import find_seat
from cardteller.core.offers import Offer
from cardteller.core.text import listed
from cardteller.core.view import Seat

_LESSONS_AT_ONCE = 2
_SECRETS_AT_ONCE = 4
_HINTED = 3  # prompts that say how to share the keyboard
_REACH = 200  # moves
_LONGEST_NAME = 3  # words


def _face(offer: Offer) -> tuple[str, str, str]:
    return offer.kind, offer.label, offer.prompt


class Typist:
    def __init__(self, feed: Feed) -> None:
        self._feed, self._table, self._screen = feed, feed.table, feed.screen
        self.claimed: str | None = None  # the seat that asked for the keyboard, for one move
        self._answers = 0
        self._taught: set[str] = set()
        self._teaching: list[Offer] = []
        # A seat has read its secrets up to its own last move.
        self._read_to = {step.seat: step.number - 1 for step in self._table.steps()}

    def waiting(self) -> list[Seat]:
        """The humans whom the table is waiting for."""
        return [seat for seat in self._table.awaited() if seat.controller == "human"]

    def holder(self) -> Seat | None:
        """The one human whose line is expected."""
        humans, narrator = self._table.humans, self._table.view(None).narrator
        claimant = [seat for seat in humans if seat.id == self.claimed]
        expected = self.waiting() or [seat for seat in humans if seat.id == narrator]
        asked = [{_face(o) for o in self._table.game_offers(s.id) if o.due} for s in expected]
        if any(each != asked[0] for each in asked):
            expected = expected[:1]  # different questions are put in turn
        return next((seats[0] for seats in (claimant, humans, expected) if len(seats) == 1), None)

    def prompt(self) -> Prompt:
        holder, shared = self.holder(), self._feed.viewer is None
        seats = [holder] if holder else self.waiting()
        label = ", ".join(seat.name for seat in seats) or "Table"
        offers = self._common_offers(seats or self._table.humans)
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
        if holder and (others_due := [s.name for s in self.waiting() if s != holder]):
            hints += self._screen.wrap(text((f"Also waiting for {listed(others_due)}.", QUIET)))
        if holder is None or self._answers < _HINTED:
            hints += self._how_to_share(holder)
        return Prompt(label, [*(self._secrets(holder) if holder else ()), *asked], hints, words)

    def answered(self) -> None:
        """What the last prompt taught needn't be said again."""
        self._answers += 1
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
                # A sentence that starts after the name, as in `cy A dog barks`, is by that seat.
                by = by or words[count] == "I" or (line[0].islower() and not rest[0].islower())
                return (seat, rest) if by or not about else (None, line)
        return None, line

    def human(self, name: str) -> Seat | None:
        if not name.strip().isdigit():
            with suppress(BadInput):
                return find_seat(name, self._table.humans)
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
        alike = [set(map(_face, offers)) for offers in rest]
        return [offer for offer in first if all(_face(offer) in each for each in alike)]

    def _lessons(self, offers: Sequence[Offer]) -> list[Text]:
        humans = self._table.humans
        new = [
            offer
            for offer in offers
            if offer.lesson
            and offer.kind not in self._taught
            and not any(self._table.has_made(seat.id, offer.kind) for seat in humans)
        ]
        # What is asked for comes first, and alone; the rest follow at later prompts.
        due, shown = [o for o in new if o.due], [o for o in new if o.group == "play"]
        self._teaching = (due or shown)[:_LESSONS_AT_ONCE] or new[:1]
        return [line for o in self._teaching for line in menus.lesson_lines(self._screen, o)]

    def _secrets(self, seat: Seat) -> list[Text]:
        since = max(self._read_to.get(seat.id, 0), self._table.move - _REACH)
        unread = [entry for entry in self._table.history(seat.id, since) if entry.private]
        lines = [line for entry in unread[-_SECRETS_AT_ONCE:] for line in self._feed.lines(entry)]
        if self.claimed:
            hand = hand_in_words(self._table.view(seat.id))
            lines += self._screen.wrap(text(("Hand: ", QUIET), hand))
        return [*lines, Text()] if lines else []

    def _how_to_share(self, holder: Seat | None) -> list[Text]:
        if not self._table.humans:
            return self._screen.wrap(text(("The AI has every seat. /seat takes one.", QUIET)))
        name = next(seat.id for seat in self._table.humans if seat != holder)
        hint = f"To play, begin with your name ({name}: …). The name alone shows your cards."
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
            words |= {seat.id: seat.name for seat in self._table.humans}
        return words
