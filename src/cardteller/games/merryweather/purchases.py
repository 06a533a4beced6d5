"""Story Principle: Story Cards, the Birthday Rule, Cards of the Week, and what is owed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from cardteller.core.cards import PlayingCard
from cardteller.core.events import TABLE
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import listed
from cardteller.games.merryweather.calendar import Day, birthday_date
from cardteller.games.merryweather.dates import spoken
from cardteller.games.merryweather.menu import Handler, Play, card_field, card_options, offer
from cardteller.games.merryweather.state import Player, State
from cardteller.games.merryweather.story_events import (
    PrincipleBought,
    PrinciplesNarrated,
    PurchaseExcused,
    Way,
)

Stock = Mapping[PlayingCard, Sequence[Day]]


def affordable(state: State, player: Player) -> Stock:
    """The dates that each Story Card buys: in the buyer's own suit, even with a traded card."""
    season, suit = None if state.options.any_season else state.scene.season, player.face.suit
    prices = state.almanac.prices
    return _unbought(state, {card: prices[season, suit, card.rank] for card in player.story_cards})


def showable(state: State, player: Player) -> Stock:
    """The dates that the player's unused Cards of the Week give."""
    weeks = state.almanac.weeks[state.scene.season]
    held = (*player.hand, *player.reserve, player.face)
    return _unbought(
        state,
        {card: weeks[card] for card in held if card in weeks and card not in state.weeks_used},
    )


def birthday_gift(state: State, player: Player) -> Day | None:
    if player.birthday_used:
        return None
    day = birthday_date(state.almanac.days, player.birthday)
    return None if day.date in state.principles else day


def _unbought(state: State, stock: Stock) -> Stock:
    left = ((card, [d for d in stock[card] if d.date not in state.principles]) for card in stock)
    return {card: days for card, days in left if days}


def narrating(state: State, player: Player) -> bool:
    """The player is the Narrator, and hasn't just closed a scene or forfeited."""
    between = state.bidding is not None and state.bidding.occasion != "overtime"
    return player.id == state.narrator and not between


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    if state.winner or player.out:
        return
    due = player.id == state.must_buy and not state.busy
    prompt = "Whoever opens a season must buy a Story Principle." if due else ""
    if stock := affordable(state, player):
        # During a pull, a bare number picks a card from the fan.
        pulling = state.pull is not None and player.id in (state.pull.seat, state.pull.narrator)
        yield offer(
            *(state, player, "buy", "Buy a Principle"),
            *_fields("Story Card", stock),
            due=due,
            prompt=prompt,
            shorthand=None if pulling else "bare",
        )
    if narrating(state, player):
        yield from _narrator_offers(state, player, due and not stock)
    if again := [date for date in state.principles if date not in state.owed]:
        field = Field("date", "Principle", "choice", date_options(state, again))
        yield offer(state, player, "reuse", "Bring back a Principle", field, more=True)


def _narrator_offers(state: State, player: Player, due: bool) -> Iterator[Offer]:
    if state.owed:
        dates = date_options(state, state.owed)
        field = Field("dates", "Principles", "choices", dates, default=(*state.owed,), least=1)
        label = f"Worked in: {listed(option.label for option in dates)}"
        yield offer(state, player, "done", label, field)
    if gift := birthday_gift(state, player):
        label = f"Birthday Rule: {gift.principle}"
        yield offer(state, player, "birthday", label, due=due, more=True)
    if stock := showable(state, player):
        fields = _fields("Card to show", stock)
        yield offer(state, player, "week", "Card of the Week", *fields, due=due, more=True)


def date_options(state: State, dates: Iterable[str]) -> tuple[Option, ...]:
    known = state.almanac.dates
    return tuple(_date_option(date, known[date].principle, ()) for date in dates)


@lru_cache(maxsize=4096)
def _date_option(date: str, principle: str, cards: tuple[str, ...]) -> Option:
    when = spoken(date)
    return Option(date, principle, when, aliases=(when, principle.replace(" ", "")), when=cards)


def _fields(label: str, stock: Stock) -> tuple[Field, Field]:
    cards: dict[tuple[str, str], tuple[str, ...]] = {}
    for card, days in stock.items():
        for day in days:
            key = day.date, day.principle
            cards[key] = (*cards.get(key, ()), card)
    dates = tuple(_date_option(*key, cards[key]) for key in sorted(cards))
    return (
        card_field("card", label, card_options(tuple(stock))),
        Field("date", "Principle", "choice", dates, depends_on="card"),
    )


def excuse_purchase(play: Play) -> None:
    """The season's purchase lapses when its Narrator has no way left to make it."""
    state = play.state
    if not state.must_buy or affordable(state, player := state.player(state.must_buy)):
        return
    if not (narrating(state, player) and (birthday_gift(state, player) or showable(state, player))):
        play.emit(PurchaseExcused(audience=TABLE, seat=player.id))


def _take(play: Play, player: Player, date: str, way: Way, card: PlayingCard | None = None) -> None:
    # A human Narrator tells their own purchase as they make it.
    owed = not (player.human and narrating(play.state, player))
    principle = play.state.almanac.dates[date].principle
    play.emit(
        PrincipleBought(
            audience=TABLE,
            seat=player.id,
            date=date,
            principle=principle,
            way=way,
            card=card,
            owed=owed,
        )
    )


def _birthday(play: Play, player: Player, move: Move) -> None:
    _take(play, player, birthday_date(play.state.almanac.days, player.birthday).date, "birthday")


def _done(play: Play, player: Player, move: Move) -> None:
    play.emit(PrinciplesNarrated(audience=TABLE, seat=player.id, dates=move["dates"]))


MOVES: dict[str, Handler] = {
    "buy": lambda play, player, move: _take(play, player, move["date"], "card", move["card"]),
    "week": lambda play, player, move: _take(play, player, move["date"], "week", move["card"]),
    "reuse": lambda play, player, move: _take(play, player, move["date"], "reuse"),
    "birthday": _birthday,
    "done": _done,
}
