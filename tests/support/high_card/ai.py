from cardteller.narration.cue import Cue
from tests.support.high_card.rules import RULE

place_names = ()


def stage(public):
    return "high-card/stage", {"cast": [seat.name for seat in public.seats]}


def move(turn):
    if offer := turn.offers.get("play"):
        return offer.move(card=turn.rng.choice(turn.view.hand))
    facts = {"who": turn.seat.title()}
    told = turn.teller.tell(
        Cue(task="high-card/trick", facts=facts, passages=(RULE,), oracle=("{who} {#takes}",))
    )
    return turn.offers["narrate"].move(told.provenance, text=told.text)


def filled_in(move, narrators, library):
    return move


def likely_cue(turn):
    return None


def likely_moves(turn):
    return []


def warm_prompts(turn):
    """It has no other prompts."""
