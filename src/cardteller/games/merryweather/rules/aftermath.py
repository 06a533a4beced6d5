"""After the cards turn: escaping the Adversary, shrugging off an emotion, and the telling."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from cardteller.core.events import TABLE, Names, Noted
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.games.merryweather.rules.events import SeatEvent, YearEvent
from cardteller.games.merryweather.rules.finale import tally
from cardteller.games.merryweather.rules.menu import Handler, Play, card_field, card_options, offer
from cardteller.games.merryweather.rules.npcs import give_face
from cardteller.games.merryweather.rules.state import Player, Pull, State
from cardteller.games.merryweather.rules.talk import narrate, prose_fields, say


class ShiftAnswered(SeatEvent):
    shrugged: bool
    rule = "mw.shrug-off"
    turns = True

    def applied(self, state: State) -> State:
        if self.shrugged:
            state = state.with_player(self.seat, mood="positive")
        return state.with_pull(shifted=False)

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
            state = state.with_player(self.seat, dead=True).with_deed("died", self.seat)
        questions = tuple(q for q in state.questions if q.to != self.seat)
        return replace(state, questions=questions).with_pull(caught=False)

    def line(self, names: Names) -> str:
        return {
            "face": f"{self.character} slips the Adversary's grasp, for a face card.",
            "hand": f"{self.character} gets away, for a whole hand, and is out for the scene.",
            "life": f"The Adversary kills {self.character} (house rule).",
        }[self.paid]

    def rules_cited(self) -> tuple[str, ...]:
        return ({"face": "mw.escape", "hand": "mw.out", "life": "mw.death"}[self.paid],)


class PullEnded(YearEvent):
    turns = True

    def applied(self, state: State) -> State:
        assert state.pull
        attempts = tuple(each for each in state.attempts if each.seat != state.pull.seat)
        ended = replace(state, pull=None, last_danger=state.pull.danger)
        return replace(ended, attempts=attempts, cued=True)


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    pull = state.pull
    if pull is None or pull.outcome is None:
        return
    if pull.caught or pull.shifted:
        if player.id == pull.seat:
            yield _escape_offer(state, player) if pull.caught else _shrug_offer(state, player)
    elif player.id == pull.teller:
        yield from _telling_offers(state, pull, player)


def _escape_offer(state: State, player: Player) -> Offer:
    whole_hand = Option("hand", "Your whole hand", "out until the next scene", "h")
    ways = card_options(player.reserve, "slip away, hurt") or (whole_hand,)
    death = Option("nothing", "Nothing", f"{player.character} dies", "die")
    pay = card_field("pay", "What you give up", (*ways, death))
    prompt = f"The Adversary has {player.character}."
    return offer(state, player, "escape", "Escape", pay, due=True, prompt=prompt, shorthand="bare")


def _shrug_offer(state: State, player: Player) -> Offer:
    keep = Option("nothing", "Nothing", f"play {player.emotion}", "n", aliases=("no",))
    pay = card_field("pay", "What you pay", (keep, *card_options(player.reserve, "shrug it off")))
    prompt = f"{player.emotion} takes hold of {player.character}. Pay a face to shrug it off?"
    label = "Shrug it off, or not"
    return offer(state, player, "shrug", label, pay, due=True, prompt=prompt, shorthand="bare")


def _telling_offers(state: State, pull: Pull, player: Player) -> Iterator[Offer]:
    label = "Tell how it goes"
    if player.id == pull.narrator:
        yield offer(state, player, "tell", label, *prose_fields(state), due=True, shorthand="text")
        return
    prompt, text = f"You won the pull. {_reach(state, pull)}".strip(), Field("text", "How it goes")
    yield offer(state, player, "tell", label, text, due=True, prompt=prompt, shorthand="text")
    if player.human:
        yield offer(state, player, "wait", "Leave it to the Narrator", due=True, prompt=prompt)


def _reach(state: State, pull: Pull) -> str:
    """How far the winner may go in telling of the Adversary."""
    if pull.danger != "weakness":
        return "The Adversary is unhurt." if pull.danger == "deadly" else ""
    count = tally(state)
    if count and count.enough and not count.left:
        return "Your strike finishes the Adversary."
    return "Your strike hurts the Adversary, which is still standing."


def close_pull(play: Play) -> None:
    """Pass over each step that leaves nobody anything to choose or type."""
    pull = play.state.pull
    if pull is None or pull.outcome is None:
        return
    player = play.state.player(pull.seat)
    if pull.caught:
        if not player.reserve and not player.hand:
            _answer_grasp(play, player, "life")
    elif pull.shifted:
        if player.dead or not player.reserve:
            play.emit(ShiftAnswered(audience=TABLE, seat=player.id, shrugged=False))
    elif play.state.player(pull.teller).human and play.state.player(pull.narrator).human:
        play.emit(PullEnded(audience=TABLE))


def _answer_grasp(play: Play, player: Player, paid: Literal["face", "hand", "life"]) -> None:
    who, season = player.character, play.state.scene.season
    play.emit(GraspAnswered(audience=TABLE, seat=player.id, paid=paid, character=who))
    if paid == "life":
        fact = f"Killed by the Adversary in {season}."
        play.emit(Noted(audience=TABLE, subject=who, kind="person", fact=fact, status="dead"))
    elif paid == "face":
        fact = f"Wounded in the Adversary's grasp in {season}."
        play.emit(Noted(audience=TABLE, subject=who, kind="wound", fact=fact))


def _escape(play: Play, player: Player, move: Move) -> None:
    assert play.state.pull
    if move["pay"] in ("hand", "nothing"):
        _answer_grasp(play, player, "hand" if move["pay"] == "hand" else "life")
    else:
        give_face(play, player.id, play.state.pull.narrator, move["pay"])
        _answer_grasp(play, player, "face")


def _shrug(play: Play, player: Player, move: Move) -> None:
    assert play.state.pull
    if shrugged := move["pay"] != "nothing":
        give_face(play, player.id, play.state.pull.narrator, move["pay"])
    play.emit(ShiftAnswered(audience=TABLE, seat=player.id, shrugged=shrugged))


def _tell(play: Play, player: Player, move: Move) -> None:
    pull = play.state.pull
    assert pull
    play.emit(PullEnded(audience=TABLE))
    if player.id == pull.narrator:
        narrate(play, player, move)
    else:
        say(play, player, move, "narration")


MOVES: dict[str, Handler] = {"escape": _escape, "shrug": _shrug, "tell": _tell}
