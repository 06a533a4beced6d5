"""Which passages the X-card takes."""

from itertools import pairwise

from cardteller.core.events import TABLE
from cardteller.language.nouns import names_in
from cardteller.language.sentences import split
from cardteller.language.words import stems
from cardteller.table.events import AlsoStruck, XCarded
from cardteller.table.story import Story, StoryPassage


def x_card(story: Story, passage: int | None) -> list[XCarded]:
    """The passage, and whatever the AI has since told in answer to it or in its words."""
    card = XCarded(audience=TABLE, passage=passage)
    if passage is None:
        return [card]
    struck = story.passages[passage]
    later = [each for each in story.passages.values() if each.id > passage]
    earlier = (each for each in story.passages.values() if each.id < passage)
    own = _phrases(struck.text) if struck.by == "human" else set()
    for each in earlier if own and later else ():
        own -= _phrases(each.text)
    answer = _answer(struck, later)
    told = (each for each in later if each.by != "human")
    echoes = (each for each in told if each is answer or own & _drawn_on(each))
    return [card, *(AlsoStruck(audience=TABLE, passage=each.id) for each in echoes)]


def _answer(struck: StoryPassage, later: list[StoryPassage]) -> StoryPassage | None:
    """The next narration, unless the same player has done something else by then."""
    for each in later if struck.role == "action" else ():
        if each.role == "narration":
            return each
        if (each.seat, each.role) == (struck.seat, "action"):
            break
    return None


def _drawn_on(passage: StoryPassage) -> set[tuple[str, ...]]:
    """With those of its cue, which a retelling would show to the model."""
    cue = (passage.provenance and passage.provenance.cue) or {}
    return _phrases(passage.text) | set(pairwise(stems(str(cue.get("facts", "")))))


def _phrases(text: str) -> set[tuple[str, ...]]:
    """Its names, and each two words of substance that stand together."""
    names = (name for sentence in split(text) for name in names_in(sentence))
    return {*pairwise(stems(text)), *((stem,) for name in names for stem in stems(name)[-1:])}
