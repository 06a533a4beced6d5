"""Who has spoken, and what still wants an answer. The words are in a `Told`."""

from dataclasses import replace
from typing import Literal

from cardteller.games.merryweather.rules.events import SeatEvent
from cardteller.games.merryweather.rules.state import Remark, State


class Narrated(SeatEvent):
    """The Narrator told a beat."""

    def applied(self, state: State) -> State:
        cued = any(state.player(seat).human for seat in state.owed.values())
        heard = replace(state, recap_wanted=False, unheard=False, attempts=())
        return replace(heard, beat=state.beat + 1, cued=cued, stirred=True)


class Responded(SeatEvent):
    """A player took their side of an exchange."""

    how: Literal["action", "recap", "question", "wait"]
    attempt: str = ""

    def applied(self, state: State) -> State:
        attempts = state.attempts
        if self.how != "wait":
            others = (each for each in attempts if each.seat != self.seat)
            attempts = (*others, Remark(self.seat, self.attempt, self.how))
        if not state.player(self.seat).human and state.has_humans:
            return replace(state, attempts=attempts, stirred=False)
        unheard = state.unheard and self.how == "wait"
        return replace(state, attempts=attempts, cued=True, recap_wanted=False, unheard=unheard)


class Asked(SeatEvent):
    to: str
    question: str

    def applied(self, state: State) -> State:
        if state.player(self.to).human:  # who answers aloud, or not at all
            return replace(state, stirred=False)
        others = (each for each in state.questions if each.to != self.to)
        asked = Remark(self.seat, self.question, "question", self.to)
        return replace(state, questions=(*others, asked))


class Answered(SeatEvent):
    def applied(self, state: State) -> State:
        questions = tuple(each for each in state.questions if each.to != self.seat)
        return replace(state, questions=questions, stirred=False)
