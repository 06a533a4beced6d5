"""A made adventure as a file for its author to edit."""

from collections.abc import Callable, Iterable, Sequence
from textwrap import wrap
from typing import Any

import yaml

from cardteller.core.errors import BadInput
from cardteller.core.tarot import MAJOR_NAMES
from cardteller.core.text import one_line, slug
from cardteller.games.turn_of_the_card.making import dressing, gist
from cardteller.games.turn_of_the_card.making.drafting import draft
from cardteller.games.turn_of_the_card.rules.setup import PREMISE_LIMIT
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.language.words import content_words
from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.briefing import Stage
from cardteller.narration.storyteller import Storyteller
from cardteller.narration.updates import Notice
from cardteller.table.events import LimitsSet
from cardteller.table.story import Story
from cardteller.world.drafts import Draft
from cardteller.world.entries import Adventure

_AT_ONCE = 10  # gaps, between two reports of progress
_SECTIONS = {
    "places": "Exits run both ways, so each is listed at one end only.",
    "people": "Any one entry of won_by wins a person over without a card play.",
    "things": "A hidden thing is found by searching, or by opening what it is behind.",
    "facts": "A fact's text is secret until it is found. Questions are matched on `about`.",
    "obstacles": "Any one entry of opened_by gets past without a card play.",
    "clocks": "A clock takes a step every so many turns.",
    "endings": "The first whose conditions all hold wins the adventure.",
}


def check_premise(premise: str) -> None:
    if not any(map(str.isalpha, premise)):
        raise BadInput("The premise is empty. Say in a sentence what the adventure is about.")
    if len(one_line(premise)) > PREMISE_LIMIT:
        raise BadInput(f"A premise has at most {PREMISE_LIMIT} characters.")


def make(
    premise: str,
    seed: int,
    model: Model | None,
    library: Library,
    limits: LimitsSet,
    progress: Callable[[str], None],
) -> Draft:
    """With every gap dressed, as far as the model lasts."""
    teller = Storyteller(
        GAME_ID,
        False,
        model,
        library,
        lambda u: progress(u.text) if isinstance(u, Notice) else None,
    )
    story = Story()
    story.apply(0, limits, True)
    teller.turn_to(story, Stage("", {}), str(seed), teller.cancel)
    topics = teller.expectations().limits
    premise = one_line(premise)
    progress("Drawing the cards…")
    asked = gist.read(premise, library, topics, dressing.goal_for(premise, teller))
    made = draft(asked, str(seed), library, topics)
    made = dressing.enriched(made) if teller.capable else made
    total = len(made.gaps)
    while model and (left := list(made.gaps)):
        progress(f"Naming places, people and things: {total - len(left)} of {total}…")
        made = dressing.dress(made, left if teller.capable else left[:_AT_ONCE], teller)
        if left[0] in made.gaps:
            break
    return made


def as_yaml(made: Draft) -> str:
    """With ids taken from the names, and only the keys that say something."""
    adventure = made.model_copy(update={"ids": _readable_ids(made)}).adventure
    cards = {slug(name): name for name in MAJOR_NAMES}
    trouble, twist = (cards[made.words[f"{part}_card"]] for part in ("trouble", "twist"))
    made_with = f"Made with seed {made.seed}. The trouble is {trouble}, and the twist is {twist}."
    return with_remarks(adventure, [made_with])


def with_remarks(adventure: Adventure, remarks: Sequence[str]) -> str:
    """The file, headed by a comment with a line for each remark."""
    written = _shortened(adventure.model_dump(mode="json", by_alias=True, exclude_defaults=True))
    heading = [*remarks, "After editing it, run `cardteller adventure check` on it."]
    lines = (line for each in heading for line in wrap(one_line(each), 96, subsequent_indent="  "))
    blocks = [
        "".join(f"# {line}\n" for line in lines)
        + _dumped({key: value for key, value in written.items() if key not in _SECTIONS}),
        *(f"# {note}\n{_dumped({k: written[k]})}" for k, note in _SECTIONS.items() if k in written),
    ]
    return "\n".join(blocks)


def _readable_ids(made: Draft) -> dict[str, str]:
    adventure, ids = made.adventure, dict(made.ids)
    entries = {**adventure.places, **adventure.people, **adventure.things, **adventure.obstacles}
    for part, id_ in made.ids.items():
        if id_ in entries:
            name = slug(" ".join(content_words(entries[id_].name))) or id_
            ids[part] = name if name not in ids.values() else f"{name}-{id_}"
    return ids


def _shortened(value: Any) -> Any:
    """A plain exit is its place, and a plain step is its text."""
    if isinstance(value, list):
        return [_shortened(each) for each in value]
    if not isinstance(value, dict):
        return value
    if list(value) in (["to"], ["text"]):
        return next(iter(value.values()))
    return {key: _shortened(each) for key, each in value.items()}


class _Dumper(yaml.SafeDumper):
    """Lists are indented, and a short one stays on its line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_list(self, data: Iterable[Any]) -> yaml.SequenceNode:
        brief = all(
            (isinstance(each, dict) and "text" not in each)
            or (isinstance(each, str) and not each.endswith("."))
            for each in data
        )
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=brief)


_Dumper.add_representer(list, _Dumper.represent_list)


def _dumped(value: dict[str, Any]) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
