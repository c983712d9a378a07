"""A world's objects in one state: what is true of each, what holds it, and its relations."""

import string
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

import networkx
import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.lifted import LiftedTask
from lang_grounding.inference.reader.catalogue import (
    DISTANCE,
    HERE,
    HOLDS,
    INSIDE,
    IS,
    NEAR,
    Relation,
    Tie,
    catalogue_of,
    table,
)
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.world import World

MAX_NEIGHBOURS, MAX_DEPTH = 16, 8
Pairs = list[tuple[int, int]]
Tied = list[tuple[int, Tie]]


class Scene:
    """Objects go by their numbers in the catalogue."""

    def __init__(self, world: World) -> None:
        self.world, self.structure = world, structure_of(world)
        self.catalogue = catalogue_of(self.structure)
        self.size, index = len(self.catalogue.objects), self.catalogue.index
        self._true: dict[str, set[int]] = defaultdict(set)
        self._pairs: dict[str, Pairs] = defaultdict(list)
        facts = world.layout.with_derived(world.state).facts | world.layout.fixed.facts
        for predicate, *names in sorted(facts):
            if len(names) == 1:
                self._true[predicate].add(index[names[0]])
            self._pairs[predicate] += [(index[names[0]], index[other]) for other in names[1:]]
        self.robot = [index[self.structure.robot]] if self.structure.robot else []
        self.is_place = self.catalogue.mask(self.structure.places)

    @cached_property
    def holders(self) -> list[list[int]]:
        """For each object, what it is in, on or at, and what those are in; the nearest first."""
        placed, fixed = defaultdict(list), defaultdict(list)
        where = self.structure.placings | self.structure.holdings
        for predicate, pairs in self._pairs.items():
            if predicate in where or predicate in self.structure.positions:
                flipped = (
                    where.get(predicate, 1) == 2 or self.structure.positions.get(predicate) == 1
                )
                for inner, outer in (pair[::-1] if flipped else pair for pair in pairs):
                    placed[inner].append(outer)
            else:
                for inner, outer in _nested(pairs):
                    fixed[inner].append(outer)
        found = []
        for number in range(self.size):
            trail = [number]
            for each in trail:
                around = placed[each] or fixed[each]
                trail += [other for other in around if other not in trail][: MAX_DEPTH - len(trail)]
            found.append(trail[1:])
        return found

    @cached_property
    def places(self) -> Array:
        """For each object, the place where the robot would be with it, or -1."""
        trails = ([number, *outer] for number, outer in enumerate(self.holders))
        return np.array([next((n for n in own if self.is_place[n]), -1) for own in trails], int)

    @cached_property
    def _edges(self) -> dict[Relation, Array]:
        inside = [(inner, each) for inner, outer in enumerate(self.holders) for each in outer]
        edges = {IS: [(number, number) for number in range(self.size)], INSIDE: inside}
        edges |= {(predicate, Hint.RELATION): pairs for predicate, pairs in self._pairs.items()}
        arrays = {key: np.array(pairs, int).reshape(-1, 2) for key, pairs in edges.items()}
        return arrays | {(name, Hint.INVERSE): each[:, ::-1] for (name, _), each in arrays.items()}

    def related(self, relation: Relation, anchors: Array) -> Array:
        """For each object, the greatest of the anchors' values among those it is so related to."""
        found = np.zeros(self.size)
        if relation == NEAR:  # at the same place, or on the same thing
            nearest = np.array([(own or [-1])[0] for own in self.holders], int)
            for around in (self.places, nearest):
                best = np.zeros(self.size + 1)
                np.maximum.at(best, around, anchors)
                found = np.maximum(found, np.where(around >= 0, best[around], 0))
            return np.asarray(found * (1 - anchors))
        if relation in self._edges:
            subjects, objects = self._edges[relation].T
            np.maximum.at(found, subjects, anchors[objects])
        return found

    @cached_property
    def is_mislaid(self) -> Array:
        """The things that can be carried, and of which the state does not say where they are."""
        is_nowhere = np.array([not outer for outer in self.holders], bool)
        return np.asarray(self.catalogue.mask(self.catalogue.movable) & is_nowhere)

    def within(self, anchors: Array) -> Array:
        return self.related(INSIDE, anchors)

    def around(self, anchors: Array) -> Array:
        return self.related(HOLDS, anchors)

    def nearest_holder(self, anchors: Array, among: Array) -> Array:
        """Pass each anchor's value on to the nearest of some objects that holds it."""
        found = np.zeros(self.size)
        for number in np.flatnonzero(anchors > 1e-3):
            for outer in [each for each in self.holders[number] if among[each]][:1]:
                found[outer] = max(found[outer], anchors[number])
        return found

    @cached_property
    def held(self) -> set[int]:
        facts = (f for p in self.structure.holdings for f in self.world.state.candidates((p,)))
        names = (f[self.structure.holdings[f[0]]] for f in facts if self.structure.is_holding(f))
        return {self.catalogue.index[name] for name in names}

    @cached_property
    def speaker_trail(self) -> list[int]:
        """The speaker and what they are at. Empty if the world names no speaker."""
        own = self.catalogue.index.get(self.world.settings.speaker)
        return [] if own is None else [own, *self.holders[own][:1]]

    @cached_property
    def knows_belongings(self) -> bool:
        """Tell whether a fact ties the speaker to something, other than by where either is."""
        own = self.speaker_trail[:1]
        pairs = (pair for each in self._pairs.values() for pair in each if set(own) & set(pair))
        return any(a not in self.holders[b] and b not in self.holders[a] for a, b in pairs)

    def place_of_robot(self, robot: Sequence[int]) -> int:
        if list(robot) != self.robot:
            return int(self.places[robot[0]])
        return self.catalogue.index.get(place_of(self.world, self.structure.robot), -1)

    def means(self, task: LiftedTask) -> list[int]:
        """What a task can only be done with or at, such as the one sink."""
        actions = (self.world.domain.actions[name] for name in task.actions)
        fixed = [set(self.structure.constant_fillers(action)) for action in actions]
        names = set.intersection(*fixed) if fixed else set()
        return [self.catalogue.index[name] for name in names - {self.structure.robot}]

    def are_twins(self, objects: Sequence[int]) -> bool:
        """Tell whether things that can be carried differ only in their names' last numbers."""
        known = self.world.values

        def likeness(name: str) -> object:
            facts = (*self.world.layout.fixed.about(name), *self.world.state.about(name))
            values = [(f, known.get((f, name))) for f in self.world.domain.functions]
            blanked = (tuple(term for term in each if term != name) for each in (*facts, *values))
            return name.rstrip(string.digits), frozenset(blanked)

        names = [self.catalogue.objects[each] for each in objects]
        return self.catalogue.movable.issuperset(names) and all(
            likeness(name) == likeness(names[0]) for name in names[1:]
        )

    def measured(self, function: str, here: int) -> Array:
        """Each object's value of a function, or NaN. Distance is in moves from a place."""
        if function == DISTANCE:
            moves = self._moves_from(here) if here >= 0 else {}
            return np.array([moves.get(place, np.nan) for place in self.places.tolist()], float)
        values = self.world.values
        return np.array([values.get((function, name), np.nan) for name in self.catalogue.objects])

    def _moves_from(self, start: int) -> dict[int, int]:
        """Empty unless the moves need facts that join the places."""
        actions = self.world.domain.actions.values()
        going = [
            a for a in actions if any(map(self.structure.positions.get, (f[0] for f in a.adds)))
        ]
        pairs = [pair for a in going for need in a.needs for pair in self._pairs[need[0]]]
        doorways = networkx.DiGraph([pair for pair in pairs if self.is_place[list(pair)].all()])
        return (
            dict(networkx.single_source_shortest_path_length(doorways, start))
            if start in doorways
            else {}
        )

    @cached_property
    def tables(self) -> dict[str, Array]:
        """For the linker: each object's wordings, and its neighbours, with their ties."""
        return _tables("traits", self._traits()) | _tables("neighbours", self._neighbours())

    def _traits(self) -> list[Tied]:
        catalogue, layout = self.catalogue, self.world.layout
        traits = [list(own) for own in catalogue.names]
        for predicate, numbers in catalogue.qualities.items():
            true = self._true[predicate]
            for number in true:
                traits[number] += [(each, Tie.QUALITY) for each in numbers]
            for number in self._might_be(predicate) - true:
                traits[number] += [(each, Tie.QUALITY) for each in catalogue.lacks[predicate]]
        speaker = self.world.settings.speaker
        if speaker in layout.objects:
            own = catalogue.index[speaker]
            for number in {self.places[own], *self.holders[own][:1]} - {-1} or {own}:
                traits[number].append((catalogue.numbers[HERE], Tie.NAME))
        return traits

    def _might_be(self, predicate: str) -> set[int]:
        """The objects of which it says something that a quality is lacking."""
        if predicate not in self.catalogue.lacks:
            return set()
        tasks = [s.task for s in self.catalogue.skills if s.task.symbol == predicate]
        changed = [task for task in tasks if task.causes]
        types = self.world.domain.predicates[predicate][0][1]
        stated = tasks if types != ("object",) else []
        names = (name for task in changed or stated for name in task.members[0])
        return {self.catalogue.index[name] for name in names}

    def _neighbours(self) -> list[Tied]:
        found: list[dict[int, Tie]] = [
            {each: Tie.OUTER_PLACE if depth else Tie.PLACE for depth, each in enumerate(outer)}
            for outer in self.holders
        ]
        pairs = [pair for own in self._pairs.values() for pair in own]
        pairs = [(a, b) for a, b in pairs if not (self.is_place[a] and self.is_place[b])]
        for subject, other in pairs:
            found[subject].setdefault(other, Tie.RELATED)
        for subject, other in pairs:
            found[other].setdefault(subject, Tie.CONTENT)
        return [list(own.items())[:MAX_NEIGHBOURS] for own in found]


def _nested(pairs: Pairs) -> Pairs:
    """The facts of a fixed predicate as (inner, outer), if they form a tree as rooms on floors do.
    Doorways, and things that stand in a row, do not."""
    firsts, seconds = {a for a, _ in pairs}, {b for _, b in pairs}
    is_symmetric = not set(pairs).isdisjoint((b, a) for a, b in pairs)
    if len(firsts) == len(pairs) and not is_symmetric:
        return pairs if firsts.isdisjoint(seconds) or len(seconds) < len(pairs) else []
    if len(seconds) == len(pairs) and firsts.isdisjoint(seconds):
        return [(inner, outer) for outer, inner in pairs]
    return []


def _tables(name: str, rows: Sequence[Tied]) -> dict[str, Array]:
    return {
        name: table([[number for number, _ in row] for row in rows]),
        f"{name}_ties": table([[tie for _, tie in row] for row in rows]),
    }


scene_of = lru_cache(maxsize=4)(Scene)
