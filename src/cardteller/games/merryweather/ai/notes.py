"""Taking notes on what the table tells: which of it is new, and which is known by other words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardteller.core.events import TABLE, Event
from cardteller.games.merryweather.ai.plot import first_name
from cardteller.games.merryweather.rules.story import StoryNoted
from cardteller.games.merryweather.rules.view import StoryView, YearView
from cardteller.language import tellings
from cardteller.language.decency import is_sexual
from cardteller.language.named import FIRM, Named
from cardteller.language.names import mentions, with_short_forms
from cardteller.language.nouns import namings
from cardteller.language.sentences import split
from cardteller.language.tellings import Question, Telling
from cardteller.language.topics import crosses
from cardteller.language.words import terms
from cardteller.table.events import Studied
from cardteller.table.story import Story
from cardteller.world.notebook import Jotting, Mention, Note, Sort, key

SETTING = ("Merryweather", "the Ancient")  # places that the table needn't bring in
_MOST_THINGS = 3  # new ones, from one stretch
_ODDITIES = 2  # that one seat opens in a scene without marking them
_KINDS: dict[str, Sort] = {"person": "person", "animal": "person", "place": "place"}


@dataclass(frozen=True)
class Stretch:
    text: str
    seat: str
    human: bool
    scene: int
    role: str = "narration"
    passage: int | None = None
    plan: Mapping[str, Any] | None = None  # what an AI seat meant by it, from its cue
    aloud: bool = False  # so that “I” might be anybody


def on_next_passage(story: Story, year: YearView) -> list[Event]:
    passage = next((p for p in story.passages.values() if p.id not in story.studied), None)
    if passage is None:
        return []
    scene = max(0, sum(each.id <= passage.scene for each in story.scenes) - 1)
    cue = (passage.provenance and passage.provenance.cue) or {}
    plan = cue.get("facts", {}).get("plan")
    human = passage.by == "human"
    stretch = Stretch(passage.text, passage.seat, human, scene, passage.role, passage.id, plan)
    studied = Studied(audience=TABLE, passages=(passage.id,), by_model=False)
    return [StoryNoted(audience=TABLE, jotting=jot(stretch, story, year)), studied]


def on_gist(told: str, story: Story, year: YearView) -> list[Event]:
    """The notes on what was told aloud, which stand or fall with its gist, the last passage.

    Only names, what happened and what is open are kept of it.
    """
    (gist,) = story.recent(1)
    stretch = Stretch(told, gist.seat, True, year.scene_index, passage=gist.id, aloud=True)
    jotting = jot(stretch, story, year)
    bare = tuple(mention.model_copy(update={"fact": ""}) for mention in jotting.mentions)
    return [
        StoryNoted(audience=TABLE, jotting=jotting.model_copy(update={"mentions": bare})),
        Studied(audience=TABLE, passages=(gist.id,), by_model=False),
    ]


def jot(stretch: Stretch, story: Story, year: YearView) -> Jotting:
    cast = [first_name(player) for player in year.players]
    speakers = (p for p in year.players if p.id == stretch.seat and not stretch.aloud)
    me = next(map(first_name, speakers), "somebody")
    limits = (*story.lines, *story.veils)
    fit = [s for s in split(stretch.text) if not is_sexual(s)]
    text = " ".join(s for s in fit if not any(crosses(s, limit) for limit in limits))
    telling = tellings.read(text, me, [*cast, *(player.character for player in year.players)])
    reader = _Reader(stretch, telling, year)
    narrated = stretch.role in ("narration", "recap")
    where = reader.where()
    found = [*reader.named(where, text), *reader.threads(), *reader.planned()]
    return Jotting(
        seat=stretch.seat,
        human=stretch.human,
        scene=stretch.scene,
        passage=stretch.passage,
        where=reader.name_of(where) if where else reader.plan.get("where"),
        happened=telling.happened if narrated else "",
        mentions=tuple(found),
    )


def known_as(named: Named, story: StoryView) -> Note | None:
    """The note that these words point back to: "the pool" is the drained swimming pool."""
    notes = sorted((n for n in story.notes if n.kind != "thread"), key=lambda n: -n.last)
    its, words = key("thing", named.name), set(terms(named.name))
    for note in notes:
        names = (note.name, *note.aliases)
        if its in (key("thing", n) for n in (with_short_forms(names) if named.proper else names)):
            return note
    if named.new or not words:
        return None
    # A bare "the man" is nobody from a season ago, but "the fifth plate" is that plate.
    near = (n for n in notes if len(words) > 1 or n.human or story.told - n.last < 8)
    fitting = (n for n in near if n.traits.get("noun") == named.noun or named.proper)
    return next((note for note in fitting if words <= set(terms(note.name))), None)


class _Reader:
    def __init__(self, stretch: Stretch, telling: Telling, year: YearView) -> None:
        self.stretch, self.telling, self.story = stretch, telling, year.story
        self.cast = {n: first_name(p) for p in year.players for n in (p.character, first_name(p))}
        self.narrated = stretch.role in ("narration", "recap")
        self.plan = stretch.plan or {}
        # The AI's passages are read for new things only where it meant to bring some in.
        self.invents = stretch.human or self.plan.get("move") == "new"
        self.leads = self.invents and stretch.role != "speech"

    def name_of(self, named: Named) -> str:
        if named.name in self.cast:
            return self.cast[named.name]
        # It may point back to earlier in this stretch.
        words = set(terms(named.name))
        same = (n for n in self.telling.named if n.noun == named.noun and not named.new)
        first = next((n for n in same if words <= set(terms(n.name))), named)
        return note.name if (note := known_as(first, self.story)) else first.name

    def where(self) -> Named | None:
        """Humans move the story. The AI does so only where it has no place yet, or means to."""
        place, here = self.telling.place, self.story.note(self.story.where)
        if place is None or self.stretch.role == "speech":
            return None
        stale = here is None or here.last_scene < self.stretch.scene
        if not self.stretch.human:
            free = self.plan["where"] == "" if "where" in self.plan else not here and self.invents
            return place if self.narrated and free and place.score >= FIRM else None
        first_word = self.narrated and (stale or not (here and here.human_scene >= 0))
        return place if first_word or place.score > FIRM or place.reached else None

    def named(self, where: Named | None, text: str) -> Iterator[Mention]:
        topics = [question.about for question in self._questions()]
        things = [n for n in self.telling.named if n.sort == "thing"][:_MOST_THINGS]
        roles = {name: role for each in split(text) for name, role in namings(each)}
        for named in self.telling.named:
            name, kind = self.name_of(named), _KINDS.get(named.sort, "thing")
            kind = "place" if name in SETTING else kind
            aliases: tuple[str, ...] = ()
            if named.name in roles:
                people = (n for n in self.telling.named if n.sort == "person")
                earlier = (n for n in people if mentions(n.name, roles[named.name]))
                name, aliases = self.name_of(next(earlier, named)), (named.name,)
            note = self.story.note(name)
            kept = named is where or named in topics or (named.proper and self.narrated)
            if kind == "person" and self.stretch.human:
                # Whoever a player speaks to or goes up to is there.
                kept = kept or bool(named.here) or (self.narrated and named.here is False)
            elif self.narrated and self.stretch.human:
                kept = kept or kind == "place" or named in things
            if not (note or kept) or name in self.cast or (name in SETTING and named is not where):
                continue
            traits = {"noun": named.noun, "sort": named.sort}
            traits |= {"plural": "yes"} if named.plural else {}
            traits |= {"proper": "yes"} if named.proper else {}
            traits |= {"gone": "yes"} if named.here is False else {}
            traits = {} if note and "noun" in note.traits else traits
            traits |= {"met": "yes"} if named.here else {}
            traits |= {"preposition": named.preposition} if named is where else {}
            # The AI's passages may speak of somebody who is elsewhere.
            sure = not note or (self.narrated and (self.stretch.human or named.here is False))
            yield Mention(
                kind=note.kind if note else kind,
                name=name,
                new=self.stretch.human or not note,
                fact=named.said * self.narrated,
                aliases=aliases,
                here=(named.here if kind == "person" else True) if sure else None,
                traits=traits,
            )

    def _questions(self) -> Sequence[Question]:
        """Not every line is a mystery. A scene's first oddities are, as is whatever is marked."""
        if not self.leads:
            return []
        if not self.stretch.human:  # it brings in one thing, and leads with it
            new = (n for n in self.telling.named if n.new and n.sort in _KINDS.keys() | {"thing"})
            return [Question(named.said, named, False) for named in new][:1]
        scene = self.stretch.scene
        threads = (n for n in self.story.notes if n.kind == "thread" and not n.closed)
        mine = sum(n.scene == scene and n.by == self.stretch.seat for n in threads)
        fresh = mine < _ODDITIES
        return [
            each
            for each in self.telling.questions
            if (each.asked or fresh) and (self.narrated or (each.asked and self.telling.place))
        ]

    def threads(self) -> Iterator[Mention]:
        names = {self.name_of(named) for named in self.telling.named}
        open_ = [n for n in self.story.notes if n.kind == "thread" and not n.closed]
        touched = [note for note in open_ if note.traits.get("about") in names]
        solved = self.stretch.human and self.narrated and self.telling.explains
        for note in touched:
            yield Mention(kind="thread", name=note.name, closed=True if solved else None)
        if not self.stretch.human and self.invents:
            # The AI has one question of its own at a time, unless a human has taken one up.
            stale = (n for n in open_ if n.human_scene < 0 and n not in touched)
            yield from (Mention(kind="thread", name=n.name, closed=True) for n in stale)
        for each in self._questions():
            about = self.name_of(each.about) if each.about else ""
            if any(n.traits.get("about") == about and (solved or not each.asked) for n in touched):
                continue
            traits = ({"about": about} if about else {}) | ({"asked": "yes"} if each.asked else {})
            yield Mention(kind="thread", name=each.text, new=True, traits=traits)

    def planned(self) -> Iterator[Mention]:
        yield from map(Mention.model_validate, self.plan.get("mentions", ()))
