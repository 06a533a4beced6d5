"""The status line and the sheet, as a viewer reads them."""

from cardteller.core.view import Fact, Panel
from cardteller.games.merryweather.rules import story
from cardteller.games.merryweather.rules.dates import spoken
from cardteller.games.merryweather.rules.faces import EMOTIONS
from cardteller.games.merryweather.rules.finale import tally
from cardteller.games.merryweather.rules.skeleton import REVEAL, SEASON_TITLES
from cardteller.games.merryweather.rules.state import Cards, Player, State


def _standing(player: Player) -> str:
    return "dead" if player.dead else "out" if player.out else player.emotion


def status(state: State, narrator: str | None, needs: tuple[str, ...]) -> tuple[Fact, ...]:
    scene = state.scene
    who = state.player(narrator).name if narrator else "up for grabs"
    note = (
        " (between seasons)"
        if state.recess
        else " (paused)"
        if state.paused
        else " (overtime)"
        if state.overtime
        else ""
    )
    owed = [*(state.almanac.dates[date].principle for date in state.owed), *needs]
    count = tally(state)
    return (
        Fact(f"{scene.season.title()} {scene.number}", scene.purpose),
        Fact("Narrator", who + ("" if state.closing else note)),
        *(Fact(player.name, _standing(player)) for player in state.players),
        *(
            [Fact("Strikes landed", f"{count.landed}, and it takes {count.needed}")]
            if count
            else []
        ),
        *([Fact("Owed", ", ".join(owed))] if owed and not state.over else []),
    )


def _shown(cards: Cards) -> str:
    return " ".join(card.short for card in cards) or "none"


def panels(state: State, me: Player | None) -> tuple[Panel, ...]:
    scene = state.scene
    npc = scene.role or {"none": "none", "optional": "if the Narrator likes"}[scene.npc]
    skeleton = (
        Fact("Purpose", scene.purpose),
        Fact("Play style", scene.style),
        Fact("Key NPC", npc + (f" ({scene.disposition})" if scene.disposition else "")),
        Fact("Set-up", scene.setup),
    )
    friends = (
        Fact(p.character, f"{p.name}, {p.face.short}, {_standing(p)}") for p in state.players
    )
    town = [
        Fact(n.name, f"{'the Adversary, ' * (n.scene == REVEAL)}{n.archetype}, {n.card.short}")
        for n in state.npcs
    ]
    if state.weakness:
        town.append(Fact("Weakness", state.weakness))
    if state.principles:
        bought = (state.almanac.dates[date].principle for date in state.principles)
        town.append(Fact("Principles", ", ".join(bought)))
    return (
        *([_character(me)] if me else []),
        *story.panels(state),
        Panel(f"{SEASON_TITLES[scene.season]}, scene {scene.number}", skeleton),
        Panel("The friends", tuple(friends)),
        *([Panel("The town", tuple(town))] if town else []),
    )


def _character(me: Player) -> Panel:
    facts = (
        Fact("Card", f"{me.face.name}: {' or '.join(EMOTIONS[me.face])}"),
        Fact("Dominant Emotion", me.emotion),
        Fact("Reserve", _shown(me.reserve)),
        Fact("Played", _shown(me.played)),
        Fact("Birthday", spoken(me.birthday) + (" (used)" if me.birthday_used else "")),
    )
    return Panel(me.character, facts)
