"""Tells a move from prose: `push` is a move, and `push the door open` is not."""

import re
from collections.abc import Callable, Collection, Sequence

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.notation import parse_move
from cardteller.core.offers import Field, Move, Offer
from cardteller.core.tarot import TarotCard
from cardteller.core.text import TEXT_LIMIT, fold, listed
from cardteller.language.words import is_little

LINE_LIMIT = 4 * TEXT_LIMIT  # a move may have several texts

_QUOTES = "\"“'‘"
# A move's name that a player may mean as the deed, and one that no story begins with.
_DEED = re.compile(r"[Aa]ct (?!i\b|\w+=)[a-z]")
_NEVER_PROSE = "narrate"


def read_move(
    words: Sequence[str],
    offers: Sequence[Offer],
    kinds: Collection[str],
    bare_kind: Callable[[str], str | None],
    whole: bool = False,
) -> Move:
    """What a seat means. One of `kinds` that isn't on offer is left for the table to refuse.

    In a line that was typed `whole`, and not as a shell's words, "act casual" is all one action.
    """
    line, prose = " ".join(words), prose_offer(offers)
    if move := named_move(words, offers, kinds):
        if whole and prose and move.kind == prose.kind and _DEED.match(line):
            return as_prose(words, prose)
        return move
    if prose and not is_terse(line):
        return as_prose(words, prose)
    open_now = [offer for offer in offers if offer.group == "play"]
    meant = bare_kind(line)
    if meant and meant not in (offer.kind for offer in offers):
        return Move(meant)
    for offer in open_now:
        if offer.shorthand == "bare" and (
            offer.kind == meant or (offer.due and not (prose or meant))
        ):
            # It can't be read as that, and trying gives the most useful refusal.
            offer.accept(offer.move(**{offer.fields[0].name: line}))
    names = [offer.kind for offer in open_now if offer is not prose]
    names += ["use your own words"] * bool(prose)
    instead = f"You can: {listed(names, 'or')}." if names else "You have no move just now."
    raise BadInput(f"“{line[:60]}” isn't a move now.{did_you_mean(line, names)} {instead}")


def named_move(
    words: Sequence[str], offers: Sequence[Offer], kinds: Collection[str]
) -> Move | None:
    """The move that the words name, or None if they read as prose."""
    if sum(map(len, words)) > LINE_LIMIT:
        raise BadInput(f"That is too long. A text is at most {TEXT_LIMIT:,} characters.")
    if not words or words[0][:1] in _QUOTES:
        return None
    offers = sorted(offers, key=lambda offer: (not offer.due, offer.group != "play"))
    may_be_prose = len(words) > 1 and prose_offer(offers) is not None
    try:
        move = parse_move(words, offers)
    except BadInput:
        if may_be_prose and not _has_arguments(words) and _reads_as_sentence(words, offers):
            return None
        raise
    if move is None:
        kind = next((kind for kind in kinds if fold(kind) == fold(words[0])), None)
        return Move(kind) if kind and (not may_be_prose or _has_arguments(words)) else None
    offer = next(offer for offer in offers if offer.kind == move.kind)
    if fold(words[0]) == _NEVER_PROSE:
        return move
    if may_be_prose and takes_words(offer, move) and not _has_arguments(words):
        # "A man walks in" isn't the key `a`, and "answer the phone" isn't an answer.
        opens_a_sentence = is_little(words[0]) or (words[1].islower() and is_little(words[1]))
        return None if opens_a_sentence else move
    return move


def prose_offer(offers: Sequence[Offer]) -> Offer | None:
    takers = [offer for offer in offers if offer.shorthand == "text"]
    return max(takers, key=lambda offer: offer.due, default=None)


def as_prose(words: Sequence[str], offer: Offer) -> Move:
    return offer.move(**{text_field(offer).name: " ".join(words)})


def text_field(offer: Offer) -> Field:
    return next(field for field in offer.fields if field.type == "text")


def takes_words(offer: Offer, move: Move) -> bool:
    """Whether any words at all would have fitted."""
    return any((f.type == "text" or f.open) and f.name in move.args for f in offer.fields)


def is_terse(line: str) -> bool:
    """A key, a number or a card, which nobody means as a sentence."""
    if re.fullmatch(r"[A-Za-z]|[\d ,]+", line):
        return True
    for deck in (PlayingCard, TarotCard):
        try:
            deck.parse(line)
        except BadInput:
            continue
        # A Major's name alone is ordinary English: "the tower", "death".
        return deck is PlayingCard or " of " in line
    return False


def _has_arguments(words: Sequence[str]) -> bool:
    """What follows the first word is a card, a number, name=value, or quoted by a shell."""
    rest = words[1:]
    named = any(re.match(r"[a-z_]+=.", word) for word in rest)
    return named or " " in rest[0] or rest[0].isdigit() or is_terse(" ".join(rest))


def _reads_as_sentence(words: Sequence[str], offers: Sequence[Offer]) -> bool:
    first = fold(words[0])
    named = next((o for o in offers if first in (fold(o.kind), o.key)), None)
    if named is None:
        if not words[0].isdigit() or len(words) > 4:
            return True
    elif not named.fields or named.group != "play":
        return True
    return words[-1][-1] in ".!?" or any(map(is_little, words))
