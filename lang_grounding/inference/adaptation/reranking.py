"""Weighing a span's rewards by what demonstrations have taught."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from statistics import fmean

import numpy as np

from lang_grounding.base.arrays import Array, softmax
from lang_grounding.inference.adaptation.negatives import every_task, promising, variations
from lang_grounding.inference.adaptation.weights import (
    FLOOR,
    Adaptation,
    TrainingCase,
    task_symbols,
)
from lang_grounding.inference.lifted import Grounding
from lang_grounding.inference.reader.reading import Posterior
from lang_grounding.inference.tasks import Reward, pooled
from lang_grounding.world.world import World

UNSURE, CONVINCED = 0.68, 0.85
SATISFIED_SCORE = -12.0
MAX_MISLED = 3
BEAM = 4  # the objects that are tried in each slot, where tasks are too many to list


def case(
    world: World,
    posteriors: Sequence[Posterior],
    cues: Mapping[str, bool],
    shown: Mapping[Grounding, float],
) -> TrainingCase:
    """A demonstration, with the tasks that it is to be told apart from."""
    likely = [task for task, chance in shown.items() if chance > 0.01]
    tasks = [*likely, *(t for b in posteriors for m in b.rewards for t in m.groundings)]
    tasks += every_task(world) or (rival for task in likely for rival in variations(world, task))
    tasks = [task for task in dict.fromkeys(tasks) if task in likely or not task.satisfied(world)]
    return TrainingCase(
        cues,
        [task_symbols(world, task) for task in tasks],
        _untrained_singly(world, posteriors, tasks),
        np.array([shown.get(task, 0.0) for task in tasks]),
        len(posteriors) > 1,
        len(posteriors) == 1
        and any(p > UNSURE and _holds(world, m) for m, p in posteriors[0].rewards.items()),
    )


def with_rivals(
    old: TrainingCase, world: World, posteriors: Sequence[Posterior], adaptation: Adaptation
) -> TrainingCase:
    """Add the best grounding of each lifted task, by a first fit, where the case lacks it."""
    ranked = promising(adaptation, world, adaptation.symbol_scores(old.cues), 2)
    known, best = set(old.symbols), [task for tasks in ranked for task in tasks[:1]]
    new = [t for t in best if task_symbols(world, t) not in known and not t.satisfied(world)]
    return replace(
        old,
        symbols=[*old.symbols, *(task_symbols(world, task) for task in new)],
        untrained=np.append(old.untrained, _untrained_singly(world, posteriors, new)),
        shown=np.append(old.shown, np.zeros(len(new))),
    )


def reranked(
    adaptation: Adaptation,
    world: World,
    posteriors: Sequence[Posterior],
    cues: Mapping[str, bool],
    wanted_now: bool,
) -> list[tuple[Reward, float]]:
    by_symbol = adaptation.symbol_scores(cues)

    def learned(alike: Sequence[Reward]) -> float:
        """Demonstrations show single tasks, so one of those speaks for the rest."""
        reward = min(alike, key=lambda each: len(each.groundings))
        return fmean(adaptation.score(by_symbol, task_symbols(world, t)) for t in reward.groundings)

    read = [reward for posterior in posteriors for reward in posterior.rewards]
    others = every_task(world) or chain(*promising(adaptation, world, by_symbol, BEAM))
    groups = defaultdict(list)
    for reward in [*read, *(Reward((task,)) for task in others)]:
        groups[reward.any, reward.parts(world)].append(reward)
    rewards = [alike[0] for alike in groups.values()]
    untrained = _untrained(world, posteriors, rewards)
    # Rewards that only the floor lets in share it, however many the world has.
    floor = np.where(untrained > 0, FLOOR, FLOOR * min(1, 10 / max(len(rewards), 1)))
    scores = adaptation.trust * np.log(untrained + floor)
    scores += list(map(learned, groups.values()))
    if wanted_now:
        # Demonstrations never show a task that holds already, so the learned score alone cannot
        # speak for one. The untrained model has to agree, and not have a record of erring so.
        done = np.array([_holds(world, reward) for reward in rewards])
        agreed = (
            (untrained > UNSURE) & (softmax(scores) > CONVINCED) & (adaptation.misled < MAX_MISLED)
        )
        scores += SATISFIED_SCORE * (done & ~agreed)
    return list(pooled(dict(zip(rewards, softmax(scores).tolist(), strict=True))).items())


def _holds(world: World, reward: Reward) -> bool:
    return all(task.satisfied(world) for task in reward.groundings)


def _untrained_singly(
    world: World, posteriors: Sequence[Posterior], tasks: Sequence[Grounding]
) -> Array:
    """A demonstration shows one mug where its command says "a mug"."""
    if not posteriors:
        return np.zeros(len(tasks))
    wider = {
        t: m for posterior in posteriors for m in posterior.rewards if m.any for t in m.groundings
    }
    alone = _untrained(world, posteriors, [Reward((task,)) for task in tasks])
    among = _untrained(world, posteriors, [wider.get(task, Reward((task,))) for task in tasks])
    return np.asarray(np.maximum(alone, among))


def _untrained(world: World, posteriors: Sequence[Posterior], rewards: Sequence[Reward]) -> Array:
    """Each part of a task is as likely as some span makes it; later spans count for more."""
    known: dict[object, float] = defaultdict(float)
    for lateness, posterior in enumerate(posteriors, 1 - len(posteriors)):
        for reward, chance in posterior.rewards.items():
            key = reward.any, reward.parts(world)
            known[key] = max(known[key], chance * 0.5**-lateness)

    def chance_of(reward: Reward) -> float:
        parts = reward.parts(world)
        return known[reward.any, parts] or math.prod(known[False, (part,)] for part in parts)

    return np.array(list(map(chance_of, rewards)))
