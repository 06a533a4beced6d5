"""An adventure's opening, its scenes and its end."""

from dataclasses import replace

from cardteller.core.events import TABLE, Names, Noted, SceneBegan
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import NAME_LIMIT, clip
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.cast import SheetChanged
from cardteller.games.turn_of_the_card.rules.deck import Table, deal
from cardteller.games.turn_of_the_card.rules.events import Ruled, cleared, moved_on
from cardteller.games.turn_of_the_card.rules.experience import give_experience
from cardteller.games.turn_of_the_card.rules.fields import HOLD, prose, words
from cardteller.games.turn_of_the_card.rules.healing import heal
from cardteller.games.turn_of_the_card.rules.legacy import Legacy, acquaintances, kept
from cardteller.games.turn_of_the_card.rules.people import in_step
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, Adventure, Score, State
from cardteller.games.turn_of_the_card.rules.turns import hand_over, told

DAYS_BETWEEN_ADVENTURES = 30


class AdventureProposed(Ruled):
    premise: str

    def applied(self, state: State) -> State:
        players = {who: each for who, each in state.characters.items() if not each.npc}
        return moved_on(
            state,
            adventure=Adventure(number=state.adventure.number + 1, premise=self.premise),
            characters=players,
            world=None,
            draft=None,
            legacy=_left_by(state),
            stakes=None,
            untimed="",
            debts=tuple(replace(debt, turn=0) for debt in state.debts if debt.who in players),
            spotlight=state.order[0],
            acted=False,
            floor=True,
        )


def _left_by(state: State) -> Legacy | None:
    last, world = state.adventure, state.world
    if last.won is None:
        return None
    written = world.adventure.premise if world else last.goal
    story = last.premise or (state.legacy.story if state.legacy else written)
    left = (acquaintances(world), kept(world)) if world else ((), ())
    return Legacy(last.number, story, last.goal, last.won, *left)


class AdventureBegan(Ruled):
    title: str
    goal: str

    def line(self, names: Names) -> str:
        return f"Goal: {self.goal.rstrip('.')}."

    def applied(self, state: State) -> State:
        return moved_on(state, adventure=replace(state.adventure, title=self.title, goal=self.goal))


class Planned(Ruled):
    notes: str

    def applied(self, state: State) -> State:
        return replace(state, adventure=replace(state.adventure, notes=self.notes))


class AdventureEnded(Ruled):
    won: bool

    def line(self, names: Names) -> str:
        return f"The adventure is {'won' if self.won else 'lost'}."

    def applied(self, state: State) -> State:
        return moved_on(cleared(state), adventure=replace(state.adventure, won=self.won))


def scene_began(state: State, event: SceneBegan) -> State:
    adventure = replace(
        state.adventure,
        scene=state.adventure.scene + 1,
        scene_title=event.title,
        scene_score=Score(),
        lull=0,
        narrator_major=False,
    )
    cast = {
        who: replace(each, present=False, hostile=False) if each.npc else each
        for who, each in state.characters.items()
        if not each.sheet.minor
    }
    state = moved_on(
        cleared(state),
        adventure=adventure,
        characters=cast,
        debts=tuple(debt for debt in state.debts if debt.who in cast),
        failed=(),
        floor=True,
    )
    return in_step(state, state.world) if state.world else state


PLAN = Offer(
    "plan",
    "Plan the adventure",
    (words("notes", "Private notes"),),
    rule="totc.world",
    group="more",
)
SCENE = Offer(
    "scene",
    "New scene",
    (
        Field("title", "Title", most=NAME_LIMIT),
        words("text", "What they find", ask=True),
        fields.number("days", "Days of rest before it", 0, 3650),
        HOLD,
    ),
    rule="totc.narrator",
    group="more",
)


END = Offer(
    "end",
    "End the adventure",
    (
        Field("outcome", "The goal is", "choice", (Option("won"), Option("lost"))),
        fields.number("experience", "Experience Points each", 2, most=20),
        words("text", "How it ends", ask=True),
    ),
    rule="totc.experience",
    group="more",
)


AGAIN = Offer(
    "again",
    "Begin the next adventure",
    (fields.words("premise", "Premise (or leave it to the Narrator)", 300, ask=True),),
    rule="totc.wear-reset",
)


def opening(state: State) -> Offer:
    adventure, written = state.adventure, state.world.adventure if state.world else None
    goal = (written and written.goal) or adventure.premise or "See it through"
    title = written.title if written else f"Adventure {adventure.number}"
    return Offer(
        "open",
        "Open the adventure",
        (
            prose("The opening scene"),
            words("goal", "The players' goal", 300, goal[:300], True),
            words("title", "Title", NAME_LIMIT, title[:NAME_LIMIT]),
            words("scene", "First scene", NAME_LIMIT, "The opening"),
            words("notes", "Private notes"),
            HOLD,
        ),
        due=True,
        prompt=f"Set the scene. {adventure.premise}".strip(),
        rule="totc.narrator",
        shorthand="text",
    )


def open_adventure(table: Table, seat: str, move: Move) -> None:
    title = move["title"]
    table.emit(SceneBegan(audience=TABLE, part=title, title=move["scene"]))
    told(table, seat, move, "narration")
    table.emit(
        AdventureBegan(audience=TABLE, title=title, goal=move["goal"]),
        Noted(audience=TABLE, subject=clip(move["goal"], 20), kind="thread", status="open"),
    )
    if move["notes"]:
        table.emit(Planned(audience=(NARRATOR,), notes=move["notes"]))
    hand_over(table, move)


def plan(table: Table, seat: str, move: Move) -> None:
    table.emit(Planned(audience=(NARRATOR,), notes=move["notes"]))


def scene(table: Table, seat: str, move: Move) -> None:
    if move["days"]:
        heal(table, move["days"])
    table.emit(SceneBegan(audience=TABLE, part=table.state.adventure.title, title=move["title"]))
    told(table, seat, move, "narration")
    if move["text"]:
        hand_over(table, move)


def end(table: Table, seat: str, move: Move) -> None:
    state = table.state
    told(table, seat, move, "narration")
    table.emit(
        AdventureEnded(audience=TABLE, won=move["outcome"] == "won"),
        Noted(
            audience=TABLE, subject=clip(state.adventure.goal, 20), kind="thread", status="closed"
        ),
    )
    living = tuple(who for who in state.order if state.characters[who].condition != "dead")
    if living and move["experience"]:
        give_experience(table, living, move["experience"])


def again(table: Table, seat: str, move: Move) -> None:
    table.emit(AdventureProposed(audience=TABLE, premise=move["premise"]))
    if any(each.brawn_lost or each.health_lost for each in table.state.characters.values()):
        heal(table, DAYS_BETWEEN_ADVENTURES)
    for who, each in table.state.characters.items():
        if each.armor < each.sheet.armor:
            mended = {"sheet": each.sheet, "armor": each.sheet.armor}
            table.emit(SheetChanged(audience=TABLE, who=who, **mended))
    deal(table)


MOVES = {"again": again, "plan": plan, "open": open_adventure, "scene": scene, "end": end}
