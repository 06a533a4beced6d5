"""When the AI reaches for narration: after the humans, and sooner with something to tell."""

from cardteller.core.cards import PlayingCard
from cardteller.core.offers import Move, Offer
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.view import BiddingView, PlayerView, VoteView

# Minutes short of an even share, at which an AI seat will:
_TAKE_OVER = -2.0  # relieve a human in overtime
_OPEN = -8.0  # open a scene that no human wants
_COMPETE = 5.0  # bid against a human
_EAGER = 4.0  # less than each of those, with something to tell
_INTERRUPT = 20.0  # think of interrupting one
_INTERRUPT_ODDS = 0.015


def shortfall(plot: Plot, player: PlayerView) -> float:
    sharing = [p.minutes_narrated for p in plot.year.players if p.narrates or p.out]
    return sum(sharing) / max(len(sharing), 1) - player.minutes_narrated


def has_something_to_tell(plot: Plot) -> bool:
    """A question that it has yet to add to, one that is owed a return, or a part to cast."""
    line, year = plot.storyline, plot.year
    casts = bool(year.needs and plot.own.reserve and year.beat and line.company)
    return bool(line.untouched or line.owed_a_return or casts)


def _keenness(plot: Plot) -> float:
    return shortfall(plot, plot.me) + _EAGER * has_something_to_tell(plot)


def in_window(plot: Plot, bidding: BiddingView) -> Move | None:
    if offer := plot.due("choose"):
        tied = [plot.year.player(option.value) for option in offer.field("seat").options]
        return offer.move(seat=max(tied, key=lambda p: (p in plot.humans, shortfall(plot, p))).id)
    if not (offer := plot.due("grab")):
        return None
    if bidding.occasion == "first":
        return _bid(plot, offer)
    humans = {player.id for player in plot.humans}
    if humans & set(bidding.awaited) and not (bidding.bids or bidding.extended):
        return None
    return _answer(plot, offer, bidding, humans) or plot.offers["pass"].move()


def _answer(plot: Plot, offer: Offer, bidding: BiddingView, humans: set[str]) -> Move | None:
    behind = shortfall(plot, plot.me)
    if rivals := [plot.year.player(seat) for seat in bidding.bids if seat in humans]:
        best = max(PlayingCard(card).rank for card in bidding.bids.values())
        # Somebody who usually only plays gets their turn when they ask for it.
        contest = _keenness(plot) >= _COMPETE and all(rival.narrates for rival in rivals)
        return _bid(plot, offer, above=best) if contest else None
    others = [plot.year.player(seat) for seat in (*bidding.awaited, *bidding.bids)]
    neediest = max(shortfall(plot, player) for player in others if player not in plot.humans)
    # Seats that are level bid against each other, but only where no human has to sit through it.
    level = behind >= neediest - (0 if plot.humans else 0.5) and not (plot.humans and bidding.bids)
    wanted = bidding.occasion == "forfeit" or _keenness(plot) >= _OPEN
    return _bid(plot, offer) if level and wanted else None


def _bid(plot: Plot, offer: Offer, above: int = 0) -> Move | None:
    """Low cards are enough unless it is well behind, and leave more to buy a face with."""
    cards = [o.value for o in offer.field("card").options if PlayingCard(o.value).rank > above]
    if not cards:
        return None
    eager = shortfall(plot, plot.me) >= _COMPETE
    return offer.move(card=cards[-1] if eager else plot.rng.choice(cards[:3]))


def vote(plot: Plot, sought: VoteView) -> Move | None:
    if not (offer := plot.due("vote")):
        return None
    asker = plot.year.player(sought.seat)
    allow = asker in plot.humans or shortfall(plot, asker) > 0
    return offer.move(allow="yes" if allow else "no")


def unprompted(plot: Plot) -> Move | None:
    year = plot.year
    narrator, behind = year.player(year.narrator or plot.me.id), shortfall(plot, plot.me)
    if offer := plot.offers.get("grab"):
        able = [player for player in year.players if player.may_bid]
        if any(player in plot.humans for player in able) and not year.first_chance_over:
            return None
        if year.scene_minutes_left <= 1 and narrator not in plot.humans:
            return None
        neediest = max(shortfall(plot, player) for player in able if player not in plot.humans)
        welcome = not narrator.narrates or narrator not in plot.humans
        welcome = welcome or _keenness(plot) >= _TAKE_OVER
        return _bid(plot, offer) if welcome and (behind >= neediest or not plot.humans) else None
    if (offer := plot.offers.get("interrupt")) and plot.rng.random() < _INTERRUPT_ODDS:
        overdue = behind >= _INTERRUPT and narrator.narrates and year.narrator_minutes_left <= 3
        if overdue or not plot.humans:
            card = offer.field("card").options[0].value
            return offer.move(card=card, pay=offer.field("pay").available({"card": card})[0].value)
    return None
