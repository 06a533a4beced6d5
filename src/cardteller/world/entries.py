"""An adventure as its author writes it. Saves hold these, so a key is never renamed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cardteller.core.errors import did_you_mean
from cardteller.core.record import Record
from cardteller.core.text import one_line

T = TypeVar("T")

_BLANK = ("", None, "~", "null")  # a file's values are all read as text


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value] if value else []


def _as_traits(value: Any) -> str:
    """From a line, a list or a map."""
    if isinstance(value, Mapping):
        return ", ".join(f"{trait} {rank}" for trait, rank in value.items())
    return ", ".join(_as_traits(v) if isinstance(v, Mapping) else str(v) for v in _as_list(value))


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Folded = Annotated[T, BeforeValidator(lambda value: str(value).strip().lower())]
Text = Annotated[str, Field(max_length=1000), AfterValidator(one_line)]
Name = Annotated[str, Field(max_length=120, pattern=r"\w"), AfterValidator(one_line)]
Id = Annotated[str, Field(min_length=1)]
Attitude = Literal["friendly", "wary", "hostile"]
Kind = Literal["person", "thing", "obstacle", "place"]
KINDS: tuple[Kind, ...] = get_args(Kind)


Path = tuple[str | int, ...]  # the keys, and places in lists, that lead to a value


@dataclass(frozen=True)
class Problem:
    path: Path
    cause: str
    fatal: bool = True


class Written(Record):
    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, value: Any) -> Any:
        """Keys in any case. In YAML's {braces}, the words after a comma arrive as an empty key."""
        if not isinstance(value, Mapping):
            return value
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        read: dict[str, Any] = {}
        last = ""
        for typed, item in value.items():
            key = str(typed).lower().replace("-", "_")
            if key in keys or key in cls.model_fields:
                read |= {} if item in _BLANK else {key: item}
                last = key
            elif item == "" and isinstance(read.get(last), str):
                read[last] += f", {typed}"
            else:
                raise ValueError(f"there is no key “{str(typed)[:40]}”.{did_you_mean(key, keys)}")
        return read


class Condition(Written):
    has: str = ""
    at: str = ""
    knows: str = ""
    ally: str = ""
    down: str = ""
    gave: str | dict[str, str] = ""  # a thing, or a thing and to whom
    placed: dict[Id, Id] = {}
    past: str = ""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not any(dict(self).values()):
            raise ValueError("a condition is empty.")
        return self

    def gifts(self, to: str = "") -> dict[str, str]:
        """Each thing that must be given, and to whom: nobody in particular, if empty."""
        if isinstance(self.gave, str):
            return {self.gave: to} if self.gave else {}
        return self.gave


class Entry(Written):
    name: Name
    aliases: Many[Name] = ()


class Exit(Written):
    to: str
    behind: str = ""
    hidden_until: str = ""


def _or_just(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Place(Entry):
    look: Text = ""
    exits: Many[Annotated[Exit, _or_just("to")]] = ()
    details: Many[Text] = ()
    hampers: Many[Name] = ()
    favours: Many[Name] = ()


class Person(Entry):
    at: str
    pronouns: Text = ""
    role: Text = ""
    look: Text = ""
    manner: Text = ""
    wants: Text = ""
    says: Text = ""
    attitude: Folded[Attitude] = "wary"
    won_by: Many[Condition] = ()
    difficulty: Folded[str] = ""
    traits: Annotated[Text, BeforeValidator(_as_traits)] = ""
    weapon: Text = ""
    armor: int = Field(default=0, ge=0, le=99)


class Thing(Entry):
    look: Text = ""
    at: str = ""  # a place, a person or a seat's hands; nowhere, if empty
    behind: str = ""
    hidden: bool = False
    fixed: bool = False
    weapon: Text = ""
    armor: int = Field(default=0, ge=0, le=99)
    helps: Many[Name] = ()


class Fact(Written):
    text: Text = ""
    name: Text = ""
    aliases: Many[Name] = ()
    about: Annotated[Text, BeforeValidator(lambda v: "; ".join(map(str, _as_list(v))))] = ""
    sources: Many[str] = Field(default=(), validation_alias="from", alias="from")

    model_config = {"populate_by_name": True}

    @property
    def words(self) -> str:
        return self.text or self.name

    @property
    def topics(self) -> list[str]:
        return [topic.strip() for topic in (*self.about.split(";"), *self.aliases) if topic.strip()]


class Obstacle(Entry):
    look: Text = ""
    difficulty: Folded[str] = "fair"
    opened_by: Many[Condition] = ()
    fails: Text = ""
    harm: int = Field(default=0, ge=0, le=99)
    tools: bool = False
    summons: str = ""


class Step(Written):
    text: Text = ""
    moves: dict[str, str] = {}
    takes: dict[Id, Id] = {}
    turns: dict[str, Folded[Attitude]] = {}
    loses: bool = False


class Clock(Entry):
    every: int = Field(default=8, ge=1, le=10_000)
    steps: Many[Annotated[Step, _or_just("text")]] = ()
    unseen: bool = False


class Ending(Written):
    text: Text = ""
    when: Many[Condition] = Field(min_length=1)
    route: Text = ""


class Adventure(Written):
    title: Name
    premise: Text = ""
    goal: Text = ""
    opening: Text = ""
    lost: Text = ""
    hero: Text = ""
    armory: dict[str, Name] = {}
    finds: Many[Name] = ()
    names: Many[Name] = ()
    start: str
    carrying: Many[str] = ()
    places: dict[str, Place]
    people: dict[str, Person] = {}
    things: dict[str, Thing] = {}
    facts: dict[str, Fact] = {}
    obstacles: dict[str, Obstacle] = {}
    clocks: dict[str, Clock] = {}
    endings: Many[Ending] = Field(min_length=1)

    @model_validator(mode="after")
    def _ids_are_known(self) -> Self:
        for where, id_, kinds in self._references():
            known = [each for kind in kinds.split(" or ") for each in getattr(self, kind)]
            if id_ and id_ not in known:
                hint = did_you_mean(id_, known)
                raise ValueError(f"{where} names “{id_[:40]}”, which isn't in {kinds}.{hint}")
        return self

    def _references(self) -> Iterator[tuple[str, str, str]]:
        """Each id that is used: where, and the maps that may hold it."""
        yield "start", self.start, "places"
        yield from (("carrying", thing, "things") for thing in self.carrying)
        for id_, place in self.places.items():
            for way in place.exits:
                yield f"places.{id_}.exits", way.to, "places"
                yield f"places.{id_}.exits", way.behind, "obstacles"
                yield f"places.{id_}.exits", way.hidden_until, "facts"
        for id_, person in self.people.items():
            yield f"people.{id_}.at", person.at, "places"
            yield from _named_by(f"people.{id_}.won_by", person.won_by)
        for id_, thing in self.things.items():
            yield f"things.{id_}.at", thing.at, "places or people"
            yield f"things.{id_}.behind", thing.behind, "obstacles"
        for id_, fact in self.facts.items():
            for source in fact.sources:
                yield f"facts.{id_}.from", source, "people or things or places or obstacles"
        for id_, obstacle in self.obstacles.items():
            yield f"obstacles.{id_}.summons", obstacle.summons, "people"
            yield from _named_by(f"obstacles.{id_}.opened_by", obstacle.opened_by)
        for id_, clock in self.clocks.items():
            for step in clock.steps:
                where = f"clocks.{id_}.steps"
                yield from ((where, p, "people") for p in (*step.moves, *step.takes, *step.turns))
                yield from ((where, place, "places") for place in step.moves.values())
                yield from ((where, thing, "things") for thing in step.takes.values())
        for ending in self.endings:
            yield from _named_by("endings", ending.when)


def _named_by(where: str, conditions: tuple[Condition, ...]) -> Iterator[tuple[str, str, str]]:
    for each in conditions:
        yield from ((where, id_, "things") for id_ in (each.has, *each.gifts(), *each.placed))
        yield from ((where, id_, "places") for id_ in (each.at, *each.placed.values()))
        yield from ((where, i, "people") for i in (each.ally, each.down, *each.gifts().values()))
        yield where, each.knows, "facts"
        yield where, each.past, "obstacles"
