"""How hits are ordered, and when one is good enough to use."""

from collections.abc import Iterable

from cardteller.library.volume import Hit

_WORDING_SHARE = 0.35
# Lore is written to inspire, so where it matches as well as a rule does, the rule comes first.
_LORE_HANDICAP = 0.06


def score(hit: Hit) -> float:
    if hit.meaning is None:
        return hit.wording
    return _WORDING_SHARE * hit.wording + (1 - _WORDING_SHARE) * hit.meaning


def is_relevant(hit: Hit) -> bool:
    if hit.passage.status == "imported":
        return score(hit) >= (0.15 if hit.meaning is None else 0.28)
    return score(hit) >= (0.25 if hit.meaning is None else 0.42)


def rank(hits: Iterable[Hit], limit: int) -> list[Hit]:
    """The best hits, in order. Where the corpus covers the query, books can only follow it."""
    ordered = sorted((hit for hit in hits if score(hit) > 0), key=_standing, reverse=True)
    shipped = [hit for hit in ordered if hit.passage.status != "imported"]
    if not shipped or not is_relevant(shipped[0]):
        return sorted(ordered, key=is_relevant, reverse=True)[:limit]
    imported = [hit for hit in ordered if hit.passage.status == "imported" and is_relevant(hit)]
    places = min(len(imported), max(limit // 3, limit - len(shipped)))
    return shipped[: limit - places] + imported[:places]


def _standing(hit: Hit) -> float:
    return score(hit) - (0 if hit.passage.kind in ("rule", "book") else _LORE_HANDICAP)
