"""Buying Principles that suit the scene, and not too many."""

from collections.abc import Iterator

from cardteller.core.cards import PlayingCard
from cardteller.core.offers import Move, Offer, Option
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.calendar import STORY_RANKS
from cardteller.language.words import has_phrase

_MINUTES_A_PURCHASE = 25  # for each AI player
_BEATS_A_FLOURISH = 9  # a Narrator's free Principles
_FREE = ("week", "birthday", "reuse")


def required(plot: Plot) -> Move | None:
    """The season's purchase."""
    offers = (plot.due(kind) for kind in ("buy", "week", "birthday"))
    return next((_choose(plot, offer) for offer in offers if offer), None)


def flourishes(plot: Plot) -> bool:
    """This is a beat for the Narrator to take a free Principle in."""
    beat = plot.year.beat
    return beat > 0 and not plot.fixed(f"flourish {beat}").randrange(_BEATS_A_FLOURISH)


def as_narrator(plot: Plot) -> Move | None:
    year = plot.year
    if year.owed or year.needs or not flourishes(plot):
        return None
    # What the players have just done comes before the Narrator's own ideas.
    if plot.humans and plot.remarks:
        return None
    free = [plot.offers[kind] for kind in _FREE if kind in plot.offers]
    return _choose(plot, plot.rng.choice(free)) if free and year.scene_minutes_left > 1 else None


def as_player(plot: Plot) -> Move | None:
    """At most one a scene, at a moment of its own, when the Narrator owes nothing."""
    year, offer, rng = plot.year, plot.offers.get("buy"), plot.fixed(f"buy {plot.me.id}")
    bought = any(PlayingCard(card).rank in STORY_RANKS for card in plot.me.played)
    if not offer or bought or year.owed or year.scene_minutes_left < 2:
        return None
    inclined = rng.random() < year.scene_minutes / _MINUTES_A_PURCHASE
    moment = rng.uniform(0.15, 0.8) * year.scene_minutes
    return _choose(plot, offer) if inclined and plot.elapsed >= moment else None


def _choose(plot: Plot, offer: Offer) -> Move:
    if not offer.fields:
        return offer.move()
    wanted = plot.oracle.table("wanted")[plot.year.scene.id]
    lately = " ".join(passage.text for passage in plot.turn.story.recent(2))
    # What was just mentioned suits best of all, unless it is only being brought back.
    lately = "" if offer.kind == "reuse" else lately

    def fit(choice: tuple[Option, dict[str, str]]) -> float:
        principle = choice[0].label
        sort = plot.sort_of(principle)
        just_told = has_phrase(lately, principle)
        return 4 * just_told + 2 * (sort in wanted) + bool(sort) + plot.rng.random()

    return offer.move(**max(_choices(offer), key=fit)[1])


def _choices(offer: Offer) -> Iterator[tuple[Option, dict[str, str]]]:
    for date in offer.field("date").options:
        yield date, {"date": date.value} | ({"card": date.when[0]} if date.when else {})
