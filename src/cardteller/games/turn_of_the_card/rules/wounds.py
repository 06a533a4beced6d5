"""Hits, cards against them, and death or coma."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardteller.core.events import TABLE, Names, Noted
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.tarot import TarotCard
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.characters import Character, Condition
from cardteller.games.turn_of_the_card.rules.deck import Table, about, turn_up
from cardteller.games.turn_of_the_card.rules.events import About, changed, moved_on, without
from cardteller.games.turn_of_the_card.rules.state import Cards, Hit, State, Wound
from cardteller.games.turn_of_the_card.rules.tally import HAND_LIMIT, counted, off_the_deck, tally
from cardteller.games.turn_of_the_card.rules.trauma import DEFENCE_SUIT, Harm, blocked, harm, soak

DEAD, _COMA = Option("dead", key="d"), Option("coma", key="c")


class Struck(About):
    rules = ("totc.damage", "totc.damage-order")
    damage: int
    through: int  # past the armor
    armor: int  # what is left of it

    def line(self, names: Names) -> str:
        soaked = self.damage - self.through
        armor = f"; armor stops {soaked if self.through else 'it'}" if soaked else ""
        return f"{self.subject} is hit for {self.damage}{armor}."

    def applied(self, state: State) -> State:
        hits = (*state.hits, Hit(self.who, self.through)) if self.through else state.hits
        return moved_on(changed(state, self.who, armor=self.armor), hits=hits)


class Defended(About):
    reveals = True
    cards: Cards
    drawn: Cards
    blocked: int

    def line(self, names: Names) -> str:
        played = counted(self.cards, self.drawn, DEFENCE_SUIT)
        return f"{self.subject} {played}, and stops {self.blocked or 'none'} of the damage."

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards + self.drawn

    def rules_cited(self) -> tuple[str, ...]:
        if any(card.is_major for card in self.cards + self.drawn):
            return ("totc.major-for-trauma",)
        return ("totc.cards-for-trauma" if self.cards else "totc.empty-hand-trauma",)

    def applied(self, state: State) -> State:
        hand = without(state.hand_of(self.who), self.cards)
        return replace(
            state,
            hands={**state.hands, state.seat_of(self.who): hand},
            discards=state.discards + self.cards + state.face_up,
            face_up=(),
        )


class Wounded(About):
    brawn: int  # ranks lost
    health: int
    dying: bool

    def line(self, names: Names) -> str:
        ranks = ((self.brawn, "Brawn"), (self.health, "Health"))
        lost = listed(f"{count} {trait}" for count, trait in ranks if count)
        if self.dying:
            return f"{self.subject} {f'loses {lost}, and ' if lost else ''}goes down."
        bleeding = ", and is bleeding" if self.health else ""
        return f"{self.subject} loses {lost}{bleeding}." if lost else ""

    def rules_cited(self) -> tuple[str, ...]:
        applies = {"totc.brawn": self.brawn, "totc.health": self.health, "totc.death": self.dying}
        return tuple(rule for rule, applied in applies.items() if applied)

    def applied(self, state: State) -> State:
        before, result = state.characters[self.who], state.result
        if result and (self.brawn or self.health):
            wounds = (*result.wounds, Wound(self.who, self.brawn, self.health))
            result = replace(result, wounds=wounds[-len(state.characters) :])
        state = changed(
            state,
            self.who,
            brawn_lost=before.brawn_lost + self.brawn,
            health_lost=before.health_lost + self.health,
            bleeding=before.bleeding or self.health > 0,
            condition="dying" if self.dying else before.condition,
        )
        return moved_on(
            state, result=result, hits=tuple(h for h in state.hits if h.who != self.who)
        )


class FateSet(About):
    rules = ("totc.death",)
    condition: Condition

    def line(self, names: Names) -> str:
        fates = {"dead": "is dead", "coma": "is in a coma"}
        return f"{self.subject} {fates.get(self.condition, 'comes round')}."

    def applied(self, state: State) -> State:
        down = {"hostile": False, "bleeding": False, "hospitalised": False}
        if state.attempt and state.attempt.seat == self.who:  # no play is called for the fallen
            state = replace(state, attempt=replace(state.attempt, answered=True))
        return moved_on(changed(state, self.who, condition=self.condition, **down))


def defending(state: State, seat: str) -> Iterator[Offer]:
    hit = state.hits[0]
    if state.seat_of(hit.who) != seat:
        return
    victim, hand = state.characters[hit.who], state.hand_of(hit.who)
    whom = victim.name if victim.npc else "you"
    deadly = f" It would leave {whom} dying." if hit.damage > victim.brawn + victim.health else ""
    prompt = f"{hit.damage} damage is coming at {whom}.{deadly}"
    if hand:
        yield Offer(
            "defend",
            "Play cards against it",
            (fields.cards(hand, DEFENCE_SUIT, HAND_LIMIT, sign="-"),),
            due=True,
            prompt=prompt,
            rule="totc.cards-for-trauma",
            lesson="Wands and Pentacles cut the damage, and ★ stops it all.",
            shorthand="bare",
        )
    else:
        rule = "totc.empty-hand-trauma"
        yield Offer("defend", "Draw one card", key="d", due=True, prompt=prompt, rule=rule)
    yield Offer("take", "Take it", key="t", due=True, prompt=prompt, rule="totc.damage-order")


def fate_offer(state: State) -> Offer:
    return Offer(
        "fate",
        "Death or coma",
        (Field("fate", "Fate", "choice", (DEAD, _COMA)),),
        due=True,
        prompt=f"Is {state.characters[dying(state)].name} dead, or in a coma?",
        rule="totc.death",
        shorthand="bare",
    )


def strike(table: Table, who: str, damage: int) -> None:
    """Armor takes its share. The rest waits for cards, unless this character plays none."""
    state = table.state
    victim = state.characters[who]
    armor, through = soak(victim.armor, damage)
    table.emit(Struck(**about(table, who), damage=damage, through=through, armor=armor))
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
    table.emit(Defended(**about(table, hit.who), cards=cards, drawn=count.drawn, blocked=stopped))
    _suffer(table, hit.who, hit.damage - stopped)


def bleed_out(table: Table, who: str) -> None:
    """A failed Health play costs a rank of Health, whatever Brawn is left."""
    _wound(table, who, harm(0, table.state.characters[who].health, 1))


def _suffer(table: Table, who: str, damage: int) -> None:
    victim = table.state.characters[who]
    _wound(table, who, harm(victim.brawn, victim.health, damage))


def _wound(table: Table, who: str, lost: Harm) -> None:
    table.emit(Wounded(**about(table, who), brawn=lost.brawn, health=lost.health, dying=lost.dying))
    if lost.health and not lost.dying:
        note_condition(table, who)


def condition(character: Character) -> str:
    if not character.standing:
        return "in a coma" if character.condition == "coma" else character.condition
    if character.health_lost:
        return "wounded and bleeding" if character.bleeding else "wounded"
    return "bruised" if character.brawn_lost else "unhurt"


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
    table.emit(FateSet(**about(table, who), condition=fate))
    note_condition(table, who)


MOVES = {"defend": defend, "take": take, "damage": damage, "fate": fate}
