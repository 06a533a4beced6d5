"""What sort of thing a common noun or a verb names, by WordNet (corpus/lexicon.txt)."""

from functools import cache

from cardteller.resources import CORPUS

_SHORTEST_PART = 3  # letters, in each half of a compound


@cache
def _lexicon() -> dict[str, tuple[str, ...]]:
    words: dict[str, tuple[str, ...]] = {}
    sorts: tuple[str, ...] = ()
    for line in (CORPUS / "lexicon.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            sorts = tuple(line.split()[1:])
        elif not line.startswith("#"):
            marked = sorts[0] in ("to", "worn")
            words |= {f"{sorts[0]} " * marked + word: sorts[marked:] for word in line.split()}
    return words


def noun_sorts(noun: str, before: str = "") -> tuple[str, ...]:
    """Its sorts, the likeliest first.

    They are person, group, animal, place, part (of a place), vehicle, event, thing, body, time
    and idea. `before` is the word in front, which may make a compound with it.
    """
    words, noun = _lexicon(), noun.lower()
    if known := words.get(f"{before.lower()}_{noun}") or words.get(noun):
        return known
    # "Treehouse" is a sort of house.
    cuts = range(_SHORTEST_PART, len(noun) - _SHORTEST_PART + 1)
    parts = (noun[cut:] for cut in cuts if noun[:cut].rstrip("-") in words)
    return next((words[part] for part in parts if part in words), ())


def is_worn(noun: str) -> bool:
    return f"worn {noun.lower()}" in _lexicon()


def verb_sort(verb: str) -> str:
    """Moving, perceiving, saying, thinking or doing. Empty for what is no verb."""
    return _lexicon().get(f"to {verb.lower()}", ("",))[0]
