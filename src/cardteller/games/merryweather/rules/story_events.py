"""What enters the story: Principles, Key NPCs and the Adversary's weakness."""

from dataclasses import replace
from typing import Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import Names
from cardteller.games.merryweather.rules.dates import spoken
from cardteller.games.merryweather.rules.events import SeatEvent, spend, without
from cardteller.games.merryweather.rules.faces import archetype
from cardteller.games.merryweather.rules.skeleton import Disposition
from cardteller.games.merryweather.rules.state import KeyNpc, State

Way = Literal["card", "birthday", "week", "reuse"]

_RULES = {
    "card": "mw.purchase",
    "birthday": "mw.birthday",
    "week": "mw.card-of-the-week",
    "reuse": "mw.reuse-principle",
}


class PrincipleBought(SeatEvent):
    date: str
    principle: str
    way: Way
    card: PlayingCard | None = None
    owed: bool

    def applied(self, state: State) -> State:
        if self.way == "birthday":
            state = state.with_player(self.seat, birthday_used=True)
        elif self.card and self.way == "week":
            state = replace(state, weeks_used=(*state.weeks_used, self.card))
        elif self.card:
            state = spend(state, self.seat, self.card)
        if state.player(self.seat).human:
            state = replace(state, cued=state.cued or not state.recap_wanted, stirred=True)
        satisfied = self.seat == state.must_buy and self.way != "reuse"
        return replace(
            state,
            principles={**state.principles, self.date: state.principles.get(self.date, self.seat)},
            owed={**state.owed, self.date: self.seat} if self.owed else state.owed,
            must_buy="" if satisfied else state.must_buy,
        )

    def line(self, names: Names) -> str:
        card = self.card.short if self.card else ""
        verb, price = {
            "card": ("buys", f", {card}"),
            "birthday": ("takes", ", their birthday"),
            "week": ("takes", f", showing {card} as Card of the Week"),
            "reuse": ("brings back", ""),
        }[self.way]
        return f"{names[self.seat]} {verb} “{self.principle}” ({spoken(self.date)}{price})."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,) if self.card else ()

    def rules_cited(self) -> tuple[str, ...]:
        return (_RULES[self.way],)


class PrinciplesNarrated(SeatEvent):
    dates: tuple[str, ...]

    def applied(self, state: State) -> State:
        owed = {date: seat for date, seat in state.owed.items() if date not in self.dates}
        return replace(state, owed=owed)


class PurchaseExcused(SeatEvent):
    rule = "mw.required-purchase"

    def applied(self, state: State) -> State:
        return replace(state, must_buy="")

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} has nothing to make the season's purchase with, and is excused."


class FaceSought(SeatEvent):
    seller: str
    rule = "mw.buy-face"
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, seller=self.seller, bidding=None)

    def line(self, names: Names) -> str:
        return f"{names[self.seller]} must give {names[self.seat]} a face card."


class FaceGiven(SeatEvent):
    """Only the two seats see which face it was."""

    to: str
    card: PlayingCard
    turns = True

    def applied(self, state: State) -> State:
        left = without(state.player(self.seat).reserve, (self.card,))
        state = replace(state.with_player(self.seat, reserve=left), seller="")
        return state.with_player(self.to, reserve=(*state.player(self.to).reserve, self.card))

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} hands {names[self.to]} the {self.card.name}."


class KeyNpcIntroduced(SeatEvent):
    card: PlayingCard
    disposition: Disposition
    name: str
    about: str
    adversary: bool

    def applied(self, state: State) -> State:
        npc = KeyNpc(self.card, self.disposition, self.name, self.about, state.scene_index)
        left = without(state.player(self.seat).reserve, (self.card,))
        return replace(state.with_player(self.seat, reserve=left), npcs=(*state.npcs, npc))

    def line(self, names: Names) -> str:
        role = "The Adversary" if self.adversary else "Key NPC"
        nature = f"{archetype(self.card, self.disposition)}, {self.disposition}"
        return f"{names[self.seat]} plays {self.card.short}. {role}: {self.name} ({nature})."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,)

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.adversary-reveal" if self.adversary else "mw.key-npcs",)


class WeaknessLearned(SeatEvent):
    weakness: str
    rule = "mw.weakness"

    def applied(self, state: State) -> State:
        return replace(state, weakness=self.weakness)

    def line(self, names: Names) -> str:
        return f"The Adversary's weakness: {self.weakness.rstrip('.')}."


class HarmFailed(SeatEvent):
    attacker: str
    rule = "mw.harming-adversary"

    def line(self, names: Names) -> str:
        return (
            f"{names[self.attacker]}'s attempt fails without a pull: only its weakness, "
            "in the last scene, can harm the Adversary."
        )
