import pytest

from cardteller.core.cards import PLAYING_DECK
from cardteller.core.errors import BadInput
from cardteller.core.tarot import TAROT_DECK
from cardteller.desk.answers import answer
from cardteller.library.cards import look_up_cards
from cardteller.library.corpus import load_corpus
from cardteller.library.library import Library
from cardteller.llm.model import ModelFault
from cardteller.registry import games_meant
from tests.support.cassettes import cassette

GAMES = games_meant(None)
TOTC = games_meant("turn-of-the-card")


class Replies:
    def __init__(self, passage="1", text="", fault=None):
        self.reply, self.fault, self.requests = {"passage": passage, "answer": text}, fault, []

    def fill(self, request, form, cancel=None):
        self.requests.append(request)
        if self.fault:
            raise self.fault
        return self.reply


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def test_with_no_model_the_passage_is_the_answer(library):
    found = answer("can I retry a failed check", games=TOTC, library=library, model=None)
    assert found.by == "passages"
    assert found.answer == f"{found.passages[0].text} [Trying again (house rule)]"
    assert found.text(GAMES).startswith("Trying again (house rule)\n")


def test_a_models_answer_is_cut_to_two_sentences_and_cited(library):
    model = Replies(text="**No.** A failed attempt stands. Change approach. Have fun!")
    found = answer("can I retry a failed check", games=GAMES, library=library, model=model)
    assert found.by == "model"
    assert found.answer == (
        "A failed attempt stands. Change approach. [Turn of the Card: Trying again (house rule)]"
    )


@pytest.mark.parametrize(
    ("game", "question", "first", "says"),
    [
        ("merryweather", "what does the 7 of clubs do", "mw.narration-cards", "for 7 minutes"),
        ("merryweather", "A♥?", "mw.story-cards", "the number 1"),
        ("merryweather", "what is the QC for", "mw.reserve", "Love and Envy"),
        ("totc", "page of coins, worth?", "totc.card-ranks", "two ranks to a Push in any"),
        ("totc", "what does death do", "totc.major", "Death is a Major Arcana"),
        (None, "I drew the three of swords", "totc.card-ranks", "one rank to a Push in Swords"),
    ],
)
def test_a_named_card_is_looked_up_without_the_model(library, game, question, first, says):
    model = Replies()
    found = answer(question, games=games_meant(game), library=library, model=model)
    assert (found.passages[0].id, model.requests) == (first, [])
    assert says in found.answer
    assert found.text(GAMES).startswith(found.card)


def test_every_card_has_an_entry_whose_passages_exist():
    cards = [("merryweather", card.name) for card in PLAYING_DECK]
    for game, name in (*cards, *(("turn-of-the-card", card) for card in TAROT_DECK)):
        entry = look_up_cards(f"what does {name} do", game)
        assert entry.settles and name in entry.says and " ." not in entry.says
        assert set(entry.passages) <= load_corpus().keys()


@pytest.mark.parametrize(
    "question",
    ["is death permanent", "can I use strength as a Trait", "is a club a weapon", "I have 3 cups"],
)
def test_everyday_words_name_no_card(question):
    assert not any(look_up_cards(question, game) for game in GAMES)


def test_more_about_a_named_card_is_searched_for_by_its_kind(library):
    games, question = games_meant("merryweather"), "when does my 9 of hearts come back to my hand"
    found = answer(question, games=games, library=library, model=None)
    assert "mw.scene-end" in [passage.id for passage in found.passages]
    assert found.lead.startswith("The Nine of Hearts is a Narration Card.")


def test_the_passage_that_the_model_chose_comes_first(library):
    plain = answer("armor", games=TOTC, library=library, model=None)
    found = answer("armor", games=TOTC, library=library, model=Replies("2", "It helps."))
    assert found.passages[:2] == plain.passages[1::-1]


def test_silence_is_null_with_a_model_and_without(library):
    model = Replies("none", "Yes, certainly.")
    assert answer("how do I bake sourdough", games=TOTC, library=library, model=None).answer is None
    assert answer("sourdough", games=TOTC, library=library, model=model).answer is None
    assert model.requests == []
    found = answer("does armor rust", games=TOTC, library=library, model=model)
    assert found.answer is None
    assert found.text(GAMES).startswith("The rules don't say.")


def test_a_model_that_cites_a_passage_but_finds_nothing_in_it_is_silent(library):
    model = Replies("1", "The rules don't specify rust.")
    assert answer("does armor rust", games=TOTC, library=library, model=model).answer is None


def test_a_model_may_not_rule_on_what_a_weak_match_never_mentions(library):
    model = Replies("1", "There is no encumbrance limit.")
    found = answer(
        "what is the encumbrance limit for luggage",
        games=TOTC,
        library=library,
        model=model,
    )
    assert (found.answer, found.by) == (None, "model")


@pytest.mark.parametrize(
    "model",
    [
        Replies(fault=ModelFault("The server is down.")),
        Replies(text="It takes 19 days."),
        Replies(text="It takes eleven days."),
        Replies(text="It takes about"),
        Replies(text="Yes."),
        Replies(text="Cards can be spent to heal."),
        Replies(text="Brawn doesn't recover at one rank a day."),
        Replies(text="A medic doubles the rate."),
    ],
)
def test_the_passage_stands_in_for_a_failed_or_invented_answer(library, model):
    found = answer("how long does healing take", games=TOTC, library=library, model=model)
    assert (found.by, found.passages[0].id) == ("passages", "totc.healing")
    assert found.answer.startswith("Brawn recovers")
    assert "stand in" in found.notice


@pytest.mark.parametrize(
    ("game", "shown"), [("merryweather", False), (None, False), ("totc", True)]
)
def test_a_books_sexual_passage_is_kept_from_merryweather(library, tmp_path, game, shown):
    notes = tmp_path / "notes.txt"
    notes.write_text("The banker Voss has sex with the widow at the motel.", encoding="utf-8")
    library.add(notes)
    found = answer("who is Voss", games=games_meant(game), library=library, model=None)
    assert ("motel" in found.text(GAMES)) == shown


def test_a_models_sexual_answer_is_kept_from_merryweather(library):
    model = Replies(text="It means wanting sex.")
    found = answer(
        "how do I play Lust", games=games_meant("merryweather"), library=library, model=model
    )
    assert found.by == "passages"
    assert "wanting" not in found.text(GAMES)


@pytest.mark.parametrize("question", ["", " ?? ", "why " * 600])
def test_a_question_must_be_one(library, question):
    with pytest.raises(BadInput):
        answer(question, games=GAMES, library=library, model=None)


@pytest.mark.cassette
def test_the_embedded_model_answers_from_the_passages_or_not_at_all(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:  # keyword search, while recording too
        patch.setenv("CARDTELLER_MODELS", str(tmp_path))
        library = Library(tmp_path / "library")
    with cassette("rules-answers") as model:
        healing = answer("how fast does Health heal?", games=TOTC, library=library, model=model)
        silent = answer("does armor rust in the rain?", games=TOTC, library=library, model=model)
    assert healing.by == "model"
    assert "week" in healing.answer and healing.answer.endswith("[Healing]")
    assert silent.answer is None
