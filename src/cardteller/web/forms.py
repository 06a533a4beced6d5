"""How offers are laid out as forms. Nothing here knows a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardteller.core.offers import Field, Offer

MOST_BUTTONS = 14  # a longer list of options is a menu


@dataclass(frozen=True)
class Form:
    offer: Offer
    shown: tuple[Field, ...]
    folded: tuple[Field, ...]  # optional, and behind "More"
    lesson: str = ""

    @property
    def writes(self) -> bool:
        """It is a box to write in, and so is always open."""
        return self.offer.shorthand == "text"

    @property
    def asks(self) -> bool:
        """It is a question that one tap answers, and that the table needn't wait for."""
        return bool(self.deciding) and not self.offer.due and self.offer.prompt.endswith("?")

    @property
    def deciding(self) -> Field | None:
        """The field whose options are buttons that make the move, if one tap can.

        It can't while there is more to fill in below them.
        """
        if not self.shown or self.writes or self.folded:
            return None
        last = self.shown[-1]
        if last.type == "flag":
            return last
        single = last.type == "choice" and not last.open and not is_menu(last)
        # A card is picked up first and played second, so a slip of the thumb costs nothing.
        return last if single and last.deck in (None, "fan") else None


def is_menu(field: Field) -> bool:
    if field.deck or field.type != "choice":
        return False
    cases = {case for option in field.options for case in option.when} or {""}
    most = max(len(field.available({field.depends_on: case})) for case in cases)
    return most > (2 * MOST_BUTTONS if field.depends_on else MOST_BUTTONS)


def form_for(offer: Offer, lesson: str = "", unfolded: bool = False) -> Form:
    needed = [f for f in offer.fields if f.ask or unfolded or (f.required and f.default is None)]
    shown = needed or (list(offer.fields[:1]) if offer.shorthand != "text" else [])
    if offer.shorthand == "text" and not any(f.type == "text" for f in shown):
        text = next((f for f in offer.fields if f.type == "text"), None)
        shown = [f for f in offer.fields if f in shown or f is text]
    # A field that another depends on can't be hidden from view.
    parents = {f.depends_on for f in shown}
    shown = [f for f in offer.fields if f in shown or f.name in parents]
    return Form(offer, tuple(shown), tuple(f for f in offer.fields if f not in shown), lesson)


@dataclass(frozen=True)
class Dock:
    """A seat's offers, sorted by how much room each is given."""

    due: list[Form]
    lead: Form | None  # open without a tap
    passing: list[Form]  # nobody waits for these, but they have a prompt, and so pop up
    others: list[Form]  # behind a button each

    @property
    def kinds(self) -> set[str]:
        return {form.offer.kind for form in (self.lead, *self.passing, *self.others) if form}

    @property
    def lesson(self) -> str:
        pressing = [self.lead] if self.lead else self.due
        return next((form.lesson for form in pressing if form.lesson), "")


def dock_for(forms: Sequence[Form]) -> Dock:
    due = [form for form in forms if form.offer.due]
    at_hand = [form for form in forms if form.offer.group == "play" and not form.offer.due]
    # The offers that a prompt speaks of come before those that are merely possible.
    asked = [form for form in due if form.offer.prompt] or due
    first = [form for form in asked[:1] if form.offer.fields]
    lead = next(iter([form for form in asked or at_hand if form.writes] or first), None)
    passing = [form for form in at_hand if form.offer.prompt and form is not lead]
    others = [form for form in forms if form is not lead and form not in passing]
    return Dock(due, lead, passing, sorted(others, key=lambda form: not form.offer.due))
