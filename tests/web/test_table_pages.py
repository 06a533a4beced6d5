"""Several people at one table, and the room that a phone has for it, in Chromium."""

from threading import Event

import pytest
from playwright.sync_api import expect

from cardteller.sitting.sitting import Sitting
from tests.support.adventuring import TOLL_HOUSE
from tests.support.browser import act, button, form, menu


def unsent(page):
    return page.locator("[data-state=stranded]")


@pytest.fixture
def narrated(served):
    """Mara's and the human Narrator's seats, before the opening."""
    served.solo(narrator="human")
    return served.seats("heist")


def test_half_a_remark_stays_put_when_the_turn_comes_and_moves_only_if_asked(narrated, visit):
    page = visit(narrated["mara"].url, phone=True)
    form(page, "say").get_by_role("textbox").press_sequentially("I try the")
    narrated["narrator"].move("open", text="The lobby is dark.", goal="Find the ledger.")
    expect(form(page, "act").get_by_role("textbox")).to_have_value("")
    page.keyboard.type(" door\n")
    expect(unsent(page).get_by_role("textbox")).to_have_value("I try the door")
    assert "I try the door" not in narrated["mara"].story()
    page.keyboard.press("Enter")
    expect(unsent(page)).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("#story .action")).to_contain_text("I try the door")


def test_one_players_recap_does_not_become_an_action_when_another_sends_theirs(served, visit):
    seats = served.merryweather()
    seats["ann"].move("grab", card="8")
    seats["ann"].move("seat", seat="ann")
    late = seats["bo"].wait_for("act")
    page = visit(seats["bo"].url, phone=True)
    page.get_by_placeholder("Recap").press_sequentially("We were at the")
    seats["cy"].move("act", text="We are in the gym.")
    expect(unsent(page)).to_contain_text("“Recap” closed")
    expect(form(page, "act").get_by_role("textbox")).to_have_value("")
    page.keyboard.type(" pool")
    expect(unsent(page).get_by_role("textbox")).to_have_value("We were at the pool")
    assert seats["bo"].send("act", token=late["token"], text="We swam.").status_code == 409
    button(page, "Discard").click()
    expect(unsent(page)).to_have_count(0)


def test_a_form_with_words_in_it_stays_open_when_a_question_comes(served, visit):
    served.solo(narrator="human", adventure=str(TOLL_HOUSE))
    seats = served.seats("heist")
    seats["narrator"].move("open", text="The yard is dark.")
    page = visit(seats["narrator"].url)
    page.get_by_text("More", exact=True).click()
    button(page.locator("#dock"), "Add to the world").click()
    page.get_by_label("Name, or topic").press_sequentially("a rusty")
    seats["mara"].move("act", text="I look around")
    expect(page.locator("#dock > .prompt")).to_contain_text("I look around")
    page.keyboard.type(" key")
    expect(page.get_by_label("Name, or topic")).to_have_value("a rusty key")


@pytest.mark.parametrize("answers", [True, False])
def test_the_last_card_of_a_pull_waits_a_moment_for_a_bystander(
    served, visit, monkeypatch, answers
):
    monkeypatch.setattr("cardteller.web.courtesy.GRACE_S", 60 if answers else 0.3)
    seats = served.merryweather(ai=())
    seats["ann"].move("grab", card="8")
    seats["ann"].move("buy", card="3", date="1")
    bo, cy = (visit(seats[seat].url, phone=True) for seat in ("bo", "cy"))
    seats["ann"].move("pull", seat="cy")
    seats["ann"].move("draw", card="1")
    expect(form(bo, "award")).to_be_visible()
    button(cy, "Face-down card 2").click(position={"x": 8, "y": 30})
    if answers:
        expect(cy.locator("#toasts")).to_contain_text("Waiting a moment for Bo")
        form(bo, "award").get_by_role("button", name="Yes").click()
        expect(cy.locator("#story")).to_contain_text("Bo awards a Challenge Point")
    else:
        expect(bo.locator("#toasts")).to_contain_text("moved on before you answered: Has")
    expect(cy.locator("#play .verdict")).to_be_visible()


def test_a_move_that_closes_no_question_is_not_held_back(served):
    seats = served.merryweather()
    with seats["bo"].events() as updates:
        next(updates)
        for kind, args in (("grab", {"card": "8"}), ("pause", {}), ("resume", {})):
            last = seats["ann"].move(kind, **args)
        for update in updates:
            assert update["notices"] == []
            if update.get("move", 0) >= last:
                break


def test_a_seat_that_is_passed_loses_sight_of_its_hand_until_it_is_taken_back(served, visit):
    bo = served.merryweather()["bo"]
    page = visit(bo.url, phone=True)
    expect(page.locator("#hand .card")).to_have_count(10)
    bo.move("seat", seat="bo")
    expect(page.locator("#hand")).to_have_count(0)
    seen = bo.look()
    assert (seen["view"]["hand"], [e for e in seen["history"] if e["private"]]) == ([], [])
    button(page, "Take it back").click()
    expect(page.locator("#hand .card").first).to_be_attached()


def test_a_contest_is_sent_once_it_is_filled_in_and_leaves_a_phone_its_story(served, visit):
    served.solo(narrator="human", players="Mara, Bo, Cy")
    seats = served.seats("heist")
    seats["narrator"].move("open", text="The lobby is dark.", goal="Find the ledger.")
    seats["mara"].move("act", text="I go for them both")
    page, maras = (visit(seats[seat].url, phone=True) for seat in ("narrator", "mara"))
    button(page, "Start a Contest").click()
    contest = form(page, "contest")
    contest.get_by_label("Trait", exact=True).select_option("Hand Weapons")
    for rival in ("Bo", "Cy"):
        contest.get_by_role("checkbox", name=rival).check()
    contest.get_by_role("radio", name="first").check()
    contest.get_by_label("If the first side loses").fill("She is thrown out")
    contest.get_by_label("Weapon, in your own words").fill("Knife")
    button(contest, "Start a Contest").click()
    expect(maras.locator("#dock")).to_contain_text("She is thrown out")

    for seat in ("mara", "bo", "cy"):
        seats[seat].move("push")
    for seat in ("mara", "bo", "cy"):
        hand = seats[seat].offer("play")["fields"][0]
        seats[seat].move("play", cards=[o["value"] for o in hand["options"][: hand["most"]]])
    for each in (page, maras):
        expect(each.locator(".stage.revealed")).to_be_visible()
        each.set_viewport_size({"width": 375, "height": 630})
        assert each.locator("#scroll").bounding_box()["height"] >= 160
        dock = each.locator("#dock").bounding_box()
        assert dock["y"] + dock["height"] <= 631


def test_alone_with_the_ai_words_typed_ahead_go_on_in_the_box_for_acting(
    served, visit, monkeypatch
):
    page = visit(served.solo(adventure=str(TOLL_HOUSE)).url)
    expect(form(page, "act")).to_be_visible()
    typed, step = Event(), Sitting.step
    monkeypatch.setattr(Sitting, "step", lambda sitting: typed.wait(30) and step(sitting))
    act(page, "I go to the kitchen")
    form(page, "say").get_by_role("textbox").press_sequentially("I read the")
    typed.set()
    expect(form(page, "act").get_by_role("textbox")).to_have_value("I read the")
    expect(form(page, "act").get_by_role("textbox")).to_be_focused()


def test_a_tap_on_the_board_starts_a_line_and_spoils_none(served, visit):
    page = visit(served.solo(adventure=str(TOLL_HOUSE)).url)
    box, world = form(page, "act").get_by_role("textbox"), page.locator(".world")
    expect(box).to_be_visible()
    button(world, "Hint").click()
    button(page, "Send").click()
    expect(page.locator("#story")).to_contain_text("You could")
    button(world, "Nell friendly").click()
    expect(box).to_have_value("I talk to Nell")
    page.locator(".map [data-key=kitchen]").click()
    button(page, "Send").click()
    expect(world.locator("h2")).to_have_text("the kitchen")
    box.fill("I put down")
    button(world, "a lantern").click()
    expect(box).to_have_value("I put down a lantern")


def test_a_human_narrator_reads_and_changes_the_world_from_the_board(served, visit):
    served.solo(narrator="human", adventure=str(TOLL_HOUSE))
    seats = served.seats("heist")
    seats["narrator"].move("open", text="The yard is dark.")
    page, maras = visit(seats["narrator"].url), visit(seats["mara"].url)
    behind = page.get_by_role("region", name="Behind the screen")
    behind.get_by_text("Not yet found").click()
    expect(behind.get_by_text("Smugglers dug")).to_be_visible()
    for other in (seats["mara"], seats["screen"]):
        assert "Smugglers dug" not in other.http.get(other.page).text

    button(page.locator(".world"), "the kitchen").click()
    button(form(page, "lead"), "Take players to a place").click()
    expect(maras.locator(".world h2")).to_have_text("the kitchen")
    button(behind, "Reveal a fact").click()
    form(page, "reveal").get_by_role("button", name="Smugglers dug").click()
    expect(maras.locator(".learned")).to_contain_text("Smugglers dug")


def test_the_menu_closes_and_a_message_shows_above_a_drawer(served, visit):
    page = visit(served.merryweather()["ann"].url)
    button(page, "Menu").click()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_hidden()
    menu(page, "Ledger")
    button(page, "Write it down").click()
    page.locator(".toast:visible").click()
    expect(page.locator("#drawer")).to_be_visible()


def test_the_shared_screen_stays_awake_with_a_wake_lock_or_without(served, visit):
    seats = served.merryweather()
    page = visit(seats["screen"].url)
    expect(page.locator("#awake")).to_have_js_property("paused", False)
    expect(page.locator("#awake")).to_have_js_property("videoWidth", 2)

    page.add_init_script(
        "locks = []; navigator.wakeLock = { request: async () => locks[locks.push({}) - 1] }"
    )
    page.reload()
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert (page.evaluate("locks.length"), page.locator("#awake").count()) == (2, 0)
    page.goto(seats["ann"].url)
    assert page.evaluate("locks.length") == 0
