"""Seating the table, from a set-up that anyone may have written."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from pydantic import ValidationError

from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.events import TABLE, Controller
from cardteller.core.record import Record
from cardteller.core.text import NAME_LIMIT, one_line, slug
from cardteller.core.view import Seat
from cardteller.games.turn_of_the_card.rules.adventures import AdventureProposed
from cardteller.games.turn_of_the_card.rules.cast import CharacterMade, Introduced
from cardteller.games.turn_of_the_card.rules.characters import (
    STARTING_POINTS,
    Sheet,
    check_bought,
    parse_traits,
    spend,
)
from cardteller.games.turn_of_the_card.rules.deck import Table, about, deal
from cardteller.games.turn_of_the_card.rules.events import Ruled
from cardteller.games.turn_of_the_card.rules.gear import armor_rating, weapon_named
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.worlds import load
from cardteller.world.entries import Adventure, Name

MOST_PLAYERS: Final = 6


PREMISE_LIMIT: Final = 300


class Player(Record):
    name: str
    controller: Controller = "human"
    concept: str = ""
    details: str = ""
    traits: str = ""  # Security great, Sneaking good
    weapons: tuple[str, ...] = ()
    armor: str = "0"
    gear: tuple[Name, ...] = ()
    fitting: tuple[str, ...] = ()  # Traits for whatever points are left, the most fitting first


class Setup(Record):
    players: tuple[Player, ...]
    narrator: Controller = "ai"
    premise: str = ""
    points: int = STARTING_POINTS
    adventure: Adventure | None = None


class Place(Record):
    id: str
    name: str
    controller: Controller


class TableSet(Ruled):
    seats: tuple[Place, ...]  # the Narrator first
    points: int

    def applied(self, state: State) -> State:
        seats = tuple(Seat(place.id, place.name, place.controller) for place in self.seats)
        order = tuple(seat.id for seat in seats[1:])
        return replace(state, seats=seats, order=order, spotlight=order[0], points=self.points)


def start(table: Table, given: Mapping[str, Any]) -> None:
    setup = _read(given)
    places = [Place(id=NARRATOR, name="Narrator", controller=setup.narrator)]
    for player in setup.players:
        places.append(_place(player, taken=[place.id for place in places]))
    table.emit(TableSet(audience=TABLE, seats=tuple(places), points=setup.points))
    for place, player in zip(places[1:], setup.players, strict=True):
        sheet = _sheet(place.name, player, setup.points)
        table.emit(CharacterMade(audience=TABLE, who=place.id, sheet=sheet))
        if player.fitting or player.gear:
            table.emit(Introduced(**about(table, place.id), sheet=sheet))
    table.emit(AdventureProposed(audience=TABLE, premise=one_line(setup.premise)))
    if setup.adventure:
        load(table, setup.adventure)
    deal(table)


def _read(given: Mapping[str, Any]) -> Setup:
    try:
        setup = Setup.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise BadInput(f"The set-up is wrong at {where}: {first['msg']}.") from None
    if not 1 <= len(setup.players) <= MOST_PLAYERS:
        reason = f"The table seats a Narrator and one to {MOST_PLAYERS} players."
        raise IllegalMove(reason, rule="totc.table-size")
    if setup.points < STARTING_POINTS:
        raise IllegalMove("Characters get at least ten points.", rule="totc.point-buy")
    if len(setup.premise) > PREMISE_LIMIT:
        raise BadInput(f"A premise has at most {PREMISE_LIMIT} characters.")
    return setup


def _place(player: Player, taken: list[str]) -> Place:
    name = one_line(player.name)
    seat = slug(name)
    if not seat or len(name) > NAME_LIMIT:
        raise BadInput(f"A name needs a letter or digit, and at most {NAME_LIMIT} characters.")
    if seat in taken or seat.startswith("npc-"):
        raise BadInput(f"The name “{name}” is taken. Give each player their own.")
    return Place(id=seat, name=name, controller=player.controller)


def _sheet(name: str, player: Player, points: int) -> Sheet:
    traits = parse_traits(one_line(player.traits))
    check_bought(traits, points)
    return Sheet(
        name=name,
        concept=one_line(player.concept),
        details=one_line(player.details),
        traits=spend(player.fitting, points, traits),
        weapons=tuple(weapon_named(each) for each in map(one_line, player.weapons) if each),
        armor=armor_rating(player.armor),
        gear=player.gear,
    )
