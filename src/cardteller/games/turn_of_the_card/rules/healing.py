"""Hospital, first aid and rest."""

from dataclasses import replace
from typing import Literal

from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.characters import Character
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import About, Ruled, changed, moved_on, stepped
from cardteller.games.turn_of_the_card.rules.fields import more
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.wounds import note_condition

_WEEK = 7


_FULL_RECOVERY, _PARTIAL_RECOVERY = 3, 10  # in a hundred


class HospitalReached(About):
    reveals = True
    rules = ("totc.coma",)
    recovery: Literal["full", "partial", "none"]

    def line(self, names: Names) -> str:
        news = {
            "full": "recovers fully",
            "partial": "wakes, with a rank of Health gone for good",
            "none": "does not wake",
        }
        return f"In hospital, {self.name} {news[self.recovery]}."

    def applied(self, state: State) -> State:
        if self.recovery == "none":
            return stepped(changed(state, self.who, hospitalised=True), NARRATOR)
        if self.recovery == "full":
            return _restored(state, self.who)
        sheet = state.characters[self.who].sheet
        health = max(sheet.rank("Health") - 1, 0)
        sheet = sheet.with_trait("Health", health)
        return moved_on(
            changed(state, self.who, sheet=sheet, health_lost=health, condition="standing")
        )


class Treated(About):
    rules = ("totc.bleeding",)

    def line(self, names: Names) -> str:
        return f"{self.subject} is no longer bleeding."

    def applied(self, state: State) -> State:
        return stepped(changed(state, self.who, bleeding=False), NARRATOR)


class Restored(About):
    """Unhurt and on their feet."""

    def applied(self, state: State) -> State:
        return _restored(state, self.who)


def _restored(state: State, who: str) -> State:
    well = {"brawn_lost": 0, "health_lost": 0, "days_rested": 0, "bleeding": False}
    return moved_on(changed(state, who, condition="standing", **well))


class Rested(Ruled):
    rules = ("totc.healing",)
    days: int

    def line(self, names: Names) -> str:
        rest = "A day" if self.days == 1 else f"{self.days} days"
        return f"{rest} of rest: Brawn heals a rank a day, and Health a rank a week."

    def applied(self, state: State) -> State:
        rested = {who: _healed(each, self.days) for who, each in state.characters.items()}
        return stepped(state, NARRATOR, characters=rested)


def _healed(character: Character, days: int) -> Character:
    if not character.standing:
        return replace(character, hospitalised=True)  # the half hour has gone by
    weeks, spare = divmod(character.days_rested + days, _WEEK)
    health_lost = max(character.health_lost - weeks, 0)
    return replace(
        character,
        brawn_lost=max(character.brawn_lost - days, 0),
        health_lost=health_lost,
        days_rested=spare if health_lost else 0,
        bleeding=False,
    )


REST = more("rest", "Let days pass", "totc.healing", fields.number("days", "Days", 1, 3650, 1))


def hospital(table: Table, seat: str, move: Move) -> None:
    luck = table.chance.below(100)
    wakes = "partial" if luck < _FULL_RECOVERY + _PARTIAL_RECOVERY else "none"
    recovery = "full" if luck < _FULL_RECOVERY else wakes
    table.emit(HospitalReached(**about(table, move["who"]), recovery=recovery))
    note_condition(table, move["who"])


def treat(table: Table, seat: str, move: Move) -> None:
    table.emit(Treated(**about(table, move["who"])))
    note_condition(table, move["who"])


def rest(table: Table, seat: str, move: Move) -> None:
    heal(table, move["days"])


def heal(table: Table, days: int) -> None:
    wounded = [who for who, each in table.state.characters.items() if each.health_lost]
    table.emit(Rested(audience=TABLE, days=days))
    for who in wounded:
        note_condition(table, who)


MOVES = {"hospital": hospital, "treat": treat, "rest": rest}
