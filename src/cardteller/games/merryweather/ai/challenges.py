"""The AI in a Challenge Pull: calling one, either side of it, and looking on."""

from cardteller.core.events import Provenance
from cardteller.core.offers import Move, Offer
from cardteller.core.text import clip
from cardteller.games.merryweather.ai.plot import CHASE, Plot, first_name
from cardteller.games.merryweather.ai.reading import attacks_adversary
from cardteller.games.merryweather.rules.pulls import STAKES_LIMIT
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.games.merryweather.rules.view import PlayerView, PullView
from cardteller.language.attempts import is_helped, starts_any
from cardteller.language.outcomes import is_a_loss
from cardteller.language.sentences import split
from cardteller.language.topics import brings_in
from cardteller.llm.model import Blank
from cardteller.narration.cue import Cue

_ROLE_PLAY = 8  # passages in which a bystander looks for it
_ATTEMPT_WORDS = 50


def move(plot: Plot, pull: PullView) -> Move | None:
    if offer := plot.due("stakes"):
        if plot.me.id == pull.seat:
            return offer.move(
                text=f"{first_name(plot.me)} {plot.say(f'{{#hopes-{pull.danger}}}')}."
            )
        return offer.move(**_terms(plot, plot.year.player(pull.seat), pull.danger, pull.win))
    if offer := plot.due("award"):
        return offer.move(point="yes" if _played_emotion(plot, pull) else "no")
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
    terms = _terms(plot, player, danger, attempt) if attempt and player in plot.humans else {}
    return plot.offers["pull"].move(seat=player.id, danger=danger, **terms)


def _terms(plot: Plot, player: PlayerView, danger: str, attempt: str) -> dict[str, object]:
    who = first_name(player)
    loss = plot.say("{#losses-ordinary}" if danger == "ordinary" else "{#losses-deadly}", who=who)
    if danger == "ordinary" and attempt and player in plot.humans:
        facts = {"who": who, "attempt": clip(attempt, _ATTEMPT_WORDS)}
        form = [Blank("failure", words=16)]
        answer = plot.turn.teller.fill("merryweather/stakes", facts, form, plot.expect())
        if answer and is_a_loss(answer["failure"], who):
            loss = f"{answer['failure'].rstrip('.')}."
    return {"text": loss[:STAKES_LIMIT], "factors": _factors(plot, player, danger, attempt)}


def _factors(plot: Plot, player: PlayerView, danger: str, attempt: str) -> list[str]:
    year = plot.year
    friends = [first_name(p) for p in year.players if p != player and not p.dead]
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


def _played_emotion(plot: Plot, pull: PullView) -> bool:
    """Judged only on what was typed in this scene, since the AI hears nothing else."""
    player, story = plot.year.player(pull.seat), plot.turn.story
    typed = [
        passage.text
        for passage in story.recent(_ROLE_PLAY)
        if passage.seat == player.id
        and passage.role in ("action", "speech")
        and passage.scene == story.scenes[-1].id
    ]
    if player.controller == "ai":
        return bool(typed) and plot.rng.random() < 0.5
    signs = [player.emotion, *plot.oracle.table("emotion-signs")[player.emotion]]
    return starts_any(" ".join([*typed, pull.win]), signs)


def result(plot: Plot, pull: PullView) -> Cue:
    """Before the cards have turned, it is the part of the cue that can be read ahead."""
    player, year = plot.year.player(pull.seat), plot.year
    who, kind = first_name(player), _kind(pull, player)
    win = pull.win or "something risky"
    if pull.danger != "weakness" and attacks_adversary(plot, win):
        # No stakes can win what the rules forbid.
        win, kind = "to get away", "unharmed" if kind in ("success", "mixed") else kind
    opening = plot.say(f"{{#result-{kind}}}", who=who) if kind else ""
    fixed = len(split(opening)) if opening else 0
    return Cue(
        task="merryweather/result",
        facts={
            "who": who,
            "win": win,
            "lose": pull.lose,
            "outcome": kind,
            "adversary": plot.slots["adversary"],
            "told": f"{opening} {_sequel(plot, pull, kind, who)}",
        },
        passages=("mw.challenge-pull", year.scene.lore),
        about=win,
        openings=(opening,) if opening else (),
        oracle=("{told}",),
        expect=plot.expect(
            actor=who,
            attempt=pull.win and win,
            outcome=pull.outcome,
        ),
        least=fixed + 1,
        most=fixed + 2,
    )


def _kind(pull: PullView, player: PlayerView) -> str:
    if pull.outcome == "failure" and pull.danger != "ordinary":
        return "dead" if player.dead else "out" if player.out else "escaped"
    return "struck" if pull.outcome and pull.danger == "weakness" else pull.outcome or ""


def _sequel(plot: Plot, pull: PullView, kind: str, who: str) -> str:
    match kind:
        case "":
            return ""
        case "failure":
            loss = pull.lose or plot.say("{#losses-ordinary}", who=who)
            return f"{loss} {plot.say('{#after-failure}')}"
        case "success" if plot.me.id == pull.narrator:
            return f"{plot.say('{#after-success}')} {plot.development()}"
        case "success" | "mixed" | "struck" | "unharmed":
            return plot.say(f"{{#after-{kind}}}", who=who)
    return plot.say("{#after-caught}")


def foil(plot: Plot, offer: Offer, seat: str) -> Move:
    table = "foiled" if plot.hunted else "foiled-away" if plot.year.adversary else "foiled-unseen"
    return offer.move(ruling("mw.harming-adversary"), seat=seat, text=plot.say(f"{{#{table}}}"))


def ruling(rule: str) -> Provenance:
    """A refusal comes from the tables: a model shown the order might obey it."""
    return Provenance(by="oracle", sources=(rule,))
