"""The Narrator's bookkeeping: NPCs, gear, damage, healing, turn order and experience."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import NAME_LIMIT
from cardteller.games.turn_of_the_card import fields
from cardteller.games.turn_of_the_card.gear import MOST_DAMAGE
from cardteller.games.turn_of_the_card.state import State
from cardteller.games.turn_of_the_card.wounds import dying

_DEAD, _COMA = Option("dead", key="d"), Option("coma", key="c")


def _more(kind: str, label: str, rule: str, *asked: Field) -> Offer:
    return Offer(kind, label, asked, rule=rule, group="more")


_NPC = _more(
    "npc",
    "Bring in an NPC",
    "totc.npcs",
    Field("name", "Name", most=NAME_LIMIT),
    Field("traits", "Best Traits", "choices", fields.TRAIT_OPTIONS, False, (), most=8, ask=True),
    fields.aptitude("aptitude", "Aptitude in those", "good"),
    fields.aptitude("others", "Aptitude in the rest", "ordinary"),
    fields.words("concept", "Who they are", 200),
    fields.words("want", "What they want", 200),
    fields.WEAPON,
    fields.number("armor", "Armor", 0, MOST_DAMAGE),
    fields.flag("minor", "Minor: always Stands"),
    fields.flag("hostile", "Fighting"),
)
_REST = _more("rest", "Let days pass", "totc.healing", fields.number("days", "Days", 1, 3650, 1))
_SESSION = _more("session", "Call a new game session", "totc.wear-reset")
_GEAR = (
    fields.WEAPON,
    fields.number("armor", "Armor", None, MOST_DAMAGE),
    fields.flag("only", "In place of their other weapons"),
)
_POINTS = Field("points", "Damage", "number", least=1, most=MOST_DAMAGE)


def fate(state: State) -> Offer:
    return Offer(
        "fate",
        "Death or coma",
        (Field("fate", "Fate", "choice", (_DEAD, _COMA)),),
        due=True,
        prompt=f"Is {state.characters[dying(state)].name} dead, or in a coma?",
        rule="totc.death",
        shorthand="bare",
    )


def casting(state: State) -> Iterator[Offer]:
    yield replace(_NPC, group="play")
    everyone = state.characters.values()
    yield _more("gear", "Give gear", "totc.gear", fields.character(everyone), *_GEAR)
    if here := [each for each in everyone if each.npc and each.present]:
        yield _more("dismiss", "Send an NPC away", "totc.npcs", fields.character(here))


def upkeep(state: State) -> Iterator[Offer]:
    everyone = state.characters.values()
    players = [each for each in everyone if not each.npc]
    if able := [each for each in everyone if each.standing]:
        yield _more("damage", "Deal damage", "totc.damage", fields.character(able), _POINTS)
    if len(able) > 1:
        sides = fields.several(able, 2, [each.id for each in able if each.present])
        yield _more("initiative", "See who acts first", "totc.initiative", sides)
    if len(players) > 1:
        yield _more("order", "Set the turn order", "totc.one-action", fields.several(players, 1))
    if bleeding := [each for each in able if each.bleeding]:
        who, bar = (
            fields.character(bleeding),
            fields.aptitude("difficulty", "Difficulty", "ordinary"),
        )
        yield _more("bleed", "Call a Health play", "totc.bleeding-play", who, bar)
        yield _more("treat", "Stop the bleeding", "totc.bleeding", who)
    if comatose := [each for each in everyone if each.condition == "coma"]:
        fates = Field("fate", "Fate", "choice", (_DEAD, Option("standing", "wakes")))
        yield _more("fate", "End a coma", "totc.coma", fields.character(comatose), fates)
    if waiting := [each for each in comatose if not each.hospitalised]:
        who = fields.character(waiting)
        yield _more("hospital", "In hospital within half an hour", "totc.coma", who)
    points = fields.number("points", "Points", 1, 20, least=1)
    seats = fields.several(players, 1, state.order)
    yield _more("award", "Award Experience", "totc.experience", points, seats)
    yield from (_REST, _SESSION)
