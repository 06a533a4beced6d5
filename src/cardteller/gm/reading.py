"""A player's line, read once into deeds: a verb for each clause, and the names in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from cardteller.core.text import clip
from cardteller.gm import verbs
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


def read(line: str, names: Mapping[Ref, list[str]], library: Library) -> list[Deed]:
    from cardteller.gm.precedents import verb_likeness, vocabulary  # it loads numpy

    def scored(text: str, spoken: bool = False) -> Deed:
        mentions = tuple(find_mentions(text, names))
        masked = _masked(text, mentions)
        scores = verb_likeness(f"'{masked}'" if spoken else masked, library)
        # A noun that no example has can drown the verb, so the clause is also read without it.
        if not spoken and (unlisted := lines.objects(masked)):
            plain = verb_likeness(
                masked.replace(unlisted[0].partition(" ")[2], "other one"), library
            )
            scores = {verb: (score + plain[verb]) / 2 for verb, score in scores.items()}
        return Deed(
            text, mentions, {v: scores[v] for v in (*verbs.SPOKEN, "claim")} if spoken else scores
        )

    known = {word for each in names.values() for name in each for word in all_words(name)}
    english = MiniLM().words() if library.embed([]) is not None else ()
    line = lines.respelt(clip(line, _LINE_WORDS), known, vocabulary(), english)
    deeds: list[Deed] = []
    for clause in _addressed(lines.clauses(line), names):
        deed, last = scored(clause.text, clause.spoken), deeds[-1] if deeds else None
        if clause.spoken and ("?" in clause.text or clause.text != line.rstrip(".!")):
            deed = replace(deed, scores={v: deed.scores[v] for v in verbs.SPOKEN})
        elif deed.verb == "claim" and (
            "?" in clause.text or deed.scores["question"] > deed.scores["claim"] - _LEAD
        ):
            deed = replace(deed, scores={**deed.scores, "question": 1.0})
        if last and clause.joint and last.verb in verbs.LISTING and _is_a_name(deed):
            deeds.append(replace(deed, scores=last.scores))
        elif last and _goes_on(last, deed, clause):
            whole = scored(f"{last.text} {clause.joint} {clause.text}")
            # "I tell him" is only as bold as the speech that follows it.
            talks = clause.spoken and last.verb not in ("give", "attack")
            deeds[-1] = replace(whole, scores=deed.scores if talks else last.scores)
        elif last and clause.joint and "?" in clause.text and _is_a_name(last):
            deeds[-1] = replace(scored(f"{last.text}, {clause.text}"), scores=deed.scores)
        elif last and last.verb == "more":
            deeds[-1] = deed
        else:
            deeds.append(deed)
    return deeds[:DEEDS_TO_A_LINE]


def _addressed(
    clauses: list[lines.Clause], names: Mapping[Ref, list[str]]
) -> Iterator[lines.Clause]:
    """A line that opens with somebody's name and a comma is said to them, or told of them."""
    first = clauses[0].text if len(clauses) > 1 and clauses[1].joint == "," else ""
    called = Deed(first, tuple(find_mentions(first, names)), {})
    if _is_a_name(called) and called.mentions[0].keys[0].kind == "person" and "?" not in first:
        yield lines.Clause(", ".join(clause.text for clause in clauses), "", spoken=True)
    else:
        yield from clauses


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
