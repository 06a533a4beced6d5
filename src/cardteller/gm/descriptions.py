"""Which entry a phrase such as "the big red one" describes."""

from collections.abc import Sequence

from cardteller.gm.intents import description
from cardteller.gm.likeness import likeness
from cardteller.language import lines
from cardteller.library.library import Library
from cardteller.world.world import Ref, World

ALIKE = 0.31  # the likeness from which a description means an entry
PERHAPS = 0.21  # the same, where there is other evidence
_VAGUER = 0.2
_ROOMY = 0.06  # a place's look has a little of everything in it
_SOMEBODY = {"he": ("the man", "the boy"), "she": ("the woman", "the girl")}
_ANYBODY = 0.28  # and any phrase is a little like those


class Descriptions:
    def __init__(self, world: World, seat: str, library: Library) -> None:
        self._world, self._own, self._library = world, world.carried(seat), library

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

    def _fit(self, ref: Ref, phrase: str) -> float:
        entry = self._world[ref]
        titles = [entry.name, getattr(entry, "role", "")]
        texts = [description(self._world, ref), *filter(None, titles)]
        whole, *titled = likeness(phrase, dict(enumerate(texts)), self._library).values()
        fit = max(whole, (whole + max(titled)) / 2) - _ROOMY * (ref.kind == "place")
        sorts = _SOMEBODY.get(lines.pronoun_of(getattr(entry, "pronouns", "")), ())
        for like in likeness(phrase, {each: each for each in sorts}, self._library).values():
            fit = max(fit, like - _ANYBODY)
        # "A rope" is any rope, and so must be more like an entry to mean it.
        if lines.is_indefinite(phrase):
            return fit - _VAGUER
        if lines.is_owned(phrase):
            return fit + (_VAGUER / 2 if ref.id in self._own else -_VAGUER / 2)
        return fit
