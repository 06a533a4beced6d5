"""Slash commands: the terminal's own, and any offer by its kind."""

from collections.abc import Callable
from concurrent.futures import Future

from cardteller.cli.describing import accepted_values, usage
from cardteller.cli.terminal import ideas, pages
from cardteller.cli.terminal.room import Room
from cardteller.cli.terminal.screen import KEY, QUIET
from cardteller.core.errors import BadInput, IllegalMove, did_you_mean
from cardteller.core.notation import parse_move
from cardteller.core.offers import Move, Offer
from cardteller.core.view import Seat
from cardteller.narration.updates import Notice
from cardteller.table.table_moves import KINDS

_ALIASES = {"": "help", "?": "help", "exit": "quit", "q": "quit", "hand": "sheet", "x-card": "x"}


def run(room: Room, seat: Seat | None, line: str) -> None:
    """`seat` is the human that the line began with, if any."""
    name, _, rest = line.removeprefix("/").partition(" ")
    name = _ALIASES.get(name.casefold(), name.casefold())
    try:
        if name in COMMANDS:
            COMMANDS[name][0](room, seat, rest.strip())
        else:
            _offer(room, seat, name, rest.split())
    except KeyboardInterrupt:
        room.screen.say("Stopped.", QUIET)


def completions(room: Room) -> dict[str, str]:
    own = {f"/{name}": meaning for name, (_, meaning) in COMMANDS.items()}
    return own | {f"/{o.kind}": o.label for o in _offers(room, None) if o.group != "play"}


def _offers(room: Room, seat: Seat | None) -> list[Offer]:
    """A seat's offers. With none named, the expected seat's and everyone's tucked-away ones."""
    chief = seat or _anyone(room)
    others = [] if seat else [o for s in room.table.humans for o in room.table.offers(s.id)]
    offers = [offer for offer in others if offer.group != "play"] + [
        o for o in room.table.offers(chief.id) if chief.controller == "human" or o.group == "table"
    ]
    return list({offer.kind: offer for offer in offers if offer.kind not in _ALIASES}.values())


def _anyone(room: Room) -> Seat:
    return room.typist.holder() or (room.table.humans or room.table.seats)[0]


def _offer(room: Room, seat: Seat | None, kind: str, words: list[str]) -> None:
    table = room.table
    if kind not in (*KINDS, *table.game.moves):
        hint = did_you_mean(f"/{kind}", completions(room))
        raise BadInput(f"There is no /{kind[:40]}.{hint} /help lists the commands.")
    if seat is None:
        able = [s for s in room.table.humans if kind in (o.kind for o in table.game_offers(s.id))]
        holder = room.typist.holder()
        seat = holder if holder in able else room.who(able) if able else None
    seat = seat or _anyone(room)
    if seat.controller == "ai" and kind not in KINDS:
        seat = room.who()
    move = parse_move([kind, *words], [o for o in table.offers(seat.id) if o.kind == kind])
    room.play(seat, move or Move(kind), review=not words)


def _help(room: Room, seat: Seat | None, topic: str) -> None:
    screen, offers = room.screen, _offers(room, seat)
    if offer := next((o for o in offers if o.kind == topic.removeprefix("/")), None):
        screen.heading(offer.label)
        screen.say(f"{offer.lesson} Type /{usage(offer)}, or give any value as name=value.".strip())
        fields = ((f.name, f"{f.label} [{accepted_values(f)}]") for f in offer.fields)
        screen.show(screen.pairs(fields, KEY))
        return
    screen.heading("Playing")
    screen.say(
        "Type what you do, in your own words, or a key or number from a menu. Tab completes, and"
        " Ctrl-C stops a passage or backs out of a question. Every move is saved."
    )
    if len(room.table.humans) > 1:
        screen.say(f"To play out of turn, begin with your name: {room.table.humans[-1].id}: …")
    now = [(usage(offer), offer.label) for offer in offers if offer.group == "play"]
    more = [(f"/{offer.kind}", offer.label) for offer in offers if offer.group != "play"]
    own = [(f"/{name}", meaning) for name, (_, meaning) in COMMANDS.items()]
    for title, rows in (("Moves now", now), ("Commands", own), ("More (/help NAME)", more)):
        if rows:
            screen.heading(title)
            screen.show(screen.pairs(rows, KEY))


def _undo(room: Room, *_: object) -> None:
    if not (undo := room.table.next_undo()):
        raise IllegalMove("There is no move to take back.")
    room.screen.say(f"Undo takes back {undo.what}.", QUIET)
    question = "Cards have been revealed since, and the same ones will come again. Undo?"
    if not undo.past_reveal or room.questions().confirm(question):
        room.table.rewind(undo.seat, host=undo.past_reveal)


def _retell(room: Room, *_: object) -> None:
    def report(done: Future[None]) -> None:
        if error := done.exception():
            room.feed.post(Notice(str(error)))

    room.sitting.retell().add_done_callback(report)


def _x_card(room: Room, seat: Seat | None, which: str) -> None:
    seat = seat or _anyone(room)
    offers = [offer for offer in room.table.offers(seat.id) if offer.kind == "x-card"]
    move = parse_move(["x-card", *which.split()[:1]], offers) if which.isdigit() else None
    room.sitting.submit(seat.id, move or Move("x-card"))


def _quit(*_: object) -> None:
    raise EOFError


COMMANDS: dict[str, tuple[Callable[[Room, Seat | None, str], None], str]] = {
    "help": (_help, "What you can do now"),
    "sheet": (pages.sheet, "Your character and cards, and the table"),
    "why": (pages.why, "The cards, ruling and passages behind the last turn"),
    "undo": (_undo, "Take back the last move or edit"),
    "retell": (_retell, "New prose for the same cards"),
    "x": (_x_card, "The X-card: stop or strike the last passage (/x 2: the one before)"),
    "prompt": (ideas.prompt, "Ideas to narrate from; add words to steer them"),
    "ideas": (ideas.kept, "The ideas you were given, and your notes on those you used"),
    "rules": (pages.rules, "Ask a rules question in your own words"),
    "ledger": (pages.ledger, "The people, places, debts and threads so far"),
    "recap": (pages.recap, "The story so far"),
    "usage": (pages.usage, "The model, and the tokens it has spent"),
    "quit": (_quit, "Leave; the game is saved"),
}
