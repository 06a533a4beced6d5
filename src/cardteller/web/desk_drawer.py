"""One asker's desk, with the suggestions that they may still accept."""

import secrets
from collections.abc import Iterator
from threading import Event, Lock

from cardteller.core.errors import StaleMove
from cardteller.core.offers import Move
from cardteller.desk.desk import Desk
from cardteller.desk.sketch import Suggestion
from cardteller.sitting.sitting import Sitting

_KEPT = 12


class DeskDrawer:
    """Suggestions stay here and go out by id, so a page can't pass off its words as the model's."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._shown: dict[str, Suggestion] = {}
        self._lock = Lock()

    def suggest(self, move: Move, cancel: Event) -> Iterator[tuple[str, Suggestion]]:
        """Raises BadInput at once, and then yields each suggestion as it is ready."""
        return map(self._keep, self.desk.options(move, cancel=cancel))

    def accept(self, id_: str, sitting: Sitting, seat: str) -> None:
        with self._lock, sitting.table.lock:
            if id_ not in self._shown:
                raise StaleMove("That suggestion has been used, or put away.")
            for move in self.desk.moves(self._shown[id_]):
                sitting.submit(seat, move)
            del self._shown[id_]

    def _keep(self, suggestion: Suggestion) -> tuple[str, Suggestion]:
        id_ = secrets.token_hex(6)
        with self._lock:
            self._shown = dict([*self._shown.items(), (id_, suggestion)][-_KEPT:])
        return id_, suggestion
