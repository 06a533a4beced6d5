"""What an AI seat has behind its screen for one move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from cardteller.core.events import Provenance
from cardteller.core.offers import Move
from cardteller.core.text import TEXT_LIMIT
from cardteller.games.turn_of_the_card.rules.people import sheet_ids
from cardteller.games.turn_of_the_card.rules.rulings import Ruling, Stakes
from cardteller.games.turn_of_the_card.rules.view import Person, TableView
from cardteller.narration.cue import Cue
from cardteller.sitting.ai_seats import Turn
from cardteller.world.world import World


@dataclass
class Screen:
    turn: Turn

    @property
    def view(self) -> TableView:
        return cast(TableView, self.turn.view)

    @property
    def world(self) -> World:
        """For the Narrator alone."""
        assert self.view.secrets
        return self.view.secrets.world

    @property
    def stakes(self) -> Stakes | None:
        return self.view.secrets.stakes if self.view.secrets else None

    @property
    def players(self) -> list[Person]:
        return [p for p in self.view.characters if not p.npc and p.condition == "standing"]

    @property
    def situation(self) -> str:
        """The last things that the Narrator told."""
        return " ".join(p.text for p in self.turn.story.recent(6) if p.role == "narration")

    def person_of(self, who: str) -> str:
        """The world's id for an NPC's sheet, if it has one."""
        return next((id_ for id_, sheet in sheet_ids(self.world).items() if sheet == who), "")

    def move(self, kind: str, ruling: Ruling | None = None, /, **args: Any) -> Move:
        return replace(self.turn.offers[kind].move(**args), ruling=ruling)

    def tell(self, kind: str, cue: Cue, ruling: Ruling | None = None, /, **args: Any) -> Move:
        telling = self.turn.teller.tell(cue)
        move = self.move(kind, ruling, text=telling.text[:TEXT_LIMIT], **args)
        return replace(move, provenance=telling.provenance)

    def reply(self, text: str, rules: Sequence[str], ruling: Ruling | None = None) -> Move:
        """An answer in set words, after which the turn is still the player's."""
        move = self.move("answer", ruling, text=self.turn.teller.in_set_words(text)[:TEXT_LIMIT])
        return replace(move, provenance=Provenance(by="oracle", sources=tuple(rules)))

    def words(self, *patterns: str, **slots: Any) -> str:
        return self.turn.teller.oracle.tell(patterns, slots, self.turn.rng)

    def pick(self, lines: Sequence[str]) -> str:
        return self.turn.teller.oracle.pick(lines, self.turn.rng)
