"""The whole of a scene, for a model that can take it in. It holds only what the party has seen."""

from collections.abc import Iterable, Iterator

from cardteller.core.text import sentence
from cardteller.games.turn_of_the_card.rules.view import TableView
from cardteller.world.sight import sight
from cardteller.world.world import World


def whole_scene(view: TableView, world: World, seat: str) -> tuple[str, ...]:
    seen, place = sight(world, seat), world.places[world.party[seat]]
    party = (view.person(each) for each, at in world.party.items() if at == seen.place.id)
    lines = [
        f"Story: {world.adventure.premise}",
        *_listing("Goal", [world.adventure.goal]),
        *_listing("Found out", (fact.text for fact in seen.known)),
        *_listing("Players here", (f"{each.name}, {each.concept}".strip(", ") for each in party)),
        " ".join([f"Place: {place.name}.", *map(sentence, [place.look, *place.details])]),
        *_listing("Ways out", (_barred(way.name, way.behind) for way in seen.exits)),
        *_listing("In the way", (each.name for each in seen.obstacles)),
        *_listing("In sight", (_barred(thing.name, thing.behind) for thing in seen.things)),
        *_listing("Carried", (thing.name for thing in seen.carrying)),
    ]
    for each in seen.people:
        person = world.people[each.id]
        who = ", ".join(filter(None, [each.name, person.pronouns, each.role, each.attitude]))
        lines.append(" ".join([f"Here: {who}.", *map(sentence, [person.look, person.manner])]))
    return tuple(" ".join(line.split()) for line in lines)


def unfound(world: World) -> tuple[str, ...]:
    """The hidden things, which no passage may name before they are found."""
    return tuple(thing.name for thing in world.things.values() if thing.hidden)


def _listing(label: str, items: Iterable[str]) -> Iterator[str]:
    if listed := "; ".join(item.rstrip(".") for item in items if item):
        yield f"{label}: {listed}."


def _barred(name: str, behind: str | None) -> str:
    return f"{name} (behind {behind})" if behind else name
