"""Developments from the tables, for when the story offers nothing."""

from random import Random

from cardteller.games.merryweather.ai.plot import ERRAND, IN_THE_ANCIENT, Plot

_A_SCENE = 200  # passages, at the most


def development(plot: Plot) -> str:
    """What happens next of its own accord. The scene's own material is spread through it."""
    lore, rng = plot.year.scene.lore, plot.fixed("deck")
    own = [*plot.oracle.table(f"{lore}/beats")]
    rng.shuffle(own)
    trouble = rng.sample(plot.oracle.table(f"{lore}/complications"), 2)
    stakes = rng.choice(plot.oracle.table(f"{lore}/stakes"))
    # That scene's complications are errands, and its Key NPC has already set one.
    if plot.year.scene_index != ERRAND:
        own[1:1], own[6:6] = [f"{trouble[0]} {stakes}"], [trouble[1]]
    told = " ".join(passage.text for passage in plot.turn.story.recent(_A_SCENE))
    untold = [each for each in own if each not in told]
    now = plot.fixed(plot.year.beat)
    # What is left of it has to last the scene.
    if untold and now.random() * plot.year.scene_minutes_left <= 2 * len(untold):
        return str(untold[0])
    return _filler(plot, now)


def _filler(plot: Plot, rng: Random) -> str:
    year, npc = plot.year, plot.npc
    town = "ancient" if year.scene_index >= IN_THE_ANCIENT else year.scene.season
    if plot.hunted:
        return plot.say("{#menaces}" if rng.random() < 0.7 else f"{{#town-{town}}}", rng)
    if npc and rng.random() < 0.3:
        return plot.say(f"{{#business-{npc.disposition}}}", rng)
    met = [each.name for each in year.npcs if each != npc and not each.adversary]
    if met and town != "ancient" and rng.random() < 0.1:
        return plot.say("{#returns}", rng, npc=rng.choice(met))
    return plot.say("{#traces}" if rng.random() < 0.15 else f"{{#town-{town}}}", rng)
