"""Keeping the ledger and the summaries up to date, a small step at a time."""

from collections.abc import Sequence
from threading import Event as Signal

from cardteller.core.events import TABLE, Event, Noted
from cardteller.llm.model import Blank, Model
from cardteller.narration import prompts
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_line
from cardteller.narration.memory import noticing, summaries
from cardteller.table.events import Studied, Summarised
from cardteller.table.ledger import entries
from cardteller.table.story import Story

_BACKLOG = 4  # the model reads no further back than this, so it never falls far behind


def by_rule(story: Story, cast: Sequence[str], places: Sequence[str] = ()) -> list[Event]:
    """Notes on every passage not yet studied. A player's action is an attempt, not a fact."""
    if story.has_world:
        return []
    waiting = [p for p in story.passages.values() if p.id not in story.studied]
    notes: list[Noted] = []
    for passage in waiting:
        if passage.role in ("narration", "recap"):
            notes += noticing.notice(passage, [*story.ledger, *entries(notes)], cast, places)
    studied = Studied(audience=TABLE, passages=tuple(p.id for p in waiting), by_model=False)
    return [*notes, studied] if notes else []


def by_model(
    story: Story, cast: Sequence[str], expect: Expect, model: Model, cancel: Signal
) -> list[Event]:
    """One summary, or one passage's note. Empty when there is nothing to do."""
    for scene in story.scenes[:-1][-_BACKLOG:]:
        passages = summaries.passages_of(story, scene)
        if passages and scene.id not in story.summaries:
            request = prompts.request("memory/summary", {"passages": summaries.digest(passages)})
            text = model.fill(request, [Blank("Summary", words=60)], cancel)["Summary"]
            if check_line(text, expect) or not summaries.is_faithful(text, passages):
                text = summaries.summary(story, scene)
            ids = tuple(p.id for p in passages)
            return [Summarised(audience=TABLE, scene=scene.id, text=text, passages=ids)]
    for passage in [] if story.has_world else story.recent(_BACKLOG):
        if passage.role in ("narration", "recap") and not story.studied.get(passage.id):
            request = prompts.request("memory/note", {"passage": passage.text})
            notes = noticing.from_answer(passage, model.fill(request, noticing.FORM, cancel), cast)
            return [*notes, Studied(audience=TABLE, passages=(passage.id,), by_model=True)]
    return []
