"""A model that says what a test tells it to, and keeps what it was asked."""

from cardteller.core.errors import Cancelled
from cardteller.llm.embedded.local import LocalModel
from cardteller.llm.model import Usage


class ScriptedModel:
    name, free, prefills, remembers = "scripted", True, False, False
    capable, outage = False, ""

    def __init__(self, *passages, window=4096, answers=None):
        """A passage is text, or a function of the cancel signal that yields its chunks."""
        self.passages = list(passages)
        self.answers = answers or {}
        self.window = window
        self.usage = Usage()
        self.told, self.filled, self.warmed = [], [], []

    def stream(self, request, cancel=None):
        self.told.append(request)
        passage = self.passages.pop(0) if self.passages else fresh_passage(len(self.told))
        for chunk in passage(cancel) if callable(passage) else f" {passage}":
            if cancel and cancel.is_set():
                raise Cancelled
            yield chunk

    def fill(self, request, form, cancel=None):
        self.filled.append(request)
        return {b.name: self.answers.get(b.name) or (*b.choices, "A plain line.")[0] for b in form}

    def warm(self, request, form=(), cancel=None):
        self.warmed.append(request)

    def for_sitting(self):
        return self

    def close(self):
        pass


class ScriptedEmbeddedModel(ScriptedModel):
    """With what only the embedded model can do."""

    prefills = True
    for_sitting = LocalModel.for_sitting


def fresh_passage(number):
    """Two sentences that share no words with any other number's."""
    words = ["".join(chr(97 + int(d)) for d in str(number * 100 + n)) + "o" for n in range(16)]
    return " ".join(f"{' '.join(words[n : n + 8]).capitalize()}." for n in (0, 8))


def whole_prompt(request):
    turns = (f"{user}\n{reply}" for user, reply in request.earlier)
    return "\n".join([request.system, *turns, request.user, request.opening])
