"""Cards as SVG. The emblems and suit signs are in static/cards.svg."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from cardteller.core.cards import PLAYING_DECK, PlayingCard
from cardteller.core.tarot import NUMERALS, TAROT_DECK, TarotCard

# Pips by rank, as (column, row) from the middle of the card.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-3, 3)]
_SIDES, _FLANKS = [(-1, 0), (1, 0)], [(x, y) for x in (-1, 1) for y in (-1, 1)]
_PIPS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(0, -2), (0, 2)],
    3: [(0, -3), (0, 0), (0, 3)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, *_SIDES],
    7: [*_CORNERS, *_SIDES, (0, -1.5)],
    8: [*_CORNERS, *_SIDES, (0, -1.5), (0, 1.5)],
    9: [*_CORNERS, *_FLANKS, (0, 0)],
    10: [*_CORNERS, *_FLANKS, (0, -2), (0, 2)],
}


def _use(sign: str, x: float, y: float, size: float) -> str:
    """A sign centred on a point of the 100 by 150 card."""
    box = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size:g}" height="{size:g}"'
    return f'<use href="/static/cards.svg#{sign}" {box}/>'


def _text(kind: str, x: int, y: int, words: str) -> str:
    fit = ' textLength="80" lengthAdjust="spacingAndGlyphs"' if len(words) > 9 else ""
    return f'<text class="{kind}" x="{x}" y="{y}"{fit}>{words}</text>'


def _card(kind: str, label: str, art: str) -> Markup:
    return Markup(
        f'<svg class="card {kind}" viewBox="0 0 100 150" role="img" aria-label="{label}">'
        f'<rect class="stock" width="100" height="150" rx="8"/>{art}</svg>'
    )


_FRAME = '<rect class="frame" x="4.5" y="4.5" width="91" height="141" rx="5"/>'


def _playing(card: PlayingCard) -> Markup:
    suit = card.suit
    art = _text("index", 19, 30, card[:-1]) + _use(suit, 80, 20, 22)
    if card.is_face:
        art += _use(card.name.split()[0].lower(), 50, 92, 92)
    elif card.rank == 1:
        art += _use(suit, 50, 88, 58)
    else:
        art += "".join(_use(suit, 50 + 22 * x, 90 + 12.5 * y, 23) for x, y in _PIPS[card.rank])
    return _card(f"playing {suit}", card.name, art)


def _tarot(card: TarotCard) -> Markup:
    if card.suit is None:
        art = _text("numeral", 50, 23, NUMERALS[card.rank]) + _use(f"major-{card.rank}", 50, 75, 88)
        title = _text("title", 50, 137, card.removeprefix("The "))
        return _card("major", f"{card}, Major Arcana", _FRAME + art + title)
    suit, rank = card.suit, card.split()[0]
    if card.is_royal:
        art = _use(rank.lower().replace("knave", "jack"), 50, 68, 76) + _use(suit, 50, 116, 22)
    elif card.rank == 1:
        art = _use(suit, 50, 75, 72)
    else:
        size = 40 if card.rank == 2 else 29 if card.rank < 7 else 23
        art = "".join(_use(suit, 50 + 23 * x, 76 + 11 * y, size) for x, y in _PIPS[card.rank])
    heading = _text("numeral", 50, 24, rank if card.is_royal or card.rank == 1 else str(card.rank))
    return _card(
        f"minor {suit}", card, _FRAME + heading + art + _text("title", 50, 139, suit.title())
    )


@cache
def _drawn() -> dict[str, Markup]:
    return {c: _playing(c) for c in PLAYING_DECK} | {c: _tarot(c) for c in TAROT_DECK}


def draw_card(code: str) -> Markup:
    """Any card of either deck."""
    return _drawn()[code]


def is_card(code: str) -> bool:
    return code in _drawn()


def draw_back(label: str = "A face-down card") -> Markup:
    return _card("back", Markup.escape(label), _FRAME + _use("back", 50, 75, 80))
