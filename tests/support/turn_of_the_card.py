"""What the contract suite needs of Turn of the Card, and a table whose cards a test can choose."""

from dataclasses import replace
from pathlib import Path

from cardteller.core.chance import Chance
from cardteller.core.offers import Move
from cardteller.core.tarot import TAROT_DECK, TarotCard
from cardteller.games.turn_of_the_card.rules.game import GAME
from cardteller.games.turn_of_the_card.rules.state import NARRATOR
from cardteller.games.turn_of_the_card.rules.traits import LADDER, PUSH_SUITS
from cardteller.gm.adventure_file import read_adventure

DECK = TAROT_DECK
TOLL_HOUSE = Path(__file__).with_name("the-toll-house.yaml")
MARA = {"name": "Mara", "traits": "Security great, Sneaking good, Melee good, Grit good, Senses 1"}
BO = {"name": "Bo", "traits": "Firearms 3, Juggling 2", "weapons": ["glock"], "armor": "leather"}
SETUPS = [
    {"players": [MARA], "premise": "A hotel safe"},
    {"players": [MARA, {**BO, "controller": "ai"}], "narrator": "human"},
    {"players": [MARA, BO, *({"name": name} for name in "CDEF")], "points": 12},
    {"players": [MARA], "adventure": read_adventure(TOLL_HOUSE)},
    {"players": [MARA, BO], "narrator": "human", "adventure": read_adventure(TOLL_HOUSE)},
]


def all_cards(state):
    committed = [side.cards or () for side in state.play.sides] if state.play else []
    piles = [state.deck, state.discards, state.face_up, *state.hands.values(), *committed]
    return [card for pile in piles for card in pile]


def with_other_secrets(state, viewer, rng):
    sides = state.play.sides if state.play else ()
    hidden_hands = {seat: hand for seat, hand in state.hands.items() if seat != viewer}
    face_down = {s.who: s.cards for s in sides if s.cards and state.seat_of(s.who) != viewer}
    pool = [c for pile in (state.deck, *hidden_hands.values(), *face_down.values()) for c in pile]
    rng.shuffle(pool)

    def redealt(pile):
        return tuple(pool.pop() for _ in pile)

    hands = {**state.hands, **{seat: redealt(hand) for seat, hand in hidden_hands.items()}}
    sides = [replace(s, cards=redealt(s.cards)) if s.who in face_down else s for s in sides]
    play = state.play and replace(state.play, sides=tuple(sides))
    state = replace(state, hands=hands, play=play, deck=tuple(pool))
    return state if viewer == NARRATOR else _with_other_narrator_secrets(state, rng)


def _with_other_narrator_secrets(state, rng):
    if play := state.play:
        suits = list(PUSH_SUITS)
        sides = tuple(s if s.pushed else replace(s, suit=rng.choice(suits)) for s in play.sides)
        difficulty = None if play.difficulty is None else rng.randrange(len(LADDER))
        state = replace(state, play=replace(play, sides=sides, difficulty=difficulty))
    other = {"traits": {"Melee": rng.randrange(len(LADDER))}, "details": "something else"}
    characters = {
        who: replace(each, sheet=each.sheet.model_copy(update=other)) if each.npc else each
        for who, each in state.characters.items()
    }
    if world := state.world:
        unfound = {
            id_: fact.model_copy(update={"text": "Something else."})
            for id_, fact in world.facts.items()
            if id_ not in world.known
        }
        state = replace(state, world=replace(world, facts={**world.facts, **unfound}))
    return replace(state, characters=characters, adventure=replace(state.adventure, notes="other"))


def cards(*names):
    return tuple(map(TarotCard.parse, names))


class TopCard(Chance):
    """Always the first of whatever is drawn from, unless a test sets `luck`."""

    luck = 0

    def below(self, bound):
        return self.luck % bound


class Rigged:
    """An opened adventure under a human Narrator, moved only through `decide`."""

    def __init__(self, *players, narrator="human"):
        self.chance, self.state, self.events = TopCard(""), GAME.initial(), []
        self._apply(GAME.start({"players": players or [MARA], "narrator": narrator}, self.chance))
        self.narrator("open", text="A hotel at night.", goal="Empty the safe")

    def _apply(self, events):
        self.events += events
        for event in events:
            self.state = GAME.apply(self.state, event)
        return events

    def move(self, seat, kind, **args):
        return self._apply(GAME.decide(self.state, seat, Move(kind, args), 0, self.chance))

    def narrator(self, kind, **args):
        return self.move(NARRATOR, kind, **args)

    def offers(self, seat):
        return {offer.kind: offer for offer in GAME.offers(self.state, seat, 0)}

    def view(self, viewer):
        return GAME.view(self.state, viewer, 0)

    def lines(self, viewer=None):
        names = {seat.id: seat.name for seat in self.state.seats}
        return [line for e in self.events if e.seen_by(viewer) and (line := e.line(names))]

    def hold(self, seat, *names):
        """Give a seat exactly these cards. What it held goes under the deck."""
        old = self.state.hands[seat]
        self.state = replace(self.state, deck=self.state.deck + old)
        self._take(cards(*names))
        hands = {**self.state.hands, seat: cards(*names)}
        self.state = replace(self.state, hands=hands)

    def stack(self, *names):
        self._take(cards(*names))
        self.state = replace(self.state, deck=cards(*names) + self.state.deck)

    def _take(self, wanted):
        def rest(pile):
            return tuple(card for card in pile if card not in wanted)

        state = self.state
        hands = {seat: rest(hand) for seat, hand in state.hands.items()}
        self.state = replace(
            state, deck=rest(state.deck), discards=rest(state.discards), hands=hands
        )

    def attempt(self, text="I work the dial", seat="mara", **call):
        self.move(seat, "act", text=text)
        self.narrator("call", **{"trait": "Sneaking", "suit": "swords", **call})

    def push(self, *names, seat="mara"):
        self.move(seat, "push")
        return self.move(seat, "play", cards=names)

    def __getitem__(self, who):
        return self.state.characters[who]
