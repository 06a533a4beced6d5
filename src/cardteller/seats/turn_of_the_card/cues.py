"""Cues for what the Narrator tells between plays. Most open with words already settled."""

from typing import Any

from cardteller.core.text import slug
from cardteller.games.turn_of_the_card.state import Debt
from cardteller.games.turn_of_the_card.view import GAME_ID, Person
from cardteller.narration.cue import Cue, Expect
from cardteller.narration.guards import split
from cardteller.seats.turn_of_the_card import echo, reading
from cardteller.seats.turn_of_the_card.plot import TABLES, Npc
from cardteller.seats.turn_of_the_card.screen import Screen


def lore(card: str) -> str:
    return f"totc.arcana.{slug(card)}"


def expect(screen: Screen, actor: str = "", **known: Any) -> Expect:
    seats = screen.public.seats
    humans = tuple(s.character for s in seats if s.controller == "human" and s.character)
    return Expect(humans=humans, actor=actor, **known)


def addressed(screen: Screen, name: str, sentence: str) -> str:
    """With several players, "you" needs a name in front of it."""
    if len(screen.public.order) > 1:
        return (
            f"{name}, {sentence[:1].lower()}{sentence[1:]}"
            if _common(sentence)
            else f"{name}: {sentence}"
        )
    return sentence[:1].upper() + sentence[1:]


def _common(sentence: str) -> bool:
    return sentence[:1].islower() or sentence.split()[0] in ("You", "Your", "The", "A", "It")


def going_on(
    task: str, opening: str, facts: dict[str, Any], more: int, rest: str = "", **cue: Any
) -> Cue:
    """The model adds `more` sentences to the opening, where the oracle would add `rest`."""
    told = len(split(opening))
    return Cue(
        task=f"{GAME_ID}/{task}",
        facts={**facts, "told": f"{opening} {rest}"},
        openings=(opening,) if opening else (),
        oracle=("{told}",),
        least=told + 1,
        most=told + more,
        **cue,
    )


def beat(screen: Screen, text: str, npc: Npc | None = None) -> Cue:
    facts = {"npc": npc.name if npc else "", "want": npc.want if npc else ""}
    passages = ("totc.craft.opening" if npc else "totc.narrator",)
    return going_on("beat", text, facts, 1, passages=passages, expect=expect(screen))


def safe(screen: Screen, actor: Person, attempt: str) -> Cue:
    npc = reading.aimed_at(attempt, screen.npcs)
    npc = npc or (screen.npcs[-1] if screen.npcs and reading.speaks(attempt) else None)
    role = screen.role_of(npc) if npc else None
    facts = {"npc": role.name if role else "", "want": role.want if role else ""}
    deed = echo.deed(attempt)
    done = f"you {deed}." if deed else screen.words("{#done-safely}.")
    rest = screen.words("{#npc-reacts}", **facts) if role else screen.pick(screen.plot.details)
    return going_on(
        "safe",
        "",
        {**facts, "name": actor.name, "attempt": attempt},
        3,
        f"{addressed(screen, actor.name, done)} {rest}",
        passages=("totc.craft.safe",),
        about=attempt,
        expect=expect(screen, actor.name, attempt=attempt),
    )


def question(screen: Screen, actor: Person, asked: str) -> Cue:
    seen = f"{screen.words('{#answered}')} {screen.beat.text} {screen.pick(screen.plot.details)}"
    return going_on(
        "question",
        "",
        {"attempt": asked},
        2,
        seen,
        passages=("totc.narrator",),
        about=asked,
        expect=expect(screen, actor.name, attempt=asked),
    )


def debt_due(screen: Screen, debt: Debt) -> Cue:
    name, card = screen.view.person(debt.who).name, lore(debt.card)
    dues = dict(zip(TABLES.table(f"{card}/debts"), TABLES.table(f"{card}/dues"), strict=True))
    due = dues.get(debt.what) or f"An old debt has come due: {debt.what}."
    return going_on(
        "debt",
        addressed(screen, name, due),
        {"name": name, "debt": debt.what},
        2,
        passages=("totc.turn-narrator", "totc.craft.debt"),
        about=debt.what,
        expect=expect(screen),
    )


def ending(screen: Screen, won: bool) -> Cue:
    debts = [debt for debt in screen.view.debts if debt.who in screen.view.order]
    owing = screen.words("{#owing}", debt=debts[0].what) if debts and screen.players else ""
    lost = screen.plot.lost if screen.players else screen.words("{#fallen}")
    return going_on(
        "ending",
        screen.plot.won if won else lost,
        {"outcome": "won" if won else "lost"},
        1,
        owing,
        passages=("totc.craft.ending",),
        expect=expect(screen),
    )
