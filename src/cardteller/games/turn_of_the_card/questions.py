"""The questions before a game, and the set-up that their answers make."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from cardteller.core.errors import IllegalMove
from cardteller.core.offers import Field, Option
from cardteller.core.text import NAME_LIMIT, fold, slug
from cardteller.games.turn_of_the_card.adventures import EXAMPLE, TABLES, shipped
from cardteller.games.turn_of_the_card.authoring.files import review_file
from cardteller.games.turn_of_the_card.portraits import anybody, armory_for, portrait
from cardteller.games.turn_of_the_card.rules.characters import STARTING_POINTS, parse_traits
from cardteller.games.turn_of_the_card.rules.fields import number, words
from cardteller.games.turn_of_the_card.rules.setup import MOST_PLAYERS, PREMISE_LIMIT
from cardteller.games.turn_of_the_card.rules.traits import ORDINARY
from cardteller.library.library import Library
from cardteller.world.entries import Adventure

_MOST_ASKED = 5
_LONGEST_PATH = 1000
_ANY, _FILE = "any", "file"
_NARRATORS = (Option("ai", "The AI"), Option("human", "One of us", "takes the Narrator's seat"))


def questions(answers: Mapping[str, Any]) -> Sequence[Field]:
    humans, plots = _humans(answers), shipped()
    premises = [Option(name, plot.title, plot.premise) for name, plot in plots.items()]
    form = [
        words(
            "players", "Who is playing? Names with commas between, or none", 400, "Mara", ask=True
        ),
        Field("narrator", "Who narrates?", "choice", _NARRATORS, False, "ai", ask=len(humans) != 1),
        Field(
            "premise",
            "Choose an adventure, or type a premise of your own",
            "choice",
            (*premises, Option(_ANY, "Surprise me"), Option(_FILE, "An adventure file of my own")),
            required=False,
            default=_ANY,
            most=PREMISE_LIMIT,
            open=True,
            ask=True,
        ),
        Field(
            "adventure",
            "Your adventure file",
            "file",
            required=(wanted := answers.get("premise") == _FILE),
            default=None if wanted else "",
            most=_LONGEST_PATH,
            ask=wanted,
        ),
        replace(
            number("companions", "How many AI players?", None, MOST_PLAYERS),
            ask=answers.get("narrator") == "human",
        ),
        number(
            "points", "Points for each character's Traits", STARTING_POINTS, 60, STARTING_POINTS
        ),
    ]
    for place, (name, preset) in enumerate(zip(humans, _presets_for(answers), strict=False)):
        form += _character_fields(name, _suffix(place), preset)
    asked = [field.name for field in form if field.ask][:_MOST_ASKED]
    return [replace(field, ask=field.name in asked) for field in form]


def _character_fields(name: str, n: str, preset: str) -> list[Field]:
    presets = TABLES.table("presets")
    options = tuple(Option(key, key.title(), each["traits"]) for key, each in presets.items())
    label = f"{name}'s character: choose one, or describe your own"
    traits = f"{name}'s Traits, as in Security great, Sneaking good (Fair costs 1, Good 2, Great 3)"
    return [
        Field(
            f"character{n}", label, "choice", options, False, preset, most=200, open=True, ask=True
        ),
        words(f"traits{n}", traits, 600),
        words(f"weapon{n}", f"{name}'s weapon, from the table or as in Longbow 3@60m", NAME_LIMIT),
        words(f"armor{n}", f"{name}'s armor, from the table or as a rating", NAME_LIMIT),
        words(f"story{n}", f"{name}'s back story", 600),
    ]


def _suffix(place: int) -> str:
    return str(place + 1) if place else ""


def _humans(answers: Mapping[str, Any]) -> list[str]:
    typed = answers.get("players") or "Mara"
    return [] if fold(typed) == "none" else [n.strip() for n in typed.split(",") if n.strip()]


def _presets_for(answers: Mapping[str, Any]) -> list[str]:
    """The one that suits the adventure comes first."""
    plot = _from_file(answers, MOST_PLAYERS) or shipped().get(answers.get("premise", ""))
    return sorted(TABLES.table("presets"), key=lambda key: not plot or key != fold(plot.hero))


def _from_file(answers: Mapping[str, Any], players: int) -> Adventure | None:
    """A path that is typed where a premise is asked for is no premise."""
    premise = answers.get("premise", "").strip("\"'")
    file = answers.get("adventure") or premise * premise.lower().endswith((".yaml", ".yml"))
    return review_file(Path(file).expanduser(), players).playable() if file else None


def setup(answers: Mapping[str, Any], rng: Random, library: Library) -> dict[str, Any]:
    humans, plots, premise = _humans(answers), shipped(), answers["premise"]
    companions = answers["companions"]
    if companions is None:
        companions = 0 if humans else rng.choice((1, 1, 1, 2))
    if len(humans) + companions > MOST_PLAYERS:
        reason = f"The table seats a Narrator and at most {MOST_PLAYERS} players."
        raise IllegalMove(reason, rule="totc.table-size")
    # A human Narrator who names no premise has one in mind.
    if premise == _ANY:
        premise = (
            rng.choice([key for key in plots if key != EXAMPLE])
            if answers["narrator"] == "ai"
            else ""
        )
    plot = _from_file(answers, len(humans) + companions) or plots.get(premise)
    premise_text = (plot.premise or plot.title)[:PREMISE_LIMIT] if plot else premise
    armory, points = armory_for(premise_text, plot, library), answers["points"]
    players = [_human(name, _suffix(n), answers, armory, library) for n, name in enumerate(humans)]
    chosen = [answers[f"character{_suffix(n)}"] for n in range(len(humans))]
    spare = [key for key in _presets_for({"premise": premise}) if key not in chosen]
    names = [name for name in TABLES.table("names") if slug(name) not in map(slug, humans)]
    for name, key in zip(rng.sample(names, companions), spare, strict=False):
        players.append({"name": name, "controller": "ai", **_preset(key, armory, points)})
    return {
        "players": players,
        "narrator": answers["narrator"],
        "premise": premise_text,
        "adventure": plot,
        "points": points,
    }


def _preset(key: str, armory: Mapping[str, str], points: int) -> dict[str, Any]:
    preset = dict(TABLES.table("presets")[key])
    weapons = [armory[kind] for kind in preset.pop("arms")]
    return {**preset, "weapons": weapons, "fitting": anybody() if points > STARTING_POINTS else ()}


def _human(
    name: str, n: str, answers: Mapping[str, Any], armory: Mapping[str, str], library: Library
) -> dict[str, Any]:
    character, traits, weapon = (answers[f"{key}{n}"] for key in ("character", "traits", "weapon"))
    if character in TABLES.table("presets"):
        given = _preset(character, armory, answers["points"])
    else:
        ranks = parse_traits(traits)
        drawn = portrait(character, armory, library, [t for t in ranks if ranks[t] > ORDINARY])
        given = {
            "concept": character,
            "fitting": drawn.traits,
            "weapons": drawn.weapons,
            "armor": str(drawn.armor),
            "gear": drawn.gear,
        }
    own = {
        "traits": traits,
        "weapons": [weapon] if weapon else [],
        "armor": answers[f"armor{n}"],
        "details": answers[f"story{n}"],
    }
    exactly = {"fitting": ()} if traits else {}
    return {"name": name, **given, **{k: v for k, v in own.items() if v}, **exactly}
