"""The games, played in Chromium as people would play them."""

import re
from threading import Event

import yaml
from playwright.sync_api import expect

from cardteller.core.cards import PlayingCard
from tests.support.adventuring import PICK, TOLL_HOUSE, toll_house
from tests.support.browser import act, button, form, menu
from tests.support.mock_model import MockModel, Say, obliging


def test_three_friends_and_the_ai_play_a_merryweather_scene(served, visit):
    seats = served.merryweather()
    ann, bo, cy = (visit(seats[seat].url, phone=True) for seat in ("ann", "bo", "cy"))
    screen = visit(seats["screen"].url)
    story = screen.locator("#story")
    expect(screen.locator("#hand")).to_have_count(0)

    # A grab, and the purchase that opens a season.
    form(ann, "grab").get_by_role("radio", name="Six of Hearts").check()
    button(ann, "Grab Narration").dblclick()
    expect(story).to_contain_text("Ann narrates for 6 minutes")
    form(ann, "buy").get_by_role("radio", name="Three of Hearts").check()
    form(ann, "buy").locator("button.option:visible").first.click()
    expect(screen.locator(".day.bought")).to_have_count(1)

    # Cy is in mid-sentence while Bo buys from the calendar.
    typing = form(cy, "act").get_by_role("textbox")
    typing.press_sequentially("I try the")
    button(bo, "Two of Diamonds").click()
    button(bo, "Table").click()
    view = seats["bo"].look()["view"]
    dates = [each for each in view["affordable"] if each["card"] == "2D"]
    expect(bo.locator(".day.lit")).to_have_count(len(dates))
    bo.locator(f".day[data-option='{dates[0]['date']}']").click()
    expect(screen.locator(".owed")).to_contain_text(dates[0]["principle"])
    expect(cy.locator("#story")).to_contain_text("Bo buys")
    cy.keyboard.type(" <b>gate</b>\n")
    expect(story).to_contain_text("I try the <b>gate</b>")
    expect(typing).to_have_value("")

    # Bo interrupts, and the vote pops up and goes away.
    bo.get_by_text("More", exact=True).click()
    button(bo, "Interrupt the Narrator").click()
    form(bo, "interrupt").get_by_role("radio", name="Ten of Diamonds").check()
    form(bo, "interrupt").locator("button.option:visible").first.click()
    for voter in (ann, cy):
        form(voter, "vote").get_by_role("button", name="Yes").click()
        expect(form(voter, "vote")).to_have_count(0)
    expect(story).to_contain_text("Bo narrates for 10 minutes")

    # A pull for Cy, with a Challenge Point from Ann.
    button(bo, "Call a Challenge Pull").click()
    form(bo, "pull").get_by_role("radio", name="Cy").check()
    form(bo, "pull").get_by_role("button", name="Call a Challenge Pull").click()
    form(ann, "award").get_by_role("button", name="Yes").click()
    expect(story).to_contain_text("Ann awards a Challenge Point")
    for side in (cy, bo):
        button(side, "Face-down card 2").click(position={"x": 8, "y": 30})
    expect(screen.locator("#play .verdict")).to_have_text(re.compile("Success|Failure|At a cost"))
    expect(screen.locator("#play .card")).to_have_count(2)

    button(ann, "X-card: strike the last passage").click()
    expect(story).to_contain_text("The X-card was played")


def test_a_solo_turn_by_keyboard_outlasts_a_reload_and_a_restart(serve, visit):
    served = serve()
    page = visit(served.server.url)
    expect(page).to_have_url(f"{served.base}/")
    page.get_by_role("link", name="New game of Turn of the Card").press("Enter")
    page.get_by_label("Who is playing").fill("Iris")
    expect(page.get_by_text("Iris's character")).to_be_visible()
    page.get_by_role("radio", name="An adventure file of my own").press("Space")
    page.locator("[type=file]").set_input_files(TOLL_HOUSE)
    button(page, "Deal the cards").press("Enter")

    box, story = form(page, "act").get_by_role("textbox"), page.locator("#story")
    page.wait_for_url("**?seat=iris")
    box.fill(PICK)
    page.reload()
    expect(box).to_have_value(PICK)
    box.press("Enter")
    expect(button(page, "Push")).to_be_visible()

    served.stop()
    expect(page.locator("#offline")).to_be_visible()
    serve(port=served.server.port)
    expect(page.locator("#offline")).to_be_hidden()

    button(page, "Push").press("Enter")
    form(page, "play").get_by_role("checkbox").first.press("Space")
    button(page, "Play cards").press("Enter")
    expect(story).to_contain_text(re.compile("Iris (succeeds|fails)"))
    expect(story.get_by_text(PICK, exact=True)).to_have_count(1)
    expect(story).to_contain_text("Iris plays")

    menu(page, "Why did that happen?")
    expect(page.locator("#drawer")).to_contain_text("Iris plays")
    page.keyboard.press("Escape")
    page.once("dialog", lambda question: question.accept())
    menu(page, "Undo")
    expect(story).not_to_contain_text("Iris plays")


def test_the_board_follows_the_world_and_the_map_grows(served, visit):
    page = visit(served.solo(adventure=str(TOLL_HOUSE)).url)
    world, chart = page.get_by_role("region", name="Where you are"), page.locator("svg.map")
    expect(world.locator("dd")).to_have_text(
        [
            "the kitchen the stable the office past an oak door",
            "Nell friendly",
            "a bucket a pump",
            "a lantern",
        ]
    )
    expect(world.locator(".countdown")).to_have_text(["The coach leaves"])
    expect(chart.locator("text")).to_have_text(["yard", "kitchen", "stable", "office"])
    expect(chart.locator("line.barred")).to_have_text(["an oak door"])

    act(page, "I go to the kitchen")
    expect(chart.locator(".here text")).to_have_text("kitchen")
    expect(chart.locator(".unvisited text")).to_have_text(["stable", "office", "pantry"])

    act(page, "I read the diary")
    expect(page.locator(".learned")).to_contain_text("Smugglers dug")
    expect(chart.locator("text", has_text="tunnel")).to_be_visible()
    expect(chart.locator("line")).to_have_count(5)
    frame = chart.bounding_box()
    boxes = [each.bounding_box() for each in chart.locator("rect").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 6
    for box in boxes:
        for start, length in (("x", "width"), ("y", "height")):
            assert 0 <= box[start] - frame[start] <= frame[length] - box[length]

    page.once("dialog", lambda question: question.accept())
    menu(page, "Undo")
    expect(chart.locator("text", has_text="tunnel")).to_have_count(0)


def test_a_phone_keeps_the_exits_beside_the_story(served, visit):
    page = visit(served.solo(adventure=str(TOLL_HOUSE)).url, phone=True)
    act(page, "I go to the kitchen")
    expect(page.locator(".whereabouts:visible")).to_have_text("The kitchen yard pantry Hint")
    button(page, "Table").click()
    expect(page.locator("svg.map")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator(".map [data-key=yard]").click()
    button(page, "Send").click()
    expect(page.locator("#story").get_by_text("I go to the yard")).to_be_visible()


def test_an_adventures_markup_stays_text(served, visit, tmp_path):
    written, path, markup = toll_house(), tmp_path / "marked.yaml", '"><b id=loud>{{ 7*7 }}'
    written["title"] = written["goal"] = written["facts"]["passage"]["text"] = markup
    for kind in ("places", "things", "obstacles", "clocks"):
        for entry in written[kind].values():
            entry["name"] += f" {markup}"
    written["people"]["nell"]["role"] = markup
    path.write_text(yaml.safe_dump(written), encoding="utf-8")
    page = visit(served.solo(adventure=str(path)).url)
    act(page, "I ask Nell about the secret passage")
    for part in (".learned", ".world h2", ".countdown", ".map .here title", ".whereabouts"):
        expect(page.locator(part)).to_contain_text(markup)
    expect(page.locator("#loud")).to_have_count(0)


def test_the_drawers_edit_the_story_and_the_desk_adds_to_it(served, visit):
    ann = served.merryweather()["ann"]
    ann.move("grab", card="8")
    ann.move("narrate", text="Dusk falls.")
    page = visit(ann.url, phone=True)
    story, drawer = page.locator("#story"), page.locator("#drawer")

    menu(page, "Edit, limits and seats")
    drawer.get_by_text("Edit a passage").first.click()
    form(page, "edit").get_by_role("radio", name="Dusk falls").check()
    expect(page.get_by_label("New text")).to_have_value("Dusk falls.")
    page.get_by_label("New text").fill("Dawn breaks.")
    button(page, "Edit a passage").click()
    expect(story).to_contain_text("Dawn breaks.")

    menu(page, "Ledger")
    page.get_by_label("Who or what, in your own words").fill("the milk man")
    page.get_by_label("What is true of it").fill("He limps.")
    button(page, "Write it down").click()
    button(page, "Pin the milk man").click()
    expect(drawer.locator(".entry", has_text="He limps.")).to_contain_text("pinned")
    button(page, "Close").click()

    menu(page, "Narrator's desk and rules")
    page.get_by_label("A rules question").fill("What happens on a tie in a pull?")
    button(page, "Ask").click()
    expect(drawer.locator(".passage").first).to_be_visible()
    form(page, "scene").get_by_role("button", name="Suggest three").click()
    expect(drawer.locator(".suggestion")).to_have_count(3)
    opening = drawer.locator(".suggestion dd").first.inner_text()
    button(page, "Use this").first.click()
    expect(story).to_contain_text(opening)


def test_a_third_game_is_started_from_the_lobby_and_played(toy_game, served, visit):
    served.app.new_table("high-card", "toy", {}, "seed").close()
    page = visit(served.server.url)
    expect(page.get_by_role("link", name="New game of High Card")).to_be_visible()
    page.get_by_role("link", name="toy").click()
    expect(page.locator("#hand .card")).to_have_count(13)
    expect(page.locator(".tricks")).to_have_css("color", "rgb(0, 128, 0)")

    lowest = min(
        served.seats("toy")["ann"].look()["view"]["hand"], key=lambda c: PlayingCard(c).rank
    )
    form(page, "play").get_by_role("radio", name=PlayingCard(lowest).name).check()
    button(page, "Play a card").click()
    expect(page.locator("#story")).to_contain_text(re.compile("Rival plays the.*the trick", re.S))
    expect(page.locator(".tricks")).to_have_text("1 taken")


def test_how_a_line_was_taken_is_shown_while_the_model_is_silent(serve, visit, monkeypatch):
    silent = Event()

    def reply(body):
        stalls = silent.is_set() and "response_format" not in body
        return Say("The", stall=True) if stalls else obliging(body)

    with MockModel(default=reply) as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        page = visit(serve(model="openai:mock").solo(premise="heist").url)
        expect(form(page, "act")).to_be_visible()
        silent.set()
        act(page, "I go to the bar")
        expect(page.locator("#understood")).to_have_text("Making for the bar.")
