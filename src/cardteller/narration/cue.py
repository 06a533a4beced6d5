"""What a seat asks to have told, and what comes back."""

from dataclasses import dataclass
from typing import Any, Literal

from cardteller.core.events import Provenance
from cardteller.core.record import Record

Settled = Literal["success", "failure", "mixed"]


class Expect(Record):
    """What the guards hold a passage to. The storyteller adds what it knows from the story."""

    humans: tuple[str, ...] = ()  # characters whose words and choices aren't the model's
    pronouns: dict[str, str] = {}  # by character, where their player has given any
    actor: str = ""  # who made the attempt
    attempt: str = ""  # in their player's words
    aim: str = ""  # what it was for, where the world knows better than its words
    settled: str = ""  # what the world says that they do, which is theirs as much as the attempt
    outcome: Settled | None = None
    priced: bool = False  # it opens on a settled success and ends on what that cost
    mentions: tuple[str, ...] = ()  # owed Principles, and anything else that must appear
    conveys: tuple[str, ...] = ()  # facts that must come through, in any wording
    secrets: tuple[str, ...] = ()  # words that must not, unless the story has them; never stored
    unseen: tuple[str, ...] = ()  # may be spoken of, but not yet met or seen
    standing: tuple[str, ...] = ()  # obstacles that a success has nothing to do with
    unheld: tuple[str, ...] = ()  # things that the players haven't taken
    dead: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()  # the table's lines and veils
    minors: bool = False
    foreign: tuple[str, ...] = ()  # words in other scripts that the table itself has used
    any_script: bool = False  # the table doesn't write in the Latin one


class Cue(Record):
    """One passage to write. It is stored with the passage, so it holds public facts only."""

    task: str  # a file in prompts/ with a `user` template
    facts: dict[str, Any] = {}  # that template's variables, as JSON values
    passages: tuple[str, ...] = ()  # ids fetched from the index; the prompt carries their gists
    # Where it happens, in a game that keeps a world. The model then sees only what it told there.
    setting: str = ""
    background: tuple[str, ...] = ()  # lines that are sent unless the model still has them in view
    scene: tuple[str, ...] = ()  # all that there is to see and know here, for a capable model
    awaits_cards: bool = False  # it is foreseen, and a play will settle the rest
    about: str = ""  # free text, such as the player's line, to search memory and books with
    # Settled facts that the passage opens with, which the model goes on from. One is chosen.
    openings: tuple[str, ...] = ()
    further: str = ""  # starts another sentence, for a model that stops short of `least`
    closing: str = ""  # set words that follow the passage, whoever tells it
    # Set words for what the passage `conveys`, added if the model leaves it out.
    supplements: dict[str, str] = {}
    # The oracle's telling, as patterns for `Oracle.tell`, with `facts` as slots.
    oracle: tuple[str, ...]
    expect: Expect = Expect.model_construct()
    least: int = 2  # sentences, the opening included
    most: int = 4


@dataclass(frozen=True)
class Telling:
    text: str
    provenance: Provenance
