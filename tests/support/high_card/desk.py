from cardteller.core.offers import Move, Offer
from cardteller.desk.accounts import told
from cardteller.desk.ask import STEER
from cardteller.desk.sketch import Part, Sketch
from tests.support.high_card.rules import RULE

HEROES = "you"


def kinds(view):
    return [Offer("boast", "A boast", (STEER,))]


def situation(view, story):
    return told(story.recent(3), ())


def sketch(ask):
    idea = f"The winner {ask.entry('takes')}"
    return Sketch("", (RULE,), {"idea": idea}, (Part("Boast", idea, 20),))


def moves(chosen, view, offers):
    return [Move("narrate", {"text": chosen.said("Boast")}, None, chosen.provenance)]
