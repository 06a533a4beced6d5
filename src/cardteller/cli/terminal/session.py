"""The loop of play: read a line, work out whose move it is, and make it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from cardteller.cli.common import explain
from cardteller.cli.reading import as_prose, named_move, prose_offer, read_move, takes_words
from cardteller.cli.terminal import slash
from cardteller.cli.terminal.keyboard import Prompt
from cardteller.cli.terminal.menus import silent_offer
from cardteller.cli.terminal.questions import BackedOut
from cardteller.cli.terminal.room import Room
from cardteller.cli.terminal.screen import QUIET, WARNING
from cardteller.core.errors import CardtellerError
from cardteller.core.offers import Move
from cardteller.core.text import clip
from cardteller.core.view import Seat


class Session:
    def __init__(self, room: Room) -> None:
        self._room, self._table, self._feed = room, room.table, room.feed
        self._typist, self._screen = room.typist, room.screen
        self._held: deque[str] = deque()  # typed ahead, while the AI was still playing
        self._warned = False

    def run(self) -> None:
        """Until /quit or the end of input."""
        while True:
            try:
                self._turn()
            except EOFError:
                return
            except KeyboardInterrupt:
                if self._warned or not self._room.keyboard.redraws:
                    return
                self._warned = True
                self._screen.say("Ctrl-C again leaves. The game is saved.", QUIET)

    def _turn(self) -> None:
        if self._ready():
            line: str | None = self._held.popleft()
        else:
            line = self._room.keyboard.ask(self._prompt, until=self._ready)
            self._typist.answered()
            self._warned = False
        while line is not None:
            try:
                self._take(line)
                line = None
            except BackedOut as backed_out:
                line = backed_out.command or None
            except CardtellerError as error:
                self._screen.say(explain(error), WARNING)
                self._held.clear()
                line = None

    def _ready(self) -> bool:
        return bool(self._held) and self._feed.settled

    def _prompt(self) -> Prompt:
        prompt = self._typist.prompt()
        words = {**prompt.words, **slash.completions(self._room)}
        return replace(prompt, words=words)

    def _take(self, line: str) -> None:
        seat, rest = self._typist.addressed(line)
        words = rest.split()
        if rest.startswith("/") or rest == "?":
            slash.run(self._room, seat, rest)
        elif seat and not words and self._feed.viewer:
            slash.run(self._room, seat, "/sheet")
        elif seat and not words:
            self._typist.claimed = seat.id
        elif not words and self._room.gathering.absent:
            self._room.gathering.begin()
            self._screen.say("The clocks are running.", QUIET)
        elif not words:
            self._pass()
        elif not self._feed.settled and not self._on_offer(seat, words):
            self._held.append(line)
            self._screen.say(f"“{clip(rest, 6)}” is held until the table is ready.", QUIET)
        else:
            seat = seat or self._whose(words)
            self._room.play(seat, self._read(seat, words))

    def _pass(self) -> None:
        """Enter alone hands the keyboard back, or says that nobody has anything to add."""
        if self._typist.claimed:
            self._typist.claimed = None
            return
        for seat in self._typist.waiting():
            if offer := silent_offer(self._table.game_offers(seat.id)):
                self._room.sitting.submit(seat.id, offer.move())

    def _read(self, seat: Seat, words: Sequence[str]) -> Move:
        game, offers = self._table.game, self._table.game_offers(seat.id)
        move = read_move(words, offers, game.moves, game.bare_kind, whole=True)
        offer = next((offer for offer in offers if offer.kind == move.kind), None)
        prose = prose_offer(offers)
        if offer and prose and offer.group != "play" and takes_words(offer, move):
            # "Learn Latin" is something to try. The tucked-away move is /learn.
            return as_prose(words, prose)
        return move

    def _on_offer(self, seat: Seat | None, words: Sequence[str]) -> bool:
        seat = seat or self._typist.holder()
        try:
            return bool(seat and named_move(words, self._table.game_offers(seat.id), ()))
        except CardtellerError:
            return False

    def _whose(self, words: Sequence[str]) -> Seat:
        able = [seat for seat in self._table.humans if self._on_offer(seat, words)]
        return self._typist.holder() or self._room.who(able or self._typist.waiting())
