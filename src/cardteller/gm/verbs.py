"""The kinds of deed and question that a line can hold. corpus/verbs.yaml has examples of each."""

from cardteller.world.entries import Kind

_ANYTHING: tuple[Kind, ...] = ("thing", "person", "obstacle", "place")

# What each may be aimed at, the likeliest first.
AIMS: dict[str, tuple[Kind, ...]] = {
    "go": ("place", "obstacle", "person", "thing"),
    "approach": ("place", "person", "obstacle", "thing"),
    "pass": ("obstacle", "place", "person"),
    "force": ("obstacle", "thing", "place", "person"),
    "take": ("thing",),
    "steal": ("thing",),
    "request": ("thing",),
    "drop": ("thing",),
    "give": ("thing",),
    "use": ("thing", "obstacle"),
    "break": ("obstacle", "thing", "place"),
    "examine": _ANYTHING,
    "search": _ANYTHING,
    "question": _ANYTHING,
    "ask": ("person", "obstacle"),
    "sway": ("person", "obstacle"),
    "attack": ("person", "obstacle"),
    "insult": ("person",),
}
SPOKEN = ("ask", "sway", "request", "give", "insult")
# These also need somebody on the other end.
WITH_SOMEBODY = ("give", "request", "steal")
# A bare name after one of these takes the same verb: "take the boots and the receipt".
LISTING = ("take", "drop", "examine", "give", "steal", "request")
# Each is a way of taking on what resists.
EFFORTS = ("pass", "force", "sway", "attack", "steal", "break", "use")
# These are hard to take back.
GRAVE = ("attack", "break", "pass", "force", "sway", "steal", "give", "drop")
QUESTIONS = ("carrying", "whereabouts", "company", "learned", "hint", "rules", "question")
# They change nothing, and take no time.
IDLE = ("nothing", "claim", "impossible", "more", "wish", *QUESTIONS)
