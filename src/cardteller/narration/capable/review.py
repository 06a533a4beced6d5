"""A capable model reads a passage back, where a small one's is left to word checks."""

from collections.abc import Sequence
from threading import Event

from cardteller.core.text import listed
from cardteller.language.names import mentioned, with_short_forms
from cardteller.language.sentences import split, tidy
from cardteller.llm.model import BadReply, Blank, Model
from cardteller.narration import prompts
from cardteller.narration.cue import Expect
from cardteller.narration.guards import Flaw, check_passage, check_sentence
from cardteller.narration.guards.canon import reversal
from cardteller.narration.guards.limits import SEXUAL, crossed

_NONE = "none"
_WHY = Blank("Reasoning", words=40)
_OBJECTIONS = Blank("Objections", ("upheld", "dismissed"))
_RESULTS = {
    "success": "succeeds, and the passage has it fail or be undone",
    "failure": "fails, and the passage has it succeed",
    "mixed": "succeeds at a cost, and the passage has it fail",
}


def beyond_doubt(expect: Expect) -> Expect:
    """Without what takes a reader to judge. No model overrules the checks that remain."""
    arguable = ("humans", "dead", "unseen", "unheld", "standing", "mentions", "conveys")
    return expect.model_copy(update=dict.fromkeys(arguable, ()) | {"outcome": None})


def review(
    passage: str,
    expect: Expect,
    scene: Sequence[str],
    doubts: Sequence[tuple[str, Flaw]],
    model: Model,
    cancel: Event | None,
) -> Flaw | None:
    """`doubts` are the sentences that word checks suspect. They stand unless it dismisses them."""
    # Naming the others would tell the model of people whom the story hasn't reached.
    named = mentioned(passage, {name: with_short_forms([name]) for name in expect.unseen})
    breaches = _breaches(expect.model_copy(update={"unseen": named}), closed=bool(scene))
    suspected = doubts[0][1] if doubts else None
    if not breaches:
        return suspected
    facts = {
        "scene": scene,
        "expect": expect,
        "rules": {name: rule for name, (rule, _) in breaches.items()},
        "passage": passage,
        "objections": [f"{flaw.reason}, in: {sentence}" for sentence, flaw in doubts],
    }
    form = [_WHY, Blank("Breach", (_NONE, *breaches)), *[_OBJECTIONS] * bool(doubts)]
    try:
        answer = model.fill(prompts.request("capable/review", facts), form, cancel)
    except BadReply:
        return suspected
    if answer["Breach"] != _NONE:
        return breaches[answer["Breach"]][1]
    return None if answer.get(_OBJECTIONS.name) == "dismissed" else suspected


def check_whole(passage: str, expect: Expect, model: Model) -> Flaw | None:
    """A finished passage, checked as a draft would have been."""
    sentences = [tidy(each) for each in split(passage)]
    found = ((s, check_sentence(s, sentences[:n], expect, ())) for n, s in enumerate(sentences))
    doubts = [(sentence, flaw) for sentence, flaw in found if flaw]
    certain = check_passage(passage, beyond_doubt(expect), (), model)
    return certain or review(passage, expect, (), doubts, model, None)


def told_in_other_words(
    passage: str, facts: Sequence[str], model: Model, cancel: Event | None
) -> list[str]:
    asked = {f"Fact {number}": fact for number, fact in enumerate(facts, 1)}
    request = prompts.request("capable/told", {"passage": passage, "facts": asked})
    answer = model.fill(request, [Blank(name, ("no", "yes")) for name in asked], cancel)
    return [fact for name, fact in asked.items() if answer[name] == "yes"]


def _breaches(expect: Expect, *, closed: bool) -> dict[str, tuple[str, Flaw]]:
    """Each that this passage could make: how it is put to the model, and the flaw that it is."""
    humans, dead = listed(expect.humans, "or"), listed(expect.dead, "or")
    unseen, unheld = listed(expect.unseen, "or"), listed(expect.unheld, "or")
    limits = listed(expect.limits, "or")
    possible = {
        "outcome": expect.outcome and (
            f"the attempt {_RESULTS[expect.outcome]}.",
            reversal(expect),
        ),
        "agency": humans and (
            f"{humans} (or “you”) says, thinks, feels, decides or does something that their player"
            " didn't write and that wasn't to be told.",
            Flaw("agency", f"it played the part of {humans}", f"Give {humans} no words or deeds."),
        ),
        "dead": dead and (
            f"{dead}, who is dead, acts or speaks.",
            Flaw("dead", "it brought back the dead", f"{dead} is dead, and does nothing."),
        ),
        "unseen": unseen and (
            f"{unseen}, who is elsewhere, is seen here.",
            Flaw("unseen", "it showed what is still unseen", "Show only the people who are here."),
        ),
        "unheld": unheld and (
            f"a player takes or holds {unheld}.",
            Flaw("unheld", "it took what wasn't taken", "Leave things where they are."),
        ),
        "invention": closed and (
            "it adds a person, a way out, a useful object or a clue that is not given above.",
            Flaw("unseen", "it made something up", "Add no people, ways out, objects or clues."),
        ),
        "limit": limits and (f"it shows or describes {limits}.", crossed(limits)),
        "sexual": expect.minors and ("it is sexual or sexualises anybody.", SEXUAL),
    }  # fmt: skip
    return {name: breach for name, breach in possible.items() if breach}
