"""The ways to read a span as one skill: a purpose for each description, and objects for slots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from itertools import combinations, islice, pairwise, product
from typing import NamedTuple

from lang_grounding.inference.lifted import Kind
from lang_grounding.inference.reader.descriptions import Description, in_lists
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.resolution import Discourse, Resolver
from lang_grounding.inference.reader.skills import Skill
from lang_grounding.inference.reader.slots import LEAST_FIT, Features, Filling, Slot, log, summed
from lang_grounding.spans.spans import Mention, Role, Span, lies_in
from lang_grounding.spans.speech_acts import Mark, Part

FIT_REACH = 3.5  # in nats, below the best
MAX_ASSIGNMENTS, MAX_FILLED = 200, 80


class Purpose(Enum):
    """What a description does in a reading."""

    FILLS = "it fills a slot"
    NARROWS = "it narrows what fills a slot"
    SKILL = 'it names a part of the skill: "take a photo"'
    MEANS = 'it names what the skill cannot be done without: "wash it in the sink"'
    START = 'it names where the robot is: "go from the hall"'
    PARTY = 'it names the speaker or the robot: "make me a coffee"'
    AMOUNT = "it is a measure"


class Option(NamedTuple):
    purpose: Purpose
    slot: int = -1
    chance: float = 1.0


@dataclass(frozen=True)
class Candidate:
    skills: tuple[Skill, ...]  # its own, then those for qualities that a thing is to be given
    fillings: tuple[Filling, ...]
    features: Features
    bound: dict[Mention, int] = field(default_factory=dict)  # the slot that each mention fills
    used: tuple[Mark, ...] = ()

    @property
    def fit(self) -> float:
        """The log of the probability that all its descriptions fit."""
        return _fit(self.features)

    @property
    def fills_all(self) -> bool:
        """Tell whether a description fills every slot but the robot's."""
        return not any(name.startswith("unsaid") for name in self.features)

    @property
    def is_indirect(self) -> bool:
        """It takes the place of something that was named, or what is in it."""
        return any(map(self.features.get, ("its place", "its contents", "narrowed")))


def _fit(features: Features) -> float:
    """Of the descriptions that fill slots, and of the others."""
    return features.get("fit", 0.0) + features.get("other fit", 0.0)


class Candidates:
    def __init__(
        self,
        links: Links,
        discourse: Discourse,
        span: Span,
        skills: tuple[Skill, ...],
        least_fit: float,
    ) -> None:
        self._links, self._discourse, self._span, self._skills = links, discourse, span, skills
        self._task, self._scene = skills[0].task, links.scene
        self._resolver = Resolver(links, discourse, skills)
        positions = range(len(self._task.members))
        self._slots = [Slot(links, discourse, span, skills, each) for each in positions]
        self._best_fit = self._least_fit = least_fit
        self._fillings = cache(self._fill)

    def __iter__(self) -> Iterator[Candidate]:
        utterance = self._links.utterance
        heads, strays = utterance.heads_of(self._span), utterance.strays_of(self._span)
        for count in range(len(strays) + 1):
            for taken in combinations(strays, count):
                own = sorted([*heads, *taken], key=lambda each: each.mention.start)
                yield from self.of(own, self._stray_features(strays, taken))
        if (loose := in_lists(heads, loosely=True)) != in_lists(heads):
            yield from self._of_lists(loose, {"loose list": 1.0})
        if not heads:  # as in "wash and dry the plates"
            later = [each for each in utterance.spans.spans if each.start >= self._span.end]
            for span in later[:1]:
                shared = [each for each in utterance.heads_of(span) if each.role == Role.THING]
                yield from self.of(shared, {"shared": 1.0}) if shared else ()
        # The tagger knows no world, and may take the goal of "put the mug on the desk" for where
        # the mug is.
        for index, head in enumerate(heads):
            for cut in range(len(head.qualifiers))[-2:]:
                goal, *rest = head.qualifiers[cut:]
                kept = replace(head, qualifiers=head.qualifiers[:cut])
                parted = [kept, replace(goal, qualifiers=rest) if rest else goal]
                yield from self.of(
                    [*heads[:index], *parted, *heads[index + 1 :]], {"detached": 1.0}
                )

    def _stray_features(
        self, strays: Sequence[Description], taken: Sequence[Description]
    ) -> Features:
        """A thing that is named outside the span may belong to it, or only to a remark."""
        asides = self._links.utterance.spans.marked(Part.ASIDE)
        is_aside = (any(lies_in(each.mention, mark) for mark in asides) for each in strays)
        pairs = zip(strays, is_aside, strict=True)
        return summed(*({f"stray taken {s in taken} aside {aside}": 1.0} for s, aside in pairs))

    def of(self, heads: Sequence[Description], features: Features) -> Iterator[Candidate]:
        return self._of_lists(in_lists(heads), features)

    def _of_lists(
        self, lists: Sequence[list[Description]], features: Features
    ) -> Iterator[Candidate]:
        assignments = product(*(self._options(tuple(each)) for each in lists))
        for options in islice(assignments, MAX_ASSIGNMENTS):
            yield from self._filled(list(zip(lists, options, strict=True)), features)

    def _options(self, heads: tuple[Description, ...]) -> list[Option]:
        first, slots = heads[0], range(len(self._slots))
        options = [Option(Purpose.FILLS, each) for each in slots if self._fillings(each, heads, ())]
        if first.value:
            return [*options, Option(Purpose.AMOUNT)]
        if first.role not in (Role.THING, Role.QUALIFIER):
            options += [Option(Purpose.NARROWS, n) for n in slots if not self._slots[n].is_robot]
        if len(heads) == 1 and not first.exceptions:
            options += [each for each in self._outside_slots(first) if each.chance > LEAST_FIT]
        return options

    def _outside_slots(self, head: Description) -> Iterator[Option]:
        scene, chances = self._scene, self._resolver.chances(head)
        if not head.qualifiers:
            yield Option(Purpose.SKILL, chance=self._links.fit(head.words, self._skills)[1])
        heads = self._links.utterance.heads_of(self._span)
        is_needless = self._task.kind not in (Kind.PLACING, Kind.HOLDING) or len(heads) > 2
        if self._links.is_me(head.words) and not scene.speaker_trail and is_needless:
            yield Option(Purpose.PARTY)
        for purpose, objects in (
            (Purpose.MEANS, scene.means(self._task)),
            (Purpose.START, [self._discourse.here] if self._discourse.here >= 0 else []),
            (Purpose.PARTY, [*scene.speaker_trail[:1], *scene.robot]),
        ):
            chance = chances[objects].max(initial=0) / max(1, chances.sum() / 2)
            is_the_goal = head.role == Role.GOAL and self._task.kind is Kind.POSITION
            if not is_the_goal and (purpose is not Purpose.START or head.role != Role.THING):
                yield Option(purpose, chance=float(chance))

    def _fill(
        self, slot: int, heads: tuple[Description, ...], more: tuple[Description, ...]
    ) -> list[Filling]:
        return self._slots[slot].named(heads, more)

    def _filled(
        self, assigned: Sequence[tuple[list[Description], Option]], common: Features
    ) -> Iterator[Candidate]:
        def having(purpose: Purpose, slot: int = -1) -> list[list[Description]]:
            return [own for own, option in assigned if option[:2] == (purpose, slot)]

        for (before, first), (after, second) in pairwise(assigned):
            # In "on the desk in the kitchen", the kitchen narrows the desk if it narrows anything.
            is_chain = before[0].role in (Role.GOAL, Role.QUALIFIER) and after[0].role == Role.GOAL
            if (
                is_chain
                and second.purpose is Purpose.NARROWS
                and first.slot not in (-1, second.slot)
            ):
                return
        is_plural = any(own[0].is_many for own in having(Purpose.SKILL))
        by_slot = []
        for number, slot in enumerate(self._slots):
            named = having(Purpose.FILLS, number)
            more = tuple(head for own in having(Purpose.NARROWS, number) for head in own)
            if len(named) > 1:
                return
            if named:
                by_slot.append(self._fillings(number, tuple(named[0]), more))
            else:
                by_slot.append(self._by_default(slot, more, is_plural))
        features = summed(common, *(self._features(own[0], option) for own, option in assigned))
        fills = [(own, option.slot) for own, option in assigned if option.purpose is Purpose.FILLS]
        bound = {head.mention: slot for own, slot in fills for head in own}
        values = tuple(head.value for own, _ in fills for head in own if head.value)
        for fillings in islice(product(*by_slot), MAX_FILLED):
            fit = _fit(features) + sum(_fit(each.features) for each in fillings)
            self._best_fit = max(self._best_fit, fit)
            if fit < max(self._best_fit - FIT_REACH, self._least_fit):
                continue
            total = summed(features, *(each.features for each in fillings))
            used = values + tuple(mark for each in fillings for mark in each.used)
            yield Candidate(self._skills, fillings, total, bound, used)

    def _by_default(
        self, slot: Slot, more: Sequence[Description], is_plural: bool
    ) -> list[Filling]:
        if slot.is_robot:
            return [Filling(tuple(self._discourse.agent))]
        return slot.unsaid(more, is_plural)

    def _features(self, head: Description, option: Option) -> Features:
        is_detached = head.role == Role.QUALIFIER and option.purpose is Purpose.FILLS
        role = "value" if head.value else Role.GOAL.value if is_detached else head.role
        use = f"{role} {option.purpose.name}"
        if option.slot >= 0:
            use += f" {self._slot_name(option.slot)}"
        return {use: 1.0, f"{use} {self._task.kind.name}": 1.0, "other fit": log(option.chance)}

    def _slot_name(self, slot: int) -> str:
        if self._slots[slot].is_robot:
            return "robot"
        if self._task.kind is Kind.PLACING:
            is_first = self._scene.structure.placings[self._task.symbol] == slot + 1
        else:
            is_first = all(each.is_robot for each in self._slots[:slot])
        return "first" if is_first else "later"
