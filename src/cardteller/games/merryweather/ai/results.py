"""Telling how a Challenge Pull came out: no more than it counted for, and no less."""

from cardteller.games.merryweather.ai.developments import rest_of_scene
from cardteller.games.merryweather.ai.harm import harm
from cardteller.games.merryweather.ai.plot import Plot, first_name
from cardteller.games.merryweather.rules.view import PlayerView, PullView
from cardteller.language.attempts import aim_as_told
from cardteller.language.sentences import split
from cardteller.narration.cue import Cue


def result(plot: Plot, pull: PullView) -> Cue:
    """Before the cards have turned, it is the part of the cue that can be read ahead."""
    player, year = plot.year.player(pull.seat), plot.year
    who, kind, win = first_name(player), _kind(pull, player), pull.win or "something risky"
    meant = harm(plot, win) if player in plot.humans else None
    if pull.danger == "weakness" and meant != "strike":
        win = f"to use the weakness, {year.weakness.rstrip('.')}"
    elif pull.danger != "weakness" and meant:
        # No stakes can win what the rules forbid.
        win, kind = "to get away", "unharmed" if kind in ("success", "clear", "mixed") else kind
    opening = plot.say(f"{{#result-{kind}}}", who=who) if kind else ""
    fixed = len(split(opening)) if opening else 0
    then = _count(plot, pull, who) if kind and pull.danger == "weakness" else ""
    return Cue(
        task="merryweather/result",
        facts={
            "who": who,
            "win": win,
            "lose": pull.lose,
            "outcome": kind,
            "adversary": plot.slots["adversary"],
            "told": f"{opening} {_sequel(plot, pull, kind, who)}".strip(),
        },
        passages=("mw.challenge-pull", year.scene.lore),
        about=win,
        openings=(opening,) if opening else (),
        closing=then,
        oracle=("{told}",),
        expect=plot.expect(actor=who, attempt=pull.win and win, outcome=pull.outcome),
        least=fixed + 1,
        most=fixed + (1 if then else 2),
    )


def _kind(pull: PullView, player: PlayerView) -> str:
    if pull.outcome == "failure" and pull.danger != "ordinary":
        return "dead" if player.dead else "out" if player.out else "escaped"
    if pull.outcome and pull.danger == "weakness":
        return "struck"
    return "clear" if (pull.outcome, pull.danger) == ("success", "deadly") else pull.outcome or ""


def _sequel(plot: Plot, pull: PullView, kind: str, who: str) -> str:
    aim = aim_as_told(pull.win)
    done = plot.say("{#deed-done}", who=who, aim=aim) if aim else ""
    match kind:
        case "":
            return ""
        case "failure":
            return pull.lose or plot.say("{#losses-ordinary}", who=who)
        case "success" if plot.me.id == pull.narrator:
            return f"{done} {rest_of_scene(plot, None) or plot.say('{#after-success}')}"
        case "success":
            return done or plot.say("{#after-success}")
        case "mixed" if pull.danger == "deadly":
            return f"{done} {plot.say('{#after-grazed}', who=who)}"
        case "mixed" | "clear":
            return f"{done} {plot.say(f'{{#after-{kind}}}', who=who)}"
        case "struck" if pull.outcome == "mixed":
            return plot.say("{#after-grazed}", who=who)
        case "struck" | "unharmed":
            return plot.say(f"{{#after-{kind}}}", who=who)
    return plot.say("{#after-caught}")


def _count(plot: Plot, pull: PullView, who: str) -> str:
    """Where a strike leaves the Adversary, in set words, since the year turns on it."""
    count, missed = plot.year.tally, "{#strike-missed} " * (pull.outcome == "failure")
    if count is None or not (count.enough or count.hopeless):
        standing = "open"
    else:
        standing = ("enough" if count.enough else "hopeless") + "-last" * (not count.left)
    return plot.say(f"{missed}{{#strikes-{standing}}}", who=who)
