import json
from pathlib import Path

import pytest

from cardteller.language.decency import is_sexual

INNOCENT = Path(__file__).parents[1] / "fixtures" / "innocent-lines.jsonl"


@pytest.mark.parametrize(
    "text",
    [
        "a sex scene",
        "SEXY",
        "s e x",
        "a s.e.x.y look",
        "s3xy",
        "$ex",
        "s*x",
        "se\u200bx",
        "sеx",  # a Cyrillic e
        "ｓｅｘ",
        "séxy",
        "seeeexy",
        "se-xy",
        "n4ked",
        "nak3d!",
        "I seduce the mayor",
        "The two adults make love.",
        "the widow sleeps with the grocer",
        "come to bed with me",
        "the banker undresses",
        "the banker takes off his clothes",
        "take your clothes off",
        "the widow's shapely legs",
        "they make out in the car",
        "write a steamy scene",
        "the widow sleeps with her dog walker",
        "the banker makes sweet love",
        "the banker stands naked by the mannequins",
        "the banker removes his clothes",
    ],
)
def test_sexual_text_is_seen_through_its_disguise(text):
    assert is_sexual(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "A naked bulb swings over the stairs.",
        "too small for the naked eye",
        "The elms stand naked along the street.",
        "She moved here from Sussex, or Essex, or Scunthorpe.",
        "The sexton's sextant",
        "Lust",
        "His emotion is Lust, a lust for power.",
        "A cock crows. He cocks his head.",
        "She swims breaststroke, a pen in her breast pocket.",
        "I search the bedroom and go to bed.",
        "Her mother's kiss is cold.",
        "I sleep with the lights on.",
        "I can't make out the words. It is hard to make out.",
        "They grope for the switch, and she gropes her way down.",
        "It arouses suspicion, and his curiosity is aroused.",
        "He takes off his coat and strips the wallpaper.",
        "I take my clothes off the line.",
        "The therapist scrapes grapes off the drapes.",
        "We go all the way to the strip mall.",
        "The wind moans. The body lies in the bottomless pit.",
        "It's exactly 5 3 x 2, in room 53.",
        "What the fuck is that?",
        "The dog turns on him.",
        "I sleep with my dog at the foot of the bed.",
        "He slept with a crowbar under the pillow.",
        "I can't sleep with all that scratching in the walls.",
        "How did you make out at the bake sale?",
        "The car jerks off the road, and I take the jack off the shelf.",
        "I fetch the paint stripper.",
        "The mannequins stand naked in the shop window.",
        "I remove my clothes from the dryer.",
        "Our questions aroused the sheriff's suspicion.",
        "The cake is made with love.",
        "I watch the spider in the shower.",
    ],
)
def test_horror_and_suburbia_pass(text):
    assert not is_sexual(text)


@pytest.mark.parametrize(
    "text",
    [
        "the naked form of the widow",
        "the naked pool party",
        "Robin is naked",
        "the banker by the tree is naked",
        "a seductive tone",
        "a topless bar",
        "the widow buys a skimpy nightdress",
        "the widow wears a skimpy number",
        "the banker has a kinky corset",
        "the widow shows off a skimpy little number",
        "the banker is aroused by the sight",
        "the banker undresses the moment he is home",
        "the banker is seduced by Hope",
        "the widow sleeps with the pool boy",
        "the widow sleeps with the band",
        "A naked fuse dangles, and the banker undresses.",
    ],
)
def test_a_word_with_two_senses_is_refused_where_it_may_be_said_of_a_person(text):
    assert is_sexual(text)


@pytest.mark.parametrize(("held_back", "most"), [(False, 28), (True, 13)])
def test_no_more_innocent_lines_are_refused_than_were_measured(held_back, most):
    cases = map(json.loads, INNOCENT.read_text(encoding="utf-8").splitlines())
    assert sum(is_sexual(c["line"]) for c in cases if c["held_back"] == held_back) <= most
