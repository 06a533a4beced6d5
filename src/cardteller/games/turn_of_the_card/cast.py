"""Moves that make and change characters: NPCs, gear, experience, a replacement for the dead."""

from cardteller.core.events import TABLE, Audience, Noted
from cardteller.core.offers import Move
from cardteller.core.text import listed, slug
from cardteller.games.turn_of_the_card import events as ev
from cardteller.games.turn_of_the_card.characters import Sheet
from cardteller.games.turn_of_the_card.deck import Table, about
from cardteller.games.turn_of_the_card.gear import weapon_named
from cardteller.games.turn_of_the_card.state import NARRATOR
from cardteller.games.turn_of_the_card.traits import (
    FAIR,
    GOOD,
    GREAT,
    LADDER,
    cost_of,
    trait_named,
)

_WEAPONS_CARRIED = 3


def npc_id(name: str) -> str:
    return f"npc-{slug(name)}"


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
            ev.CharacterMade(audience=(NARRATOR,), who=who, sheet=sheet, npc=True),
            Noted(audience=TABLE, subject=name, kind="person", fact=fact, status="open"),
        )
    table.emit(ev.NpcEntered(**about(table, who), hostile=move["hostile"]))


def dismiss(table: Table, seat: str, move: Move) -> None:
    fighting = table.state.characters[move["who"]].hostile
    table.emit(ev.NpcLeft(**about(table, move["who"]), fighting=fighting))


def change_sheet(table: Table, who: str, sheet: Sheet, armor: int) -> None:
    audience: Audience = (NARRATOR,) if table.state.characters[who].npc else TABLE
    table.emit(ev.SheetChanged(audience=audience, who=who, sheet=sheet, armor=armor))


def gear(table: Table, seat: str, move: Move) -> None:
    character = table.state.characters[move["who"]]
    weapons, armor = () if move["only"] else character.sheet.weapons, character.armor
    if move["weapon"]:
        new = weapon_named(move["weapon"])
        kept = (each for each in weapons if each.name != new.name)
        weapons = (*kept, new)[-_WEAPONS_CARRIED:]
    changes: dict[str, object] = {"weapons": weapons}
    if move["armor"] is not None:
        changes["armor"] = armor = move["armor"]
    change_sheet(table, character.id, character.sheet.model_copy(update=changes), armor)
    if not character.npc:
        carried = listed([*map(str, weapons), f"armor {armor}" if armor else "no armor"])
        table.emit(ev.Equipped(**about(table, character.id), gear=carried))


def award(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.ExperienceAwarded(audience=TABLE, seats=move["who"], points=move["points"]))


def improve(table: Table, seat: str, move: Move) -> None:
    _raise(table, seat, move["trait"])


def learn(table: Table, seat: str, move: Move) -> None:
    """A new Trait of the player's own naming. One that is already past Ordinary needs `improve`."""
    sheet = table.state.characters[seat].sheet
    trait = trait_named(move["trait"], sheet.traits)
    if sheet.rank(trait) < FAIR:
        _raise(table, seat, trait)
    else:
        table.emit(
            ev.TraitRaised(**about(table, seat), trait=trait, rank=sheet.rank(trait), cost=0)
        )


def _raise(table: Table, who: str, trait: str) -> None:
    rank = table.state.characters[who].sheet.rank(trait) + 1
    table.emit(ev.TraitRaised(**about(table, who), trait=trait, rank=rank, cost=cost_of(rank)))


def recast(table: Table, seat: str, move: Move) -> None:
    traits = {move["fair"]: FAIR, **dict.fromkeys(move["good"], GOOD), move["great"]: GREAT}
    sheet = Sheet(name=move["name"], concept=move["concept"], traits=traits)
    table.emit(ev.CharacterMade(audience=TABLE, who=seat, sheet=sheet))
