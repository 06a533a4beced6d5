"""What a steer asks of an option, and whether some words do it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import yaml

from cardteller.core.text import listed
from cardteller.desk.situation import Situation, is_in
from cardteller.gm.examples import Examples
from cardteller.gm.likeness import likeness
from cardteller.language import wishes
from cardteller.language.lexicon import noun_sorts
from cardteller.language.lines import as_name, head_words
from cardteller.language.topics import crosses
from cardteller.language.words import content_words, keeps_to, stem, terms
from cardteller.library.library import Library
from cardteller.resources import CORPUS

Kind = Literal[
    "place", "time", "person", "animal", "subject", "event",  # to be brought in
    "mood", "not mood", "avoid", "elsewhere",
    "avoid sort",  # of people, such as adults: words alone don't show who is one
    "manner",  # a way of writing, which no code can see in the words
]  # fmt: skip

_WANTED: tuple[Kind, ...] = ("place", "time", "person", "animal", "subject", "event")
_UNWANTED = ("avoid", "avoid sort", "elsewhere")
_SURE, _LIKELY = 0.85, 0.55  # likeness to an example in corpus/steers.yaml
_KIN = 0.55  # likeness of two words, at which "no school" rules out the gym too


@dataclass(frozen=True)
class Wish:
    kind: Kind
    words: str  # a mood's name, or what to bring in or leave out
    said: str


@dataclass(frozen=True)
class Steer:
    wishes: tuple[Wish, ...]
    library: Library

    def of(self, *kinds: Kind) -> list[Wish]:
        return [wish for wish in self.wishes if wish.kind in kinds]

    def words(self, *kinds: Kind) -> list[str]:
        return [wish.words for wish in self.of(*kinds)]

    @property
    def wanted(self) -> str:
        """All but what it rules out, which a small model would take for a suggestion."""
        asked = (wish.said for wish in self.wishes if wish.kind not in _UNWANTED)
        return ", ".join(dict.fromkeys(asked))

    @property
    def avoided(self) -> list[str]:
        return self.words("avoid")

    def missed(self, text: str, moods: Collection[str]) -> list[Wish]:
        """Those that these words, drawn from a row that suits these moods, plainly don't meet."""
        return [
            *(wish for wish in self.of(*_WANTED) if not _has(text, wish)),
            *(wish for wish in self.of("avoid") if self.rules_out(text, wish.words)),
            *(wish for wish in self.of("mood") if wish.words not in moods),
            *(wish for wish in self.of("not mood") if wish.words in moods),
        ]

    def rules_out(self, text: str, *avoided: str) -> bool:
        """ "The old mill, not the new mill" rules out only the one."""
        rest = self._unasked(text)
        return any(crosses(text, each) or is_in(rest, each) for each in avoided or self.avoided)

    def strays(self, text: str, limits: Sequence[str] = ()) -> set[str]:
        """Its nouns that are near to something ruled out, or to one of these limits."""
        nouns = {word: word for word in self._unasked(text).split() if noun_sorts(stem(word))}
        common = (each for each in (*self.avoided, *limits) if not each.istitle())
        return {
            word
            for head in (head for each in common for head in head_words(each)[-1:])
            for word, like in likeness(head, nouns, self.library).items()
            if like >= _KIN
        }

    def _unasked(self, text: str) -> str:
        asked = set(terms(" ".join(self.words(*_WANTED))))
        return " ".join(word for word in content_words(text) if stem(word) not in asked)


def _has(text: str, wish: Wish) -> bool:
    return keeps_to(text, wish.words, 0.5) if wish.kind == "event" else is_in(text, wish.words)


def notice(steer: Steer, missed: Sequence[Wish], by_model: bool) -> str:
    """What the asker is told of the wishes that an option doesn't, or may not, meet."""
    manner = steer.of("manner")
    kinds = {
        "The desk couldn't follow": [*missed, *([] if by_model else manner)],
        "The desk can't tell whether this follows": [*steer.of("avoid sort"), *manner * by_model],
    }
    return " ".join(
        f"{opening} {listed(dict.fromkeys(f'“{wish.said}”' for wish in some), 'or')}."
        for opening, some in kinds.items()
        if some
    )


def read_steer(text: str, story: Situation, library: Library) -> Steer:
    found = (wish for each in wishes.requests(text) for wish in _read(each, story, library))
    unread = [Wish("manner", text, text)] if text.strip() else []
    return Steer(tuple(list(found) or unread), library)


def _read(request: wishes.Request, story: Situation, library: Library) -> Iterator[Wish]:
    said, words = request.said, request.words
    label = "" if story.called(words) else _label(words, library)
    if request.negated:
        yield from _ruled_out(request, label, story)
    elif label in _book()["moods"]:
        yield Wish("mood", label, said)
    elif label == "here" and story.place:
        yield Wish("place", story.place, said)
    elif label == "outdoors" or (label == "time" and words != wishes.without_lead(words)):
        yield Wish("time", words, said)
    elif label in ("elsewhere", "manner", "here"):
        yield Wish("elsewhere" if label == "elsewhere" else "manner", words, said)
    elif setting := _split_at_setting(request, story, library):
        before, where = setting
        yield where
        if wishes.is_a_happening(words):
            yield Wish("event", words, said)
        elif wishes.subject_of(before) or _label(before, library):
            yield from _read(wishes.Request(said, before, False), story, library)
    else:
        yield _brought_in(request, label, story, library)


def _ruled_out(request: wishes.Request, label: str, story: Situation) -> Iterator[Wish]:
    said, words = request.said, wishes.without_lead(request.words)
    if label in ("manner", "outdoors"):
        yield Wish("manner", words, said)
    elif label == "here":
        yield Wish("elsewhere", words, said)
    elif label in _book()["moods"]:
        yield Wish("not mood", label, said)
        yield Wish("avoid", words, said)
    else:
        known = story.called(words)
        yield Wish("avoid", known[1] if known and known[0] == "person" else words, said)
        about = None if known else wishes.subject_of(words)
        if about and not about.proper and {"person", "group"} & set(about.sorts[:1]):
            yield Wish("avoid sort", words, said)


def _split_at_setting(
    request: wishes.Request, story: Situation, library: Library
) -> tuple[str, Wish] | None:
    """What comes before the place or time that it ends on, and that place or time."""
    settings = list(wishes.settings(request.words))
    for before, lead, noun in settings[-1:]:
        if not story.called(noun) and _label(f"{lead} {noun}", library) == "time":
            return before, Wish("time", f"{lead} {noun}", request.said)
    for before, lead, noun in settings:
        known, about = story.called(noun), wishes.subject_of(noun)
        if known:
            return before, Wish(*known, request.said)
        sorts = about.sorts if about else ()
        if "time" in sorts[:1] or lead.lower() in ("during", "after", "before"):
            return before, Wish("time", f"{lead} {noun}", request.said)
        solid = about and (about.proper or not (about.bare or sorts[:1] == ("idea",)))
        if "place" in sorts[:2] or (solid and not before):
            return before, Wish("place", noun, request.said)
    return None


def _brought_in(request: wishes.Request, label: str, story: Situation, library: Library) -> Wish:
    said, words = request.said, request.words
    if known := story.called(words):
        return Wish(*known, said)
    if wishes.is_an_instruction(words) or words != wishes.without_lead(words):
        return Wish("manner", words, said)
    if wishes.is_a_happening(words):
        return Wish("event", words, said)
    about = wishes.subject_of(words)
    if not about:
        return Wish("subject" if label in ("subject", "animal") else "manner", words, said)
    if known := story.called(about.words):
        return Wish(*known, said)
    if about.words != words and (mood := _label(about.words, library)) in _book()["moods"]:
        return Wish("mood", mood, said)
    living = (each for each in about.sorts[:2] if each in ("person", "animal"))
    sort = "".join(about.sorts[:1])
    sort = sort if sort == "place" else next(living, sort)
    sort = "person" if about.proper and about.bare and not (sort or label) else sort
    if about.bare and not about.proper and label not in ("subject", "time"):
        if sort in ("idea", ""):  # a quality, which can't walk in
            return Wish("manner", words, said)
        words = words if about.plural else as_name(about.words, definite=sort == "place")
    else:
        words = about.words
    kinds: dict[str, Kind] = {"person": "person", "place": "place", "animal": "animal"}
    several = about.plural and sort == "person"  # the rows' verbs are for one
    return Wish("subject" if several else kinds.get(sort, "subject"), words, said)


def _label(words: str, library: Library) -> str:
    """ "A fight" is a mood, but "a boxer" is somebody, so it needs a surer likeness."""
    label, like = _examples().nearest([words], library)
    about = wishes.subject_of(words)
    solid = about and (not about.bare or about.proper or about.sorts[:1] not in ((), ("idea",)))
    plain = not solid and not wishes.is_a_happening(words)
    if settings := list(wishes.settings(words)):
        return label if like >= _SURE and label in ("time", "manner") and not settings[1:] else ""
    return label if like >= (_LIKELY if plain else _SURE) else ""


@cache
def _book() -> dict[str, dict[str, str]]:
    return dict(yaml.safe_load((CORPUS / "steers.yaml").read_text(encoding="utf-8")))


@cache
def _examples() -> Examples:
    labelled = _book()["moods"] | _book()["others"]
    return Examples({label: each.split(", ") for label, each in labelled.items()})
