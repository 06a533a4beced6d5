"""Whether a text brings up a subject, in any inflection, order or other words."""

import re

from cardteller.core.decency import is_sexual
from cardteller.language.names import mentions
from cardteller.language.words import stems

# Words of a subject that its sense doesn't hang on.
_INCIDENTAL = re.compile(
    r"\b(?:requires|performed|received|found|unexpected|unknown|strong|heavy|public|down|under"
    r"|joint|gear|equipment|system|complex|location|behavior|service|sympathetic)\b"
)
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
is_near_sexual = re.compile(
    r"\b(?:kiss\w*|caress\w*|embrac\w+|desire\w*|passion\w*|lust\w*|flirt\w*|intima\w+|thighs?|hips"
    r"|breasts?|lovers?|pleasure|straddl\w+|unbutton\w*|unzip\w*|underwear|bra|blouse|tongues?"
    r"|bare (?:skin|legs|shoulders|chest|back)|(?:in|into|to) bed|(?:her|his) (?:body|waist))\b",
    re.IGNORECASE,
).search


def brings_in(text: str, subject: str) -> bool:
    """Whether the text holds all its words that matter. A slash parts alternatives."""
    words = set(stems(text))
    for choice in subject.split("/"):
        needed = stems(_INCIDENTAL.sub("", choice.casefold())) or stems(choice)
        if mentions(text, choice) or (needed and all(_has(words, stem) for stem in needed)):
            return True
    return False


def _has(words: set[str], stem: str) -> bool:
    """Mold will do for moldy, foggy for fog, and snowflakes for snow."""
    root = re.sub(r"(?<=\w{3})(?:(?<=(\w))\1)?(?:i|en)$", "", stem)
    kin = re.compile(
        rf"{re.escape(root)}(?:\w?i|e|s|en|\w{{4,}})?"
        if len(stem) > 3
        else rf"{re.escape(stem)}(?:{re.escape(stem[-1])}?i)?"
    )
    return stem in words or any(kin.fullmatch(word) for word in words)


def crosses(text: str, limit: str) -> bool:
    """Whether the text touches on what a limit names, such as "no spiders or gore, please"."""
    subjects = re.split(r"[,;/]| or | and ", _FRAMING.sub("", limit.casefold()))
    return any(_touches(text, subject) for subject in subjects if stems(subject))


def _touches(text: str, subject: str) -> bool:
    asked, words = set(stems(subject)), set(stems(text))
    if asked <= words or mentions(text, subject):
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
    return mentions(text, word)


def conveys(text: str, fact: str) -> bool:
    """Whether most of the fact's words of substance are in the text."""
    wanted = set(stems(fact))
    return len(wanted & set(stems(text))) >= 0.6 * len(wanted)
