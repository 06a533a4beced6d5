"""The set-up form, and the four seats that its answers make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from cardteller.core.cards import SUITS, PlayingCard
from cardteller.core.errors import BadInput
from cardteller.core.offers import Field, Option
from cardteller.core.text import NAME_LIMIT, fold, one_line
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.dates import nth_day, parse_date, spoken
from cardteller.games.merryweather.rules.faces import EMOTIONS
from cardteller.games.merryweather.rules.setup import FULL_SCENE, SEATS, SHORTEST_SCENE
from cardteller.library.library import Library
from cardteller.narration.oracle import Oracle

MOST_ASKED = 5
UNWATCHED_SCENE = 7  # minutes, with the AI in every seat

_PLAYERS = Field("players", "Who is playing? Up to four names, with commas", default="Alex")
_FACES = (
    Option("any", "Any"),
    *(Option(card, PlayingCard(card).name, " / ".join(EMOTIONS[card])) for card in EMOTIONS),
)
_CLOCKS = (Option("live", "Live", "real minutes"), Option("beats", "Beats", "an exchange a minute"))
_ENDINGS = (
    Option("finale", "Finale", "each survivor makes one deadly pull (house rule)"),
    Option("declared", "Declared", "the table says who wins"),
)


@dataclass(frozen=True, slots=True)
class _Birthday(Field):
    """Read as it is typed, so that 03/04 is queried while its owner is still there to ask."""

    def read(self, typed: Any, args: Mapping[str, Any]) -> Any:
        text = Field.read(self, typed, args)
        return text and spoken(parse_date(text))


def humans(answers: Mapping[str, Any]) -> list[str]:
    typed = str(answers.get("players") or _PLAYERS.default)
    names = [] if fold(typed) == "none" else [*filter(None, map(one_line, typed.split(",")))]
    if len(names) > SEATS:
        raise BadInput(f"Merryweather has {SEATS} seats, so {len(names)} can't play.")
    return names


def questions(answers: Mapping[str, Any]) -> Sequence[Field]:
    names = humans(answers)
    solo = len(names) == 1
    minutes = Field(
        "minutes",
        f"Minutes in a scene (the book has {FULL_SCENE})",
        "number",
        default=FULL_SCENE if names else UNWATCHED_SCENE,
        least=SHORTEST_SCENE,
        most=FULL_SCENE,
    )
    people = [field for n, name in enumerate(names, 1) for field in _personal(n, name, solo)]
    fields = [
        _PLAYERS,
        *people,
        minutes,
        Field("clock", "Clock", "choice", _CLOCKS, default="live" if names[1:] else "beats"),
        Field("physical_deck", "Pull from a real deck", "flag", default=False),
        Field("any_season", "Story Cards buy from any season", "flag", default=False),
        Field("ending", "Ending", "choice", _ENDINGS, default="finale"),
        Field("calendar", "Your own calendar (a CSV file)", default=""),
    ]
    birthdays = [f"birthday{n}" for n in range(1, len(names) + 1)]
    wanted = ["players", *birthdays, "minutes", "face1" if solo else "physical_deck"][:MOST_ASKED]
    return [replace(field, ask=field.name in wanted) for field in fields]


def _personal(number: int, name: str, solo: bool) -> list[Field]:
    return [
        Field(f"character{number}", f"{name}'s character", default=name, most=NAME_LIMIT),
        Field(f"face{number}", f"{name}'s card", "choice", _FACES, default="any", deck="playing"),
        _Birthday(f"birthday{number}", f"{name}'s birthday (blank draws one)", default=""),
        Field(f"narrates{number}", f"Narration can fall to {name}", "flag", default=not solo),
    ]


def setup(answers: Mapping[str, Any], rng: Random, library: Library) -> Mapping[str, Any]:
    players = [
        {
            "name": name,
            "controller": "human",
            "character": answers[f"character{n}"],
            "face": answers[f"face{n}"],
            "birthday": answers[f"birthday{n}"],
            "never_narrates": not answers[f"narrates{n}"],
        }
        for n, name in enumerate(humans(answers), 1)
    ]
    # With every birthday drawn the date doesn't matter, and drawing it too lets a seed repeat.
    dated = any(player["birthday"] for player in players)
    today = f"{date.today():%m-%d}" if dated else nth_day(rng.randrange(366))
    players += _friends(players, rng)
    _deal_faces(players, rng)
    own = answers["calendar"].strip("\"'")
    return {
        "players": players,
        "today": today,
        "calendar": load_calendar(Path(own).expanduser() if own else None),
        "options": {
            "scene_minutes": answers["minutes"],
            **{key: answers[key] for key in ("clock", "physical_deck", "any_season", "ending")},
        },
    }


def _friends(players: Sequence[Mapping[str, Any]], rng: Random) -> list[dict[str, Any]]:
    """AI characters for the empty seats, sharing no name with a human or their character."""
    taken = {word for p in players for word in fold(f"{p['name']} {p['character']}").split()}
    free = [n for n in Oracle("merryweather").table("friends") if fold(n).split()[0] not in taken]
    return [
        {"name": name.split()[0], "controller": "ai", "character": name, "face": "any"}
        for name in rng.sample(free, SEATS - len(players))
    ]


def _deal_faces(players: Sequence[dict[str, Any]], rng: Random) -> None:
    chosen = {PlayingCard(p["face"]).suit for p in players if p["face"] != "any"}
    suits = [suit for suit in rng.sample(SUITS, SEATS) if suit not in chosen]
    for player in players:
        if player["face"] == "any":
            player["face"] = PlayingCard.of(rng.randint(11, 13), suits.pop())
