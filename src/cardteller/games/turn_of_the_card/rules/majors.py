"""The Major Arcana: turning one, telling it, and the debt that it leaves."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.events import TABLE, Names, Noted
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.tarot import MAJOR_NAMES, TarotCard
from cardteller.core.text import clip
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import About, Ruled, moved_on, stepped
from cardteller.games.turn_of_the_card.rules.fields import HOLD, prose, words
from cardteller.games.turn_of_the_card.rules.state import Debt, Major, State, Toward
from cardteller.games.turn_of_the_card.rules.turns import hand_over, narrate, told

_IN_ORDER = (
    "blind luck, innocence, a leap",
    "skill, showmanship, the right tool",
    "secrets, intuition, a veil",
    "plenty, shelter, growing things",
    "authority, order, stone",
    "tradition, ritual, a teacher",
    "a bond, a choice, two as one",
    "speed, drive, holding the reins",
    "patience, courage, a beast tamed",
    "solitude, searching, a lantern",
    "chance, reversal, things that spin",
    "balance, truth, what is deserved",
    "surrender, waiting, the world upside down",
    "an ending, change, a pale rider",
    "measure, mixing, calm",
    "temptation, appetite, chains",
    "collapse, lightning, sudden truth",
    "hope, guidance, clear water",
    "illusion, fear, half-light",
    "joy, warmth, everything in plain sight",
    "a summons, a reckoning, the past rising",
    "completion, a circle, everything in its place",
)


THEMES = dict(zip(MAJOR_NAMES, _IN_ORDER, strict=True))


_TOWARD = (
    Option("you", "you", "you tell how it happens, and owe nothing", "y", ("me", "self", "player")),
    Option("narrator", "the Narrator", "the Narrator tells it, and there is a price", "n"),
)


class MajorTurned(About):
    card: TarotCard
    toward: Toward

    def line(self, names: Names) -> str:
        if self.toward == "you":
            return f"{self.subject} turns {self.card} inward, and tells it."
        return f"{self.subject} turns {self.card} toward the Narrator."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,)

    def rules_cited(self) -> tuple[str, ...]:
        return ("totc.turn-self" if self.toward == "you" else "totc.turn-narrator",)

    def applied(self, state: State) -> State:
        turned = Major(self.who, (self.card,), self.toward)
        majors = tuple(turned if major.who == self.who else major for major in state.majors)
        return stepped(state, state.seat_of(self.who), majors=majors)


class MajorTold(Ruled):
    who: str

    def applied(self, state: State) -> State:
        return moved_on(
            state,
            majors=tuple(major for major in state.majors if major.who != self.who),
            result=state.result and replace(state.result, told=True),
        )


class DebtIncurred(About):
    rules = ("totc.turn-narrator",)
    card: TarotCard
    what: str

    def line(self, names: Names) -> str:
        alone = self.who in names and len(names) == 2
        return f"Debt{'' if alone else f' for {self.name}'}: {self.what}."

    def applied(self, state: State) -> State:
        taken = {debt.id for debt in state.debts}
        free = next(n for n in range(1, len(taken) + 2) if str(n) not in taken)
        debt = Debt(str(free), self.who, self.card, self.what, state.adventure.score.turns)
        return replace(state, debts=(*state.debts, debt))


class DebtCalled(Ruled):
    rules = ("totc.turn-narrator",)
    id: str
    card: TarotCard
    what: str

    def line(self, names: Names) -> str:
        return f"★ {self.card} comes due: {self.what}."

    def applied(self, state: State) -> State:
        # Ids shift when an earlier debt is struck.
        alike = [debt for debt in state.debts if (debt.card, debt.what) == (self.card, self.what)]
        paid = min(alike, key=lambda debt: debt.id != self.id, default=None)
        return replace(state, debts=tuple(debt for debt in state.debts if debt is not paid))


def next_major(state: State) -> Major:
    """Players tell their own cards before the Narrator names any price."""
    return min(state.majors, key=lambda major: major.toward == "narrator")


def turning(state: State, seat: str) -> Iterator[Offer]:
    for major in state.majors:
        if major.who != seat or major.toward:
            continue
        options = tuple(Option(card, card) for card in major.cards)
        which = Field("card", "Which card", "choice", options, False, major.cards[0], ask=True)
        yield Offer(
            "turn",
            "Turn the card",
            (Field("toward", "Toward", "choice", _TOWARD), which)[: min(len(options), 2)],
            due=True,
            prompt=f"Turn {' or '.join(major.cards)} toward you or the Narrator?",
            rule="totc.major",
            shorthand="bare",
        )


def tell_offer(state: State, card: str) -> Offer:
    drawn = state.result and state.result.outcome == "draw"
    return Offer(
        "tell",
        "Tell how it happens",
        (fields.prose("How it happens"),),
        due=True,
        prompt=f"Tell {'the stalemate' if drawn else 'your success'}, with {card} in it: "
        f"{THEMES[card]}.",
        rule="totc.turn-self",
        shorthand="text",
    )


def price_offer(state: State) -> Offer:
    major = next_major(state)
    card, name = major.cards[0], state.characters[major.who].name
    drawn = state.result and state.result.outcome == "draw"
    what = "the stalemate" if drawn else f"{name}'s success"
    return Offer(
        "price",
        "Tell it, and name the price",
        (prose("What happens"), words("debt", "The debt", 200, f"the price of {card}", True), HOLD),
        due=True,
        prompt=f"Tell {what}, with a price. {card}: {THEMES[card]}.",
        rule="totc.turn-narrator",
        shorthand="text",
    )


def turn(table: Table, seat: str, move: Move) -> None:
    major = next(major for major in table.state.majors if major.who == seat)
    card = TarotCard(move.args.get("card") or major.cards[0])
    table.emit(MajorTurned(**about(table, seat), card=card, toward=move["toward"]))


def tell(table: Table, seat: str, move: Move) -> None:
    told(table, seat, move, "narration")
    table.emit(MajorTold(audience=TABLE, who=seat))


def price(table: Table, seat: str, move: Move) -> None:
    major = next_major(table.state)
    debtor, card, what = about(table, major.who), major.cards[0], move["debt"].rstrip(".")
    fact = f"{debtor['name']} owes this as the price of {card}."
    told(table, seat, move, "narration")
    table.emit(
        MajorTold(audience=TABLE, who=major.who),
        DebtIncurred(**debtor, card=card, what=what),
        Noted(audience=TABLE, subject=clip(what, 12), kind="debt", fact=fact, status="open"),
    )
    hand_over(table, move)


def collect(table: Table, seat: str, move: Move) -> None:
    debt = next(debt for debt in table.state.debts if debt.id == move["debt"])
    table.emit(
        DebtCalled(audience=TABLE, id=debt.id, card=debt.card, what=debt.what),
        Noted(audience=TABLE, subject=clip(debt.what, 12), kind="debt", status="closed"),
    )
    narrate(table, seat, move)


MOVES = {"turn": turn, "tell": tell, "price": price, "collect": collect}
