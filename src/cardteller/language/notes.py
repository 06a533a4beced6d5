"""An author's sentences: whom and what they bring up, where, and what they say outright."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from cardteller.core.text import sentence as as_sentence
from cardteller.language.names import NAME, TITLE
from cardteller.language.sentences import split
from cardteller.language.words import any_of, content_words, figures, is_little, verbs

_WHERE = any_of("in at on by inside near into from to toward towards about around beneath under")
_LOCATED = re.compile(rf"(?i)(?:\b{_WHERE}|\b(?:lies|stands|is|leaves|runs|keeps|guards)|\() ?$")
_ONWARD = any_of("off up down out over behind beyond through across after before there here")
_ENDS_A_NOUN = re.compile(
    rf"{_WHERE}|{_ONWARD}"
    r"|\w+ly$|(?:named|called|no|not|all|every\w*)$"
)
_POINTED = re.compile(
    r"(?i)\b(?:the|an?|his|her|two|three|four|five|six) (?=((?:[\w'’-]+ ?){1,3}))"
)
_PROPER = re.compile(rf"\b(?:[Tt]he )?{NAME}(?: of (?:the )?{NAME})?\b")
_CALENDAR = re.compile(r"\w+day|January|February|March|April|May|June|July|August|\w+ber|I")
_SECRET = re.compile(
    r"(?i)\b"
    + any_of(
        "secret secrets secretly actually really in_truth in_fact in_reality truth_is unbeknownst"
        " unknown_to hidden concealed nobody_knows no_one_knows no-one_knows if_asked if_pressed"
        " saw overheard witnessed noticed knows_that knows_where knows_who knows_why knows_about"
        r" dc_\d+ a_successful a_search"
    )
)
_ASIDE = re.compile(r"[,;(]|\s(?:but|who|and|[-–—])\s")
_WAY = re.compile(
    r"(?i)\b(?:"
    + verbs("lead/led open connect join climb descend branch adjoin")
    + "|"
    + any_of(
        "exits? doors? trapdoor gates? stairs? staircase steps ladder paths? lanes? roads? tracks?"
        " tunnels? passages? corridors? bridge arch way north south east west beyond across"
        " next_to next_door opposite off far_end upstairs downstairs"
    )
    + ")|->|→"
)
_KEYED = re.compile(
    r"(?i)(?:\b(?:to|into|and|or|rooms?|areas?|exits?:?|see) |[(#→>,] ?|^)([A-Z]?\d{1,2}[a-z]?)\b"
    r"(?! (?!and|or|via|by|is|through)[a-z])"
)
_BARRIER = re.compile(
    r"(?i)\b(?:locked|barred|bolted|sealed|guarded|padlocked|blocked)\b"
    r"(?: (?:[\w-]+ )?(?:door|gate|hatch|grate|portcullis|trapdoor|bridge|passage)s?)?"
)
_WANT = re.compile(r"(?i)\b(?:wants|hopes|longs|wishes|is desperate) (?:for )?([^.;]+)")
_APPOSED = r"(?:an?|the|its|his|her|their) [^,.;:]+"
_FIERCE = re.compile(r"(?i)\b(?:hostile|attacks?|ambush\w*|villain)\b")


@dataclass(frozen=True)
class Noun:
    name: str  # with its article, if it has one
    start: int
    end: int
    proper: bool
    located: bool  # something is said to be in it, or to go to it
    subject: bool

    @property
    def titled(self) -> bool:
        return bool(re.match(rf"(?!St\b)(?:{TITLE}) ", self.name))

    @property
    def head(self) -> str:
        return self.name.partition(" of ")[0].split()[-1].lower()


def statements(text: str) -> list[str]:
    """Its sentences, even where they have no capitals."""
    parts = (part for each in split(text) for part in re.split(r"(?<=[a-z]{3}\.) (?=[a-z])", each))
    return [part.strip() for part in parts if re.search(r"\w", part)]


def nouns(sentence: str, page: str, picked: Iterable[str] = ()) -> list[Noun]:
    """The names in a sentence of the page, what else it points at, and any `picked` besides."""

    def noun(name: str, start: int, end: int, proper: bool) -> Noun:
        before = sentence[:start]
        subject = bool(
            re.search(r"(?:^|^[^,]+, |; |^(?:In|At|On|By) the [\w ]+ )$", before)
            and sentence[end:].strip(".")
        )
        name = re.sub(r"^(?:The|An?|an?|[Hh]is|[Hh]er) ", "the ", name)
        return Noun(name, start, end, proper, is_located(sentence, start), subject)

    found = [noun(sentence[a:b], a, b, True) for a, b in _names(sentence, page)]
    for match in _POINTED.finditer(sentence):
        words: list[str] = []
        for word in match[1].split():
            a_verb = words and re.search(r"(?:[^su']s|ed|ing)$", word)
            if a_verb or not content_words(word) or is_little(word) or _ENDS_A_NOUN.match(word):
                break
            words.append(word)
        name = match[0] + " ".join(words)
        if words and " ".join(words).islower() and not re.search(r"['’]s$", name):
            found.append(noun(name, match.start(), match.start() + len(name), False))
    for name in (n for n in picked if content_words(n) and not _ENDS_A_NOUN.match(n.split()[0])):
        start = sentence.index(name)
        if not any(each.start < start + len(name) and start < each.end for each in found):
            found.append(noun(name, start, start + len(name), name.istitle()))
    return found


def _names(sentence: str, page: str) -> Iterator[tuple[int, int]]:
    for match in _PROPER.finditer(sentence):
        start, (first, _, rest) = match.start(), match[0].partition(" ")
        if not start and first != "The":
            named = re.search(rf"[a-z,] {first}\b", page)
            common = not content_words(first) or _ENDS_A_NOUN.match(first.lower())
            acts = re.match(r",? (?:an?|the) | (?:is|was|has|\w+[^s]s)\b", sentence[match.end() :])
            plain = re.search(rf"\b{first.lower()}\b", page) or first.endswith(("s", "one", "body"))
            rest = "" if rest.startswith("of ") else rest
            if common and rest:
                start += len(first) + 1
            elif common or not (named or rest or (acts and not plain)):
                continue
        name = sentence[start : match.end()]
        owns_a_name = re.match(r"['’]s [A-Z]", sentence[match.end() :])  # Keeper's Cottage
        if (
            content_words(name)
            and not owns_a_name
            and not (_CALENDAR.fullmatch(name) or figures(name))
        ):
            yield start, match.end()


def is_located(sentence: str, start: int) -> bool:
    return bool(_LOCATED.search(sentence[:start]))


def role_in(sentence: str, noun: Noun) -> str:
    """What a name is set beside: "Orla, the ferrywoman," or "a young fox called Rusty"."""
    before, after = sentence[: noun.start], sentence[noun.end :]
    found = (
        re.search(rf"(?i)\b({_APPOSED}) (?:named|called) $", before)
        or re.match(rf"(?:,| is| \() ?({_APPOSED})", after)
        or re.match(r" (the [a-z-]+)", after)
        or re.search(r"(?i)^((?:the|its|his|her|their) [^,.;:]+), $", before)
    )
    return _lowered(found[1].rstrip(") ")) if found else ""


def as_role(description: str) -> tuple[str, str]:
    """A description's first phrase, which can follow a name, and the rest."""
    found = re.match(
        r"(?:\([^)]*\)[ ,:–—-]*)?([^,.;(]+?)(?:[,.;]|$|(?= who | \()) ?(.*)", description
    )
    if not found or re.match(r"(?i)(?:s?he|they|it|her|\w+[^\W su]s|is|has)\b", found[1]):
        return "", description
    return _lowered(found[1].strip()), re.sub(r"^(?:who|and) ", "", found[2])


def _lowered(phrase: str) -> str:
    first, _, rest = phrase.partition(" ")
    named = rest[:1].isupper() and first.lower() not in ("a", "an", "the")
    return phrase if named or first.endswith("'s") else phrase[:1].lower() + phrase[1:]


def split_at_secret(sentence: str) -> tuple[str, str]:
    """What may be shown, and what is said outright to be secret: "a priest, secretly in debt"."""
    marked = _SECRET.search(sentence)
    if not marked:
        return sentence, ""
    cuts = list(_ASIDE.finditer(sentence, 0, marked.start() + 1))
    near = cuts and len(sentence[cuts[-1].end() : marked.start()].split()) <= 1
    if not near or not marked[0].lower().endswith("ly"):
        return "", sentence
    return sentence[: cuts[-1].start()].rstrip(" ,"), sentence[cuts[-1].end() :].strip(" )")


def about_somebody(sentence: str, name: str) -> str:
    """So that it can be told apart from its place in the notes."""
    for pronoun, said in ((r"(?:s?he)", name), (r"(?:his|her)", f"{name}'s")):
        if found := re.match(rf"(?i){pronoun} ", sentence):
            return as_sentence(f"{said} {sentence[found.end() :]}")
    return as_sentence(f"{name}: {sentence}")


def goes_on_about_somebody(sentence: str) -> bool:
    return bool(re.match(r"(?i)(?:s?he|his|her)\b", sentence))


def points_back(sentence: str) -> bool:
    """To the place that was last named."""
    return bool(re.search(r"(?i)\w (?:there|here)\b|^its\b", sentence))


def pronouns_in(text: str) -> str:
    found = re.search(r"(?i)\b(?:(he|his|himself)|she|her|herself)\b", text)
    return "" if not found else "he/him" if found[1] else "she/her"


def tells_a_way(sentence: str) -> bool:
    return bool(_WAY.search(sentence))


def with_rooms_named(sentence: str, rooms: Mapping[str, str]) -> str:
    """Players never see a map's key, so "a door to 3" must say where it goes."""

    def named(found: re.Match[str]) -> str:
        lead = re.sub(r"(?i)(?:rooms?|areas?) $|#$", "", found[0].removesuffix(found[1]))
        return lead + rooms[found[1]] if found[1] in rooms else found[0]

    return _KEYED.sub(named, sentence)


def barrier_before(sentence: str, start: int) -> str:
    """What shuts the way to the place that is named at `start`."""
    clause = re.split(r"[;,]| and ", sentence[:start])[-1]
    found = _BARRIER.search(clause) or _BARRIER.search(re.split(r"[;,]| and ", sentence[start:])[0])
    return "" if not found else f"a {found[0].lower()}{'' if ' ' in found[0] else ' way'}"


def want_in(sentence: str) -> str:
    found = _WANT.search(sentence)
    return found[1].strip() if found else ""


def is_a_subtitle(text: str) -> bool:
    """Such as "A mystery for 2-4 players"."""
    return len(text.split()) <= 14 and bool(re.search(r"(?i)\d\+? players|levels? \d", text))


def is_fierce(text: str) -> bool:
    return bool(_FIERCE.search(text))
