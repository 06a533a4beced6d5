"""What a player may do, apart from playing cards."""

from collections.abc import Iterator

from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import NAME_LIMIT
from cardteller.games.turn_of_the_card import fields
from cardteller.games.turn_of_the_card.characters import Character
from cardteller.games.turn_of_the_card.state import State
from cardteller.games.turn_of_the_card.telling import next_major
from cardteller.games.turn_of_the_card.themes import THEMES
from cardteller.games.turn_of_the_card.traits import PEERLESS, TRAITS, aptitude, cost_of

_ACT = Offer(
    "act",
    "What do you do?",
    (fields.prose("What you do"),),
    due=True,
    rule="totc.narrative",
    lesson="Say what you try, in your own words, or ask a question. Vivid detail helps your odds.",
    shorthand="text",
)
_SKIP = Offer("skip", "Let the turn go by", rule="totc.one-action", group="more")
SAY = Offer(
    "say", "Speak", (fields.prose("What you say"),), rule="totc.own-character", shorthand="text"
)
_INTERRUPT = Offer(
    "interrupt", "Interrupt", (fields.prose("How you interfere"),), rule="totc.interrupt"
)
_RECAST = Offer(
    "recast",
    "Make a new character",
    (
        Field("name", "Name", most=NAME_LIMIT),
        fields.words("concept", "Concept", 200, ask=True),
        fields.trait("great", "One Great Trait"),
        Field("good", "Three Good Traits", "choices", fields.TRAIT_OPTIONS, least=3, most=3),
        fields.trait("fair", "One Fair Trait"),
    ),
    rule="totc.preset-traits",
)
AGAIN = Offer(
    "again",
    "Begin the next adventure",
    (fields.words("premise", "Premise (or leave it to the Narrator)", 300, ask=True),),
    rule="totc.wear-reset",
)


def offers(state: State, seat: str) -> Iterator[Offer]:
    character, phase, attempt = state.characters[seat], state.phase, state.attempt
    if phase == "acting" and seat == state.spotlight:
        yield from (_ACT, _SKIP)
    if phase == "ruling" and character.standing and attempt:
        yield from [_INTERRUPT] if seat not in (attempt.seat, *attempt.interrupters) else []
    if phase == "major" and (major := next_major(state)).who == seat and major.toward == "you":
        yield _tell(state, major.cards[0])
    if phase in ("opening", "acting", "telling", "ended"):
        yield from _growth(character, phase == "ended") if character.standing else [_RECAST]
    if phase == "ended" and state.standing_players:
        yield AGAIN


def _tell(state: State, card: str) -> Offer:
    drawn = state.result and state.result.outcome == "draw"
    return Offer(
        "tell",
        "Tell how it happens",
        (fields.prose("How it happens"),),
        due=True,
        prompt=f"Tell {'the stalemate' if drawn else 'your success'}, with {card} in it: "
        f"{THEMES[card]}.",
        rule="totc.turn-self",
        shorthand="text",
    )


def _growth(character: Character, between_adventures: bool) -> Iterator[Offer]:
    if not character.experience:
        return
    sheet = character.sheet
    steps = ((trait, sheet.rank(trait) + 1) for trait in {**sheet.traits, **TRAITS})
    options = tuple(
        Option(trait, note=f"to {aptitude(rank)} for {cost_of(rank)}")
        for trait, rank in steps
        if rank <= PEERLESS and cost_of(rank) <= character.experience
    )
    if options:
        yield Offer(
            "improve",
            f"Spend Experience ({character.experience})",
            (Field("trait", "Trait", "choice", options),),
            rule="totc.experience",
            group="play" if between_adventures else "more",
        )
    custom = (Field("trait", "Its name", most=NAME_LIMIT),)
    yield Offer("learn", "Learn a custom Trait (1)", custom, rule="totc.experience", group="more")
