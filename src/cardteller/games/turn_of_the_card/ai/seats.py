"""Turn of the Card's AI, as a sitting uses it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from cardteller.core.events import Event
from cardteller.core.offers import Move
from cardteller.core.text import clip
from cardteller.core.view import View
from cardteller.games.turn_of_the_card.ai import (
    cues,
    making,
    outcomes,
    pacing,
    player,
    recasting,
    rulings,
    tactics,
)
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, Phase
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, TableView
from cardteller.gm.choosing import warm_chooser
from cardteller.gm.judge import warm_judge
from cardteller.gm.proposing import warm_proposer
from cardteller.library.library import Library
from cardteller.narration.cue import Cue
from cardteller.sitting.ai_seats import Turn

_PREMISE_WORDS = 18


def _in_a_play(screen: Screen) -> Move:
    offers, play = screen.turn.offers, screen.view.play
    if "allow" in offers:
        return rulings.rule_on_objection(screen)
    assert play
    side = next(s for s in play.sides if s.face_down is None and screen.view.person(s.who).npc)
    stats = screen.view.person(side.who).stats
    if "play" in offers and stats and stats.traits and side.suit:
        hand, most = tactics.offered(offers["play"]), offers["play"].field("cards").most
        if cards := tactics.for_npc(hand, side.suit, stats.rank(side.trait), most, screen.turn.rng):
            return screen.move("play", cards=cards)
    return screen.move("stand")


_NARRATOR: dict[Phase, Callable[[Screen], Move]] = {
    "opening": pacing.open_adventure,
    "ruling": rulings.rule,
    "gathering": lambda screen: screen.move("begin"),
    "playing": _in_a_play,
    "defending": lambda screen: screen.move("take"),
    "dying": pacing.decide_fate,
    "major": outcomes.name_price,
    "telling": pacing.carry_on,
}


class Seats:
    place_names: Sequence[str] = ()

    def stage(self, public: View) -> tuple[str, Mapping[str, Any]]:
        view = cast(TableView, public)
        return f"{GAME_ID}/stage", {"premise": clip(view.adventure.premise, _PREMISE_WORDS)}

    def move(self, turn: Turn) -> Move | None:
        screen = Screen(turn)
        if turn.seat != NARRATOR:
            return player.move(screen)
        due = any(offer.due for offer in turn.offers.values())
        if "plan" in turn.offers:
            return pacing.plan(screen)
        return _NARRATOR[screen.view.phase](screen) if due else None

    def filled_in(self, move: Move, narrators: View, library: Library) -> Move:
        return recasting.portrayed(move, cast(TableView, narrators), library)

    def likely_cue(self, turn: Turn) -> Cue | None:
        screen = Screen(turn)
        return cues.foreseen(screen) if screen.view.secrets else None

    def likely_moves(self, turn: Turn) -> Sequence[Move]:
        return player.likely_moves(Screen(turn))

    def warm_prompts(self, turn: Turn) -> None:
        if turn.seat == NARRATOR:
            warm_judge(turn.teller.model, turn.teller.library, turn.teller.cancel)
            warm_chooser(turn.teller)
            warm_proposer(turn.teller)

    def has_gaps(self, view: View) -> bool:
        secrets = cast(TableView, view).secrets
        return bool(secrets and secrets.draft and not view.ending)

    def on_show(self, view: View) -> str:
        return making.on_show(cast(TableView, view))

    def dress(self, turn: Turn, seen: str, coming: str | None) -> Sequence[Event]:
        return making.dress(Screen(turn), seen, coming)


AI = Seats()
