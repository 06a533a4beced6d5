"""Which clauses of a passage have one of some named people, or "you", as their subject."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cardteller.language.names import name_pattern
from cardteller.language.sentences import unquoted
from cardteller.language.words import any_of, verbs

_JOINS = any_of("and but then so yet or as while when because though although once after now")
_SUPPOSES = any_of("if unless whether before until whatever whichever whenever should than")
_RELATIVES = any_of("that who which whose where what how why")
_BREAK = re.compile(rf"(“”|[,;:—–()]|\s-+\s|\.{{3}}|…|\b(?i:{_JOINS}|{_SUPPOSES}|{_RELATIVES}))")
_LEAD_IN = re.compile(
    r"(?i)(?:(?:\w{3,}ly|instead|still|somehow|soon|later|already|at (?:last|once|this)|even|just"
    r"|(?:(?:the next|next|by) )?(?:evening|night|morning|day|afternoon|dawn)"
    r"|(?:a|one) \w+ later|this time|in the end|deep down|without \w+(?: a word)?|so|together)\s+)*"
)
# What follows "that" is then a fact: "so moved that you vow", "That night you leave".
_STATES_IT = re.compile(r"^$|\b(?:\w+ly|finds?|found|reali[sz]e[sd]?) $")
_NOUN_PHRASE = re.compile(
    any_of(
        "the an? his her their its your my our it they we there this these those some\\w* every\\w*"
        " no nobody nothing one two three both each all another"
    )
    + r"|\w+'s\b",
    re.IGNORECASE,
)
_BODY = "'s " + any_of("eyes? gaze hands? fingers? face mouth lips heart breath feet shot")
_COMPANION = r"(?:(?:the|his|her|your) (?:old |young |other )?\w+|[A-Z]\w+)"
_WOMEN = (
    "\\w*woman girl lady mother sister daughter wife widow aunt queen nun maid witch"
    " \\w+(?:tr|ch|nc|t|on)ess"
)
_MEN = (
    "\\w{0,8}(?<!wo)(?<!hu)man boy father brother son husband uncle king monk \\w*lord duke baron"
)
_OTHERS = (
    "guard clerk stranger captain officer sergeant detective cop thug bouncer driver doctor nurse"
    " \\w*keeper \\w*tender \\w*master \\w*smith merchant sentry soldier priest child kid friend"
    " figure agent suspect witness prisoner manager owner boss chief sheriff deputy mayor teacher"
    " \\w+(?:ian|ist|ant|eer) pilot dealer fence courier waiter porter janitor neighbou?r butler"
    " judge warden knight bandit rival partner victim patient professor inspector informer senator"
    " lawyer farmer hunter killer attacker gambler smuggler mechanic cook thief assassin someone"
)
_THINGS = any_of(
    "\\w*door floor \\w*water \\w*paper corner letter mirror drawer counter ladder tower river "
    "corridor"
    " other ledger timer trigger tumbler shoulder finger number answer computer motor lever dagger"
    " cover locker shutter generator elevator chamber leather silver power barrier cylinder"
)
_LIVES = verbs(
    "say/said ask look glance nod smile frown laugh sigh shrug stare squint murmur mutter answer"
    " listen watch blink lean step hesitate shout grin scowl snort"
)
_NOT_NAMES = any_of(
    "The An? It Its His Her Their Your You He She They There This That Then But And Now No Not One"
    " Two For With From In On At By As When While After Before Behind Inside Outside Above Below"
    " Beyond Down Up Some\\w* Every\\w* Nothing Rain Water Smoke Dust Blood Light Pain Wind Glass"
    " Cold Steam Silence Sweat Snow Fog Still Only Under Over Across Through Without \\w+(?:ly|ing)"
)
_PERSON = re.compile(
    rf"\b(?:(?P<she>{any_of(_WOMEN)}|(?:Mrs|Ms|Miss)\b\.? \w+)|(?P<he>{any_of(_MEN)}|Mr\b\.? \w+)"
    rf"|(?i:the|an?) (?:[a-z-]+ )?(?!{_THINGS})[a-z]{{3,}}[eo]r\b"
    rf"|(?i:the|an?|his|her) (?:[a-z-]+ )?(?!eye|gaze|face)[a-z-]+(?= {_LIVES})"
    rf"|{any_of(_OTHERS)}|(?!{_NOT_NAMES})[A-Z][a-z]+(?: [A-Z][a-z]+)*\b)"
)
_HELPERS = re.compile(
    r"(?:(?:\w{3,}ly|just|also|still|even|only|already|then|first|soon|has|have|had|'ve|'ll|will"
    r"|(?:find|finds|found|hear|hears|heard|catch|catches) \w+self|can(?:'t|not) help"
    r"|(?:begin|begins|began|start|starts|started|turn|turns|turned|proceeds?) to"
    r"|(?:begins?|began|starts?|started)(?= \w+ing\b))\s+)*"
)
has_others = _PERSON.search
# Its subject is in the sentence before.
leans_back = re.compile(r"(?i)(?:it|its|they|their|s?he|his|her|inside)\b").match
# A sentence that leans on the one before.
carries_on = re.compile(
    r"(?i)^(?:[\"“]|(?:it|they|their|inside)\b)|\b(?:s?he|his|her|its|them|there)\b"
).search


@dataclass(frozen=True)
class Deed:
    """A clause's words after its subject."""

    who: str  # empty for "you"
    words: str
    beside_speech: bool  # a quotation stands right before or after it

    @property
    def from_verb(self) -> str:
        """Without adverbs and helping verbs."""
        return _HELPERS.sub("", self.words, count=1)


@dataclass
class _Person:
    name: str
    human: bool
    pronoun: str = ""


@dataclass
class _Reader:
    """Follows subjects and pronouns through a passage. In doubt, a pronoun is a stranger's."""

    humans: re.Pattern[str]
    you: _Person
    met: list[_Person] = field(default_factory=list)  # the likeliest "he" or "she" is last

    def read(self, sentence: str) -> Iterator[Deed]:
        # What "Mara and the smith" do, Mara does.
        pair = rf"((?:^|, |; )(?:{self.humans.pattern}|[Yy]ou)) and {_COMPANION}"
        parts = _BREAK.split(re.sub(pair, r"\1", unquoted(sentence)))
        subject: _Person | None = None
        aside_from: list[_Person | None] = []
        for place in range(0, len(parts), 2):
            joint = parts[place - 1].casefold() if place else ""
            if joint == "," and aside_from:
                subject = aside_from.pop()
            if not (clause := parts[place].strip()):
                continue
            supposed = bool(re.fullmatch(f"{_SUPPOSES}|{_RELATIVES}", joint))
            if joint == "that" and _STATES_IT.search(parts[place - 2]):
                supposed, subject = False, None
            if supposed:
                aside_from, subject = [subject], None
            subject, words = self._subject(clause, subject)
            if subject and subject.human and words and not supposed:
                near = "".join(part.strip(" ,:") for part in parts[max(place - 3, 0) : place + 4])
                yield Deed(subject.name, words, f"“”{clause}" in near or f"{clause}“”" in near)
            if supposed:
                subject = None
            self._meet(words)

    def _subject(self, clause: str, running: _Person | None) -> tuple[_Person | None, str]:
        """The clause's subject, which is the running one if it names none, and its other words."""
        lead = _LEAD_IN.match(clause)
        if lead and not self.humans.match(clause):  # Emily is no adverb
            clause = clause[lead.end() :]
        if you := re.match(r"(?i)you(?: (?:both|all|two))?\b", clause):
            return self.you, clause[you.end() :].strip()
        if (named := self.humans.match(clause)) and not clause[named.end() :].startswith("'s"):
            return self._recall(named[0].split()[0], human=True), clause[named.end() :].strip()
        if pronoun := re.match(r"(?i)(s?he)\b", clause):
            return self._resolve(pronoun[0].casefold()), clause[pronoun.end() :].strip()
        if inverted := re.fullmatch(
            rf"(says|said|asks|\w+(?:ers|ies|uts|urs)) ({self.humans.pattern})(?!').*", clause
        ):
            return self._recall(inverted[2].split()[0], human=True), inverted[1]
        if _NOUN_PHRASE.match(clause) or (clause[:1].isupper() and not running):
            # "Mara turns, her heart pounding, and says" is still about Mara.
            aside = re.match(r"(?:his|her|your) (?:\w+ ){1,2}?\w+ing\b", clause)
            return (running, "") if aside else (None, clause)
        return (None if clause[:1].isupper() else running), clause

    def _meet(self, words: str) -> None:
        if not self.met and (unnamed := re.match(r"(Her)\b|His\b", words)):
            self.met.append(_Person("", human=False, pronoun="she" if unnamed[1] else "he"))
        for found in _PERSON.finditer(self.humans.sub("", words)):
            person = self._recall(found[0].casefold(), human=False)
            person.pronoun = person.pronoun or found.lastgroup or ""
        if named := self.humans.search(words):
            name = named[0].split()[0]
            if all(person.name != name for person in self.met):
                self.met.insert(0, _Person(name, human=True))
            if not named.start() and re.match(_BODY, words[named.end() :]):
                self._recall(name, human=True)
        if len(self.met) == 1 and (own := re.search(r"(?i)\b(?:(her)|his)\b", words)):
            self.met[0].pronoun = self.met[0].pronoun or ("she" if own[1] else "he")

    def _recall(self, name: str, *, human: bool) -> _Person:
        person = next((met for met in self.met if met.name == name), _Person(name, human))
        self.met = [*(met for met in self.met if met is not person), person]
        return person

    def _resolve(self, pronoun: str) -> _Person | None:
        for person in reversed(self.met):
            if person.pronoun in ("", pronoun):
                person.pronoun = pronoun
                return self._recall(person.name, human=person.human)
        return None


def deeds(sentence: str, before: Sequence[str], people: Sequence[str]) -> list[Deed]:
    name = name_pattern(people)
    reader = _Reader(re.compile(rf"{name}(?: {name})*"), _Person("", human=True))
    for said in before:
        list(reader.read(said))
    return list(reader.read(sentence))
