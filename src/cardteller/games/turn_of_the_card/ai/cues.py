"""Cues for what the Narrator tells between plays. Most open with words already settled."""

from collections.abc import Sequence
from typing import Any

from cardteller.core.text import slug
from cardteller.games.turn_of_the_card.ai import paraphrase, reading
from cardteller.games.turn_of_the_card.ai.plot import TABLES, Npc
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.state import Debt
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, Person
from cardteller.language.sentences import is_finished, split
from cardteller.narration.cue import Cue, Expect

_SAFE = "totc.craft.safe"
# All that is known of a safe action's cue before the player has typed it.
FORESEEN = Cue(task=f"{GAME_ID}/safe", facts={"attempt": ""}, passages=(_SAFE,), oracle=())


def lore(card: str) -> str:
    return f"totc.arcana.{slug(card)}"


def expect(screen: Screen, actor: str = "", **known: Any) -> Expect:
    seats = screen.public.seats
    humans = tuple(s.character for s in seats if s.controller == "human" and s.character)
    return Expect(humans=humans, actor=actor, **known)


def calling(screen: Screen, name: str) -> str:
    """With several players, "you" needs a name in front of it."""
    return f"{name}:" if len(screen.public.order) > 1 else ""


def going_on(
    task: str,
    facts: dict[str, Any],
    openings: Sequence[str],
    oracle: Sequence[str],
    more: int = 1,
    **cue: Any,
) -> Cue:
    """The model finishes the opening's last sentence, or adds one, and may write `more` in all."""
    whole = sum(map(is_finished, split(openings[0]))) if openings else 0
    return Cue(
        task=f"{GAME_ID}/{task}",
        facts=facts,
        openings=tuple(dict.fromkeys(openings)),
        oracle=tuple(oracle),
        least=whole + 1,
        most=whole + more,
        **cue,
    )


def asides(screen: Screen) -> dict[str, str]:
    """The slots of the oracle's `aside`: two details of the setting, to vary a retelling."""
    return {slot: screen.pick(screen.plot.details) for slot in ("detail", "other_detail")}


def begun(sentence: str, words: int) -> str:
    """A sentence's first words, never all of them."""
    return " ".join(sentence.split()[:-1][:words])


def scenery(screen: Screen) -> list[str]:
    """Two details of the setting for the model to finish, those used least coming first."""
    heard = " ".join(passage.text for passage in screen.turn.story.recent(60))
    details = screen.turn.rng.sample(screen.plot.details, len(screen.plot.details))
    return sorted((begun(detail, 3) for detail in details), key=heard.count)[:2]


def _stems(screen: Screen, text: str, table: str, **slots: str) -> list[str]:
    """A small model stops dead after a whole paragraph, so its sentence is begun for it."""
    stems = screen.turn.rng.sample(TABLES.table(table), 2)
    return [f"{text} {screen.words(stem, **slots)}" for stem in stems]


def beat(screen: Screen, text: str, npc: Npc | None = None) -> Cue:
    speaker = {"npc": npc.name if npc else "", "want": npc.want if npc else ""}
    return going_on(
        "beat",
        {**speaker, "told": text, **asides(screen)},
        _stems(screen, text, "speech-stems", **speaker)
        if npc
        else [f"{text} {stem}" for stem in scenery(screen)],
        ("{told}", "{#aside}"),
        passages=("totc.craft.opening" if npc else "totc.narrator",),
        expect=expect(screen),
    )


def safe(screen: Screen, actor: Person, attempt: str) -> Cue:
    npc = reading.aimed_at(attempt, screen.npcs)
    npc = npc or (screen.npcs[-1] if screen.npcs and reading.speaks(attempt) else None)
    role = screen.role_of(npc) if npc else None
    facts = {
        "npc": role.name if role else "",
        "want": role.want if role else "",
        "name": actor.name,
        "attempt": attempt,
        "calling": calling(screen, actor.name),
        "deed": paraphrase.deed(attempt),
        **asides(screen),
    }
    done = "You {deed}." if facts["deed"] else "{#Done-safely}."
    return going_on(
        "safe",
        facts,
        (),
        ("{calling}", done, "{#npc-reacts}" if role else "{#noticed}"),
        more=3,
        passages=(_SAFE,),
        about=attempt,
        expect=expect(screen, actor.name, attempt=attempt),
    )


def question(screen: Screen, actor: Person, asked: str) -> Cue:
    return going_on(
        "question",
        {"attempt": asked, "told": screen.beat.text, **asides(screen)},
        (),
        ("{#answered}", "{told}", "{#aside}"),
        more=2,
        passages=("totc.narrator",),
        about=asked,
        expect=expect(screen, actor.name, attempt=asked),
    )


def debt_due(screen: Screen, debt: Debt) -> Cue:
    name, card = screen.view.person(debt.who).name, lore(debt.card)
    dues = dict(zip(TABLES.table(f"{card}/debts"), TABLES.table(f"{card}/dues"), strict=True))
    due = dues.get(debt.what) or f"An old debt has come due: {debt.what}."
    told = f"{calling(screen, name)} {due}".strip()
    return going_on(
        "debt",
        {"name": name, "debt": debt.what, "told": told},
        _stems(screen, told, "debt-stems"),
        ("{told}", "{#pressing}"),
        passages=("totc.turn-narrator", "totc.craft.debt"),
        about=debt.what,
        expect=expect(screen),
    )


def ending(screen: Screen, won: bool) -> Cue:
    debts = [debt for debt in screen.view.debts if debt.who in screen.view.order]
    owing = screen.words("{#owing}", debt=debts[0].what) if debts and screen.players else ""
    lost = screen.plot.lost if screen.players else screen.words("{#fallen}")
    told = f"{screen.plot.won if won else lost} {owing}".strip()
    return going_on(
        "ending",
        {"outcome": "won" if won else "lost", "told": told},
        _stems(screen, told, "ending-stems"),
        ("{told}", "{#curtain}"),
        passages=("totc.craft.ending",),
        expect=expect(screen),
    )
