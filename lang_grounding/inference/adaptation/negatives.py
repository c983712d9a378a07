"""The tasks that a learned score has to tell apart, also in a world with too many to list."""

import math
from functools import lru_cache
from itertools import product

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.adaptation.weights import Adaptation, task_symbols
from lang_grounding.inference.lifted import Grounding, LiftedTask, groundings, lifted_tasks
from lang_grounding.inference.paper.corpus import Index
from lang_grounding.world.words import sort_of
from lang_grounding.world.world import World

LISTED = 200


def can_list(world: World) -> bool:
    return sum(math.prod(map(len, each.members)) for each in lifted_tasks(world)) <= LISTED


def every_task(world: World) -> list[Grounding]:
    """Empty if there are too many."""
    lifted = lifted_tasks(world) if can_list(world) else ()
    return [task for each in lifted for task in groundings(each)]


def variations(world: World, task: Grounding) -> list[Grounding]:
    """Other lifted tasks with these objects or their like, and this one with an object changed."""
    sorts, found = set(map(sort_of, task.arguments)), []

    def fitting(members: tuple[str, ...]) -> list[str]:
        alike = [name for name in members if sort_of(name) in sorts] or members[:2]
        return sorted(alike, key=lambda name: name not in task.arguments)[:3]

    for lifted in lifted_tasks(world):
        found += [Grounding(lifted, each) for each in product(*map(fitting, lifted.members))]
    for position, members in enumerate(task.lifted.members):
        found += [_with(task, position, name) for name in members[:LISTED]]
    return list(filter(_distinct, found))


def promising(
    adaptation: Adaptation, world: World, symbol_scores: Array, beam: int
) -> list[list[Grounding]]:
    """For each lifted task. The score is a sum over slots, so each slot is filled by itself."""
    numbers, starts = _slot_symbols(adaptation.symbols, world)
    scores, found = np.add.reduceat(symbol_scores[numbers], starts), []
    for lifted in lifted_tasks(world):
        beams = []
        for members in lifted.members:
            own, scores = scores[: len(members)], scores[len(members) :]
            beams.append([members[at] for at in np.argsort(-own, kind="stable")[:beam]])
        found.append(list(filter(_distinct, (Grounding(lifted, each) for each in product(*beams)))))
    return found


@lru_cache(maxsize=2)
def _slot_symbols(index: Index, world: World) -> tuple[Array, Array]:
    """The symbols of each object in each slot, end to end, and where those of each begin."""
    rows = [
        index(task_symbols(world, _with(_unbound(lifted), position, name)))
        for lifted in lifted_tasks(world)
        for position, members in enumerate(lifted.members)
        for name in members
    ]
    numbers = np.array([number for row in rows for number in row], dtype=int)
    return numbers, np.cumsum([0, *map(len, rows)])[:-1]


def _unbound(lifted: LiftedTask) -> Grounding:
    return Grounding(lifted, tuple(variable for variable, _ in lifted.parameters))


def _with(task: Grounding, position: int, name: str) -> Grounding:
    return task._replace(
        arguments=(*task.arguments[:position], name, *task.arguments[position + 1 :])
    )


def _distinct(task: Grounding) -> bool:
    return len(set(task.arguments)) == len(task.arguments)
