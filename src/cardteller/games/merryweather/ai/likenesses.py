"""A typed line, held against labelled examples in the oracle's tables."""

from functools import cache
from typing import TYPE_CHECKING

from cardteller.games.merryweather.rules.faces import emotion_lore
from cardteller.library.library import Library
from cardteller.narration.oracle import Oracle

if TYPE_CHECKING:
    from cardteller.gm.examples import Examples

EMOTIONS_PLAYED = "emotions-played"


def scores(table: str, line: str, library: Library) -> dict[str, float]:
    return _examples(table).scores(line, library)


@cache
def _examples(table: str) -> "Examples":
    from cardteller.gm.examples import Examples  # it loads numpy

    oracle = Oracle("merryweather")
    labelled = {label: list(texts) for label, texts in oracle.table(table).items()}
    if table == EMOTIONS_PLAYED:
        for emotion in labelled.keys() - {"none"}:
            for part in ("lines", "gestures"):
                labelled[emotion] += oracle.table(f"{emotion_lore(emotion)}/{part}")
    return Examples(labelled)
