"""Who sits down, and the options that a table switches before the year starts."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import ValidationError

from cardteller.core.cards import PlayingCard
from cardteller.core.chance import Chance
from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.events import Controller
from cardteller.core.record import Record
from cardteller.core.text import NAME_LIMIT, fold, one_line, slug
from cardteller.games.merryweather.rules.calendar import Day
from cardteller.games.merryweather.rules.dates import days_apart, nth_day, parse_date
from cardteller.games.merryweather.rules.faces import parse_face

SEATS = 4
FULL_SCENE = 40  # minutes
SHORTEST_SCENE = 3


class Options(Record):
    clock: Literal["live", "beats"] = "live"
    scene_minutes: int = FULL_SCENE
    any_season: bool = False
    physical_deck: bool = False
    ending: Literal["finale", "declared"] = "finale"


class Entrant(Record):
    name: str
    controller: Controller
    character: str
    face: PlayingCard
    birthday: str = ""  # drawn by lot when it isn't given
    never_narrates: bool = False

    @property
    def id(self) -> str:
        return slug(self.name)


class Setup(Record):
    players: tuple[Entrant, ...]  # clockwise
    today: str
    calendar: tuple[Day, ...]
    options: Options = Options.model_construct()


def read_setup(given: Mapping[str, Any], chance: Chance) -> Setup:
    try:
        setup = Setup.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise BadInput(f"The set-up's {where} is wrong: {problem['msg']}.") from None
    players = tuple(_read_entrant(entrant, chance) for entrant in setup.players)
    _check_seating(players)
    if not SHORTEST_SCENE <= setup.options.scene_minutes <= FULL_SCENE:
        raise BadInput(f"A scene lasts from {SHORTEST_SCENE} to {FULL_SCENE} minutes.")
    if not setup.calendar:
        raise BadInput("The game needs a calendar.")
    today = parse_date(setup.today, "month-first")
    return setup.model_copy(update={"players": players, "today": today})


def _read_entrant(entrant: Entrant, chance: Chance) -> Entrant:
    name, character = one_line(entrant.name), one_line(entrant.character)
    for each in (name, character):
        if not slug(each) or len(each) > NAME_LIMIT:
            raise BadInput(
                f"“{each[:NAME_LIMIT]}” won't do as a name: "
                f"it needs a letter or digit, and at most {NAME_LIMIT} characters."
            )
    birthday = parse_date(entrant.birthday) if entrant.birthday else nth_day(chance.below(366))
    read = {"name": name, "character": character, "face": parse_face(entrant.face)}
    return entrant.model_copy(update={**read, "birthday": birthday})


def _check_seating(players: tuple[Entrant, ...]) -> None:
    if len(players) != SEATS:
        raise IllegalMove(
            f"Merryweather has exactly {SEATS} seats, not {len(players)}.", rule="mw.players"
        )
    if len({p.id for p in players}) < SEATS or len({fold(p.character) for p in players}) < SEATS:
        raise BadInput("Two players or characters share a name. Give each their own.")
    if len({p.face.suit for p in players}) < SEATS:
        raise IllegalMove(
            "Two characters share a suit.", rule="mw.suits", instead="Take one suit each."
        )
    if all(p.never_narrates and p.controller == "human" for p in players):
        raise IllegalMove("Somebody has to narrate.", rule="mw.never-narrate")


def nearest_birthday(birthdays: Mapping[str, str], today: str, chance: Chance) -> str:
    """The seat whose birthday is closest, before or after. Ties go by lot."""
    gaps = {seat: days_apart(birthday, today) for seat, birthday in birthdays.items()}
    return chance.choice([seat for seat, gap in gaps.items() if gap == min(gaps.values())])
