"""What an AI Narrator's move does to the world. Its code makes these; no model or player does."""

from cardteller.core.record import Record
from cardteller.world.drafts import Draft
from cardteller.world.effects import Effect
from cardteller.world.entries import Adventure


class Happening(Record):
    """One thing to be told."""

    brief: str  # as the model is told of it
    told: str  # as the oracle tells it
    owed: str = ""  # words whose sense the passage must carry
    speaker: str = ""  # the person whose manner matters to it
    verbatim: bool = False  # a refusal, which a model would only blur


class Outcome(Record):
    effects: tuple[Effect, ...] = ()
    happenings: tuple[Happening, ...] = ()
    tended: tuple[str, ...] = ()  # whose bleeding stops


class Stakes(Record):
    """Both ends of a play, fixed before any card is chosen."""

    success: Outcome
    failure: Outcome
    aim: str = ""  # as it would follow "tries to"
    lead_up: tuple[Happening, ...] = ()  # the line's earlier deeds, which needed no cards


class Ruling(Record):
    adventure: Adventure | None = None  # to be loaded, with `effects` as how far it has got
    draft: Draft | None = None  # of that adventure, if some of its words are still to come
    effects: tuple[Effect, ...] = ()
    stakes: Stakes | None = None
    scene: str = ""  # the title of one that begins
    days: int = 0  # of rest
    tended: tuple[str, ...] = ()
