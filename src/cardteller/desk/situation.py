"""What an option builds on: the place, the people and the open threads, as the asker knows them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from cardteller.language.lines import head_words
from cardteller.language.names import mentions_any, name_key, with_short_forms
from cardteller.language.topics import brings_in
from cardteller.language.words import stems

Sort = Literal["place", "person", "subject"]


@dataclass(frozen=True)
class Situation:
    """Each name has its article, as it would stand in a sentence."""

    place: str = ""
    people: tuple[str, ...] = ()  # those who are here
    threads: tuple[str, ...] = ()  # open questions, aims and findings, the most pressing first
    matters: tuple[str, ...] = ()  # what those are about, and the things at hand
    elsewhere: tuple[str, ...] = ()  # other places that the story has
    absent: tuple[str, ...] = ()  # and other people
    about: Mapping[str, str] = field(default_factory=dict)  # by name
    lately: str = ""  # what has just happened

    def __bool__(self) -> bool:
        return bool(self.names)

    @property
    def names(self) -> tuple[str, ...]:
        everything = (self.place, *self.people, *self.matters, *self.elsewhere, *self.absent)
        return tuple(filter(None, everything))

    def called(self, words: str) -> tuple[Sort, str] | None:
        """Whom or what these words mean, if the story has it: "Orr", "the pool"."""
        said = set(stems(words))
        sorts: dict[Sort, Iterable[str]] = {
            "person": (*self.people, *self.absent),
            "place": (self.place, *self.elsewhere),
            "subject": self.matters,
        }
        found = ((sort, name) for sort, names in sorts.items() for name in names)
        fitting = (each for each in found if said and said <= set(stems(each[1])))
        return next((each for each in fitting if is_in(words, each[1])), None)

    def over(self, older: "Situation") -> Self:
        """With whatever an older or a rougher account adds."""
        places = _distinct(self.place, older.place, *self.elsewhere, *older.elsewhere)
        place = self.place or older.place
        moved = bool(self.place and older.place) and name_key(place) != name_key(older.place)
        people = self.people if moved else _distinct(*self.people, *older.people)
        everyone = _distinct(*people, *older.people, *self.absent, *older.absent)
        return replace(
            self,
            place=place,
            people=people,
            threads=_distinct(*self.threads, *older.threads),
            matters=_distinct(*self.matters, *older.matters),
            elsewhere=tuple(each for each in places if each != place),
            absent=tuple(each for each in everyone if each not in people),
            about={**older.about, **self.about},
            lately=self.lately or older.lately,
        )

    def without(self, barred: Callable[[str], object]) -> Self:
        def kept(texts: Iterable[str]) -> tuple[str, ...]:
            return tuple(text for text in texts if text and not barred(text))

        return replace(
            self,
            place="".join(kept([self.place])),
            people=kept(self.people),
            threads=kept(self.threads),
            matters=kept(self.matters),
            elsewhere=kept(self.elsewhere),
            absent=kept(self.absent),
            about={name: said for name, said in self.about.items() if kept([said])},
            lately="".join(kept([self.lately])),
        )


def _distinct(*names: str) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for name in filter(None, names):
        known = first.setdefault(name_key(name), name)
        first[name_key(name)] = name if name == f"the {known}" else known
    return tuple(first.values())


def is_in(text: str, name: str) -> bool:
    """By its whole name, a part of a proper one, or its noun: "the pool" for "the drained pool"."""
    return mentions_any(text, with_short_forms([name])) or any(
        brings_in(text, head) for head in head_words(name.partition(" who ")[0])
    )
