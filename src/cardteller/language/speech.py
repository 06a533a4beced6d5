"""Whether somebody speaks, and whose a speech is."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardteller.language.clauses import Deed, deeds
from cardteller.language.lexicon import noun_sorts, verb_sort
from cardteller.language.names import name_pattern
from cardteller.language.sentences import unquoted
from cardteller.language.tagging import Word, tagged
from cardteller.language.words import stems, verbs

_SPEAKS = (
    verbs(
        "say/said tell/told ask reply answer whisper mutter murmur shout yell exclaim announce"
        " declare explain insist demand retort quip joke remark mumble blurt stammer plead beg"
        " thank warn greet suggest boast taunt order assure reassure bellow holler pray urge argue"
        " protest inform accuse threaten propose recount confide congratulate invite"
        " blame radio"
    )
    + r"|(?:cry|cries|cried|roars?|roared)$|lets? (?:\w+ ){1,2}know"
    + r"|(?:calls?|called|calling) (?:out|back|over|after|for|to)\b"
    + r"|introduc\w+ \w+self"
)
_VOICES = verbs(
    "add call cry snap hiss growl snarl breathe sigh laugh gasp think/thought grin bark offer "
    "manage continue repeat purr lie say/said curse swear/swore scream speak/spoke"
)
_GESTURES = verbs(
    "grin smile smirk shrug nod laugh chuckle sigh lean wink turn frown scowl shake/shook clear"
)
speaks = re.compile(rf"(?:{_SPEAKS})(?! (?:nothing|no\b(?! to)))").match  # from a clause's verb on
is_talk = re.compile(
    r"\b(?:"
    + _SPEAKS
    + "|"
    + verbs(
        "talk speak/spoke lie bluff persuade convince charm flirt threaten intimidate interrogate"
        " question claim pretend negotiate haggle bargain call phone argue reason press grill pose"
        " calm comfort coax chat offer bribe con spin deny accuse confront appeal rally promise"
        " sing recite pitch introduce seduce scare lean impersonate assure reassure soothe"
    )
    + r"|story|speech|excuse|confess)|[\"“]",
    re.IGNORECASE,
).search
_VOICE = r"(?:\w+ )?(?:voice|reply|answer|words|shout|cry)\b"
_MOUTH = ("voice", "mouth", "lip", "lips", "throat", "tongue", "word", "words")
_ATTEMPTED = 0.6  # of a speech's words, for it to be what was declared


def is_tag(deed: Deed) -> bool:
    """Whether the clause claims the speech beside it."""
    return deed.beside_speech and bool(re.match(f"{_SPEAKS}|{_VOICES}|{_GESTURES}", deed.from_verb))


def is_declared(speech: str, attempt: str) -> bool:
    words = stems(speech) or speech.casefold().split()
    typed = {*stems(attempt), *attempt.casefold().split()}
    return sum(word in typed for word in words) >= _ATTEMPTED * len(words)


def is_their_speech(sentence: str, before: Sequence[str], people: Sequence[str]) -> bool:
    """A speech with no tag, given to one of the people by a label or by the gesture before it."""
    narrated = unquoted(sentence)
    name = name_pattern(people)
    owned = rf"(?:{name}'s|[Yy]our) (?:{_VOICE}[^.]*|(?:lips|mouth)\W+)“”"
    # Whatever the verb, a clause that does no more than follow a speech is its tag.
    followed = rf"“” (?:{name}|you) (?!hear|read|catch|see|saw|rec|rem)\w+(?: \w+ly)?[.,]"
    inverted = rf"“” \w+(?:s|ed) {name}(?!')|^With an? (?:\w+ )?“”,? (?:{name}(?!')|you\b)"
    if re.search(rf"^{name}:|{owned}|{followed}|{inverted}", narrated):
        return True
    if "“”" in narrated and _utters(narrated, name):
        return True
    if voiced := re.match(rf"(Her|His) {_VOICE}.*“”", narrated):
        return bool(deeds(f"{'She' if voiced[1] == 'Her' else 'He'} speaks.", before, people))
    if narrated.strip(" .") != "“”" or not before:
        return False
    if "“”" not in (lead := unquoted(before[-1])) and _is_theirs(lead, name):
        return True
    last = deeds(before[-1], before[:-1], people)
    if "“”" in unquoted(before[-1]):  # whoever spoke last goes on speaking
        return any(d.beside_speech and re.match(f"{_SPEAKS}|{_VOICES}", d.words) for d in last)
    return (
        bool(last)
        and before[-1].endswith(last[-1].words)
        and bool(re.match(rf"{_GESTURES}(?! (?:the|around|to (?:see|find)))", last[-1].words))
    )


def reports_more(deed: Deed, sentence: str, attempt: str) -> bool:
    """Words without quotation marks, which go beyond what the player said they would say."""
    if not re.match(rf"{_SPEAKS}|{verbs('claim swear/swore add mention')}", deed.from_verb):
        return False
    clause = re.escape(deed.words)
    said = re.search(rf"{clause} that ([^,;]+)|^(.+), \w+ {clause}(?:,|$)", unquoted(sentence))
    return said is not None and not is_declared(said[1] or said[2], attempt)


def claims_last_speech(sentence: str, before: Sequence[str], people: Sequence[str]) -> bool:
    """The sentence after an untagged speech says whose voice it was."""
    if not before or unquoted(before[-1]).strip(" .") != "“”":
        return False
    return _utters(unquoted(sentence), name_pattern(people))


def _utters(narrated: str, name: str) -> bool:
    """Whether the clause beside a speech has their words or mouth in it, and nobody else."""
    before, _, after = narrated.rpartition("“”")
    clauses = (re.split(r"[;.]|\b(?:and|but|as|while)\b", before)[-1], re.split("[,;]", after)[0])
    return any(_is_theirs(clause.strip(" ,:"), name) for clause in clauses)


def _is_theirs(clause: str, name: str) -> bool:
    named = rf"(?:that )?(?:{name}|you)\b"
    if re.match(rf"(?:That )?(?:is|was) (?:all|what|how|the \w+ thing) {named}", clause):
        return True
    owner = re.search(rf"{name}'s|\b[Yy]our\b|(?:(?<=from )|(?<=out of ))(?:{name}|you)\b", clause)
    if not owner:
        return False
    lead, rest = tagged(f"it {clause[: owner.start()]}")[1:], tagged(f"its{clause[owner.end() :]}")
    # "In your ear" and "at your question" tell where or why somebody else speaks.
    aside = lead and lead[-1].tag == "PRP" and lead[-1].lemma not in ("from", "past")
    pairs = pairwise([*lead[:1], *lead, *rest])
    others = any(_is_somebody(word) and before.lemma != "to" for before, word in pairs)
    owned = next((word for word in rest[1:] if word.is_noun or word.tag == "VVG"), None)
    from_them = not re.search(r"(?:'s|our)$", owner[0])
    uttered = _is_utterance(owned) if owned and not from_them else from_them
    spoken = not from_them or any(map(_is_utterance, lead))
    return uttered and spoken and not (aside or others)


def _is_somebody(word: Word) -> bool:
    person = word.is_noun and noun_sorts(word.lemma)[:1] == ("person",)
    return person or word.lemma in ("he", "she", "they") or word.tag in ("NP0", "PNI")


def _is_utterance(word: Word) -> bool:
    said = "saying" in (verb_sort(word.lemma), verb_sort(word.lemma.removesuffix("ing")))
    sorts = noun_sorts(word.lemma)  # a guide speaks for himself, and so does a radio
    return word.lemma in _MOUTH or (said and "person" not in sorts and sorts[:1] != ("thing",))


def speaks_as_them(sentence: str, people: Sequence[str]) -> bool:
    """A line of script, or the first person outside any speech, sign or letter."""
    if re.match(rf"{name_pattern(people)}(?: \(\w+\))?: \w", sentence):
        return True
    narrated = re.split(r":|\b(?:reads?|says|written|words)\b", unquoted(sentence))[0]
    return bool(re.search(r"(?:^|[a-z,] )I(?:'\w+)? [a-z]|^My\b", narrated))
