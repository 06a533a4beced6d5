"""The year so far, for a table that is picking it up. The cards alone are enough to tell it."""

from collections.abc import Iterator

from cardteller.core.text import listed
from cardteller.core.view import Recap, SceneRecap
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES
from cardteller.games.merryweather.rules.state import KeyNpc, State
from cardteller.games.merryweather.rules.story import open_threads

_THREADS = 5
_PULLS = {"success": "won", "mixed": "tied", "failure": "lost"}


def recap(state: State) -> Recap:
    scenes = range(state.scene_index + 1)
    return Recap(
        tuple(SceneRecap(_told(state, index), " ".join(_played(state, index))) for index in scenes),
        tuple(filter(None, _standing(state))),
    )


def _told(state: State, index: int) -> str:
    """Where the scene went, whom it brought in, and what came up."""
    friends = {name for player in state.players for name in player.character.split()}
    new = [n for n in state.notebook.notes.values() if n.scene == index and n.name not in friends]
    visited = {note.place for note in new}
    known = (note for note in state.notebook.notes.values() if note.name in visited)
    places = [f"{note.traits.get('preposition', 'at')} {note.name}" for note in known]
    people = [n.name for n in new if n.kind == "person" and "gone" not in n.traits]
    facts = {"were": places[:3], "met": people[:4]}
    parts = [f"{verb} {listed(names)}" for verb, names in facts.items() if names]
    went = f"The friends {', and '.join(parts)}." if parts else ""
    # What is still open is listed by itself.
    over = [note.name for note in new if note.kind == "thread" and note.closed]
    return " ".join(filter(None, [went, *over[:1]]))


def _played(state: State, index: int) -> Iterator[str]:
    deeds = [deed for deed in state.deeds if deed.scene == index]
    if narrators := dict.fromkeys(deed.seat for deed in deeds if deed.kind == "narrated"):
        yield f"{listed(state.player(seat).name for seat in narrators)} narrated."
    if bought := dict.fromkeys(f"“{deed.what}”" for deed in deeds if deed.kind == "bought"):
        yield f"Principle{'s' * (len(bought) > 1)}: {listed(bought)}."
    for npc in (npc for npc in state.npcs if npc.scene == index):
        yield f"{'The Adversary' if index == REVEAL else 'Key NPC'}: {_npc(npc)}."
    pulls = [(state.player(d.seat).character, d.what) for d in deeds if d.kind == "pulled"]
    counts = (
        f"{who} {_PULLS[outcome]} {pulls.count((who, outcome))}"
        for who, outcome in dict.fromkeys(pulls)
    )
    if pulls:
        yield f"Challenge Pulls: {listed(counts)}."
    yield from (f"{state.player(d.seat).character} died." for d in deeds if d.kind == "died")


def _npc(npc: KeyNpc) -> str:
    return npc.name if npc.archetype in npc.name else f"{npc.name} ({npc.archetype})"


def _standing(state: State) -> Iterator[str]:
    yield " ".join(_present(state))
    threads = open_threads(state.notebook)
    # The oldest is the one most likely to have been forgotten.
    shown = [*threads[:1], *threads[1:][1 - _THREADS :]]
    yield from (f"Still open: {thread.name}" for thread in shown)
    if npcs := [_npc(npc) for npc in state.npcs if npc != state.adversary]:
        yield f"Key NPCs: {listed(npcs)}."
    if foe := state.adversary:
        look = foe.about.partition(". ")[0].rstrip(".")
        weakness = f": {state.weakness.rstrip('.')}" if state.weakness else " isn't known yet"
        yield f"The Adversary is {_npc(foe)}{look and ', '}{look}. Its weakness{weakness}."
    if dead := [player.character for player in state.players if player.dead]:
        yield f"Dead: {listed(dead)}."


def _present(state: State) -> Iterator[str]:
    book, scene = state.notebook, state.scene
    if state.recess:
        after = SCENES[state.scene_index + 1]
        yield f"{scene.season.title()} is over. {after.season.title()} is next: {after.purpose}."
    elif not state.over:
        yield f"It is {scene.season}, scene {scene.number}."
    if place := book.place:
        fresh = place.last_scene == state.scene_index and not state.recess
        company = f", with {listed(note.name for note in book.people)}" if book.people else ""
        there = f"{place.traits.get('preposition', 'at')} {place.name}"
        yield f"The friends {'are' if fresh else 'were last'} {there}{company}."
    if book.happened and not any(note.name in book.happened for note in book.threads):
        yield f"Last told: {book.happened}"
    if owed := [f"“{state.almanac.dates[date].principle}”" for date in state.owed]:
        yield f"The Narrator still owes {listed(owed)}."
