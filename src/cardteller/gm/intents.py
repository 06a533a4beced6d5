"""A deed, aimed at what the scene holds. Everything downstream works from these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from cardteller.gm import verbs
from cardteller.gm.likeness import likeness
from cardteller.gm.reading import Deed
from cardteller.language import lines
from cardteller.library.library import Library
from cardteller.world.entries import Kind
from cardteller.world.sight import charted
from cardteller.world.world import Ref, World, hands

_CLOSE = 0.2  # how far behind the best a verb may be and still be meant
_UNSURE = 0.35  # below this, none of the likeliest verbs is ruled out
_GRAVE_DOUBT = 0.3  # below this, the reading that does least harm is taken
_FITS = 0.12  # what a verb gains by having something here to act on
_ALIKE = 0.36  # the likeness from which a description means an entry
_PERHAPS = 0.22  # the same, where there is other evidence
_ROOM = 0.25  # how far behind the best a small model's verb may be
_VAGUER = 0.2
_MOST_VERBS = 4


@dataclass(frozen=True)
class Intent:
    verb: str
    words: str
    named: tuple[Ref, ...] = ()  # its target, tool and topic, in the order given
    unlisted: str = ""  # what it is aimed at, if the world has no such entry
    doubt: tuple[Ref, ...] = ()  # what it might be aimed at, if that isn't clear

    def first(self, *kinds: Kind, among: Iterable[Ref] | None = None) -> Ref | None:
        """The first that is named, of the first of these kinds that any is."""
        allowed = set(self.named if among is None else among)
        return next((r for k in kinds for r in self.named if r.kind == k and r in allowed), None)


class Command(NamedTuple):
    verb: str
    named: tuple[Ref, ...] = ()


class Chooser(Protocol):
    """A model, asked which plain command the words come to."""

    trusted: bool  # a small model is not, and the examples must bear it out

    def __call__(self, words: str) -> Command | None: ...


def scene(world: World, seat: str) -> list[Ref]:
    """What the seat's character could touch or speak to."""
    here = world.party[seat]
    holders = (here, hands(seat), *world.people_at(here))
    others = (hands(each) for each in world.together(seat) if each != seat)
    return [
        *(Ref("person", id_) for id_ in (*world.people_at(here), *others)),
        *(Ref("thing", id_) for holder in holders for id_ in world.things_at(holder)),
        *(Ref("obstacle", id_) for id_ in world.obstacles_at(here)),
        Ref("place", here),
    ]


def aim(
    deed: Deed, world: World, seat: str, library: Library, choose: Chooser | None = None
) -> Intent:
    sights = _Sights(deed, world, seat, library)
    best = deed.scores[deed.verb]
    likely = sorted(deed.scores, key=lambda verb: -deed.scores[verb])[:_MOST_VERBS]
    readings = {
        v: sights.intent(v) for v in likely if deed.scores[v] >= best - _CLOSE or best < _UNSURE
    }
    support = {v: deed.scores[v] + _FITS * sights.fit(readings[v]) for v in readings}
    mild = [verb for verb in readings if verb not in (*verbs.GRAVE, "more", "impossible")]
    verb = max(mild if mild and best < _GRAVE_DOUBT else readings, key=support.__getitem__)
    if verb == "sway" and "antic" in readings and not (sights.named or sights.has_somebody):
        verb = "antic"  # a pretence that is put to nobody
    # What is let go of toward somebody is given.
    intent = sights.intent("give") if verb == "drop" and sights.has_somebody else readings[verb]
    chosen = choose(deed.text) if choose and sights.is_doubtful(intent) else None
    if not (choose and chosen and (choose.trusted or sights.bears_out(intent, chosen))):
        return intent
    if not chosen.named:
        return Intent(chosen.verb, deed.text, unlisted="".join(sights.objects[:1]))
    return Intent(chosen.verb, deed.text, tuple(dict.fromkeys([*chosen.named, *sights.named])))


class _Sights:
    """What a deed's names, pronouns and descriptions may mean, seen from where the seat stands."""

    def __init__(self, deed: Deed, world: World, seat: str, library: Library) -> None:
        self._deed, self._world, self._seat, self._library = deed, world, seat, library
        self._here = scene(world, seat)
        self._known = [*self._here, *(Ref("place", id_) for id_ in charted(world))]
        self._focus = [ref for ref in world.focus.get(seat, ()) if ref in self._known]
        self.named = self._named(())
        bare = deed.text
        for each in reversed(deed.mentions):
            bare = f"{bare[: each.start]} , {bare[each.end :]}"
        self.objects = lines.objects(bare)
        self._bare = bare

    @property
    def has_somebody(self) -> bool:
        people = [ref for ref in self._here if ref.kind == "person"]
        meant = {"he", "she"} & set(lines.pronouns(self._bare.partition(" my ")[0]))
        return any(ref in people for ref in self.named) or bool(people and meant)

    def intent(self, verb: str) -> Intent:
        kinds = verbs.AIMS.get(verb, ())
        intent = Intent(verb, self._deed.text, self._named(kinds))
        if verb in verbs.WITH_SOMEBODY:
            intent = replace(self._with_somebody(intent), doubt=())
        if kinds[:1] == ("person",):
            return self._with_somebody(intent, kinds)
        aimed = intent.first(*kinds, among=self.candidates(verb))
        # A tool alone says nothing of what it is used on.
        tool = aimed and aimed.kind == "thing" and verb in ("force", "use")
        if (
            not kinds
            or (aimed and not tool)
            or (intent.first(*kinds) and not self.objects and not tool)
        ):
            return intent
        candidates = [ref for ref in self.candidates(verb) if ref not in intent.named]
        parts = [ref for ref in candidates if ref.kind != "place" or verb != "break"]
        found = self._described(parts, self.objects) or self._meant(candidates, verb)
        if verb in ("force", "pass") and (not found or found == self._here[-1]):
            barriers = [ref for ref in candidates if ref.kind == "obstacle"]
            found = self._described(barriers, self.objects, _PERHAPS) or found  # by a part of it
        if found:
            return replace(intent, named=(found, *intent.named))
        if self.objects:
            return replace(intent, unlisted=self.objects[0])
        primary = [ref for ref in candidates if ref.kind == kinds[0]]
        if aimed or verb in ("examine", "search", "question", "go", "approach", "break", "use"):
            return intent
        # Nothing leaves a player's hands on a guess.
        if len(primary) == 1 and verb not in ("drop", "give"):
            return replace(intent, named=(primary[0], *intent.named))
        return replace(intent, doubt=tuple(primary))

    def fit(self, intent: Intent) -> float:
        kinds = verbs.AIMS.get(intent.verb, ())
        if not kinds or intent.verb == "question":
            return 1.0 if intent.verb == "antic" and self.named else 0.5
        found = intent.first(*kinds, among=self.candidates(intent.verb))
        lacks = intent.verb in verbs.WITH_SOMEBODY and not intent.first("person", among=self._here)
        return 0.0 if lacks or not found else 1.0 if found in self.named else 0.5

    def is_doubtful(self, intent: Intent) -> bool:
        """Whether a model might read it better. It is no judge of speech, questions or claims."""
        if self._deed.spoken or intent.verb in (*verbs.QUESTIONS, "claim"):
            return False
        kinds = verbs.AIMS.get(intent.verb, ())
        unaimed = intent.doubt or (intent.unlisted and intent.verb not in ("examine", "search"))
        misnamed = kinds and intent.verb != "ask" and not intent.first(*kinds) and intent.named
        return self._deed.scores[intent.verb] < _UNSURE or bool(unaimed or misnamed)

    def bears_out(self, intent: Intent, chosen: Command) -> bool:
        """Whether the examples and the names in the line leave room for a small model's reading."""
        scores, aimed = self._deed.scores, chosen.named[:1]
        if (
            chosen.verb in (*verbs.IDLE, "antic", "wait")
            or scores[chosen.verb] < max(scores.values()) - _ROOM
        ):
            return False
        if not aimed:
            return bool(self.objects) and lines.is_indefinite(self.objects[0])
        people = [ref for ref in self.named if ref.kind == "person"]
        if people and any(ref.kind == "person" and ref not in people for ref in chosen.named):
            return False
        if aimed[0] in self.named:
            return True
        # It likes to find a listed thing in any words at all.
        rivals = [ref for ref in self.named if ref.kind == aimed[0].kind and ref in self._here]
        described = [o for o in self.objects if not lines.is_indefinite(o)]
        fit = self._fits(aimed, described).get(aimed[0], 0)
        by_pronoun = not described and aimed[0] == self._meant(aimed, chosen.verb)
        return (not rivals or aimed[0].kind == "place") and (by_pronoun or fit >= _PERHAPS)

    def candidates(self, verb: str) -> list[Ref]:
        """The entries that this verb could act on now."""
        world, own = self._world, self._world.carried(self._seat)
        moving = verb in ("go", "approach", "pass")

        def suits(ref: Ref) -> bool:
            if ref.kind == "place":
                return (ref.id != world.party[self._seat]) == moving or verb == "question"
            if ref.kind == "thing" and verb == "give":
                return ref.id in own or (
                    ref in self._focus and world.things[ref.id].at in world.places
                )
            if ref.kind == "thing" and verb in ("take", "steal", "request", "drop"):
                return (ref.id in own) == (verb == "drop")
            return not (ref.kind == "thing" and moving and ref.id in own)

        kinds = verbs.AIMS.get(verb, ())
        return [r for k in kinds for r in dict.fromkeys(self._known) if r.kind == k and suits(r)]

    def _named(self, kinds: Sequence[Kind]) -> tuple[Ref, ...]:
        """Where a word names several entries, it is one that is at hand and suits the verb."""

        def rank(ref: Ref) -> tuple[bool, bool, bool, bool]:
            return (
                ref not in self._known,
                ref.kind not in kinds,
                ref not in self._here,
                ref not in self._focus,
            )

        return tuple(dict.fromkeys(min(each.keys, key=rank) for each in self._deed.mentions))

    def _with_somebody(self, intent: Intent, kinds: Sequence[Kind] = ("person",)) -> Intent:
        """With whom it is aimed at: named, described, spoken to last, or alone here."""
        here = [ref for ref in self._here if ref.kind in kinds]
        lead, topic = lines.subject_of(self._deed.text)
        early = [m for m in self._deed.mentions if m.start < len(lead) or not topic]
        named = [ref for each in early for ref in each.keys if ref in intent.named]
        if found := next((ref for ref in named if ref in here), None):
            return replace(intent, named=(found, *intent.named))
        # Only what directly follows the verb is who is spoken to: the rest is what is said.
        opening = " ".join(self._bare.split()[:5])
        if not self._deed.mentions:
            opening = opening.partition(",")[0]
        called = [
            o
            for o in lines.objects(lines.subject_of(self._bare)[0])
            if " ".join(o.split()[:2]) in opening
        ]
        people = [ref for ref in here if ref.kind == "person" and ref.id not in self._world.down]
        found = self._described(here, called[:1]) or self._meant(people, "ask")
        if called and lines.is_indefinite(called[0]) and intent.verb == "ask":
            found = None
        talking = next((ref for ref in self._focus if ref in people), None)
        stranger = (
            bool(called) and lines.is_indefinite(called[0]) and not self._deed.text.endswith("?")
        )
        absent = [m for m in early if m.keys[0].kind == "person"]
        # In "ask Orla where Crane is" only Orla need be here, and in "where is Crane?" nobody.
        addressed = (
            any(0 < len(lead[: m.start].split()) <= 2 for m in absent) and not self._deed.spoken
        )
        elsewhere = bool(absent) and (
            (addressed and lines.is_command(lead.removeprefix("I ")))
            or intent.verb in (*verbs.WITH_SOMEBODY, "attack")
            or (not topic and not talking and len(people) != 1)
        )
        if absent and intent.verb in verbs.WITH_SOMEBODY:
            found = None
        if not found and not stranger and not elsewhere:
            npcs = [ref for ref in people if ref in self._world]
            found = talking or (npcs[0] if len(npcs) == 1 else None)
        if found:
            return replace(intent, named=(found, *intent.named))
        if called and intent.verb not in verbs.WITH_SOMEBODY and not elsewhere:
            return replace(intent, unlisted=called[0])
        return replace(intent, doubt=() if elsewhere else tuple(people))

    def _meant(self, candidates: Sequence[Ref], verb: str) -> Ref | None:
        """What a pronoun stands for: the last such entry dealt with, or else the only one."""
        for pronoun in lines.pronouns(self._bare):
            definite = [each for each in self.objects if not lines.is_indefinite(each)]
            if pronoun in ("it", "there") and (verb == "ask" or definite):
                continue
            agreeing = [ref for ref in candidates if self._agrees(ref, pronoun)]
            recent = [ref for ref in self._focus if ref in agreeing]
            # Nothing leaves a player's hands on a guess.
            if recent or (len(agreeing) == 1 and verb not in ("drop", "give")):
                return (recent or agreeing)[0]
        return None

    def _agrees(self, ref: Ref, pronoun: str) -> bool:
        if ref.kind == "person":
            person = self._world.people.get(ref.id)
            own = lines.pronoun_of(person.pronouns) if person else ""
            return pronoun == own or (not own and pronoun in ("he", "she", "they"))
        if ref.kind == "place":
            return pronoun in ("there", "it")
        return pronoun in ("it", "they") or (ref.kind == "obstacle" and pronoun != "there")

    def _described(
        self, candidates: Sequence[Ref], phrases: Sequence[str], least: float = _ALIKE
    ) -> Ref | None:
        """The entry that a phrase such as "the big red one" fits best, if it fits any."""
        scores = self._fits(candidates, phrases)
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and scores[best] >= least else None

    def _fits(self, candidates: Sequence[Ref], phrases: Sequence[str]) -> dict[Ref, float]:
        entries = [ref for ref in candidates if ref in self._world]
        texts = {ref: description(self._world, ref) for ref in entries}
        scores, own = dict.fromkeys(entries, 0.0), self._world.carried(self._seat)
        for phrase in phrases:
            by_name = likeness(phrase, {r: self._world[r].name for r in entries}, self._library)
            for ref, score in likeness(phrase, texts, self._library).items():
                # "A rope" is any rope, and so must be more like an entry to mean it.
                fit = max(score, by_name[ref]) - _VAGUER * lines.is_indefinite(phrase)
                fit += _VAGUER * (lines.is_owned(phrase) and ref.id in own)
                scores[ref] = max(scores[ref], fit)
        return scores


def description(world: World, ref: Ref) -> str:
    entry = world[ref]
    return ", ".join(filter(None, [entry.name, getattr(entry, "role", ""), entry.look]))
