"""/prompt: the narrator's desk at the table. Nothing is spent until an option is accepted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rich.text import Text

from cardteller.cli.describing import ORACLE
from cardteller.cli.terminal.keyboard import Prompt
from cardteller.cli.terminal.questions import BackedOut
from cardteller.cli.terminal.room import Room
from cardteller.cli.terminal.screen import KEY, QUIET, WARNING, text
from cardteller.core.offers import Move
from cardteller.core.view import Seat
from cardteller.desk.desk import Desk
from cardteller.desk.sketch import Suggestion

_LISTED = 6


def prompt(room: Room, seat: Seat | None, wish: str) -> None:
    seat = seat or room.typist.holder() or room.who()
    desk = room.desk(seat)
    request = desk.ask(wish.split())
    kind = next(kind for kind in desk.kinds() if kind.kind == request.kind)
    request = room.questions(seat).complete(kind, request)
    options = _options(room, desk, request, kind.label)
    while options and (line := _choose(room, seat, options, rerolls=True)):
        if line.casefold() not in ("r", "reroll"):
            request = replace(request, args={**request.args, "steer": line})
        options = _options(room, desk, request, kind.label)


def kept(room: Room, seat: Seat | None, _: str) -> None:
    seat = seat or room.typist.holder() or room.who()
    desk, screen = room.desk(seat), room.screen
    options, secrets = desk.kept()[:_LISTED], desk.secrets()
    if secrets:
        screen.heading("Yours to know")
        screen.show(screen.pairs((each.label, each.value) for each in secrets))
    if not options:
        screen.say("No ideas are waiting. /prompt gives some.", QUIET)
        return
    screen.heading("Your ideas, the latest first")
    for number, option in enumerate(options, 1):
        _show(room, number, option)
    if line := _choose(room, seat, options, rerolls=False):
        raise BackedOut(line)


def _choose(room: Room, seat: Seat, options: Sequence[Suggestion], rerolls: bool) -> str:
    """Use the option whose number is typed, or else return the words that are."""
    menu = _choices(room, len(options), rerolls)
    while True:
        line = room.keyboard.ask(partial(Prompt, seat.name, (), menu))
        if not line or line.startswith("/"):
            raise BackedOut(line or "")
        if not line.isdecimal():
            return line
        if line in map(str, range(1, len(options) + 1)):
            room.desk(seat).use(options[int(line) - 1].id)
            return ""


def _show(room: Room, number: int, option: Suggestion) -> None:
    screen, label = room.screen, f" {ORACLE}" * (option.by == "oracle")
    title = text((str(number), KEY), f" {option.title}", (label, QUIET))
    screen.show([Text(), *screen.wrap(title)])
    screen.show(screen.pairs((part.label, part.value) for part in option.parts))
    if option.notice:
        screen.say(option.notice, WARNING)


def _options(room: Room, desk: Desk, request: Move, title: str) -> list[Suggestion]:
    """Each is shown as it is ready. Ctrl-C settles for those so far."""
    screen, coming = room.screen, desk.options(request)
    options: list[Suggestion] = []
    screen.heading(title)
    try:
        while True:
            with room.keyboard.waiting():
                option = next(coming, None)
            if option is None:
                break
            options.append(option)
            _show(room, len(options), option)
    except KeyboardInterrupt:
        screen.say("Stopped.", QUIET)
    if desk.fault:
        screen.say(desk.fault, WARNING)
    return options


def _choices(room: Room, count: int, rerolls: bool) -> Sequence[Text]:
    numbers = f"1-{count}" if count > 1 else "1"
    again = [text(("[r]", KEY), "eroll"), text("words steer")] * rerolls
    cells = [text((numbers, KEY), " accepts"), *again, text(("Enter leaves", QUIET))]
    return room.screen.flow(cells)
