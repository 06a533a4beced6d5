"""The kinds of move, with each one's rule, key and lesson, and the parts that offers share."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from cardteller.core.game import Draft
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.games.merryweather.rules.state import Cards, Player, State

Play = Draft[State]
Handler = Callable[[Play, Player, Move], None]


class Kind(NamedTuple):
    rule: str
    key: str
    lesson: str


# fmt: off
KINDS = {
    "grab": Kind("mw.grab", "g",
        "A card from 6 to 10 makes you the Narrator for that many minutes."),
    "pass": Kind("mw.simultaneous-grabs", "p",
        "Bidding closes by itself in a moment, or as soon as everyone has bid or passed."),
    "choose": Kind("mw.simultaneous-grabs", "c",
        "When bids tie, the outgoing Narrator picks. The others keep their cards."),
    "interrupt": Kind("mw.interrupt", "",
        "A card from 6 to 10 takes over early, if you win a vote and also pay the Narrator "
        "cards that cover the minutes left."),
    "vote": Kind("mw.interrupt-vote", "v", "Two votes of three decide, and nobody abstains."),
    "buy": Kind("mw.purchase", "b",
        "A card from ace to 5 buys a detail from the calendar at any time, and the Narrator has "
        "to work it in. Each card has its own dates."),
    "birthday": Kind("mw.birthday", "",
        "Once a game, while narrating, your birthday's Principle is free."),
    "week": Kind("mw.card-of-the-week", "",
        "While narrating, show a week's card to take one of its Principles free. You keep the "
        "card, but each works once a game."),
    "reuse": Kind("mw.reuse-principle", "", "A Principle that is in the story comes back free."),
    "done": Kind("mw.player-principle", "d",
        "Work in what the players bought as soon as you can, then tick it off. Typing its name "
        "in your narration does that too."),
    "introduce": Kind("mw.key-npcs", "k",
        "A face from your reserve becomes a Key NPC. The card sets the Archetype for good."),
    "trade": Kind("mw.buy-face", "t",
        "With no face of your own, buy one for a Narration Card and a Story Card."),
    "sell": Kind("mw.buy-face", "s", "You can't refuse, but you choose which face goes."),
    "forfeit": Kind("mw.forfeit", "f",
        "Rather than buy a face, give up your time to somebody who holds one."),
    "weakness": Kind("mw.weakness", "w",
        "Name the one thing that can destroy the Adversary. It works only in the last scene."),
    "pull": Kind("mw.challenge-pull", "p",
        "When a character might fail, call a Challenge Pull, naming any factors that apply."),
    "foil": Kind("mw.harming-adversary", "",
        "Only the weakness, in the last scene, can hurt the Adversary. Other attacks get no pull."),
    "stakes": Kind("mw.stakes", "s",
        "The player says what success brings, and the Narrator what failure does."),
    "award": Kind("mw.bystander-points", "",
        "Before the cards turn, you may add a point if the character has played their emotion."),
    "draw": Kind("mw.whose-card", "",
        "Each side pulls blind from the other's hand. The higher card wins, and both go back."),
    "escape": Kind("mw.escape", "e",
        "A face card gets you away. With none, your whole hand does, and you are out for the "
        "scene. Pay nothing and your character dies."),
    "shrug": Kind("mw.shrug-off", "s",
        "A lost pull brings on your negative emotion until you win one, unless you pay the "
        "Narrator a face now. Faces also buy escapes, later."),
    "tell": Kind("mw.who-tells", "t", "The higher card tells how it went."),
    "narrate": Kind("mw.narrator", "",
        "Tell the story aloud, or type it. The AI knows only what is typed."),
    "act": Kind("mw.dominant-emotion", "",
        "Type what your character does or says, and let their Dominant Emotion show."),
    "ask": Kind("mw.players", "", "Put a question to a friend, a Key NPC or the Narrator."),
    "answer": Kind("mw.players", "", "Answer as your character."),
    "correct": Kind("mw.narrator", "",
        "The AI goes on from these notes. Change what is wrong, and leave the rest blank."),
    "wait": Kind("mw.narrator", "w", "You needn't act: the Narrator will go on."),
    "minute": Kind("mw.clocks", "m",
        "On this clock an exchange is a minute. Count the ones that were only spoken."),
    "end": Kind("mw.scene-length", "e", "Bring the scene to rest, then end it."),
    "pause": Kind("mw.clocks", "", "Stops both clocks for a break."),
    "resume": Kind("mw.clocks", "r", "Starts the clocks again, or the next season."),
}
# fmt: on

PROSE = Field("text", "What happens (optional)", required=False)


def offer(
    state: State,
    player: Player,
    kind: str,
    label: str,
    *fields: Field,
    due: bool = False,
    prompt: str = "",
    shorthand: Literal["text", "bare"] | None = None,
    more: bool = False,
) -> Offer:
    rule, key, lesson = KINDS[kind]
    group: Literal["play", "more"] = "more" if more and not due else "play"
    token = f"{state.turn}.{player.moves}"
    return Offer(kind, label, fields, key, due, prompt, rule, lesson, shorthand, group, token)


@lru_cache(maxsize=4096)
def card_options(cards: Cards, note: str = "") -> tuple[Option, ...]:
    """Each card is keyed by its rank, so that `8` plays it. A second 8 goes by its code."""
    ranks = [card.short[:-1] if card.is_face else str(card.rank) for card in cards]
    return tuple(
        Option(card, card.name, note.format(card.rank), card if rank in ranks[:place] else rank)
        for place, (card, rank) in enumerate(zip(cards, ranks, strict=True))
    )


def card_field(name: str, label: str, options: tuple[Option, ...]) -> Field:
    return Field(name, label, "choice", options, deck="playing")


def seat_field(name: str, label: str, players: Iterable[Player]) -> Field:
    options = tuple(
        Option(p.id, p.name, aliases=(p.character, p.character.split()[0])) for p in players
    )
    return Field(name, label, "choice", options)


def yes_or_no(name: str, label: str) -> Field:
    return Field(
        name, label, "choice", (Option("yes", "Yes", key="y"), Option("no", "No", key="n"))
    )
