import pytest

from cardteller.core.offers import Move
from cardteller.games.merryweather.ai.storyline import words_for
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES, SHOWDOWN
from cardteller.narration.oracle import Oracle
from cardteller.world.notebook import Note
from tests.support.evening import hand_over, play_year, told

POOL = (
    "We're in the drained swimming pool. Somebody has set a dinner table in the deep end, "
    "and the fifth plate is still warm."
)
ELSEWHERE = [
    "We go to the laundromat, where Mrs. Kowalski is folding the same towel over and over.",
    "We're at the bowling alley. The jukebox plays our answering machine messages.",
    *(f"We sit in the {place}." for place in ["diner", "library", "garage", "gym", "church"] * 2),
]


def plans(evening):
    cues = (p.provenance.cue for p in evening.passages if p.provenance and p.provenance.cue)
    return [plan for cue in cues if "move" in (plan := cue["facts"].get("plan", {}))]


@pytest.mark.parametrize(
    ("opening", "named"),
    [
        (POOL, ("the fifth plate", "the drained swimming pool")),
        ("ok so were at the car wash and dale wont stop staring lol", ("Dale", "the car wash")),
        ("the four of us r in bo's treehouse n the radio is on", ("radio", "Bo's treehouse")),
    ],
)
def test_the_next_beat_names_the_tables_own_place_and_subject(app, opening, named):
    beat = hand_over(told(app, opening)).text.lower()
    assert all(name.lower() in beat for name in named), beat


def test_it_varies_its_moves_and_neither_leaves_nor_solves_the_humans_scene(app):
    evening = told(app, POOL)
    hand_over(evening)
    for _ in range(5):
        evening.go_on()
    assert evening.view.story.where == "the drained swimming pool"
    assert "fifth plate" in evening.view.story.threads[0]
    assert len({plan["move"] for plan in plans(evening)}) >= 3


def test_it_turns_to_the_player_who_has_said_least(app):
    evening = told(app, POOL)
    evening.play("bo act I look under the table and count the chairs twice")
    hand_over(evening)
    evening.until(lambda view: any(plan["move"] == "spotlight" for plan in plans(evening)))
    assert next(p["about"] for p in plans(evening) if p["move"] == "spotlight") == "cy"


def test_a_struck_opening_is_in_no_later_beat(app):
    evening = told(app, POOL)
    evening.sitting.submit("bo", Move("x-card"))
    beat = hand_over(evening).text
    assert "fifth plate" not in beat
    assert "swimming pool" not in beat


def test_a_year_grows_from_what_the_humans_told(app):
    evening = told(app, POOL, minutes=12)
    play_year(evening, ELSEWHERE)
    autumn = evening.table.story().scenes[3].id
    later = [p.text for p in evening.passages if p.scene >= autumn and p.by != "human"]
    assert any("the fifth plate" in text for text in later)


def test_the_ai_casts_the_story_s_own_people_and_makes_the_adversary_from_its_things(app):
    evening = told(app, f"{POOL} Mrs. Kowalski is serving.", minutes=4)
    for seat in evening.humans:
        evening.sitting.submit(seat, Move("seat", {"seat": seat}))
    while evening.view.scene_index < SHOWDOWN:
        assert evening.sitting.step() or evening.table.tick(skip_ahead=True)
    view, reveal = evening.view, evening.table.story().scenes[REVEAL].id
    assert "Mrs. Kowalski" in [npc.name for npc in view.npcs]
    theirs = [note.name for note in view.story.notes if note.human and note.kind == "thing"]
    entrance = next(
        p for p in evening.passages if p.scene == reveal and view.adversary.name in p.text
    )
    for grown in (entrance.text, view.weakness):
        assert any(name in grown for name in theirs)
    wants = {
        passage.provenance.cue["facts"]["want"]
        for passage in evening.passages
        if passage.seat == view.players[3].id and passage.role == "action"
    }
    assert len(wants) > 1


def patterns(entry):
    if isinstance(entry, str):
        return [entry]
    entries = (
        entry.values() if isinstance(entry, dict) else entry if isinstance(entry, list) else ()
    )
    return [pattern for each in entries for pattern in patterns(each)]


def test_the_story_tables_cover_every_scene_and_sort_and_have_no_unknown_slot():
    oracle = Oracle("merryweather")
    assert set(oracle.table("scene-moves")) == {scene.id for scene in SCENES}
    names = [f"bends-{scene.id}" for scene in SCENES]
    names += [f"worsen-{sort}" for sort in (*oracle.table("thing-sorts"), "person", "animal")]
    slots = dict.fromkeys(("there", "place", "who", "shouted", "adversary", "lost"), "x")
    slots |= words_for(Note("thing", "the plate", "ann", True, 0, "", 0, 0, 0, 0))
    for name in (*names, "secrets", "wants", "friend-wants", "finds", "spotlights"):
        for pattern in patterns(oracle.table(name)):
            assert "{" not in oracle.tell([pattern], slots, None)
