"""Buying Principles that would do something to the scene, and not too many."""

from collections.abc import Iterator

from cardteller.core.cards import PlayingCard
from cardteller.core.offers import Move, Offer, Option
from cardteller.games.merryweather.ai.plot import IN_THE_ANCIENT, Plot
from cardteller.games.merryweather.rules.calendar import STORY_RANKS
from cardteller.gm.likeness import likeness
from cardteller.language.words import has_phrase

_MINUTES_A_PURCHASE = 25  # for each AI player
_BEATS_A_FLOURISH = 9  # a Narrator's free Principles
_SUITS, _KNOWN, _WHIM = 0.2, 0.1, 0.05  # beside a likeness to the scene, of up to about 0.6
_AT_HAND = 4  # places, people and things that a Principle is held against
_A_WHILE = 30  # passages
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
    if plot.humans and (plot.remarks or plot.storyline.untouched):
        return None
    if year.principles and has_phrase(_lately(plot, 4), year.principles[-1].principle):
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
    choices = list(_choices(offer))
    fit = fits(plot, [option.label for option, _ in choices], again=offer.kind == "reuse")
    return offer.move(**max(choices, key=lambda choice: fit[choice[0].label])[1])


def fits(plot: Plot, principles: list[str], *, again: bool = False) -> dict[str, float]:
    """How much each would do to this scene: it belongs with what is here, or fills a gap."""
    line, texts = plot.storyline, {principle: principle for principle in principles}
    here = [note.name.removeprefix("the ") for note in line.subjects if line.is_at_hand(note)]
    alike = [likeness(name, texts, plot.library) for name in here[-_AT_HAND:]]
    like = {name: max((each[name] for each in alike), default=0.0) for name in principles}
    wanted = set(plot.oracle.table("wanted")[plot.year.scene.id])
    if line.place:  # a second place would only be somewhere that the friends aren't
        wanted = (wanted - {"places"}) | {"things", "omens" if line.company else "people"}
    wanted -= {"people"} if plot.hunted or plot.year.scene_index >= IN_THE_ANCIENT else set()
    lately = _lately(plot, _A_WHILE if again else 2)
    claims = plot.year.narrator == plot.me.id and not again

    def fit(principle: str) -> float:
        sort = plot.sort_of(principle)
        # A Narrator may claim what was just told. Otherwise it would add nothing.
        told = has_phrase(lately, principle) * (1 if claims else -1)
        suits = _SUITS * (sort in wanted) + _KNOWN * bool(sort)
        return told + like[principle] + suits + _WHIM * plot.rng.random()

    return {principle: fit(principle) for principle in principles}


def _lately(plot: Plot, passages: int) -> str:
    return " ".join(passage.text for passage in plot.turn.story.recent(passages))


def _choices(offer: Offer) -> Iterator[tuple[Option, dict[str, str]]]:
    for date in offer.field("date").options:
        yield date, {"date": date.value} | ({"card": date.when[0]} if date.when else {})
