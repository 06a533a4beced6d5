"""A steer, taken apart: what it asks for, what it rules out, and where."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardteller.language.parsing import Clause
from cardteller.language.tagging import tagged, written
from cardteller.language.words import any_of, content_words

_CUT = re.compile(
    r"(?i)((?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?<!\bst)[.!?;:](?: |$)|, (?:and |or |but )?"
    r"| (?:and|or|nor|but|[-–—]) | (?=(?:without|with no|instead of|rather than|away from) ))"
)
# Words that only say that this is a request.
_ASKING = re.compile(
    r"(?i)^(?:"
    + any_of(
        "please just maybe also i_want i_would_like i'd_like give_me let's let_it_be can_we_have"
        " can_you make_it make_them make_her make_him make_this set_it set_this set put_it keep_it"
        " keep_us keep_them it_should_be it_should it_must should must be have_it have move_it"
        " move_to move go_to stay happening happen happens take_place takes_place bring_in"
        " bring_back bring_up involving involves involve including include featuring feature"
        " using use mention add introduce focus_on to_do_with related_to something anything"
        " somewhere about with more much too so very any of lots"
    )
    + r" |a (?:bit|little|lot) (?=more |less |of |\w+er$)"
    r"|(?:s?he|they)(?:'s|'re| is| are| should be| must be) (?=an? ))+"
)
_TRAILING = re.compile(
    r"(?i)(?: "
    + any_of("please again this_time at_all instead in_it into_it involved for_once for_now back")
    + ")+$"
)
_NO = re.compile(
    r"(?i)^(?:non-?(?=violent)|non-|"
    + any_of(
        "not no_one nobody no none nothing nowhere never neither don't do_not dont i_don't_want"
        " without less fewer avoid skip drop forget ignore exclude except stop enough leave_out"
        " instead_of rather_than away_from other_than tone_down get_away_from get_out_of"
    )
    + " (?!can))"
)
_LEFT_OUT = re.compile(
    r"(?i)(?:leave|keep) (.+?) (?:out|away|alone)\b.*|(.+)[- ]free"
    r"|(.+?) (?:is|are|should|must|does|can)(?:n't| not) (?:be )?"
    + any_of("here there present involved appear mentioned in_it show_up")
    + r"|(.+?) stays? (?:out|away)\b.*"
)
_ALL_BUT = re.compile(r"(?i)\b(?:any|some)(?:where|thing|one|body) (?:but|except|other than) ")
_INSTRUCTS = r"(?i)^(?:who|that|which|like|s?he)\b|\b(?:should|ought|needs? to be|is the \w+$)"
_LEAD = any_of(
    "at in on near by behind under underneath beneath outside inside aboard through across"
    " during after before"
)


@dataclass(frozen=True)
class Request:
    said: str  # as it was typed
    words: str  # without its asking or its negation
    negated: bool


@dataclass(frozen=True)
class Subject:
    words: str  # from its article on
    sorts: tuple[str, ...]  # as in the lexicon
    bare: bool
    proper: bool
    plural: bool


def requests(steer: str) -> Iterator[Request]:
    pieces = _CUT.split(_ALL_BUT.sub("not ", steer.replace("’", "'")))
    joints, negated = ["", *pieces[1::2]], False
    for at, said in enumerate(each.strip(" .") for each in pieces[::2]):
        words = _TRAILING.sub("", _ASKING.sub("", said))
        if left_out := _LEFT_OUT.fullmatch(said) or _LEFT_OUT.fullmatch(words):
            words, negated = next(filter(None, left_out.groups())), True
        elif no := _NO.match(words):
            words, negated = words[no.end() :], True
        else:
            negated = negated and words == said and _goes_on_a_list(joints[at:], said)
        if content_words(words := _ASKING.sub("", words)):
            yield Request(said, words, negated)


def _goes_on_a_list(joints: list[str], item: str) -> bool:
    """ "No ghosts, rats or clowns" rules out three things, and "no ghosts, funnier" one."""
    closing = next((joint.strip(" ,") for joint in joints if joint != ", "), "")
    bare = (len(item.split()) == 1 and item.endswith("s")) or (
        joints[0] != ", and " and item.startswith("the ") and not is_a_happening(item)
    )
    return closing in ("or", "nor") or (closing == "and" and bare)


def settings(words: str) -> Iterator[tuple[str, str, str]]:
    """Each way to read an ending as a place or a time: what is before, its lead, and its noun."""
    for lead in re.finditer(rf"(?i)(?:^| )((?:(?:out|up|down|back) )?{_LEAD}) ", words):
        yield words[: lead.start()], lead[1], words[lead.end() :]


def is_a_happening(words: str) -> bool:
    """ "The lights go out" is, and "a man who sells lights" isn't."""
    clause = Clause(tagged(words), "")
    before = clause.words[: clause.verb]
    relative = any(word.tag in ("PNQ", "DTQ", "CJT") or word.lemma == "that" for word in before[1:])
    acts = any(word.is_noun or word.tag in ("PNP", "PNI", "EX0") for word in before)
    present = any(word.tag[2] != "D" for word in clause.words[clause.verb :][:1])
    return present and acts and not relative


def is_an_instruction(words: str) -> bool:
    """It speaks of how the idea should be, so it can't be told as part of one."""
    return bool(re.search(_INSTRUCTS, words))


def subject_of(words: str) -> Subject | None:
    """Its first noun and all that follows: "the radio", in "tied to the radio"."""
    clause = Clause(tagged(words), "")
    if not clause.phrases:
        return None
    first = clause.phrases[0]
    proper = first.titled or (first.head.text[:1].isupper() and not first.head.text.isupper())
    sorts = ("person",) if first.titled else first.sorts
    proper = proper and (first.titled or first.start > 0 or not sorts or len(first.words) > 1)
    whole = written(clause.words[first.start :])
    return Subject(whole, sorts, first.bare, proper, first.head.tag == "NN2")


def without_lead(phrase: str) -> str:
    """ "The pool", from "down in the pool"."""
    return next((noun for before, _, noun in settings(phrase) if not before), phrase)
