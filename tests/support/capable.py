"""Replies written as a capable model would give them. They are no recording of any model."""

from contextlib import contextmanager

from cardteller.evals import tier
from tests.support.mock_model import MockModel, obliging
from tests.support.scripted_model import fresh_passage


def right_answers(body):
    """Passes the test that `model check` sets."""
    asked = body["messages"][-1]["content"]
    for paper in tier._papers():
        if paper["text"].strip() in asked:
            return {f"Q{n}": each["answer"] for n, each in enumerate(paper["questions"], 1)}
    return "Ready."


class Writer:
    """Gives its passages in turn. It finds no breach, and dismisses objections, unless told to."""

    def __init__(self, *passages, **answers):
        self.passages, self.answers = list(passages), answers
        self.told, self.reviews = [], []

    def __call__(self, body):
        prompt = "\n".join(turn["content"] for turn in body["messages"])
        if "response_format" not in body:
            self.told.append(prompt)
            return self.passages.pop(0) if self.passages else fresh_passage(len(self.told))
        filled = obliging(body)
        if "Breach" in filled:
            self.reviews.append(prompt)
        answers = {"Objections": "dismissed", "Fact 1": "yes"} | self.answers
        for name in filled:
            given = next(
                (a for start, a in answers.items() if name.startswith(start)), filled[name]
            )
            filled[name] = given.pop(0) if isinstance(given, list) else given
        return filled


@contextmanager
def capable(*passages, **answers):
    """A capable model on loopback, and its writer."""
    writer = Writer(*passages, **answers)
    with MockModel(default=writer) as mock:
        model = mock.connect(window=16_384)
        model.capable, writer.mock = True, mock
        yield model, writer
