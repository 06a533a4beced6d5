"""A player's line, read once into deeds: a verb for each clause, and the names in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from cardteller.core.text import clip
from cardteller.gm import verbs
from cardteller.gm.descriptions import Descriptions
from cardteller.gm.intents import scene
from cardteller.language import lines
from cardteller.language.names import Mention, find_mentions
from cardteller.language.words import all_words, content_words
from cardteller.library.embedder import MiniLM
from cardteller.library.library import Library
from cardteller.world.clocks import DEEDS_TO_A_LINE
from cardteller.world.entries import KINDS
from cardteller.world.world import Ref, World

_LINE_WORDS = 120
_SURE = 0.35  # the score from which a later clause is a deed of its own
_PLAIN = 0.5  # the score from which it can be nothing else
_AS_GOOD = 0.42  # the likeness from which a description is as good as a name
_LEAD = 0.1  # by which a claim or a negation must be the best reading, to be sure


@dataclass(frozen=True)
class Deed:
    text: str
    mentions: tuple[Mention[Ref], ...]
    scores: Mapping[str, float]  # for each verb

    @property
    def spoken(self) -> bool:
        """It is speech, and so was scored only for what speech can do."""
        return "go" not in self.scores

    @property
    def verb(self) -> str:
        return max(self.scores, key=self.scores.__getitem__)


def names_of(world: World, players: Mapping[str, str]) -> dict[Ref, list[str]]:
    """All that each entry answers to. Another player is a person, known by their seat's hands."""
    names = {
        Ref(kind, id_): [entry.name, *entry.aliases, getattr(entry, "role", ""), id_]
        for kind in KINDS
        for id_, entry in world.entries(kind).items()
    }
    return names | {Ref("person", holder): [name] for holder, name in players.items()}


class Reader:
    """It reads a line as it would be taken where the seat stands."""

    def __init__(
        self, world: World, seat: str, players: Mapping[str, str], library: Library
    ) -> None:
        self.seat, self.library, self._world = seat, library, world
        self._names, self._here = names_of(world, players), scene(world, seat)
        self._descriptions = Descriptions(world, seat, library)

    def read(self, line: str) -> list[Deed]:
        from cardteller.gm.precedents import vocabulary  # it loads numpy

        known = {w for each in self._names.values() for name in each for w in all_words(name)}
        english = MiniLM().words() if self.library.embed([]) is not None else ()
        line = lines.respelt(clip(line, _LINE_WORDS), known, vocabulary(), english)
        if aside := lines.out_of_character(line):
            return [_as_an_aside(self.deed(aside))]
        deeds: list[Deed] = []
        for clause in self._clauses(line):
            deed = _in_its_mood(self.deed(clause.text, clause.spoken), quoted=clause.text != line)
            last = deeds[-1] if deeds else None
            if last and clause.joint and last.verb in verbs.LISTING and _is_a_name(deed):
                deeds.append(replace(deed, scores=last.scores))
            elif last and _goes_on(last, deed, clause):
                whole = self.deed(f"{last.text} {clause.joint} {clause.text}")
                # "I tell him" is only as bold as the speech that follows it.
                talks = clause.spoken and last.verb not in ("give", "attack")
                deeds[-1] = replace(whole, scores=deed.scores if talks else last.scores)
            elif last and clause.joint and "?" in clause.text and _is_a_name(last):
                deeds[-1] = replace(self.deed(f"{last.text}, {clause.text}"), scores=deed.scores)
            elif last and last.verb == "more" and not last.mentions:
                deeds[-1] = deed
            else:
                deeds.append(deed)
        return deeds[:DEEDS_TO_A_LINE]

    def deed(self, text: str, spoken: bool = False) -> Deed:
        from cardteller.gm.precedents import verb_likeness  # it loads numpy

        mentions = self._mentions(text)
        masked = _masked(text, mentions)
        if spoken:
            scores = verb_likeness(f"'{masked}'", self.library)
            return Deed(text, mentions, {v: scores[v] for v in (*verbs.SPOKEN, "claim")})
        scores = verb_likeness(masked, self.library)
        # A noun that no example has can drown the verb, so the clause is also read without it.
        if (plainer := self._plainer(masked)) != masked:
            plain = verb_likeness(plainer, self.library)
            scores = {verb: (score + plain[verb]) / 2 for verb, score in scores.items()}
        return Deed(text, mentions, scores)

    def _mentions(self, text: str) -> tuple[Mention[Ref], ...]:
        found = (self._nearest(text, each) for each in find_mentions(text, self._names))
        return tuple(each for each in found if each.keys)

    def _nearest(self, text: str, mention: Mention[Ref]) -> Mention[Ref]:
        """Of the entries that a word fits, those at hand come first."""
        said, descriptions = text[mention.start : mention.end], self._descriptions
        keys = [ref for ref in mention.keys if not self._is_in_a_role(said, ref)]
        keys.sort(key=lambda ref: ref not in self._here)
        # "The gun" is the rifle on the table, before it is a pistol somewhere else.
        if keys and all(self._is_a_far_alias(said, ref) for ref in keys):
            alike = [ref for ref in self._here if ref.kind == keys[0].kind]
            keys[:0] = filter(None, [descriptions.best(alike, [said], _AS_GOOD)])
        return replace(mention, keys=tuple(keys))

    def _is_in_a_role(self, said: str, ref: Ref) -> bool:
        """The keeper of the water isn't "the water"."""
        if ref.kind != "person" or ref not in self._world:
            return False
        person = self._world[ref]
        by_name = find_mentions(said, {ref: [person.name, *person.aliases, ref.id]})
        return not by_name and self._descriptions.is_something(said)

    def _is_a_far_alias(self, said: str, ref: Ref) -> bool:
        far = ref.kind in ("thing", "obstacle") and ref not in self._here
        return far and not find_mentions(said, {ref: [self._world[ref].name]})

    def _plainer(self, masked: str) -> str:
        """With what it describes masked as a name would be, or else with its object left vague."""
        phrases, plainer = lines.objects(masked), masked
        for phrase in phrases:
            if ref := self._descriptions.best(self._here[:-1], [phrase]):
                plainer = plainer.replace(phrase, f"{{{ref.kind}}}")
        if plainer != masked or not phrases:
            return plainer
        return masked.replace(phrases[0].partition(" ")[2], "other one")

    def _clauses(self, line: str) -> list[lines.Clause]:
        clauses = lines.clauses(line)
        if not any(clause.spoken for clause in clauses) and self._is_speech(line, clauses):
            return [lines.Clause(line, "", spoken=True)]
        return [part for clause in clauses for part in self._run_on(clause)]

    def _is_speech(self, line: str, clauses: list[lines.Clause]) -> bool:
        """With no quotation marks: it hails somebody, or says "you" and does nothing."""
        first = clauses[0].text if len(clauses) > 1 and clauses[1].joint == "," else ""
        called = Deed(first, self._mentions(first), {})
        if _is_a_name(called) and called.mentions[0].keys[0].kind == "person" and "?" not in first:
            return True
        if not any(map(self._descriptions.can_hear, self._here)):
            return False
        if any(map(self._hails, lines.asides(line))):
            return True
        if not lines.says_you(line):
            return False
        deeds = (self.deed(clause.text) for clause in clauses)
        return not any(
            deed.scores[deed.verb] >= _PLAIN
            and deed.verb not in (*verbs.SPOKEN, "more", "nothing", "claim", "question")
            for deed in deeds
        )

    def _hails(self, aside: str) -> bool:
        """ "Hey kid" does, and "punch guard" doesn't."""
        if lines.objects(aside) or not self._descriptions.is_somebody(aside):
            return False
        deed = self.deed(aside)
        return deed.verb in ("more", "ask", "insult") or deed.scores[deed.verb] < _SURE

    def _run_on(self, clause: lines.Clause) -> Iterator[lines.Clause]:
        """ "Drop chocolate take poles" is two commands, with nothing between them."""
        text, mentions = clause.text, self._mentions(clause.text)
        start, joint, since = 0, clause.joint, 0
        for one, other in pairwise(() if clause.spoken else mentions):
            parts = text[since : one.start].split(), text[one.end : other.start].split()
            terse = all(len(part) == 1 and lines.is_command(part[0]) for part in parts)
            then = self.deed(text[one.end : other.end].strip()) if terse else None
            if then and then.verb in verbs.LISTING and then.scores[then.verb] >= _PLAIN:
                yield lines.Clause(text[start : one.end].strip(), joint)
                start, joint = one.end, "then"
            since = one.end
        yield replace(clause, text=text[start:].strip(), joint=joint)


def _as_an_aside(deed: Deed) -> Deed:
    """Nothing said out of character is a deed."""
    asked = deed.verb in verbs.QUESTIONS and deed.scores[deed.verb] >= _PLAIN
    asked = asked and deed.verb != "question"  # "could she be nicer?" asks for more than an answer
    return replace(deed, scores={"go": 0.0, deed.verb if asked else "wish": 1.0})


def _in_its_mood(deed: Deed, quoted: bool) -> Deed:
    """Where its grammar shows it to be speech, a question or a claim, that decides."""
    text, scores = deed.text, deed.scores
    if deed.spoken and ("?" in text or quoted or lines.says_you(text)):
        return replace(deed, scores={verb: scores[verb] for verb in verbs.SPOKEN})
    if deed.spoken:
        return replace(deed, scores={**scores, "claim": 1.0}) if lines.tells_of(text) else deed
    doubted = deed.verb == "claim" and ("?" in text or scores["question"] > scores["claim"] - _LEAD)
    inverted = lines.is_inverted(text) and deed.verb not in (*verbs.QUESTIONS, *verbs.SPOKEN)
    return replace(deed, scores={**scores, "question": 1.0}) if doubted or inverted else deed


def _is_a_name(deed: Deed) -> bool:
    return bool(deed.mentions) and not content_words(_masked(deed.text, deed.mentions, ""))


def _goes_on(last: Deed, deed: Deed, clause: lines.Clause) -> bool:
    """Whether the clause only finishes the one before."""
    if clause.spoken:
        return last.verb in ("ask", "sway", "more", "approach", "insult", "give", "attack")
    if last.verb == "more":
        return False
    # "Here, these boots are yours" has its verb in one clause and its object in the next.
    completes = last.verb in verbs.LISTING and clause.joint and deed.verb in ("claim", last.verb)
    completes = completes and not any(m.keys[0].kind == "thing" for m in last.mentions)
    echoes = deed.verb == last.verb != "go" and not deed.mentions and not lines.objects(deed.text)
    if deed.verb == "more" or _is_a_name(deed) or completes or (echoes and "?" not in last.text):
        return True
    if not clause.joint or lines.has_own_subject(clause.text):
        return False
    sure = sorted(last.scores.values())[-2] < last.scores[last.verb] - _LEAD
    if sure and (last.verb == "claim" or (last.verb == "nothing" and clause.joint == "and")):
        return True
    unsure = deed.scores[deed.verb] < _SURE
    return deed.verb in ("claim", "impossible") or (unsure and not deed.mentions)


def _masked(text: str, mentions: tuple[Mention[Ref], ...], mask: str = "{{{}}}") -> str:
    """With {person} or {thing} for each name, as in the examples."""
    for each in reversed(mentions):
        text = f"{text[: each.start]}{mask.format(each.keys[0].kind)}{text[each.end :]}"
    return text
