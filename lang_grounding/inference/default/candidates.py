"""The ways to fill a clause's tasks, each as a sum of factors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from lang_grounding.inference.default.catalogue import Scene
from lang_grounding.inference.default.factors import Slot, Source
from lang_grounding.inference.default.phrases import Clause
from lang_grounding.inference.default.skills import Skills
from lang_grounding.inference.lifted import Grounding, Kind, LiftedTask
from lang_grounding.storage import Array
from lang_grounding.world.structure import structure_of

PER_SOURCE, MAX_TIED, PER_OUTSIDER, DEFAULTS = 3, 10, 2, 5
NEAR_BEST = 0.35  # objects that promise this much less than the best are not ranked
MAX_COMBINATIONS = 400
SATISFIED_SCORE = -1.5  # enough to break a tie, and too little to turn "on" into "off"
SWAPPED_SCORE = -5.0
DESCRIBED = 0.6  # a weaker fit is chance, and must not tell look-alikes apart
Row = Sequence[float] | Array
Factor = tuple[str, int]  # its kind, and its row there


class Filling(NamedTuple):
    """A slot's object. With a source but no object, the source names something unknown."""

    slot: Slot
    source: Source | None
    name: str
    factor: Factor
    promise: float


@dataclass(frozen=True)
class Candidate:
    lifted: LiftedTask | None  # None for a skill that the robot lacks
    fillings: tuple[Filling | None, ...]  # None for the robot's own slot
    arguments: tuple[str, ...]
    factors: tuple[Factor, ...]
    prior: float = 0.0

    @property
    def unknown(self) -> Filling | None:
        return next((each for each in self.fillings if each and not each.name), None)


@dataclass
class Lattice:
    """Candidates, and the feature rows of their factors."""

    scene: Scene
    skills: Skills
    clause: Clause
    sources: Sequence[Source]
    background: Sequence[Source]
    recent: tuple[str, ...]
    wanted_now: bool  # so a task that holds already is a little less likely
    alone: bool  # the command's only clause
    levels: Mapping[object, float]  # the amounts that earlier clauses will reach
    candidates: list[Candidate] = field(default_factory=list)
    rows: dict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))

    def add_factors(self, kind: str, rows: Iterable[Row]) -> list[Factor]:
        start = len(self.rows[kind])
        self.rows[kind].extend(rows)
        return [(kind, number) for number in range(start, len(self.rows[kind]))]

    def add_task(self, task: int, features: Array) -> None:
        lifted, world = self.skills.tasks[task], self.scene.world
        robot = structure_of(world).robot
        own = self.add_factors("task", [features])
        options = [
            [None]
            if members == (robot,)
            else self._fillings(Slot(self.scene, self.skills, task, at))
            for at, members in enumerate(lifted.members)
        ]
        kept = round(MAX_COMBINATIONS ** (1 / max(1, sum(len(each) > 1 for each in options))))
        spare = _Spares(self, task)
        for fillings in product(*(each[:kept] for each in options)):
            filled = [each for each in fillings if each]
            used = [
                each.source.own for each in filled if each.source and each.source.own is not None
            ]
            arguments = tuple(each.name if each else robot for each in fillings)
            named = [name for name in arguments if name]
            if len(set(used)) < len(used) or len(set(named)) < len(named):
                continue
            factors = (*own, *(each.factor for each in filled), *spare.factors(filled))
            holds = self.wanted_now and lifted.kind is not Kind.AMOUNT and all(arguments)
            prior = SATISFIED_SCORE * (holds and Grounding(lifted, arguments).satisfied(world))
            prior += SWAPPED_SCORE * _is_swapped(filled)
            self.candidates.append(Candidate(lifted, fillings, arguments, factors, prior))

    def add_unsupported(self, features: Array) -> None:
        slot = Slot(self.scene, self.skills, None, None)
        factors = self.add_factors("task", [features])
        for own in range(len(self.clause.phrases)):
            for source in [source for source in self.sources if source.own == own][:1]:
                chosen = slot.members[np.argsort(-slot.promise(source.phrase), kind="stable")[:1]]
                factors += self.add_factors("filler", slot.filler(source, chosen)[:1])
        self.candidates.append(Candidate(None, (), (), tuple(factors)))

    def _fillings(self, slot: Slot) -> list[Filling]:
        """The likeliest first."""
        fillings = list(self._defaults(slot))
        for plain in self.sources:
            for phrase in (plain.phrase, *plain.phrase.promoted()):
                fillings += self._named(slot, replace(plain, phrase=phrase))
        return sorted(fillings, key=lambda filling: -filling.promise)

    def _hints(self, slot: Slot, besides: Source | None) -> Array:
        """How well the other phrases describe each member."""
        others = [
            s for s in self.sources if s.own is not None and (not besides or s.own != besides.own)
        ]
        fits = [self.scene.link(s.phrase.head).describes for s in (*others, *self.background)]
        return np.max(fits, axis=0)[slot.members] if fits else np.zeros(len(slot.members))

    def _named(self, slot: Slot, source: Source) -> Iterator[Filling]:
        link = self.scene.link(source.phrase.head)
        if slot.is_outdone(link):
            return
        fit = slot.promise(source.phrase)
        promise = fit + 0.2 * self._hints(slot, source)
        inside = source.own is not None
        worthy = np.maximum(link.own, link.near)[slot.members] >= link.own.max() - NEAR_BEST
        order = [
            index
            for rank, index in enumerate(np.argsort(-promise, kind="stable")[:MAX_TIED])
            if np.isfinite(fit[index])
            and (worthy[index] or (inside and rank == 0 and not link.is_outright))
            and (rank < (PER_SOURCE if inside else PER_OUTSIDER) or fit[index] >= fit.max() - 0.05)
        ]
        if not (order or inside):
            return
        chosen = slot.members[order]
        factors = self.add_factors("filler", slot.filler(source, chosen))
        names = [self.scene.catalogue.objects[number] for number in chosen]
        for name, index, factor in zip(names, order, factors, strict=False):
            yield Filling(slot, source, name, factor, promise[index] + inside)
        if inside:
            yield Filling(slot, source, "", factors[-1], 1.6)

    def _defaults(self, slot: Slot) -> Iterator[Filling]:
        salience = slot.salience(self.recent)
        promise = 0.2 * salience.sum(axis=1) + 0.5 * self._hints(slot, None)
        order = np.argsort(-promise, kind="stable")[:DEFAULTS]
        for index, factor in zip(
            order, self.add_factors("default", slot.default(salience[order])), strict=True
        ):
            name = self.scene.catalogue.objects[slot.members[index]]
            yield Filling(slot, None, name, factor, 0.5 + promise[index])


def _is_swapped(filled: Sequence[Filling]) -> bool:
    """Tell whether the thing stands as the destination, and the destination as the thing."""
    own = (each for each in filled if each.source and each.source.own is not None)
    uses = {(each.source.phrase.role, each.slot.is_target) for each in own if each.source}
    return uses == {("t", True), ("d", False)}


class _Spares:
    """The factors of the phrases that fill no slot, each made once."""

    def __init__(self, lattice: Lattice, task: int) -> None:
        self._lattice, self._slot = lattice, Slot(lattice.scene, lattice.skills, task, None)
        firsts = {s.own: s for s in reversed(lattice.sources) if s.own is not None}
        self._sources = [*firsts.values(), *lattice.background]
        self._fits = [lattice.scene.link(source.phrase.head).describes for source in self._sources]
        self._made: dict[tuple[int, float], Factor] = {}

    def factors(self, filled: Sequence[Filling]) -> Iterator[Factor]:
        index = self._lattice.scene.catalogue.index
        used = {each.source.own for each in filled if each.source} - {None}
        for number, (source, fits) in enumerate(zip(self._sources, self._fits, strict=True)):
            if source.own not in used:
                fit = round(
                    max((float(fits[index[each.name]]) for each in filled if each.name), default=0),
                    2,
                )
                fit = fit if fit > DESCRIBED else DESCRIBED / 2
                if (number, fit) not in self._made:
                    self._made[number, fit] = self._lattice.add_factors(
                        "spare", [self._slot.spare(source, fit)]
                    )[0]
                yield self._made[number, fit]
