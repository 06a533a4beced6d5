"""The world's people and things, as the card rules need them: sheets, weapons and armor."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardteller.core.errors import BadInput
from cardteller.core.text import NAME_LIMIT, slug
from cardteller.games.turn_of_the_card.rules.characters import Character, Sheet, parse_traits
from cardteller.games.turn_of_the_card.rules.gear import Weapon, weapon_named
from cardteller.games.turn_of_the_card.rules.state import State
from cardteller.games.turn_of_the_card.rules.traits import parse_aptitude
from cardteller.world.entries import Adventure, Person, Thing
from cardteller.world.world import World
from cardteller.world.written import Problem


def npc_id(name: str) -> str:
    return f"npc-{slug(name)}"


def sheet_ids(world: World) -> dict[str, str]:
    """The id of each person's sheet. It is their name, as for an NPC whom a Narrator brings in."""
    ids: dict[str, str] = {}
    for id_, person in world.people.items():
        plain = npc_id(person.name)
        ids[id_] = f"{plain}-{len(ids)}" if plain in ids.values() else plain
    return ids


def check_ratings(adventure: Adventure) -> None:
    for problem in misratings(adventure):
        where = ".".join(map(str, problem.path[:-1]))
        raise BadInput(f"In the adventure, at {where}: {problem.cause}")


def misratings(adventure: Adventure) -> Iterator[Problem]:
    """An adventure's Traits and Aptitudes are this game's to read."""
    readers = (
        ("people", "traits", parse_traits),
        ("people", "weapon", weapon_named),
        ("people", "difficulty", parse_aptitude),
        ("obstacles", "difficulty", parse_aptitude),
    )
    for kind, key, read in readers:
        for id_, entry in getattr(adventure, kind).items():
            try:
                if typed := getattr(entry, key):
                    read(typed)
            except BadInput as error:
                yield Problem((kind, id_, key), str(error))


def in_step(state: State, world: World) -> State:
    """The state with this world, and with every sheet made to agree with it."""
    cast = {
        who: replace(each, present=False) if each.npc and each.present else each
        for who, each in state.characters.items()
    }
    for id_, who in sheet_ids(world).items():
        person = world.people[id_]
        known = cast[who] if who in cast and not cast[who].struck else _npc(who, person)
        here, fights = person.at in world.party.values(), id_ in world.fighting
        cast[who] = replace(known, present=here, hostile=fights)
    for seat in world.party:
        before = state.world.carried(seat) if state.world else []
        now = world.carried(seat)
        for id_ in before:
            if state.world and id_ not in now:
                cast[seat] = _without(cast[seat], state.world.things[id_])
        for id_ in now:
            if id_ not in before:
                cast[seat] = _with(cast[seat], world.things[id_])
        if not state.world:  # what they wore in the last adventure is their own now
            cast[seat] = replace(cast[seat], wearing="", doffed={})
        if now != before:
            cast[seat] = _armored(cast[seat], {id_: world.things[id_].armor for id_ in now})
    return replace(state, world=world, characters=cast)


def unmade(state: State, person: Person) -> State:
    """The cards' results stand, so a person who was struck from the world still needs a sheet."""
    who = npc_id(person.name)
    sheet = replace(_npc(who, person), present=False, struck=True)
    return replace(state, characters={who: sheet, **state.characters})


def _npc(who: str, person: Person) -> Character:
    return Character(who, _sheet(person), npc=True, armor=person.armor)


def _sheet(person: Person) -> Sheet:
    return Sheet(
        name=person.name,
        concept=person.role,
        traits=parse_traits(person.traits),
        weapons=(weapon_named(person.weapon),) if person.weapon else (),
        armor=person.armor,
    )


def _weapon(thing: Thing) -> Weapon:
    """A thing's `weapon` is its numbers, or a weapon from the table."""
    rated = f"thing {thing.weapon}" if thing.weapon[:1].isdigit() else thing.weapon
    return weapon_named(rated).model_copy(update={"name": thing.name[:NAME_LIMIT]})


def _with(character: Character, thing: Thing) -> Character:
    # One that was kept from the last adventure is on the sheet already.
    if thing.weapon and _weapon(thing) not in character.sheet.weapons:
        character = _changed(character, weapons=(*character.sheet.weapons, _weapon(thing)))
    return character


def _without(character: Character, thing: Thing) -> Character:
    if thing.weapon:
        kept = tuple(each for each in character.sheet.weapons if each != _weapon(thing))
        character = _changed(character, weapons=kept)
    return _changed(character, gear=tuple(n for n in character.sheet.gear if n != thing.name))


def _armored(character: Character, carried: Mapping[str, int]) -> Character:
    """In the best of their own armor and what they carry. Each piece keeps its dents."""
    known = {**character.doffed, character.wearing: (character.sheet.armor, character.armor)}
    pieces = {"": known[""]} | {
        id_: known.get(id_, (rating, rating)) for id_, rating in carried.items() if rating
    }
    best = max(pieces, key=lambda id_: pieces[id_][1])
    rating, left = pieces[best]
    return replace(_changed(character, armor=rating), armor=left, wearing=best, doffed=known)


def _changed(character: Character, **changes: object) -> Character:
    return replace(character, sheet=character.sheet.model_copy(update=changes))
