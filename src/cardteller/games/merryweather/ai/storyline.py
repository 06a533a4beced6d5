"""What the story's notes offer the AI: what is at hand, what is owed a return, and who is quiet."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from cardteller.games.merryweather.rules.skeleton import SCENES, SCENES_A_SEASON
from cardteller.games.merryweather.rules.view import PlayerView, YearView
from cardteller.language.names import mentions_any
from cardteller.table.story import Story
from cardteller.world.notebook import Note

_LATELY = 30  # passages in which a player's share of the talk is counted
_WORDS_A_MINUTE = 10  # that a Narrator who types nothing is credited with
_DROPPED = 2 * SCENES_A_SEASON  # scenes after which the humans have let a question go
_SINGULAR = {"s": "s", "is": "is", "has": "has", "was": "was", "does": "does"}
_PLURAL = {"s": "", "is": "are", "has": "have", "was": "were", "does": "do"}


@dataclass(frozen=True)
class Made:
    """A move that the AI made in an earlier beat."""

    move: str
    about: str
    scene: int
    where: str  # if it opened a scene


def words_for(note: Note) -> dict[str, str]:
    """Its name, and the words that agree with it, as the oracle's slots."""
    if "plural" in note.traits:
        return {"it": note.name, "they": "they", "them": "them", "their": "their", **_PLURAL}
    return {"it": note.name, "they": "it", "them": "it", "their": "its", **_SINGULAR}


def sort_of(note: Note) -> str:
    """Person, animal, place or thing."""
    return "animal" if note.traits.get("sort") == "animal" else note.kind


def being_at(place: Note | None, otherwise: str = "here") -> str:
    return f"{place.traits.get('preposition') or 'at'} {place.name}" if place else otherwise


class Storyline:
    def __init__(self, year: YearView, story: Story) -> None:
        self.year, self.story, self.notes = year, story, year.story
        self.place = self.notes.note(self.notes.where)

    @cached_property
    def made(self) -> list[Made]:
        """Read from the passages that stand, so a move that was struck was never made."""
        cues = (p.provenance.cue for p in self.story.passages.values() if p.provenance)
        plans = (cue.get("facts", {}).get("plan") for cue in cues if cue)
        return [
            Made(p["move"], p["about"], p["scene"], p.get("where", ""))
            for p in plans
            if p and "move" in p
        ]

    def times(self, about: str, *moves: str, this_scene: bool = False) -> int:
        return sum(
            made.about == about and (not moves or made.move in moves)
            for made in self.made
            if made.scene == self.year.scene_index or not this_scene
        )

    @cached_property
    def subjects(self) -> list[Note]:
        """The people, places and things, other than the friends and the Adversary."""
        cast = {n for p in self.year.players for n in (p.character, *p.character.split())}
        cast |= {npc.name for npc in self.year.npcs if npc.adversary} | {"the Adversary"}
        notes = (n for n in self.notes.notes if n.kind != "thread" and not n.closed)
        return [note for note in notes if note.name not in cast]

    @cached_property
    def company(self) -> list[Note]:
        return [note for note in self.subjects if note.name in self.notes.who]

    @cached_property
    def threads(self) -> list[Note]:
        notes = (note for note in self.notes.notes if note.kind == "thread" and not note.closed)
        return [thread for thread in notes if self.subject(thread)]

    def subject(self, thread: Note) -> Note | None:
        """What a question is about, or else where it was raised. Nobody absent will do."""
        here = [n for n in self.subjects if "gone" not in n.traits or "met" in n.traits]
        named = (note for note in here if mentions_any(thread.name, [note.name]))
        about = thread.traits.get("about")
        found = next((note for note in here if note.name == about), None)
        return found or next(named, None) or self.notes.note(thread.place)

    def is_at_hand(self, note: Note) -> bool:
        if note.kind == "person":
            return note in self.company
        lately = note.last_scene == self.year.scene_index
        return note == self.place or (lately and note.seen_at == (self.notes.where or ""))

    @cached_property
    def live(self) -> list[Note]:
        """The open questions that are in front of the friends: the humans' first, newest first."""
        near = (t for t in self.threads if (it := self.subject(t)) and self.is_at_hand(it))
        return sorted(near, key=lambda thread: (not thread.human, -thread.first))

    @property
    def untouched(self) -> Note | None:
        """What a human has raised in this scene, and the AI has yet to add to."""
        fresh = (t for t in self.live if t.human and t.scene == self.year.scene_index)
        return next((thread for thread in fresh if not self.times(thread.name)), None)

    @cached_property
    def left_behind(self) -> list[Note]:
        """The humans' questions from other scenes, the longest owed a return first."""
        old = (t for t in self.threads if t.human and t.scene < self.year.scene_index)
        away = (t for t in old if t not in self.live and not self.times(t.name, this_scene=True))
        return sorted(away, key=lambda t: (self._returns(t), t.first))

    @property
    def owed_a_return(self) -> Note | None:
        """A question from an earlier season that hasn't been heard of since."""
        season = self.year.scene_index // SCENES_A_SEASON
        old = (t for t in self.left_behind if t.scene // SCENES_A_SEASON < season)
        return next((thread for thread in old if not self._returns(thread)), None)

    def _returns(self, thread: Note) -> int:
        later = (m for m in self.made if SCENES[m.scene].season != SCENES[thread.scene].season)
        return sum(made.about == thread.name for made in later)

    def is_dropped(self, thread: Note) -> bool:
        """The humans have been reminded of it, and still have let it lie."""
        idle = self.year.scene_index - thread.human_scene >= _DROPPED
        return idle and bool(self._returns(thread))

    @property
    def focus(self) -> Note | None:
        """What the scene is about just now."""
        found = (*map(self.subject, self.live), *self.company, self.place)
        return next(filter(None, found), None)

    def dearest(self, among: Iterable[Note] | None = None) -> Note | None:
        """What the humans brought in and the year has dwelt on most."""
        asked = Counter(it.name for t in self.threads if t.human and (it := self.subject(t)))
        notes = (n for n in (self.subjects if among is None else among) if n.human)
        solid = (note for note in notes if note.traits.get("sort") != "idea")
        return max(solid, key=lambda n: (n.name in asked, n.times, -n.first), default=None)

    def quietest(self, players: Iterable[PlayerView]) -> PlayerView | None:
        words: Counter[str] = Counter()
        for passage in self.story.recent(_LATELY):
            words[passage.seat] += len(passage.text.split())
        scenes = self.year.scene_index + 1
        return min(
            players,
            key=lambda p: words[p.id] + _WORDS_A_MINUTE * p.minutes_narrated / scenes,
            default=None,
        )
