"""What a question is about. It is matched on each fact's `about`, and never on its text."""

from cardteller.gm.intents import Intent
from cardteller.gm.likeness import likeness
from cardteller.language.lines import subject_of
from cardteller.language.names import find_mentions
from cardteller.library.library import Library
from cardteller.world.world import Ref, World

# No fact has these for an id.
GREETING, THEMSELVES, ANYTHING, UNKNOWN = "?greeting", "?themselves", "?anything", "?unknown"

_GENERAL = {
    GREETING: ("hello, good day", "talk to", "chat with", "greet", "thank you", "nice weather"),
    THEMSELVES: (
        "who are you",
        "what do you want",
        "what is wrong, how can I help you",
        "yourself",
    ),
    ANYTHING: (
        "what do you know",
        "what else, tell me more",
        "seen or heard anything strange",
        "what is going on here, what happened",
        "any news or rumours",
    ),
}
_APT, _SURE = 0.4, 0.65
_THEIRS = 0.1  # for a fact that this person knows
_FRESH = 0.08  # and that hasn't been found


def asked_about(
    intent: Intent, world: World, listener: Ref, library: Library, sure: bool = False
) -> str:
    """A fact's id, or one of the general topics. `sure` is for a line that may ask nothing."""
    person = world.people[listener.id]
    lead, subject = subject_of(intent.words)
    words = subject or lead
    for each in reversed(find_mentions(words, {listener: [person.name, person.role, listener.id]})):
        words = words[: each.start] + "yourself" * bool(subject) + words[each.end :]
    topics = {(id_, t): t for id_, fact in world.facts.items() for t in fact.topics}
    scores = likeness(words, topics, library)
    for id_, topic in scores:
        theirs = listener.id in world.facts[id_].sources
        scores[id_, topic] += theirs * (_THEIRS + _FRESH * (id_ not in world.known))
    scores |= likeness(words, {(k, t): t for k, each in _GENERAL.items() for t in each}, library)
    if any(ref != listener for ref in intent.named):  # it is about that, and not about anything
        scores = {key: score for key, score in scores.items() if key[0] != ANYTHING}
    own = {key: score for key, score in scores.items() if key[0] in world.unfound(listener.id)}
    if max(own.values(), default=0) >= _APT + _THEIRS:  # they answer before they pass anybody on
        others = {id_ for id_, fact in world.facts.items() if listener.id not in fact.sources}
        scores = {key: score for key, score in scores.items() if key[0] not in others}
    # Of two topics that are both named, the longer is the one meant.
    (best, _), score = max(scores.items(), key=lambda item: (item[1], len(item[0][1])))
    return (
        best
        if score >= (_SURE if sure else _APT)
        else UNKNOWN
        if subject or len(words.split()) > 3
        else GREETING
    )
