"""What the AI stakes on a Challenge Pull, as player or Narrator. It comes from the deed at hand."""

from cardteller.core.text import clip, sentence
from cardteller.games.merryweather.ai.harm import harm
from cardteller.games.merryweather.ai.plot import CHASE, Plot, first_name
from cardteller.games.merryweather.rules.pulls import STAKES_LIMIT
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.view import PlayerView, PullView
from cardteller.gm.judge import judge
from cardteller.language.attempts import aim_as_told, is_helped
from cardteller.language.outcomes import is_a_loss
from cardteller.language.sentences import split, unquoted
from cardteller.language.topics import brings_in
from cardteller.llm.model import Blank

_ATTEMPT_WORDS = 50


def hope(plot: Plot, pull: PullView) -> str:
    """An AI player's stakes: the weakness, or what it was doing, or a way out of the danger."""
    who = first_name(plot.me)
    deed = "".join(split(unquoted(pull.deed).replace("“”", ""))[:1]).rstrip(" .,:")
    if pull.danger == "weakness":
        text = f"{who} {plot.say('{#hopes-weakness}', weakness=plot.year.weakness.rstrip('.'))}."
    elif deed.startswith(who):
        text = f"{deed}, {plot.say(f'{{#hopes-{pull.danger}-deed}}')}."
    else:
        text = f"{who} {plot.say(f'{{#hopes-{pull.danger}}}')}."
    return text[:STAKES_LIMIT]


def answer(plot: Plot, pull: PullView) -> dict[str, object]:
    """The Narrator's terms for stakes that were set after the call, and may overreach."""
    player, danger, ruled = plot.year.player(pull.seat), pull.danger, {}
    meant = harm(plot, pull.win) if danger != "weakness" and player in plot.humans else None
    if meant and plot.year.adversary:
        strike = meant == "strike" and may_strike(plot, player)
        ruled["harm"], danger = ("strike", "weakness") if strike else ("escape", danger)
    return terms(plot, player, danger, "" if meant else pull.win) | ruled


def may_strike(plot: Plot, player: PlayerView) -> bool:
    return plot.year.scene_index == SHOWDOWN and player.id not in plot.year.strikes


def terms(plot: Plot, player: PlayerView, danger: str, attempt: str) -> dict[str, object]:
    loss = _loss(plot, player, danger, attempt)
    return {"text": loss[:STAKES_LIMIT], "factors": _factors(plot, player, danger, attempt)}


def _loss(plot: Plot, player: PlayerView, danger: str, attempt: str) -> str:
    who, aim = first_name(player), aim_as_told(attempt)
    if danger == "weakness":
        return plot.say("{#losses-weakness}", who=who)
    if danger == "deadly":
        return plot.say("{#losses-deadly-deed}" if aim else "{#losses-deadly}", who=who, aim=aim)
    if not attempt:
        return plot.say("{#losses-ordinary}", who=who)
    if player in plot.humans:
        facts = {"who": who, "attempt": clip(attempt, _ATTEMPT_WORDS)}
        form = [Blank("failure", words=16)]
        written = plot.turn.teller.fill("merryweather/stakes", facts, form, plot.expect())
        if written and is_a_loss(written["failure"], who):
            return sentence(written["failure"])
    trait = judge(attempt, model=None, library=plot.turn.teller.library).trait
    sort = next(sort for sort, traits in plot.oracle.table("deed-sorts").items() if trait in traits)
    failing = "{Who} tries to {aim}, but" if aim else "{Who}"
    return plot.say(f"{failing} {{#losses-{sort}}}.", who=who, aim=aim)


def _factors(plot: Plot, player: PlayerView, danger: str, attempt: str) -> list[str]:
    year = plot.year
    friends = [first_name(p) for p in year.players if p != player and not (p.dead or p.out)]
    tools = [day.principle for day in year.principles if plot.sort_of(day.principle) == "things"]
    cover = [d.principle for d in year.principles if d.principle in plot.oracle.table("cover")]
    applies = {
        "helped": is_helped(attempt, friends),
        "tools": any(brings_in(attempt, tool) for tool in tools),
        "beneficial": any(brings_in(attempt, each) for each in cover),
        "hard": danger != "ordinary" and year.scene_index == SHOWDOWN,
        "adverse": year.scene_index == CHASE,
    }
    return [factor for factor in applies if applies[factor]]
