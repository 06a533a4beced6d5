"""The public Python API. `cardteller` re-exports it, and every other module is private."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic_core import to_jsonable_python

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.table.chronicle import export
from cardteller.table.table import Table


class Campaign:
    """An open save, from `new_game` or `open_game`. Close it to stop the embedded model."""

    def __init__(self, app: App, table: Table) -> None:
        self._app, self._table = app, table
        try:
            self._sitting = app.sit(table)
            self._sitting.advance()
        except BaseException:
            table.close()
            app.close()
            raise

    @property
    def seats(self) -> list[dict[str, Any]]:
        """Each seat's id, name, controller and character."""
        return list(to_jsonable_python(self._table.seats))

    def look(self, seat: str | None = None) -> dict[str, Any]:
        """A seat's view, offers and history, as in `cardteller look --json`."""
        self._table.refresh()
        return self._look(seat, after=0)

    def move(self, seat: str, kind: str, /, **fields: Any) -> dict[str, Any]:
        """Take an offer and let the AI answer. Returns `look` with only the new history."""
        mover, before = self._table.seat(seat), self._table.move
        self._table.check_human(mover, kind)
        self._sitting.submit(mover.id, Move(kind, fields))
        self._sitting.advance()
        return self._look(seat, after=before)

    def export(self, format: Literal["md", "html", "jsonl"] = "md", *, plays: bool = False) -> str:
        """The chronicle or, as `jsonl`, the host's full backup."""
        return export(self._table, format, plays)

    def close(self) -> None:
        self._sitting.close()
        self._app.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _look(self, seat: str | None, after: int) -> dict[str, Any]:
        viewer = None if seat is None else self._table.seat(seat).id
        return dict(to_jsonable_python(self._table.look(viewer, after)))


def new_game(
    game: str,
    name: str,
    settings: dict[str, Any] | None = None,
    *,
    model: str | None = None,
    home: Path | str | None = None,
    seed: str | None = None,
) -> Campaign:
    """Start a game and let the AI open it. `settings` are those of `cardteller new --set`."""
    app = App(home, model)
    _ = app.model  # a bad model is refused before anything is saved
    return Campaign(app, app.new_table(game, name, settings or {}, seed))


def open_game(name: str, *, model: str | None = None, home: Path | str | None = None) -> Campaign:
    """Open a save, and let the AI finish anything that it had left to do."""
    app = App(home, model)
    return Campaign(app, app.saves.open(name))
