"""Hits, cards against them, dying and healing."""

from functools import partial

from cardteller.core.events import TABLE, Noted
from cardteller.core.offers import Move
from cardteller.core.tarot import TarotCard
from cardteller.games.turn_of_the_card import wound_events as ev
from cardteller.games.turn_of_the_card.characters import Condition
from cardteller.games.turn_of_the_card.deck import Table, about, turn_up
from cardteller.games.turn_of_the_card.state import State
from cardteller.games.turn_of_the_card.tally import off_the_deck, tally
from cardteller.games.turn_of_the_card.trauma import DEFENCE_SUIT, Harm, blocked, harm, soak
from cardteller.games.turn_of_the_card.wording import condition

_FULL_RECOVERY, _PARTIAL_RECOVERY = 3, 10  # in a hundred


def strike(table: Table, who: str, damage: int) -> None:
    """Armor takes its share. The rest waits for cards, unless this character plays none."""
    state = table.state
    victim = state.characters[who]
    armor, through = soak(victim.armor, damage)
    table.emit(ev.Struck(**about(table, who), damage=damage, through=through, armor=armor))
    if through and victim.npc and (victim.sheet.minor or not state.human_narrator):
        _suffer(table, who, through)


def damage(table: Table, seat: str, move: Move) -> None:
    strike(table, move["who"], move["points"])


def take(table: Table, seat: str, move: Move) -> None:
    hit = table.state.hits[0]
    _suffer(table, hit.who, hit.damage)


def defend(table: Table, seat: str, move: Move) -> None:
    hit, draw = table.state.hits[0], partial(turn_up, table)
    cards = tuple(map(TarotCard, move.args.get("cards", ())))
    count = tally(cards, DEFENCE_SUIT, draw) if cards else off_the_deck(1, DEFENCE_SUIT, draw)
    stopped = blocked(hit.damage, count)
    table.emit(
        ev.Defended(**about(table, hit.who), cards=cards, drawn=count.drawn, blocked=stopped)
    )
    _suffer(table, hit.who, hit.damage - stopped)


def bleed_out(table: Table, who: str) -> None:
    """A failed Health play costs a rank of Health, whatever Brawn is left."""
    _wound(table, who, harm(0, table.state.characters[who].health, 1))


def _suffer(table: Table, who: str, damage: int) -> None:
    victim = table.state.characters[who]
    _wound(table, who, harm(victim.brawn, victim.health, damage))


def _wound(table: Table, who: str, lost: Harm) -> None:
    table.emit(
        ev.Wounded(**about(table, who), brawn=lost.brawn, health=lost.health, dying=lost.dying)
    )
    if lost.health and not lost.dying:
        note_condition(table, who)


def note_condition(table: Table, who: str) -> None:
    """The ledger keeps a character's latest condition, and none that came before it."""
    character = table.state.characters[who]
    name, dead = character.name, character.condition == "dead"
    table.emit(
        Noted(
            audience=TABLE,
            subject=f"{name}'s injuries",
            kind="wound",
            fact=f"{name} is {condition(character)}.",
            status="open" if character.health_lost and not dead else "closed",
            corrects=True,
        )
    )
    if dead:
        table.emit(Noted(audience=TABLE, subject=name, kind="person", status="dead"))


def dying(state: State) -> str:
    return next(who for who, each in state.characters.items() if each.condition == "dying")


def fate(table: Table, seat: str, move: Move) -> None:
    set_fate(table, move.args.get("who") or dying(table.state), move["fate"])


def set_fate(table: Table, who: str, fate: Condition) -> None:
    table.emit(ev.FateSet(**about(table, who), condition=fate))
    note_condition(table, who)


def hospital(table: Table, seat: str, move: Move) -> None:
    luck = table.chance.below(100)
    wakes = "partial" if luck < _FULL_RECOVERY + _PARTIAL_RECOVERY else "none"
    recovery = "full" if luck < _FULL_RECOVERY else wakes
    table.emit(ev.HospitalReached(**about(table, move["who"]), recovery=recovery))
    note_condition(table, move["who"])


def treat(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.Treated(**about(table, move["who"])))
    note_condition(table, move["who"])


def rest(table: Table, seat: str, move: Move) -> None:
    heal(table, move["days"])


def heal(table: Table, days: int) -> None:
    wounded = [who for who, each in table.state.characters.items() if each.health_lost]
    table.emit(ev.Rested(audience=TABLE, days=days))
    for who in wounded:
        note_condition(table, who)
