"""The narrator's desk in Chromium."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, form, menu

TOLD = "We are in the laundromat. Mrs. Okafor is guarding a red sock."
DESK = "Narrator's desk and rules"


def steer(page, kind, words):
    box = form(page, kind).get_by_label("Steer it")
    box.fill(words)
    box.press("Enter")


def narrating(served):
    ann = served.merryweather()["ann"]
    ann.move("grab", card="8")
    ann.move("narrate", text=TOLD)
    return ann


def test_ideas_follow_the_story_and_outlast_a_restart(serve, visit):
    served = serve()
    page = visit(narrating(served).url, phone=True)
    menu(page, DESK)
    steer(page, "scene", "at the quarry")
    ideas = page.locator("#suggestions .suggestion")
    expect(ideas).to_have_count(3)
    expect(ideas.filter(has_text="Okafor").filter(has_text="quarry")).to_have_count(3)
    shown = ideas.all_inner_texts()
    stakes = ideas.first.locator("dd").nth(2).inner_text()

    served.stop()
    serve(port=served.server.port)
    page.reload()
    menu(page, DESK)
    expect(ideas).to_have_count(3)
    assert ideas.all_inner_texts() == shown
    button(page, "Use this").first.click()
    expect(page.locator("#story")).to_contain_text("quarry")
    page.reload()
    menu(page, DESK)
    expect(page.locator("#secrets")).to_contain_text(stakes)


def test_the_hosts_desk_reads_the_table_and_refuses_a_steer_across_a_line(served, visit):
    narrating(served).move("limits", lines="spiders")
    page = visit(served.server.url)
    page.goto(f"{served.base}/tables/year")
    menu(page, DESK)
    steer(page, "scene", "a giant spider")
    expect(page.get_by_text("crosses one of the table's lines or veils")).to_be_visible()
    steer(page, "scene", "in rhyme")
    ideas = page.locator("#suggestions .suggestion")
    expect(ideas.filter(has_text="laundromat").filter(has_text="couldn't follow")).to_have_count(3)
    expect(button(page, "Use this")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "opener", "kind", "card", "count"),
    [
        ("turn-of-the-card", "A Major Arcana and its price", "arcana", "The Tower", 22),
        ("merryweather", "A Key NPC", "npc", "Queen of Diamonds", 12),
    ],
)
def test_a_phone_can_pick_a_card_and_paste_notes(served, visit, game, opener, kind, card, count):
    page = visit(served.server.url, phone=True)
    page.goto(f"{served.base}/desk/{game}")
    page.locator("#notes").fill(TOLD)
    button(page, opener).click()
    boxes = [each.bounding_box() for each in form(page, kind).locator(".option:has(.card)").all()]
    assert len(boxes) == count
    assert min(box["width"] for box in boxes) >= 44
    for a, b in combinations(boxes, 2):
        assert abs(a["x"] - b["x"]) >= a["width"] - 1 or abs(a["y"] - b["y"]) >= a["height"] - 1
    form(page, kind).get_by_role("radio", name=card).check()
    steer(page, kind, "funnier")
    ideas = page.locator("#suggestions .suggestion")
    expect(ideas.filter(has_text="Okafor").locator("h3", has_text=card)).to_have_count(3)
    page.reload()
    expect(page.locator("#notes")).to_have_value(TOLD)
