"""A sentence about somebody, taken apart: "a retired captain with a bad knee and a harpoon"."""

import re
from dataclasses import dataclass
from typing import Literal

from cardteller.language.words import any_of, content_words

Role = Literal["is", "also", "has"]

_HAVING = any_of(
    "armed_with equipped_with with without carrying carries carry wielding wields wearing wears"
    " holding holds packing has owns in never_without never_leaves"
)
_JOINTS = any_of(
    "who whose that which and but turned from on at for by down just out_of"
    " named called whom as nobody everybody"
)
# A verb after the noun: "a girl raised by wolves", "a monk seeking his master".
_VERB = r"(?<!\ba)(?<!\ban)(?<!\bthe) (?=\w{3,}(?:ed|ing) (?:an?|the|his|her|by|for|to|from)\b)"
_CUT = re.compile(
    rf"((?<![\w-])(?:{_HAVING}|{_JOINTS})(?!-)|[,;.:!()]|\s[-–—]\s|{_VERB}(?!{_HAVING}))", re.I
)
_DENIAL = re.compile(
    r"\b" + any_of("no not never cannot refuses hates afraid_of scared_of bad_at terrible_at")
    + r"|n['’]t\b",
    re.IGNORECASE,
)  # fmt: skip
_SELF = re.compile(r"(?i)^(?:i['’]?m|i am|i play|i want to (?:be|play)|s?he['’]s|s?he is) ")
_OWNER = re.compile(r"(?i)^(?:(?:an?|the|some|my|his|her|their|its)\s+)+")
_WHERE_KEPT = re.compile(r"(?i) (?:up|under|over|round|around|strapped|s?he|they) .*")


@dataclass(frozen=True)
class Part:
    text: str
    role: Role  # what they are, something more about them, or what they have
    denied: bool = False

    @property
    def bare(self) -> str:
        """Without its article, or where it is kept."""
        return _WHERE_KEPT.sub("", _OWNER.sub("", self.text))

    @property
    def noun(self) -> str:
        """The word that it hangs on."""
        words = re.findall(r"[^\W\d_][\w'’-]*", re.split(r" (?:of|to) ", self.bare)[0])
        return "".join(words[-1:])

    @property
    def asides(self) -> list[str]:
        return [word for word in self.bare.split() if word != self.noun and content_words(word)]

    @property
    def tails(self) -> list[str]:
        """Ever shorter ways to say it: "nervous pastry chef", "pastry chef", "chef"."""
        words = self.bare.partition(" of ")[0].split()
        return list(dict.fromkeys([self.bare, " ".join(words[-2:]), self.noun]))

    @property
    def is_a_name(self) -> bool:
        return self.noun.istitle() and (self.bare == self.text or not self.text.istitle())


def parts(description: str) -> list[Part]:
    cut = _CUT.split(_SELF.sub("", description.strip()))
    found: list[Part] = []
    role: Role = "is"
    denied = False
    for joint, text in zip(["", *cut[1::2]], map(str.strip, cut[::2]), strict=True):
        joint = joint.lower()
        if re.fullmatch(_HAVING, joint):
            # "Refuses to carry a gun" goes on denying, and "never without a gun" doesn't.
            role, denied = "has", joint == "without" or (denied and joint in ("carry", "carries"))
        elif joint in ("and", ",") and role == "has":
            denied = False
        elif joint:
            opening = joint in ("and", ",", "turned") and role == "is"
            role, denied = "is" if opening else "also", False
        # "Whom everybody is afraid of" denies nothing.
        if (denial := _DENIAL.search(text)) and denial[0].endswith(" of") and text.endswith(" of"):
            found.append(Part(text, role))
            continue
        denied = denied or bool(denial)
        if content_words(text := _DENIAL.sub("", text).strip()):
            found.append(Part(text, role, denied))
    return found
