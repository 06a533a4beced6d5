"""The AI looking on at a Challenge Pull: has the character been playing their emotion?"""

from cardteller.games.merryweather.ai.likenesses import EMOTIONS_PLAYED, scores
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.view import PullView
from cardteller.language.lines import clauses
from cardteller.language.sentences import split

_ROLE_PLAY = 12  # passages in which it is looked for
_LIKE = 0.3  # the least likeness to the emotion's examples
_FELT = 0.05  # by which they must beat those of plain action
_NEAR = 0.1  # how far they may trail another emotion's, since a line can show two


def awards_point(plot: Plot, pull: PullView) -> bool:
    """Judged on what was typed in this scene, since the AI hears nothing else.

    One line that may well show the emotion earns a point. The second takes two, or a clear one.
    """
    emotion = plot.year.player(pull.seat).emotion
    shown = sum(_shows(plot, line, emotion) for line in _lines(plot, pull))
    return shown > pull.awarded


def _lines(plot: Plot, pull: PullView) -> list[str]:
    story, player = plot.turn.story, plot.year.player(pull.seat)
    typed = [
        passage.text
        for passage in story.recent(_ROLE_PLAY)
        if passage.seat == player.id
        and passage.role in ("action", "speech")
        and passage.scene == story.scenes[-1].id
    ]
    stakes = [pull.win] if pull.win and player in plot.humans else []
    return list(dict.fromkeys([*typed, *stakes]))


def _shows(plot: Plot, line: str, emotion: str) -> int:
    """2 if it clearly does, 1 if it may well, or else 0."""
    best = 0
    for words in {line, *split(line), *(clause.text for clause in clauses(line))}:
        found = scores(EMOTIONS_PLAYED, words, plot.turn.teller.library)
        own, top = found[emotion], max(found.values())
        if own >= max(_LIKE, found["none"] + _FELT, top - _NEAR):
            best = max(best, 2 if own == top else 1)
    return best
