"""Key NPCs and the Adversary: playing a face, buying one, forfeiting, and the weakness."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.cards import PlayingCard
from cardteller.core.events import TABLE, Names, Noted
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import NAME_LIMIT
from cardteller.games.merryweather.rules import story
from cardteller.games.merryweather.rules.events import SeatEvent, without
from cardteller.games.merryweather.rules.faces import DISPOSITIONS, archetype
from cardteller.games.merryweather.rules.grabs import CardsTraded, FaceSought, heirs, open_bidding
from cardteller.games.merryweather.rules.menu import (
    Handler,
    Play,
    card_field,
    card_options,
    offer,
    seat_field,
)
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES, WEAKNESS, Disposition
from cardteller.games.merryweather.rules.state import KeyNpc, Player, State
from cardteller.games.merryweather.rules.talk import narrate, narrator_due, prose_fields
from cardteller.world.notebook import Mention

DETAIL_LIMIT = 240


class Forfeited(SeatEvent):
    rule = "mw.forfeit"
    turns = True

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} has no face card and forfeits. Anyone who holds one may grab."


class FaceGiven(SeatEvent):
    """Only the two seats see which face it was."""

    to: str
    card: PlayingCard
    turns = True

    def applied(self, state: State) -> State:
        left = without(state.player(self.seat).reserve, (self.card,))
        state = replace(state.with_player(self.seat, reserve=left), seller="")
        return state.with_player(self.to, reserve=(*state.player(self.to).reserve, self.card))

    def line(self, names: Names) -> str:
        return f"{names[self.seat]} hands {names[self.to]} the {self.card.name}."


class KeyNpcIntroduced(SeatEvent):
    card: PlayingCard
    disposition: Disposition
    name: str
    about: str
    adversary: bool

    def applied(self, state: State) -> State:
        npc = KeyNpc(self.card, self.disposition, self.name, self.about, state.scene_index)
        left = without(state.player(self.seat).reserve, (self.card,))
        arrives = Mention(kind="person", name=self.name, here=True, new=True)
        state = story.jotted(state, self.seat, mentions=(arrives,))
        return replace(state.with_player(self.seat, reserve=left), npcs=(*state.npcs, npc))

    def line(self, names: Names) -> str:
        role = "The Adversary" if self.adversary else "Key NPC"
        nature = f"{archetype(self.card, self.disposition)}, {self.disposition}"
        return f"{names[self.seat]} plays {self.card.short}. {role}: {self.name} ({nature})."

    def cards_shown(self) -> tuple[str, ...]:
        return (self.card,)

    def rules_cited(self) -> tuple[str, ...]:
        return ("mw.adversary-reveal" if self.adversary else "mw.key-npcs",)


class WeaknessLearned(SeatEvent):
    weakness: str
    rule = "mw.weakness"

    def applied(self, state: State) -> State:
        return replace(state, weakness=self.weakness)

    def line(self, names: Names) -> str:
        return f"The Adversary's weakness: {self.weakness.rstrip('.')}."


def introduced(state: State) -> bool:
    return bool(state.npcs) and state.npcs[-1].scene == state.scene_index


def npc_owed(state: State) -> bool:
    return state.scene.npc == "required" and not introduced(state)


def weakness_owed(state: State) -> bool:
    return state.scene_index == WEAKNESS and not state.weakness


def face_to_spare(state: State) -> bool:
    """An optional Key NPC would still leave a face for each required one to come."""
    needed = sum(scene.npc == "required" for scene in SCENES[state.scene_index + 1 :])
    return sum(len(player.reserve) for player in state.players) > needed


def _may_introduce(state: State) -> bool:
    optional = state.scene.npc == "optional" and not introduced(state) and face_to_spare(state)
    return optional or npc_owed(state)


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    if player.id == state.seller:
        prompt = f"{state.player(state.narrator).name} needs a face card from you."
        card = card_field("card", "Face to give", card_options(player.reserve))
        label = "Give a face"
        yield offer(state, player, "sell", label, card, due=True, prompt=prompt, shorthand="bare")
    if state.busy or player.id != state.narrator:
        return
    pressing = narrator_due(state) and "scene" in state.rung
    if _may_introduce(state):
        yield from _face_offers(state, player, pressing and npc_owed(state))
    elif weakness_owed(state):
        what = Field("what", "The one thing that can destroy it", most=DETAIL_LIMIT)
        label = "Reveal the weakness"
        yield offer(state, player, "weakness", label, what, *prose_fields(state), due=pressing)


def _face_offers(state: State, player: Player, due: bool) -> Iterator[Offer]:
    optional = not npc_owed(state)
    if player.reserve:
        label = "Reveal the Adversary" if state.scene_index == REVEAL else "Introduce a Key NPC"
        fields = _introduction(state, player)
        yield offer(state, player, "introduce", label, *fields, due=due, more=optional)
        return
    can_pay = bool(player.narration_cards and player.story_cards)
    if can_pay:
        yield offer(
            *(state, player, "trade", "Buy a face card"),
            seat_field("seller", "From", (p for p in state.after(player.id) if p.reserve)),
            card_field("narration", "Narration Card", card_options(player.narration_cards)),
            card_field("story", "Story Card", card_options(player.story_cards)),
            due=due,
            more=optional,
        )
    # With no seat to take over, a forfeit would only be a way to get the face free.
    if not optional and (not can_pay or heirs(state)):
        yield offer(state, player, "forfeit", "Forfeit narration", due=due)


def _introduction(state: State, player: Player) -> tuple[Field, ...]:
    fixed = state.scene.disposition
    allowed = (fixed,) if fixed else DISPOSITIONS
    faces = tuple(
        Option(o.value, o.label, " or ".join(archetype(o.value, d) for d in allowed), o.key)
        for o in card_options(player.reserve)
    )
    dispositions = tuple(Option(each, each.title(), key=each[:3]) for each in allowed)
    return (
        card_field("card", "Face card", faces),
        Field("disposition", "Disposition", "choice", dispositions, default=fixed),
        Field("name", "Name (optional)", required=False, most=NAME_LIMIT, ask=True),
        Field("about", "Who they are (optional)", required=False, most=DETAIL_LIMIT),
        *prose_fields(state),
    )


def give_face(play: Play, seat: str, to: str, card: str) -> None:
    play.emit(FaceGiven(audience=(seat, to), seat=seat, to=to, card=PlayingCard(card)))


def close_sale(play: Play) -> None:
    """A seller with one face has nothing to choose."""
    state = play.state
    if state.seller and len(reserve := state.player(state.seller).reserve) == 1:
        give_face(play, state.seller, state.narrator, reserve[0])


def _introduce(play: Play, player: Player, move: Move) -> None:
    adversary = play.state.scene_index == REVEAL
    nature = archetype(move["card"], move["disposition"])
    name, about = move["name"] or f"the {nature}", move["about"] or ""
    role = "The Adversary" if adversary else "A Key NPC"
    play.emit(
        KeyNpcIntroduced(
            audience=TABLE,
            seat=player.id,
            card=move["card"],
            disposition=move["disposition"],
            name=name,
            about=about,
            adversary=adversary,
        ),
        Noted(
            audience=TABLE,
            subject=name,
            kind="person",
            fact=f"{role} ({nature}){': ' if about else ''}{about.rstrip('.')}.",
            aliases=("the Adversary",) if adversary else (),
        ),
    )
    narrate(play, player, move)


def _trade(play: Play, player: Player, move: Move) -> None:
    cards = (move["narration"], move["story"])
    play.emit(
        CardsTraded(audience=TABLE, seat=player.id, to=move["seller"], cards=cards),
        FaceSought(audience=TABLE, seat=player.id, seller=move["seller"]),
    )


def _sell(play: Play, player: Player, move: Move) -> None:
    give_face(play, player.id, play.state.narrator, move["card"])


def _forfeit(play: Play, player: Player, move: Move) -> None:
    play.emit(Forfeited(audience=TABLE, seat=player.id))
    open_bidding(play, "forfeit")


def _weakness(play: Play, player: Player, move: Move) -> None:
    fact = f"Its one weakness is {move['what'].rstrip('.')}."
    narrate(play, player, move)
    play.emit(
        WeaknessLearned(audience=TABLE, seat=player.id, weakness=move["what"]),
        Noted(audience=TABLE, subject="the Adversary", kind="person", fact=fact),
    )


MOVES: dict[str, Handler] = {
    "introduce": _introduce,
    "trade": _trade,
    "sell": _sell,
    "forfeit": _forfeit,
    "weakness": _weakness,
}
