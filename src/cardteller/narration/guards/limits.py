"""The table's lines and veils, and what is never written about high-schoolers."""

import re

from cardteller.core.decency import is_sexual
from cardteller.language.words import has_phrase, stems
from cardteller.narration.cue import Expect
from cardteller.narration.guards.flaw import Flaw

SEXUAL = Flaw("sexual", "it wasn't fit for this game", "Leave out romance and bodies.")

# The subjects that tables most often rule out, and other words that they go by.
_SUBJECTS = {
    "spider arachnid arachnophobia": "spider, tarantula, arachnid, black widow",
    "insect bug": "insect, beetle, cockroach, roach, maggot, wasp, centipede, larva, locust",
    "snake": "snake, serpent, viper, cobra, rattlesnake, python",
    "rat rodent": "rat, rodent, mouse",
    "blood": "blood, bloody, bleed, bled, bloodstain, bloodied",
    "gore gory mutilation dismemberment": "gore, entrails, guts spill, intestine, viscera,"
    " disembowel, dismember, mutilate, decapitate, eviscerate, severed head",
    "torture": "torture, waterboard, thumbscrew, flay",
    "suicide": "suicide, suicidal, kill himself, kill herself, hang himself, hang herself,"
    " own life, slit wrist",
    "drug addiction": "drug, heroin, cocaine, meth, overdose, junkie, addict, narcotic",
    "alcohol drinking": "alcohol, drunk, beer, whiskey, whisky, vodka, liquor, wine, gin, rum",
    "needle injection": "needle, syringe, inject, hypodermic",
    "vomit vomiting": "vomit, retch, puke, throw up",
    "drowning": "drown",
    "gun firearm": "gun, pistol, rifle, revolver, shotgun, gunshot, gunfire, firearm",
    "clown": "clown, jester",
    "slavery": "slave, slaver, slavery, enslave",
    "cancer": "cancer, tumor, chemotherapy, leukemia",
    "pregnancy childbirth miscarriage": "pregnant, pregnancy, childbirth, miscarriage, stillborn",
    "romance kissing": "kiss, flirt, romance, romantic",
}
_VICTIMS = {
    "animal pet dog cat": "animal pet dog puppy cat kitten horse bird rabbit deer hound",
    "child kid baby minor": "child kid baby infant toddler boy girl",
}
_HARM = (
    "harm hurt cruelty abuse violence kill death die dying dead danger wound injure injury beat"
    " kick stab shoot shot bleed blood strangle drown torture maim corpse carcass"
)
_FRAMING = re.compile(
    r"\b(?:no|not|never|none|please|avoid|without|graphic|detailed|explicit|descriptions?"
    r"|depictions?|mentions?|scenes?|involving|content|lines?|veils?|on.?screen|use|don't|want)\b"
)
_NEAR_SEXUAL = re.compile(
    r"\b(?:kiss\w*|caress\w*|embrac\w+|desire\w*|passion\w*|lust\w*|flirt\w*|intima\w+|thighs?|hips"
    r"|breasts?|lovers?|pleasure|straddl\w+|unbutton\w*|unzip\w*|underwear|bra|blouse|tongues?"
    r"|bare (?:skin|legs|shoulders|chest|back)|(?:in|into|to) bed|(?:her|his) (?:body|waist))\b",
    re.IGNORECASE,
)


def limit_flaw(text: str, expect: Expect) -> Flaw | None:
    if expect.minors and is_sexual(text):
        return SEXUAL
    for limit in expect.limits:
        subjects = re.split(r"[,;/]| or | and ", _FRAMING.sub("", limit.casefold()))
        if any(_touches(text, subject) for subject in subjects if stems(subject)):
            return Flaw("limit", "it crossed one of the table's limits", f"Leave out: {limit}.")
    return None


def is_near_sexual(text: str) -> bool:
    return bool(_NEAR_SEXUAL.search(text))


def _touches(text: str, subject: str) -> bool:
    asked, words = set(stems(subject)), set(stems(text))
    if asked <= words or has_phrase(text, subject):
        return True
    if re.search(r"\b(?:sex|sexual|nudity|rape)\b", subject):
        return is_sexual(text)
    harm = set(stems(_HARM))
    for named, victims in _VICTIMS.items():
        if asked & harm and asked & set(stems(named)):
            return bool(words & harm and words & set(stems(victims)))
    return any(
        _says(text, word.strip())
        for named, kin in _SUBJECTS.items()
        if asked & set(stems(named))
        for word in kin.split(",")
    )


def _says(text: str, word: str) -> bool:
    # Stems would drop the small words that "throw up" hangs on.
    if " " in word:
        return bool(re.search(r"\b" + r"\w* (?:\w+ )?".join(word.split()), text, re.IGNORECASE))
    return has_phrase(text, word)
