"""What the AI Narrator has behind its screen for one move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from cardteller.core.events import Provenance
from cardteller.core.offers import Move
from cardteller.core.text import TEXT_LIMIT
from cardteller.games.turn_of_the_card.ai.plot import Beat, Npc, Plot, Scene, plot_of
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, Person, TableView
from cardteller.narration.cue import Cue
from cardteller.sitting.ai_seats import Turn

_FAILURES_ALLOWED = 3


@dataclass
class Screen:
    turn: Turn

    @property
    def view(self) -> TableView:
        return cast(TableView, self.turn.view)

    @property
    def public(self) -> TableView:
        return cast(TableView, self.turn.public)

    @cached_property
    def plot(self) -> Plot:
        return plot_of(self.view.adventure)

    @property
    def scene(self) -> Scene:
        return self.plot.scene_at(self.view.adventure)

    @property
    def beat(self) -> Beat:
        return self.plot.beat_at(self.view.adventure)

    @property
    def finale(self) -> bool:
        return self.view.adventure.scene >= len(self.plot.scenes)

    @property
    def failures_left(self) -> int:
        """Before the scene is lost. An adventure gone badly leaves less room at its end."""
        whole, scene = self.view.adventure.score, self.view.adventure.scene_score
        behind = whole.failures - scene.failures > whole.successes - scene.successes
        crowd = len(self.view.order) // 3
        return _FAILURES_ALLOWED + crowd - (self.finale and behind) - scene.failures

    @property
    def players(self) -> list[Person]:
        return [p for p in self.view.characters if not p.npc and p.condition == "standing"]

    @property
    def npcs(self) -> list[Person]:
        return [
            p for p in self.view.characters if p.npc and p.present and p.condition == "standing"
        ]

    @property
    def enemy(self) -> Person | None:
        return next((npc for npc in self.npcs if npc.hostile), None)

    def role_of(self, person: Person) -> Npc | None:
        return next((npc for npc in self.plot.cast.values() if npc.name == person.name), None)

    @property
    def situation(self) -> str:
        """The last thing that the Narrator told, leaving out answers at the table."""
        told = (p for p in self.turn.story.recent(8)[::-1] if p.role == "narration")
        cues = ((p.text, p.provenance.cue if p.provenance else {"facts": {}}) for p in told)
        return next((cue.get("facts", {}).get("told", text) for text, cue in cues if cue), "")

    def told_lately(self, task: str, passages: int) -> bool:
        told = (p.provenance.cue for p in self.turn.story.recent(passages) if p.provenance)
        return any(cue and cue["task"] == f"{GAME_ID}/{task}" for cue in told)

    def move(self, kind: str, **args: Any) -> Move:
        return self.turn.offers[kind].move(**args)

    def tell(self, kind: str, cue: Cue, **args: Any) -> Move:
        telling = self.turn.teller.tell(cue)
        text = telling.text[:TEXT_LIMIT]
        return self.turn.offers[kind].move(telling.provenance, text=text, **args)

    def words(self, *patterns: str, **slots: Any) -> str:
        return self.turn.teller.oracle.tell(patterns, slots, self.turn.rng)

    def pick(self, lines: Sequence[str]) -> str:
        return self.turn.teller.oracle.pick(lines, self.turn.rng)

    def reply(self, text: str, rule: str) -> Move:
        """An answer at the table, in set words, after which the turn is still the player's."""
        provenance = Provenance(by="oracle", sources=(rule,))
        return self.turn.offers["answer"].move(provenance, text=text[:TEXT_LIMIT])
