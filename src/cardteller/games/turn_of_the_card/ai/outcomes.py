"""Cues for what the cards have settled."""

from dataclasses import dataclass

from cardteller.games.turn_of_the_card.ai import paraphrase, reading
from cardteller.games.turn_of_the_card.ai.cues import (
    asides,
    begun,
    calling,
    expect,
    going_on,
    lore,
    scenery,
)
from cardteller.games.turn_of_the_card.ai.plot import TABLES
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.state import Major, Result, Wound
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, Person, TableView
from cardteller.narration.cue import Cue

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
    facts, rest = _consequences(screen, result, known["rival"])
    slots = {
        **known,
        "calling": calling(screen, actor.name),
        "deed": paraphrase.deed(known["attempt"]),
    }
    patterns = ["{calling}", _settled(result, actor.trait, slots["deed"])]
    passages = ["totc.craft.contest" if rivals else f"totc.craft.{result.outcome}"]
    stem = ""
    if major:
        passages = [lore(major.cards[0]), "totc.major"]
    if major and major.who == result.who:
        patterns.append(f"{{#{passages[0]}/images}}")
        # Left to begin the price itself, the model names one that isn't the debt.
        slots["begun"] = begun(price[:1].lower() + price[1:], 5) if price else scenery(screen)[0]
        stem = "{#price-stems} {begun}" if price else "{begun}"
        facts, rest = ([*facts, f"The price: {price}"], [price, *rest]) if price else (facts, rest)
    elif major:
        rest.append(f"{major.cards[0]} will cost {view.person(major.who).name} something later.")
    # The other opening leaves the model to say how it went, which is less tidy and more particular.
    lead = {"success": "You {deed}, and", "failure": _tried(slots["deed"])}.get(result.outcome)
    other = ["{calling}", lead] if lead and slots["deed"] and not major else [*patterns, stem]
    settled = None if result.outcome == "draw" else result.outcome
    return going_on(
        "outcome",
        {
            **slots,
            **asides(screen),
            "result": settled or "a stalemate",
            "facts": facts,
            "rest": " ".join(rest),
        },
        [screen.words(*patterns, stem, **slots), screen.words(*other, **slots)],
        [*patterns, "{rest}" if rest or screen.finale else "{#aside}"],
        more=1 if major else 2,
        passages=tuple(passages),
        about=known["attempt"],
        expect=expect(
            screen, actor.name, attempt=known["attempt"], outcome=settled, priced=bool(price)
        ),
    )


def _settled(result: Result, trait: str, deed: str) -> str:
    """The pattern of a first sentence that leaves no doubt about the outcome."""
    family = reading.family(trait).name
    if result.outcome == "success":
        if deed and " and " not in deed:
            return f"You {{deed}}, and {{#works-{family}}}."
        return f"You {{deed}}. {{#Works-{family}}}." if deed else f"It works: {{#works-{family}}}."
    fails = "bested" if result.attackers and result.winner else f"fails-{family}"
    table = "stalemate" if result.outcome == "draw" else fails
    return f"{_tried(deed)} {{#{table}}}." if deed else f"It is no good: {{#{table}}}."


def _tried(deed: str) -> str:
    """Words are spoken, and attempts are made, whether or not they work."""
    spoken = deed.startswith(("tell ", "say ", "ask ", "promise ", "offer ", "lie ", "attempt "))
    return "You {deed}, but" if spoken else "You try to {deed}, but"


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
        facts.append(f"{loser.name} is beaten.")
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
    slots = {"calling": calling(screen, person.name), "victim": "you"}
    patterns = ("{calling}", f"{{#{table}}}")
    return going_on(
        "outcome",
        {**known, **slots, "result": result.outcome, "facts": []},
        [screen.words(*patterns, **slots)],
        patterns,
        passages=("totc.bleeding-play", "totc.craft.wound"),
        expect=expect(screen, person.name),
    )
