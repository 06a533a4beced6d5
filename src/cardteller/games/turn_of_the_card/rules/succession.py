"""What the fallen leave behind, and the characters who take their places."""

from dataclasses import replace

from cardteller.core.events import TABLE, Noted
from cardteller.core.offers import Field, Move, Offer
from cardteller.core.text import NAME_LIMIT, clip, fold, listed
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.cast import (
    CharacterMade,
    Introduced,
    change_sheet,
)
from cardteller.games.turn_of_the_card.rules.characters import Portrait, Sheet, spend
from cardteller.games.turn_of_the_card.rules.deck import Table
from cardteller.games.turn_of_the_card.rules.events import Ruled
from cardteller.games.turn_of_the_card.rules.gear import MOST_DAMAGE, UNARMED, weapon_named
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.traits import FAIR, GOOD, GREAT, TRAITS
from cardteller.games.turn_of_the_card.rules.worlds import WorldChanged, brought
from cardteller.world.effects import Added, Effect, Moved, Went
from cardteller.world.entries import Thing
from cardteller.world.proposals import free_id

RECAST = Offer(
    "recast",
    "Make a new character",
    (
        Field("name", "Name", most=NAME_LIMIT),
        fields.words("concept", "Who they are, in a sentence", 200, ask=True),
        Field("great", "One Great Trait", "choice", fields.TRAIT_OPTIONS, required=False),
        Field(
            "good",
            "Three Good Traits",
            "choices",
            fields.TRAIT_OPTIONS,
            required=False,
            least=3,
            most=3,
            apart_from=("great",),
        ),
        Field(
            "fair",
            "One Fair Trait",
            "choice",
            fields.TRAIT_OPTIONS,
            required=False,
            apart_from=("great", "good"),
        ),
        fields.WEAPON,
        fields.number("armor", "Armor", None, MOST_DAMAGE),
    ),
    rule="totc.preset-traits",
)


class StartedAfresh(Ruled):
    """What the last character in this seat had tried, practised or set up is forgotten."""

    seat: str

    def applied(self, state: State) -> State:
        if world := state.world:
            world = replace(
                world,
                tries=frozenset(key for key in world.tries if key.split()[0] != self.seat),
                edges={**world.edges, self.seat: ""},
                focus={**world.focus, self.seat: ()},
            )
        failed = tuple(each for each in state.failed if each[0] != self.seat)
        return replace(state, world=world, failed=failed)


def chosen(move: Move) -> dict[str, int]:
    """The Traits that the player has picked, best first."""
    picks = {GREAT: [move["great"]], GOOD: move["good"] or (), FAIR: [move["fair"]]}
    return {trait: rank for rank, traits in picks.items() for trait in traits if trait}


def recast(table: Table, seat: str, move: Move) -> None:
    """Whatever the player leaves out comes from the portrait that was drawn of the concept."""
    drawn = move.ruling if isinstance(move.ruling, Portrait) else Portrait(traits=tuple(TRAITS))
    sheet = Sheet(
        name=move["name"],
        concept=move["concept"],
        traits=spend(drawn.traits, table.state.points, chosen(move)),
        weapons=tuple(map(weapon_named, [move["weapon"]] if move["weapon"] else drawn.weapons)),
        armor=drawn.armor if move["armor"] is None else move["armor"],
        gear=drawn.gear,
    )
    _leave_belongings(table, seat)
    _close_accounts(table, seat)
    table.emit(
        CharacterMade(audience=TABLE, who=seat, sheet=sheet),
        StartedAfresh(audience=TABLE, seat=seat),
        Introduced(audience=TABLE, who=seat, name=sheet.name, sheet=sheet),
    )
    state = table.state
    if any(fold(name) == fold(sheet.name) for each in state.seats for name in each.former):
        # The ledger goes by name, and the dead may not be told as acting.
        table.emit(Noted(audience=TABLE, subject=sheet.name, kind="person", status="open"))
    if (world := state.world) and state.phase != "ended":
        friends = [each for each in state.standing_players if each != seat]
        joining = [Went(seat=seat, to=world.party[each]) for each in friends[:1]]
        effects = (*joining, *brought(world, {seat: sheet}))
        table.emit(WorldChanged(audience=(NARRATOR,), effects=effects))


def bury(table: Table, before: State) -> None:
    """What the newly dead carried can be picked up, so it is never lost to the adventure."""
    for seat in before.order:
        if table.state.characters[seat].condition == "dead" != before.characters[seat].condition:
            _leave_belongings(table, seat)


def _leave_belongings(table: Table, seat: str) -> None:
    if not (world := table.state.world):
        return
    here, carried = world.party[seat], world.carried(seat)
    names = [world.things[id_].name for id_ in carried]
    if carried:  # first, so that what stays on the sheet is their own
        dropped = tuple(Moved(thing=id_, to=here) for id_ in carried)
        table.emit(WorldChanged(audience=(NARRATOR,), effects=dropped))
    fallen = table.state.characters[seat]
    own = [
        Thing(name=f"{fallen.name}'s {each.name}"[:NAME_LIMIT], at=here, weapon=each.rating)
        for each in fallen.sheet.weapons
        if each.name != UNARMED
    ]
    if fallen.armor:
        own.append(Thing(name=f"{fallen.name}'s armor", at=here, armor=fallen.armor))
    if names or own:
        change_sheet(table, seat, fallen.sheet.model_copy(update={"weapons": (), "armor": 0}), 0)
        left: list[Effect] = [Added(id=free_id(world, each.name), thing=each) for each in own]
        said = f"Left where {fallen.name} fell: {listed([*names, *(t.name for t in own)])}."
        table.emit(WorldChanged(audience=TABLE, effects=tuple(left), said=said))


def _close_accounts(table: Table, seat: str) -> None:
    """Debts and wounds go with the character who had them."""
    state = table.state
    name = state.characters[seat].name
    for debt in (debt for debt in state.debts if debt.who == seat):
        subject, fact = clip(debt.what, 12), f"It was never paid, and went with {name}."
        if not any(other.who != seat and other.what == debt.what for other in state.debts):
            table.emit(
                Noted(audience=TABLE, subject=subject, kind="debt", fact=fact, status="closed")
            )
    if state.characters[seat].condition == "coma":
        table.emit(
            Noted(audience=TABLE, subject=f"{name}'s injuries", kind="wound", status="closed")
        )


MOVES = {"recast": recast}
