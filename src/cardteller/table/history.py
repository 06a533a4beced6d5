"""A table's events as one viewer may read them."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardteller.core.events import Names, SceneBegan, Told
from cardteller.table.events import IdeaUsed, Revised, Rewound, XCarded
from cardteller.table.story import Story
from cardteller.table.timeline import Step


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    move: int
    kind: str  # scene, play, table, or a passage's role: narration, action, speech, recap
    text: str
    speaker: str = ""
    by: str = ""  # of a passage: human, model or oracle
    sources: tuple[str, ...] = ()  # passage ids: a passage's grounding, or a play's rules
    cards: tuple[str, ...] = ()
    private: bool = False


def rewrites_history(step: Step) -> bool:
    return any(isinstance(event, Rewound | Revised | XCarded) for event in step.events)


def is_struck(step: Step, story: Story) -> bool:
    """Whether the X-card has taken a passage that this move told."""
    told = (n for n, event in enumerate(step.events, step.first_id) if isinstance(event, Told))
    return any(passage not in story.passages for passage in told)


def entries(step: Step, viewer: str | None, story: Story, names: Names) -> Iterator[Entry]:
    for event_id, event in enumerate(step.events, step.first_id):
        if not event.seen_by(viewer) or (isinstance(event, IdeaUsed) and is_struck(step, story)):
            continue
        private = not event.seen_by(None)
        if isinstance(event, Told):
            told = event if private else story.passages.get(event_id)
            if told:
                origin = told.provenance
                by, sources = (origin.by, origin.sources) if origin else ("human", ())
                yield Entry(
                    event_id,
                    step.number,
                    told.role,
                    told.text,
                    told.speaker,
                    by,
                    sources,
                    (),
                    private,
                )
        elif line := event.line(names):
            kind = "table" if step.origin == "table" else "play"
            yield Entry(
                event_id,
                step.number,
                "scene" if isinstance(event, SceneBegan) else kind,
                line,
                sources=event.rules_cited(),
                cards=event.cards_shown(),
                private=private,
            )
