"""A capable model's request: the long story, all that is known, and the whole scene."""

from dataclasses import replace

from cardteller.core.text import TEXT_LIMIT, one_line
from cardteller.language.decency import is_sexual
from cardteller.library.library import Library
from cardteller.narration import prompts
from cardteller.narration.briefing import Brief, Briefer, Stage, within
from cardteller.narration.capable.style import Style
from cardteller.narration.cue import Cue
from cardteller.narration.memory.recall import ledger_line
from cardteller.narration.memory.summaries import summary
from cardteller.narration.window import Exchange, shortened, tokens
from cardteller.table.story import Story, StoryPassage

_TASK = "capable/story"
_TOKENS_A_WORD = 4  # of those asked for: a model that overshoots is stopped at a sentence's end
_LETTERS_A_WORD = 12  # likewise
_LONGEST = TEXT_LIMIT * 3 // 4  # set words may follow
_PASSAGE_TOKENS = 500
_STEP = 16  # passages leave the prompt so many at a time, or a server could cache none of it
_PLAIN_VOICE = "Plain and concrete."


class CapableBriefer(Briefer):
    """It draws on the saved story alone, so a resumed game's prompt is as full as any."""

    def __init__(self, game: str, minors: bool, library: Library, size: int, style: Style) -> None:
        super().__init__(game, minors, library, size, history=0)
        self._style = replace(style, voice="") if minors and is_sexual(style.voice) else style

    def letters(self, cue: Cue) -> int:
        """The length past which a passage is ended."""
        return min(_LETTERS_A_WORD * self._words(cue), _LONGEST)

    def brief(self, cue: Cue | None, story: Story, stage: Stage, *, ahead: bool = False) -> Brief:
        self.window.follow(story)
        head = prompts.for_tier(stage.task, capable=True)
        words = self._words(cue) if cue and not ahead else 0
        task = (
            shortened(prompts.render(cue.task, "user", cue.facts), self._size // 4) if cue else ""
        )
        facts = {
            "game": prompts.render(head, "system", stage.facts),
            "voice": one_line(self._style.voice) or prompts.value(head, "voice", _PLAIN_VOICE),
            "task": task,
            "words": words,
            "sections": (),
        }
        reply = _TOKENS_A_WORD * (words + 20)
        bare = prompts.request(_TASK, facts)
        room = self._size - _TOKENS_A_WORD * self._style.words - tokens(bare.system) - 200
        passages = self._grounding(cue) if cue else []
        scene = [
            *self._labelled(lines=story.lines, veils=story.veils),
            *prompts.render(head, "user", stage.facts).splitlines(),
            *((*cue.scene, *cue.background) if cue else ()),
            *(p.gist for p in passages),
        ]
        scene = within((room - tokens(task)) // 2, list(dict.fromkeys(filter(None, scene))))
        told = _latest(story, min(room * 3 // 5, room - tokens(task) - _size(scene)))
        lines = list(map(_line, told))
        room -= tokens(task) + _size(scene) + _size(lines)
        recalled = self.recall.lines(story, cue.about, {p.id for p in told}) if cue else []
        ledger = sorted(story.ledger, key=lambda entry: entry.pinned)[::-1]  # and the newest first
        known = within(room * 2 // 3, list(dict.fromkeys([*recalled, *map(ledger_line, ledger)])))
        earlier = within(room - _size(known), _summaries(story, told)[::-1])[::-1]
        facts["sections"] = (
            ("The story so far", lines),
            ("Before that", earlier),
            ("Known", known),
            ("The scene", scene),
        )
        request = replace(prompts.request(_TASK, facts), max_tokens=reply)
        exchange = Exchange(task, "", frozenset(), frozenset(), max(story.passages, default=0))
        return Brief(request, tuple(p.id for p in passages if p.gist in scene), exchange)

    def _words(self, cue: Cue) -> int:
        return int(
            prompts.value(prompts.for_tier(cue.task, capable=True), "words", self._style.words)
        )


def _line(passage: StoryPassage) -> str:
    speaker = "Narrator" if passage.role == "narration" else passage.speaker
    return f"{speaker}: {shortened(one_line(passage.text), _PASSAGE_TOKENS)}"


def _size(lines: list[str]) -> int:
    return sum(map(tokens, lines))


def _latest(story: Story, budget: int) -> list[StoryPassage]:
    passages = list(story.passages.values())
    start = len(passages)
    while start and (budget := budget - tokens(_line(passages[start - 1]))) >= 0:
        start -= 1
    stepped = start + -start % _STEP
    return passages[stepped if len(passages) - stepped >= _STEP else start :]


def _summaries(story: Story, told: list[StoryPassage]) -> list[str]:
    """Of the scenes that began before the passages in the prompt."""
    if len(told) == len(story.passages):
        return []
    scenes = [scene for scene in story.scenes if not told or scene.id < told[0].id]
    return list(filter(None, (summary(story, scene) for scene in scenes[-40:])))
