"""Work that nobody is waiting for: reading ahead, dressing a world, and keeping memories."""

from contextlib import suppress
from threading import Event

from cardteller.core.errors import Cancelled
from cardteller.llm.model import ModelFault
from cardteller.narration.guards import warm_review
from cardteller.narration.memory import upkeep
from cardteller.narration.storyteller import Storyteller
from cardteller.sitting.ai_seats import AiSeats
from cardteller.sitting.dressing import dress
from cardteller.sitting.noting import cast_names, remember
from cardteller.sitting.rehearsal import rehearse
from cardteller.sitting.turns import look_back, seats_to_ask, turn_for
from cardteller.table.table import Table


def work_ahead(table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> None:
    """Use the time while the humans think, most urgent first, until `cancel` is set."""
    if (model := teller.model) is None:
        return
    # A fault here costs nothing, and is reported when the model is next needed.
    with suppress(Cancelled, ModelFault):
        seats = seats_to_ask(table, idle_too=True)
        if turns := [turn_for(seat, table, ai, teller, cancel) for seat in seats]:
            cue = next(filter(None, map(ai.likely_cue, turns)), None)
            teller.read_ahead(cue)
            if cue and (cue.about or cue.awaits_cards):
                if model.remembers:
                    rehearse(table, ai, teller, cancel)
                return  # an attempt awaits its cards, and the model must be free when they fall
            ai.warm_prompts(turns[0])
            warm_review(model, cancel)
        while not cancel.is_set() and dress(table, ai, teller, cancel, idle=True):
            continue
        index_story(table, teller, cancel)
        while not cancel.is_set():
            look_back(story := table.story(), table, ai, teller, cancel)
            events = upkeep.by_model(story, cast_names(table), teller.expectations(), model, cancel)
            if not events:
                break
            remember(table, story, events)


def work_for_nothing(table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> None:
    """The part that spends no tokens."""
    unaided = teller.silent_copy()
    unaided.model = None
    for seat in seats_to_ask(table, idle_too=True)[:1]:
        ai.warm_prompts(turn_for(seat, table, ai, unaided, cancel))
    index_story(table, teller, cancel)


def index_story(table: Table, teller: Storyteller, cancel: Event) -> None:
    """Embed the story for recall. That is done on this machine, whatever the model."""
    while not cancel.is_set() and teller.briefer.recall.index(table.story()):
        continue
