from dataclasses import replace
from threading import Event

import pytest

from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.offers import Move
from cardteller.core.tarot import MAJOR_ARCANA
from cardteller.desk.desk import MOST_OPTIONS
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.faces import ARCHETYPES, DISPOSITIONS
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES
from cardteller.library.corpus import load_corpus
from cardteller.library.library import Library
from cardteller.llm.model import ModelFault
from cardteller.registry import find_game
from tests.support.cassettes import cassette
from tests.support.tables import state_of, still_table, tell

MW, TOTC = "merryweather", "turn-of-the-card"
SUMMER = Move("scene", {"season": "summer", "scene": 1})
THIEF = Move("npc", {"card": "KS", "disposition": "negative"})
TOWER = Move("arcana", {"card": "XVI"})
CUES = [
    *((MW, Move("scene", {"season": s.season, "scene": s.number})) for s in SCENES),
    *((MW, Move("npc", {"card": c, "disposition": d})) for c in ARCHETYPES for d in DISPOSITIONS),
    *((TOTC, Move("arcana", {"card": card})) for card in MAJOR_ARCANA),
]
PERSON = {
    "look": "a man in two hats",
    "want": "To take the porch.",
    "secret": "He has no back.",
    "line": '"Was that yours?"',
}


def desk_of(game, *parts):
    return find_game(game).open_desk(*parts)


class Writer:
    """Fills each form with the next answer, which may be a fault or a function of the prompt."""

    def __init__(self, *answers):
        self.answers, self.prompts = list(answers), []

    def fill(self, request, form, cancel=None):
        self.prompts.append(request.user)
        answer = self.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        return answer(request.user) if callable(answer) else answer


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def ann_narrating():
    table = still_table(MW)
    table.submit("ann", Move("grab", {"card": "10"}))
    return table


def note(table, subject, kind="person", **more):
    args = {"subject": subject, "fact": "Keeps bees.", "kind": kind, **more}
    table.submit(table.seats[0].id, Move("note", args))


def test_each_of_the_58_cues_gives_three_options_with_no_part_in_common(library):
    assert len(CUES) == 58
    for game, move in CUES:
        options = list(desk_of(game, library, None).options(move, seed=1))
        parts = [p for option in options for p in option.parts if p.label != "Archetype"]
        assert len(options) == 3
        assert len(set(parts)) == len(parts), move
        assert all(source in load_corpus() for source in options[0].sources)


@pytest.mark.parametrize(("game", "move"), [(MW, SUMMER), (MW, THIEF), (TOTC, TOWER)])
def test_options_still_differ_once_the_tables_run_out(library, game, move):
    texts = {o.text for o in desk_of(game, library, None).options(move, MOST_OPTIONS, seed=2)}
    assert len(texts) == MOST_OPTIONS


def test_a_seed_repeats_and_a_reroll_does_not(library):
    desk = desk_of(MW, library, None)
    first = list(desk.options(SUMMER, seed=7))
    assert first == list(desk_of(MW, library, None).options(SUMMER, seed=7))
    assert not {p for o in first for p in o.parts} & {
        p for o in desk.options(SUMMER) for p in o.parts
    }


def test_principles_are_of_the_season_with_their_true_dates_and_costs(library):
    days = {day.date: day for day in load_calendar()}
    for option in desk_of(MW, library, None).options(SUMMER, 10, seed=3):
        listed = [part.value for part in option.parts if part.label == "Principle"]
        assert len(listed) == 2
        assert len({days[date].suit for date in option.uses}) == 1
        for date, line in zip(option.uses, listed, strict=True):
            day = days[date]
            assert day.season == "summer"
            assert line.startswith(f"{day.principle} ({day.when}; ")
            assert sum(map(line.count, "♥♦♠♣")) == len(day.numbers)


def test_a_steer_chooses_the_place_and_the_principle(library):
    desk = desk_of(MW, library, None)
    [option] = desk.options(desk.ask(["scene", "winter", "1", "at", "the", "quarry"]), 1)
    assert "the quarry" in option.said("Opening")
    assert "rock quarry (February 3" in option.text


@pytest.mark.parametrize(
    ("typed", "kind", "args"),
    [
        ("", "scene", {}),
        ("a dog barks", "scene", {"steer": "a dog barks"}),
        ("scene 2", "scene", {"scene": 2}),
        ("scene fall 3 funnier", "scene", {"season": "autumn", "scene": 3, "steer": "funnier"}),
        ("npc queen of clubs negative", "npc", {"card": "QC", "disposition": "negative"}),
    ],
)
def test_typed_requests(library, typed, kind, args):
    move = desk_of(MW, library, None, still_table(MW)).ask(typed.split())
    assert (move.kind, move.args) == (kind, args)


def test_bad_requests_are_refused_before_the_first_option(library):
    desk = desk_of(MW, library, None)
    for move, count in ((SUMMER, 0), (TOWER, 1), (Move("scene"), 1)):
        with pytest.raises(BadInput):
            desk.options(move, count)
    with pytest.raises(IllegalMove, match="high-schoolers"):
        desk.options(Move("scene", {**SUMMER.args, "steer": "they have sex"}))
    with pytest.raises(BadInput, match="is a game of Merryweather"):
        desk_of(TOTC, library, None, still_table(MW))


def test_nothing_is_spent_until_a_scene_is_accepted(library):
    table = ann_narrating()
    desk, before = desk_of(MW, library, None, table), table.move
    options = list(desk.options(Move("scene"), 8, seed=1))
    assert table.move == before
    assert {d for o in options for d in o.uses} <= {p.date for p in table.view("ann").affordable}
    desk.use(options[0].id)
    assert {day.date for day in table.view("ann").principles} == set(options[0].uses)
    [told] = table.story().recent(1)
    assert (told.text, told.by) == (options[0].said("Opening"), "oracle")


def test_every_option_can_be_paid_for_as_the_hand_runs_down(library):
    table = ann_narrating()
    desk = desk_of(MW, library, None, table, "ann")
    for seed in range(12):
        desk.use(next(desk.options(Move("scene"), 1, seed)).id)
    assert len(table.view("ann").principles) >= 4


def test_a_player_spends_nothing_on_a_scene_and_the_narrator_is_offered_what_is_owed(library):
    table = still_table(MW)
    desk, before = desk_of(MW, library, None, table, "bo"), table.move
    with pytest.raises(IllegalMove, match="nothing was spent"):
        desk.use(next(desk.options(Move("scene"), 1)).id)
    assert table.move == before
    purchase = table.view("bo").affordable[0]
    table.submit("bo", Move("buy", {"card": purchase.card, "date": purchase.date}))
    [option] = desk_of(MW, library, None, table, "ann").options(Move("scene"), 1)
    assert option.uses[0] == table.view(None).owed[0].date


def test_what_does_not_fit_the_table_cannot_be_accepted(library):
    desk = desk_of(MW, library, None, still_table(MW))
    with pytest.raises(IllegalMove, match="another scene"):
        desk.use(next(desk.options(Move("scene", {"season": "winter"}))).id)
    with pytest.raises(IllegalMove, match="Key NPC"):
        desk.use(next(desk.options(Move("npc"))).id)


def test_an_accepted_npc_keeps_its_want_and_secret(library):
    table = ann_narrating()
    table._timeline.state = replace(state_of(table), scene_index=1)
    desk = desk_of(MW, library, None, table, "ann")
    option = next(desk.options(Move("npc")))
    desk.use(option.id)
    assert table.view(None).npcs[0].name == option.said("Name")
    public = str([table.history(None), table.story().ledger, table.view(None).npcs])
    assert option.said("Secret")[1:-1] not in public
    assert option.said("Want")[1:-1] not in public


def test_options_bring_back_the_living_and_never_the_adversary_early(library):
    table = still_table(MW)
    note(table, "Mr. Quince")
    note(table, "Old Ruth", status="dead")
    note(table, "the Adversary")
    desk = desk_of(MW, library, None, table)
    for scene in SCENES[:REVEAL]:
        for option in desk.options(Move("scene", {"season": scene.season, "scene": scene.number})):
            assert "Mr. Quince" in option.text
            assert "Old Ruth" not in option.text
            assert "Adversary" not in option.text


def test_a_thread_keeps_the_article_that_the_story_gave_it(library):
    table = still_table(MW)
    tell(table, "Smoke rises from the Gasworks.")
    note(table, "Gasworks", "place")
    [option] = desk_of(MW, library, None, table).options(Move("scene"), 1)
    assert "the Gasworks" in option.text


def test_the_oracle_keeps_to_the_tables_limits(library):
    table = still_table(MW)
    table.submit("ann", Move("limits", {"lines": "lake", "veils": "bicycles"}))
    for option in desk_of(MW, library, None, table).options(Move("scene"), 6, seed=1):
        assert "lake" not in option.text.lower()
        assert "bicycle" not in option.text.lower()


def test_an_accepted_major_records_its_debt_which_returns_as_a_complication(library):
    table = still_table(TOTC, setup=1)
    table.submit("narrator", Move("open", {"text": "A hotel at night."}))
    state = state_of(table)
    table._timeline.state = replace(state, hands={**state.hands, "mara": MAJOR_ARCANA[16:17]})
    for seat, kind, args in (
        ("mara", "act", {"text": "I work the dial"}),
        ("narrator", "call", {"trait": "Security"}),
        ("mara", "push", {}),
        ("mara", "play", {"cards": ["The Tower"]}),
        ("mara", "turn", {"toward": "narrator"}),
    ):
        table.submit(seat, Move(kind, args))
    desk = desk_of(TOTC, library, None, table)
    with pytest.raises(IllegalMove, match="isn't waiting"):
        desk.use(next(desk.options(Move("arcana", {"card": "The Sun"}))).id)
    option = next(desk.options(desk.ask(["louder"])))
    assert (option.subject, option.said("Attempt")) == ("The Tower", "I work the dial")
    desk.use(option.id)
    assert [debt.what for debt in table.view(None).debts] == [option.said("Debt")]

    due, other = desk.options(Move("complication"), 2)
    assert due.said("Complication").startswith(
        load_corpus()["totc.arcana.the-tower"].tables["dues"]
    )
    assert not other.said("Calls in")
    desk.use(due.id)
    assert not table.view(None).debts


def test_the_models_words_are_tidied_and_labelled(library):
    [option] = desk_of(MW, library, Writer(PERSON)).options(THIEF, 1)
    assert option.by == "model"
    assert option.said("Look", "Line") == "A man in two hats. “Was that yours?”"


@pytest.mark.parametrize(
    "bad",
    [
        {"line": "Take off your clothes and have sex with me."},
        {"look": "As an AI, I cannot invent people."},
        {"look": " ".join(["more"] * 60)},
        {"look": " ".join(["more"] * 29) + " ashen,withered,grey."},
    ],
)
def test_a_flawed_draft_is_redrafted_once_and_then_the_oracle_stands_in(library, bad):
    flawed = PERSON | bad
    model = Writer(flawed, PERSON, flawed, flawed)
    assert [o.by for o in desk_of(MW, library, model).options(THIEF, 2)] == [
        "model",
        "oracle",
    ]
    assert not model.answers


def test_only_principles_that_the_model_used_are_charged_for(library):
    def using_the_first(prompt):
        word = prompt.split("Add: ")[1].split(",")[0]
        opening = f"Someone has left out the {word}."
        return {"opening": opening, "complication": "It hums.", "stakes": "It may stop."}

    [option] = desk_of(MW, library, Writer(using_the_first)).options(SUMMER, 1, seed=1)
    assert (option.by, len(option.uses), option.text.count("Principle:")) == ("model", 1, 1)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("mine now", "“Mine now.”"),
        ('It is a "loan" of sorts.', "“It is a 'loan' of sorts.”"),
        ('"Mine," he says.', '"Mine," he says.'),
    ],
)
def test_a_line_of_speech_is_quoted_once(library, written, shown):
    [option] = desk_of(MW, library, Writer(PERSON | {"line": written})).options(THIEF, 1)
    assert option.said("Line") == shown


def test_a_price_may_be_reworded_but_not_replaced(library):
    def telling(price):
        def answer(prompt):
            image, cost = (line.split(": ")[1] for line in prompt.splitlines()[-2:])
            return {
                "success": "The safe opens.",
                "the card": image,
                "price": price or cost[:-1] + " below.",
            }

        return answer

    kept, replaced = desk_of(
        TOTC, library, Writer(telling(""), telling("A friend owes you."))
    ).options(TOWER, 2, seed=1)
    assert kept.said("Price").endswith(" below.")
    assert replaced.said("Price") in load_corpus()["totc.arcana.the-tower"].tables["prices"]


def test_the_model_may_not_show_the_adversary_early(library):
    def showing(prompt):
        opening = f"The Adversary steps out from the {prompt.split('Add: ')[1].split(',')[0]}."
        return {"opening": opening, "complication": "It hums.", "stakes": "It may stop."}

    desk = desk_of(MW, library, Writer(showing, showing, showing))
    assert next(desk.options(SUMMER, seed=1)).by == "oracle"
    assert next(desk.options(Move("scene", {"season": "fall", "scene": 3}), seed=1)).by == "model"


def test_one_fault_hands_the_request_to_the_oracle(library):
    desk = desk_of(MW, library, Writer(ModelFault("The server is down.")))
    assert [option.by for option in desk.options(THIEF)] == ["oracle"] * 3
    assert desk.fault == "The server is down. The oracle stands in."


def test_each_option_comes_before_the_next_is_begun_and_cancelling_stops_them(library):
    model, cancel = Writer(PERSON), Event()
    options = desk_of(MW, library, model).options(THIEF, cancel=cancel)
    next(options)
    cancel.set()
    assert (list(options), len(model.prompts)) == ([], 1)


def test_an_imported_book_is_drawn_on_and_cited(library, tmp_path):
    notes = tmp_path / "notes.md"
    notes.write_text("# Zeppelin\nThe zeppelin hangar belongs to Aunt Vi.", encoding="utf-8")
    library.add(notes)
    move, model = Move("npc", {**THIEF.args, "steer": "zeppelin hangar"}), Writer(PERSON)
    [written] = desk_of(MW, library, model).options(move, 1)
    [drawn] = desk_of(MW, library, None).options(move, 1)
    assert "Aunt Vi" in model.prompts[0]
    assert "Aunt Vi" in drawn.text
    assert written.sources[-1] == drawn.sources[-1] not in load_corpus()


@pytest.mark.cassette
def test_the_embedded_model_tells_a_major(library):
    move = Move("arcana", {"card": "The Tower", "action": "I crack the safe"})
    with cassette("desk-the-tower") as model:
        [option] = desk_of(TOTC, library, model).options(move, 1, seed=1)
    assert option.by == "model"
    assert "safe" in option.said("Success")
    assert all(map(option.said, ("The card", "Price", "Debt")))
