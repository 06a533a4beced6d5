"""A small model sometimes puts a word of another language in an English story."""

from cardteller.language.scripts import foreign_words, is_foreign
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw
from cardteller.table.story import Story

_REACH = 24  # passages
_FLAW = Flaw("script", "it slipped into another language", "Write every word in English.")


def in_scripts_of(story: Story, expect: Expect, *given: object) -> Expect:
    """Allowing what the table has typed, and whatever else the model is `given`."""
    own = (passage for passage in story.recent(_REACH) if passage.by == "human")
    typed, shown = " ".join(f"{p.speaker} {p.text}" for p in own), list(map(str, given))
    foreign = foreign_words(" ".join([typed, str(story.ledger), *shown]))
    any_script = any(map(is_foreign, [typed] if typed else shown))
    return expect.model_copy(update={"foreign": foreign, "any_script": any_script})


def script_flaw(text: str, expect: Expect) -> Flaw | None:
    words = foreign_words(text)
    if not words or expect.any_script or is_foreign(expect.attempt):
        return None
    own = " ".join([*expect.foreign, *expect.humans, expect.actor, expect.attempt]).casefold()
    return None if all(word.casefold() in own for word in words) else _FLAW
