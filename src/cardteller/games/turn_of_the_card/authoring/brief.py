"""A whole adventure, worded for the person who will narrate it: for a terminal, or for paper."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from cardteller.core.text import capital, listed, sentence
from cardteller.desk.pages import render
from cardteller.world.chart import lay_out
from cardteller.world.entries import Adventure, Condition, Exit, Step
from cardteller.world.needs import goals, opening
from cardteller.world.outline import outline, walk
from cardteller.world.world import World

_TEMPLATE = Path(__file__).parent.parent / "templates" / "print" / "brief.html"
_WIDTH = 80
_MOST_DRAWN = 120  # places; beyond that the page has the text map


class Row(NamedTuple):
    name: str
    text: str


def text_map(adventure: Adventure) -> str:
    return "\n".join(outline(opening(adventure)))


def as_text(adventure: Adventure, problems: Sequence[object] = ()) -> str:
    def wrapped(row: Row) -> str:
        return fill(f"{row.name}: {row.text}".rstrip(": "), _WIDTH, subsequent_indent="    ")

    parts = [adventure.title, fill(adventure.premise, _WIDTH), f"MAP\n{text_map(adventure)}"]
    for title, rows in _Brief(adventure).sections(problems).items():
        parts.append("\n".join([title.upper(), *map(wrapped, rows)]))
    return "\n\n".join(filter(None, parts))


def as_html(adventure: Adventure, problems: Sequence[object] = ()) -> str:
    world = opening(adventure)
    links = {(a, b): way for a, ways in world.ways.items() for b, way in ways.items() if a < b}
    drawn = len(world.places) <= _MOST_DRAWN
    return render(
        _TEMPLATE,
        title=adventure.title,
        adventure=adventure,
        sections=_Brief(adventure).sections(problems),
        cells=lay_out(tuple(walk(world)), tuple(sorted(links))) if drawn else {},
        links=links,
        outline=text_map(adventure),
        numbers={id_: n for n, id_ in enumerate(adventure.obstacles, 1)},
    )


def _notes(*parts: tuple[str, object]) -> str:
    return " ".join(sentence(f"{label} {value}") for label, value in parts if value)


class _Brief:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._world: World = opening(adventure)
        self._facts = {id_: f"secret {n}" for n, id_ in enumerate(adventure.facts, 1)}

    def sections(self, problems: Sequence[object]) -> dict[str, list[Row]]:
        rows = {
            "The start": self._start(),
            "Endings": self._endings(),
            "Clocks": self._clocks(),
            "Secrets": self._secrets(),
            "Places": self._places(),
            "Obstacles": self._obstacles(),
            "People": self._people(),
            "Things": self._things(),
            "Problems": (Row(capital(str(each)), "") for each in problems),
        }
        return {title: kept for title, each in rows.items() if (kept := list(each))}

    def _start(self) -> Iterator[Row]:
        adventure = self._adventure
        rows = {
            "Read aloud": adventure.opening,
            "Goal": adventure.goal,
            "Place": adventure.places[adventure.start].name,
            "Carrying": listed(adventure.things[id_].name for id_ in adventure.carrying),
        }
        return (Row(name, sentence(text)) for name, text in rows.items() if text)

    def _endings(self) -> Iterator[Row]:
        for number, ending in enumerate(self._adventure.endings, 1):
            name = f"By {ending.route}" if ending.route else f"Ending {number}"
            yield Row(name, _notes(("When", self._when(ending.when, "and")), ("", ending.text)))
        if self._adventure.lost:
            yield Row("If it is lost", sentence(self._adventure.lost))

    def _clocks(self) -> Iterator[Row]:
        """As one timetable, since that is how they are met."""
        steps = [
            (clock.every * number, clock, step)
            for clock in self._adventure.clocks.values()
            for number, step in enumerate(clock.steps, 1)
        ]
        for turn, clock, step in sorted(steps, key=lambda each: each[0]):
            label = clock.name.rstrip(".") + ", unseen" * clock.unseen
            yield Row(f"Turn {turn}", f"({label}) {self._step(step)}")

    def _step(self, step: Step) -> str:
        world = self._world
        deeds = [
            *((who, f"moves to {world.places[to].name}") for who, to in step.moves.items() if to),
            *((who, "leaves the story") for who, to in step.moves.items() if not to),
            *((who, f"takes {world.things[thing].name}") for who, thing in step.takes.items()),
            *((who, f"turns {attitude}") for who, attitude in step.turns.items()),
        ]
        done = [f"{world.people[who].name} {deed}" for who, deed in deeds]
        done += ["The adventure is lost"] * step.loses
        return f"{sentence(step.text)} [{'; '.join(done)}]" if done else sentence(step.text)

    def _secrets(self) -> Iterator[Row]:
        for id_, fact in self._world.facts.items():
            sources = listed(map(self._name, fact.sources))
            yield Row(
                capital(self._facts[id_]),
                _notes(("", fact.words), ("From", sources), ("Ask about", "; ".join(fact.topics))),
            )

    def _places(self) -> Iterator[Row]:
        world = self._world
        for id_ in walk(world):
            place = world.places[id_]
            here = [world.people[person].name for person in world.people_at(id_)]
            here += [thing.name for thing in world.things.values() if thing.at == id_]
            yield Row(capital(place.name), _notes(
                ("", place.look), *(("", detail) for detail in place.details),
                ("Here:", listed(here)),
                ("Exits:", listed(map(self._way, world.ways[id_].values()))),
                ("Favours", listed(place.favours)), ("Hampers", listed(place.hampers)),
            ))  # fmt: skip

    def _way(self, way: Exit) -> str:
        guards = [
            way.behind and f"past {self._world.obstacles[way.behind].name}",
            way.hidden_until and f"hidden until {self._facts[way.hidden_until]}",
        ]
        name, guarded = self._world.places[way.to].name, ", ".join(filter(None, guards))
        return f"{name} ({guarded})" if guarded else name

    def _obstacles(self) -> Iterator[Row]:
        for number, each in enumerate(self._world.obstacles.values(), 1):
            summoned = each.summons and self._world.people[each.summons].name
            yield Row(f"{number}. {capital(each.name)}", _notes(
                ("", each.look),
                ("Difficulty", each.difficulty.title() + ", harder with no tool" * each.tools),
                ("Opens when", self._when(each.opened_by, "or")), ("On a failure:", each.fails),
                ("Harm", each.harm), ("A failure brings", summoned),
            ))  # fmt: skip

    def _people(self) -> Iterator[Row]:
        for id_, each in self._world.people.items():
            who = ", ".join(filter(None, [each.role, each.pronouns, each.attitude]))
            yield Row(capital(each.name), _notes(
                ("", f"{who}, at {self._world.places[each.at].name}"), ("", each.look),
                ("", each.manner), ("", each.says and f"“{each.says}”"), ("Wants", each.wants),
                ("Won over when", self._when(each.won_by, "or", id_)),
                ("To sway:", each.difficulty.title()), ("Knows", self._shown_by(id_)),
                ("Has", listed(t.name for t in self._world.things.values() if t.at == id_)),
                ("Traits:", each.traits), ("Weapon:", each.weapon), ("Armor", each.armor),
            ))  # fmt: skip

    def _things(self) -> Iterator[Row]:
        world = self._world
        for id_, each in world.things.items():
            where = "nowhere"
            if id_ in self._adventure.carrying:
                where = "carried from the start"
            elif each.at:
                where = f"{'at' if each.at in world.places else 'with'} {self._name(each.at)}"
            behind = each.behind and f"behind {world.obstacles[each.behind].name}"
            state = (where, behind, "hidden" * each.hidden, "fixed" * each.fixed)
            yield Row(capital(each.name), _notes(
                ("", ", ".join(filter(None, state))), ("", each.look),
                ("Shows", self._shown_by(id_)), ("Helps", listed(each.helps)),
                ("Weapon:", each.weapon), ("Armor", each.armor),
            ))  # fmt: skip

    def _shown_by(self, source: str) -> str:
        return listed(self._facts[id_] for id_ in self._world.unfound(source))

    def _name(self, id_: str) -> str:
        world = self._world
        maps = (world.places, world.people, world.things, world.obstacles)
        return next((entries[id_].name for entries in maps if id_ in entries), id_)

    def _when(self, conditions: Iterable[Condition], joint: str, person: str = "") -> str:
        each = (" and ".join(map(self._goal, goals(each, person))) for each in conditions)
        return listed(each, joint)

    def _goal(self, goal: tuple[str, ...]) -> str:
        world = self._world
        match goal:
            case ("has", thing):
                return f"they have {world.things[thing].name}"
            case ("at", place):
                return f"they are at {world.places[place].name}"
            case ("knows", fact):
                return f"they know {self._facts[fact]}"
            case ("past", obstacle):
                return f"they are past {world.obstacles[obstacle].name}"
            case ("gave", thing, to):
                whom = world.people[to].name if to else "somebody"
                return f"{whom} is given {world.things[thing].name}"
            case ("placed", thing, place):
                return f"{world.things[thing].name} is left at {world.places[place].name}"
        return f"{world.people[goal[1]].name} is {'an ally' if goal[0] == 'ally' else 'down'}"
