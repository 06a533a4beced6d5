"""The table's own tools, in Chromium."""

from playwright.sync_api import expect

from tests.support.adventuring import PICK, TOLL_HOUSE
from tests.support.browser import act, button, form, menu


def test_the_x_card_undo_and_an_emptied_lines_box(served, visit):
    page = visit(served.solo(adventure=str(TOLL_HOUSE), lines="blood").url)
    story, asked = page.locator("#story"), []
    page.on("dialog", lambda question: (asked.append(question.message), question.accept()))

    act(page, f"{PICK} with a femur")
    expect(button(page, "Stand")).to_be_visible()
    page.locator("#x-card").click()
    expect(form(page, "act")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("femur")

    menu(page, "Edit, limits and seats")
    page.get_by_text("Set lines and veils").first.click()
    form(page, "limits").get_by_role("textbox").first.fill("")
    button(page, "Set lines and veils").click()
    expect(story).to_contain_text("Lines: none.")
    page.keyboard.press("Escape")

    act(page, "I go to the stable")
    expect(story).to_contain_text("Straw and harness")
    menu(page, "Undo")
    expect(story).not_to_contain_text("Straw and harness")
    assert asked == ["Take back Mara's move (“I go to the stable”), and all that followed it?"]
