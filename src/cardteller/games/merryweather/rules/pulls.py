"""Challenge Pulls, until the cards turn: the call, stakes, points and the blind pull."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.cards import PlayingCard
from cardteller.core.events import NOBODY, TABLE, Names
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.record import Record
from cardteller.core.text import listed
from cardteller.games.merryweather.rules import finale
from cardteller.games.merryweather.rules.events import SeatEvent
from cardteller.games.merryweather.rules.faces import emotion
from cardteller.games.merryweather.rules.menu import (
    Handler,
    Play,
    card_field,
    card_options,
    offer,
    seat_field,
    yes_or_no,
)
from cardteller.games.merryweather.rules.points import (
    FACTORS,
    VERDICTS,
    Outcome,
    challenge_points,
    settle_pull,
)
from cardteller.games.merryweather.rules.skeleton import Disposition
from cardteller.games.merryweather.rules.state import Cards, Danger, Player, Pull, State, full_hand
from cardteller.games.merryweather.rules.talk import narrate, prose_fields

STAKES_LIMIT = 300

_FACTORS = Field(
    "factors",
    "Factors",
    "choices",
    tuple(Option(key, label, f"{points:+}") for key, (label, points) in FACTORS.items()),
    required=False,
    ask=True,
)
_WIN = Field("text", "What success brings (optional)", required=False, most=STAKES_LIMIT)
_LOSE = Field("text", "What failure brings (optional)", required=False, most=STAKES_LIMIT)
_PLACES = tuple(Option(str(place), f"Card {place}") for place in range(1, 41))


class Harmless(Record):
    """A ruling on a human's call: these seats last typed nothing that could fail."""

    seats: tuple[str, ...]


class HarmFailed(SeatEvent):
    attacker: str
    spent: bool = False  # their strike has been made
    rule = "mw.harming-adversary"

    def line(self, names: Names) -> str:
        if self.spent:
            return (
                f"{names[self.attacker]}'s attempt fails without a pull: "
                "each survivor gets one strike, and that one is spent (house rule)."
            )
        return (
            f"{names[self.attacker]}'s attempt fails without a pull: only its weakness, "
            "in the last scene, can harm the Adversary."
        )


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
            "weakness": " It is their one strike with the weakness, and it is deadly.",
        }[self.danger]
        return f"{names[self.narrator]} calls a Challenge Pull for {names[self.seat]}.{warning}"

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.challenge-pull", *(() if self.danger == "ordinary" else ("mw.escape",)))


class WinStaked(SeatEvent):
    stakes: str
    rule = "mw.stakes"

    def applied(self, state: State) -> State:
        return state.with_pull(win=self.stakes)

    def line(self, names: Names) -> str:
        return self.stakes and f"On a success: {self.stakes}"


class StakesRuled(SeatEvent):
    """The player staked harm to the Adversary, which only a strike can win."""

    character: str
    strike: bool
    rule = "mw.harming-adversary"

    def applied(self, state: State) -> State:
        if self.strike:
            return state.with_pull(danger="weakness")
        return state.with_pull(win=f"{self.character} gets clear.")

    def line(self, names: Names) -> str:
        if self.strike:
            return f"That makes it {self.character}'s one strike with the weakness."
        return f"This pull can't hurt the Adversary. On a success, {self.character} gets clear."


class LossStaked(SeatEvent):
    stakes: str
    factors: tuple[str, ...]
    rule = "mw.stakes"

    def applied(self, state: State) -> State:
        return state.with_pull(lose=self.stakes, factors=self.factors)

    def line(self, names: Names) -> str:
        factors = listed(f"{FACTORS[f][0].lower()} {FACTORS[f][1]:+}" for f in self.factors)
        parts = (self.stakes and f"On a failure: {self.stakes}", factors and f"Factors: {factors}.")
        return " ".join(filter(None, parts))


class PointAwarded(SeatEvent):
    given: bool

    def applied(self, state: State) -> State:
        assert state.pull
        return state.with_pull(awards={**state.pull.awards, self.seat: self.given})

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} awards a Challenge Point." if self.given else ""

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.bystander-points",) if self.given else ()


class CardDrawn(SeatEvent):
    """It stays face down until the other side has pulled too."""

    card: PlayingCard

    def applied(self, state: State) -> State:
        assert state.pull
        return state.with_pull(drawn={**state.pull.drawn, self.seat: self.card})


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
        state = state.with_deed("pulled", self.seat, self.outcome)
        return state.with_pull(outcome=self.outcome, teller=teller, caught=caught)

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
        return state.with_player(self.seat, mood=self.mood).with_pull(shifted=shifted)

    def line(self, names: Names) -> str:
        return f"{names[self.seat]}'s Dominant Emotion turns to {self.emotion}."


def fan(player: Player) -> Cards:
    """What is pulled from: never a face, and a stand-in for an empty hand."""
    return player.hand or full_hand(player.face.suit)


def points(pull: Pull) -> int:
    return challenge_points(pull.factors, sum(pull.awards.values()))


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    pull = state.pull
    if pull is None:
        if player.id == state.narrator and not state.busy:
            yield from _calls(state, player)
    elif pull.outcome is None and player.id in (pull.seat, pull.narrator):
        yield from _sides(state, pull, player)
    elif pull.outcome is None and player.id not in pull.awards and _staked(pull):
        puller = state.player(pull.seat)
        prompt = f"Has {puller.character} been playing {puller.emotion}?"
        point, due = yes_or_no("point", "Award a point"), _must_award(state, pull, player)
        label = "Challenge Point"
        yield offer(state, player, "award", label, point, due=due, prompt=prompt, shorthand="bare")


def _calls(state: State, narrator: Player) -> Iterator[Offer]:
    cast = [player for player in state.after(narrator.id) if player.in_play]
    if not cast:
        return
    dangers = [Option("ordinary", "Ordinary")]
    if state.adversary:
        dangers.append(Option("deadly", "Deadly", "failure means the Adversary's grasp"))
    if unstruck := tuple(player.id for player in cast if finale.may_strike(state, player.id)):
        dangers.append(Option("weakness", "Weakness", "their one deadly strike", when=unstruck))
    who = seat_field("seat", "Who", cast)
    danger = Field(
        *("danger", "Danger", "choice", tuple(dangers)),
        default="ordinary",
        depends_on="seat",
        ask=len(dangers) > 1,
    )
    yield offer(state, narrator, "pull", "Call a Challenge Pull", who, danger, _FACTORS, _LOSE)
    label = "Foil an attack on the Adversary"
    yield offer(state, narrator, "foil", label, who, *prose_fields(state), more=True)


def _sides(state: State, pull: Pull, player: Player) -> Iterator[Offer]:
    other = state.player(pull.narrator if player.id == pull.seat else pull.seat)
    bystanders = (p for p in state.players if p.id not in (pull.seat, pull.narrator, *pull.awards))
    ready = _staked(pull) and not any(_must_award(state, pull, p) for p in bystanders)
    if ready and player.id not in pull.drawn:
        prompt = f"Challenge Points: {points(pull):+}." if points(pull) else ""
        label, card = f"Pull from {other.name}'s hand", _draw_field(state, player, other)
        yield offer(state, player, "draw", label, card, due=True, prompt=prompt, shorthand="bare")
    # A human Narrator may be answering talk, long after the action that was last typed.
    open_stakes = not pull.win or (player.human and other.human)
    if player.id == pull.seat and open_stakes and player.id not in pull.drawn:
        due = pull.win is None
        prompt = f"What does {player.character} hope to bring off?" if due else ""
        if due and pull.danger == "weakness":
            prompt = f"How does {player.character} use the weakness ({state.weakness})?"
        label = "Set your stakes"
        yield offer(state, player, "stakes", label, _WIN, due=due, prompt=prompt, shorthand="text")
    elif player.id == pull.narrator and pull.win is not None and player.id not in pull.drawn:
        due, label = pull.lose is None, "Set factors and the stakes of failure"
        fields = (_FACTORS, _LOSE, *_harm_field(state, pull))
        yield offer(state, player, "stakes", label, *fields, due=due, more=True)


def _harm_field(state: State, pull: Pull) -> Iterator[Field]:
    if state.adversary and pull.danger != "weakness":
        options = [Option("escape", "Success only gets them clear")]
        if finale.may_strike(state, pull.seat):
            options.append(Option("strike", "It is their strike"))
        yield Field("harm", "If they staked harm to the Adversary", "choice", (*options,), False)


def _staked(pull: Pull) -> bool:
    return pull.win is not None and pull.lose is not None


def _must_award(state: State, pull: Pull, bystander: Player) -> bool:
    """Humans speak up before a human pulls, but two AI seats would leave them no time to."""
    sides = (state.player(pull.seat), state.player(pull.narrator))
    return not bystander.human or not any(side.human for side in sides)


def _by_hand(state: State, player: Player) -> bool:
    return state.options.physical_deck and player.human


def _draw_field(state: State, player: Player, other: Player) -> Field:
    if _by_hand(state, player):
        return card_field("card", "The card you pulled", card_options(fan(other)))
    return Field("card", "Pick a card", "choice", _PLACES[: len(fan(other))], deck="fan")


def deed_at_hand(state: State, seat: str, now: float) -> str:
    """What the seat typed that the Narrator has yet to answer."""
    aloud, time = state.player(state.narrator).human, state.time(now)
    typed = (each for each in state.attempts if (each.seat, each.how) == (seat, "action"))
    return next((each.text for each in typed if not (aloud and each.is_stale(time))), "")


def call_pull(play: Play, seat: str, narrator: str, danger: Danger, typed: bool = True) -> None:
    """What a human has just `typed` is their stakes. Two humans can just say theirs aloud."""
    state, win = play.state, None
    if state.player(seat).human:
        deed = deed_at_hand(state, seat, play.now) if typed else ""
        win = deed or ("" if state.player(narrator).human else None)
    play.emit(PullCalled(audience=TABLE, seat=seat, narrator=narrator, danger=danger, win=win))


def stake_loss(play: Play, seat: str, stakes: str = "", factors: tuple[str, ...] = ()) -> None:
    play.emit(LossStaked(audience=TABLE, seat=seat, stakes=stakes, factors=factors))


def _pull(play: Play, player: Player, move: Move) -> None:
    harmless = isinstance(move.ruling, Harmless) and move["seat"] in move.ruling.seats
    call_pull(play, move["seat"], player.id, move["danger"], typed=not harmless)
    if player.human or move["text"] or move["factors"]:
        stake_loss(play, player.id, move["text"] or "", move["factors"] or ())


def _foil(play: Play, player: Player, move: Move) -> None:
    spent = move["seat"] in play.state.strikes
    play.emit(HarmFailed(audience=TABLE, seat=player.id, attacker=move["seat"], spent=spent))
    narrate(play, player, move)


def _stakes(play: Play, player: Player, move: Move) -> None:
    pull = play.state.pull
    assert pull
    if player.id == pull.seat:
        play.emit(WinStaked(audience=TABLE, seat=player.id, stakes=move["text"] or ""))
    else:
        if harm := move.args.get("harm"):
            who, strike = play.state.player(pull.seat).character, harm == "strike"
            play.emit(StakesRuled(audience=TABLE, seat=player.id, character=who, strike=strike))
        factors = pull.factors if move["factors"] is None else move["factors"]
        stake_loss(play, player.id, move["text"] or pull.lose or "", factors)


def _award(play: Play, player: Player, move: Move) -> None:
    play.emit(PointAwarded(audience=TABLE, seat=player.id, given=move["point"] == "yes"))


def _draw(play: Play, player: Player, move: Move) -> None:
    state, pull = play.state, play.state.pull
    assert pull
    if _by_hand(state, player):
        card = PlayingCard(move["card"])
    else:
        other = state.player(pull.narrator if player.id == pull.seat else pull.seat)
        card = play.chance.shuffled(fan(other))[int(move["card"]) - 1]
    play.emit(CardDrawn(audience=NOBODY, seat=player.id, card=card))
    if pull.drawn:
        _turn_cards(play)


def _turn_cards(play: Play) -> None:
    pull = play.state.pull
    assert pull
    mine, theirs = pull.drawn[pull.seat], pull.drawn[pull.narrator]
    total, outcome = settle_pull(mine, theirs, points(pull))
    play.emit(
        PullSettled(
            audience=TABLE,
            seat=pull.seat,
            narrator=pull.narrator,
            player_card=mine,
            narrator_card=theirs,
            points=points(pull),
            total=total,
            outcome=outcome,
        )
    )
    if pull.danger == "weakness":
        finale.announce(play)
    player = play.state.player(pull.seat)
    mood: Disposition = "negative" if outcome == "failure" else "positive"
    if mood != player.mood:
        name = emotion(player.face, mood)
        play.emit(EmotionShifted(audience=TABLE, seat=player.id, mood=mood, emotion=name))


MOVES: dict[str, Handler] = {
    "pull": _pull,
    "foil": _foil,
    "stakes": _stakes,
    "award": _award,
    "draw": _draw,
}
