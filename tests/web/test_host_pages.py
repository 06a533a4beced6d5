"""The lobby, the set-up form and the links, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.adventuring import TOLL_HOUSE
from tests.support.browser import act, agree, button, form
from tests.support.cli import run


def row(page, name):
    return page.locator(f".save[data-key='{name}']")


def manage(page, name):
    row(page, name).get_by_text("Manage").click()
    return row(page, name)


def at(served, path):
    return f"{served.base}{path}?token={served.site.tokens.host}"


@pytest.mark.parametrize("phone", [False, True])
def test_the_lobby_looks_after_saves(served, visit, tmp_path, phone):
    mara = served.solo(adventure=str(TOLL_HOUSE))
    mara.wait_for("act")
    mara.move("act", text="I go to the kitchen")
    mara.wait_for("act")
    page = visit(served.server.url, phone=phone)
    for shown in ("Mara", "The Toll House · The kitchen", "Turn of the Card"):
        expect(row(page, "heist")).to_contain_text(shown)

    manage(page, "heist").get_by_label("A new name").fill("a/b")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    button(page, "Rename").click()
    expect(page.locator("#toasts")).to_contain_text("not a path")
    page.get_by_label("A new name").fill("toll")
    page.keyboard.press("Enter")

    manage(page, "toll").get_by_label("Starting from").select_option(index=1)
    button(page, "Branch").click()
    expect(row(page, "toll-2")).to_contain_text("The yard")

    with page.expect_download() as download:
        manage(page, "toll").get_by_role("link", name="Download a backup").click()
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    agree(page)
    button(page, "Remove").click()
    expect(row(page, "toll")).to_have_count(0)
    page.get_by_label("Import a backup").set_input_files(backup)
    expect(row(page, "toll")).to_contain_text("The kitchen")

    page.get_by_text("Removed (1)").click()
    button(page, "Bring back toll").click()
    agree(page)
    button(manage(page, "toll-3"), "Restore to the last scene's end").click()
    page.get_by_text("Removed (1)").click()
    agree(page)
    button(page, "Delete toll-3 for good").click()
    expect(page.get_by_text("Removed (1)")).to_have_count(0)
    assert sorted(path.name for path in served.app.saves.folder.glob("*.*")) == [
        f"{name}.sqlite" for name in ("toll-2", "toll-3", "toll")
    ]


def test_an_open_page_follows_its_save_through_a_restore_a_removal_and_a_new_game(served, visit):
    served.solo(adventure=str(TOLL_HOUSE))
    page = visit(at(served, "/tables/heist/open"))
    story = page.locator("#story")
    act(page, "I go to the kitchen")
    expect(page.locator(".world h2")).to_have_text("the kitchen")
    act(page, "I read the diary")
    expect(page.locator(".learned")).to_be_visible()

    with page.expect_event("load"):
        assert run("restore", "heist").status == 0
    expect(story).not_to_contain_text("I read the diary")
    act(page, "I go to the yard")
    expect(page.locator(".world h2")).to_have_text("the yard")

    assert run("remove", "heist", "--yes").status == 0
    expect(page.locator("#refusal")).to_contain_text("no save of that name")
    served.app.new_table("merryweather", "heist", {"players": "Mara"}).close()
    button(page, "Try again").click()
    expect(page.locator(".bar h1")).to_have_text("Merryweather")


def test_a_refusal_leads_the_host_to_the_lobby_and_nobody_else(served, visit):
    page = visit(served.server.url)
    page.goto(f"{served.base}/tables/nowhere?token=old")
    page.get_by_role("link", name="Go to the lobby").click()
    expect(page.get_by_text("No saved games yet")).to_be_visible()
    assert "Go to the lobby" not in served.stranger.get("/tables/nowhere").text


def test_links_are_copied_and_replaced_and_outlast_a_seats_passing(served, visit):
    bo = served.merryweather()["bo"]
    bo.move("seat", seat="bo")
    page = visit(at(served, "/tables/year/links"))
    card = page.locator(".invitation[data-seat=bo]")
    expect(card).to_contain_text("Passed to the AI")
    expect(page.locator(".invitation[data-seat=dee]")).to_be_hidden()

    agree(page)
    button(card, "New link").click()
    expect(card.get_by_role("status")).to_contain_text("This link is new")
    new = served.seats("year")["bo"].url
    assert new != bo.url
    button(card, "Copy").click()
    expect(card.get_by_role("status")).to_have_text("Copied.")
    page.goto(f"{served.base}/new/merryweather")
    page.get_by_label("Who is playing").press("ControlOrMeta+v")
    expect(page.get_by_label("Who is playing")).to_have_value(new)


def test_the_host_chooses_the_address_in_the_codes(serve, visit, monkeypatch):
    monkeypatch.setattr("cardteller.web.addresses.room_addresses", lambda: ["10.0.0.7", "10.1.1.1"])
    served = serve(lan=True)
    served.merryweather()
    page = visit(at(served, "/tables/year/links"))
    code = page.locator(".qr").first.inner_html()
    page.get_by_label("If phones can't connect").select_option("10.1.1.1")
    expect(page.get_by_label("Link for Ann")).to_have_value(re.compile("^http://10.1.1.1:"))
    assert page.locator(".qr").first.inner_html() != code


def test_set_up_keeps_each_persons_answers_through_changes_errors_and_reloads(served, visit):
    page = visit(at(served, "/new/merryweather"))
    players = page.get_by_label("Who is playing")
    players.fill("Ann, Bob")
    page.get_by_label("Ann's birthday").fill("March 3")
    page.get_by_label("Bob's birthday").fill("July 9")
    page.get_by_text("More about the characters").click()
    page.get_by_role("group", name="Bob's card").get_by_role("radio", name="King of Clubs").check()
    page.get_by_label("Save as").fill("a/b")

    players.fill("Ann, Bob, Cy, Di, Ed")
    expect(page.locator(".fault")).to_contain_text("has 4 seats")
    expect(page.get_by_label("Ann's birthday")).to_have_value("March 3")
    page.reload()
    expect(page.get_by_label("Bob's birthday")).to_have_value("July 9")
    expect(players).to_have_value("Ann, Bob, Cy, Di, Ed")

    players.fill("Bob, Cy")
    expect(page.get_by_label("Cy's birthday")).to_have_value("")
    button(page, "Deal the cards").click()
    expect(page.locator("#refused")).to_contain_text("not a path")

    page.get_by_label("Save as").fill("ours")
    players.fill("Cy, Bob")
    players.evaluate("box => box.form.querySelector('.primary').click()")  # before any redraw
    page.wait_for_url("**/ours/links")
    view = served.seats("ours")["bob"].look()["view"]
    bob = next(player for player in view["players"] if player["id"] == "bob")
    facts = {fact["label"]: fact["value"] for panel in view["sheet"] for fact in panel["facts"]}
    assert (facts["Birthday"], bob["face"]) == ("July 9", "KC")
    page.goto(f"{served.base}/new/merryweather")
    expect(players).to_have_value("")


def test_a_picked_file_outlasts_a_reload_and_a_bad_one_says_why(served, visit, tmp_path):
    page = visit(at(served, "/new/turn-of-the-card"), phone=True)
    page.get_by_role("radio", name="An adventure file of my own").check()
    (bad := tmp_path / "bad.yaml").write_text("title: [")
    page.locator("[type=file]").set_input_files(bad)
    expect(page.locator("[data-fault*='bad.yaml']")).to_be_visible()
    page.locator("[type=file]").set_input_files(TOLL_HOUSE)
    expect(page.locator(".chosen")).to_contain_text(TOLL_HOUSE.name)
    page.reload()
    expect(page.locator(".chosen")).to_contain_text(TOLL_HOUSE.name)
    button(page, "Deal the cards").click()
    expect(form(page, "act")).to_be_visible()
    expect(page.locator(".quest h2")).to_have_text("The Toll House")
