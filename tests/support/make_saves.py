"""Makes the present format's fixtures by playing: python -m tests.support.make_saves

Run it only until that format is released. Its saves are never made again after that.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from cardteller import new_game
from cardteller.core.tarot import MAJOR_NAMES
from cardteller.table.log import FORMAT

FOLDER = Path(__file__).parents[1] / "fixtures" / "saves" / f"format-{FORMAT}"


def mid_adventure(game):
    """A place that the file lacks, a fact, a debt, and a play that is yet to be settled."""
    for line in ("I examine the register", "I go to a bakery", "I go to the lobby"):
        game.move("mara", "act", text=line)
    game.move("mara", "act", text="I persuade Pell to help me")
    hand = game.move("mara", "push")["view"]["hand"]
    game.move("mara", "play", cards=[next(card for card in hand if card in MAJOR_NAMES)])
    game.move("mara", "turn", toward="narrator")
    game.move("mara", "act", text="I go to the ballroom")
    game.move("mara", "act", text="I pick the lock of the iron gate")


def human_narrator(game):
    game.move("narrator", "open", text="Rain, marble, and a clerk who would rather be elsewhere.")
    game.move("narrator", "add", what="thing", name="a wet umbrella", words="It has a lead tip.")
    game.move("narrator", "put", thing="a wet umbrella", to="Mara")
    game.move("narrator", "add", what="fact", name="the lift", words="Its cable is half cut.")
    game.move("narrator", "reveal", fact="rooms")
    game.move("mara", "act", text="I stroll through to the bar")
    game.move("narrator", "lead", place="bar")
    game.move("narrator", "narrate", text="The sergeant looks up from a glass he never paid for.")


def merryweather_solo(game):
    for line in ("I look for my friends", "I climb the fence", "I ask who else is coming") * 4:
        due = [offer for offer in game.look("ann")["offers"] if offer["due"]]
        if "act" in (offer["kind"] for offer in due) or not due:
            game.move("ann", "act", text=line)
        else:
            fields = (field for field in due[0]["fields"] if field["required"])
            args = {f["name"]: f["options"][0]["value"] if f["options"] else line for f in fields}
            game.move("ann", due[0]["kind"], **args)


HEIST = {"players": "Mara", "premise": "heist"}
GAMES = {
    mid_adventure: ("turn-of-the-card", HEIST),
    human_narrator: ("turn-of-the-card", HEIST | {"narrator": "human"}),
    merryweather_solo: ("merryweather", {"players": "Ann", "clock": "beats"}),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for play, (game_id, form) in GAMES.items():
        name = play.__name__.replace("_", "-")
        with TemporaryDirectory() as home:
            with new_game(game_id, name, form, model="none", home=home, seed="3") as game:
                play(game)
                for format_ in ("md", "jsonl") if play is mid_adventure else ("md",):
                    path = FOLDER / f"{name}.{format_}"
                    path.write_text(game.export(format_), encoding="utf-8")
            shutil.copy(Path(home, "saves", f"{name}.sqlite"), FOLDER)
