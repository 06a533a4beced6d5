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


def prompt(room: Room, seat: Seat | None, wish: str) -> None:
    seat = seat or room.typist.holder() or room.who()
    desk = room.desk(seat)
    request = desk.ask(wish.split())
    kind = next(kind for kind in desk.kinds() if kind.kind == request.kind)
    request = room.questions(seat).complete(kind, request)
    options = _options(room, desk, request, kind.label)
    while options:
        line = room.keyboard.ask(partial(Prompt, seat.name, (), _choices(room, len(options))))
        if not line or line.startswith("/"):
            raise BackedOut(line or "")
        if not line.isdecimal():
            if line.casefold() not in ("r", "reroll"):
                request = replace(request, args={**request.args, "steer": line})
            options = _options(room, desk, request, kind.label)
        elif line in map(str, range(1, len(options) + 1)):
            for move in desk.moves(options[int(line) - 1]):
                room.sitting.submit(seat.id, move)
            return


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
            label = f" {ORACLE}" * (option.by == "oracle")
            screen.show([Text(), *screen.wrap(text((str(len(options)), KEY), (label, QUIET)))])
            screen.show(screen.pairs((part.label, part.value) for part in option.parts))
    except KeyboardInterrupt:
        screen.say("Stopped.", QUIET)
    if desk.fault:
        screen.say(desk.fault, WARNING)
    return options


def _choices(room: Room, count: int) -> Sequence[Text]:
    numbers = f"1-{count}" if count > 1 else "1"
    cells = [text((numbers, KEY), " accepts"), text(("[r]", KEY), "eroll")]
    return room.screen.flow([*cells, text("words steer"), text(("Enter leaves", QUIET))])
