"""A human's character speaks, decides, feels and acts only as their player says."""

from collections.abc import Sequence

from cardteller.language import actions, feelings, speech
from cardteller.language.clauses import Deed, deeds
from cardteller.language.people import without_namesakes
from cardteller.language.pronouns import misgenders
from cardteller.language.sentences import quotations, unquoted
from cardteller.language.words import stems
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw


def agency_flaw(sentence: str, before: Sequence[str], expect: Expect) -> Flaw | None:
    humans, attempt = expect.humans, expect.attempt
    if not humans:
        return None
    sentence, *before = (without_namesakes(each, humans) for each in (sentence, *before))
    you = expect.actor if expect.actor in humans else humans[0]
    invented = any(not speech.is_declared(said, attempt) for said in quotations(sentence))
    asks = unquoted(sentence).rstrip().endswith("?")
    for deed in [] if asks else deeds(sentence, before, humans):
        if liberty := _liberty(deed, expect, invented=invented):
            return _overstep(liberty, deed.who or you)
        if speech.reports_more(deed, sentence, attempt):
            return _overstep("spoke", deed.who or you)
        if before and expect.outcome and actions.is_afterthought(deed.from_verb, attempt):
            return _overstep("acted", deed.who or you)
    claimed = speech.claims_last_speech(sentence, before, humans)
    if (
        (invented and speech.is_their_speech(sentence, before, humans))
        or (claimed and not speech.is_declared(before[-1], attempt))
        or speech.speaks_as_them(sentence, humans)
    ):
        return _overstep("spoke", you)
    if feelings.mind_is_made_up(sentence, humans):
        return _overstep("decided", you)
    if feelings.feeling_sweeps_over(sentence, humans) and not feelings.takes_nerve(attempt):
        return _overstep("felt", you)
    return None


def pronoun_flaw(sentence: str, before: Sequence[str], expect: Expect) -> Flaw | None:
    for name, pronouns in expect.pronouns.items():
        if misgenders(sentence, before, name, pronouns):
            reason = f"it had the wrong pronoun for {name}"
            return Flaw("pronoun", reason, f"{name}'s pronouns are {pronouns}.")
    return None


def _overstep(liberty: str, who: str) -> Flaw:
    advice = f"Give {who} no words, thoughts or new actions. Tell what others and the world do."
    return Flaw("agency", f"it {liberty} for {who}", advice)


def _liberty(deed: Deed, expect: Expect, *, invented: bool) -> str:
    attempt, words = expect.attempt, deed.from_verb
    if invented and speech.is_tag(deed):
        return "spoke"
    if set(stems(words.partition(" ")[0])) & set(stems(f"{attempt} {expect.settled}")):
        return ""
    if speech.speaks(words) and not speech.is_talk(attempt):
        return "spoke"
    if feelings.decides(words):
        return "decided"
    if feelings.feels(words) and not feelings.takes_nerve(attempt):
        return "felt"
    # Where the player has only talked or looked, or done nothing, there is no follow-through.
    unasked = expect.outcome is None and actions.acts_on_idle_line(words, attempt)
    return "acted" if unasked or actions.is_new_action(words, attempt) else ""
