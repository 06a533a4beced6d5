"""A player's line, taken apart: its clauses, its pronouns and its slips of the keys."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from cardteller.language.sentences import ends_in_abbreviation
from cardteller.language.words import content_words

_SPEECH = r"[\"“][^\"“”]*(?:[\"”]|$)|(?<!\w)['‘](?!em\b)(?:[^'’]|['’](?=\w))+['’](?!\w)"
_JOINT = r"(?:,|\s[-–—+&]+\s|\b(?<!try )(?<!go )(?:and|then|but)\b|\sn\s)"
_STOP = r"[.;!?]+(?:\s|$)"
_CUT = re.compile(rf"(?P<speech>{_SPEECH})|(?P<stop>{_STOP})|(?:{_JOINT}\s*)+", re.IGNORECASE)

_PREPOSITIONS = (
    "about across around at behind beneath beside by for from if in inside into near of off on onto"
    " out over past so that through to toward towards under until up down what where whether which"
    " who while why with"
)
_DETERMINER = r"(?:the|an?|some|any|that|this|those|these|my|his|her|their|another)"
_PHRASE = re.compile(
    rf"(?=\b({_DETERMINER}) ((?:(?!(?:{'|'.join(_PREPOSITIONS.split())}|{_DETERMINER}|i|and|here"
    rf"|there|again|now|too|instead|first|nearby)\b)[\w'’-]+ ?){{1,3}}"
    rf"(?:of (?!{_DETERMINER}\b|(?:it|them|him)\b)[\w-]+)?))",
    re.IGNORECASE,
)
_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her"), "she"),
    **dict.fromkeys(("they", "them", "em", "those", "these"), "they"),
    **dict.fromkeys(("it", "that", "this"), "it"),
    "there": "there",
}
_ASKS = re.compile(
    r"\?|^(?:I )?ask\b|(?:^|, )(?:(?:who|what|where|why|how|which)(?:['’]?s)?|is|are|does|did)\b",
    re.IGNORECASE,
)
_PURPOSE = re.compile(
    rf"\b(?:so (?:that|the|it|he|she|they|i|we)|until|while|using|with (?:my|an?|the)"
    rf"|to (?!{_DETERMINER}\b)\w+ (?:{_DETERMINER}|it|him|them))\b",
    re.IGNORECASE,
)
_OUT_OF_CHARACTER = re.compile(
    r"(?is)\W*(?:ooc|out[ -]of[ -]character)\b\W*(.+?)[\s)\]]*|\s*(?:\(\(|//)(.+?)[\s)]*"
)
_LIKE = 0.8


@dataclass(frozen=True)
class Clause:
    text: str
    joint: str  # what joins it to the one before: nothing, at the start of a sentence
    spoken: bool = False


def clauses(line: str) -> list[Clause]:
    """Cut at stops, commas and "and". A speech in quotation marks stays whole."""
    found: list[Clause] = []
    start, joint = 0, ""
    stops_only = re.sub(r"(?<=\w)\.(?= )", _without_abbreviating_stop, line)
    for cut in (*_CUT.finditer(stops_only), None):
        text = line[start : cut.start() if cut else None].strip(" :")
        if any(map(str.isalnum, text)):
            found.append(Clause(text + "?" * bool(cut and "?" in (cut["stop"] or "")), joint))
            joint = ","
        if cut and cut["speech"]:
            found.append(Clause(line[slice(*cut.span())].strip("\"“”'‘’"), joint, spoken=True))
        if cut:
            start, joint = cut.end(), "" if cut["stop"] else cut[0].strip()[-4:].strip() or ","
            joint = "," if cut["speech"] else joint
    return found


def out_of_character(line: str) -> str:
    """What follows one of the marks that players use for it: OOC, double brackets or slashes."""
    match = _OUT_OF_CHARACTER.fullmatch(line)
    return (match[1] or match[2]).strip() if match else ""


def _without_abbreviating_stop(stop: re.Match[str]) -> str:
    return "_" if ends_in_abbreviation(stop.string[: stop.end()]) else "."


def objects(clause: str) -> list[str]:
    """Each thing that the clause points at, with its article: "a bakery", "my lamp"."""
    clause = re.sub(r"(?i)\bone of the\b", "a", clause)
    found = (f"{match[1].lower()} {match[2].strip()}" for match in _PHRASE.finditer(clause))
    return [phrase for phrase in found if content_words(phrase)]


def whither(clause: str) -> str:
    """What is said of a place that has no name: "they sell fish"."""
    return "".join(re.split(r"(?i)\bwhere(?:ver)? ", clause, maxsplit=1)[1:])


def bare_object(clause: str) -> list[str]:
    """What follows the verb where no article does, as `objects` would give it: "grab necklace"."""
    words = [word for word in content_words(clause)[1:] if word not in _PREPOSITIONS.split()]
    return [f"the {' '.join(words)}"] if words else []


def as_name(phrase: str, definite: bool) -> str:
    """ "Some rope" or "my lamp", as the world would list it."""
    article, _, rest = phrase.partition(" ")
    if not rest or not re.fullmatch(_DETERMINER, article, re.IGNORECASE):
        article, rest = "", phrase
    if definite:
        return f"the {rest}"
    if article == "some" or re.search(r"[^su]s$", rest.partition(" of ")[0]):
        return f"some {rest}"
    return f"{'an' if rest[:1].lower() in 'aeiou' else 'a'} {rest}"


def without_article(phrase: str) -> str:
    return re.sub(rf"(?i)^{_DETERMINER} ", "", phrase)


def definite(name: str) -> str:
    return re.sub(r"^(?:an?|some) ", "the ", name)


def means_all(clause: str) -> bool:
    return bool(
        re.search(r"\b(?:everything|(?:it|them) all|the lot|both|all$)", clause, re.IGNORECASE)
    )


def is_indefinite(phrase: str) -> bool:
    return phrase.partition(" ")[0] in ("a", "an", "some", "any", "another")


def is_owned(phrase: str) -> bool:
    return phrase.startswith("my ")


def pronouns(clause: str) -> list[str]:
    """Each as he, she, they, it or there."""
    words = re.findall(r"[a-z]+", clause.lower())
    return [_PRONOUNS[word] for word in words if word in _PRONOUNS]


def opens_on_a_pronoun(clause: str) -> bool:
    """In "stick it in my pocket", the pronoun is what is acted on."""
    phrase = next((each for each in _PHRASE.finditer(clause) if content_words(each[2])), None)
    return bool(pronouns(clause[: phrase.start()] if phrase else clause))


def pronoun_of(written: str) -> str:
    """From an author's "she/her"; empty if they gave none."""
    return next(iter(pronouns(written)), "")


def asides(line: str) -> list[str]:
    """The few words that a comma sets off at either end of a sentence, where a name would go."""
    few = r"[\w'’-]+(?: [\w'’-]+){0,2}"
    found = re.finditer(rf"(?:^|(?<=[.!?] ))({few})(?= ?[,!])|, ({few})(?= ?[,.!?]|$)", line)
    return [each[1] or each[2] for each in found]


def is_elaborate(clause: str) -> bool:
    """More than a verb and its object."""
    return has_purpose(clause) or len(objects(clause)) > 1 or len(content_words(clause)) > 4


def says_you(clause: str) -> bool:
    return bool(re.search(r"(?i)\b(?:you|your|youre|yours|yourself|u|ur)\b", clause))


def asks(clause: str) -> bool:
    """A question, with or without its mark, or the report of one."""
    return bool(_ASKS.search(clause))


def is_inverted(clause: str) -> bool:
    """It opens as only a question does. "Can I" is left out, since players mean "I do"."""
    opening = r"(?:have|do|did|am|was|should|would|will) (?:i|we)|is|are|does|would"
    return bool(re.match(rf"(?i)(?:{opening})\b", clause))


def tells_of(line: str) -> bool:
    """ "Crane, in tears, unties the bell" is told of him, and not said to him."""
    return bool(
        re.search(rf", (?!is |was |has |does |what|wh\w+s |let)\w+[^s\W]s {_DETERMINER} ", line)
    )


def has_purpose(clause: str) -> bool:
    """Whether it says what it is for, or what it is done with."""
    return bool(_PURPOSE.search(clause))


def has_own_subject(clause: str) -> bool:
    return bool(re.match(r"(?:i|we)\b(?!['’]m)", clause, re.IGNORECASE))


def is_command(clause: str) -> bool:
    """Whether it opens on its verb, as "take the rope" does."""
    first = clause.partition(" ")[0]
    return first.isalpha() and first.islower() and bool(content_words(first)) and "?" not in clause


def subject_of(clause: str) -> tuple[str, str]:
    """What comes before "about", and what comes after."""
    before, *rest = re.split(r"\b(?:about|abt|regarding)\b", clause, maxsplit=1, flags=re.I)
    return before, "".join(rest)


def head_words(name: str) -> list[str]:
    """The nouns that a name hangs on: "watchman", or "pair" and "boots"."""
    core = re.split(rf",| (?:{'|'.join(_PREPOSITIONS.replace(' of ', ' ').split())}) ", name)[0]
    return [word for part in core.split(" of ") for word in content_words(part)[-1:]]


def respelt(
    line: str, names: Collection[str], vocabulary: Collection[str], english: Collection[str] = ()
) -> str:
    """With each unknown word put right, where it is a slip for a name or a common word."""

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if len(word) < 3 or word in names or word in vocabulary:
            return match[0]
        swaps = {f"{word[:n]}{word[n + 1]}{word[n]}{word[n + 2 :]}" for n in range(len(word) - 1)}
        # The examples' words are no guide to a noun: "the clog" is not "the cog".
        noun = re.search(rf"(?i)\b{_DETERMINER} (?:\w+ )?$", line[: match.start()])
        if word in english:  # "the dairy" may still be the diary
            return min(swaps.intersection(names), default=match[0]) if noun else match[0]
        for known, like in ((names, _LIKE), (vocabulary, 1 if noun else _LIKE + 0.05)):
            kin = sorted(
                each for each in known if each[0] == word[0] and abs(len(each) - len(word)) < 3
            )
            jumbled = [each for each in kin if each in swaps]
            # One that only adds an ending is a word in its own right: "bakery" is not "baker".
            others = [each for each in kin if known is names or not word.startswith(each)]
            if close := jumbled or get_close_matches(word, others, n=1, cutoff=like):
                return close[0]
        return match[0]

    return re.sub(r"[A-Za-z]+", mend, line)
