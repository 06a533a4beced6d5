"""An adventure as its author writes it. Saves hold these, so a key is never renamed."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from cardteller.core.errors import did_you_mean
from cardteller.core.text import one_line
from cardteller.world.written import MENDED, Path, Written

T = TypeVar("T")


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value] if value else []


def _split(value: Any) -> Any:
    """A list of short items may be typed without its brackets."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return _as_list(value)


def _as_traits(value: Any) -> str:
    """From a line, a list or a map."""
    if isinstance(value, Mapping):
        return ", ".join(f"{trait} {rank}" for trait, rank in value.items())
    return ", ".join(_as_traits(v) if isinstance(v, Mapping) else str(v) for v in _as_list(value))


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Several = Annotated[tuple[T, ...], BeforeValidator(_split)]
Folded = Annotated[T, BeforeValidator(lambda value: str(value).strip().lower())]
Text = Annotated[str, Field(max_length=1000), AfterValidator(one_line)]
Name = Annotated[str, Field(max_length=120, pattern=r"\w"), AfterValidator(one_line)]
Id = Annotated[str, Field(min_length=1)]
Attitude = Literal["friendly", "wary", "hostile"]
Kind = Literal["person", "thing", "obstacle", "place"]
KINDS: tuple[Kind, ...] = get_args(Kind)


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
    def _says_something(self, info: ValidationInfo) -> Self:
        if not any(dict(self).values()) and info.context != MENDED:
            raise ValueError("a condition is empty.")
        return self

    def gifts(self, to: str = "") -> dict[str, str]:
        """Each thing that must be given, and to whom: nobody in particular, if empty."""
        if isinstance(self.gave, str):
            return {self.gave: to} if self.gave else {}
        return self.gave


class Entry(Written):
    name: Name
    aliases: Several[Name] = ()


class Exit(Written):
    to: str
    behind: str = ""
    hidden_until: str = ""


def _or_just(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Place(Entry):
    look: Text = ""
    exits: Several[Annotated[Exit, _or_just("to")]] = ()
    details: Many[Text] = ()
    hampers: Several[Name] = ()
    favours: Several[Name] = ()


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
    helps: Several[Name] = ()


class Fact(Written):
    text: Text = ""
    name: Text = ""
    aliases: Several[Name] = ()
    about: Annotated[Text, BeforeValidator(lambda v: "; ".join(map(str, _as_list(v))))] = ""
    sources: Several[str] = Field(default=(), validation_alias="from", alias="from")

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


class Reference(NamedTuple):
    path: Path
    id: str
    maps: tuple[str, ...]  # those that may hold it
    is_key: bool = False  # as the person is in `moves`, and not the value at the path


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
    carrying: Several[str] = ()
    places: dict[str, Place]
    people: dict[str, Person] = {}
    things: dict[str, Thing] = {}
    facts: dict[str, Fact] = {}
    obstacles: dict[str, Obstacle] = {}
    clocks: dict[str, Clock] = {}
    endings: Many[Ending] = Field(min_length=1)

    @model_validator(mode="after")
    def _ids_are_known(self, info: ValidationInfo) -> Self:
        for path, id_, maps, _ in () if info.context else self.strays():
            hint = did_you_mean(id_, (each for kind in maps for each in getattr(self, kind)))
            where, kinds = ".".join(map(str, path)), " or ".join(maps)
            raise ValueError(f"{where} names “{id_[:40]}”, which isn't in {kinds}.{hint}")
        return self

    def strays(self) -> Iterator[Reference]:
        """Each use of an id that no entry has."""
        for each in self.references():
            if each.id and not any(each.id in getattr(self, kind) for kind in each.maps):
                yield each

    def references(self) -> Iterator[Reference]:
        yield from _named((), self, start="places", carrying="things")
        for id_, place in self.places.items():
            for n, way in enumerate(place.exits):
                path: Path = ("places", id_, "exits", n)
                yield from _named(path, way, to="places", behind="obstacles", hidden_until="facts")
        for id_, person in self.people.items():
            yield from _named(("people", id_), person, at="places")
            yield from _named_by(("people", id_, "won_by"), person.won_by)
        for id_, thing in self.things.items():
            yield from _named(("things", id_), thing, at="places people", behind="obstacles")
        for id_, fact in self.facts.items():
            yield from _named(("facts", id_), fact, sources="people things places obstacles")
        for id_, obstacle in self.obstacles.items():
            yield from _named(("obstacles", id_), obstacle, summons="people")
            yield from _named_by(("obstacles", id_, "opened_by"), obstacle.opened_by)
        for id_, clock in self.clocks.items():
            for n, step in enumerate(clock.steps):
                maps = {"moves": "people:places", "takes": "people:things", "turns": "people:"}
                yield from _named(("clocks", id_, "steps", n), step, **maps)
        for n, ending in enumerate(self.endings):
            yield from _named_by(("endings", n, "when"), ending.when)


def _named_by(path: Path, conditions: tuple[Condition, ...]) -> Iterator[Reference]:
    for n, each in enumerate(conditions):
        yield from _named(
            (*path, n), each, has="things", at="places", knows="facts", ally="people",
            down="people", past="obstacles", gave="things:people", placed="things:places",
        )  # fmt: skip


def _named(path: Path, entry: Written, **maps: str) -> Iterator[Reference]:
    """For a key that holds pairs, the maps of their values follow a colon."""
    for name, kinds in maps.items():
        if not (value := getattr(entry, name)):
            continue
        own, _, paired = kinds.partition(":")
        here, within = (*path, type(entry).model_fields[name].alias or name), tuple(own.split())
        if isinstance(value, str):
            yield Reference(here, value, within)
        elif isinstance(value, tuple):
            yield from (Reference((*here, n), id_, within) for n, id_ in enumerate(value))
        else:
            for key, id_ in value.items():
                yield from [Reference((*here, key), id_, (paired,))] * bool(paired)
                yield Reference((*here, key), key, within, is_key=True)
