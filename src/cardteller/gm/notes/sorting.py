"""What a heading, a name or a sentence is: by the corpus's examples, and by a model's opinion."""

from collections.abc import Callable
from functools import cache
from typing import Any

import yaml

from cardteller.core.text import clip, fold
from cardteller.gm.examples import Examples
from cardteller.gm.precedents import label_likeness
from cardteller.library.library import Library
from cardteller.llm.model import BadReply, Blank, Model, ModelFault
from cardteller.narration import prompts
from cardteller.resources import CORPUS

_LABEL = 0.8  # likeness to one of the usual headings
# How far a sentence leans to the secret: enough by itself, and the span in which a model is asked.
_SECRET, _DOUBT = 0.1, (-0.35, 0.4)
_KIND = Blank("Kind", ("plain", "secret"))
_FORMS = {
    "gm/secret": (_KIND,),
    "gm/notes": (_KIND, Blank("Place", words=5), Blank("Person", words=4)),
}


class Sorter:
    def __init__(
        self, library: Library, model: Model | None, report: Callable[[str], None]
    ) -> None:
        self._library, self._model, self._report = library, model, report
        self._answers: dict[str, dict[str, str]] = {}

    def label(self, words: str) -> str:
        """What a heading stands for, or nothing if it is a name of the author's own."""
        plain = fold(words.replace("’", "'")).strip(" ?!.:")
        for label, usual in _listed("labels").items():
            if {plain, plain.removeprefix("the ")} & set(map(fold, usual)):
                return label
        if any(map(str.isdigit, words)):  # Room 9
            return ""
        label, like = _labels().nearest([plain], self._library)
        return label if like >= _LABEL else ""

    def kinds(self, words: str) -> dict[str, float]:
        """How like a place, a person, a thing and anything else. About 1 is sure."""
        return label_likeness(words.lower(), _nouns, self._library)

    def is_secret(self, sentence: str, lean: float) -> bool:
        likes = label_likeness(sentence, _sentences, self._library)
        lean += likes["secret"] - likes["public"]
        if _DOUBT[0] < lean < _DOUBT[1] and (answer := self._asked(sentence, "gm/secret")):
            return answer["Kind"] == "secret"
        return lean > _SECRET

    def names(self, sentence: str) -> dict[str, str]:
        """The model's place and person, by kind, in the sentence's own letters."""
        answer, found = self._asked(sentence, "gm/notes"), {}
        for kind in ("place", "person"):
            name = answer.get(kind.title(), "").strip(" .,\"'")
            if name and fold(name) != "none" and (at := sentence.lower().find(name.lower())) >= 0:
                found[kind] = sentence[at : at + len(name)]
        return found

    def _asked(self, sentence: str, task: str) -> dict[str, str]:
        if self._model and sentence not in self._answers:
            self._report(f"Reading “{clip(sentence, 8)}”")
            try:
                asked = prompts.request(task, {"sentence": clip(sentence, 60)})
                self._answers[sentence] = self._model.fill(asked, _FORMS[task])
            except BadReply:
                self._answers[sentence] = {}
            except ModelFault as fault:
                self._report(f"{str(fault).rstrip('.')}. The rest is read without the model.")
                self._model = None
        return self._answers.get(sentence, {})


@cache
def _book() -> dict[str, Any]:
    text = (CORPUS / "notes.yaml").read_text(encoding="utf-8")
    book: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return book


@cache
def _listed(table: str) -> dict[str, list[str]]:
    return {label: each.split(", ") for label, each in _book()[table].items()}


@cache
def _labels() -> Examples:
    return Examples(_listed("labels"))


def _nouns() -> list[tuple[str, str]]:
    return [(noun.lower(), kind) for kind, each in _listed("nouns").items() for noun in each]


def _sentences() -> list[tuple[str, str]]:
    return [(text, kind) for kind, each in _book()["sentences"].items() for text in each]
