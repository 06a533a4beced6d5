"""Answers to rules questions, drawn from the library and cited."""

from collections.abc import Mapping
from dataclasses import dataclass
from threading import Event
from typing import Any, Literal

from cardteller.core.errors import BadInput
from cardteller.core.game import Game
from cardteller.core.text import TEXT_LIMIT, one_line
from cardteller.language.chatter import admits_silence
from cardteller.language.decency import is_sexual
from cardteller.language.sentences import is_finished, split, tidy
from cardteller.language.support import is_borne_out, without_verdict
from cardteller.language.words import terms
from cardteller.library.cards import Entry, look_up_cards
from cardteller.library.corpus import load_corpus
from cardteller.library.keywords import excerpt
from cardteller.library.library import Library
from cardteller.library.passage import Passage
from cardteller.library.ranking import is_answer, is_clear, is_plausible, score
from cardteller.library.volume import Hit
from cardteller.llm.model import Blank, Model, ModelFault
from cardteller.narration import prompts

SILENT = "The rules don't say."
UNSURE = "The model's answer couldn't be checked, so the passages stand in for it."
_UNMATCHED = "The rules don't say it in those words. These come nearest."
_PASSAGES = 3
# The model reads slowly, so it gets only the passages close to the best, and the runners-up cut.
_CLOSE = 0.1
_RUNNER_UP_WORDS = 45


Games = Mapping[str, Game[Any]]  # those that the question may be about, by id


@dataclass(frozen=True)
class Answer:
    answer: str | None  # ends with its citation; None when the rules are silent
    passages: list[Passage]  # the cited one first; when the rules are silent, the nearest
    by: Literal["model", "passages"]
    notice: str = ""  # why a model's answer isn't here, when one was asked for
    card: str = ""  # what the card that was named is

    @property
    def lead(self) -> str:
        """What is shown above the passages."""
        if self.answer is None and self.passages and self.by == "passages":
            return _UNMATCHED  # a weak match may still be the rule, in other words
        if self.answer is None:
            return SILENT + " These come nearest." * bool(self.passages)
        return self.answer if self.by == "model" else self.card

    def document(self) -> dict[str, Any]:
        return {"answer": self.answer, "passages": cited(self.passages), "by": self.by}

    def text(self, games: Games) -> str:
        mixed = len({passage.game for passage in self.passages} - {""}) > 1
        quoted = [
            f"{f'{games[p.game].title}: ' if mixed and p.game else ''}{p.citation}\n  {p.text}"
            for p in self.passages
        ]
        return "\n\n".join(filter(None, [self.lead, *quoted]))


def answer(
    question: str,
    *,
    games: Games,
    library: Library,
    model: Model | None,
    cancel: Event | None = None,
) -> Answer:
    """With no model, or one that fails or strays from the passages, they are the answer."""
    question = one_line(question)
    if not any(letter.isalnum() for letter in question):
        raise BadInput("Ask a question about the rules, such as: what happens on a tie?")
    if len(question) > TEXT_LIMIT:
        raise BadInput(f"Keep the question under {TEXT_LIMIT:,} characters.")
    hits = [hit for hit in look_up(question, games, library) if is_plausible(hit)]
    passages = [hit.passage for hit in hits]
    card, notice = _card(question, games), ""
    if model and hits and not _barred(question, games) and not (card and card.settles):
        try:
            return _ask(model, question, hits, card, games, cancel)
        except ModelFault as fault:
            notice = f"{fault} The passages stand in for its answer."
    if not hits or not (card or is_answer(hits[0], question)):
        return Answer(None, passages, "passages", notice)
    return _quoted(passages, card, games, notice)


def look_up(question: str, games: Games, library: Library) -> list[Hit]:
    """The best three passages that may be shown for these games."""

    def fit(passage: Passage) -> bool:
        own = {id_: game for id_, game in games.items() if passage.game in (id_, "")}
        return passage.status != "imported" or not _barred(f"{passage.title}. {passage.text}", own)

    if not (card := _card(question, games)):
        return library.hits(question, game=_only(games), limit=_PASSAGES, fit=fit)
    own = [Hit(passage, 1, 1) for passage in library.fetch(card.passages[:_PASSAGES])]
    if card.settles:
        return own
    game = own[0].passage.game
    return library.hits(card.reworded, game=game, limit=_PASSAGES, fit=fit, named=card.passages)


def _card(question: str, games: Games) -> Entry | None:
    return next(filter(None, (look_up_cards(question, game) for game in games)), None)


def _quoted(passages: list[Passage], card: Entry | None, games: Games, notice: str = "") -> Answer:
    """The answer in the corpus's own words."""
    best, says = passages[0], card.says if card else ""
    text = says if card and best.id in card.passages else best.text
    return Answer(_with_citation(text, best, games), passages, "passages", notice, says)


def cited(passages: list[Passage]) -> list[dict[str, str]]:
    return [{"id": p.id, "title": p.citation, "text": p.text} for p in passages]


def _ask(
    model: Model,
    question: str,
    hits: list[Hit],
    card: Entry | None,
    games: Games,
    cancel: Event | None,
) -> Answer:
    passages = [hit.passage for hit in hits]
    best = passages[0]
    read = {best.id: f"{best.title}: {best.text}"} | {
        p.id: f"{p.title}: {excerpt(p.text, question, _RUNNER_UP_WORDS)}"
        for hit, p in zip(hits[1:], passages[1:], strict=True)
        # One answer mustn't blend two games.
        if score(hit) >= score(hits[0]) - _CLOSE and (_only(games) or p.game in (best.game, ""))
    }
    if card and best.id in card.passages:  # its row of a table is harder to misread than the whole
        read = {best.id: card.says} | {i: t for i, t in read.items() if i not in card.passages}
    numbers = {str(number): id_ for number, id_ in enumerate(read, 1)}
    reply = model.fill(
        prompts.request("rules-answer", {"passages": list(read.values()), "question": question}),
        [Blank("passage", [*numbers, "none"]), Blank("answer", words=55)],
        cancel,
    )
    # A small model often picks the nearest passage and then says that it holds no answer.
    if reply["passage"] == "none" or admits_silence(reply["answer"]):
        return Answer(None, passages, "model")
    if _made_up(reply["answer"], question, " ".join(read.values()), hits[0]):
        return Answer(None, passages, "model")
    source = numbers[reply["passage"]]
    passages.sort(key=lambda passage: passage.id != source)
    written = (tidy(each) for each in split(one_line(reply["answer"])) if is_finished(each))
    said = split(without_verdict(" ".join(written)))[:2]
    if not said or _barred(" ".join(said), games):
        raise ModelFault("The model's answer didn't keep to the passages.")
    # Its words stand only where the search is sure of the same passage, and that says the same.
    agreed = source == best.id and is_clear(hits, question)
    if not (agreed and all(is_borne_out(each, read[source], question) for each in said)):
        return _quoted(passages, card, games, UNSURE)
    return Answer(_with_citation(" ".join(said), passages[0], games), passages, "model")


def _made_up(reply: str, question: str, read: str, best: Hit) -> bool:
    """Whether the reply rules on something from the question that no passage mentions."""
    unsupported = set(terms(question)).intersection(terms(reply)) - set(terms(read))
    if not is_answer(best, question):
        return bool(unsupported)
    # After a strong match they may be only the player's words for it, unless no rule knows them.
    rules = (p for p in load_corpus().values() if p.kind == "rule" and p.game == best.passage.game)
    known = {term for rule in rules for term in terms(" ".join([rule.text, *rule.asks]))}
    return bool(known and unsupported - known) and len(set(terms(question)) - known) > 1


def _with_citation(text: str, source: Passage, games: Games) -> str:
    where = f"{games[source.game].title}: " if source.game and not _only(games) else ""
    return f"{text} [{where}{source.citation}]"


def _only(games: Games) -> str | None:
    return next(iter(games)) if len(games) == 1 else None


def _barred(text: str, games: Games) -> bool:
    """The strictest game's limit holds."""
    return is_sexual(text) and any(game.minors for game in games.values())
