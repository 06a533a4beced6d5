"""Listening at a table of each game, from the words onward."""

import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.narration.memory.summaries import summary
from cardteller.registry import find_game
from cardteller.sitting.hearing.ears import HEARD
from cardteller.sitting.hearing.scribe import Scribe
from cardteller.table.chronicle import export
from tests.support.evening import three_friends
from tests.support.mock_model import MockModel

OPENING = (
    "Okay, so we're in the boathouse, and the door swings shut by itself. Who wants pizza? "
    "Mrs. Kowalski is waiting for us with a lantern. How many cards do I draw? "
    "Nobody knows who left the wet footprints."
)


@pytest.fixture
def app(tmp_path):
    with App(tmp_path, "none") as opened:
        yield opened


class Room:
    def __init__(self, sitting):
        self.sitting, self.table = sitting, sitting.table
        self.scribe = Scribe(sitting, find_game(self.table.game.id).ears())

    def say(self, text=""):
        """The passages that follow, once the table has paused."""
        before = set(self.table.story().passages)
        self.scribe.hear(text, 0)
        self.scribe.tick(0, paused=True)
        self.sitting.advance()
        return [p for p in self.table.story().passages.values() if p.id not in before]

    def move(self, seat, kind, /, **args):
        self.sitting.submit(seat, Move(kind, args))
        self.sitting.advance()

    @property
    def view(self):
        return self.table.view(None)

    @property
    def save(self):
        return export(self.table, "jsonl")


@pytest.fixture
def evening(app):
    evening = three_friends(app)
    evening.play("ann 6")
    evening.play("ann 3 1")
    return evening


@pytest.fixture
def room(evening):
    return Room(evening.sitting)


def friend(room):
    return next(seat for seat in room.table.seats if seat.controller == "ai" and seat.character)


def pass_to_the_ai(evening):
    while evening.view.narrator in evening.humans:
        bidders = [seat for seat in evening.humans if "pass" in evening.offers(seat, due=True)]
        evening.play(f"{bidders[0]} pass" if bidders else "ann minute")


def test_the_story_is_noted_and_the_talk_is_not_saved(room):
    (note,) = room.say(OPENING)
    story = room.view.story
    assert (story.where, story.who) == ("the boathouse", ("Mrs. Kowalski",))
    assert "footprints" in story.threads[-1]
    told = room.table.story()
    for drawn in (note.text, export(room.table, "md"), summary(told, told.scenes[-1])):
        assert "boathouse" in drawn
    assert [w for w in ("wants pizza", "I draw", "waiting for us", "Okay") if w in room.save] == []


def test_a_note_is_corrected_and_struck_as_a_passage_is(room):
    (note,) = room.say(OPENING)
    room.move("bo", "edit", passage=f"p{note.id}", text="We are in the bathhouse.")
    assert (room.view.story.where, room.view.story.who) == ("the bathhouse", ())
    room.move("bo", "x-card")
    assert (room.view.story.where, room.table.story().passages) == (None, {})


def test_notes_keep_to_the_tables_limits(room):
    room.scribe.hear("We sneak into the barn. There are spiders all over the ceiling.", 0)
    room.move("bo", "limits", lines="spiders")
    room.say("Somebody is having sex behind the door. A tarantula is watching from the stairs.")
    assert room.view.story.where == "the barn"
    assert not any(word in room.save for word in ("ceiling", "tarantula", "sex"))


def test_the_ai_takes_up_the_narration_with_no_recap(evening, room):
    room.say(OPENING)
    pass_to_the_ai(evening)
    assert room.scribe.awaited
    assert "narration" in [p.role for p in room.say() if p.by == "oracle"]
    assert not room.scribe.awaited
    assert room.say() == room.say("Pass the chips, please.") == []
    assert "oracle" in [p.by for p in room.say("We follow the footprints down to the river.")]


def test_with_no_story_heard_the_ai_still_asks_for_one(evening, room):
    pass_to_the_ai(evening)
    assert room.say("Who wants pizza?") == []
    assert evening.offers("ann")["act"].label == "Recap"


def test_the_ai_waits_for_a_pause_but_not_for_ever(evening, room):
    room.scribe.hear(OPENING, 0)
    pass_to_the_ai(evening)
    room.scribe.tick(5, paused=False)
    assert room.scribe.awaited
    room.scribe.tick(13, paused=False)
    assert (room.scribe.awaited, room.view.story.where) == (False, "the boathouse")


def test_an_owed_principle_is_ticked_off_by_the_story_and_not_by_a_reminder(evening, room):
    evening.play("bo 2 1")
    (owed,) = room.view.owed
    room.say(f"Don't forget you have to work in the {owed.principle}.")
    assert room.view.owed == (owed,)
    room.say(f"At the bottom of the stairs we find the {owed.principle}, and it's still warm.")
    assert room.view.owed == ()
    assert owed.principle in room.table.history(None)[-1].text


def test_speech_plays_no_card_and_casts_no_vote(evening, room):
    evening.play("bo interrupt 10 6")
    hands = [room.table.view(seat).hand for seat in evening.humans]
    vote = room.view.vote
    room.say("I vote yes. Yes. I play the seven of hearts. We all vote yes and climb the fence.")
    assert (vote, [room.table.view(seat).hand for seat in evening.humans]) == (
        room.view.vote,
        hands,
    )
    assert vote


def test_the_ais_friend_answers_to_its_name_and_the_question_is_not_saved(room):
    name = friend(room).character.split()[0]
    (answer,) = room.say(f"{name}, where did the milkman go?")
    assert (answer.seat, answer.role) == (friend(room).id, "speech")
    assert "milkman go" not in room.save
    human = room.table.seat("bo").character.split()[0]
    assert all(p.by == "human" for p in room.say(f"{human}, where did the milkman go?"))


def test_the_ai_takes_no_notes_on_its_own_voice_or_on_dictation(evening, room):
    room.say(OPENING)
    pass_to_the_ai(evening)
    told = " ".join(p.text for p in room.say())
    assert told
    assert room.say(told) == []
    room.scribe.ignore("I open the trapdoor very slowly.")
    assert room.say("I open the trap door very slowly.") == []


def party(app, **answers):
    table = app.new_table("turn-of-the-card", None, answers, "seed")
    sitting = app.sit(table)
    sitting.advance()
    return Room(sitting)


def test_a_human_narrators_spoken_story_reaches_the_ledger_and_the_chronicle(app):
    room = party(app, players="Ann, Mara", narrator="human")
    (note,) = room.say(
        "You come to the old mill. Captain Reyes is waiting on the porch. I'm starving."
    )
    assert (note.speaker, note.role) == (HEARD, "narration")
    assert "Captain Reyes" in [entry.subject for entry in room.table.story().ledger]
    assert "old mill" in export(room.table, "md")
    assert "starving" not in room.save


def test_an_ai_that_takes_over_from_a_human_narrator_starts_where_the_story_is(app):
    room = party(app, players="Ann, Mara", narrator="human")
    room.move("narrator", "open", text="It begins.")
    room.say("You come to the old mill. Captain Reyes is waiting with a lantern. It's ticking.")
    room.move("narrator", "seat", seat="narrator")
    room.move(room.view.spotlight, "act", text="I look around")
    seen = room.view.world
    assert (seen.place.name, seen.people[0].name) == ("the old mill", "Captain Reyes")


def test_a_companion_answers_without_a_turn_being_taken_or_the_world_changed(tmp_path, monkeypatch):
    with MockModel(default='Nothing good, I should think."') as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        with App(tmp_path, "openai:mock") as app:
            room = party(app, players="Mara", companions=1)
            before, name = room.view, friend(room).character.split()[0]
            (answer,) = room.say(f"What is behind that curtain, {name}?")
            room.say("We find a trapdoor under the rug, and the key is in it.")
    assert "Nothing good" in answer.text
    assert "behind that curtain" in mock.prompts[-1]
    assert "behind that curtain" not in room.save
    assert room.view == before
