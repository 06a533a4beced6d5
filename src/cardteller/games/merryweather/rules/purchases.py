"""Story Principle: Story Cards, the Birthday Rule, Cards of the Week, and what is owed."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from cardteller.core.cards import PlayingCard
from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import listed
from cardteller.games.merryweather.rules.calendar import Almanac, Day, birthday_date
from cardteller.games.merryweather.rules.dates import spoken
from cardteller.games.merryweather.rules.events import SeatEvent, spend, without
from cardteller.games.merryweather.rules.menu import Handler, Play, card_field, card_options, offer
from cardteller.games.merryweather.rules.state import Cards, Player, State
from cardteller.games.merryweather.rules.view import Purchase

Way = Literal["card", "birthday", "week", "reuse"]

_RULES = {
    "card": "mw.purchase",
    "birthday": "mw.birthday",
    "week": "mw.card-of-the-week",
    "reuse": "mw.reuse-principle",
}


class PrincipleBought(SeatEvent):
    date: str
    principle: str
    way: Way
    card: PlayingCard | None = None
    owed: bool

    def applied(self, state: State) -> State:
        if self.way == "birthday":
            state = state.with_player(self.seat, birthday_used=True)
        elif self.card and self.way == "week":
            state = replace(state, weeks_used=(*state.weeks_used, self.card))
        elif self.card:
            state = spend(state, self.seat, self.card)
        if state.player(self.seat).human:
            state = replace(state, cued=state.cued or not state.recap_wanted, stirred=True)
        satisfied = self.seat == state.must_buy and self.way != "reuse"
        return replace(
            state.with_deed("bought", self.seat, self.principle),
            principles={**state.principles, self.date: state.principles.get(self.date, self.seat)},
            owed={**state.owed, self.date: self.seat} if self.owed else state.owed,
            must_buy="" if satisfied else state.must_buy,
        )

    def line(self, names: Names) -> str:
        card = self.card.short if self.card else ""
        verb, price = {
            "card": ("buys", f", {card}"),
            "birthday": ("takes", ", their birthday"),
            "week": ("takes", f", showing {card} as Card of the Week"),
            "reuse": ("brings back", ""),
        }[self.way]
        return f"{names[self.seat]} {verb} “{self.principle}” ({spoken(self.date)}{price})."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,) if self.card else ()

    def rules_cited(self) -> tuple[str, ...]:
        return (_RULES[self.way],)


class PrinciplesNarrated(SeatEvent):
    dates: tuple[str, ...]

    def applied(self, state: State) -> State:
        owed = {date: seat for date, seat in state.owed.items() if date not in self.dates}
        return replace(state, owed=owed)


class PurchaseExcused(SeatEvent):
    rule = "mw.required-purchase"

    def applied(self, state: State) -> State:
        return replace(state, must_buy="")

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} has nothing to make the season's purchase with, and is excused."


@dataclass(frozen=True, eq=False)
class Stock:
    """The dates that each of some cards can still get, cached for offers and views."""

    days: Mapping[PlayingCard, Sequence[Day]]

    @classmethod
    def of(cls, days: Mapping[PlayingCard, Sequence[Day]], bought: Collection[str]) -> "Stock":
        left = {card: [day for day in days[card] if day.date not in bought] for card in days}
        return cls({card: left[card] for card in left if left[card]})

    def __bool__(self) -> bool:
        return bool(self.days)

    @cached_property
    def fields(self) -> tuple[Field, Field]:
        cards: dict[tuple[str, str], tuple[str, ...]] = {}
        for card, days in self.days.items():
            for day in days:
                key = day.date, day.principle
                cards[key] = (*cards.get(key, ()), card)
        dates = tuple(_date_option(*key, cards[key]) for key in sorted(cards))
        return (
            card_field("card", "Card", card_options(tuple(self.days))),
            Field("date", "Principle", "choice", dates, depends_on="card"),
        )

    @cached_property
    def purchases(self) -> tuple[Purchase, ...]:
        return tuple(Purchase(c, d.date, d.principle) for c in self.days for d in self.days[c])


def affordable(state: State, player: Player) -> Stock:
    """What each Story Card buys: the suit is always the buyer's, whoever's card it was."""
    season = None if state.options.any_season else state.scene.season
    return _priced(
        state.almanac, season, player.face.suit, player.story_cards, (*state.principles,)
    )


@lru_cache(maxsize=1024)
def _priced(
    almanac: Almanac, season: str | None, suit: str, cards: Cards, bought: tuple[str, ...]
) -> Stock:
    return Stock.of({card: almanac.prices[season, suit, card.rank] for card in cards}, set(bought))


def showable(state: State, player: Player) -> Stock:
    """What the player's unused Cards of the Week give."""
    held = without((*player.hand, *player.reserve, player.face), state.weeks_used)
    return _weekly(state.almanac, state.scene.season, held, (*state.principles,))


@lru_cache(maxsize=1024)
def _weekly(almanac: Almanac, season: str, cards: Cards, bought: tuple[str, ...]) -> Stock:
    weeks = almanac.weeks[season]
    return Stock.of({card: weeks[card] for card in cards if card in weeks}, set(bought))


def birthday_gift(state: State, player: Player) -> Day | None:
    if player.birthday_used:
        return None
    day = birthday_date(state.almanac.days, player.birthday)
    return None if day.date in state.principles else day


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
            *stock.fields,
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
        yield offer(state, player, "week", "Card of the Week", *stock.fields, due=due, more=True)


def date_options(state: State, dates: Iterable[str]) -> tuple[Option, ...]:
    known = state.almanac.dates
    return tuple(_date_option(date, known[date].principle, ()) for date in dates)


@lru_cache(maxsize=4096)
def _date_option(date: str, principle: str, cards: tuple[str, ...]) -> Option:
    when = spoken(date)
    return Option(date, principle, when, aliases=(when, principle.replace(" ", "")), when=cards)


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
