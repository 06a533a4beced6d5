"""The adventure's world: loading it, changing it, and letting its time pass."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from cardteller.core.events import TABLE, Names, SceneBegan
from cardteller.core.text import NAME_LIMIT, sentence, slug
from cardteller.games.turn_of_the_card.rules.cast import NpcEntered, NpcLeft
from cardteller.games.turn_of_the_card.rules.characters import Sheet
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.drafts import DraftKept
from cardteller.games.turn_of_the_card.rules.events import Ruled, stepped
from cardteller.games.turn_of_the_card.rules.healing import Restored, Treated, heal
from cardteller.games.turn_of_the_card.rules.people import check_ratings, in_step, sheet_ids
from cardteller.games.turn_of_the_card.rules.rulings import Ruling, Stakes
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.wounds import FateSet, note_condition
from cardteller.world import clocks
from cardteller.world.effects import (
    Added,
    Dealt,
    Downed,
    Effect,
    Learned,
    Moved,
    Opened,
    Ticked,
    Turned,
    Walked,
    Went,
    after,
)
from cardteller.world.entries import Adventure, Person, Thing
from cardteller.world.proposals import free_id
from cardteller.world.sight import standing
from cardteller.world.world import World, begin, hands


class WorldLoaded(Ruled):
    """The save's own copy of the adventure."""

    adventure: Adventure
    effects: tuple[Effect, ...] = ()

    def applied(self, state: State) -> State:
        world = after(begin(self.adventure, state.order), self.effects)
        return stepped(in_step(state, world), NARRATOR)


class WorldChanged(Ruled):
    effects: tuple[Effect, ...]
    said: str = ""

    def line(self, names: Names) -> str:
        return self.said

    def applied(self, state: State) -> State:
        if not state.world:
            return state
        return stepped(in_step(state, after(state.world, self.effects)), NARRATOR)


class TimePassed(WorldChanged):
    rules = ("totc.clocks",)

    def applied(self, state: State) -> State:
        return replace(super().applied(state), untimed="")


class Staked(Ruled):
    stakes: Stakes | None  # none once the play's outcome has changed the world

    def applied(self, state: State) -> State:
        return replace(state, stakes=self.stakes)


def load(table: Table, adventure: Adventure, effects: Sequence[Effect] = ()) -> None:
    check_ratings(adventure)
    sheets = {seat: table.state.characters[seat].sheet for seat in table.state.order}
    gear = brought(after(begin(adventure, sheets), effects), sheets)
    table.emit(WorldLoaded(audience=(NARRATOR,), adventure=adventure, effects=(*effects, *gear)))


def brought(world: World, sheets: Mapping[str, Sheet]) -> Iterator[Effect]:
    """Each character's own gear, as things in their hands."""
    for seat, sheet in sheets.items():
        held = {world.things[id_].name for id_ in world.carried(seat)}
        for name in (name for name in sheet.gear if name not in held):
            added = Added(id=free_id(world, name), thing=Thing(name=name, at=hands(seat)))
            world = added.applied(world)
            yield added


def change(table: Table, effects: Iterable[Effect]) -> None:
    for effect in effects:
        world = table.state.world
        assert world
        # A play's stakes may name what has been struck since.
        said = _said(table.state, world, effect) if effect.applied(world) is not world else ""
        audience = TABLE if said else (NARRATOR,)
        table.emit(WorldChanged(audience=audience, effects=(effect,), said=said))


def with_ruling(table: Table, ruling: Ruling, make_move: Callable[[], None]) -> None:
    """A move, with its changes. They follow its passage, or else lead up to its play."""
    if ruling.adventure:
        load(table, ruling.adventure, ruling.effects)
        if ruling.draft:
            table.emit(DraftKept(audience=(NARRATOR,), draft=ruling.draft))
        make_move()
        return
    if ruling.stakes:
        change(table, ruling.effects)
        make_move()
        table.emit(Staked(audience=(NARRATOR,), stakes=ruling.stakes))
        return
    if ruling.scene:
        title = ruling.scene[:NAME_LIMIT]
        table.emit(SceneBegan(audience=TABLE, part=table.state.adventure.title, title=title))
    make_move()
    if table.state.stakes:
        table.emit(Staked(audience=(NARRATOR,), stakes=None))
    change(table, ruling.effects)
    for who in ruling.tended:
        table.emit(Treated(**about(table, who)))
        note_condition(table, who)
    if ruling.days:
        heal(table, ruling.days)


def follow_cast(table: Table, before: State) -> None:
    """An NPC whom the Narrator has brought in, sent away or felled is so in the world as well."""
    if not (world := table.state.world) or not before.world:
        return
    people = {who: id_ for id_, who in sheet_ids(world).items()}
    here = world.party[table.state.spotlight]
    for event in list(table.events):
        match event:
            case NpcEntered(who=who) if who not in people:
                name, role = event.name, table.state.characters[who].sheet.concept
                person = Person(name=name if slug(name) else "somebody", role=role, at=here)
                change(table, [Added(id=free_id(world, person.name), person=person)])
            case NpcEntered(who=who):
                change(table, [Walked(person=people[who], to=here)])
            case NpcLeft(who=who) if who in people:
                change(table, [Walked(person=people[who], to="")])
            case Restored(who=who) if who in people:
                change(table, [Downed(person=people[who], down=False)])
            case FateSet(who=who, condition=fate) if who in people:
                change(
                    table,
                    [Downed(person=people[who], down=fate != "standing", dead=fate == "dead")],
                )


def pass_time(table: Table) -> None:
    """A turn has been taken and settled. A round of the humans' turns is one turn of the clocks."""
    state = table.state
    world, settled = state.world, state.phase in ("acting", "telling") and not state.stakes
    if not (world and state.untimed and settled) or world.ending:
        return
    counted = [seat for seat in state.standing_players if state.is_human(seat)] or state.order
    turns = 1 / len(counted) if state.untimed in counted else 0
    table.emit(TimePassed(audience=(NARRATOR,), effects=(Ticked(turns=turns),) if turns else ()))
    take_steps(table)


def take_steps(table: Table) -> None:
    while (world := table.state.world) and (due := clocks.next_step(world)):
        seen = clocks.is_seen(world, *due) and due[1].text
        said = f"◷ {sentence(due[1].text)}" if seen else ""
        effects = tuple(clocks.taking(world, *due))
        table.emit(TimePassed(audience=TABLE if seen else (NARRATOR,), effects=effects, said=said))


def _said(state: State, world: World, effect: Effect) -> str:
    """The line by which the table can check the prose against the world."""
    names = {hands(seat): state.characters[seat].name for seat in world.party}
    match effect:
        case Learned(fact=fact) if fact not in world.known:
            ways = [
                f" It shows a way from {world.places[place].name} to {world.places[way.to].name}."
                for place in world.visited
                for way in world.ways[place].values()
                if way.hidden_until == fact
            ]
            return f"Learned: {sentence(world.facts[fact].words)}{''.join(ways[:1])}"
        case Moved(thing=thing, to=to) if to in names:
            return f"{names[to]} now has {world.things[thing].name}."
        case Moved(thing=thing) if world.things[thing].at in names:
            return f"{names[world.things[thing].at]} no longer has {world.things[thing].name}."
        case Dealt(verb="hear out", entry=entry) if ("hear out", entry) not in world.dealings:
            return sentence(f"{world[entry].name} wants {world.people[entry.id].wants}")
        case Opened(obstacle=obstacle):
            return f"No longer in the way: {world.obstacles[obstacle].name}."
        case Went(seat=seat, to=to) if len(names) > 1:
            return f"{names[hands(seat)]} goes to {world.places[to].name}."
        case Turned(person=person) if person in world.met:
            now = standing(effect.applied(world), person)
            line = f"{world.people[person].name} is now {'an ' * (now == 'ally')}{now}"
            return sentence(line) if now != standing(world, person) else ""
    return ""
