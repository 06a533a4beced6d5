"""A human's character speaks, decides, feels and acts only as their player says."""

import re
from collections.abc import Sequence

from cardteller.language.sentences import quotations, unquoted
from cardteller.language.words import any_of, names, stems, verbs
from cardteller.narration.cue import Expect
from cardteller.narration.guards.clauses import Deed, addressed, deeds
from cardteller.narration.guards.flaw import Flaw
from cardteller.narration.guards.undertakings import is_afterthought, is_new_action

_HELPERS = re.compile(
    r"(?:(?:\w{3,}ly|just|also|still|even|only|already|then|first|soon|has|have|had|'ve|'ll|will"
    r"|(?:find|finds|found|hear|hears|heard|catch|catches) \w+self|can(?:'t|not) help"
    r"|(?:begin|begins|began|start|starts|started|turn|turns|turned|proceeds?) to"
    r"|(?:begins?|began|starts?|started)(?= \w+ing\b))\s+)*"
)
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
_COMMITS = verbs(
    "decide choose/chose/chosen resolve vow promise agree opt refuse accept decline consent confess"
    " admit apologize apologise forgive/forgave surrender volunteer pledge intend plan conclude"
    " betray abandon renounce spare"
) + (
    r"|(?:swears?|swore|swearing) (?:to|that|never|revenge|vengeance|off|an oath|s?he|you)\b"
    r"|(?:makes?|made|making) (?:up \w+ mind|(?:a|the|his|her|your) (?:\w+ )?(?:decision|choice"
    r"|note|vow|promise|pact|deal|oath))"
    r"|(?:lets?|letting) (?:(?:him|her|them|it|the \w+) (?:go|live)(?=\W*$)|the matter)"
    r"|(?:settles?|settled) (?:on an?|for)\b|(?:takes?|took) the (?:deal|offer|job|bribe)"
    r"|(?:gives?|gave|giving) up\b|(?:changes?|changed) \w+ mind|(?:thinks?|thought) better of"
    r"|(?:knows?|knew) (?:now )?(?:s?he|you|they) (?:must|will never|would never)|determined to"
)
_THINKS = verbs(
    "wonder hope wish regret love hate trust pity envy resent yearn despise dread reckon muse"
    " consider ponder enjoy relish adore loathe crave"
) + (
    r"|(?:thinks?|thought)\W*$|(?:figures?|figured) (?!out)|(?:knows?|knew) (?:in \w+ heart|deep)"
    r"|(?:thinks?|thought|thinking) (?:to \w+self|of|about)"
    r"|(?:(?:reali[sz]\w+|knows?|knew|finds?) \w+ (?:\w+ )?)?(?:falls?|fell|fallen|is|are)"
    r" (?:\w+ly )?in love"
    r"|(?:finds?|found|reali[sz]e[sd]?) (?:s?he|you) (?:enjoy|like|love|hate|want|no longer)"
    r"|no longer (?:believe|care|trust|want|love|fear)"
    r"|(?:is|are|was|were|'re) (?:sure|certain|convinced)$"
    r"|(?:wants?|wanted|longs?|longed) (?:to|nothing|for)\b"
)
_EMOTION = any_of(
    "fear terror dread panic guilt shame pride relief joy anger rage fury sorrow sadness grief"
    " regret despair envy jealousy love hatred disgust excitement triumph satisfaction frustration"
    " elation remorse pity determination happiness anxiety affection disappointment gratitude"
    " hope doubt longing loneliness resentment contempt delight humiliation embarrassment"
)
_MOVED = any_of(
    "prouder happier sadder angrier homesick lonely hopeful hopeless bitter foolish anxious nervous"
    " afraid scared terrified frightened guilty ashamed proud relieved happy glad angry furious sad"
    " sorry jealous disgusted excited triumphant satisfied frustrated elated thrilled delighted"
    " heartbroken grateful embarrassed humiliated determined confident overjoyed devastated smug"
)
_FEELS = (
    rf"(?:feels?|felt|feeling|is|are|was|were|'re|grows?|grew) (?:\w+ )?(?:{_MOVED}"
    rf"|(?:with|by) {_EMOTION})"
    rf"|(?:feels?|felt|feeling) (?:(?!his|her|their)\w+ ){{0,4}}{_EMOTION}"
)
_TALKS = re.compile(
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
)
_NERVE = re.compile(
    r"(?i)\b(?:nerves?|calm|cool|fear|panic|courage|steady|steel|brave|resist|terror|composure"
    r"|flinch|ground|together)"
)
_VOICE = r"(?:\w+ )?(?:voice|reply|answer|words|shout|cry)\b"
_ATTEMPTED = 0.6  # of a speech's words, for it to be the player's own


def agency_flaw(sentence: str, before: Sequence[str], expect: Expect) -> Flaw | None:
    if not expect.humans:
        return None
    you = addressed(expect)
    invented = any(not _declared(speech, expect.attempt) for speech in quotations(sentence))
    asks = unquoted(sentence).rstrip().endswith("?")
    for deed in [] if asks else deeds(sentence, before, expect):
        if liberty := _liberty(deed, expect, invented=invented):
            return overstep(liberty, deed.who)
        if _is_reported(deed, sentence, expect):
            return overstep("spoke", deed.who)
        if before and expect.outcome and is_afterthought(_verb_on(deed), expect):
            return overstep("acted", deed.who)
    if invented and _is_their_speech(sentence, before, expect):
        return overstep("spoke", you)
    if _speaks_as_them(sentence, expect) or _claims_last_speech(sentence, before, expect):
        return overstep("spoke", you)
    if _is_settled(sentence, expect):
        return overstep("decided", you)
    if _is_swept(sentence, expect) and not _NERVE.search(expect.attempt):
        return overstep("felt", you)
    return None


def overstep(liberty: str, who: str) -> Flaw:
    advice = f"Give {who} no words, thoughts or new actions. Tell what others and the world do."
    return Flaw("agency", f"it {liberty} for {who}", advice)


def _verb_on(deed: Deed) -> str:
    helpers = _HELPERS.match(deed.words)
    return deed.words[helpers.end() if helpers else 0 :]


def _liberty(deed: Deed, expect: Expect, *, invented: bool) -> str:
    attempt, words = expect.attempt, _verb_on(deed)
    if invented and deed.beside_speech and re.match(f"{_SPEAKS}|{_VOICES}|{_GESTURES}", words):
        return "spoke"
    if set(stems(words.partition(" ")[0])) & set(stems(attempt)):
        return ""
    if re.match(rf"(?:{_SPEAKS})(?! (?:nothing|no\b(?! to)))", words) and not _TALKS.search(
        attempt
    ):
        return "spoke"
    if re.match(rf"(?:{_COMMITS})(?! the (?:wrong|right))", words):
        return "decided"
    if re.match(f"{_THINKS}|{_FEELS}", words) and not _NERVE.search(attempt):
        return "felt"
    return "acted" if is_new_action(words, expect) else ""


def _declared(speech: str, attempt: str) -> bool:
    words = stems(speech) or speech.casefold().split()
    typed = {*stems(attempt), *attempt.casefold().split()}
    return sum(word in typed for word in words) >= _ATTEMPTED * len(words)


def _is_their_speech(sentence: str, before: Sequence[str], expect: Expect) -> bool:
    """A speech with no tag, given to the character by a label or by the gesture before it."""
    narrated = unquoted(sentence)
    name = names(expect.humans)
    owned = rf"(?:{name}'s|[Yy]our) (?:{_VOICE}[^.]*|(?:lips|mouth)\W+)“”"
    # Whatever the verb, a clause that does no more than follow a speech is its tag.
    tagged = rf"“” (?:{name}|you) (?!hear|read|catch|see|saw|rec|rem)\w+(?: \w+ly)?[.,]"
    inverted = rf"“” \w+(?:s|ed) {name}(?!')|^With an? (?:\w+ )?“”,? (?:{name}(?!')|you\b)"
    if re.search(rf"^{name}:|{owned}|{tagged}|{inverted}", narrated):
        return True
    if voiced := re.match(rf"(Her|His) {_VOICE}.*“”", narrated):
        return bool(deeds(f"{'She' if voiced[1] == 'Her' else 'He'} speaks.", before, expect))
    if narrated.strip(" .") != "“”" or not before:
        return False
    last = deeds(before[-1], before[:-1], expect)
    if "“”" in unquoted(before[-1]):  # whoever spoke last goes on speaking
        return any(d.beside_speech and re.match(f"{_SPEAKS}|{_VOICES}", d.words) for d in last)
    return (
        bool(last)
        and before[-1].endswith(last[-1].words)
        and bool(re.match(rf"{_GESTURES}(?! (?:the|around|to (?:see|find)))", last[-1].words))
    )


def _is_reported(deed: Deed, sentence: str, expect: Expect) -> bool:
    """Words without quotation marks, which go beyond what the player said they would say."""
    if not re.match(rf"{_SPEAKS}|{verbs('claim swear/swore add mention')}", _verb_on(deed)):
        return False
    clause = re.escape(deed.words)
    said = re.search(rf"{clause} that ([^,;]+)|^(.+), \w+ {clause}(?:,|$)", unquoted(sentence))
    return said is not None and not _declared(said[1] or said[2], expect.attempt)


def _claims_last_speech(sentence: str, before: Sequence[str], expect: Expect) -> bool:
    """The sentence after an untagged speech says whose voice it was."""
    if not before or unquoted(before[-1]).strip(" .") != "“”":
        return False
    theirs = re.match(rf"(?:{names(expect.humans)}'s|Your) {_VOICE}", sentence)
    return bool(theirs) and not _declared(before[-1], expect.attempt)


def _speaks_as_them(sentence: str, expect: Expect) -> bool:
    """A line of script, or the first person outside any speech, sign or letter."""
    if re.match(rf"{names(expect.humans)}(?: \(\w+\))?: \w", sentence):
        return True
    narrated = re.split(r":|\b(?:reads?|says|written|words)\b", unquoted(sentence))[0]
    return bool(re.search(r"(?:^|[a-z,] )I(?:'\w+)? [a-z]|^My\b", narrated))


def _is_settled(sentence: str, expect: Expect) -> bool:
    whose = rf"(?:{names(expect.humans)}'s|[Yy]our)"
    made = r"(?:mind|decision|choice) (?:(?:is|was|has been) )?(?:already )?made\b"
    return bool(re.search(rf"{whose} {made}", unquoted(sentence)))


def _is_swept(sentence: str, expect: Expect) -> bool:
    whom = rf"(?:your?\b|{names(expect.humans)})"
    pattern = rf"\b(?i:{_EMOTION}) \w+(?:s|ed|pt) (?:(?:over|through|in|at|inside|up) )*{whom}"
    return bool(re.search(pattern, unquoted(sentence)))
