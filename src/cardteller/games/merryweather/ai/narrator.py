"""The AI as Narrator: what the story needs next, most pressing first."""

from cardteller.core.offers import Move
from cardteller.games.merryweather.ai import attempts, beats, buying, casting
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.language.topics import brings_in

_IDLE_MINUTES = 5


def move(plot: Plot) -> Move | None:
    if not plot.due("narrate"):
        return None
    steps = (buying.as_narrator, _tick_off, attempts.rule, casting.move, _close, _let_time_pass)
    return (
        next(filter(None, (step(plot) for step in steps)), None)
        or attempts.threaten(plot)
        or _go_on(plot)
    )


def _tick_off(plot: Plot) -> Move | None:
    """With no human waiting to use it, a Principle that was just narrated needn't be again."""
    if plot.humans or not plot.year.owed or buying.flourishes(plot):
        return None
    told = " ".join(p.text for p in plot.turn.story.recent(2) if p.role == "narration")
    dates = [day.date for day in plot.year.owed if brings_in(told, day.principle)]
    return plot.offers["done"].move(dates=dates) if dates else None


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


def _go_on(plot: Plot) -> Move:
    year, offer = plot.year, plot.offers["narrate"]
    typed = any(note.human_scene == year.scene_index for note in year.story.notes)
    if year.beat == 0 and plot.elapsed < 2 and not plot.follows_a_human:
        return plot.tell(offer, beats.opening(plot))
    cue = beats.from_the_log(plot) if year.unheard and not typed else beats.next_beat(plot)
    return plot.tell(offer, cue)


def end_year(plot: Plot) -> Move | None:
    offer = plot.due("end")
    if offer and not plot.year.winner:
        # Only a table with no human on it leaves a declared ending to the AI.
        living = sum(not player.dead for player in plot.year.players)
        return offer.move(winner="friends" if living > 2 else "adversary")
    return plot.tell(offer, beats.epilogue(plot)) if offer else None
