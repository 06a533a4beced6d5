"""The one move that a beat makes. The table's story comes first, and then the tables."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from cardteller.core.text import capital
from cardteller.games.merryweather.ai import stock
from cardteller.games.merryweather.ai.likenesses import scores
from cardteller.games.merryweather.ai.plot import IN_THE_ANCIENT, Plot, first_name
from cardteller.games.merryweather.ai.storyline import being_at, sort_of, words_for
from cardteller.games.merryweather.rules.skeleton import SCENES, WEAKNESS
from cardteller.world.notebook import Mention, Note

_MOVES_A_SCENE = 3  # on one of the humans' questions
_RETURNS_A_SCENE = 2
_BETWEEN_STEPS = 6  # beats
_SORT_LIKENESS = 0.55
_STOCK = 3  # the weight of the scene's own material, where the humans have made no place


@dataclass(frozen=True)
class Development:
    move: str  # worsen, hint, answer, want, return, spotlight, or one from the tables
    told: str  # the oracle's words
    about: str = ""  # the question, person or seat that it is counted against
    subject: str = ""  # what the model's first sentence starts with
    facts: dict[str, str] = field(default_factory=dict)  # for the model
    mentions: tuple[Mention, ...] = ()  # what it changes in the notes
    then: str = ""  # set words that follow the passage

    def plan(self, plot: Plot) -> dict[str, Any]:
        """It is saved with the passage, and read when notes are taken on that."""
        mentions = [each.model_dump(mode="json", exclude_defaults=True) for each in self.mentions]
        scene = plot.year.scene_index
        return {"move": self.move, "about": self.about, "scene": scene, "mentions": mentions}


def next_development(plot: Plot) -> Development:
    line, rng = plot.storyline, plot.fixed(f"move {plot.year.beat}")
    if plot.hunted:
        return _menace(plot, rng)
    if thread := line.untouched:
        return _worsen(plot, thread, whole_scene=True)
    here = [made.move for made in line.made if made.scene == plot.year.scene_index]
    if plot.follows_a_human and line.focus:
        return _worsen(plot, line.live[0] if line.live else line.focus, whole_scene=True)
    if (thread := line.owed_a_return) and "return" not in here:
        return bring_back(plot, thread)
    options = _options(plot, here)
    weights = plot.oracle.table("scene-moves")[plot.year.scene.id] | {"new": _STOCK}
    moves = [move for move in options if weights[move] and [move] != here[-1:]]
    if not moves:
        return _new(plot)
    return options[rng.choices(moves, [weights[move] for move in moves])[0]]()


def _options(plot: Plot, here: list[str]) -> dict[str, Callable[[], Development]]:
    line, options = plot.storyline, dict[str, Callable[[], Development]]()
    unspent = [t for t in line.live if line.times(t.name, this_scene=True) < _MOVES_A_SCENE]
    if unspent:
        options["worsen"] = lambda: _worsen(plot, unspent[0])
    # A person's part is told by what they want.
    clued = [t for t in unspent if (it := line.subject(t)) and sort_of(it) != "person"]
    if clued := [t for t in clued if t.human and line.times(t.name, "hint") < 2]:
        options["hint"] = lambda: _hint(plot, clued[0])
    if people := [note for note in line.company if _has_more_to_do(plot, note)]:
        options["want"] = lambda: _act_on_want(plot, people[-1])
    if line.left_behind and here.count("return") < _RETURNS_A_SCENE:
        options["return"] = lambda: bring_back(plot, line.left_behind[0])
    if line.focus and plot.quietest and here and "spotlight" not in here[-8:]:
        options["spotlight"] = lambda: _spotlight(plot)
    if not plot.on_their_ground and not any(thread.human for thread in unspent):
        options["new"] = lambda: _new(plot)
    return options


def _has_more_to_do(plot: Plot, note: Note) -> bool:
    """A want is told in steps, with time between. A Key NPC has an errand instead."""
    line = plot.storyline
    steps = len(plot.oracle.table("wants")[0]["steps"]) if note.human else 1
    lately = any((m.move, m.about) == ("want", note.name) for m in line.made[-_BETWEEN_STEPS:])
    key = any(npc.name == note.name for npc in plot.year.npcs)
    return (
        sort_of(note) == "person" and not (lately or key) and line.times(note.name, "want") < steps
    )


def _worsen(plot: Plot, about: Note, *, whole_scene: bool = False) -> Development:
    """`about` is a question or, where the humans have raised none, whatever they left us with."""
    is_thread = about.kind == "thread"
    it = (plot.storyline.subject(about) if is_thread else about) or about
    sort = sort_of(it)
    if sort == "thing" or (sort == "place" and it != plot.storyline.place):
        found = scores(
            "thing-sorts", it.name.rpartition("'s ")[2].removeprefix("the "), plot.library
        )
        best = max(found, key=found.__getitem__)
        sort = best if found[best] >= _SORT_LIKENESS else "other"
    told = plot.say(f"{{#worsen-{sort}}}", **words_for(it))
    rest = rest_of_scene(plot, it, whole=whole_scene) if it.human else ""
    # The AI's own questions are there for the humans to take up, and lapse if they don't.
    lapses = is_thread and about.human_scene < 0
    return Development(
        "worsen",
        f"{told} {rest}".strip(),
        about.name,
        # Started on a thing's bare name, a small model describes it afresh, and differently.
        capital(it.name) if it.kind == "person" else f"{plot.say('{#next-moments}')} {it.name}",
        {"question": about.name * is_thread, "it": it.name, "sort": sort_of(it)},
        (Mention(kind="thread", name=about.name, closed=True),) * lapses,
    )


def rest_of_scene(plot: Plot, it: Note | None, *, whole: bool = False) -> str:
    """A word on who else is there and on the place, or on one of them."""
    line, parts = plot.storyline, []
    if others := [n for n in line.company if n != it and sort_of(n) == "person"]:
        other = plot.rng.choice(others)
        parts.append(plot.say("{#witnesses}", **words_for(other), other=other.name))
    if line.place and line.place != it and (whole or not parts):
        bent = plot.rng.random() < 0.4
        parts.append(plot.say(f"{{#bends-{plot.year.scene.id}}}" if bent else "{#surroundings}"))
    return " ".join(parts)


def _secret(plot: Plot, thread: Note) -> Any:
    """The same all year for one question, and different for the next."""
    secrets = plot.oracle.table("secrets")
    earlier = sum(
        n.kind == "thread" and n.human for n in plot.year.story.notes if n.first < thread.first
    )
    return secrets[(plot.all_year("secrets").randrange(len(secrets)) + earlier) % len(secrets)]


def _hint(plot: Plot, thread: Note) -> Development:
    it = plot.storyline.subject(thread) or thread
    hint = _secret(plot, thread)["hints"][plot.storyline.times(thread.name, "hint")]
    told = plot.say(hint, **words_for(it))
    return Development("hint", told, thread.name, facts={"question": thread.name, "it": it.name})


def _act_on_want(plot: Plot, person: Note) -> Development:
    wants, line = plot.oracle.table("wants"), plot.storyline
    taken = [note.traits.get("wants") for note in line.subjects]
    own = [each for each in wants if each["want"] == person.traits.get("wants")]
    want = plot.rng.choice(own or [each for each in wants if each["want"] not in taken] or wants)
    step = want["steps"][min(line.times(person.name, "want"), len(want["steps"]) - 1)]
    # It is always the same friend that they are after.
    who = first_name(plot.all_year(person.name).choice(plot.friends))
    return Development(
        "want",
        plot.say(step, **words_for(person), who=who),
        person.name,
        plot.say("{It} want{s} {want}, and", **words_for(person), want=want["want"]),
        {"it": person.name, "want": want["want"], "known": "".join(person.facts[:1])},
        (Mention(kind="person", name=person.name, traits={"wants": want["want"]}),),
    )


def bring_back(plot: Plot, thread: Note, arrived: Note | None = None, **where: str) -> Development:
    """A question that the humans have dropped is answered, once there is an Adversary to blame."""
    line, year = plot.storyline, plot.year
    it, season = line.subject(thread) or thread, SCENES[thread.scene].season
    when = f"last {season}" if season != year.scene.season else f"earlier this {season}"
    origin = being_at(year.story.note(thread.place), "in town")
    if arrived:
        where = {"there": "here", "place": arrived.name}
    slots = words_for(it) | where | {"when": when, "origin": origin}
    facts = {"question": thread.name, "it": it.name, "when": when}
    if line.is_dropped(thread) and year.scene_index >= WEAKNESS and sort_of(it) == "thing":
        told = plot.say(_secret(plot, thread)["answer"], **slots)
        settled = (Mention(kind="thread", name=thread.name, closed=True),)
        return Development("answer", told, thread.name, mentions=settled)
    if arrived and arrived.name == thread.place and it.kind != "person":
        still = (Mention(kind=it.kind, name=it.name, here=True),)
        told = plot.say("{#still-there}", **slots)
        return Development("return", told, thread.name, capital(it.name), facts, still)
    indoors = year.scene_index >= IN_THE_ANCIENT
    sort = "thing" if "gone" in it.traits else sort_of(it)
    told = plot.say("{#returns-in-the-ancient}" if indoors else f"{{#returns-{sort}}}", **slots)
    comes = sort in ("person", "animal") and not indoors
    arrival = (Mention(kind="person", name=it.name, here=True),) * comes
    return Development("return", told, thread.name, capital(it.name) * comes, facts, arrival)


def _spotlight(plot: Plot) -> Development:
    player, it = plot.quietest, plot.storyline.focus
    assert player and it
    who = first_name(player)
    return Development(
        "spotlight",
        plot.say("{#spotlights}", **words_for(it), who=who),
        player.id,
        plot.say(f"{{#singling-out-{it.kind}}}", **words_for(it), who=who),
        {"it": it.name, "who": who},
        then=plot.say("{#spotlight-questions}", who=who),
    )


def _menace(plot: Plot, rng: Random) -> Development:
    """The Adversary uses the year against them."""
    line = plot.storyline
    unused = (t for t in line.threads if t.human and not line.times(t.name, "taunt"))
    thread = next(unused, None)
    if thread and (it := line.subject(thread)) and rng.random() < 0.4:
        return Development("taunt", plot.say("{#taunts}", **words_for(it)), thread.name)
    theirs = plot.on_their_ground
    return Development("menace", plot.say("{#menaces}") if theirs else stock.development(plot))


def _new(plot: Plot) -> Development:
    """The tables' streets and lawns would contradict a place that the humans made."""
    theirs = plot.on_their_ground and plot.year.scene_index < IN_THE_ANCIENT
    if theirs and plot.npc and plot.npc.name in plot.year.story.who and plot.rng.random() < 0.5:
        return Development("business", plot.say(f"{{#business-{plot.npc.disposition}}}"))
    if theirs and plot.storyline.place and plot.rng.random() < 0.2:
        return Development("bend", plot.say(f"{{#bends-{plot.year.scene.id}}}"))
    return Development("new", plot.say("{#finds}") if theirs else stock.development(plot))
