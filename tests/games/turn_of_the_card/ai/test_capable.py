"""An adventure told by a capable model, whose replies are written here."""

from cardteller.narration.updates import Drafted
from tests.support.adventuring import PICK
from tests.support.capable import capable
from tests.support.scripted_model import ScriptedModel

OPENING = (
    "Rain has just left off, and the cobbles shine like the backs of spoons. By the horse trough a"
    ' floury woman is wringing out her apron, humming. "Mind the puddles," says Nell. "The deep one'
    ' had a goose out of me on Tuesday." Behind her, an oak door keeps the office to itself.'
)
PLAYED = {
    "I ask Nell about the secret passage": (
        "Nell stops humming, which is like a clock stopping. She checks the office window, then the"
        ' stable. "You didn\'t get this from me," she says. "The brandy men burrowed in, years'
        ' back, right where I do the roasts. Feel round the back of the stove." The tune'
        " starts again, a little too fast."
    ),
    "I go to the stable": (
        "The stable is warm, and smells of straw and old harness. A man is propped against the end"
        ' stall with a stalk between his teeth. "You want a horse, there\'s none," says Osric. "You'
        " want talk, there's less. You decided to come in, you can decide to go out.\" A padlock"
        " holds the way to the loft, and a high wall the way to the roof."
    ),
    "I ask Osric about the tolls": (
        'The straw travels from one corner of his mouth to the other. "Tolls," says Osric. "Man'
        " could talk about tolls, if his throat wasn't so dry.\" He pats a coat pocket that hangs"
        ' flat and empty. "Silver, it was. Had my father\'s dent in it." He goes back to watching'
        " the rafters."
    ),
    "I go to the yard": (
        "Out in the yard the shutter is still at it. Nell has moved on to the second verse, and to"
        ' a different apron. "Got nothing out of him, did you?" she calls. "Nobody does, sober."'
    ),
}


def test_passages_are_kept_whole_with_their_dialogue(begin):
    with capable(OPENING, *PLAYED.values()) as (model, _):
        game = begin(model=model)
        assert OPENING in game.told
        for line, passage in PLAYED.items():
            assert game.do(line).last.text == passage


def test_the_prompt_has_the_whole_scene_and_story_even_after_a_reload_and_nothing_unfound(begin):
    with capable(OPENING, *PLAYED.values()) as (model, writer):
        game = begin(model=model, saved=True).do(*PLAYED).reload().do("I take the bucket")
    prompt = writer.told[-1]
    assert all(text in prompt for text in (OPENING, *PLAYED, *PLAYED.values()))
    scene = prompt.partition("# The scene")[2]
    for seen in ("the cook", "behind an oak door", "a pump", "a lantern", "Smugglers dug"):
        assert seen in scene
    everything = "\n".join(writer.mock.prompts) + str(game.table.story().passages)
    for unfound in ("moneylender", "Zanzibar", "gold coin"):
        assert unfound not in everything
    assert "Grimm" not in "\n".join(writer.mock.prompts)


def test_a_breach_that_no_word_check_sees_is_redrafted(begin):
    undone = "The pins are stiff with age. A minute later the smell of ink is all around you."
    held = "The hinges shriek, and the lock turns not at all. Nell winces in time to her tune."
    with capable(OPENING, undone, held, Breach=["none", "outcome", "none"]) as (model, writer):
        game = begin(model=model).rated("poor").do(PICK)
    assert held in game.told
    assert undone not in game.told
    assert "The attempt fails" in writer.told[-1]


def test_a_suspect_sentence_is_never_shown_unless_the_review_clears_it(begin):
    spoken = 'The bucket drips on the cobbles. "This will do nicely," you say. Nell snorts.'
    with capable(OPENING, spoken, Objections="upheld") as (model, writer):
        game, shown = begin(model=model), []
        game.sitting.subscribe(shown.append)
        game.do("I take the bucket")
    assert "it spoke for" in writer.reviews[1]
    assert not any("nicely" in each.sentence for each in shown if isinstance(each, Drafted))
    assert "nicely" not in game.told


def test_no_review_can_let_a_line_be_crossed(begin):
    crossing = "A spider drops out of the bucket. It runs for the trough."
    with capable(OPENING, crossing, crossing) as (model, _):
        game = begin(model=model).move("limits", lines="spiders").do("I take the bucket")
    assert "spider" not in game.last.text
    assert game.last.by == "oracle"


def test_a_fact_that_was_left_out_is_still_added(begin):
    with capable(OPENING, **{"Fact 1": "no"}) as (model, _):
        assert "Smugglers dug" in begin(model=model).do("I ask Nell about the secret passage").told


def test_a_hidden_thing_is_not_named_before_it_is_found_in_either_tier(begin):
    guess = "Something rattles in the bucket. It is a gold coin, wedged in the seam."
    small = ScriptedModel("The yard is wet. Nell hums.", guess, guess)
    with capable(OPENING, guess, guess) as (large, _):
        for model in (small, large):
            assert "coin" not in begin(model=model).do("I take the bucket").told


def test_what_is_proposed_may_run_to_two_sentences(begin):
    look = (
        "A lean-to with a cold forge and a warm cat. Every horseshoe on the wall has a toll ticket"
        " threaded through it, and none has been paid."
    )
    answers = {"New": "place", "Name": "the smithy", "Detail": look}
    with capable(OPENING, Command="go somewhere else", **answers) as (model, _):
        game = begin(model=model).do("I go to find a blacksmith")
    assert game.world.places[game.place].look == look


def test_an_adventure_is_worded_at_once_with_a_voice_for_each_person(begin):
    look = "Nets hang like wet washing. Somewhere a buoy bell keeps bad time."
    answers = {
        "Look": look,
        "Manner": "Counts things under her breath",
        "A saying": "Tide's wrong.",
    }
    with capable(**answers) as (model, _):
        game = begin(model=model, premise="Find the stolen lens of the lighthouse")
    assert game.world.places[game.place].look == look
    assert "Counts things under her breath." in {p.manner for p in game.world.people.values()}
    assert "Tide's wrong." in {p.says for p in game.world.people.values()}
    assert not game.sitting.ai.has_gaps(game.table.view("narrator"))
