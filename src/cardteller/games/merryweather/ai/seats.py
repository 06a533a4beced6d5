"""Merryweather's AI, as a sitting uses it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from cardteller.core.events import Event
from cardteller.core.offers import Move
from cardteller.core.view import View
from cardteller.games.merryweather.ai import (
    attempts,
    beats,
    bidding,
    buying,
    challenges,
    narrator,
    notes,
    player,
    results,
)
from cardteller.games.merryweather.ai.plot import IN_THE_ANCIENT, Plot, first_name
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.view import YearView
from cardteller.gm.judge import warm_judge
from cardteller.library.library import Library
from cardteller.narration.cue import Cue
from cardteller.sitting.ai_seats import AiSeats, Turn
from cardteller.table.story import Story


class Seats:
    place_names: Sequence[str] = notes.SETTING

    def stage(self, public: View) -> tuple[str, Mapping[str, Any]]:
        year = cast(YearView, public)
        here = [n for n in year.npcs if n.adversary or n.scene == year.scene_index]
        known = [
            f"{'The Adversary is ' * npc.adversary}{npc.name}: {npc.about.partition('. ')[0]}."
            for npc in here
            if npc.about or npc.adversary
        ]
        if year.weakness and year.scene_index >= SHOWDOWN - 2:
            known.append(f"Its weakness: {year.weakness}.")
        if year.scene_index >= IN_THE_ANCIENT and not year.winner:
            known.append("They are now inside the Ancient, on the island. No townspeople are here.")
        return "merryweather/stage", {
            "cast": [first_name(p) for p in year.players if not p.dead] or ["nobody"],
            "humans": [first_name(p) for p in year.players if p.controller == "human"],
            "known": known,
        }

    def move(self, turn: Turn) -> Move | None:
        plot = Plot(turn)
        year = plot.year
        if year.paused:
            return offer.move() if (offer := plot.due("resume")) else None
        if offer := plot.due("answer"):
            return player.answer(plot, offer)
        if offer := plot.due("sell"):
            return offer.move(card=plot.rng.choice(plot.own.reserve))
        if year.pull:
            return challenges.move(plot, year.pull)
        if year.bidding:
            return bidding.in_window(plot, year.bidding)
        if year.vote:
            return bidding.vote(plot, year.vote)
        if year.finale or year.winner:
            return narrator.end_year(plot)
        if year.narrator == turn.seat:
            return buying.required(plot) or narrator.move(plot)
        steps = (buying.required, bidding.unprompted, buying.as_player, player.take_turn)
        return next(filter(None, (step(plot) for step in steps)), None) or player.speak_up(plot)

    def notes(self, story: Story, public: View) -> Sequence[Event]:
        return notes.on_next_passage(story, cast(YearView, public))

    def filled_in(self, move: Move, narrators: View, library: Library) -> Move:
        if move.kind != "pull":
            return move
        return replace(move, ruling=attempts.harmless(cast(YearView, narrators), library))

    def likely_cue(self, turn: Turn) -> Cue | None:
        plot = Plot(turn)
        if pull := plot.year.pull:
            return results.result(plot, pull) if pull.narrator == turn.seat else None
        # With no aim, it is as much of the next beat as is known before the players have moved.
        return beats.cue(plot, "", []) if plot.year.narrator == turn.seat else None

    def likely_moves(self, turn: Turn) -> Sequence[Move]:
        offer = turn.offers.get("draw")
        return [offer.move(card=o.value) for o in offer.field("card").options] if offer else []

    def warm_prompts(self, turn: Turn) -> None:
        warm_judge(turn.teller.model, turn.teller.library, turn.teller.cancel)


AI: AiSeats = Seats()
