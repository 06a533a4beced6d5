"""The Glass Skeleton: four seasons of three scenes."""

from dataclasses import dataclass
from typing import Literal

from cardteller.core.cards import unknown
from cardteller.core.errors import BadInput
from cardteller.core.text import fold

Disposition = Literal["positive", "negative"]

SEASONS = ("summer", "autumn", "winter", "spring")
SEASON_SUITS = dict(zip(SEASONS, ("hearts", "diamonds", "spades", "clubs"), strict=True))
SEASON_TITLES = {
    "summer": "The Darkness on the Edge of Town",
    "autumn": "To Know Fear",
    "winter": "The Danger Inherent",
    "spring": "Return to the End",
}
SCENES_A_SEASON = 3


@dataclass(frozen=True, slots=True)
class Scene:
    season: str
    number: int  # within its season, from 1
    purpose: str
    style: str
    npc: Literal["none", "optional", "required"]
    disposition: Disposition | None  # None leaves it to the Narrator
    setup: str
    role: str = ""  # what a required Key NPC is there for

    @property
    def index(self) -> int:
        return SEASONS.index(self.season) * SCENES_A_SEASON + self.number - 1

    @property
    def id(self) -> str:
        return f"{self.season}-{self.number}"

    @property
    def rule(self) -> str:
        return f"mw.scene-{SEASONS.index(self.season) + 1}-{self.number}"

    @property
    def lore(self) -> str:
        return f"mw.scene.{self.id}"


_ANY_TIME, AT_ONCE = "Straight after the last scene, or later", "Straight after the last scene"

# fmt: off
SCENES = (
    Scene("summer", 1, "Arrive in a strange new town", "Exploring, discovering, escaping",
          "none", None, "Just after the flight from the Ancient"),
    Scene("summer", 2, "A stranger sets a task", "A goal: success is rewarded, failure punished",
          "required", "positive", _ANY_TIME, "a friendly stranger with a task to offer"),
    Scene("summer", 3, "See what the Adversary does to the town",
          "A crime scene, clues, hide and seek", "optional", None, _ANY_TIME),
    Scene("autumn", 1, "Learn the town's peculiar ways", "Discoveries, secrets coming out",
          "required", "positive", _ANY_TIME, "someone who knows the town's ways"),
    Scene("autumn", 2, "Try to reach the outside world", "Setbacks, dread, walls closing in",
          "optional", None, _ANY_TIME),
    Scene("autumn", 3, "The Adversary shows itself", "Surprise, conflict, ambush, discovery",
          "required", "negative", AT_ONCE, "the Adversary"),
    Scene("winter", 1, "Set out to learn about the Adversary", "A quest, monsters, scouting",
          "optional", None, _ANY_TIME),
    Scene("winter", 2, "Escape the Adversary", "A chase, hide and seek, ambush",
          "optional", None, AT_ONCE),
    Scene("winter", 3, "Learn how to destroy the Adversary", "Exposition, history, prophecy",
          "required", None, "Soon after the last scene", "someone who knows the Adversary"),
    Scene("spring", 1, "Plan the next move", "Preparing, gathering, a hunt for an object",
          "required", "negative", _ANY_TIME, "someone who stands in the friends' way"),
    Scene("spring", 2, "Return to the Ancient", "Exploring, setting traps",
          "optional", None, _ANY_TIME),
    Scene("spring", 3, "The final show-down", "Conflict, the end-game",
          "optional", None, AT_ONCE),
)
# fmt: on

REVEAL, WEAKNESS, SHOWDOWN = 5, 8, 11  # places in SCENES


def parse_season(typed: str) -> str:
    season = "autumn" if fold(typed) == "fall" else fold(typed)
    if season not in SEASONS:
        raise unknown("a season", typed, SEASONS, "summer, autumn, winter or spring")
    return season


def find_scene(season: str, number: int) -> Scene:
    if not 1 <= number <= SCENES_A_SEASON:
        raise BadInput(f"A season has scenes 1 to {SCENES_A_SEASON}, so there is no {number}.")
    return SCENES[SEASONS.index(parse_season(season)) * SCENES_A_SEASON + number - 1]
