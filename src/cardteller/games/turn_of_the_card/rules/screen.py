"""Behind a human Narrator's screen: the world's secrets, and the moves that change it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import NAME_LIMIT, clip, listed, slug
from cardteller.core.view import Fact, Panel
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.deck import Table
from cardteller.games.turn_of_the_card.rules.state import State
from cardteller.games.turn_of_the_card.rules.worlds import change, take_steps
from cardteller.world import effects
from cardteller.world.entries import Attitude, Condition, Entry, Exit, Person, Place, Thing
from cardteller.world.entries import Fact as Secret
from cardteller.world.proposals import free_id
from cardteller.world.sight import standing
from cardteller.world.world import World, hands

_RULE = "totc.world"
_NAME = Field("name", "Name, or topic", most=NAME_LIMIT)
_NOWHERE = Option("@out of the story", "Out of the story", aliases=("nowhere",))


def secrets(state: State, world: World) -> Iterator[Panel]:
    names = _names(state, world)

    def when(conditions: Iterable[Condition], joint: str) -> str:
        return listed((_condition(each, names) for each in conditions), joint)

    def notes(*parts: tuple[str, object]) -> str:
        return "; ".join(f"{label} {value}".strip(" .") for label, value in parts if value)

    def way(each: Exit) -> str:
        hidden = each.hidden_until not in ("", *world.known)
        guards = notes(("behind", names.get(world.bars(each))), ("", hidden and "hidden"))
        return names[each.to] + (f" ({guards})" if guards else "")

    groups = {
        "Places": [
            (p.name, notes(("", p.look), ("to", listed(map(way, world.ways[id_].values())))))
            for id_, p in world.places.items()
        ],
        "People": [
            (p.name, notes(("", p.role), ("", standing(world, id_)), ("at", names.get(p.at)),
                           ("", p.manner), ("wants", p.wants), ("won by", when(p.won_by, "or"))))
            for id_, p in world.people.items()
        ],
        "Things": [
            (t.name, notes(("", names.get(t.at, "nowhere")), ("behind", names.get(world.bars(t))),
                           ("", t.hidden and "hidden"), ("", t.look)))
            for t in world.things.values()
        ],
        "Not yet found": [
            (id_, notes(("", f.words), ("from", listed(names.get(s, s) for s in f.sources))))
            for id_, f in world.facts.items()
            if id_ not in world.known
        ],
        "Obstacles": [
            (o.name, notes(("", o.difficulty.title()), ("opened by", when(o.opened_by, "or")),
                           ("on a failure:", o.fails), ("harm", o.harm)))
            for id_, o in world.obstacles.items()
            if id_ not in world.past
        ],
        "Coming": [
            (c.name, f"at turn {c.every * (n + 1)}: {step.text}")
            for id_, c in world.adventure.clocks.items()
            for n, step in list(enumerate(c.steps))[world.steps.get(id_, 0) :][:1]
        ],
        "Endings": [
            ("Reached" if e == world.ending else "Open", f"{e.text} When: {when(e.when, 'and')}")
            for e in world.adventure.endings
        ],
    }  # fmt: skip
    for title, rows in groups.items():
        yield Panel(f"Behind the screen: {title.lower()}", tuple(Fact(*row) for row in rows))


def _names(state: State, world: World) -> dict[str, str]:
    entries = {**world.obstacles, **world.things, **world.people, **world.places}
    players = {hands(seat): state.characters[seat].name for seat in world.party}
    return {id_: entry.name for id_, entry in entries.items()} | players


def _condition(condition: Condition, names: Mapping[str, str]) -> str:
    parts = []
    for key, value in condition:
        pairs = value.items() if isinstance(value, dict) else [(value,)] * bool(value)
        spelt = (pair if key == "knows" else [names[id_] for id_ in pair] for pair in pairs)
        parts += [f"{key} {' → '.join(pair)}" for pair in spelt]
    return listed(parts)


def offers(state: State, world: World) -> Iterator[Offer]:
    def choice(name: str, label: str, options: Iterable[Option]) -> Field:
        return Field(name, label, "choice", tuple(options))

    def each(entries: Mapping[str, Entry]) -> list[Option]:
        return [Option(id_, entry.name, aliases=entry.aliases) for id_, entry in entries.items()]

    players = [state.characters[seat] for seat in world.party]
    places, people, things = each(world.places), each(world.people), each(world.things)
    holders = [*places, *people, *(Option(hands(p.id), p.name) for p in players), _NOWHERE]
    unfound = (Option(i, clip(f.words, 9)) for i, f in world.facts.items() if i not in world.known)
    shut = (option for option in each(world.obstacles) if option.value not in world.past)
    attitudes = map(Option, (*get_args(Attitude), "ally", "down"))
    kinds = map(Option, ("place", "person", "thing", "fact"))
    everyone = fields.several(players, 1, list(world.party))
    person, clock = choice("person", "Who", people), each(world.adventure.clocks)
    words = fields.words("words", "Look, role or text", 300, ask=True)
    candidates = (
        ("lead", "Take players to a place", (choice("place", "Place", places), everyone)),
        ("send", "Move a person", (person, choice("place", "To", [*places, _NOWHERE]))),
        ("put", "Move a thing", (choice("thing", "What", things), choice("to", "To", holders))),
        ("reveal", "Reveal a fact", (choice("fact", "Fact", unfound),)),
        ("clear", "Clear an obstacle", (choice("obstacle", "Obstacle", shut),)),
        ("attitude", "Change an attitude", (person, choice("attitude", "Now", attitudes))),
        ("hurry", "Take a clock's next step", (choice("clock", "Clock", clock),)),
        ("add", "Add to the world", (choice("what", "What", kinds), _NAME, words)),
    )
    for kind, label, asked in candidates:
        if all(field.options for field in asked if field.type == "choice"):
            yield fields.more(kind, label, _RULE, *asked)


def _change(table: Table, seat: str, move: Move) -> None:
    assert table.state.world
    change(table, _effects(table.state.world, table.state.spotlight, move))
    take_steps(table)


def _effects(world: World, seat: str, move: Move) -> list[effects.Effect]:
    args = {key: "" if value == _NOWHERE.value else value for key, value in move.args.items()}
    match move.kind:
        case "lead":
            return [effects.Went(seat=who, to=args["place"]) for who in args["who"]]
        case "send":
            return [effects.Walked(person=args["person"], to=args["place"])]
        case "put":
            return [
                effects.Moved(thing=args["thing"], to=args["to"], gift=args["to"] in world.people)
            ]
        case "reveal":
            return [effects.Learned(fact=args["fact"])]
        case "clear":
            return [effects.Opened(obstacle=args["obstacle"])]
        case "attitude" if args["attitude"] == "down":
            return [effects.Downed(person=args["person"])]
        case "attitude":
            ally = args["attitude"] == "ally"
            attitude = "friendly" if ally else args["attitude"]
            return [
                effects.Downed(person=args["person"], down=False),
                effects.Turned(person=args["person"], attitude=attitude, ally=ally),
            ]
        case "hurry":
            id_ = args["clock"]
            due = world.adventure.clocks[id_].every * (world.steps.get(id_, 0) + 1)
            return [effects.Ticked(turns=due - world.elapsed.get(id_, 0), clock=id_)]
    return [_added(world, seat, args["what"], args["name"], args["words"])]


def _added(world: World, seat: str, what: str, name: str, words: str) -> effects.Added:
    here, name = world.party[seat], name if slug(name) else f"a {what}"
    made = {
        "place": Place(name=name, look=words, exits=(Exit(to=here),)),
        "person": Person(name=name, role=words, at=here),
        "thing": Thing(name=name, look=words, at=here),
        "fact": Secret(text=words or name, about=name),
    }
    return effects.Added.model_validate({"id": free_id(world, name), what: made[what]})


MOVES = dict.fromkeys(
    ("lead", "send", "put", "reveal", "clear", "attitude", "hurry", "add"), _change
)
