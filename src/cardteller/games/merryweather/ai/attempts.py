"""The Narrator rules on what the players try: it just happens, gets a pull, or can't be done."""

from collections.abc import Collection

from cardteller.core.events import Provenance
from cardteller.core.offers import Move
from cardteller.games.merryweather.ai import challenges
from cardteller.games.merryweather.ai.harm import Harm, harm
from cardteller.games.merryweather.ai.likenesses import scores
from cardteller.games.merryweather.ai.plot import Plot, first_name
from cardteller.games.merryweather.ai.stakes import may_strike
from cardteller.games.merryweather.rules.pulls import Harmless
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.state import Remark
from cardteller.games.merryweather.rules.view import PlayerView, YearView
from cardteller.gm.judge import judge
from cardteller.language.attempts import is_everyday, with_stand_in
from cardteller.library.library import Library

_OVERRUN = 2  # minutes past its end in which a scene still takes a pull
_AI_PULL_ODDS = 0.12


def rule(plot: Plot) -> Move | None:
    """A typed action is an attempt: it may need a pull, or be beyond anyone."""
    if ruled := _rule_on_the_absent(plot):
        return ruled
    if "pull" not in plot.offers:
        return None
    able = {option.value for option in plot.offers["pull"].field("seat").options}
    actions = (r for r in plot.remarks if r.how == "action" and r.seat in able)
    rulings = (_rule_on(plot, remark) for remark in actions)
    return _rule_on_telling(plot, able) or next(filter(None, rulings), None)


def harmless(year: YearView, library: Library) -> Harmless:
    """A human Narrator who calls a pull after “I tie my shoelace” has something else in mind."""
    actions = (remark for remark in year.attempts if remark.how == "action")
    safe = (r.seat for r in actions if not judge(r.text, model=None, library=library).risky)
    return Harmless(seats=tuple(safe))


def _rule_on_the_absent(plot: Plot) -> Move | None:
    """The player of a character who is dead or out may talk, but no deed of theirs happens."""
    for said in plot.turn.story.recent(1):
        if said.by != "human" or said.role != "speech":  # what was overheard has no seat
            return None
        player = plot.year.player(said.seat)
        if not (player.dead or player.out):
            return None
        words = with_stand_in(said.text, first_name(player), "Kit")
        found = scores("absent-lines", words, plot.turn.teller.library)
        if not plot.remarks and (found["deed"] >= found["talk"] or harm(plot, said.text)):
            table, cited = ("dead", "mw.death") if player.dead else ("out", "mw.while-out")
            return _refuse(plot, f"absent-{table}", player, cited)
    return None


def _rule_on_telling(plot: Plot, able: Collection[str]) -> Move | None:
    """The winner of a pull tells how it went, but can't tell more than it won."""
    for told in () if plot.year.unheard else plot.turn.story.recent(1):
        if told.by == "human" and told.role == "narration" and told.seat in able:
            player, meant = plot.year.player(told.seat), harm(plot, told.text)
            if meant and plot.year.last_danger != "weakness":
                return _foil(plot, player, meant)
            if meant == "slain":
                return _refuse(plot, "foiled-struck", player, "mw.finale")
    return None


def _rule_on(plot: Plot, remark: Remark) -> Move | None:
    year, player = plot.year, plot.year.player(remark.seat)
    if player not in plot.humans:
        risk = "risky" if plot.rng.random() < _AI_PULL_ODDS * (1 + plot.hunted) else "safe"
    elif meant := harm(plot, remark.text):
        if meant == "strike" and may_strike(plot, player):
            return challenges.call(plot, player, "weakness", remark.text)
        return _foil(plot, player, meant)
    elif year.scene_minutes_left <= -_OVERRUN:
        return None
    else:
        risk = "safe" if is_everyday(remark.text) else _weigh(plot, remark.text)
    if risk == "impossible":
        return _refuse(plot, "reply-impossible", player, "mw.challenge-pull")
    if risk == "risky" and year.scene_minutes_left > -_OVERRUN:
        return challenges.call(plot, player, "deadly" if plot.hunted else "ordinary", remark.text)
    return None


def _foil(plot: Plot, player: PlayerView, meant: Harm) -> Move:
    if player.id in plot.year.strikes:
        table = "foiled-spent"
    elif meant == "strike" and plot.year.scene_index != SHOWDOWN:
        table = "foiled-early"
    else:
        away = "foiled-away" if plot.year.adversary else "foiled-unseen"
        table = "foiled" if plot.hunted else away
    return _refuse(plot, table, player, "mw.harming-adversary", "foil", seat=player.id)


def _refuse(
    plot: Plot, table: str, player: PlayerView, cited: str, kind: str = "narrate", **args: str
) -> Move:
    """A refusal comes from the tables: a model shown the order might obey it."""
    text = plot.say(f"{{#{table}}}", who=first_name(player))
    return plot.offers[kind].move(Provenance(by="oracle", sources=(cited,)), text=text, **args)


def _weigh(plot: Plot, action: str) -> str:
    teller = plot.turn.teller
    library, cancel = teller.library, teller.cancel
    judged = teller.ask(lambda model: judge(action, model=model, library=library, cancel=cancel))
    judged = judged or judge(action, model=None, library=library)
    return "risky" if judged.risky else "safe" if judged.possible else "impossible"


def threaten(plot: Plot) -> Move | None:
    """Friends who stand still in front of the Adversary find that it doesn't."""
    year = plot.year
    if not plot.hunted or plot.remarks or year.owed or year.unheard or "pull" not in plot.offers:
        return None
    last = plot.turn.story.recent(1)
    told_a_result = bool(last) and last[0].role == "narration" and last[0].seat != plot.me.id
    if year.beat % 4 != 2 or told_a_result:
        return None
    seat = plot.rng.choice(plot.offers["pull"].field("seat").options).value
    return challenges.call(plot, year.player(seat), "deadly", "")
