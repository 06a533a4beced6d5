"""What a seat may do now, as typed fields, and the move that answers it.

Menus, web forms, AI seats and the random test player all work from these.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import Ambiguous, BadInput, IllegalMove, did_you_mean
from cardteller.core.events import Provenance
from cardteller.core.record import Record
from cardteller.core.tarot import TarotCard
from cardteller.core.text import TEXT_LIMIT, fold, listed, one_line

_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")
_RANKS = (*map(str, range(1, 11)), "j", "q", "k")
_CARD_PARSERS = {"playing": PlayingCard.parse, "tarot": TarotCard.parse}


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str = ""
    note: str = ""  # what choosing it would do
    key: str = ""  # its shortcut in a menu; without one, its place in the list
    aliases: tuple[str, ...] = ()
    when: tuple[str, ...] = ()  # offered only with these values of the field's `depends_on`


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    label: str
    type: Literal["text", "choice", "choices", "number", "flag", "file"] = "text"
    options: tuple[Option, ...] = ()
    required: bool = True
    default: Any = None
    least: int = 0  # of a number, or of how many choices
    most: int = TEXT_LIMIT  # likewise, or of a text's characters
    # Set where the options are cards. `fan` is face down: its values are only places.
    deck: Literal["playing", "tarot", "fan"] | None = None
    depends_on: str = ""
    open: bool = False  # a choice that also takes the player's own words
    ask: bool = False  # a menu asks for it although it is optional
    apart_from: tuple[str, ...] = ()  # earlier fields, whose choices can't be made again here

    def available(self, args: Mapping[str, Any]) -> tuple[Option, ...]:
        chosen, given = args.get(self.depends_on), [args.get(name) for name in self.apart_from]
        taken = [v for each in given for v in (each if isinstance(each, tuple | list) else [each])]
        left = (o for o in self.options if o.value not in taken)
        return tuple(o for o in left if not o.when or chosen in o.when)

    def read(self, typed: Any, args: Mapping[str, Any]) -> Any:
        """The value as the rules take it, given the earlier fields' values."""
        if isinstance(typed, str):
            typed = self._text(typed)
        unticked = typed == [] and not self.required and self.default is None
        if typed is None or typed == "" or unticked:
            if self.default is None and self.required:
                raise BadInput(f"{self.label} is needed.{self._menu(args)}")
            return self.default
        match self.type:
            case "choices":
                return self._choices(typed, args)
            case "flag":
                return self._flag(str(typed))
            case _ if isinstance(typed, bool) or not isinstance(typed, str | int):
                raise BadInput(f"{self.label} takes one value.")
            case "choice":
                return self.pick(str(typed), args)
            case "number":
                return self._number(str(typed))
            case "file":  # a terminal quotes a file that is dragged in
                return str(typed).strip("\"'")
            case _:
                return str(typed)

    def pick(self, typed: str, args: Mapping[str, Any]) -> str:
        """One option's value, from its name, shortcut or first letters."""
        options, wanted = self.available(args), fold(typed)
        tests = (
            lambda _, o: o.value == typed,
            lambda _, o: fold(o.value) == wanted,
            lambda n, o: fold(o.key or str(n)) == wanted,
            lambda _, o: wanted in map(fold, (o.label, *o.aliases)),
            lambda _, o: not self.open and fold(o.label or o.value).startswith(wanted),
        )
        for test in tests:
            found = [o for n, o in enumerate(options, 1) if wanted and test(n, o)]
            if len(found) == 1:
                return found[0].value
            if found:
                names = listed((f"{o.label} ({o.value})" for o in found[:6]), "or")
                raise Ambiguous(f"“{typed}” could be {names.replace(' ()', '')}. Which?")
        if self.open:
            return typed
        if self.apart_from:
            twice = replace(self, apart_from=()).pick(typed, args)
            raise IllegalMove(f"{twice} is given twice.", instead="Choose each only once.")
        # A rank alone, such as a card already played, is a card that isn't on offer.
        rank_alone = self.deck == "playing" and wanted in _RANKS
        # In a tarot hand, 9 is a slip for a place in the list, and mustn't spend The Hermit.
        misplaced = (self.deck, self.type) == ("tarot", "choices") and wanted.isdecimal()
        if not (rank_alone or misplaced) and (parse := _CARD_PARSERS.get(self.deck or "")):
            typed = parse(typed)
            if any(o.value == typed for o in options):
                return typed
        hint = "" if self.deck else did_you_mean(typed, (o.label or o.value for o in options))
        raise IllegalMove(
            f"“{typed[:80]}” isn't on offer here.", instead=(hint or self._menu(args)).strip()
        )

    def _text(self, typed: str) -> str:
        limit = self.most if self.type in ("text", "file") or self.open else TEXT_LIMIT
        if len(typed) > limit:
            raise BadInput(f"{self.label} is too long: {len(typed):,} characters of {limit:,}.")
        return one_line(typed)

    def _choices(self, typed: Any, args: Mapping[str, Any]) -> tuple[str, ...]:
        items = typed if isinstance(typed, list | tuple) else str(typed).split(",")
        named = [self._text(str(item)) for item in items[: TEXT_LIMIT // 10]]
        values = tuple(self.pick(name, args) for name in named if name)
        if len(set(values)) < len(values):
            raise IllegalMove("Each can be chosen only once.", instead=self._menu(args).strip())
        if not self.least <= len(values) <= self.most:
            most = min(self.most, len(self.options))
            count = most if most == self.least else f"from {self.least} to {most}"
            raise IllegalMove(f"{self.label}: choose {count}.")
        return values

    def _number(self, typed: str) -> int:
        if re.fullmatch(r"[+-]?\d{1,12}", typed) and self.least <= int(typed) <= self.most:
            return int(typed)
        raise BadInput(f"{self.label} is a whole number from {self.least} to {self.most}.")

    def _flag(self, typed: str) -> bool:
        if fold(typed) not in _YES + _NO:
            raise BadInput(f"{self.label}: answer yes or no.")
        return fold(typed) in _YES

    def _menu(self, args: Mapping[str, Any]) -> str:
        names = [o.label or o.value for o in self.available(args)]
        shown = names if len(names) <= 12 else [*names[:11], f"one of {len(names) - 11} more"]
        return f" Choose {listed(shown, 'or')}." if names else ""


def read_fields(fields: Sequence[Field], typed: Mapping[str, Any]) -> dict[str, Any]:
    """Every field's value, with defaults filled in."""
    names = [f.name for f in fields]
    for name in typed.keys() - set(names):
        hint = did_you_mean(name, names) or f" It takes: {listed(names) or 'nothing'}."
        raise BadInput(f"There is no “{name[:80]}” here.{hint}")
    args: dict[str, Any] = {}
    for each in fields:
        args[each.name] = each.read(typed.get(each.name), args)
    return args


@dataclass(frozen=True, slots=True)
class Move:
    kind: str
    args: Mapping[str, Any] = field(default_factory=dict)
    token: str | None = None  # the offer's, so that a late or doubled answer is refused
    provenance: Provenance | None = None  # set by AI seats, for the prose in `args`
    ruling: Record | None = None  # likewise, for what the move does to a game's world

    def __getitem__(self, name: str) -> Any:
        return self.args[name]


@dataclass(frozen=True, slots=True)
class Offer:
    kind: str  # unique among one seat's offers
    label: str
    fields: tuple[Field, ...] = ()
    key: str = ""  # a one-letter shortcut
    due: bool = False  # the table is waiting for this seat to take one of its due offers
    prompt: str = ""  # the situation, shown once above the offers that share it
    rule: str = ""  # a passage id
    lesson: str = ""  # what a first-time player is told
    # `text`: takes a line of free text. `bare`: its first field's value alone selects it (ann 8).
    shorthand: Literal["text", "bare"] | None = None
    group: Literal["play", "more", "table"] = "play"  # `more` and `table` are tucked away
    token: str = ""  # changes when the situation does, and only then

    def accept(self, move: Move) -> Move:
        """The move with its arguments read and checked."""
        with self.citing_its_rule():
            return replace(move, args=read_fields(self.fields, move.args))

    @contextmanager
    def citing_its_rule(self) -> Iterator[None]:
        try:
            yield
        except IllegalMove as error:
            error.rule = error.rule or self.rule
            raise

    def move(self, provenance: Provenance | None = None, /, **args: Any) -> Move:
        return Move(self.kind, args, self.token, provenance)

    def field(self, name: str) -> Field:
        return next(f for f in self.fields if f.name == name)
