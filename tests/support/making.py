"""A model that names the parts of an adventure, each with words that nothing else has."""

from itertools import count

from cardteller.llm.model import ModelFault
from tests.support.scripted_model import ScriptedModel


class NamingModel(ScriptedModel):
    """Its words all begin with "zz". It breaks down after `lasts` calls."""

    def __init__(self, lasts=1000, first=0, **answers):
        super().__init__(answers={label.replace("_", " "): a for label, a in answers.items()})
        self.lasts, self._numbers = lasts, count(100 + first)

    def fill(self, request, form, cancel=None):
        if not request.user.startswith("Story:") or form[0].name == "New":
            return super().fill(request, form, cancel)
        self.filled.append(request)
        self.lasts -= 1
        if self.lasts < 0:
            raise ModelFault("The model has gone")
        return {blank.name: self.answers.get(blank.name) or self._answer(blank) for blank in form}

    def _answer(self, blank):
        words = [
            "zz" + "".join(chr(97 + int(d)) for d in str(next(self._numbers))) for _ in range(7)
        ]
        if blank.choices:
            return blank.choices[0]
        if blank.name.startswith("Look"):
            return " ".join(words)
        if blank.name.startswith("Seven"):
            return ", ".join(words)
        return f"{words[0].title()}, a {words[1]}"
