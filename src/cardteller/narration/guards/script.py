"""A small model sometimes puts a word of another language in an English story."""

from cardteller.language.scripts import foreign_words, is_foreign
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw

_FLAW = Flaw("script", "it slipped into another language", "Write every word in English.")


def script_flaw(text: str, expect: Expect) -> Flaw | None:
    words = foreign_words(text)
    if not words or expect.any_script or is_foreign(expect.attempt):
        return None
    own = " ".join([*expect.foreign, *expect.humans, expect.actor, expect.attempt]).casefold()
    return None if all(word.casefold() in own for word in words) else _FLAW
