"""A storyteller at a table, without a game's AI in the way."""

from threading import Event

from cardteller.library.library import Library
from cardteller.narration.briefing import Stage
from cardteller.narration.cue import Cue
from cardteller.narration.storyteller import Storyteller
from cardteller.registry import find_game
from cardteller.sitting.noting import take_notes
from tests.support.scripted_model import whole_prompt
from tests.support.tables import GAMES, still_table, tell


class Rig:
    def __init__(self, folder, model, game=GAMES[0]):
        self.table, self.model, self.shown = still_table(game), model, []
        self.library = Library(folder)
        self.reload()

    def reload(self):
        game = self.table.game
        self.teller = Storyteller(game.id, game.minors, self.model, self.library, self.shown.append)

    def face(self):
        stage = Stage(*find_game(self.table.game.id).ai().stage(self.table.view(None)))
        self.teller.turn_to(self.table.story(), stage, self.table.whim("test"), Event())
        return self.teller

    def turn(self, line="I wait", **cue):
        """A player's line, and the accepted telling of it."""
        tell(self.table, line, role="action")
        telling = self.face().tell(cue_for(line, **cue))
        tell(self.table, telling.text, by=telling.provenance.by)
        return telling

    def take_notes(self):
        take_notes(self.table, find_game(self.table.game.id).ai())

    def prompt_for(self, line):
        self.turn(line)
        return whole_prompt(self.model.told[-1])


def cue_for(line, **fields):
    plain = {"task": "memory/note", "facts": {"passage": line}, "oracle": ("The oracle speaks.",)}
    return Cue(about=line, **plain | fields)
