"""The fields that several offers share."""

from collections.abc import Iterable, Sequence
from functools import cache

from cardteller.core.offers import Field, Offer, Option
from cardteller.core.tarot import TarotCard
from cardteller.core.text import NAME_LIMIT, TEXT_LIMIT
from cardteller.games.turn_of_the_card.rules.characters import Character
from cardteller.games.turn_of_the_card.rules.gear import WEAPONS
from cardteller.games.turn_of_the_card.rules.tally import worth
from cardteller.games.turn_of_the_card.rules.traits import LADDER, PUSH_SUITS, TRAITS

TRAIT_OPTIONS = tuple(Option(name, note=scope) for name, scope in TRAITS.items())
HOLD = Field("hold", "Keep the floor", "flag", required=False, default=False)
METRES = Field("metres", "Distance in metres", "number", required=False, default=0, most=100_000)
WEAPON = Field(
    "weapon",
    "Weapon",
    "choice",
    tuple(
        Option(name, note=f"{damage} damage, {f'{metres} m' if metres else 'close'}")
        for name, (damage, metres) in WEAPONS.items()
    ),
    required=False,
    open=True,
    most=NAME_LIMIT,
)


@cache
def prose(label: str) -> Field:
    return Field("text", label)


def words(
    name: str, label: str, most: int = TEXT_LIMIT, default: str = "", ask: bool = False
) -> Field:
    return Field(name, label, required=False, default=default, most=most, ask=ask)


def flag(name: str, label: str) -> Field:
    return Field(name, label, "flag", required=False, default=False)


def number(name: str, label: str, default: int | None, most: int, least: int = 0) -> Field:
    return Field(name, label, "number", required=False, default=default, least=least, most=most)


@cache
def aptitude(name: str, label: str, default: str, ask: bool = False) -> Field:
    options = tuple(Option(rank, rank.title()) for rank in LADDER)
    return Field(name, label, "choice", options, required=False, default=default, ask=ask)


@cache
def suit(name: str = "suit", label: str = "Suit, if not the Trait's usual one") -> Field:
    options = tuple(Option(suit, suit.title(), note=kind) for suit, kind in PUSH_SUITS.items())
    return Field(name, label, "choice", options, required=False)


def trait(
    name: str = "trait", label: str = "Trait", default: str | None = None, own: Iterable[str] = ()
) -> Field:
    """One of the 25, or a custom Trait from a sheet at the table."""
    custom = tuple(Option(each) for each in dict.fromkeys(own) if each not in TRAITS)
    options = TRAIT_OPTIONS + custom
    return Field(name, label, "choice", options, required=default is None, default=default)


def people(characters: Iterable[Character]) -> tuple[Option, ...]:
    return tuple(
        Option(each.id, each.name, aliases=(each.name.split()[-1],)) for each in characters
    )


def character(characters: Iterable[Character], default: str | None = None) -> Field:
    options = people(characters)
    default = options[0].value if len(options) == 1 else default
    return Field("who", "Who", "choice", options, required=default is None, default=default)


def several(characters: Iterable[Character], least: int, default: Sequence[str] = ()) -> Field:
    options = people(characters)
    chosen = tuple(default) if len(default) >= least else None
    return Field("who", "Who", "choices", options, not chosen, chosen, least, len(options))


def rivals(name: str, label: str, characters: Sequence[Character], many: bool) -> Field:
    """Anyone but the character chosen as `who`."""
    ids = [each.id for each in characters]
    options = tuple(
        Option(o.value, o.label, aliases=o.aliases, when=tuple(i for i in ids if i != o.value))
        for o in people(characters)
    )
    if many:
        return Field(name, label, "choices", options, least=1, most=len(ids) - 1, depends_on="who")
    return Field(name, label, "choice", options, required=False, depends_on="who", ask=True)


def cards(hand: Sequence[TarotCard], in_suit: str, most: int, sign: str = "+") -> Field:
    """Each card with what it would do."""

    def note(card: TarotCard) -> str:
        ranks = worth(card, in_suit)
        return "★" if card.is_major else f"{sign}{ranks}" if ranks else "burn"

    options = tuple(Option(card, card, note(card)) for card in hand)
    most = min(most, len(hand))
    return Field("cards", "Cards", "choices", options, least=1, most=most, deck="tarot")


def more(kind: str, label: str, rule: str, *asked: Field) -> Offer:
    return Offer(kind, label, asked, rule=rule, group="more")
