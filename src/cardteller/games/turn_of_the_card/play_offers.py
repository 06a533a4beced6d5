"""Offers for whoever holds the cards: Stand or Push, turn a Major Arcana, defend."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.offers import Field, Offer, Option
from cardteller.games.turn_of_the_card import fields
from cardteller.games.turn_of_the_card.plays import waiting_side
from cardteller.games.turn_of_the_card.state import NARRATOR, Cards, Play, Side, State
from cardteller.games.turn_of_the_card.tally import HAND_LIMIT
from cardteller.games.turn_of_the_card.traits import TRAITS, aptitude
from cardteller.games.turn_of_the_card.trauma import DEFENCE_SUIT
from cardteller.games.turn_of_the_card.wording import put_to

_AI_NARRATOR_CARDS = 2
_TOWARD = (
    Option("you", "you", "you tell how it happens, and owe nothing", "y", ("me", "self", "player")),
    Option("narrator", "the Narrator", "the Narrator tells it, and there is a price", "n"),
)


def playing(state: State, seat: str) -> Iterator[Offer]:
    play, side = state.play, waiting_side(state, seat)
    if not play or not side or side.asked:
        return
    if seat == NARRATOR:
        yield from _for_npc(state, play, side)
    elif side.pushed:
        yield _commit(state, side)
    else:
        yield from _stand_or_push(state, play, side)


def _stand_or_push(state: State, play: Play, side: Side) -> Iterator[Offer]:
    stand = Offer(
        "stand",
        "Stand",
        key="s",
        due=True,
        prompt=put_to(state, play, side),
        rule="totc.stand",
        lesson="Stand on your Aptitude alone, or Push to add cards. The difficulty is secret.",
    )
    yield stand
    push = replace(stand, kind="push", label="Push", key="p", rule="totc.push", lesson="")
    if state.hand_of(side.who):
        yield push
    elif not state.next_hand_size(side.who):
        lesson = "Your last hand is gone. A Push now plays the top card of the deck."
        yield replace(push, label="Push with one card", rule="totc.one-card-push", lesson=lesson)
    if play.kind in ("play", "contest") and not side.objected:
        traits = (_other_traits(state, side),)
        yield Offer("other", "Other Trait", traits, "o", True, stand.prompt, "totc.traits")
    if _may_withdraw(state, play, side):
        yield replace(push, kind="withdraw", label="Withdraw", key="w", rule="totc.narrative")


def _may_withdraw(state: State, play: Play, side: Side) -> bool:
    """Only from one's own attempt, and before another player has answered it."""
    own = state.attempt and state.attempt.seat == side.who and not state.attempt.answered
    players = (s for s in play.sides if not state.characters[s.who].npc)
    return bool(own) and not any(s.pushed or s.cards is not None for s in players)


def _other_traits(state: State, side: Side) -> Field:
    character = state.characters[side.who]
    names = sorted({*character.sheet.traits, *TRAITS} - {side.trait})
    options = tuple(
        Option(name, note=aptitude(character.rank(name)))
        for name in sorted(names, key=lambda name: -character.rank(name))
    )
    return Field("trait", "Trait", "choice", options)


def _commit(state: State, side: Side) -> Offer:
    hand_number = f"Hand {state.hands_drawn[side.who]} of {HAND_LIMIT}."
    return Offer(
        "play",
        "Play cards",
        (fields.cards(state.hand_of(side.who), side.suit, HAND_LIMIT),),
        due=True,
        prompt=f"The Push is in {side.suit.title()}. {hand_number}",
        rule="totc.commit",
        lesson="Play one card or several. A burn swaps a card for the top of the deck, and ★ "
        "always succeeds. You draw only when your hand is empty, and one card fewer each time.",
        shorthand="bare",
    )


def _for_npc(state: State, play: Play, side: Side) -> Iterator[Offer]:
    npc = state.characters[side.who]
    rank = aptitude(npc.rank(side.trait))
    prompt = f"{npc.name}: {side.trait} ({rank}), in {side.suit.title()}."
    yield Offer("stand", "Stand", key="s", due=True, prompt=prompt, rule="totc.npcs")
    hand, most = _npc_cards(state, play)
    if hand and most > 0:
        cards = (fields.cards(hand, side.suit, most),)
        yield Offer(
            "play", "Play cards", cards, due=True, prompt=prompt, rule="totc.npcs", shorthand="bare"
        )


def _npc_cards(state: State, play: Play) -> tuple[Cards, int]:
    """An AI Narrator is held to two cards a Contest and one Major Arcana a scene."""
    hand = state.hands[NARRATOR]
    if state.human_narrator:
        return hand, HAND_LIMIT
    spent = [c for s in play.sides if state.seat_of(s.who) == NARRATOR for c in s.cards or ()]
    used = state.adventure.narrator_major or any(card.is_major for card in spent)
    barred = [card for card in hand if card.is_major][0 if used else 1 :]
    return tuple(card for card in hand if card not in barred), _AI_NARRATOR_CARDS - len(spent)


def turning(state: State, seat: str) -> Iterator[Offer]:
    for major in state.majors:
        if major.who != seat or major.toward:
            continue
        options = tuple(Option(card, card) for card in major.cards)
        which = Field("card", "Which card", "choice", options, False, major.cards[0], ask=True)
        yield Offer(
            "turn",
            "Turn the card",
            (Field("toward", "Toward", "choice", _TOWARD), which)[: min(len(options), 2)],
            due=True,
            prompt=f"Turn {' or '.join(major.cards)} toward you or the Narrator?",
            rule="totc.major",
            shorthand="bare",
        )


def defending(state: State, seat: str) -> Iterator[Offer]:
    hit = state.hits[0]
    if state.seat_of(hit.who) != seat:
        return
    victim, hand = state.characters[hit.who], state.hand_of(hit.who)
    whom = victim.name if victim.npc else "you"
    deadly = f" It would leave {whom} dying." if hit.damage > victim.brawn + victim.health else ""
    prompt = f"{hit.damage} damage is coming at {whom}.{deadly}"
    if hand:
        yield Offer(
            "defend",
            "Play cards against it",
            (fields.cards(hand, DEFENCE_SUIT, HAND_LIMIT, sign="-"),),
            due=True,
            prompt=prompt,
            rule="totc.cards-for-trauma",
            lesson="Wands and Pentacles cut the damage, and ★ stops it all.",
            shorthand="bare",
        )
    else:
        rule = "totc.empty-hand-trauma"
        yield Offer("defend", "Draw one card", key="d", due=True, prompt=prompt, rule=rule)
    yield Offer("take", "Take it", key="t", due=True, prompt=prompt, rule="totc.damage-order")
