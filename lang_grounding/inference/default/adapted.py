"""Weighing a clause's meanings by what demonstrations have taught."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import product

import numpy as np

from lang_grounding.encoder import softmax
from lang_grounding.inference.default.adaptation import FLOOR, Adaptation, Case, task_symbols
from lang_grounding.inference.default.reading import CONVINCED, UNSURE, Belief
from lang_grounding.inference.lifted import Grounding, groundings, lifted_tasks
from lang_grounding.inference.tasks import Meaning
from lang_grounding.storage import Array
from lang_grounding.world.expressions import conjuncts
from lang_grounding.world.world import World

SATISFIED_SCORE = -12.0
MAX_MISLED = 3
LISTED, BEAM = 200, 4  # every task is weighed up to the first number; past it, some for each slot


def case(
    world: World,
    beliefs: Sequence[Belief],
    cues: Mapping[str, bool],
    shown: Mapping[Grounding, float],
) -> Case:
    """A demonstration, with the tasks that it is to be told apart from."""
    likely = [task for task, chance in shown.items() if chance > 0.01]
    tasks = [*likely, *(t for b in beliefs for m in b.meanings for t in m.groundings)]
    tasks += _every_task(world) or _variations(world, likely)
    tasks = [task for task in dict.fromkeys(tasks) if task in likely or not task.satisfied(world)]
    return Case(
        cues,
        [task_symbols(world, task) for task in tasks],
        _untrained(world, beliefs, [Meaning((task,)) for task in tasks]),
        np.array([shown.get(task, 0.0) for task in tasks]),
        len(beliefs) > len(conjuncts(likely[0].condition(world))),
        len(beliefs) == 1 and any(p > UNSURE and _holds(world, m) for m, p in beliefs[0].ranked()),
    )


def reranked(
    adaptation: Adaptation,
    world: World,
    beliefs: Sequence[Belief],
    cues: Mapping[str, bool],
    wanted_now: bool,
) -> list[tuple[Meaning, float]]:
    by_symbol = adaptation.symbol_scores(cues)

    def learned(task: Grounding) -> float:
        return adaptation.score(by_symbol, task_symbols(world, task))

    meanings = [meaning for belief in beliefs for meaning in belief.meanings]
    others = _every_task(world) or _promising(world, learned)
    meanings = list(dict.fromkeys([*meanings, *(Meaning((task,)) for task in others)]))
    untrained = _untrained(world, beliefs, meanings)
    # Tasks that only the floor lets in share it, however many the world has.
    floor = np.where(untrained > 0, FLOOR, FLOOR * min(1, 10 / max(len(meanings), 1)))
    scores = adaptation.trust * np.log(untrained + floor)
    scores += [np.mean(list(map(learned, meaning.groundings))) for meaning in meanings]
    if wanted_now:
        # Demonstrations never show a task that holds already, so the learned score alone cannot
        # speak for one. The untrained model has to agree, and not have a record of erring so.
        done = np.array([_holds(world, meaning) for meaning in meanings])
        agreed = (
            (untrained > UNSURE) & (softmax(scores) > CONVINCED) & (adaptation.misled < MAX_MISLED)
        )
        scores += SATISFIED_SCORE * (done & ~agreed)
    return sorted(zip(meanings, softmax(scores).tolist(), strict=True), key=lambda item: -item[1])


def _holds(world: World, meaning: Meaning) -> bool:
    return all(task.satisfied(world) for task in meaning.groundings)


def _untrained(world: World, beliefs: Sequence[Belief], meanings: Sequence[Meaning]) -> Array:
    """Each part of a task is as likely as some span makes it; later spans count for more."""
    by_part: dict[object, float] = {}
    for lateness, belief in enumerate(beliefs, 1 - len(beliefs)):
        for meaning, chance in belief.meanings.items():
            parts = [task.step or task.condition(world) for task in meaning.groundings]
            for key in (meaning, *parts[: len(parts) == 1]):
                by_part[key] = max(by_part.get(key, 0.0), chance * 0.5**-lateness)

    def chance_of(meaning: Meaning) -> float:
        parts = (
            part for t in meaning.groundings for part in conjuncts(t.step or t.condition(world))
        )
        return by_part.get(meaning) or math.prod(by_part.get(part, 0.0) for part in parts)

    return np.array(list(map(chance_of, meanings)))


def _every_task(world: World) -> list[Grounding]:
    lifted = lifted_tasks(world)
    few = sum(math.prod(map(len, each.members)) for each in lifted) <= LISTED
    return [task for each in lifted for task in groundings(each)] if few else []


def _variations(world: World, tasks: Sequence[Grounding]) -> list[Grounding]:
    """Other lifted tasks with these objects, and these tasks with one object changed."""
    found = []
    for task in tasks:
        for lifted in lifted_tasks(world):
            fitting = [
                [n for n in task.arguments if n in own][:2] or own[:1] for own in lifted.members
            ]
            found += [Grounding(lifted, arguments) for arguments in product(*fitting)]
        found += [
            _with(task, at, name)
            for at, own in enumerate(task.lifted.members)
            for name in own[:LISTED]
        ]
    return [task for task in found if len(set(task.arguments)) == len(task.arguments)]


def _with(task: Grounding, position: int, name: str) -> Grounding:
    return task._replace(
        arguments=(*task.arguments[:position], name, *task.arguments[position + 1 :])
    )


def _promising(world: World, learned: Callable[[Grounding], float]) -> list[Grounding]:
    """The learned score is a sum over slots, so each slot's best objects are found by itself."""
    found = []
    for lifted in lifted_tasks(world):
        first = Grounding(lifted, tuple(own[0] for own in lifted.members))
        beams = [
            sorted(own, key=lambda name, at=at: -learned(_with(first, at, name)))[:BEAM]  # type: ignore[misc]
            for at, own in enumerate(lifted.members)
        ]
        found += [
            Grounding(lifted, each) for each in product(*beams) if len(set(each)) == len(each)
        ]
    return found
