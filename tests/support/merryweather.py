"""Set-ups and card censuses for Merryweather, and a table to play by hand in tests."""

from dataclasses import replace

import pytest

from cardteller.core.cards import PLAYING_DECK, PlayingCard
from cardteller.core.chance import Chance
from cardteller.core.errors import IllegalMove
from cardteller.core.notation import parse_move
from cardteller.core.offers import Move
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.events import SceneOpened
from cardteller.games.merryweather.rules.game import GAME
from cardteller.games.merryweather.rules.grabs import NarrationTaken
from cardteller.games.merryweather.rules.skeleton import REVEAL, WEAKNESS
from cardteller.games.merryweather.rules.state import KeyNpc

DECK = PLAYING_DECK
_PLAYERS = (
    ("Ann", "Wren", "QH", "May 31"),
    ("Bo", "Teddy", "KD", "Feb 29"),
    ("Cy", "June", "JS", "Dec 31"),
    ("Dee", "Marlo", "QC", "Sep 9"),
)


def setup(ai=(), never=(), today="06-01", **options):
    """Ann, Bo, Cy and Dee. Ann has the nearest birthday."""
    players = [
        {
            "name": name,
            "character": character,
            "face": face,
            "birthday": birthday,
            "controller": "ai" if name.lower() in ai else "human",
            "never_narrates": name.lower() in never,
        }
        for name, character, face, birthday in _PLAYERS
    ]
    return {"players": players, "today": today, "calendar": load_calendar(), "options": options}


SETUPS = [
    setup(clock="beats", scene_minutes=8),
    setup(ai=("dee",), clock="live", scene_minutes=10, physical_deck=True),
    setup(ai=("bo", "cy", "dee"), never=("ann",), clock="beats", scene_minutes=4),
    setup(ai=("ann", "bo", "cy", "dee"), clock="beats", scene_minutes=3, any_season=True),
    setup(ai=("cy", "dee"), clock="beats", scene_minutes=3, ending="declared"),
]


def all_cards(state):
    held = [(p.face, *p.hand, *p.reserve, *p.played, *p.surrendered) for p in state.players]
    return [card for cards in held for card in cards] + [npc.card for npc in state.npcs]


def with_other_secrets(state, viewer, rng):
    """Deal the other seats' faces among them again, and change any card that is face down.

    Number cards change hands face up, so anyone can count them; still, only a physical deck's
    pull lists another's hand, and otherwise they are dealt again too, like for like.
    """
    others = [p for p in state.players if p.id != viewer]
    piles = {"reserve": "reserve"}
    if not state.options.physical_deck:
        piles |= {"story_cards": "hand", "narration_cards": "hand"}
    dealt = {p.id: dict.fromkeys(piles.values(), ()) for p in others}
    for pile, home in piles.items():
        cards = [card for p in others for card in getattr(p, pile)]
        rng.shuffle(cards)
        for p in others:
            dealt[p.id][home] += tuple(cards.pop() for _ in getattr(p, pile))
    for seat, changes in dealt.items():
        state = state.with_player(seat, **changes)
    if state.pull and not state.pull.outcome:
        drawn = {seat: PlayingCard.of(rng.randint(1, 10), "clubs") for seat in state.pull.drawn}
        state = replace(state, pull=replace(state.pull, drawn=drawn))
    return state


class Year:
    """The rules alone, played with typed lines such as `ann 8`."""

    def __init__(self, given=None, seed="test", **options):
        self.chance, self.now, self.events = Chance(seed), 0.0, []
        self.state = GAME.initial()
        self.record(GAME.start(given or setup(**options), self.chance))

    def record(self, events):
        for event in events:
            self.state = GAME.apply(self.state, event)
        self.events += events
        return events

    def move(self, seat, move):
        return self.record(GAME.decide(self.state, seat, move, self.now, self.chance))

    def play(self, *lines):
        for line in lines:
            seat, *words = line.split()
            self.move(seat, parse_move(words, list(self.offers(seat).values())) or Move(words[0]))
        return self

    def wait(self, seconds):
        until = self.now + seconds
        while (deadline := GAME.deadline(self.state)) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            self.record(GAME.elapse(self.state, self.now, self.chance))
        self.now = until
        return self

    def offers(self, seat):
        return {offer.kind: offer for offer in GAME.offers(self.state, seat, self.now)}

    def due(self, seat):
        return {kind for kind, offer in self.offers(seat).items() if offer.due}

    def view(self, seat=None):
        return GAME.view(self.state, seat, self.now)

    def lines(self):
        names = {player.id: player.name for player in self.state.players}
        return [line for event in self.events if (line := event.line(names))]

    def __getitem__(self, seat):
        return self.state.player(seat)

    def give(self, seat, **piles):
        """Rig a seat's cards, each pile as codes with spaces between."""
        cards = {pile: tuple(map(PlayingCard, codes.split())) for pile, codes in piles.items()}
        self.state = self.state.with_player(seat, **cards)
        return self

    def at_scene(self, index, narrator="ann"):
        """Skip to a scene, with that seat on its 10 and the season's purchase out of the way."""
        foe = KeyNpc(PlayingCard("KC"), "negative", "the Foe", "", REVEAL)
        npcs = (foe,) if index > REVEAL else ()
        weakness = "a brass bell" if index > WEAKNESS else ""
        self.state = replace(self.state, npcs=npcs, weakness=weakness)
        card = PlayingCard.of(10, self[narrator].face.suit)
        self.record(
            [
                SceneOpened(audience="table", index=index),
                NarrationTaken(audience="table", seat=narrator, card=card, at=0),
            ]
        )
        self.state = replace(self.state, must_buy="")
        return self

    def pull(self, call, player, narrator):
        """A pull on a physical deck: `call` is what follows `pull`, then the two ranks pulled."""
        caller = self.state.narrator
        return self.play(f"{caller} pull {call}").turn(player, narrator)

    def turn(self, player, narrator):
        pull = self.state.pull
        return self.play(f"{pull.seat} draw {player}", f"{pull.narrator} draw {narrator}")

    def refusal(self, line):
        """The rules' answer to `seat kind value…`, with a value for each field in turn."""
        seat, kind, *values = line.split()
        fields = offer.fields if (offer := self.offers(seat).get(kind)) else ()
        with pytest.raises(IllegalMove) as refused:
            self.move(seat, Move(kind, {f.name: v for f, v in zip(fields, values, strict=False)}))
        return refused.value


def scene(index=0, narrator="ann", **options):
    """Four humans on the beats clock with a real deck, so that a test chooses every card."""
    return Year(**{"clock": "beats", "physical_deck": True, **options}).at_scene(index, narrator)
