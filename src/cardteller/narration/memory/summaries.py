"""Scene summaries and recaps."""

from cardteller.core.text import clip
from cardteller.core.view import SceneRecap, View
from cardteller.language.nouns import names_in
from cardteller.language.sentences import shortened, split
from cardteller.language.words import terms
from cardteller.table.story import Scene, Story, StoryPassage

_RECAP_SCENES = 3
_SUMMARY_WORDS = 50
_DIGEST_WORDS = 300
_BORROWED = 0.5


def passages_of(story: Story, scene: Scene) -> list[StoryPassage]:
    return [p for p in story.passages.values() if p.scene == scene.id]


def summary(story: Story, scene: Scene) -> str:
    """The model's summary or, until there is one, how the scene's narration began and ended."""
    if scene.id in story.summaries:
        return story.summaries[scene.id].text
    told = [p.text for p in passages_of(story, scene) if p.role in ("narration", "recap")]
    ends = (split(text)[0] for text in (*told[:1], *told[-1:]))
    return shortened(" ".join(dict.fromkeys(ends)), _SUMMARY_WORDS)


def is_faithful(text: str, passages: list[StoryPassage]) -> bool:
    """Finished, with no name of its own, and mostly in the scene's words."""
    told = set(terms(" ".join(f"{p.speaker} {p.text}" for p in passages)))
    named = terms(" ".join(name for sentence in split(text) for name in names_in(sentence)))
    words = terms(text)
    borrowed = sum(word in told for word in words) >= _BORROWED * len(words)
    return text.endswith((".", "!", "?")) and told.issuperset(named) and borrowed


def digest(passages: list[StoryPassage]) -> list[str]:
    """A scene cut down evenly to what a small model can read in idle time."""
    told = [p for p in passages if p.role in ("narration", "recap")] or passages
    sample = told[::-1][:: -(-len(told) // 10)][::-1]
    return [clip(_events(p), _DIGEST_WORDS // len(sample)) for p in sample]


def _events(passage: StoryPassage) -> str:
    """Without an adventure's opening words, whose goal a small model would report as done."""
    cue = passage.provenance and passage.provenance.cue
    authors = cue.get("openings", ()) if cue and cue.get("setting") else ()
    return passage.text.removeprefix("".join(authors[:1])).strip()


def so_far(story: Story, scenes: int) -> list[str]:
    """Summaries of the last few scenes before the present one."""
    return list(filter(None, (summary(story, s) for s in story.scenes[:-1][-scenes:])))


def recap(story: Story, view: View) -> list[str]:
    """What a returning table needs, in paragraphs. It takes no model, so it is instant."""
    if view.recap:
        scenes = list(zip(story.scenes, view.recap.scenes, strict=False))[-_RECAP_SCENES - 1 :]
        told = (_scene(story, scene, own, scene == story.scenes[-1]) for scene, own in scenes)
        return [*filter(None, told), *view.recap.standing]
    loose = [e.subject for e in story.ledger if e.kind in ("debt", "thread") and e.status == "open"]
    still_open = [f"Still open: {'; '.join(loose[-5:])}."] if loose else []
    return so_far(story, _RECAP_SCENES) + still_open


def _scene(story: Story, scene: Scene, own: SceneRecap, present: bool) -> str:
    """The game's notes are better than a scene's two ends, and the model's summary than those."""
    told = summary(story, scene) if scene.id in story.summaries or not own.told else own.told
    text = f"{'' if present and own.told else told} {own.played}".strip()
    return (
        text
        and f"{scene.part.partition(',')[0]}, {scene.title[0].lower()}{scene.title[1:]}. {text}"
    )
