"""A table that is picked up again waits for its people, with its clocks and its AI stopped."""

from cardteller.sitting.sitting import Sitting
from cardteller.table.table import Changed


class Gathering:
    """It is over once every human is there, or one of them has gone ahead and moved."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._table = table = sitting.table
        played = any(step.origin == "human" for step in table.steps())
        self.resumed = played and table.view(None).ending is None
        self._caught_up: set[str | None] = set()
        self._waiting = self.resumed and bool(table.humans)
        if self._waiting:
            table.hold_clock(+1)
            sitting.hold_moves(bool(self.absent))
        table.subscribe(self._changed)

    @property
    def absent(self) -> list[str]:
        """The names of those whom the clocks are waiting for."""
        waiting = self._waiting and self._table.deadline() is not None
        return [s.name for s in self._table.humans if waiting and s.id not in self._caught_up]

    def owes_recap(self, seat: str | None) -> bool:
        """With no seat, it is the host's page or the shared screen."""
        return self.resumed and seat not in self._caught_up

    def arrive(self, seat: str | None) -> None:
        """Somebody has read the recap. With no seat, they speak for the whole table."""
        with self._table.lock:
            self._caught_up.add(seat)
            if seat is None or all(each.id in self._caught_up for each in self._table.humans):
                self.begin()

    def begin(self) -> None:
        with self._table.lock:
            self._caught_up.add(None)
            if self._waiting:
                self._waiting = False
                self._table.hold_clock(-1)
                self._sitting.hold_moves(False)

    def _changed(self, change: Changed) -> None:
        if change.origin == "human":
            self._caught_up.add(self._table.steps()[-1].seat)
            self.begin()
