"""Finding what a description refers to in the state. Its parts are operations on sets, in which
each object has a probability of being a member."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.reader.catalogue import IS
from lang_grounding.inference.reader.descriptions import Description
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.scene import Scene
from lang_grounding.inference.reader.skills import Skill
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.spans.coreference import is_possessive, is_pronoun, is_singular
from lang_grounding.spans.spans import Mention, Role
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.world.expressions import Expr
from lang_grounding.world.words import Conjunction, words

LIKELY = 0.5
NEGLIGIBLE = 1e-3
MAX_ANTECEDENTS = 4


@dataclass
class Discourse:
    """What the command has settled so far. Objects go by their numbers."""

    agent: list[int]  # the robot that is to act; empty if the world leaves it implicit
    start: int  # its place, or -1
    here: int  # where it will be by then
    earlier: list[int]  # the objects of the previous command
    was_sent: bool = False  # the last thing that it was told was to go there
    has_moved: bool = False
    skill: Skill | None = None  # of the task before
    is_referred_to: bool = False  # a pronoun follows the span that is being read
    focus: list[int] = field(default_factory=list)  # the objects of this command's tasks
    bound: dict[Mention, tuple[int, ...]] = field(default_factory=dict)
    levels: dict[Expr, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Extent:
    """One way to take a description."""

    chances: Array  # for each object
    quantity: Part | None
    origin: str = ""  # of a pronoun: how its antecedent was found
    is_settled: bool = False  # an earlier task has fixed the objects
    used: tuple[Mark, ...] = ()


def is_reference(description: Description) -> bool:
    is_bare = description.quantity is None and is_pronoun(description.mention)
    return description.quantity is Part.REFERENCE or is_bare


@dataclass(frozen=True)
class Resolver:
    """`skills` may account for words, as `light_on` does for "light" in "the hall light"."""

    links: Links
    discourse: Discourse
    skills: Sequence[Skill] = ()
    is_in_antecedent: bool = False  # its own pronouns are not followed, or they might lead back

    @property
    def _scene(self) -> Scene:
        return self.links.scene

    def extents(self, head: Description, more: Sequence[Description] = ()) -> Iterator[Extent]:
        """`more` narrows it too. A pronoun has an extent for each thing that it may stand for."""
        qualifiers = [*head.qualifiers, *more]
        used = tuple(
            mark
            for part in (*head.parts, *(part for each in more for part in each.parts))
            for mark in part.marks
            if mark.kind is not Part.COMPARE or self.measure(part)
        )
        if not is_reference(head):
            yield Extent(
                self._excepted(head, self._named(head, qualifiers)), head.quantity, used=used
            )
            return
        for extent in self._antecedents(head):
            chances = extent.chances * self._narrowing(qualifiers, head.is_many)
            yield replace(extent, chances=self._excepted(head, chances), used=used)

    def chances(self, description: Description, more: Sequence[Description] = ()) -> Array:
        first = next(self.extents(description, more), None)
        return first.chances if first else np.zeros(self._scene.size)

    def narrowing(self, qualifiers: Sequence[Description]) -> Array:
        return self._narrowing(qualifiers, True)

    def _antecedents(self, pronoun: Description) -> Iterator[Extent]:
        """The tagger's choices, and then whatever else has been spoken of."""
        utterance, discourse = self.links.utterance, self.discourse
        ranked = [utterance.spans.mentions[index] for index in pronoun.mention.antecedents]
        earlier = [
            each.mention for each in utterance.heads if each.mention.end <= pronoun.mention.start
        ]
        for mention in dict.fromkeys([*ranked, *earlier[::-1][:MAX_ANTECEDENTS]]):
            origin = (
                f"antecedent {min(ranked.index(mention), 2) if mention in ranked else 'unranked'}"
            )
            named = utterance.described.get(mention)
            if mention == pronoun.mention:
                yield self._group(discourse.earlier, pronoun, "antecedent 0")
            elif mention in discourse.bound:
                yield self._group(discourse.bound[mention], pronoun, origin)
            elif named and not (is_reference(named) or self.is_in_antecedent):
                yield replace(self, is_in_antecedent=True)._unsettled(named, pronoun, origin)
        yield self._group(
            self.links.spelt_before(pronoun.mention.start), pronoun, "antecedent spelt"
        )
        yield self._group(discourse.focus or discourse.earlier, pronoun, "antecedent in focus")

    def _group(self, objects: Sequence[int], pronoun: Description, origin: str) -> Extent:
        chances = np.zeros(self._scene.size)
        chances[list(objects)] = 1
        return Extent(chances, None if is_singular(pronoun.mention) else Part.ALL, origin, True)

    def _unsettled(self, antecedent: Description, pronoun: Description, origin: str) -> Extent:
        """It was named in a remark, or in a span that is yet to be read."""
        if is_singular(pronoun.mention):
            is_any = antecedent.quantity is Part.ANY
            return Extent(self.chances(antecedent), Part.ANY if is_any else None, origin)
        listed = self.links.utterance.list_of(antecedent)
        each = [self.chances(own) for own in listed if not is_reference(own)]
        least = min(own.max(initial=0) for own in each)
        chances = least * np.max([own / max(own.max(), NEGLIGIBLE) for own in each], axis=0)
        return Extent(chances, Part.ALL, origin)

    def _named(self, head: Description, qualifiers: Sequence[Description]) -> Array:
        said = head.words
        if head.comparison and not self.measure(head):  # "the bigger box" may be called so
            said = tuple(sorted({*said, *self.links.words_of(head.comparison)}))
        fit, of_the_skill = self.links.fit(said, self.skills)
        if head.items:  # but "lost and found" may be one name
            each = [self.links.fit(item, self.skills)[0] for item in head.items]
            is_list = len({own.argmax() for own in each}) == len(each)
            least = min(own.max() for own in each)
            if is_list and least > LIKELY * fit.max():
                fit = least * np.max([own / own.max() for own in each], axis=0)
        chances = fit * self._narrowing(qualifiers, head.is_many)
        if qualifiers and self.links.is_in_skills(said, self.skills):
            of_the_skill = min(1.0, of_the_skill + float(fit.max()))
        if of_the_skill > NEGLIGIBLE:  # "the light in the hall" is then the hall
            chances = np.maximum(chances, of_the_skill * self._narrowing(qualifiers, True, True))
        if is_possessive(head.mention):
            chances = self._owned(head, chances)
        if head.labels:
            chances = chances * self._in_range(head.labels, chances > LIKELY * chances.max())
        if head.quantity is Part.OTHER:
            chances[self.discourse.focus or self.discourse.earlier] = 0
        return np.asarray(chances)

    def _owned(self, head: Description, chances: Array) -> Array:
        """ "Its valve" is that of something just spoken of, if one of those has any."""
        spoken_of = self.discourse.focus or self.links.spelt_before(head.mention.start)
        owners = np.zeros(self._scene.size)
        owners[spoken_of or self.discourse.earlier] = 1
        owned = chances * np.maximum(owners, self._scene.within(owners))
        return owned if owned.max() > LIKELY * chances.max() else chances

    def _excepted(self, head: Description, chances: Array) -> Array:
        """An exception that fits none of the set was not understood, so nothing is left."""
        for exception in head.exceptions:
            among, anchors = chances > LIKELY * chances.max(initial=0), self.chances(exception)
            if is_pronoun(exception.mention) and exception.qualifiers:  # "the one in the hall"
                anchors = self._narrowing(exception.qualifiers, True, or_itself=True)
            named = self.compared(exception, anchors * among)
            if exception.is_negated and named.max(initial=0) < LIKELY < anchors.max(initial=0):
                continue  # "the mug, not the plate"
            if named.max(initial=0) < LIKELY * anchors.max(initial=0):  # "all but upstairs"
                named = self._scene.within(anchors) * among
            best = named.max(initial=0)
            chances = chances * min(1, 3 * best) * (1 - named / max(best, NEGLIGIBLE))
        return chances

    def _narrowing(
        self, qualifiers: Sequence[Description], is_set: bool, or_itself: bool = False
    ) -> Array:
        """In "the mug by the book on the desk", either the mug or the book is on the desk."""
        qualifiers = [each for each in qualifiers if each.words or each.labels]
        if not qualifiers:
            return np.ones(self._scene.size)
        first, *rest = qualifiers
        own, others = self._related(first, (), or_itself), self._narrowing(rest, is_set, or_itself)
        if not rest:
            return own
        if rest[0].conjunction is Conjunction.OR and not first.is_negated:
            return np.asarray(np.maximum(own, others))
        if is_set and rest[0].conjunction and self._are_places([first, rest[0]]):
            either = np.maximum(own, others) * min(own.max(), others.max())
            return np.asarray(either if (own * others).max() < LIKELY else own * others)
        if first.is_negated or rest[0].conjunction:
            return np.asarray(own * others)
        return np.asarray(np.maximum(own * others, self._related(first, rest, or_itself)))

    def _are_places(self, qualifiers: Sequence[Description]) -> bool:
        """Nothing is in both the hall and the study, so "and" between them joins two sets."""
        chances = (self.links.relation_chances(each)[IS] for each in qualifiers)
        return max(chances) < LIKELY and not any(each.is_negated for each in qualifiers)

    def _related(
        self, qualifier: Description, rest: Sequence[Description], or_itself: bool
    ) -> Array:
        """Such as the things that are left of the bowl."""
        # No skill may account for its words, or "that are open" would say nothing.
        plain = self if or_itself else replace(self, skills=())
        anchors = plain.compared(qualifier, plain.chances(qualifier, rest))
        found = np.zeros(self._scene.size)
        for relation, chance in self.links.relation_chances(qualifier).items():
            if chance > NEGLIGIBLE:
                found += chance * self._scene.related(relation, anchors)
        if qualifier.role == Role.SOURCE:  # the speaker may know better than the robot
            found = np.maximum(found, anchors.max() * self._scene.is_mislaid)
        if or_itself:
            found = np.maximum.reduce([found, anchors, self._scene.within(anchors)])
        return np.asarray((1 - found) * anchors.max() if qualifier.is_negated else found)

    def _in_range(self, ends: Sequence[str], among: Array) -> Array:
        """Both ends must be among the things that fit."""

        def order(label: str) -> tuple[bool, int, str]:
            return label.isdecimal(), len(label), label

        low, high = sorted(map(order, ends))
        labels = [
            [word for word in words(name) if word.isdecimal() == low[0]][-1:]
            for name in self._scene.catalogue.objects
        ]
        if not all([end] in compress(labels, among) for end in ends):
            return np.zeros(self._scene.size)
        return np.array([bool(own) and low <= order(own[0]) <= high for own in labels], float)

    def measure(self, description: Description) -> tuple[Array, float] | None:
        """Of a comparison: each object's number, or NaN; and 1 if more is wanted, or else -1."""
        if not description.comparison:
            return None
        chances = self.links.measure_chances(description.comparison)
        function, hint = max(chances, key=chances.__getitem__)
        values = self._scene.measured(function, self.discourse.here)
        if chances[function, hint] < LIKELY or np.isnan(values).all():
            return None
        return values, 1.0 if hint is Hint.MORE else -1.0

    def compared(self, description: Description, chances: Array) -> Array:
        """Keep what is beyond the number that was said, or else the extremes. A thing that is
        just on the limit may or may not be meant."""
        measure = self.measure(description)
        among = chances >= LIKELY * chances.max(initial=0)
        if not (measure and description.comparison and among.any()):
            return chances
        values, sign = measure
        scores = np.nan_to_num(sign * values, nan=-np.inf)
        limits = self.links.utterance.numbers_in(description.comparison)
        limits = [each for each in limits if each != description.count]
        if len(limits) == 1:
            return np.asarray(chances * (1 + np.sign(scores - sign * limits[0])) / 2)
        ranked = np.sort(scores[among])[::-1]
        last = ranked[: max(1, int(description.count or 1))][-1]
        is_clear = not limits and (description.count or description.quantity is not Part.ALL)
        if not (is_clear and np.isfinite(last)):
            return np.zeros_like(chances)
        return np.where(among & (scores >= last), chances, 0)
