"""Offers and options, laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rich.text import Text

from cardteller.cli.describing import is_needed, keyed
from cardteller.cli.reading import prose_offer, text_field
from cardteller.cli.terminal.screen import KEY, LESSON, QUIET, Screen, text
from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import fold

_OTHER_ROWS = 8  # for a question, its answer and the status line
_SHORT_NOTE = 4  # characters; such notes are what cards are worth, and stand out


def option_lines(screen: Screen, field: Field, args: Mapping[str, Any]) -> list[Text]:
    options = keyed(field.available(args))
    if field.deck == "fan":
        return screen.flow([text("[", (key, KEY), "]") for key, _ in options])
    short = all(len(option.note) <= _SHORT_NOTE for _, option in options)
    lines = screen.columns([_option(key, option, short) for key, option in options])
    if len(lines) > screen.console.height - _OTHER_ROWS:
        # The question must stay in sight. Tab still shows each note.
        return screen.columns([_option(key, replace(o, note=""), short) for key, o in options])
    return lines


def silent_offer(offers: Sequence[Offer]) -> Offer | None:
    """What Enter alone takes: where words are wanted, the one way to go on without any."""
    due = [offer for offer in offers if offer.due]
    wordless = [offer for offer in due if not any(map(is_needed, offer.fields))]
    return wordless[0] if len(wordless) == 1 and prose_offer(due) else None


def offer_cell(offer: Offer) -> Text:
    """[s]tand, or the word to type and what it does."""
    label = offer.label
    if offer.key:
        if label.casefold().startswith(offer.key):
            return text((f"[{offer.key}]", KEY), label[len(offer.key) :])
        return text((f"[{offer.key}]", KEY), f" {label}")
    if fold(label).split()[:1] == [fold(offer.kind)]:
        return text((offer.kind, KEY), label[len(offer.kind) :])
    return text((offer.kind, KEY), f": {label}")


def due_lines(screen: Screen, offers: Sequence[Offer], cards: bool, said: str) -> list[Text]:
    """What the table is waiting for, less what was just `said`. `cards` lets a hand be shown."""
    prompts = [p for p in dict.fromkeys(o.prompt for o in offers) if not said.endswith(p)]
    listing = next((offer for offer in offers if _lists(offer, cards)), None)
    silent = silent_offer(offers)
    cells = [
        offer_cell(offer) + text((" (Enter)" * (offer is silent), QUIET))
        for offer in offers
        if offer is not listing and offer.shorthand != "text"
    ]
    if cells:
        typed = (text_field(o).label for o in offers if o.shorthand == "text")
        cells += [text((f"or type {label[:1].lower()}{label[1:]}", QUIET)) for label in typed]
    asked = [text(prompt) for prompt in prompts]
    if listing:
        if not asked or listing.fields[0].deck == "fan":
            asked.append(text(listing.label))
        lines = [line for prompt in asked for line in screen.wrap(prompt)]
        return [*lines, *option_lines(screen, listing.fields[0], {}), *screen.flow(cells)]
    if len(one_row := screen.flow([*asked, *cells])) == 1:
        return one_row
    return [*(line for prompt in asked for line in screen.wrap(prompt)), *screen.flow(cells)]


def open_lines(screen: Screen, offers: Sequence[Offer], cards: bool) -> list[Text]:
    """What a seat may also do, in brief."""
    lines, cells = [], []
    for offer in offers:
        if _lists(offer, cards):
            keys = (text((key, KEY)) for key, _ in keyed(offer.fields[0].available({})))
            cells.append(text(f"{offer.label}: ") + Text(" ").join(keys))
        elif offer.shorthand != "text":
            cells.append(offer_cell(offer))
    for line in screen.flow(cells):
        line.stylize(QUIET)
        lines.append(line)
    return lines


def lesson_lines(screen: Screen, offer: Offer) -> list[Text]:
    typed = f"/{offer.kind}" if offer.group != "play" else offer.kind
    name = "" if offer.due or offer.shorthand else f"{typed}: "
    return screen.wrap(text((f"› {name}{offer.lesson}", LESSON)), hang=2)


def _lists(offer: Offer, cards: bool) -> bool:
    if offer.shorthand != "bare" or not offer.fields[0].options:
        return False
    return cards or offer.fields[0].deck in (None, "fan")


def _option(key: str, option: Option, short: bool) -> Text:
    label = option.label or option.value
    note = (f" {option.note}", "bold") if short or not option.note else (f" · {option.note}", QUIET)
    if key.isalpha() and label.startswith(key):
        cell = text((f"[{key}]", KEY), label[len(key) :], note)
    else:
        cell = text((key if key.isdigit() else f"[{key}]", KEY), f" {label}" * (label != key), note)
    cell.rstrip()
    return cell
