"""From `cardteller play` to the table, in at most five questions."""

import shlex
import sys
from typing import Any

from cardteller.app import App
from cardteller.cli.common import explain
from cardteller.cli.describing import seat_line
from cardteller.cli.download import get_model, will_ask
from cardteller.cli.terminal import pages
from cardteller.cli.terminal.keyboard import Keyboard, PlainKeyboard
from cardteller.cli.terminal.questions import BackedOut, Questions, WantsOptions
from cardteller.cli.terminal.room import Room
from cardteller.cli.terminal.screen import QUIET, WARNING, Screen
from cardteller.cli.terminal.session import Session
from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.offers import Field, Option
from cardteller.registry import GAMES, title_of
from cardteller.table.table import Table

_QUESTIONS = 5
_SAVES_LISTED = 5
_RESUME = "resume "


def sit_down(app: App, name: str | None) -> Table | None:
    """Play until the table leaves. None if it left before a game began."""
    exists = name is not None and app.saves.path(name).exists()
    table = app.saves.open(name) if name and exists else None
    left = _QUESTIONS - will_ask(app)
    get_model(app)
    app.library.warm()
    keyboard = _keyboard()
    try:
        table = table or _choose(app, keyboard, name, left)
    except (EOFError, KeyboardInterrupt, BackedOut):
        keyboard.screen.say("No game was started.", QUIET)
        return None
    with app.sit(table) as sitting:
        room = Room(sitting, keyboard, app.settings.home)
        _welcome(room)
        sitting.start()
        with keyboard.in_use():
            Session(room).run()
        room.feed.drain()
    keyboard.screen.gap()
    keyboard.screen.say(f"Saved. To go on: cardteller play {shlex.quote(table.name)}", QUIET)
    return table


def _keyboard() -> Keyboard:
    screen = Screen()
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and screen.console.is_interactive:
        from cardteller.cli.terminal.live import LiveKeyboard

        return LiveKeyboard(screen)
    return PlainKeyboard(screen)


def _choose(app: App, keyboard: Keyboard, name: str | None, questions: int) -> Table:
    screen = keyboard.screen
    screen.heading("Cardteller")
    if name and (hint := did_you_mean(name, app.saves.names())):
        screen.say(f"“{name}” will be a new save.{hint} Ctrl-C leaves.", WARNING)
    saves = [] if name else [save for save in app.saves.listing() if save.game in GAMES]
    options = [
        *(
            Option(g.id, f"New game of {g.title}" if saves else g.title, aliases=(g.title,))
            for g in GAMES.values()
        ),
        *(
            Option(
                _RESUME + save.name,
                f"Resume {save.name}",
                f"{title_of(save.game)}, {save.played[:10]}",
                aliases=(save.name,),
            )
            for save in saves[:_SAVES_LISTED]
        ),
    ]
    default = _RESUME + saves[0].name if saves else options[0].value
    which = Field("game", "What shall we play?", "choice", tuple(options), default=default)
    chosen: str = Questions(keyboard).ask(which, {})
    if chosen.startswith(_RESUME):
        return app.saves.open(chosen.removeprefix(_RESUME))
    while True:
        try:
            answers = _fill_in(app, keyboard, chosen, questions - 1)
            return app.new_table(chosen, name or app.saves.free_name(chosen), answers)
        except BadInput as error:
            screen.say(explain(error), WARNING)


def _fill_in(app: App, keyboard: Keyboard, game: str, most: int) -> dict[str, Any]:
    questions, asked = Questions(keyboard), 0
    answers: dict[str, Any] = {}
    while asked < most:
        fields = app.questions(game, answers)
        field = next((f for f in fields if f.ask and f.name not in answers), None)
        if field is None:
            break
        try:
            answer = {field.name: questions.ask(field, answers, options=True)}
            app.questions(game, answers | answer)  # a refusal costs only this answer
            answers |= answer
            asked += 1
        except BadInput as error:
            keyboard.screen.say(explain(error), WARNING)
        except BackedOut as backed_out:
            if field.type != "file" or backed_out.command:
                raise
            answers.popitem()  # with no file after all, the choice that led here is made again
            asked -= 1
        except WantsOptions:
            questions.review(lambda so_far: app.questions(game, so_far), answers, "go on")
    # Changing who plays may have taken a question away.
    return {f.name: answers[f.name] for f in app.questions(game, answers) if f.name in answers}


def _welcome(room: Room) -> None:
    screen, table = room.screen, room.table
    screen.heading(table.game.title)
    screen.say(", ".join(map(seat_line, table.seats)))
    screen.say("/help shows what you can do. /x strikes a passage, with no reason asked.", QUIET)
    if table.story().passages or (room.gathering.resumed and table.view(None).recap):
        pages.recap(room)
        if room.gathering.absent:
            screen.say("The clocks wait for everyone. Enter, or any move, starts them.", QUIET)
    else:
        screen.gap()
        room.feed.show(table.history(room.feed.viewer))
