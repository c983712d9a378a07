"""The ways to fill one slot of a skill, each with the features that the ranker weighs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.lifted import Kind, is_stock
from lang_grounding.inference.reader.descriptions import Description
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.resolution import LIKELY, Discourse, Extent, Resolver
from lang_grounding.inference.reader.skills import Skill
from lang_grounding.spans.spans import Role, Span
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.world.words import Conjunction, sort_of

Features = dict[str, float]
LEAST_FIT = 0.01
MAX_RIVALS = 8  # objects that are each offered where one is wanted


def log(chance: float) -> float:
    return math.log(max(chance, 1e-5))


def summed(*parts: Features) -> Features:
    total: Features = {}
    for part in parts:
        for name, value in part.items():
            total[name] = total.get(name, 0.0) + value
    return total


@dataclass(frozen=True)
class Filling:
    """Objects for a slot: `wanted` of them will do, or else all are meant. With no objects, the
    robot would have to ask."""

    objects: tuple[int, ...]
    features: Features = field(default_factory=dict)
    wanted: int | None = None
    used: tuple[Mark, ...] = ()


class Slot:
    def __init__(
        self, links: Links, discourse: Discourse, span: Span, skills: Sequence[Skill], position: int
    ) -> None:
        """The first of the skills has the slot, and the others are to bring qualities about."""
        self._links, self._discourse, self._span = links, discourse, span
        self._scene, self._task = links.scene, skills[0].task
        self._resolver = Resolver(links, discourse, skills)
        structure, names = self._scene.structure, self._task.members[position]
        self.is_robot = names == (structure.robot,)
        if self.is_robot and not structure.settings.robot:
            names = structure.robots
        self.members = links.catalogue.mask(names)
        self._in_focus = {*discourse.focus, *discourse.earlier}
        self._sorts_in_focus = {sort_of(links.catalogue.objects[each]) for each in discourse.focus}
        self._spelt = links.spelt_before(span.start)
        self._is_for_places = bool(self._scene.is_place[self.members].any())

    def named(self, heads: Sequence[Description], more: Sequence[Description]) -> list[Filling]:
        """Several descriptions are a list. `more` narrows each of them."""
        options = [sorted(self._one(head, more), key=_strength, reverse=True) for head in heads]
        if len(heads) == 1:
            return options[0][: 2 * MAX_RIVALS]
        is_choice = any(head.conjunction is Conjunction.OR for head in heads[1:])
        if is_choice and any(head.conjunction is Conjunction.AND for head in heads[1:]):
            return [Filling((), {"fit": 0.0})]
        lists = product(*map(_shortlist, heads, options))
        return [_joined(each, is_choice) for each in islice(lists, 8 * MAX_RIVALS)]

    def _one(self, head: Description, more: Sequence[Description]) -> Iterator[Filling]:
        for extent in self._resolver.extents(head, more):
            for reach, chances in self._reached(head, extent.chances):
                chances = self._resolver.compared(head, chances * self.members)
                features = {reach: 1.0, f"{reach} {self._task.kind.name}": 1.0}
                if self._links.is_spelt(head.words):  # "the cellar hatch" is no other word for it
                    features["fit of a known word"] = log(chances.max())
                if extent.origin:
                    features[extent.origin] = 1.0
                if chances.max() > LEAST_FIT:
                    for filling in self._quantified(head, replace(extent, chances=chances), reach):
                        yield replace(
                            filling, features=filling.features | features, used=extent.used
                        )

    def _reached(self, head: Description, chances: Array) -> Iterator[tuple[str, Array]]:
        """A slot takes what was named, the place where that is, or what is in it."""
        yield "named", chances
        others = chances * ~self.members
        if self.is_robot or others.max() <= (chances * self.members).max():
            return
        is_goal = head.role != Role.THING or self._task.kind is Kind.POSITION
        if is_goal and (self._is_for_places or self._task.kind is Kind.PLACING):
            yield "its place", self._scene.nearest_holder(others, self.members)
        yield "its contents", self._scene.within(others)

    def _quantified(self, head: Description, extent: Extent, reach: str) -> Iterator[Filling]:
        """All, any or one of the things that fit. The ranker weighs the signs of each."""
        chances, best = extent.chances, float(extent.chances.max())
        alike = tuple(np.flatnonzero(chances > LIKELY * best).tolist())
        shares = chances / best
        clarity = float(np.log(np.maximum(shares, 1 - shares)).sum())
        called = set(self._links.called(head.words))
        signs = _signs(head, extent, reach)
        signs += ["some in focus"] if self._is_partly_in_focus(alike) else []
        signs += ["one is called so"] if len(called.intersection(alike)) == 1 else []

        def features(choice: str) -> Features:
            return {"fit": log(best), "clear set": clarity} | _weighing(choice, signs)

        count = None if is_stock(self._task, self._scene.structure) else head.count
        if count == len(alike):
            yield Filling(alike, {"fit": log(best), "clear set": clarity, "count agrees": 1.0})
        elif count and count in range(1, len(alike)):  # "the two mugs", of three, is a question
            yield Filling((), features("count asked"))
            if not (head.comparison or head.is_definitely_counted):
                yield Filling(alike, features("count"), int(count))
        elif count is not None:
            return
        elif len(alike) == 1:
            is_every = head.has_quantity_word and extent.quantity is Part.ALL
            numbers = {"plural of one": float(head.is_many), "all of one": float(is_every)}
            yield from self._singly(chances, numbers, called)
        elif head.is_choice:
            yield Filling(alike, {"fit": log(best), "clear set": clarity}, 1)
        else:
            has_sign = head.has_quantity_word or reach == "its contents"
            is_list = bool((head.exceptions and head.is_many) or head.labels or head.items)
            if has_sign or is_list or head.is_plural or extent.quantity is Part.ALL:
                yield Filling(alike, features("all"))
            if is_list:
                return
            nearby = self._where_it_was_sent(chances)
            is_open = np.sum(nearby > LIKELY * best) > 1
            yield from self._singly(nearby, _weighing("one", signs), called, bool(is_open))
            are_twins = self._scene.are_twins(alike)
            if (
                has_sign
                or are_twins
                or head.is_indefinite
                or extent.quantity in (Part.ANY, Part.OTHER)
            ):
                yield Filling(alike, features("any") | {"any of twins": float(are_twins)}, 1)

    def _where_it_was_sent(self, chances: Array) -> Array:
        """After "go to the study", "the mug" is the one there."""
        nearby = chances * (self._scene.places == self._discourse.here)
        is_there = self._discourse.was_sent and nearby.max() > LIKELY * chances.max()
        return nearby if is_there and self._task.kind is not Kind.POSITION else chances

    def _is_partly_in_focus(self, objects: Sequence[int]) -> bool:
        return 0 < len(self._in_focus.intersection(objects)) < len(objects)

    def _singly(
        self, chances: Array, common: Features, called: set[int], is_open: bool = False
    ) -> Iterator[Filling]:
        best = np.argsort(-chances, kind="stable")[:MAX_RIVALS]
        for each in best[chances[best] > 0.05 * chances.max()].tolist():
            features = {"fit": log(chances[each]), "share": log(chances[each] / chances.sum())}
            features["another is called so"] = float(bool(called) and each not in called)
            yield Filling((each,), common | features | (self._context(each, "") if is_open else {}))

    def _context(self, number: int, prefix: str) -> Features:
        """What sets one object apart from others that the words fit as well."""
        scene, discourse = self._scene, self._discourse
        is_here = discourse.here >= 0 and scene.places[number] == discourse.here
        found = {
            "here": is_here,
            "like one in focus": sort_of(scene.catalogue.objects[number]) in self._sorts_in_focus,
            "in focus": number in self._in_focus,
            "spelt outside": number in self._spelt,
            "in hand": number in scene.held,
            "the speaker": number in scene.speaker_trail[:1],
            "by the speaker": not set(scene.speaker_trail).isdisjoint(
                [number, *scene.holders[number][:1]]
            ),
        }
        return {prefix + name: 1.0 for name, is_so in found.items() if is_so}

    def unsaid(self, more: Sequence[Description], is_plural: bool) -> list[Filling]:
        """No description names the slot, though some may narrow it: "it is dark in the hall"."""
        chances = self.members * self._resolver.narrowing(more)
        chances = chances if is_plural else self._where_it_was_sent(chances)
        best = float(chances.max())
        if best < LEAST_FIT:
            return []
        alike = np.flatnonzero(chances > LIKELY * best).tolist()
        common = {"fit": log(best), "narrowed": float(bool(more))}
        if len(alike) == 1:
            return [Filling(tuple(alike), common | {"unsaid only": 1.0})]
        fillings = []
        for each, chance in zip(alike, self._links.unsaid_chances(self._span, alike), strict=True):
            features = {"unsaid": 1.0, "unsaid fit": log(chance), "unsaid of": -log(len(alike))}
            fillings.append(Filling((each,), common | features | self._context(each, "unsaid ")))
        fillings.sort(key=lambda each: (len(each.features), each.features["unsaid fit"]))
        signs = {f"unsaid all {is_plural} {bool(more)}": 1.0}
        signs["unsaid all, some in focus"] = float(self._is_partly_in_focus(alike))
        whole = Filling(tuple(alike), common | signs)
        return [*fillings[-MAX_RIVALS:], whole, Filling((), common | {"unsaid asked": 1.0})]


def _signs(head: Description, extent: Extent, reach: str) -> list[str]:
    """What may tell how many things are meant."""
    signs = {
        "always": True,
        f"marked {extent.quantity and extent.quantity.value}": True,
        "settled": extent.is_settled,
        "indefinite": head.is_indefinite,
        "plural": head.is_plural,
        f"quantity word {extent.quantity is Part.ANY}": head.has_quantity_word,
        "list": bool(head.exceptions or head.labels or head.items),
        "contents": reach == "its contents",
        "goal": head.role == Role.GOAL,
    }
    return [sign for sign, is_there in signs.items() if is_there]


def _weighing(choice: str, signs: Sequence[str]) -> Features:
    return {f"{choice} if {sign}": 1.0 for sign in signs}


def _strength(filling: Filling) -> float:
    return filling.features["fit"] + ("antecedent 0" in filling.features)


def _shortlist(head: Description, fillings: Sequence[Filling]) -> list[Filling]:
    """The likelier come first, since a long list is not tried in every combination."""
    if head.role == Role.THING:  # or "the hall light" beside "the fan" is the hall's heater
        fillings = [each for each in fillings if "its contents" not in each.features]
    sets = [each for each in fillings if len(each.objects) > 1][:2]
    singles = [each for each in fillings if len(each.objects) <= 1][:3]
    return sets + singles if head.is_many or head.quantity or head.count else singles + sets


def _joined(parts: Sequence[Filling], is_choice: bool) -> Filling:
    """In "a mug and a plate", each choice is made here."""
    features = summed(*(part.features for part in parts))
    is_plain = all(part.wanted == 1 or len(part.objects) == 1 for part in parts)
    if not all(part.objects for part in parts) or (is_choice and not is_plain):
        return Filling((), features)
    objects: list[int] = []
    for part in parts:
        taken = set(objects)
        new = [each for each in part.objects if each not in taken]
        if not new:  # a description would be lost
            return Filling((), features)
        objects += new if is_choice else new[: part.wanted]
    used = tuple(mark for part in parts for mark in part.used)
    return Filling(tuple(objects), features, 1 if is_choice else None, used)
