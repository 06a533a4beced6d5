"""The Narrator rules on what the players try: it just happens, gets a pull, or can't be done."""

from cardteller.core.offers import Move
from cardteller.games.merryweather.ai import challenges
from cardteller.games.merryweather.ai.plot import Plot, first_name
from cardteller.games.merryweather.ai.reading import attacks_adversary, uses_weakness
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.state import Remark
from cardteller.gm.judge import judge
from cardteller.language.attempts import is_everyday

_OVERRUN = 2  # minutes past its end in which a scene still takes a pull
_AI_PULL_ODDS = 0.12


def rule(plot: Plot) -> Move | None:
    """A typed action is an attempt: it may need a pull, or be beyond anyone."""
    if "pull" not in plot.offers:
        return None
    able = {option.value for option in plot.offers["pull"].field("seat").options}
    for told in plot.turn.story.recent(1):
        # The winner of a pull tells how it went, but can't tell the Adversary dead.
        overreach = told.by == "human" and told.role == "narration" and told.seat in able
        if overreach and told.seat not in plot.year.strikes and attacks_adversary(plot, told.text):
            return challenges.foil(plot, plot.offers["foil"], told.seat)
    actions = (r for r in plot.remarks if r.how == "action" and r.seat in able)
    return next(filter(None, (_rule_on(plot, remark) for remark in actions)), None)


def _rule_on(plot: Plot, remark: Remark) -> Move | None:
    year, player = plot.year, plot.year.player(remark.seat)
    may_strike = year.scene_index == SHOWDOWN and player.id not in year.strikes
    if may_strike and player in plot.humans and uses_weakness(plot, remark.text):
        return challenges.call(plot, player, "weakness", remark.text)
    if year.scene_minutes_left <= -_OVERRUN and not year.needs:
        return None
    if attacks_adversary(plot, remark.text):
        return challenges.foil(plot, plot.offers["foil"], player.id)
    if player in plot.humans:
        risk = "safe" if is_everyday(remark.text) else _weigh(plot, remark.text)
    else:
        risk = "risky" if plot.rng.random() < _AI_PULL_ODDS * (1 + plot.hunted) else "safe"
    if risk == "impossible":
        text = plot.say("{#reply-impossible}", who=first_name(player))
        return plot.offers["narrate"].move(challenges.ruling("mw.challenge-pull"), text=text)
    if risk == "risky" and not (year.needs and year.scene_minutes_left <= -_OVERRUN):
        return challenges.call(plot, player, "deadly" if plot.hunted else "ordinary", remark.text)
    return None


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
