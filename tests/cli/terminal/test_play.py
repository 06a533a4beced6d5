"""The terminal with piped input."""

import pytest

from tests.support.adventuring import PICK, TOLL_HOUSE
from tests.support.cli import run
from tests.support.mock_model import MockModel, Say, obliging


@pytest.fixture(autouse=True)
def no_model(own_home, monkeypatch):
    monkeypatch.setenv("CARDTELLER_MODEL", "none")


def new(game="totc", players="Mara", *settings):
    options = [word for setting in settings for word in ("--set", setting)]
    assert run("new", game, "game", "--players", players, "--seed", 1, *options).status == 0


def toll_house():
    new("totc", "Mara", f"adventure={TOLL_HOUSE}")


def play(*lines, options=()):
    """What was printed, with its wrapping undone."""
    result = run("play", "game", *options, stdin="".join(f"{line}\n" for line in lines))
    assert result.status == 0, result.err
    assert "\x1b" not in result.out
    assert max(map(len, (row for row in result.out.splitlines() if " > " not in row))) <= 80
    return " ".join(result.out.split())


def look(seat=None):
    return run("look", "game", *(["--seat", seat] if seat else []), "--json").json


def told(kind):
    return [entry["text"] for entry in look()["history"] if entry["kind"] == kind]


def due(seat):
    return [offer for offer in look(seat)["offers"] if offer["due"]]


@pytest.mark.parametrize("game", ["1", "merryweather"])
def test_five_answers_start_a_game(game):
    assert "(oracle)" in play(game, "", "", "", "")
    assert told("narration")


def test_lines_and_veils_take_no_question():
    play("1", "options", "lines", "spiders", "", "", "", "", "")
    assert any("Lines: spiders" in entry["text"] for entry in look()["history"])


def test_a_slip_during_set_up_is_asked_again():
    page = play("/help", "2", "A, B, C, D, E", "Ann", "", "", "")
    assert "once the game has begun" in page
    assert "5 can't play" in page
    assert "Ann >" in page


def test_leaving_during_set_up_saves_nothing():
    assert "No game was started" in play("1")
    assert run("saves", "--json").json == []


def test_enter_resumes_the_latest_save_with_a_recap():
    new()
    result = run("play", "--json", stdin="\n")
    assert result.json["name"] == "game"
    assert "The story so far" in result.err
    assert told("narration")[-1][:30] in result.err


def test_a_push_lists_each_card_with_what_it_does():
    toll_house()
    page = play(PICK, "p")
    assert "[s]tand [p]ush" in page
    for place, option in enumerate(due("mara")[0]["fields"][0]["options"], 1):
        assert f"{place} {option['label']} {option['note']}" in page
    play("1 2")
    assert len(look("mara")["view"]["hand"]) == 3


def test_a_lesson_is_taught_once():
    new()
    lesson = due("mara")[0]["lesson"]
    assert play("I look around", "I wait").count(lesson) == 1
    assert lesson not in play()


def test_text_is_neither_markup_nor_escapes_nor_a_move():
    new()
    play("stand by the [bold]door[/bold] :smile: \x1b[31m{x}")
    assert told("action") == ["stand by the [bold]door[/bold] :smile: [31m{x}"]
    assert "[bold]door[/bold] :smile:" in play(
        "/note door the [bold]door[/bold] :smile:", "/ledger"
    )


def test_an_illegal_move_gets_its_rule_and_an_alternative():
    new()
    page = play("push", "/shete")
    assert "Rule: " in page
    assert "Did you mean /sheet?" in page
    assert told("action") == []


def test_why_cites_the_rules_of_the_last_play():
    toll_house()
    answer = play(PICK, "s", "/why").partition("/why")[2]
    assert "Mara Stands on Security" in answer
    assert "[totc." in answer


def test_a_new_place_is_shown_whole_and_then_only_what_changes():
    toll_house()
    page = play("I take the bucket", "I ask Nell about the secret passage", "I go to the stable")
    yard, taken, asked, stable, _ = page.split("Mara >")
    assert (
        "The yard Exits the kitchen, the stable, the office (past an oak door) "
        "Here Nell (friendly) In sight a bucket, a pump Carrying a lantern"
    ) in yard
    assert taken.endswith("In sight a pump Carrying a lantern, a bucket ")
    assert "Exits" not in taken + asked
    assert "Learned: Smugglers" in asked
    assert "The stable Exits the yard, " in stable
    sheet = play("/sheet").partition("/sheet")[2]
    assert all(part in sheet for part in ("Osric (wary)", "Smugglers", "The coach leaves 0 of 2"))
    assert "Supper" not in sheet


def test_a_question_can_be_backed_out_of():
    toll_house()
    page = play(PICK, "o", "", "o", "/sheet")
    assert "Mara's hand" in page
    assert "stand" in [offer["kind"] for offer in due("mara")]


def test_undo_says_what_it_takes_back():
    toll_house()
    assert "Undo takes back Mara's move (“I go to the stable”)" in play(
        "I go to the stable", "/undo"
    )


def test_undo_asks_before_going_back_past_a_card():
    toll_house()
    play(PICK, "p", "1", "/undo", "n")
    assert len(look("mara")["view"]["hand"]) == 4
    assert "rewound" in play("/undo", "y")
    assert len(look("mara")["view"]["hand"]) == 5


def test_an_edit_and_the_x_card_change_the_story():
    new()
    play("I look around")
    first = told("narration")
    assert "Rain falls." in play("/edit", "1", "Rain falls.")
    assert "X-card" in play("/x")
    assert told("narration") == first[:-1]


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("/help", "/retell"),
        ("/help note", "name=value"),
        ("/why", "Told by the oracle"),
        ("/rules what does a burn do", "Burn"),
        ("/usage", "No model"),
        ("/recap", "Now: "),
    ],
)
def test_pages_only_read(command, shown):
    new()
    before = look()
    assert shown in play(command, "/quit", "I am never read")
    assert look() == before


def test_a_prompt_is_canon_only_once_accepted():
    new("totc", "Ann", "narrator=human")
    play("Rain on the harbour.", "", "ann: I climb the crane")
    assert "[r]eroll" in play("/prompt", "r", "funnier", "")
    assert told("narration") == ["Rain on the harbour."]
    play("/ideas", "2")
    assert len(told("narration")) == 2
    assert "Yours to know" not in play("ann: /ideas")
    assert "Yours to know" in play("narrator: /ideas", "")
    play("narrator: /prompt", "2")
    assert len(told("narration")) == 3


def test_a_shared_keyboard_names_the_seat_and_keeps_hands_apart():
    new("totc", "Ann, Bo")
    hand = look("bo")["view"]["hand"]
    page = play()
    assert "Ann >" in page
    assert not any(card in page for card in hand)
    page = play("bo")
    assert all(card in page for card in hand)


def test_a_narrators_sentence_about_a_player_is_not_that_players_move():
    new("totc", "Ann", "narrator=human")
    play("Rain.", "", "I climb the crane", "Ann reaches the top", "narrator A gull cries")
    assert told("narration") == ["Rain.", "Ann reaches the top", "A gull cries"]


def test_a_story_card_lists_its_dates():
    new("merryweather", "Ann, Bo, Cy, Di", "clock=beats")
    narrator = next(seat for seat in ("ann", "bo", "cy", "di") if due(seat))
    other = "ann" if narrator != "ann" else "bo"
    page = play(f"{narrator} 8", f"{other} 3", "2", f"{other}: I knock")
    bought = next(text for text in told("play") if "buys" in text)
    assert f"2 {bought.split('“')[1].split('”')[0]}" in page
    assert told("action") == ["I knock"]
    assert "Rule: No two turns running" in play(f"{narrator} 7")


def test_enter_lets_the_narrator_go_on():
    new("merryweather", "Ann")
    before = len(told("narration"))
    play("")
    assert len(told("narration")) > before


def test_a_streamed_passage_is_printed_once_and_a_broken_one_is_withdrawn(monkeypatch):
    toll_house()
    play("I wait")
    drafts = [
        " A moth circles the lamp. The radiator knocks twice.",
        Say(" A kettle starts to sing. Somewhere below the stairs a", finish=None, gap=0.05),
    ]

    def reply(body):
        return drafts.pop(0) if drafts and "response_format" not in body else obliging(body)

    with MockModel(default=reply) as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        page = play("/retell", "/retell", "/usage", options=["--model", "openai:mock"])
    assert "replaces what was told" in page
    assert page.count("A moth circles the lamp.") == 1
    assert page.index("A kettle starts") < page.index("Draft withdrawn")
    assert "Tokens written" in page
    assert not any("kettle" in text for text in told("narration"))


def test_a_faulty_file_costs_only_its_own_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "faulty.yaml").write_text("title: x\nstrat: y\n")
    page = play("turn-of-the-card", "Ann", "file", "faulty.yaml", f"'{TOLL_HOUSE}'", "")
    assert "line 2 (strat): unknown key" in page
    assert look("ann")["view"]["adventure"]["title"] == "The Toll House"


def test_with_no_file_after_all_the_adventure_is_chosen_again():
    play("turn-of-the-card", "Ann", "file", "", TOLL_HOUSE, "")
    assert look("ann")["view"]["adventure"]["title"] == "The Toll House"
