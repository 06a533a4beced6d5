"""Seconds of play."""

import time
from collections.abc import Callable


class PlayClock:
    """Runs only while a sitting is open and nothing is holding it."""

    def __init__(self, source: Callable[[], float] = time.monotonic) -> None:
        self._source = source
        self._holds = 0
        self._reading = 0.0
        self._since = source()

    @property
    def running(self) -> bool:
        return not self._holds

    def now(self) -> float:
        return round(self._reading + (self._source() - self._since) * self.running, 3)

    def set(self, reading: float) -> None:
        self._reading, self._since = reading, self._source()

    def hold(self, change: int) -> None:
        """Add a hold (+1) or release one (-1)."""
        self.set(self.now())
        self._holds += change
