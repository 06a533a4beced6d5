"""What the story has fixed: a settled outcome, its secrets, its dead, the unseen, and its debts."""

from collections.abc import Sequence

from cardteller.core.text import listed
from cardteller.language.lines import head_words
from cardteller.language.names import mentions, mentions_any
from cardteller.language.outcomes import tells_of
from cardteller.language.people import without_namesakes
from cardteller.language.presence import is_active, is_seen, is_taken
from cardteller.language.sentences import unquoted
from cardteller.language.topics import brings_in, conveys
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw


def canon_flaw(sentence: str, expect: Expect) -> Flaw | None:
    if flaw := secret_flaw(sentence, expect):
        return flaw
    narrated = unquoted(sentence)
    for person in expect.dead:
        if is_active(without_namesakes(narrated, expect.dead), person, expect.humans):
            return Flaw("dead", "it brought back the dead", f"{person} is dead, and does nothing.")
    for thing in expect.unheld:
        if is_taken(narrated, thing):
            return Flaw("unheld", "it took what wasn't taken", f"Leave {thing} where it is.")
    for obstacle in expect.standing:
        if mentions_any(narrated, head_words(obstacle)):
            return Flaw("standing", "it moved what is still in the way", f"Leave out {obstacle}.")
    for person in expect.unseen:
        if is_seen(without_namesakes(narrated, [person]), person, expect.humans):
            advice = f"Show only traces of {person}, who is not here and is not seen."
            return Flaw("unseen", "it showed what is still unseen", advice)
    return None


def outcome_flaw(sentence: str, before: Sequence[str], expect: Expect) -> Flaw | None:
    """The model's review finds subtler reversals."""
    failed, told = expect.outcome == "failure", [*before, sentence]
    reverses = expect.outcome and tells_of(failed, told, expect.actor, expect.attempt)
    return reversal(expect) if reverses else None


def reversal(expect: Expect) -> Flaw:
    if expect.outcome == "failure":
        advice = "The attempt fails, and stays failed. Tell what goes wrong."
        return Flaw("outcome", "it turned a failure into a success", advice)
    advice = "The attempt succeeds, and nothing undoes it. Tell what it gains."
    return Flaw("outcome", "it turned a success into a failure", advice)


def secret_flaw(text: str, expect: Expect) -> Flaw | None:
    if any(mentions(text, secret) for secret in expect.secrets):
        return Flaw("secret", "it gave something away", "Tell only what can be seen and heard.")
    return None


def dropped_flaw(text: str, expect: Expect) -> Flaw | None:
    missing = [owed for owed in expect.mentions if not brings_in(text, owed)]
    if untold := [fact for fact in expect.conveys if not conveys(text, fact)]:
        return Flaw("dropped", "it left out what was found", f"Be sure to tell this: {untold[0]}")
    if not missing:
        return None
    return Flaw(
        "dropped", f"it left out {listed(missing)}", f"Bring in, by name: {listed(missing)}."
    )
