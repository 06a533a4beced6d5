from cardteller.language.nouns import kind_of, names_in


def test_names_are_told_from_the_first_words_of_sentences():
    sentence = 'Behind Dr. Vane, Ottoline Pruitt says, "Look at Elm Street."'
    assert [name.split()[-1] for name in names_in(sentence)] == ["Vane", "Pruitt", "Street"]
    assert names_in("Rain falls on the roof.") == []


def test_a_setting_s_own_place_is_not_taken_for_a_person():
    sentence = "All of Dunwich sleeps."
    assert kind_of("Dunwich", sentence, ()) == "person"
    assert kind_of("Dunwich", sentence, ["Dunwich"]) == "place"
