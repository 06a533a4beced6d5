"""What a passage must clear before it joins the story."""

from collections.abc import Sequence
from threading import Event

from cardteller.language.chatter import is_chatter, is_planning, talks_of_rules
from cardteller.language.sentences import is_finished, split, tidy, unquoted
from cardteller.llm.model import Model
from cardteller.narration.cue import Expect
from cardteller.narration.guards.agency import agency_flaw, pronoun_flaw
from cardteller.narration.guards.canon import canon_flaw, dropped_flaw, outcome_flaw, secret_flaw
from cardteller.narration.guards.flaw import Flaw
from cardteller.narration.guards.limits import limit_flaw
from cardteller.narration.guards.repetition import repeat_flaw, retelling_flaw
from cardteller.narration.guards.review import review, warm_review
from cardteller.narration.guards.script import script_flaw

__all__ = ["Flaw", "check_line", "check_passage", "check_sentence", "warm_review"]

_CHATTER = Flaw(
    "chatter", "it stepped out of the story", "Write only the story itself, in plain sentences."
)
_MECHANICS = Flaw("mechanics", "it talked about the rules", "Leave out cards, ranks and rules.")
_EMPTY = Flaw("unfinished", "it was empty", "Write two or three sentences.")
_UNFINISHED = Flaw("unfinished", "it stopped in mid-sentence", "Be brief, and finish the sentence.")


def check_sentence(
    sentence: str, before: Sequence[str], expect: Expect, earlier: Sequence[str]
) -> Flaw | None:
    """`before` holds this passage's cleared sentences, and `earlier` the recent passages."""
    return (
        limit_flaw(sentence, expect)
        or _form_flaw(sentence)
        or (_CHATTER if is_planning(sentence) else None)
        or script_flaw(sentence, expect)
        or canon_flaw(sentence, expect)
        or outcome_flaw(sentence, before, expect)
        or agency_flaw(sentence, before, expect)
        or pronoun_flaw(sentence, before, expect)
        or repeat_flaw(sentence, before, earlier, expect.attempt)
        or (None if is_finished(sentence) else _UNFINISHED)
    )


def check_passage(
    text: str,
    expect: Expect,
    earlier: Sequence[str],
    model: Model | None,
    cancel: Event | None = None,
) -> Flaw | None:
    """Every check, the cheap ones first. Raises ModelFault if the model's review fails."""
    if not any(letter.isalpha() for letter in text):
        return _EMPTY
    sentences = [tidy(sentence) for sentence in split(text)]
    for place, sentence in enumerate(sentences):
        if flaw := check_sentence(sentence, sentences[:place], expect, earlier):
            return flaw
    passage = " ".join(sentences)
    flaw = dropped_flaw(passage, expect) or retelling_flaw(passage, earlier)
    return flaw or (review(passage, expect, model, cancel) if model else None)


def check_line(text: str, expect: Expect) -> Flaw | None:
    """For a fragment, such as a name or stakes, which needn't be a sentence."""
    if not any(letter.isalnum() for letter in text):
        return _EMPTY
    flaw = limit_flaw(text, expect) or _form_flaw(tidy(text))
    return flaw or script_flaw(text, expect) or secret_flaw(text, expect)


def _form_flaw(sentence: str) -> Flaw | None:
    if is_chatter(sentence):
        return _CHATTER
    return _MECHANICS if talks_of_rules(unquoted(sentence)) else None
