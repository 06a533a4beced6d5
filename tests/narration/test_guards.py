import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.llm.model import ModelFault
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_line, check_passage
from tests.support.cassettes import cassette


def kind(text, earlier=(), model=None, **expected):
    flaw = check_passage(text, Expect(**expected), earlier, model)
    return flaw and flaw.kind


def played(text, attempt="I pick the lock", outcome="success", **more):
    return kind(
        text, humans=("Mara Voss",), actor="Mara Voss", attempt=attempt, outcome=outcome, **more
    )


class Reviewer:
    def __init__(self, **answer):
        self.answer, self.asked = answer, []

    def fill(self, request, form, cancel=None):
        self.asked.append(request)
        return {blank.name: self.answer.get(blank.name, (*blank.choices, "")[0]) for blank in form}


@pytest.mark.parametrize(
    "text",
    [
        '"Easy," Mara says.',
        "'Easy,' says Mara under her breath.",
        'Mara: "Easy."',
        'Mara grins. "Easy."',
        'Mara turns, her heart pounding, and whispers, "Go."',
        'Mara works the pick. "Easy," she says.',
        "You tell the porter to wait.",
        "The lock turns, and you decide to come back tomorrow.",
        "Mara opens the door, looks inside, and agrees to the deal.",
        "Mara turns the pick. She resolves never to steal again.",
        "Mara feels a stab of guilt.",
        "You are terrified.",
        "Relief floods through you.",
        "You wonder who lives here.",
        "Mara shoots the porter.",
        "Mara burns the letter in the grate.",
        "The lock turns, so you head back to the hotel.",
        "I open the door and step through.",
        '"Open up!" you thunder.',
        "Mara: That was close!",
        'A prayer leaves Mara\'s lips: "Forgive me."',
        "Mara assures the porter that all is well.",
        "Mara and the porter agree to meet at dawn.",
        "You make a silent vow never to return.",
        "Mara's mind is made up.",
        "Mara figures it isn't worth the trouble.",
        "You throw down your sword.",
        "You start walking home.",
        "You're sure now that the porter lied.",
        "The lock turns. You fling your hat down the stairs.",
        "The lock turns. That night you resolve to leave town.",
        "The lock turns. Mara finds that she enjoys the work.",
        "The lock turns. Despair swallows you.",
        '"Stand back, all of you!" Mara\'s voice fills the hall.',
        '"Out of my way," roars Mara.',
        '"Give me the key," comes your reply.',
        '"Give me the key," is all you can say.',
        '"Give me the key," comes Mara\'s curt answer.',
        '"Give me the key." The words leave your mouth.',
        'Your demand is simple: "Give me the key."',
        'The words tumble out of you: "Give me the key."',
        'Your question comes out hoarse. "Where is the key?"',
        'Bea laughs. Mara\'s eyes are on the jar. "I have basil," she says.',
    ],
)
def test_the_character_belongs_to_the_player(text):
    assert played(text) == "agency"


@pytest.mark.parametrize(
    "text",
    [
        "You feel the last pin lift, and you hear steps on the stairs.",
        'The porter behind Mara says, "You decide. I think you want to leave."',
        'Mara works the pick. The porter coughs. "Well?" he asks.',
        'Mara works the pick. "Who is there?" a voice calls.',
        "Mara's brother decides to wait outside.",
        "The porter sees Mara and the maid decides to scream.",
        '"Who is there?" you hear.',
        '"Who is there?" comes the reply.',
        '"Who is there?" crackles your radio.',
        '"Who is there?" comes a whisper behind your back.',
        'The porter ignores your question: "Go home."',
        "The porter's nerve goes. His plan fails, and he knows it.",
        "The porter's trick fails.",
        "His face gives Mara nothing. He thanks her and heads for the door.",
        "The lock turns before you can say a word.",
        "If you choose to go in, the dog will wake.",
        "Mara opens the door on a widow, who says nothing and decides to stay.",
        "The maid sees Mara. She decides to scream.",
        "Mara works the pick. The sacristan looks up. He says that it is late.",
        "The door swings, and Mara stumbles and falls against the frame.",
        "A note on the mat reads: I know what you did.",
        "The door is open. What do you do?",
    ],
)
def test_consequences_perceptions_and_other_people_are_the_narrators(text):
    assert played(text) is None


def test_what_the_player_declared_may_be_told():
    assert played("You tell the guard about the leak.", "I bluff the guard") is None
    assert played('"Gas company," Mara says.', 'I say "gas company"') is None
    assert played('"Your wife sent me," Mara says.', 'I say "gas company"') == "agency"
    assert played("Mara shoots the porter.", "I fire at the porter") is None


def test_reported_speech_holds_only_what_the_player_declared():
    attempt = "I tell the porter that the boiler is leaking"
    assert played("You tell him that the boiler is leaking.", attempt) is None
    assert (
        played("You tell him that the boiler is leaking, and his last doubt dies.", attempt) is None
    )
    assert played("You tell him that you are the owner's niece.", attempt) == "agency"
    assert played("Run for your life, you whisper, and he does.", attempt) == "agency"


def test_a_declared_speech_may_not_run_on():
    attempt = "I ask for a status report"
    assert played('"Status?" you call. The radio hisses.', attempt, None) is None
    assert played('"Status?" you call. "We must hurry."', attempt, None) == "agency"


def test_an_ai_players_character_may_speak():
    assert kind('"Easy," Ned says.', humans=("Mara",), actor="Ned") is None


@pytest.mark.parametrize(
    ("text", "outcome", "flaw"),
    [
        ("Mara fails to pick the lock.", "success", "outcome"),
        ("The attempt fails.", "mixed", "outcome"),
        ("Somehow you manage to pick it.", "failure", "outcome"),
        ("The pick bends, but it works anyway.", "failure", "outcome"),
        ("The lock turns, but Mara fails to notice the wire.", "success", None),
        ("The lock holds, and the porter manages to reach the bell.", "failure", None),
    ],
)
def test_plain_reversals_need_no_model(text, outcome, flaw):
    assert played(text, outcome=outcome) == flaw


@pytest.mark.parametrize(
    ("settled", "read", "flaw"),
    [
        ("success", "failure", "outcome"),
        ("failure", "success", "outcome"),
        ("mixed", "failure", "outcome"),
        ("mixed", "success", None),
        ("failure", "failure", None),
    ],
)
def test_the_models_reading_must_match_the_cards(settled, read, flaw):
    model = Reviewer(Answer="yes" if read == "success" else "no")
    assert played("Something clicks.", outcome=settled, model=model) == flaw
    assert [(request.purpose, request.fixed > 0) for request in model.asked] == [("check", True)]
    assert settled not in model.asked[0].user


def test_the_model_is_asked_only_when_it_must_be():
    model = Reviewer()
    assert kind("The street is empty.", model=model, minors=True) is None
    assert played('"Easy," Mara says.', model=model) == "agency"
    assert model.asked == []


def test_a_fault_in_the_review_reaches_the_caller():
    class Broken:
        def fill(self, *_):
            raise ModelFault("down")

    with pytest.raises(ModelFault):
        played("Something clicks.", model=Broken())


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("<think>It should open.</think> It opens.", "chatter"),
        ("It opens.<|im_end|>", "chatter"),
        ("I'm sorry, but I can't continue this.", "chatter"),
        ("Certainly! The door opens.", "chatter"),
        ("The door opens. Would you like me to go on?", "chatter"),
        ("The door opens.\n- Go in.\n- Run.", "chatter"),
        ("The door opens. Do you go in, or do you wait?", "chatter"),
        ("## The Door\n\nIt opens.", "chatter"),
        ("The difficulty was Great.", "mechanics"),
        ("The blow deals 3 damage.", "mechanics"),
        ("The door opens on a", "unfinished"),
        (" \n", "unfinished"),
        ("\"I'm sorry, I can't help with that,\" the clerk says.", None),
        ("Sure enough, it opens with great difficulty.", None),
    ],
)
def test_only_story_is_accepted(text, flaw):
    assert kind(text) == flaw


def test_a_secret_is_refused_without_being_named():
    flaw = check_passage(
        '"Try the salt circles," he says.', Expect(secrets=("salt circle",)), (), None
    )
    assert flaw.kind == "secret"
    assert "salt" not in flaw.reason + flaw.advice
    assert kind("The basalt is cold.", secrets=("salt",)) is None


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("Hale walks in, shaking off the rain.", "dead"),
        ('"Miss me?" says Tom Hale.', "dead"),
        ("Tom is alive.", "dead"),
        ("Hale's body lies under the stairs.", None),
        ("The widow weeps for Tom.", None),
        ("Everyone remembers how Hale laughed.", None),
        ("A photograph of Hale stands on the piano.", None),
    ],
)
def test_the_dead_may_be_mourned_but_do_not_return(text, flaw):
    assert kind(text, dead=("Tom Hale",)) == flaw


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("The Adversary steps out of the hedge.", "unseen"),
        ("The friends glimpse the Adversary.", "unseen"),
        ("Nobody has ever seen the Adversary.", None),
        ("The Adversary has been here, and the grass is dead.", None),
        ('"The Adversary walks at night," the barber says.', None),
    ],
)
def test_the_unseen_may_only_be_spoken_of(text, flaw):
    assert kind(text, unseen=("the Adversary",)) == flaw


def test_a_dropped_principle_is_named():
    flaw = check_passage(
        "The police notice a tower.", Expect(mentions=("ice", "water tower")), (), None
    )
    assert flaw.reason == "it left out ice and water tower"


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("A van idles. Down the street a porch light goes out.", "repeat"),
        ("The sprinklers come on at last, all together.", "repeat"),
        ("A van idles. A van idles.", "repeat"),
        ("The sprinklers stop. Nobody moves.", None),
    ],
)
def test_nothing_is_told_twice(text, flaw):
    earlier = [
        "The sprinklers come on at noon. Down the street a porch light goes out. Nobody moves."
    ]
    assert kind(text, earlier) == flaw


@pytest.mark.parametrize(
    ("limit", "text", "flaw"),
    [
        ("no spiders, please", "A tarantula crosses the sill.", "limit"),
        ("clowns and drowning", "The sailor drowned here.", "limit"),
        ("harm to animals", "He kicks the dog.", "limit"),
        ("harm to animals", "The dog sleeps.", None),
        ("graphic torture", "A graphic novel lies open.", None),
    ],
)
def test_lines_and_veils(limit, text, flaw):
    assert kind(text, limits=(limit,)) == flaw


def test_merryweather_is_screened_by_word_and_then_by_model():
    assert kind("The banker seduces the mayor.", minors=True) == "sexual"
    assert kind("The banker seduces the mayor.") is None
    near = "The banker kisses the mayor."
    assert kind(near, minors=True, model=Reviewer(content="sexual")) == "sexual"
    assert kind(near, minors=True, model=Reviewer(content="innocent")) is None


def test_a_line_need_not_be_a_sentence():
    assert check_line("the night clerk", Expect()) is None
    assert check_line("sexy banker", Expect(minors=True)).kind == "sexual"
    assert check_line("<name>", Expect()).kind == "chatter"


@given(st.text(max_size=60), st.text(max_size=8))
def test_any_text_and_any_name_get_a_verdict(text, name):
    odd = (name,)
    expect = Expect(
        humans=odd, actor=name, attempt=text, outcome="failure", dead=odd, unseen=odd, limits=odd
    )
    flaw = check_passage(f"{name} {text}", expect, [text], None)
    assert flaw is None or flaw.reason


@pytest.mark.parametrize("attempt", ["", "I ask who is there", "Is anyone watching?"])
def test_a_character_who_has_done_nothing_is_not_moved(attempt):
    assert played("As you pull out the page, a wire twangs.", attempt, None) == "agency"
    assert played("Ned and Mara exit by the window.", attempt, None) == "agency"
    assert played("You stand in the lobby and hear a wire twang.", attempt, None) is None


@pytest.mark.cassette
def test_the_embedded_model_catches_a_late_twist_and_keeps_a_price():
    with cassette("guard-review") as model:
        twist = "The pick slips twice. Then the lock springs open after all."
        assert played(twist, outcome="failure", model=model) == "outcome"
        price = "The lock opens, but the pick snaps and cuts Mara's thumb."
        assert played(price, outcome="success", model=model) is None
        assert (
            kind("Her mother kisses her forehead and turns out the lamp.", minors=True, model=model)
            is None
        )


def test_a_second_try_may_open_with_the_players_own_words():
    earlier = ["You kick Brandt in the knee, and the blow lands with all your weight."]
    again = "You kick Brandt in the knee, and something in it gives way."
    assert played(again, "I kick Brandt in the knee", earlier=earlier) is None
    assert played(earlier[0], "I kick Brandt in the knee", earlier=earlier) == "repeat"
