"""Weighing a clause's meanings by what demonstrations have taught."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from lang_grounding.encoder import softmax
from lang_grounding.inference.default.adaptation import FLOOR, Adaptation, Case, task_symbols
from lang_grounding.inference.default.reading import CONVINCED, UNSURE, Belief
from lang_grounding.inference.default.rivals import every_task, promising, variations
from lang_grounding.inference.lifted import Grounding
from lang_grounding.inference.tasks import Meaning
from lang_grounding.storage import Array
from lang_grounding.world.expressions import conjuncts
from lang_grounding.world.world import World

SATISFIED_SCORE = -12.0
MAX_MISLED = 3
BEAM = 4  # the objects that are tried in each slot, where tasks are too many to list


def case(
    world: World,
    beliefs: Sequence[Belief],
    cues: Mapping[str, bool],
    shown: Mapping[Grounding, float],
) -> Case:
    """A demonstration, with the tasks that it is to be told apart from."""
    likely = [task for task, chance in shown.items() if chance > 0.01]
    tasks = [*likely, *(t for b in beliefs for m in b.meanings for t in m.groundings)]
    tasks += every_task(world) or (rival for task in likely for rival in variations(world, task))
    tasks = [task for task in dict.fromkeys(tasks) if task in likely or not task.satisfied(world)]
    return Case(
        cues,
        [task_symbols(world, task) for task in tasks],
        _untrained_singly(world, beliefs, tasks),
        np.array([shown.get(task, 0.0) for task in tasks]),
        len(beliefs) > len(conjuncts(likely[0].condition(world))),
        len(beliefs) == 1 and any(p > UNSURE and _holds(world, m) for m, p in beliefs[0].ranked()),
    )


def with_rivals(old: Case, world: World, beliefs: Sequence[Belief], adaptation: Adaptation) -> Case:
    """Add the best grounding of each lifted task, by a first fit, where the case lacks it."""
    ranked = promising(adaptation, world, adaptation.symbol_scores(old.cues), 2)
    known, best = set(old.symbols), [task for tasks in ranked for task in tasks[:1]]
    new = [t for t in best if task_symbols(world, t) not in known and not t.satisfied(world)]
    return replace(
        old,
        symbols=[*old.symbols, *(task_symbols(world, task) for task in new)],
        untrained=np.append(old.untrained, _untrained_singly(world, beliefs, new)),
        shown=np.append(old.shown, np.zeros(len(new))),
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
    others = every_task(world) or chain(*promising(adaptation, world, by_symbol, BEAM))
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


def _untrained_singly(world: World, beliefs: Sequence[Belief], tasks: Sequence[Grounding]) -> Array:
    """A demonstration shows one mug where its command says "a mug"."""
    if not beliefs:
        return np.zeros(len(tasks))
    wider = {t: m for belief in beliefs for m in belief.meanings if m.any for t in m.groundings}
    alone = _untrained(world, beliefs, [Meaning((task,)) for task in tasks])
    among = _untrained(world, beliefs, [wider.get(task, Meaning((task,))) for task in tasks])
    return np.asarray(np.maximum(alone, among))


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
