"""Cues for what the cards have settled."""

from dataclasses import dataclass

from cardteller.games.turn_of_the_card.state import Major, Result, Wound
from cardteller.games.turn_of_the_card.view import GAME_ID, Person, TableView
from cardteller.narration.cue import Cue
from cardteller.seats.turn_of_the_card import echo, reading
from cardteller.seats.turn_of_the_card.cues import addressed, expect, going_on, lore
from cardteller.seats.turn_of_the_card.plot import TABLES
from cardteller.seats.turn_of_the_card.screen import Screen

_IF = "If you fail, "
# The ranks that an NPC will lose before giving up a fight.
_MINOR_GIVES_UP, _OTHERS_GIVE_UP = 2, 3


@dataclass(frozen=True)
class Bargain:
    price: str
    debt: str


def bargain(screen: Screen, card: str) -> Bargain:
    prices, debts = (TABLES.table(f"{lore(card)}/{table}") for table in ("prices", "debts"))
    price = screen.pick(prices)
    return Bargain(price, debts[prices.index(price)])


def beaten(screen: Screen) -> Person | None:
    """The enemy who has just lost the fight: outwitted once, or hurt enough."""
    result, enemy = screen.view.result, screen.enemy
    if not (result and enemy and result.kind == "contest" and result.winner in screen.view.order):
        return None
    limit = _MINOR_GIVES_UP if enemy.stats and enemy.stats.minor else _OTHERS_GIVE_UP
    hurt = enemy.health_lost or enemy.brawn_lost >= limit
    return enemy if hurt or result.winner not in result.attackers else None


def foreseen(view: TableView) -> Cue | None:
    """The outcome's cue as far as it is known while the player is choosing."""
    if not view.attempt or not (view.play or view.result):
        return None
    names = [side.name for side in view.play.sides] if view.play else [s.name for s in view.reveal]
    facts = {**_known(view, names[0], names[1:]), "result": ""}
    return Cue(task=f"{GAME_ID}/outcome", facts=facts, about=view.attempt.text, oracle=())


def _known(view: TableView, name: str, rivals: list[str]) -> dict[str, str]:
    attempt = view.attempt.text if view.attempt else "to come out on top"
    return {"name": name, "attempt": attempt, "rival": ", ".join(rivals)}


def outcome(screen: Screen, major: Major | None = None, price: str = "") -> Cue:
    """With `major`, the card's imagery is in it, and with `price`, what that cost."""
    view, result = screen.public, screen.public.result
    assert result
    if result.kind == "bleeding" and not major:
        return _bleeding(screen, result)
    actor, *rivals = view.reveal
    known = _known(view, actor.name, [rival.name for rival in rivals])
    opening = _opening(screen, result, actor.trait, known)
    facts, rest = _consequences(screen, result, known["rival"])
    passages = ["totc.craft.contest" if rivals else f"totc.craft.{result.outcome}"]
    if major:
        card = major.cards[0]
        passages = [lore(card), "totc.major"]
        if major.who == result.who:
            opening = f"{opening} {screen.words(f'{{#{lore(card)}/images}}')} {price}".strip()
        else:
            rest.append(f"{card} has come up for {view.person(major.who).name}, at a price.")
    elif not rest and not screen.finale:
        gained = TABLES.table("gained") if result.outcome == "success" else ()
        rest = [screen.pick([*screen.plot.details, *gained])]
    settled = None if result.outcome == "draw" else result.outcome
    return going_on(
        "outcome",
        opening,
        {**known, "result": settled or "a stalemate", "facts": facts},
        1 if major and not facts else 2,
        " ".join(rest),
        passages=tuple(passages),
        about=known["attempt"],
        expect=expect(screen, actor.name, attempt=known["attempt"], outcome=settled),
    )


def _opening(screen: Screen, result: Result, trait: str, known: dict[str, str]) -> str:
    family, deed = reading.family(trait).name, echo.deed(known["attempt"])
    if result.outcome == "success":
        clause, lead = f"{{#works-{family}}}.", "you {deed}, and"
        if " and " in deed:
            clause, lead = f"{{#Works-{family}}}.", "you {deed}."
    else:
        fails = "bested" if result.attackers and result.winner else f"fails-{family}"
        table = "stalemate" if result.outcome == "draw" else fails
        clause, lead = f"{{#{table}}}.", "you try to {deed}, but"
    sentence = screen.words(lead if deed else "", clause, deed=deed, rival=known["rival"])
    return addressed(screen, known["name"], sentence)


def _consequences(screen: Screen, result: Result, rival: str) -> tuple[list[str], list[str]]:
    """What else is settled: briefly for the model, and in the oracle's words."""
    facts, rest = [], []
    if result.outcome == "failure" and result.stakes.startswith(_IF):
        stakes = result.stakes.removeprefix(_IF).rstrip(".")
        facts.append(f"{stakes[:1].upper()}{stakes[1:]}.")
        rest.append(screen.words("{#came-true}", stakes=stakes))
    for wound in result.wounds:
        fact, told = _wound(screen, wound, result)
        facts.append(fact)
        rest.append(told)
    if loser := beaten(screen):
        facts.append(f"{loser.name} gives up the fight.")
        rest.append(screen.words("{#beaten}", rival=loser.name))
    elif screen.enemy and screen.enemy.name in rival and screen.players:
        facts.append(f"{screen.enemy.name} fights on.")
        rest.append(screen.words("{#fights-on}", rival=screen.enemy.name))
    return facts, rest


def _wound(screen: Screen, wound: Wound, result: Result) -> tuple[str, str]:
    victim = screen.public.person(wound.who)
    if victim.condition != "standing":
        fact, table = "is dead" if victim.condition == "dead" else "is unconscious", "hurt-down"
    else:
        fact, table = (
            ("is badly wounded", "hurt-health") if wound.health else ("is bruised", "hurt-brawn")
        )
    whom = "you" if victim.id == result.who and not victim.npc else victim.name
    return f"{victim.name} {fact}.", screen.words(f"{{#{table}}}", victim=whom)


def _bleeding(screen: Screen, result: Result) -> Cue:
    person = screen.public.person(result.who)
    table = f"bleeding-{result.outcome}" if person.condition == "standing" else "hurt-down"
    known = {"name": person.name, "attempt": "to stop the bleeding", "rival": ""}
    return going_on(
        "outcome",
        addressed(screen, person.name, screen.words(f"{{#{table}}}", victim="you")),
        {**known, "result": result.outcome, "facts": []},
        1,
        passages=("totc.bleeding-play", "totc.craft.wound"),
        expect=expect(screen, person.name),
    )
