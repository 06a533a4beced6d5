"""The AI in a Challenge Pull: calling one, either side of it, and looking on."""

from cardteller.core.offers import Move
from cardteller.games.merryweather.ai import stakes
from cardteller.games.merryweather.ai.bystander import awards_point
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.ai.results import result
from cardteller.games.merryweather.rules.view import PlayerView, PullView


def move(plot: Plot, pull: PullView) -> Move | None:
    if offer := plot.due("stakes"):
        if plot.me.id == pull.seat:
            return offer.move(text=stakes.hope(plot, pull))
        return offer.move(**stakes.answer(plot, pull))
    if offer := plot.due("award"):
        return offer.move(point="yes" if awards_point(plot, pull) else "no")
    if offer := plot.due("draw"):
        # A human pulls first, which leaves the bystanders time to award their points.
        other = plot.year.player(pull.narrator if plot.me.id == pull.seat else pull.seat)
        if other.controller == "ai" or pull.drawn:
            return offer.move(card=plot.rng.choice(offer.field("card").options).value)
    if offer := plot.due("escape"):
        return offer.move(pay=offer.field("pay").options[0].value)
    if offer := plot.due("shrug"):
        # A face is an escape, so only a second one can be spared.
        spare = len(plot.own.reserve) > 1 and plot.rng.random() < 0.3
        return offer.move(pay=plot.own.reserve[0] if spare else "nothing")
    if offer := plot.due("tell"):
        return plot.tell(offer, result(plot, pull))
    return None


def call(plot: Plot, player: PlayerView, danger: str, attempt: str) -> Move:
    """A human's typed action is their stakes. Anyone else sets theirs before the Narrator does."""
    typed = attempt and player in plot.humans
    terms = stakes.terms(plot, player, danger, attempt) if typed else {}
    return plot.offers["pull"].move(seat=player.id, danger=danger, **terms)
