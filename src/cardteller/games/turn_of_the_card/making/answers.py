"""A model's answer for one slot, put into shape or turned down."""

import re

from cardteller.core.text import NAME_LIMIT, capital, fold, sentence
from cardteller.games.turn_of_the_card.making import wording
from cardteller.games.turn_of_the_card.making.gist import kind_of
from cardteller.games.turn_of_the_card.making.wording import Words
from cardteller.language import premises
from cardteller.language.lexicon import noun_sorts
from cardteller.language.lines import as_name, head_words
from cardteller.language.names import name_key
from cardteller.language.sentences import is_finished, split, tidy
from cardteller.language.tagging import Word, tagged
from cardteller.language.words import content_words
from cardteller.library.library import Library
from cardteller.llm.model import Shape
from cardteller.world.drafts import Draft, Wanted

# The most words that are asked for. An answer that uses them all may have been cut short.
LENGTHS: dict[Wanted, int] = {
    "title": 7, "deadline": 7, "matter": 6, "place": 6, "look": 20, "person": 9,
    "name": 6, "thing": 7, "obstacle": 7, "full look": 45, "manner": 20, "saying": 16,
}  # fmt: skip
SHAPES: dict[Wanted, Shape] = {
    "deadline": "noun", "matter": "noun", "place": "noun", "thing": "noun", "obstacle": "noun",
    "look": "sentence", "person": "person", "name": "name",
}  # fmt: skip
GOAL_WORDS = 14
_NAMED = ("place", "person", "name", "thing", "obstacle")
_PROSE = ("full look", "manner", "saying")  # asked only of a capable model
_LONGEST = 160
_NAME_WORDS = 5
_SURELY = 0.05  # more like the wrong kind of noun than any other, for an answer to be turned down


def read(draft: Draft, slot: str, said: str, library: Library) -> Words:
    """The words that the answer gives, or none if it won't do."""
    kind = draft.gaps[slot].kind
    if kind in _PROSE:
        return _prose(slot, kind, said)
    if not (text := _tidied(said, LENGTHS[kind])):
        return {}
    known = " ".join([draft.story, "with", *(draft.words[each] for each in _people(draft))])
    match kind:
        case "title":
            return {slot: wording.titled(text)}
        case "look":
            return {slot: sentence(text)} if len(text.split()) > 2 else {}
        case "deadline":
            when = _uncapitalised(premises.deadline_of(text) or text, draft.story)
            reads = when.startswith("the ") and premises.name_part(when, 1) == when
            return {slot: when} if reads or when.isalpha() else {}
        case "person":
            return _person(draft, slot, text, library)
        case "name":
            return {k: v for k, v in _person(draft, slot, text, library).items() if k == slot}
    if tagged(text.lower())[0].tag in ("VVG", "PRP") and len(text.split()) > 2:
        return {}  # it goes on from the label: "Locked box: containing batteries"
    name = _uncapitalised(premises.noun_in(text, _NAME_WORDS), known, kind != "place")
    if len(name) > NAME_LIMIT or not content_words(name) or _is_taken(draft, slot, name):
        return {}
    if kind == "matter":
        return {slot: premises.with_article(name, definite=True)}
    if kind == "place":
        # A pail is a place to a mouse, but nobody starts in a key.
        small = slot != "start" and any(map(_is_an_animal, tagged(draft.story)))
        wrong = ("being",) if small else ("being", "thing")
        if kind_of(name, library, by=_SURELY) in wrong:
            return {}
        name = premises.with_article(name, definite=True)
        return {slot: name} if name == draft.words[slot] else wording.place(slot, name)
    if kind == "obstacle" and premises.is_plural(name):  # the Narrator says that it "is" there
        name = f"a line of {as_name(name, definite=True).removeprefix('the ')}"
    return wording.thing(slot, premises.with_article(name, definite="'s " in name))


def _is_an_animal(word: Word) -> bool:
    return word.is_noun and noun_sorts(word.lemma)[:1] == ("animal",)


def as_goal(said: str) -> str:
    """As it would follow "you must", or empty."""
    text = re.sub("(?i)^(?:you must|to) ", "", _tidied(said, GOAL_WORDS))
    aim = premises.aim_of(f"must {text}", ())
    return aim.words if aim and " " in aim.words and not premises.opens_on_a_noun(aim.words) else ""


def _prose(slot: str, kind: Wanted, said: str) -> Words:
    sentences = [tidy(each) for each in split(said.strip(' "“”'))]
    if len(said.split()) >= LENGTHS[kind]:
        sentences = list(filter(is_finished, sentences))
    text = sentence(" ".join(sentences))
    return {slot: text} if len(text.split()) > 1 else {}


def _tidied(said: str, most: int) -> str:
    text = re.sub(r"[*_\"“”{}\[\]]", "", said).strip(" '")
    text = "".join(split(text)[:1]).rstrip(".!").strip()
    if len(text.split()) >= most:
        text = premises.whole_part(text)
    empty = not content_words(text) or fold(text) in ("none", "n/a", "unknown")
    return "" if empty or len(text) > _LONGEST else text


def made_room(draft: Draft, slot: str, words: Words) -> Words:
    """Another gap whose stand-in has the same name takes the name that this slot gave up."""
    if draft.gaps[slot].kind not in _NAMED or slot not in words:
        return {}
    twins = (
        o for o in draft.gaps if o != slot and name_key(draft.words[o]) == name_key(words[slot])
    )
    return {
        other + part: draft.words[slot + part]
        for other in twins
        for part in ("", "_look", "_name")
        if draft.gaps[other].kind in _NAMED and {other + part, slot + part} <= draft.words.keys()
    }


def _person(draft: Draft, slot: str, text: str, library: Library) -> Words:
    """From "Agnes Moor, the innkeeper", or either half of that."""
    name, role = premises.name_and_role(text)
    role = premises.noun_in(role, _NAME_WORDS)
    if not _could_be_somebody(role) or kind_of(role, library, by=_SURELY) == "place":
        role = ""
    else:
        role = premises.with_article(_uncapitalised(role, draft.story), definite=None)
    others = [other for other in _people(draft) if other != slot and other not in draft.gaps]
    if role and any(head_words(role) == head_words(draft.words[f"{o}_role"]) for o in others):
        return {}
    surnames = [draft.words[other].split()[-1:] for other in others]
    name = name.title() if any(word.isupper() and len(word) > 4 for word in name.split()) else name
    if len(name) > NAME_LIMIT or name.split()[-1:] in surnames or _is_taken(draft, slot, name):
        name = ""
    if name and not role:  # the setting's may not suit it
        role = wording.plain_role(slot)
    found = {slot: capital(name), f"{slot}_role": role}
    return {key: words for key, words in found.items() if words}


def _could_be_somebody(role: str) -> bool:
    """A robot could, and "a quiet" or "the choir" couldn't."""
    head = "".join(head_words(role)[:1])
    if sorts := noun_sorts(head):
        return bool({"person", "animal"} & {*sorts}) or sorts[0] == "thing"
    ran_on = re.search(r"'s\w", role)  # at its limit of words
    return bool(head) and not ran_on and tagged(f"a {head} waits")[1].tag.startswith("NN")


def _people(draft: Draft) -> list[str]:
    return [slot for slot in draft.words if {f"{slot}_role", f"{slot}_says"} <= draft.words.keys()]


def _is_taken(draft: Draft, slot: str, name: str) -> bool:
    """Whether a settled entry goes by that name, or anything from the last adventure."""
    entries = [
        other for other in draft.words if f"${other}" in draft.ids or other.startswith("known")
    ]
    settled = (draft.words[other] for other in entries if other != slot and other not in draft.gaps)
    return name_key(name) in map(name_key, settled)


def _is_a_name(word: str) -> bool:
    own = tagged(f"of {word}")[1]
    return own.tag == "NP0" and not (noun_sorts(own.text) or noun_sorts(own.lemma))


def _uncapitalised(text: str, story: str, wholly: bool = True) -> str:
    """Capitals stay on names, on what the story spells so, and on a place's whole name."""
    words = text.split()
    if not wholly and len(content_words(text)) > 1 and text.istitle():
        return " ".join([words[0].lower(), *words[1:]]) if premises.opens_on_a_noun(text) else text
    proper = re.findall(r"(?<=[\w,] )[A-Z][\w-]+", story)
    owner = premises.owner_of(text).split()
    foreign = [w for w in words if w.istitle() and _is_a_name(w)]
    keeps = (w in (*proper, *owner, *foreign) or (1 < len(w) < 5 and w.isupper()) for w in words)
    return " ".join(w if keep else w.lower() for w, keep in zip(words, keeps, strict=True))
