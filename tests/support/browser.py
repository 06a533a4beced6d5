"""What a person does on a page."""

# Every page is tried without these, which came after Safari 15.
AS_SAFARI_15 = """
for (const name of ["showPopover", "hidePopover", "togglePopover", "popover", "inert"]) {
  delete HTMLElement.prototype[name];
}
for (const name of ["userActivation", "wakeLock"]) delete Navigator.prototype[name];
delete HTMLFormElement.prototype.requestSubmit;
window.FormData = class extends FormData { constructor(form) { super(form); } };
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def form(page, kind):
    return page.locator(f"form[data-kind={kind}]")


def menu(page, item):
    button(page, "Menu").click()
    button(page, item).click()


def act(page, line):
    form(page, "act").get_by_role("textbox").fill(line)
    page.keyboard.press("Enter")


def agree(page):
    """To the next question that the page asks."""
    page.once("dialog", lambda question: question.accept())
