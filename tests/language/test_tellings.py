import pytest

from cardteller.language.tellings import read


@pytest.mark.parametrize(
    ("text", "place", "people", "about"),
    [
        ("um ok so were at the mall and the guard is asleep lol", "the mall", ["the guard"], None),
        ("At the flea market a lady sells jars.", "the flea market", ["the lady"], "the lady"),
        ("At the dump we find our own sofa.", "the dump", [], "the friends' own sofa"),
        ("We're in the barn. The vent answers in Latin.", "the barn", [], "the vent"),
        ("WE RUN TO THE POLICE STATION", "the police station", [], None),
        ("we go to jakes house. the doorbell is warm", "Jake's house", [], "the doorbell"),
        ("Theres a kid at the skate park named Milo", "the skate park", ["Milo"], "Milo"),
        ("It's the night of the county fair. A clown waves.", "the county fair", None, "the clown"),
        ("My grandmother's kitchen. Rain on the windows.", "Ann's grandmother's kitchen", [], None),
        ("We wait in the barn. Mr. Orr, who died in May, is gone.", "the barn", [], None),
        ("At the bakery Mrs. Orr is icing a cake.", "the bakery", ["Mrs. Orr"], None),
        ("We're in the barn. The radio asks where Mr. Orr is.", "the barn", [], None),
        ("We walk into the barn and it is a lot longer than before.", "the barn", [], None),
    ],
)
def test_a_telling_gives_its_place_its_people_and_its_question(text, place, people, about):
    telling = read(text, "Ann", ["Ann", "Bo"])
    assert telling.place.name == place
    assert people is None or [each.name for each in telling.named if each.here] == people
    assert about is None or telling.questions[-1].about.name == about


def test_an_ordinary_moment_opens_no_question():
    assert not read("We sit in the diner. We order fries.", "Ann", ["Ann"]).questions


def test_a_long_speech_is_not_left_open():
    said = read(f'The clerk says "{"so very long " * 30}."', "Ann", ["Ann"]).happened
    assert said.count('"') == 2
