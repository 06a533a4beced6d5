"""A game under the real Narrator, played a line at a time."""

import yaml

from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.ai.seats import AI
from cardteller.games.turn_of_the_card.rules.cast import SheetChanged
from cardteller.games.turn_of_the_card.rules.deck import DeckGathered, HandDrawn
from cardteller.games.turn_of_the_card.rules.traits import LADDER
from cardteller.sitting.sitting import Sitting
from tests.support.scripted_model import whole_prompt
from tests.support.tables import state_of
from tests.support.turn_of_the_card import TOLL_HOUSE, cards

GAME = "turn-of-the-card"
PICK = "I pick the lock of the oak door"  # its first place has one, so this needs cards
_LOW_CARDS = ("2P", "3P", "4P", "5P", "6P")  # none is Burned, so none turns up a Major


def toll_house():
    return yaml.safe_load(TOLL_HOUSE.read_text(encoding="utf-8"))


class Game:
    def __init__(self, app, table, model=None):
        self.app, self.table, self.model, self._mark = app, table, model, 0
        self.sitting = Sitting(table, AI, model, app.library)
        self.sitting.advance()

    def reload(self):
        self.sitting.close()
        self.__init__(self.app, self.app.saves.open(self.table.name), self.model)
        return self

    def rated(self, aptitude, seat="mara", **traits):
        """Every Trait at one Aptitude, so that a Stand decides a play. The body stays Ordinary."""
        character = self.state.characters[seat]
        named = {"Brawn": "ordinary", "Health": "ordinary", **traits}
        ranks = {trait: LADDER.index(rank) for trait, rank in named.items()}
        update = {"traits": ranks, "others": LADDER.index(aptitude)}
        sheet = character.sheet.model_copy(update=update)
        changed = SheetChanged(audience=TABLE, who=seat, sheet=sheet, armor=character.armor)
        self.table.record("memory", "sheet", changed)
        return self.holding("7P", "8P")

    def holding(self, *names):
        """A new deal, in which Mara has these cards and the Narrator has no Major."""
        hands = {"mara": cards(*names), "narrator": cards(*_LOW_CARDS)}
        dealt = (HandDrawn(audience=(s,), seat=s, number=1, cards=c) for s, c in hands.items())
        self.table.record("memory", "deal", DeckGathered(audience=TABLE), *dealt)
        return self

    def move(self, kind, seat="mara", /, **args):
        self.sitting.submit(seat, Move(kind, args))
        self.sitting.advance()
        return self

    def act(self, line, seat="mara"):
        """Up to the cards, if the line needs any."""
        self._mark = self.table.move
        return self.move("act", seat, text=line)

    def settle(self, seat="mara"):
        while kind := next((k for k in ("stand", "take") if k in self.due(seat)), None):
            self.move(kind, seat)
        return self

    def do(self, *lines, seat="mara"):
        """Each line in turn, Standing in any play and taking any hit."""
        for line in lines:
            self.act(line, seat).settle(seat)
        return self

    def wait(self, turns):
        for _ in range(turns):
            self.move("skip").settle()
        return self

    def fight(self, line, person):
        for _ in range(12):
            if person not in self.world.down and not self.view.ending:
                self.do(line)
        return self

    def play_major(self, line, card, toward):
        self.holding(card, "7P").act(line).move("push").move("play", cards=cards(card))
        self.move("turn", toward=toward)
        return self.move("tell", text="It all goes my way.") if toward == "you" else self

    def undo(self):
        self.table.rewind("mara", host=True)
        return self

    def due(self, seat="mara"):
        return {offer.kind: offer for offer in self.table.game_offers(seat) if offer.due}

    def ids(self, part, seat="mara"):
        """What the seat's view lists under `exits`, `people`, `things`, `carrying` or `known`."""
        return [each.id for each in getattr(self.table.view(seat).world, part)]

    @property
    def state(self):
        return state_of(self.table)

    @property
    def world(self):
        return self.state.world

    @property
    def view(self):
        return self.table.view("mara")

    @property
    def mara(self):
        return self.view.person("mara")

    @property
    def place(self):
        return self.view.world.place.id

    @property
    def play(self):
        """The one under way, as the Narrator sees it."""
        return self.table.view("narrator").play

    @property
    def told(self):
        """All that the table has read since the last line."""
        entries = self.table.history(None, self._mark)
        return " ".join(entry.text for entry in entries if entry.kind != "action")

    @property
    def last(self):
        return self.table.story().recent(1)[0]

    @property
    def ledger(self):
        return [entry.subject for entry in self.table.story().ledger]

    @property
    def prompts(self):
        asked = (*self.model.told, *self.model.filled, *self.model.warmed)
        return "\n".join(map(whole_prompt, asked))
