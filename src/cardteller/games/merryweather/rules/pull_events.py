"""A Challenge Pull, from the call to its aftermath."""

from dataclasses import replace
from typing import Any, Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import Names
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.events import SeatEvent, YearEvent
from cardteller.games.merryweather.rules.points import FACTORS, VERDICTS, Outcome
from cardteller.games.merryweather.rules.skeleton import Disposition
from cardteller.games.merryweather.rules.state import Danger, Pull, State


def _with_pull(state: State, **changes: Any) -> State:
    assert state.pull
    return replace(state, pull=replace(state.pull, **changes))


class PullCalled(SeatEvent):
    narrator: str
    danger: Danger
    win: str | None
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, pull=Pull(self.seat, self.narrator, self.danger, self.win))

    def line(self, names: Names) -> str:
        warning = {
            "ordinary": "",
            "deadly": " It is deadly: failure means the Adversary's grasp.",
            "weakness": " It uses the weakness, and it is deadly.",
        }[self.danger]
        return f"{names[self.narrator]} calls a Challenge Pull for {names[self.seat]}.{warning}"

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.challenge-pull", *(() if self.danger == "ordinary" else ("mw.escape",)))


class WinStaked(SeatEvent):
    stakes: str
    rule = "mw.stakes"

    def applied(self, state: State) -> State:
        return _with_pull(state, win=self.stakes)

    def line(self, names: Names) -> str:
        return self.stakes and f"On a success: {self.stakes}"


class LossStaked(SeatEvent):
    stakes: str
    factors: tuple[str, ...]
    rule = "mw.stakes"

    def applied(self, state: State) -> State:
        return _with_pull(state, lose=self.stakes, factors=self.factors)

    def line(self, names: Names) -> str:
        factors = listed(f"{FACTORS[f][0].lower()} {FACTORS[f][1]:+}" for f in self.factors)
        parts = (self.stakes and f"On a failure: {self.stakes}", factors and f"Factors: {factors}.")
        return " ".join(filter(None, parts))


class PointAwarded(SeatEvent):
    given: bool

    def applied(self, state: State) -> State:
        assert state.pull
        return _with_pull(state, awards={**state.pull.awards, self.seat: self.given})

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} awards a Challenge Point." if self.given else ""

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.bystander-points",) if self.given else ()


class CardDrawn(SeatEvent):
    """It stays face down until the other side has pulled too."""

    card: PlayingCard

    def applied(self, state: State) -> State:
        assert state.pull
        return _with_pull(state, drawn={**state.pull.drawn, self.seat: self.card})


class PullSettled(SeatEvent):
    narrator: str
    player_card: PlayingCard
    narrator_card: PlayingCard
    points: int
    total: int
    outcome: Outcome
    reveals = True
    turns = True

    def applied(self, state: State) -> State:
        assert state.pull
        failed, danger = self.outcome == "failure", state.pull.danger
        if danger == "weakness":
            state = replace(state, strikes={**state.strikes, self.seat: not failed})
        teller = self.seat if self.outcome == "success" else self.narrator
        caught = failed and danger != "ordinary"
        return _with_pull(state, outcome=self.outcome, teller=teller, caught=caught)

    def line(self, names: Names) -> str:
        points = f" {self.points:+} = {self.total}" if self.points else ""
        teller = names[self.seat if self.outcome == "success" else self.narrator]
        return (
            f"{names[self.seat]} pulls {self.player_card.short}{points} against "
            f"{self.narrator_card.short}. {VERDICTS[self.outcome]}. It is {teller}'s to tell."
        )

    def cards_shown(self) -> tuple[str, ...]:
        return (self.player_card, self.narrator_card)

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.tie" if self.outcome == "mixed" else "mw.who-tells",)


class EmotionShifted(SeatEvent):
    mood: Disposition
    emotion: str
    rule = "mw.emotion-shift"

    def applied(self, state: State) -> State:
        shifted = self.mood == "negative"
        return _with_pull(state.with_player(self.seat, mood=self.mood), shifted=shifted)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]}'s Dominant Emotion turns to {self.emotion}."


class ShiftAnswered(SeatEvent):
    shrugged: bool
    rule = "mw.shrug-off"
    turns = True

    def applied(self, state: State) -> State:
        if self.shrugged:
            state = state.with_player(self.seat, mood="positive")
        return _with_pull(state, shifted=False)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} pays a face card and shrugs it off." if self.shrugged else ""


class GraspAnswered(SeatEvent):
    paid: Literal["face", "hand", "life"]
    character: str
    turns = True

    def applied(self, state: State) -> State:
        if self.paid == "hand":
            state = state.with_player(self.seat, hand=(), surrendered=state.player(self.seat).hand)
        elif self.paid == "life":
            state = state.with_player(self.seat, dead=True)
        questions = tuple(q for q in state.questions if q.to != self.seat)
        return _with_pull(replace(state, questions=questions), caught=False)

    def line(self, names: Names) -> str:
        return {
            "face": f"{self.character} slips the Adversary's grasp, for a face card.",
            "hand": f"{self.character} gets away, for a whole hand, and is out for the scene.",
            "life": f"The Adversary kills {self.character} (house rule).",
        }[self.paid]

    def rules_cited(self) -> tuple[str, ...]:
        return ({"face": "mw.escape", "hand": "mw.out", "life": "mw.death"}[self.paid],)


class TellingLeft(SeatEvent):
    turns = True

    def applied(self, state: State) -> State:
        assert state.pull
        return _with_pull(state, teller=state.pull.narrator)


class PullEnded(YearEvent):
    turns = True

    def applied(self, state: State) -> State:
        assert state.pull
        attempts = tuple(each for each in state.attempts if each.seat != state.pull.seat)
        return replace(state, pull=None, attempts=attempts, cued=True)
