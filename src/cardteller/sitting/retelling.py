"""New prose from the same settled facts."""

from itertools import takewhile
from threading import Event
from typing import Any

from cardteller.core.errors import BadInput
from cardteller.core.events import TABLE
from cardteller.narration.cue import Cue
from cardteller.narration.storyteller import Storyteller
from cardteller.sitting.ai_seats import AiSeats
from cardteller.sitting.turns import look_back
from cardteller.table.events import Revised
from cardteller.table.story import StoryPassage
from cardteller.table.table import Table


def retold(table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> Revised:
    """This turn's play, or else the last passage, told again."""
    story = table.story()
    latest = story.recent(12)[::-1]
    this_turn = takewhile(lambda passage: passage.by != "human", latest)
    plays = [p for p in this_turn if _cue_of(p).get("expect", {}).get("outcome")]
    passage = next(filter(_cue_of, [*plays, *latest]), None)
    if passage is None:
        raise BadInput("The AI has told nothing that could be told again.")
    look_back(story.before(passage.id), table, ai, teller, cancel)
    try:
        told = teller.tell(Cue.model_validate(_cue_of(passage)), passage.text)
    except (KeyError, ValueError) as error:
        raise BadInput("That passage is from another version, and can't be retold.") from error
    return Revised(audience=TABLE, passage=passage.id, text=told.text, provenance=told.provenance)


def _cue_of(passage: StoryPassage) -> dict[str, Any]:
    return (passage.provenance and passage.provenance.cue) or {}
