"""Why a draft is refused."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "outcome",
    "agency",
    "pronoun",
    "secret",
    "mechanics",
    "unseen",
    "unheld",
    "standing",
    "dropped",
    "dead",
    "repeat",
    "unfinished",
    "chatter",
    "script",
    "limit",
    "sexual",
]


@dataclass(frozen=True)
class Flaw:
    kind: Kind
    reason: str  # follows "Withdrawn:". The table sees it, so it never quotes a secret or a limit
    advice: str = ""  # a sentence for the redraft's prompt
