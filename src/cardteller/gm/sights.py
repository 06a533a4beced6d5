"""What a deed is aimed at, if it is taken as this verb or that."""

from collections.abc import Sequence
from dataclasses import replace

from cardteller.gm import verbs
from cardteller.gm.descriptions import PERHAPS, Descriptions
from cardteller.gm.intents import Intent, scene
from cardteller.gm.reading import Deed
from cardteller.language import lines
from cardteller.library.library import Library
from cardteller.world.entries import Kind
from cardteller.world.sight import charted
from cardteller.world.world import Ref, World


class Sights:
    """What a deed's names, pronouns and descriptions may mean, seen from where the seat stands."""

    def __init__(self, deed: Deed, world: World, seat: str, library: Library) -> None:
        self._deed, self._world, self._seat = deed, world, seat
        self.descriptions = Descriptions(world, seat, library)
        self.here = scene(world, seat)
        self._known = [*self.here, *(Ref("place", id_) for id_ in charted(world))]
        self._focus = [ref for ref in world.focus.get(seat, ()) if ref in self._known]
        self.named = self._named(())
        bare = deed.text
        for each in reversed(deed.mentions):
            bare = f"{bare[: each.start]} , {bare[each.end :]}"
        self.objects = lines.objects(bare)
        self._bare = bare
        self._phrases = self.objects or ([] if deed.mentions else lines.bare_object(bare))
        # All that it speaks of, by name or otherwise.
        described = (self.descriptions.best(self.here, [each]) for each in self._phrases)
        self.pointed = tuple(dict.fromkeys([*self.named, *filter(None, described)]))

    @property
    def has_somebody(self) -> bool:
        people = [ref for ref in self.here if ref.kind == "person"]
        meant = {"he", "she"} & set(lines.pronouns(self._bare.partition(" my ")[0]))
        return any(ref in people for ref in self.pointed) or bool(people and meant)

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
        # In "hand it to the old man", the old man is no description of the gift.
        whom = [ref for ref in self.here if ref.kind == "person" and "person" not in kinds]
        phrases = [each for each in self._phrases if not self._is_of(each, whom)]
        if verb == "go" and phrases:  # "where they keep the horses" says more than its noun
            phrases.append(lines.whither(self._bare) or phrases[0])
        # A place's look speaks of what is in it, so the thing itself comes first.
        within = [ref for ref in parts if ref != self.here[-1]]
        found = self.meant(within, verb) if lines.opens_on_a_pronoun(self._bare) else None
        found = found if found in self._focus and kinds[0] == "thing" else None
        found = found or self.descriptions.best(within, phrases)
        found = found or self.descriptions.best(parts, phrases)
        found = found or self.meant(candidates, verb, phrases)
        if verb in ("force", "pass") and (not found or found.kind != "obstacle"):
            # By a part of it, or by what is done to it.
            barriers = [ref for ref in candidates if ref.kind == "obstacle"]
            clues = [*phrases, self._deed.text]
            found = self.descriptions.best(barriers, clues, PERHAPS) or found
        elif verb == "give" and not found:
            found = self.descriptions.best(parts, phrases, PERHAPS)
        elif verb in ("take", "steal", "request") and not found:
            # "The" speaks of something that the player has been shown.
            shown = [o for o in phrases[:1] if not self.descriptions.is_scenery(o)]
            found = self.descriptions.best(within, shown, PERHAPS)
        if found:
            return replace(intent, named=(found, *intent.named))
        if unlisted := [each for each in self.objects if each in phrases]:
            return replace(intent, unlisted=unlisted[0])
        primary = [ref for ref in candidates if ref.kind == kinds[0]]
        if aimed or verb in ("examine", "search", "question", "go", "approach", "break", "use"):
            return intent
        # Nothing leaves a player's hands on a guess.
        if len(primary) == 1 and verb not in ("drop", "give", "request"):
            return replace(intent, named=(primary[0], *intent.named))
        return replace(intent, doubt=tuple(primary))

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

    def _is_of(self, phrase: str, refs: Sequence[Ref]) -> bool:
        return self.descriptions.best(self.here, [phrase]) in refs

    def _named(self, kinds: Sequence[Kind]) -> tuple[Ref, ...]:
        """Where a word names several entries, it is one that is at hand and suits the verb."""

        def rank(ref: Ref) -> tuple[bool, bool, bool, bool]:
            return (
                ref not in self._known,
                ref.kind not in kinds,
                ref not in self.here,
                ref not in self._focus,
            )

        return tuple(dict.fromkeys(min(each.keys, key=rank) for each in self._deed.mentions))

    def _with_somebody(self, intent: Intent, kinds: Sequence[Kind] = ("person",)) -> Intent:
        """With whom it is aimed at: named, described, spoken to last, or alone here."""
        deed = self._deed
        here = [ref for ref in self.here if ref.kind in kinds]
        hearers = [
            r for r in here if self.descriptions.can_hear(r) and r.id not in self._world.down
        ]
        people = [ref for ref in hearers if ref.kind == "person"]
        lead, topic = lines.subject_of(deed.text)
        early = [m for m in deed.mentions if m.start < len(lead) or not topic]
        named = [ref for each in early for ref in each.keys if ref in intent.named and ref in here]
        if deed.spoken:
            found = self._hailed(hearers) or next((r for r in named if r.kind == "person"), None)
            found = found or self._likeliest(hearers, intent.verb)
            return _at(found, intent) if found else replace(intent, doubt=tuple(people))
        if named:
            return _at(named[0], intent)
        # In "ask Orla where Crane is" only Orla need be here, and in "where is Crane?" nobody.
        absent = [m for m in early if m.keys[0].kind == "person"]
        addressed = any(0 < len(lead[: m.start].split()) <= 2 for m in absent)
        if absent and intent.verb in verbs.WITH_SOMEBODY:
            return intent
        called = self._called()
        stranger = lines.is_indefinite(called) and not deed.text.endswith("?")
        found = self.descriptions.best(here, [called] if called else []) or self.meant(
            people, "ask"
        )
        if found and not (stranger and intent.verb == "ask"):
            return _at(found, intent)
        if absent and (
            intent.verb == "attack" or (addressed and lines.is_command(lead.removeprefix("I ")))
        ):
            return intent
        if not stranger and (found := self._likeliest(hearers, intent.verb, called)):
            return _at(found, intent)
        if called and intent.verb not in verbs.WITH_SOMEBODY:
            return replace(intent, unlisted=called)
        return replace(intent, doubt=tuple(people))

    def _called(self) -> str:
        """Only what directly follows the verb is who is spoken to: the rest is what is said."""
        opening = " ".join(self._bare.split()[:5])
        if not self._deed.mentions:
            opening = opening.partition(",")[0]
        phrases = lines.objects(lines.subject_of(self._bare)[0])
        return next((each for each in phrases if " ".join(each.split()[:2]) in opening), "")

    def _hailed(self, hearers: Sequence[Ref]) -> Ref | None:
        """Whom a speech calls by name, or "madam", or "kid"."""
        asides = lines.asides(self._deed.text)
        for each in self._deed.mentions:
            said = self._deed.text[each.start : each.end]
            if each.keys[0] in hearers and any(aside.endswith(said) for aside in asides):
                return each.keys[0]
        titles = [f"the {each}" for each in asides if self.descriptions.is_somebody(each)]
        return self.descriptions.best(hearers, titles)

    def _likeliest(self, hearers: Sequence[Ref], verb: str, called: str = "") -> Ref | None:
        """With no name to go by. Pressure is put on whoever is unwilling."""
        own = [ref for ref in hearers if ref in self._world]
        people = [ref for ref in own if ref.kind == "person"]
        if talking := next((ref for ref in self._focus if ref in hearers), None):
            return talking
        if len(own) == 1 or len(people) == 1:
            return (people or own)[0]
        if verb in ("sway", "attack", "insult"):
            for attitudes in (("hostile", "wary"), ("hostile",)):
                unwilling = [r for r in people if self._world.people[r.id].attitude in attitudes]
                if len(unwilling) == 1:
                    return unwilling[0]
        return self.descriptions.best(own, [called] if called else [], PERHAPS)

    def meant(self, candidates: Sequence[Ref], verb: str, rivals: Sequence[str] = ()) -> Ref | None:
        """What a pronoun stands for: the last such entry dealt with, or else the only one."""
        for pronoun in lines.pronouns(self._bare):
            definite = [o for o in rivals if o in self.objects and not lines.is_indefinite(o)]
            outranked = definite and not lines.opens_on_a_pronoun(self._bare)
            if pronoun in ("it", "there") and (verb == "ask" or outranked):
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


def _at(target: Ref, intent: Intent) -> Intent:
    return replace(intent, named=tuple(dict.fromkeys([target, *intent.named])))
