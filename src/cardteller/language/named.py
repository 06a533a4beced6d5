"""The people, places and things that one clause of a told story names."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from cardteller.core.text import fold
from cardteller.language.lexicon import noun_sorts, verb_sort
from cardteller.language.parsing import Clause, Phrase
from cardteller.language.people import is_a_label
from cardteller.language.sentences import shortened
from cardteller.language.tagging import Word, in_third_person, written

US = "the friends"
FIRM = 4  # a place's score, from which it is where the story has gone and not only spoken of

_WITHIN = ("at", "in", "inside", "on", "aboard")
_BESIDE = ("behind", "under", "beneath", "outside", "by", "near", "beside", "underneath")
_INTO = {"to": "at", "into": "in", "onto": "on", "through": "in", "across": "on", "down": "on"}
_INTO |= {"up": "on", "along": "by", "around": "at", "past": "by", "toward": "near"}
# Where no preposition is given, English has its habits.
_USUAL = {
    "in": ("room", "kitchen", "basement", "cellar", "attic", "hall", "office", "gym", "yard"),
    "on": ("street", "road", "lawn", "field", "roof", "porch", "dock", "bridge", "bus", "island"),
}
_FRIENDS = ("i", "we", "you", "us")
_STAYS = ("be", "sit", "stand", "hide", "wait", "lie", "hang")
ALIVE = ("person", "animal")
_DATES = frozenset(map(str.lower, (*calendar.month_name, *calendar.day_name)))
_ABSENT = re.compile(r"\b(missing|gone|dead|died|vanish\w*|disappear\w*|left|leaves|used to)\b")
_FACT_WORDS = 28


@dataclass(frozen=True)
class Named:
    name: str  # as a later sentence would call it: "the fifth plate", "Wren's mother"
    sort: str  # person, animal, place, thing or idea
    noun: str
    plural: bool
    proper: bool
    said: str  # the clause that it came in
    new: bool = False  # it came with "a", so it is none that is known
    here: bool | None = None  # of somebody: present or gone, if the words say
    preposition: str = ""  # of a place: how one is there
    score: int = 0  # of a place: how surely the story is there
    moved: bool = False  # of a place: somebody goes there
    reached: bool = False  # of a place: the friends are said to be there, or to go there


@dataclass(frozen=True)
class Part:
    clause: Clause
    shifted: Sequence[Word]
    named: Sequence[tuple[Phrase, Named]]
    sentence: int
    ours: bool  # the friends are its subject

    @property
    def text(self) -> str:
        return written(self.shifted)


def read_clause(clause: Clause, number: int, me: str, cast: Sequence[str]) -> Part:
    shifted = in_third_person(clause.words, me, US)
    friends = [p for p in clause.subjects if _friend(p, cast)]
    ours = clause.pronoun in _FRIENDS or bool(friends)
    said = shortened(written(shifted), _FACT_WORDS)
    named: list[tuple[Phrase, Named]] = []
    for phrase in map(_heart, clause.phrases):
        if each := _named(phrase, clause, shifted, said, cast):
            if each.proper and named and _is_a_naming(phrase, clause):
                people = [n for n, (_, one) in enumerate(named) if one.sort in ALIVE]
                people = [n for n in people[-1:] if not (named[n][1].proper or named[n][1].plural)]
                if people:  # "a kid named Milo" is one person
                    known, one = named[people[-1]]
                    named[people[-1]] = known, replace(one, name=each.name, proper=True, new=False)
                    continue
            if each.sort in ALIVE:
                each = replace(each, here=_is_here(phrase, clause, ours))
                if each.sort == "animal" and "dead" in each.name.split():
                    each = replace(each, sort="thing", here=None)
            score, preposition = _placing(phrase, each, clause, ours)
            located = each.sort == "place" or ("place" in phrase.sorts and each.sort == "person")
            if score >= FIRM or (score > 0 and each.sort == "place") or (score > 2 and located):
                each = replace(each, sort="place", here=None, score=score, preposition=preposition)
                each = replace(each, name=re.sub(r"\b(?:own )?bed$", "bedroom", each.name))
                each = replace(each, reached=ours and score >= FIRM)
                each = replace(each, moved=phrase.preposition in ("to", "into"))
            named.append((phrase, each))
    return Part(clause, shifted, named, number, ours)


def _heart(phrase: Phrase) -> Phrase:
    """ "The middle of the lot" and "the night of the fair" are the lot and the fair."""
    inner, sort = phrase.of, phrase.sorts[:1]
    roomy = inner and not inner.bare and inner.sorts[:1] in (("place",), ("event",))
    if inner and roomy and sort in (("part",), ("time",)):
        return replace(inner, preposition=phrase.preposition or "at")
    return phrase


def _is_a_naming(phrase: Phrase, clause: Clause) -> bool:
    before = clause.words[phrase.start - 1]
    closed = written(clause.words[phrase.end :])[:1] in (",", ".", "")
    return before.lemma in ("name", "call") or (before.text == "," and closed)


def _friend(phrase: Phrase, cast: Sequence[str]) -> str:
    said = fold(written(phrase.whole))
    names = (name for name in cast if said in (fold(name), fold(name).split()[0]))
    return US if phrase.head.text.lower() == "friends" else next(names, "")


def _named(
    phrase: Phrase, clause: Clause, shifted: Sequence[Word], said: str, cast: Sequence[str]
) -> Named | None:
    if friend := _friend(phrase, cast):
        return None if friend == US else Named(friend, "person", friend, False, True, said)
    words, head, sorts = list(shifted[phrase.start : phrase.end]), phrase.head, phrase.sorts
    subject, first = phrase in clause.subjects, phrase.words[0]
    capital = head.text[0].isupper() and not head.text.isupper()
    unknown = (
        phrase.bare
        and head.tag not in ("NN2", "NN0")
        and subject
        and sorts[:1] in ((), ("person",))
    )
    opens = phrase.start == 0 and len(phrase.words) == 1
    proper = (
        phrase.titled
        or unknown
        or (head.tag == "NP0" if opens or not head.text.isascii() else capital)
    )
    dated = head.text.lower() in _DATES and (phrase.preposition or head.text.endswith("day"))
    written_up = head.text.isupper() and (head.spoken or (phrase.bare and len(head.text) > 3))
    measures = any(w.tag == "AJC" for w in clause.words[phrase.end :][:1])  # "a lot longer"
    if (
        written_up
        or measures
        or (head.tag == "NN0" and phrase.bare)
        or first.lemma in ("no", "any")
        or dated
        or (sorts[:1] == ("time",) and not phrase.titled)
    ):
        return None
    kin = noun_sorts(phrase.words[-2].lemma)[:1] if len(phrase.own) > 1 else ()
    if capital and kin and kin[0] in ALIVE and phrase.words[-2].text.islower():
        return Named(head.text, kin[0], head.lemma, False, True, said)  # "my dog Biscuit"
    if sorts[:1] == ("idea",) and phrase.of and not proper and phrase.of.sorts[:1] == ("person",):
        sorts = ("group",)  # "a line of kids"
    sort = _sort(phrase, sorts, proper, subject, clause)
    capitals = " ".join(word.text for word in phrase.words if word.text[0].isupper())
    if sort == "person" and capital and proper and is_a_label(capitals, written(clause.words)):
        return None
    text = written(words)
    if proper and phrase.bare:
        text = text.title().replace("'S", "'s") if text.islower() else text
    elif first.tag == "DT0" or (first.tag == "AT0" and first.lemma not in ("every", "each")):
        rest = words[1:] if len(words) > 1 and words[1].tag in ("AT0", "DPS") else None
        text = written(rest) if rest else f"the {written(words[1:])}"
    elif first.tag == "AT0":
        text = f"every {written(words[1:])}"
    elif first.tag != "DPS" and phrase.own == phrase.words:
        text = f"the {text if first.text.isupper() else text[0].lower() + text[1:]}"
    elif first.tag == "DPS" and words[0].text == first.text:
        text = f"the {written(words[1:])}"  # whose "her" is would be a guess
    new = first.lemma in ("a", "an", "another")
    family = proper and not phrase.bare and sort == "person" and head.text.endswith("s")
    plural = family or (head.tag == "NN2" and not proper)
    return Named(text, sort, head.lemma, plural, proper, said, new)


def _sort(phrase: Phrase, sorts: Sequence[str], proper: bool, subject: bool, clause: Clause) -> str:
    if phrase.titled and "place" not in sorts[:1]:
        return "person"
    if proper:
        if len(phrase.words) > 1 and "place" in sorts[:2] and phrase.head.tag != "NP0":
            return "place"
        if phrase.bare:
            return "place" if phrase.preposition in ("in", "into", "inside", "on") else "person"
        if not sorts and phrase.head.text.endswith("s"):
            return "person"  # "the Hendersons"
    likeliest = sorts[0] if sorts else "thing"
    # "Fries", "a doormat" and "a skeleton model" are people only by a rarer use of the word.
    had = clause.passive if subject else phrase.bare or clause.main_verb == "have"
    made = phrase.own != phrase.words and phrase.own[0].is_noun and len(phrase.own) > 1
    had = had or phrase.preposition in ("in", "on", "under", "behind", "inside")
    if likeliest == "person" and {"thing", "place"} & set(sorts) and (had or made):
        return "thing"
    acts = subject and verb_sort(clause.main_verb) in ("saying", "thinking", "perceiving", "moving")
    if likeliest in ("idea", "group") and "person" in sorts[1:2] and (subject or acts):
        return "person"
    if likeliest == "group":
        return (
            "place"
            if "place" in sorts
            else "person"
            if subject and "event" not in sorts
            else "idea"
        )
    if likeliest == "idea" and subject and "place" in sorts[1:2] and not phrase.bare:
        return "place"  # "the pharmacy"
    if likeliest == "idea" and {"thing", "place"} & set(sorts[1:]):
        return "thing"
    if likeliest == "body":
        return "idea" if phrase.words[0].tag == "DPS" or phrase.own != phrase.words else "thing"
    if likeliest == "event" and not phrase.preposition:
        return "thing"  # "the movie"
    return {"vehicle": "thing", "part": "idea", "event": "place"}.get(likeliest, likeliest)


def _is_here(phrase: Phrase, clause: Clause, ours: bool) -> bool | None:
    rest = clause.words[phrase.end :]
    if phrase.head.spoken or phrase.words[-1].tag == "POS":
        return None
    # In "the magician makes her disappear", it is she who is gone.
    rest = tuple(takewhile(lambda word: word.tag != "PNP" and not word.is_noun, rest))
    if _ABSENT.search(written(rest[:5]).lower()) or _ABSENT.search(written(phrase.words).lower()):
        return False
    if phrase in clause.subjects:
        past = clause.verb < len(clause.words) and clause.words[clause.verb].tag in ("VHD", "VM0")
        return None if past and clause.words[clause.verb].lemma != "will" else True
    denied = any(word.tag == "XX0" for word in clause.words[: phrase.start])
    spoken_of = verb_sort(clause.main_verb) == "thinking" or clause.asks
    met = phrase.preposition in ("", "with", "to", "at", "by", "beside", "behind")
    return True if met and not denied and not spoken_of else None


def _placing(phrase: Phrase, named: Named, clause: Clause, ours: bool) -> tuple[int, str]:
    """How surely the story is at this phrase, and the preposition for being there."""
    sorts, word, verb = phrase.sorts, phrase.preposition, verb_sort(clause.main_verb)
    roomy = {"place", "event", "vehicle"}
    inner = phrase.of is not None and bool(roomy & set(phrase.of.sorts[:2]))
    enclosed = word in ("at", "in", "into", "inside", "outside")
    if named.sort == "person" and named.proper:
        fit = 1 if word == "at" and phrase.words[-1].tag == "POS" else -9
    elif named.proper and len(phrase.words) == 1 and not ours and phrase.start > clause.verb:
        fit = -9  # "it answers in Latin"
    elif phrase.words[0].lemma in ("every", "each"):
        fit = -9
    elif named.sort == "place" or (inner and {"place", "part"} & set(sorts)):
        fit = 2
    elif sorts[:1] == ("part",):
        fit = -2
    elif roomy & set(sorts[:3]) or not sorts or named.proper:
        sought = ours and word == "to" and "place" in sorts
        fit = 1 if enclosed or sought or sorts[:1] == ("vehicle",) else 0
        if (
            (enclosed or (ours and word == "to"))
            and not phrase.bare
            and (named.proper or named.sort == "person")
        ):
            fit = 2
    else:
        stays = ours and word in ("on", "outside") and clause.main_verb in _STAYS
        fit = -1 if (word in ("at", "in") or stays) and named.sort != "person" else -9
    verbless = clause.verb == len(clause.words)
    fronted = (
        bool(word)
        and not (verbless and phrase.start > 1)
        and not any(p.start < phrase.start for p in clause.subjects)
    )
    fronted = fronted and phrase.start < clause.verb and not (clause.pronoun and phrase.start > 3)
    # "We get a look at the island" aims at it as "we look at the island" does.
    nearest = verb_sort(clause.words[max(phrase.start - 2, 0)].lemma)
    aimed = verb in ("perceiving", "saying") or nearest == "perceiving"
    aimed = aimed and word in ("at", "to", "into", "through")
    if word in _WITHIN or word in _BESIDE:
        score = 1 + (word in _WITHIN) + 2 * (fronted or ours) - 3 * (aimed and not fronted)
    elif word in _INTO:
        score = 4 if ours and verb not in ("perceiving", "saying", "thinking") else 0
    elif not word and ours and verb == "moving" and phrase.start > clause.verb:
        score = 3
    elif (
        phrase.start == 0
        and fit == 2
        and (verbless or written(clause.words[phrase.end :])[:1] == ",")
    ):
        score = 3  # "My grandmother's kitchen."
    else:
        score = 1 if phrase in clause.subjects else -1 if word else -2
    denied = any(each.tag in ("XX0", "VM0") for each in clause.words[: phrase.start])
    score += fit - 1 - 2 * (phrase.head.spoken or denied) - (phrase.bare and not named.proper)
    usual = word if word in (*_WITHIN, *_BESIDE) else _INTO.get(word * ours, "at")
    if usual == "at" and word != "at":
        usual = next((p for p, nouns in _USUAL.items() if named.noun.endswith(nouns)), "at")
    return (score + 1 if fit == 2 else score), usual
