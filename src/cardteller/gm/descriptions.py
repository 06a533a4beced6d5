"""Which entry a phrase such as "the big red one" describes."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cardteller.gm.likeness import likeness
from cardteller.language import lines
from cardteller.language.names import mentions_any
from cardteller.library.library import Library
from cardteller.world.world import Ref, World

if TYPE_CHECKING:
    from cardteller.gm.examples import Examples

ALIKE = 0.33  # the likeness from which a description means an entry
PERHAPS = 0.21  # the same, where there is other evidence
_VAGUER = 0.2
_ROOMY = 0.06  # a place's look has a little of everything in it
_SOMEBODY = {"he": ("the man", "the boy"), "she": ("the woman", "the girl")}
_ANYBODY = 0.28  # and any phrase is a little like those
_CLEARLY = 0.12  # how much more like one sort than the other a phrase must be
_SORTS = {
    "somebody": (
        "man, woman, boy, girl, child, guy, lady, old fellow, stranger, friend, brother, mother,"
        " sir, madam, idiot, thug, villain, creep, guard, soldiers, officer, servant, worker,"
        " clerk, shopkeeper, priest, doctor, farmer, driver, boss, king, drunk, crowd, people, dog,"
        " beast"
    ),
    "something": (
        "thing, object, tool, weapon, box, bag, book, paper, key, lock, door, wall, floor, window,"
        " chair, machine, rope, stone, metal, wood, water, drink, food, clothes, hat, money, lamp,"
        " fire, room, building, kitchen, road, tree, mud, hand, head, way, idea, noise, quickly"
    ),
}


class Descriptions:
    def __init__(self, world: World, seat: str, library: Library) -> None:
        self._world, self._own, self._library = world, world.carried(seat), library
        self._place = world.places[world.party[seat]]

    def best(
        self, candidates: Sequence[Ref], phrases: Sequence[str], least: float = ALIKE
    ) -> Ref | None:
        scores = self.fits(candidates, phrases)
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and scores[best] >= least else None

    def fits(self, candidates: Sequence[Ref], phrases: Sequence[str]) -> dict[Ref, float]:
        return {
            ref: max((self._fit(ref, phrase) for phrase in phrases), default=0.0)
            for ref in candidates
            if ref in self._world
        }

    def is_scenery(self, phrase: str) -> bool:
        """Whether the place's own description speaks of it."""
        told = " ".join([self._place.look, *self._place.details])
        return mentions_any(told, lines.head_words(phrase))

    def is_somebody(self, phrase: str) -> bool:
        """Whether it plainly means a creature."""
        return _animacy(lines.without_article(phrase), self._library) > _CLEARLY

    def is_something(self, phrase: str) -> bool:
        """Whether it plainly doesn't."""
        return _animacy(lines.without_article(phrase), self._library) < -_CLEARLY

    def can_hear(self, ref: Ref) -> bool:
        """A sentry can be talked to, and a wall can't."""
        if ref.kind != "obstacle":
            return ref.kind == "person"
        entry = self._world[ref]
        names = map(lines.without_article, (entry.name, *entry.aliases))
        return sum(_animacy(name, self._library) for name in names) > _CLEARLY

    def _fit(self, ref: Ref, phrase: str) -> float:
        entry, bare = self._world[ref], lines.without_article(phrase)
        names = [*filter(None, [entry.name, getattr(entry, "role", "")]), *entry.aliases]
        texts = [", ".join([*names, entry.look]), ", ".join(names), *names]
        whole, together, *each = likeness(bare, dict(enumerate(texts)), self._library).values()
        fit = max(whole, (whole + together + max(each)) / 3) - _ROOMY * (ref.kind == "place")
        if sorts := _SOMEBODY.get(lines.pronoun_of(getattr(entry, "pronouns", ""))):
            for like in likeness(phrase, {each: each for each in sorts}, self._library).values():
                fit = max(fit, like - _ANYBODY)
            fit -= _VAGUER * self.is_something(phrase)
        # "The fire" in the hearth is not the torch in one's pack.
        scenery = ref.kind == "thing" and self.is_scenery(phrase)
        fit -= _VAGUER * (scenery and not mentions_any(texts[0], lines.head_words(phrase)))
        # "A rope" is any rope, and so must be more like an entry to mean it.
        if lines.is_indefinite(phrase):
            return fit - _VAGUER
        if lines.is_owned(phrase):
            return fit + (_VAGUER / 4 if ref.id in self._own else -_VAGUER)
        return fit


@lru_cache(maxsize=1024)
def _animacy(words: str, library: Library) -> float:
    scores = _sorts().scores(words, library)
    return scores["somebody"] - scores["something"]


@cache
def _sorts() -> "Examples":
    from cardteller.gm.examples import Examples  # it loads numpy

    return Examples({sort: each.split(", ") for sort, each in _SORTS.items()})
