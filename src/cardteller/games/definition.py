"""All that the rest of Cardteller knows of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from cardteller.core.game import Game
    from cardteller.desk.ask import GameDesk
    from cardteller.desk.desk import Desk
    from cardteller.evals.cases import Scorer
    from cardteller.gm.maker import Maker
    from cardteller.library.library import Library
    from cardteller.llm.model import Model
    from cardteller.sitting.ai_seats import AiSeats
    from cardteller.sitting.hearing.ears import Ears
    from cardteller.sitting.setup import SetUp
    from cardteller.table.table import Table


class Report(NamedTuple):
    """A command's result."""

    document: object  # for --json
    text: str
    status: int = 0  # to exit with, once it is printed


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    """A part is imported when it is called for, so that naming a game costs nothing."""

    id: str
    title: str
    folder: Path  # holds the browser's templates/ and static/
    rules: "Callable[[], Game[Any]]"
    set_up: "Callable[[], SetUp]"
    ai: "Callable[[], AiSeats]"
    desk: "Callable[[], GameDesk]"
    summary_page: Callable[[], Callable[[], str]]
    # By the words that a user types. The function's parameters are the command's options.
    # `prompt KIND` returns the desk's arguments, `print PAGE` its HTML, and any other a Report.
    commands: Mapping[str, Callable[[], Callable[..., Any]]] = field(default_factory=dict)
    judge_eval: "Callable[[], Scorer] | None" = None
    lines_eval: "Callable[[], Scorer] | None" = None
    maker: "Callable[[], Maker] | None" = None  # for `adventure new`
    ears: "Callable[[], Ears] | None" = None  # for listening to the table
    data: Path | None = None  # holds its corpus/ and prompts/, if they aren't with the shipped ones

    def open_desk(
        self,
        library: "Library",
        model: "Model | None",
        table: "Table | None" = None,
        seat: str | None = None,
        home: Path | None = None,
    ) -> "Desk":
        from cardteller.desk.desk import Desk

        return Desk(self.rules(), self.desk(), library, model, table, seat, home)


def part(package: str, name: str) -> Callable[[], Any]:
    """Loads `module` or `module:attribute` from a game's package."""
    return partial(resolve_name, f"{package}.{name}" if ":" in name else f"{package}.{name}:")
