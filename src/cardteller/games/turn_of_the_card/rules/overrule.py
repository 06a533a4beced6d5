"""Story First: a human Narrator sets the rules aside, in front of the whole table."""

from dataclasses import replace

from cardteller.core.events import TABLE, Names, Noted
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.calls import PlayCancelled
from cardteller.games.turn_of_the_card.rules.cast import change_sheet
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import Ruled, moved_on
from cardteller.games.turn_of_the_card.rules.healing import Restored
from cardteller.games.turn_of_the_card.rules.plays import remembered
from cardteller.games.turn_of_the_card.rules.state import Outcome, State
from cardteller.games.turn_of_the_card.rules.traits import LADDER, trait_named
from cardteller.games.turn_of_the_card.rules.wounds import note_condition, set_fate


class Overruled(Ruled):
    rules = ("totc.story-first", "totc.overrule")
    ruling: str

    def line(self, names: Names) -> str:
        return f"Story First: {self.ruling}"

    def applied(self, state: State) -> State:
        return moved_on(state)


class RetryAllowed(Ruled):
    def applied(self, state: State) -> State:
        return replace(state, failed=())


class OutcomeChanged(Ruled):
    outcome: Outcome
    winner: str | None

    def applied(self, state: State) -> State:
        assert state.result
        result = replace(state.result, outcome=self.outcome, winner=self.winner, told=False)
        state = remembered(remembered(state, state.result, by=-1), result)
        return replace(state, result=result, hits=(), majors=())


def overrule_offer(state: State) -> Offer:
    settled, busy = bool(state.result), bool(state.play or state.hits or state.majors)
    rulings = (
        (settled, "success", "the character succeeds, or wins the Contest"),
        (settled, "failure", "the attempt fails"),
        (busy, "cancel", "drop the play or the hit; face-down cards go back"),
        (bool(state.failed), "retry", "failed attempts may be tried again"),
        (True, "restore", "the character is unhurt, even if dead"),
        (not busy, "kill", "the character dies"),
        (True, "trait", "set one of the character's Traits"),
        (True, "other", "log any other ruling"),
    )
    options = tuple(Option(name, note=note) for fits, name, note in rulings if fits)
    who = state.result.who if state.result else state.spotlight
    return Offer(
        "overrule",
        "Overrule",
        (
            Field("ruling", "Ruling", "choice", options),
            fields.character(state.characters.values(), default=who),
            fields.trait(default="Brawn"),
            fields.aptitude("aptitude", "Aptitude", "ordinary"),
            fields.words("reason", "Reason", 200),
        ),
        rule="totc.story-first",
        group="more",
    )


def overrule(table: Table, seat: str, move: Move) -> None:
    character = table.state.characters[move["who"]]
    trait = trait_named(move["trait"], character.sheet.traits)
    said = {
        "success": f"{character.name} succeeds after all",
        "failure": "the attempt fails after all",
        "cancel": "the play is called off",
        "retry": "it may be tried again",
        "restore": f"{character.name} is unhurt",
        "kill": f"{character.name} dies",
        "trait": f"{character.name}'s {trait} changes",
        "other": "the Narrator sets a rule aside",
    }[move["ruling"]]
    table.emit(Overruled(audience=TABLE, ruling=f"{said}. {move['reason']}".strip()))
    match move["ruling"]:
        case "success" | "failure":
            _reverse(table, character.id if move["ruling"] == "success" else None)
        case "cancel":
            table.emit(PlayCancelled(audience=TABLE))
        case "retry":
            table.emit(RetryAllowed(audience=TABLE))
        case "restore":
            alive = Noted(audience=TABLE, subject=character.name, kind="person", status="open")
            table.emit(Restored(**about(table, character.id)), alive)
            note_condition(table, character.id)
        case "kill":
            set_fate(table, character.id, "dead")
        case "trait":
            sheet = character.sheet.with_trait(trait, LADDER.index(move["aptitude"]))
            change_sheet(table, character.id, sheet, character.armor)


def _reverse(table: Table, winner: str | None) -> None:
    assert table.state.result
    outcome: Outcome = "success" if winner == table.state.result.who else "failure"
    table.emit(OutcomeChanged(audience=TABLE, outcome=outcome, winner=winner))


MOVES = {"overrule": overrule}
