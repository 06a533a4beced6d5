import pytest

from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.desk.desk import ONLOOKER
from cardteller.games.merryweather.rules.skeleton import SCENES
from cardteller.library.library import Library
from cardteller.narration.oracle import Oracle
from cardteller.registry import find_game
from tests.desk.test_desk import Writer
from tests.support.tables import state_of, still_table, tell

MW, TOTC = "merryweather", "turn-of-the-card"
TOLD = "We are in the laundromat. Mrs. Okafor is guarding a red sock, and nobody knows why."
KINDS = [
    (MW, "scene", {"season": "summer", "scene": 1}),
    (MW, "npc", {"card": "QD", "disposition": "negative"}),
    (TOTC, "complication", {}),
    (TOTC, "arcana", {"card": "The Moon"}),
]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("library"))


def ideas(library, game, kind, args, steer="", table=None, model=None, count=3, **more):
    desk = find_game(game).open_desk(library, model, table, table and ONLOOKER)
    return list(desk.options(Move(kind, {**args, "steer": steer}), count, seed=1, **more))


def told_table(game):
    table = still_table(game, setup=int(game == TOTC))
    tell(table, TOLD)
    return table


@pytest.mark.parametrize("request_", KINDS)
@pytest.mark.parametrize("pasted", [False, True])
def test_every_idea_has_the_storys_place_person_and_matter(library, request_, pasted):
    source = {"notes": TOLD} if pasted else {"table": told_table(request_[0])}
    found = ideas(library, *request_, **source)
    assert len({idea.text for idea in found}) == 3
    for idea in found:
        assert all(name in idea.text for name in ("laundromat", "Mrs. Okafor", "red sock"))
        assert not idea.notice


def test_an_adventure_gives_what_is_in_sight_and_no_secret(library):
    table = still_table(TOTC, setup=4)
    table.submit("narrator", Move("open", {"text": "It is late."}))
    seen, world = table.view(None).world, state_of(table).world
    desk = find_game(TOTC).open_desk(library, None, table, "narrator")
    for idea in desk.options(Move("complication"), 8, seed=1):
        assert seen.place.name in idea.text
        assert world.adventure.premise not in idea.text
        assert not any(fact.words in idea.text for fact in world.facts.values())


@pytest.mark.parametrize("request_", KINDS)
@pytest.mark.parametrize(
    ("steer", "has", "lacks"),
    [
        ("not at the laundromat", "Okafor", "laundromat"),
        ("leave Okafor out of it", "sock", "Okafor"),
        ("at the quarry, at night", "quarry", "\0"),
        ("the lights go out", "The lights go out.", "\0"),
        ("with a goose, and no sock", "goose", "sock"),
    ],
)
def test_a_steer_is_followed(library, request_, steer, has, lacks):
    for idea in ideas(library, *request_, steer, notes=TOLD):
        assert has in idea.text and lacks not in idea.text
        assert not idea.notice


def test_a_mood_chooses_rows_that_suit_it(library):
    rows = Oracle(TOTC).table("desk-troubles")
    funny = {row["trait"] for row in rows if "funny" in row.get("suits", ())}
    found = ideas(library, TOTC, "complication", {}, "funnier", notes=TOLD)
    assert {idea.said("Could call for").partition(",")[0] for idea in found} == funny


def test_an_npc_is_who_the_steer_describes(library):
    for idea in ideas(library, *KINDS[1], "a dentist"):
        assert idea.said("Look").startswith("A dentist, ")


def test_what_cannot_be_followed_is_said(library):
    [idea] = ideas(library, *KINDS[2], "at the quarry, in rhyme", count=1)
    assert "quarry" in idea.text
    assert idea.notice == "The desk couldn't follow “in rhyme”."


def test_what_words_cannot_show_is_said(library):
    [idea] = ideas(library, *KINDS[0], "no adults", count=1)
    assert idea.notice == "The desk can't tell whether this follows “no adults”."


def test_a_steer_across_a_line_is_refused_and_one_that_keeps_to_it_is_not(library):
    notes = f"{TOLD}\nLines: spiders"
    with pytest.raises(BadInput, match="crosses one of the table's lines or veils: spiders"):
        ideas(library, *KINDS[0], "a tarantula", notes=notes)
    assert len(ideas(library, *KINDS[0], "no spiders", notes=notes)) == 3


def test_a_line_keeps_the_storys_own_words_out_too(library):
    for idea in ideas(library, *KINDS[0], notes=f"{TOLD} No socks."):
        assert "Okafor" in idea.text and "sock" not in idea.text


def test_long_notes_are_refused(library):
    with pytest.raises(BadInput, match="under 2,000"):
        ideas(library, *KINDS[0], notes="mill " * 500)


def test_braces_in_notes_and_steers_stay_text(library):
    [idea] = ideas(library, *KINDS[2], "a {#desk-also} falls", notes="At {place}.", count=1)
    assert idea.said("Complication")


@pytest.mark.parametrize(
    "strayed",
    [
        "A goose blocks a door somewhere.",
        "Mrs. Okafor bars the door of the laundromat.",
        "In the laundromat, Mrs. Okafor sets a goose on a priest.",
    ],
)
def test_a_draft_that_leaves_the_story_or_the_steer_is_redrafted(library, strayed):
    kept = "Mrs. Okafor lets a goose into the laundromat."
    model = Writer(*({"complication": c, "if ignored": "It gets worse."} for c in (strayed, kept)))
    [idea] = ideas(library, *KINDS[2], "a goose, no priest", model=model, notes=TOLD, count=1)
    assert (idea.by, idea.said("Complication")) == ("model", kept)
    assert "nobody knows why" in model.prompts[0]
    assert "priest" not in model.prompts[0]


def test_the_model_may_not_speak_for_the_friends(library):
    opening = 'In the laundromat, the friends say, "We took the red sock, Mrs. Okafor."'
    draft = {"opening": opening, "complication": "It hums.", "stakes": "It may stop."}
    [idea] = ideas(library, *KINDS[0], model=Writer(draft, draft), notes=TOLD, count=1)
    assert idea.by == "oracle"


def test_a_draft_that_runs_on_is_cut_and_keeps_its_own_consequence(library):
    more = "A dryer stops. Steam rises. A bell rings. Dogs bark. Night falls."
    draft = {
        "complication": f"Mrs. Okafor locks the laundromat. {more}",
        "if ignored": "It floods.",
    }
    [idea] = ideas(library, *KINDS[2], model=Writer(draft), notes=TOLD, count=1)
    assert idea.by == "model" and "Night falls" not in idea.text
    assert idea.said("If ignored") == "It floods."


def test_each_scene_has_three_rows_of_its_own():
    rows = Oracle(MW).table("desk-scenes")
    assert all(sum(scene.id in row.get("scenes", ()) for row in rows) >= 3 for scene in SCENES)
