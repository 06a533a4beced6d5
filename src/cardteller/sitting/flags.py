"""What a sitting's own thread and the front ends' threads tell each other. Nothing here acts."""

from dataclasses import dataclass, field
from threading import Condition, Event


@dataclass
class Task:
    """One AI move or retelling."""

    cancel: Event = field(default_factory=Event)  # stops the model
    called_off: bool = False  # nor is the oracle to finish it
    seen: bool = False  # the table has read some of a draft that isn't in the story

    def call_off(self) -> None:
        self.called_off = True
        self.cancel.set()


class Flags:
    """Its lock is never held while the table's is taken, so `wake` is safe under the table's."""

    def __init__(self) -> None:
        self.started = self.woken = self.busy = self.closed = False
        self.stop_idling = Event()
        self.changed = Condition()

    def wake(self) -> None:
        with self.changed:
            self.woken = self.started
            self.stop_idling.set()
            self.changed.notify_all()

    def sleep(self, seconds: float) -> None:
        with self.changed:
            self.changed.wait_for(lambda: self.woken or self.closed, seconds)

    def wait_for_rest(self, timeout: float | None) -> bool:
        with self.changed:
            return self.changed.wait_for(
                lambda: self.closed or not (self.woken or self.busy), timeout
            )
