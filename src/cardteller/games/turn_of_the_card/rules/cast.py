"""The cast: new characters, NPCs and gear."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.events import TABLE, Audience, Names, Noted
from cardteller.core.offers import Field, Move, Offer
from cardteller.core.text import NAME_LIMIT, listed
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.characters import MOST_WEAPONS, Character, Sheet
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import About, Ruled, changed, reseated, stepped
from cardteller.games.turn_of_the_card.rules.fields import more
from cardteller.games.turn_of_the_card.rules.gear import MOST_DAMAGE, weapon_named
from cardteller.games.turn_of_the_card.rules.people import npc_id
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.traits import LADDER, aptitude


class CharacterMade(Ruled):
    who: str
    sheet: Sheet
    npc: bool = False

    def applied(self, state: State) -> State:
        made = Character(self.who, self.sheet, npc=self.npc, armor=self.sheet.armor)
        seat = next((each for each in state.seats if each.id == self.who), None)
        former = (*seat.former, seat.character) if seat and seat.character else ()
        return stepped(
            reseated(state, self.who, character=made.name, former=former),
            NARRATOR if self.npc else self.who,
            characters={**state.characters, self.who: made},
            debts=tuple(debt for debt in state.debts if debt.who != self.who),
        )


class Introduced(About):
    """Shows the table what a new character has been given."""

    rules = ("totc.point-buy",)
    sheet: Sheet

    def line(self, names: Names) -> str:
        sheet = self.sheet
        traits = "; ".join(
            f"{aptitude(rank)} at {listed(t for t in sheet.traits if sheet.traits[t] == rank)}"
            for rank in sorted(set(sheet.traits.values()), reverse=True)
        )
        armor = [f"armor {sheet.armor}"] if sheet.armor else []
        gear = listed([*map(str, sheet.weapons), *armor, *sheet.gear])
        carried = f"Carries {gear}." if gear else "Carries no weapon."
        return f"{self.subject} is {traits or 'Ordinary at everything'}. {carried}"


class SheetChanged(Ruled):
    who: str
    sheet: Sheet
    armor: int

    def applied(self, state: State) -> State:
        return stepped(changed(state, self.who, sheet=self.sheet, armor=self.armor), NARRATOR)


class Equipped(About):
    rules = ("totc.gear",)
    gear: str

    def line(self, names: Names) -> str:
        return f"{self.subject} now has {self.gear}."


class NpcEntered(About):
    hostile: bool = False

    def applied(self, state: State) -> State:
        return stepped(changed(state, self.who, present=True, hostile=self.hostile), NARRATOR)


class NpcLeft(About):
    fighting: bool = False

    def line(self, names: Names) -> str:
        return f"{self.subject} is out of the fight." if self.fighting else ""

    def applied(self, state: State) -> State:
        return stepped(changed(state, self.who, present=False, hostile=False), NARRATOR)


_NPC = more(
    "npc",
    "Bring in an NPC",
    "totc.npcs",
    Field("name", "Name", most=NAME_LIMIT),
    Field("traits", "Best Traits", "choices", fields.TRAIT_OPTIONS, False, (), most=8, ask=True),
    fields.aptitude("aptitude", "Aptitude in those", "good"),
    fields.aptitude("others", "Aptitude in the rest", "ordinary"),
    fields.words("concept", "Who they are", 200),
    fields.words("want", "What they want", 200),
    fields.WEAPON,
    fields.number("armor", "Armor", 0, MOST_DAMAGE),
    fields.flag("minor", "Minor: always Stands"),
    fields.flag("hostile", "Fighting"),
)


_GEAR = (
    fields.WEAPON,
    fields.number("armor", "Armor", None, MOST_DAMAGE),
    fields.flag("only", "In place of their other weapons"),
)


def casting(state: State) -> Iterator[Offer]:
    yield replace(_NPC, group="play")
    everyone = state.characters.values()
    yield more("gear", "Give gear", "totc.gear", fields.character(everyone), *_GEAR)
    if here := [each for each in everyone if each.npc and each.present]:
        yield more("dismiss", "Send an NPC away", "totc.npcs", fields.character(here))


def npc(table: Table, seat: str, move: Move) -> None:
    """An NPC who is already known comes back with the same sheet and wounds."""
    who, name = npc_id(move["name"]), move["name"]
    known = table.state.characters.get(who)
    if not (known and known.standing):
        sheet = Sheet(
            name=name,
            concept=move["concept"],
            details=move["want"],
            traits=dict.fromkeys(move["traits"], LADDER.index(move["aptitude"])),
            others=LADDER.index(move["others"]),
            weapons=(weapon_named(move["weapon"]),) if move["weapon"] else (),
            armor=move["armor"],
            minor=move["minor"],
        )
        fact = f"{name} is {move['concept']}." if move["concept"] else ""
        table.emit(
            CharacterMade(audience=(NARRATOR,), who=who, sheet=sheet, npc=True),
            Noted(audience=TABLE, subject=name, kind="person", fact=fact, status="open"),
        )
    table.emit(NpcEntered(**about(table, who), hostile=move["hostile"]))


def dismiss(table: Table, seat: str, move: Move) -> None:
    fighting = table.state.characters[move["who"]].hostile
    table.emit(NpcLeft(**about(table, move["who"]), fighting=fighting))


def change_sheet(table: Table, who: str, sheet: Sheet, armor: int) -> None:
    audience: Audience = (NARRATOR,) if table.state.characters[who].npc else TABLE
    table.emit(SheetChanged(audience=audience, who=who, sheet=sheet, armor=armor))


def gear(table: Table, seat: str, move: Move) -> None:
    character = table.state.characters[move["who"]]
    weapons, armor = () if move["only"] else character.sheet.weapons, character.armor
    if move["weapon"]:
        new = weapon_named(move["weapon"])
        kept = (each for each in weapons if each.name != new.name)
        weapons = (*kept, new)[-MOST_WEAPONS:]
    changes: dict[str, object] = {"weapons": weapons}
    if move["armor"] is not None:
        changes["armor"] = armor = move["armor"]
    change_sheet(table, character.id, character.sheet.model_copy(update=changes), armor)
    if not character.npc:
        carried = listed([*map(str, weapons), f"armor {armor}" if armor else "no armor"])
        table.emit(Equipped(**about(table, character.id), gear=carried))


MOVES = {"npc": npc, "dismiss": dismiss, "gear": gear}
