"""A premise, taken apart: what must be done, by when, and the nouns in it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardteller.core.text import NAME_LIMIT
from cardteller.language.lines import as_name, head_words
from cardteller.language.names import NAME
from cardteller.language.tagging import tagged, written
from cardteller.language.words import any_of

_DETERMINER = any_of(
    "a an one another the my our your his her their its some every each this these those all"
    " two three four five six seven eight nine ten eleven twelve several many no"
)
_PREPOSITION = any_of(
    "aboard about above across after against along among around at before behind below beneath"
    " between beyond by down during for from in inside into near of off on onto out outside over"
    " past through to toward towards under until up with within without back away"
)
# A verb comes next.
_BEFORE_A_VERB = any_of(
    "must has have had is are was were am be been being will would can cannot could should may"
    " might do does did not never keeps keep i we you he she they who someone somebody something"
    " nobody everyone everybody i'm we're you're it's won't can't doesn't don't hasn't isn't"
)
_JOINT = any_of(
    "and or but so that which what why how where when while whose because if than as then it them"
    " him me us there here again too just only still now tonight today tomorrow overnight"
)
_DUTY = r"\b(?:must|ha(?:ve|s) to|(?:needs?|got|sets? out|hired|sent|decides?|racing|races?) to) "
_WISH = r"\b(?:wants?|try|tries|trying|plans?|hopes?|attempts?) to "
_DEADLINE = re.compile(r",? \b(?:before|in time for|by(?= \w+$)) (.+)", re.IGNORECASE)
_YOURS = {"my": "your", "our": "your", "i": "you", "we": "you", "me": "you", "us": "you"}
_THEIRS = re.compile(rf"\b(?:their|his|its|her(?! {_PREPOSITION}| {_DETERMINER}))(?= \w)")
_NEW_CLAUSE = (
    r"(?<!Mr)(?<!Mrs)(?<!Dr)(?<!St)[.!?;]|,? (?:but|because|or else) |, (?:and |or |\d+$)"
    r"| and (?=(?:[\w'’]+ ){1,3}(?:is|are|has|have) )"
)
_PAST = ("VVN", "VVD")
_DANGLING = ("VVN", "AJ0", "POS", "AT0", "PRF", "PRP", "AV0", "CJC")
_LONGEST = 4  # words in a noun phrase


@dataclass(frozen=True)
class Noun:
    words: str  # without its determiner
    start: int
    end: int
    after: str  # the preposition that leads it, if any
    bare: bool  # it has no determiner

    @property
    def head(self) -> str:
        return self.words.partition(" of ")[0].split()[-1]

    @property
    def proper(self) -> bool:
        return self.bare and self.words[0].isupper()

    @property
    def definite(self) -> str:
        return self.words if self.proper else f"the {self.words}"


@dataclass(frozen=True)
class Aim:
    words: str  # as it would follow "you must"
    start: int  # what comes before this in its sentence is who has the aim
    wished: bool  # somebody only wants it, and they may be the foe


def is_plural(name: str) -> bool:
    head = next(iter(head_words(name)), "it")
    irregular = tagged(f"the {head}")[-1].tag == "NN2" and not head.endswith("s")
    return irregular or as_name(head, definite=False).startswith("some ")


def aim_of(premise: str, verbs: Collection[str]) -> Aim | None:
    """What follows "must" or "wants to", or else a sentence that is an order."""
    stated = re.search(_DUTY, premise, re.I) or re.search(_WISH, premise, re.I)
    starts = (m.end() for m in re.finditer(r"^|[.!?:;] ", premise))
    orders = (at for at in starts if _is_an_order(premise[at:], verbs))
    if (start := stated.end() if stated else next(orders, None)) is None:
        return _under_way(premise, verbs)
    words = addressed(without_deadline(re.split(_NEW_CLAUSE, premise[start:])[0])).strip(" ,")
    words = _THEIRS.sub("your", words) if stated else words
    wished = bool(stated and re.match(_WISH, stated[0], re.I))
    return Aim(words[0].lower() + words[1:], start, wished) if words else None


def _under_way(premise: str, verbs: Collection[str]) -> Aim | None:
    """ "A girl tracks a dog" is as good as her wanting to."""
    for start, tag in _tags(premise).items():
        word, _, rest = premise[start:].partition(" ")
        if tag == "VVZ" and (lemma := tagged(f"she {word}")[1].lemma) in verbs:
            aim = aim_of(f"must {lemma} {rest}", ())
            return aim and Aim(aim.words, start, wished=True)
    return None


def is_oneself(premise: str, noun: Noun) -> bool:
    """In "I'm a baker", the baker is the player."""
    said = r"(?i)\b(?:(?:i|we|you)(?:['’]?(?:m|re)| am| are| play)(?: as)?|^as) $"
    return bool(re.search(said, premise[: noun.start]))


def stated_aim(premise: str) -> str:
    """What follows "must" or "wants to", and never a bare order."""
    stated = re.search(f"{_DUTY}|{_WISH}", premise, re.I)
    return addressed(re.split("[.!?]", premise[stated.end() :])[0]) if stated else ""


def deadline_of(premise: str) -> str:
    """As it would follow "before"."""
    found = (_DEADLINE.search(each.strip()) for each in re.split(r"[.!?;]", premise))
    times = (addressed(each[1].partition(",")[0]) for each in found if each)
    return next((time for time in times if len(time) <= NAME_LIMIT), "")


def without_deadline(aim: str) -> str:
    return _DEADLINE.sub("", aim)


def addressed(text: str) -> str:
    """With "your" for "my"."""
    return re.sub(r"[\w'’]+", lambda word: _YOURS.get(word[0].lower(), word[0]), text)


def speaks_of_oneself(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:i|we|you)\b", text))


def opens_on_a_noun(text: str) -> bool:
    return bool(re.match(f"{_DETERMINER}|{_BEFORE_A_VERB}", text, re.IGNORECASE))


def with_article(name: str, definite: bool | None) -> str:
    """Somebody's own thing needs none. With None, an article that is there stays."""
    if re.match(r"(?:\S+ )?[A-Z]\w*['’]s ", name) and not re.match(_DETERMINER, name, re.I):
        return name
    core = re.sub(f"^{_DETERMINER} ", "", name, flags=re.IGNORECASE)
    if definite or (definite is None and name.startswith("the ")):
        return f"the {core}"
    return f"{'some' if is_plural(core) else 'an' if core[:1].lower() in 'aeiou' else 'a'} {core}"


def owner_of(name: str) -> str:
    """ "Mrs. Orr's", from "Mrs. Orr's cottage"."""
    found = re.search(rf"(?!(?:The|An?) ){NAME}['’]s\b", name)
    return found[0] if found else ""


def name_and_role(text: str) -> tuple[str, str]:
    """From "Agnes Moor, the innkeeper" or "Agnes the innkeeper". Either may be missing."""
    if named := re.fullmatch(r"(.+?),? (?:named|called) ([A-Z].*)", text):
        text = f"{named[2].partition(',')[0]}, {named[1]}"
    name, *rest = re.split(r"\s*[,(]\s*| [-–—] | and | (?=the |an? )", text, maxsplit=1)
    if not all(word[0].isupper() for word in name.split()) or opens_on_a_noun(name):
        name, rest = "", rest if name.istitle() and rest else [text]
    role = _with_one_adjective("".join(rest))
    return name, re.split(r"[,()]|\b(?:who|whose|with|that|named|and)\b", role)[0].strip()


def _with_one_adjective(name: str) -> str:
    """ "A wise owl", from "a kind and wise owl"."""
    words = tagged(name)
    paired = [word.tag for word in words[:4]]
    if len(words) > 4 and paired[0] == "AT0" and paired[2] in ("CJC", "PUN") and paired[3] == "AJ0":
        return written([words[0], *words[3:]])
    return name


def name_part(text: str, most: int) -> str:
    """Without what is said of it: "a tin box", from "a tin box filled with coins"."""
    said = rf"[,(:;]| \w+(?:ed|ing) {_PREPOSITION}| (?:{_JOINT}|{_BEFORE_A_VERB}|with )"
    name = re.split(rf"{said}|(?<=\w\w\w\w) \w+s (?:the|an?) ", text)[0].strip()
    return name if len(name.split()) <= most else re.split(f" (?!of ){_PREPOSITION}", name)[0]


def noun_in(text: str, most: int) -> str:
    """A name that can stand in any sentence: it ends on a noun, and says nothing of where."""
    where = rf"(?i)(?<!\bthe)(?<!\ba)(?<!\ban) (?!of ){_PREPOSITION} "
    name = re.split(where, name_part(_with_one_adjective(text), most))[0]
    words = (name if len(name.split()) <= most else name.partition(" of ")[0]).split()
    said = (w.text for w, after in pairwise(tagged(name)) if w.tag == "VVG" and after.tag == "AT0")
    done = (w.text for before, w in pairwise(tagged(name)) if before.is_noun and w.tag in _PAST)
    words = next((words[: words.index(each)] for each in (*said, *done) if each in words), words)
    while len(words) > 2 and tagged(" ".join(words))[-1].tag[:3] in _DANGLING:
        words.pop()
    return " ".join(words)


def items(text: str, most: int) -> list[str]:
    """Those of a list. At `most` words, the last may have been cut short."""
    found = re.split(r"\s*[,;]\s*(?:and )?", text)
    return found[: -1 if len(text.split()) >= most else None]


def whole_part(text: str) -> str:
    """Of a text that was cut short: up to its last comma, or else its last phrase."""
    joints = list(re.finditer(",", text)) or list(
        re.finditer(f" (?:{_PREPOSITION}|{_JOINT})", text)
    )
    return text[: joints[-1].start()] if joints else ""


def nouns_of(premise: str, verbs: Collection[str]) -> list[Noun]:
    """Each noun phrase, as far as word order and the small words show one."""
    found: list[Noun] = []
    for noun in _runs(premise, verbs):
        last = found[-1] if found else None
        if last and noun.after == "of" and noun.bare and premise[last.end : noun.start] == " of ":
            words = f"{last.words} of {noun.words}"
            found[-1] = Noun(words, last.start, noun.end, last.after, last.bare)
        else:
            found.append(noun)
    return found


def object_of(premise: str, aim: int, nouns: Iterable[Noun]) -> list[Noun]:
    """What the first clause from `aim` on may be about, the likeliest first."""
    clause = re.split(f",|{_NEW_CLAUSE}| (?:and|why|who|what|how) ", premise[aim:])[0]
    within = [n for n in nouns if aim <= n.start < aim + len(clause) and n.after in ("", "of")]
    return within if aim else within[1:] + within[:1]


def _is_an_order(sentence: str, verbs: Collection[str]) -> bool:
    first, _, rest = sentence.lower().partition(" ")
    if not rest or not first.isalpha() or _is_small(first) or re.search("[^s]s$|..ed$", first):
        return False
    return first in verbs or bool(re.match(f"{_DETERMINER}|out ", rest) and first[-3:] != "ing")


def _is_small(word: str) -> bool:
    small = f"{_DETERMINER}|{_PREPOSITION}|{_BEFORE_A_VERB}|{_JOINT}"
    return not any(map(str.isalpha, word)) or bool(
        re.fullmatch(small, word.replace("’", "'"), re.I)
    )


def _runs(premise: str, verbs: Collection[str]) -> Iterator[Noun]:
    tokens = list(re.finditer(r"(?:Mrs?|Ms|Dr|St)\.|\w+(?:[-'’]\w+)*(?:(?<=s)['’])?|\S", premise))
    words = [".", *(token[0].lower() for token in tokens), "."]
    at, tags = 1, _tags(premise)
    while at <= len(tokens):
        end = next(n for n in range(at, len(words)) if _is_small(words[n]))
        run, lead = tokens[at - 1 : end - 1], words[at - 1]
        bare = not re.fullmatch(_DETERMINER, lead)
        after = words[at - 1 - (not bare)]
        opens = after in ".!?:;"
        verb_first = lead in ("to", "and") or re.fullmatch(_BEFORE_A_VERB, lead)
        if run and bare and opens and _is_an_order(premise[run[0].start() :], verbs):
            run, opens = run[1:], False
        elif run and bare and verb_first and run[0][0].islower():
            # What is left of "has become sentient" is no noun.
            described = lead not in ("to", "must") and len(run) == 2 and not is_plural(run[1][0])
            run, after = run[1 + described :], ""
        run = run[: _noun_length([tags.get(each.start(), "") for each in run])][-_LONGEST:]
        if run and run[-1].end() - run[0].start() <= NAME_LIMIT:
            text = premise[run[0].start() : run[-1].end()]
            if (
                bare
                and opens
                and text[1:].islower()
                and (is_plural(text) or " " in text)
                and "'" not in text.replace("’", "'")
            ):
                text = text.lower()
            start = run[0].start() if bare else tokens[at - 2].start()
            led = after if re.fullmatch(_PREPOSITION, after) else ""
            yield Noun(text, start, run[-1].end(), led, bare)
        at = end + 1


def _tags(premise: str) -> dict[int, str]:
    """Each word's part of speech, by where it starts."""
    text, tags, at = premise.replace("’", "'"), {}, 0
    for word in tagged(text):
        at = text.find(word.text, at)
        tags[at], at = word.tag, at + len(word.text)
    return tags | {
        m.start(): "VVB" for m in re.finditer(_WISH, text) if tags.get(m.start()) == "NN1"
    }


def _noun_length(tags: Sequence[str]) -> int:
    """How many of these words come before a verb or an adverb."""
    named = False
    for n, tag in enumerate(tags):
        if named and tag.startswith(("V", "AV")):
            return n
        named = tag.startswith(("NN", "NP"))
    return 0 if len(tags) == 1 and tags[0].startswith(("V", "AV")) else len(tags)
