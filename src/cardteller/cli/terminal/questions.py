"""Asks for a move's or a form's fields, one at a time."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardteller.cli.common import explain
from cardteller.cli.describing import accepted_values, is_needed, value_in_words
from cardteller.cli.terminal.keyboard import Keyboard, Prompt
from cardteller.cli.terminal.menus import option_lines
from cardteller.cli.terminal.screen import QUIET, WARNING, text
from cardteller.core.errors import BadInput
from cardteller.core.notation import parse_move
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import clip, fold

_COMMAND = re.compile(r"/[\w-]*( |$)")  # which a file's path is not
_KEPT_ROWS = 6  # a longer menu is wiped once it has been answered

Form = Callable[[Mapping[str, Any]], Sequence[Field]]  # it may grow with its answers


class BackedOut(Exception):
    """The question was left unanswered, perhaps for a slash command."""

    def __init__(self, command: str = "") -> None:
        super().__init__(command)
        self.command = command


class WantsOptions(Exception):
    """The answer was `options`, where the question offered that."""


class Questions:
    def __init__(self, keyboard: Keyboard, label: str = "") -> None:
        self._keyboard, self._screen, self._label = keyboard, keyboard.screen, label

    def ask(self, field: Field, args: Mapping[str, Any], options: bool = False) -> Any:
        """A valid value. With `options`, that word raises WantsOptions."""
        prompt = self._prompt(field, args, options)
        while True:
            try:
                line = self._keyboard.ask(lambda: prompt) or ""
            except KeyboardInterrupt:
                raise BackedOut from None
            if options and fold(line).lstrip("/") == "options":
                raise WantsOptions
            if line == "/back" or (not line and is_needed(field)):
                raise BackedOut
            if _COMMAND.match(line):
                if self._keyboard.feed or line == "/quit":
                    raise BackedOut(line)
                self._screen.say("Commands work once the game has begun. /quit leaves.", QUIET)
                continue
            try:
                return _read(field, line, args)
            except BadInput as error:
                self._screen.say(explain(error), WARNING)

    def confirm(self, question: str) -> bool:
        return bool(self.ask(Field("sure", question, "flag", default=False), {}))

    def complete(self, offer: Offer, move: Move, review: bool = False) -> Move:
        """The move with what it lacks. `review` also offers the fields that have defaults."""
        args: dict[str, Any] = {}
        passed_over = False
        # `cy 9` may have begun a move that Cy didn't expect, so the first question names it.
        title = offer.label if move.args and offer.shorthand == "bare" else ""
        for field in offer.fields:
            choices = field.available(args)
            if field.name in move.args:
                args[field.name] = field.read(move.args[field.name], args)
            elif is_needed(field) and field.depends_on and len(choices) == 1:
                args[field.name] = field.read(choices[0].value, args)
            elif field.options and not choices and not is_needed(field):
                args[field.name] = field.default
            elif is_needed(field) or field.ask or (review and len(offer.fields) == 1):
                label = ". ".join(filter(None, [title, field.label * (field.label not in title)]))
                args[field.name], title = self.ask(replace(field, label=label), args), ""
            else:
                args[field.name], passed_over = field.default, True
        if review and passed_over:
            self.review(lambda _: offer.fields, args, "go ahead")
        return offer.move(**{name: value for name, value in args.items() if value is not None})

    def review(self, form: Form, answers: dict[str, Any], onward: str) -> None:
        """List every field with its value, and change `answers` until Enter is pressed."""
        while True:
            fields = form(answers)
            values = {f.name: answers.get(f.name, f.default) for f in fields}
            rows = tuple(
                Option(f.name, f.label, clip(value_in_words(f, values[f.name]), 6)) for f in fields
            )
            which = Field("which", f"Change any, or Enter to {onward}", "choice", rows, False)
            if (name := self.ask(which, {})) is None:
                return
            field = next(field for field in fields if field.name == name)
            try:
                answers[name] = self.ask(replace(field, default=values[name]), values)
            except BackedOut as backed_out:
                if backed_out.command:
                    raise

    def _prompt(self, field: Field, args: Mapping[str, Any], options: bool) -> Prompt:
        screen = self._screen
        hints = [_how(field), _what_enter_does(field), "“options” for more" * options]
        aside = "; ".join(filter(None, hints))
        asked = screen.wrap(text(field.label, (f"  ({aside})" if aside else "", QUIET)))
        menu = option_lines(screen, field, args)
        words = {o.label or o.value: o.note for o in field.available(args)}
        if len(menu) > _KEPT_ROWS:
            return Prompt(self._label, asked, menu, words)
        return Prompt(self._label, [*asked, *menu], (), words)


def _read(field: Field, line: str, args: Mapping[str, Any]) -> Any:
    if field.type == "choices" and line and not field.depends_on:
        # The notation reads `1 3` as two choices, and `Four of Wands` as one.
        move = parse_move(["answer", *line.split()], [Offer("answer", "", (field,))])
        return field.read(move and move.args.get(field.name), args)
    if field.type == "choices" and line.replace(" ", "").isdigit():
        return field.read(line.split(), args)
    return field.read(line, args)


def _how(field: Field) -> str:
    if field.type == "choices":
        return f"choose {field.least}" if field.least == field.most else "one or several"
    if field.type == "choice":
        return "or your own words" * (
            field.open and bool(field.options) and "own" not in field.label
        )
    return "" if field.type == "text" else accepted_values(field)


def _what_enter_does(field: Field) -> str:
    if is_needed(field):
        return "Enter backs out"
    if default := value_in_words(field, field.default):
        return f"Enter: {clip(default, 6)}"
    return "" if "Enter" in field.label else "Enter skips"
