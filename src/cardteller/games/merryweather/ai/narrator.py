"""The AI as Narrator: what the story needs next, most pressing first."""

from cardteller.core.offers import Move
from cardteller.games.merryweather.ai import beats, buying, casting, challenges
from cardteller.games.merryweather.ai.plot import Plot, first_name
from cardteller.games.merryweather.ai.reading import attacks_adversary, uses_weakness
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.state import Remark
from cardteller.gm.judge import judge
from cardteller.language.attempts import is_everyday
from cardteller.language.topics import brings_in

_OVERRUN = 2  # minutes past its end in which a scene still takes a pull
_AI_PULL_ODDS = 0.12
_IDLE_MINUTES = 5


def move(plot: Plot) -> Move | None:
    if not plot.due("narrate"):
        return None
    steps = (buying.as_narrator, _tick_off, _rule_on_attempts, casting.move, _close, _let_time_pass)
    return (
        next(filter(None, (step(plot) for step in steps)), None) or _threaten(plot) or _go_on(plot)
    )


def _tick_off(plot: Plot) -> Move | None:
    """With no human waiting to use it, a Principle that was just narrated needn't be again."""
    if plot.humans or not plot.year.owed or buying.flourishes(plot):
        return None
    told = " ".join(p.text for p in plot.turn.story.recent(2) if p.role == "narration")
    dates = [day.date for day in plot.year.owed if brings_in(told, day.principle)]
    return plot.offers["done"].move(dates=dates) if dates else None


def _rule_on_attempts(plot: Plot) -> Move | None:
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


def _close(plot: Plot) -> Move | None:
    offer = plot.offers.get("end")
    return plot.tell(offer, beats.closing(plot)) if offer else None


def _let_time_pass(plot: Plot) -> Move | None:
    """Nobody is kept reading a scene that they are out of, or that has nobody watching."""
    year, offer = plot.year, plot.offers.get("minute")
    if not offer or year.owed or year.scene_minutes_left <= 0 or not year.beat:
        return None
    if plot.humans and all(player.out for player in plot.humans):
        return offer.move(minutes=round(year.scene_minutes_left))
    if not plot.humans and not year.attempts and not year.needs and not year.overtime:
        return offer.move(minutes=_IDLE_MINUTES)
    return None


def _threaten(plot: Plot) -> Move | None:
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


def _go_on(plot: Plot) -> Move:
    year, offer = plot.year, plot.offers["narrate"]
    if year.beat == 0 and plot.elapsed < 2:
        return plot.tell(offer, beats.opening(plot))
    cue = beats.from_the_log(plot) if year.unheard else beats.next_beat(plot)
    return plot.tell(offer, cue)


def end_year(plot: Plot) -> Move | None:
    offer = plot.due("end")
    if offer and not plot.year.winner:
        # Only a table with no human on it leaves a declared ending to the AI.
        living = sum(not player.dead for player in plot.year.players)
        return offer.move(winner="friends" if living > 2 else "adversary")
    return plot.tell(offer, beats.epilogue(plot)) if offer else None
