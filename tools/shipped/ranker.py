"""Training the shipped ranker, on worlds that neither the tagger nor the linker has seen.

So its probabilities are those of a reader at a new site.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from tqdm import tqdm

from lang_grounding.base.arrays import Array
from lang_grounding.inference.lifted import Grounding
from lang_grounding.inference.reader.linker import Linker
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.ranker import Ranker
from lang_grounding.inference.reader.reading import Alternative, Reader
from lang_grounding.inference.reader.scene import Scene
from lang_grounding.inference.reader.slots import Features
from lang_grounding.spans.command import Command
from lang_grounding.spans.spans import Spans, lies_in
from lang_grounding.spans.tagger import Tagger
from lang_grounding.world.expressions import COMPARISONS, Expr
from lang_grounding.world.world import load_world
from tools.shipped.corpus import Label, Labelled, is_held_out, read_labelled, world_folders
from tools.shipped.linker_examples import literals, skills_for

PENALTY = 2.0
# The weights that the probabilities alone would have. The penalty draws toward them.
PRIOR = dict.fromkeys(("skill", "fit", "share", "no skill chance", "no thing chance"), 1.0)
PRIOR |= {"clear set": 1.0, "other fit": 1.0, "no reading": -4.0}
# The data has few commands in which words that fit nothing, or a doubtful member of a set, would
# do harm. So these may not be weighed less.
LEAST = {"fit": 0.3, "other fit": 1.0, "clear set": 1.0}
# Nor may these, and the steps by which trust falls off, be weighed more.
MOST = {"another is called so": -2.0, "all of one": -1.5}


@dataclass(frozen=True)
class Case:
    """A span's alternative readings. Each row of `right` is a set of them, one of which is meant.
    An ambiguous span has several, which are to share the probability."""

    readings: Sequence[Features]
    right: Array


def _is_part(scene: Scene, label: Label, part: Expr, task: Grounding) -> bool:
    ((name, arguments),) = literals(part)
    lifted = [skill.task for skill in skills_for(scene, label, name, arguments)]
    is_same = len(arguments) == len(task.arguments) and all(
        own in (given, "?") for own, given in zip(arguments, task.arguments, strict=True)
    )
    if part[0] in COMPARISONS and task.target:
        is_open = task.target[0] in "<>" or part[2] == "?"
        is_up = task.target[0].startswith(">")
        is_same &= is_up == ("up" in label.words) if is_open else float(part[2]) == task.target[1]
    return is_same and task.lifted in lifted


def _meets(scene: Scene, label: Label, condition: Expr, tasks: Sequence[Grounding]) -> bool:
    """Tell whether some tasks are what a condition asks for, but for parts that hold already."""
    if condition[0] == "or":
        return any(_meets(scene, label, part, tasks) for part in condition[1:])
    parts = list(_conjuncts(condition))
    agreed = np.array([[_is_part(scene, label, part, task) for part in parts] for task in tasks])
    spare = [task for task, own in zip(tasks, agreed, strict=True) if not own.any()]
    missed = [part for part, own in zip(parts, agreed.T, strict=True) if not own.any()]
    is_plain = not label.words and agreed.any()
    return all(task.satisfied(scene.world) for task in spare) and all(
        is_plain and scene.world.holds(part) for part in missed
    )


def _conjuncts(condition: Expr) -> Iterator[Expr]:
    if condition[0] == "and":
        yield from (each for part in condition[1:] for each in _conjuncts(part))
    else:
        yield condition[1] if condition[0] == "or" else condition


def is_right(scene: Scene, label: Label, alternative: Alternative) -> bool:
    reward = alternative.proposal.reward
    if label.words & {"unknown_object", "unsupported"}:
        return alternative.is_refusal
    if "way" in label.words:
        return alternative.is_way
    if not reward or alternative.is_refusal or not label.condition:
        return False
    ways = [[task] for task in reward.groundings] if reward.any else [reward.groundings]
    return all(_meets(scene, label, label.condition, tasks) for tasks in ways)


def _right_sets(scene: Scene, label: Label, alternatives: Sequence[Alternative]) -> Array:
    right = np.array([is_right(scene, label, each) for each in alternatives])
    if "ambiguous" not in label.words:
        # Where any will do, to offer each in turn would draw a question.
        fillings = (each.candidate.fillings if each.candidate else () for each in alternatives)
        chooses = right & [any(filling.wanted for filling in own) for own in fillings]
        return (chooses if label.condition[:1] == ("or",) and chooses.any() else right)[None]
    asks = np.array([bool(each.candidate) and not each.proposal.reward for each in alternatives])
    rewards = [each.proposal.reward for each in alternatives]
    fits = np.array([each.proposal.features.get("fit", 0.0) for each in alternatives])
    close = right & (fits > fits[right].max(initial=-np.inf) - 1)
    single = {r: None for r, ok in zip(rewards, close, strict=True) if ok and r and not r.any}
    sets = [asks | np.array([each == reward for each in rewards]) for reward in single]
    return np.array(sets if len(sets) > 1 else [asks])


def _cases(links: Links, row: Labelled) -> Iterator[Case]:
    reader = Reader(links)
    for span in reader.first_sayings():
        own = [each for each in row.instruction.spans if lies_in(each, span) or lies_in(span, each)]
        if len(own) != 1:
            return
        alternatives = reader.alternatives(span)
        right = _right_sets(links.scene, row.task(own[0].proposition), alternatives)
        if not right.any():  # where nothing is right, the robot had better stay still
            right = np.array(
                [[not each.proposal.reward and not each.is_way for each in alternatives]]
            )
        yield Case([each.proposal.features for each in alternatives], right)
        meant = [each for each, ok in zip(alternatives, right[0], strict=True) if ok]
        reader.settle(span, max(meant, key=lambda each: each.proposal.features.get("fit", -99)))


def held_out(tagger: Tagger, folders: Sequence[Path]) -> Iterator[tuple[Path, Labelled, Spans]]:
    for folder in tqdm(folders, "reading", leave=False):
        for row in read_labelled(folder):
            if row.act.is_order:
                yield folder, row, tagger.extract(Command(row.instruction.text))


def fitted(cases: Sequence[Case]) -> Ranker:
    readings = [features for case in cases for features in case.readings]
    names = sorted({name for features in readings for name in features})
    column = {name: number for number, name in enumerate(names)}
    matrix = csr_matrix(
        (
            [value for features in readings for value in features.values()],
            [column[name] for features in readings for name in features],
            np.cumsum([0, *map(len, readings)]),
        )
    )
    starts = np.cumsum([0, *(len(case.readings) for case in cases)])[:-1]
    sets = [
        (start + np.flatnonzero(row), 1 / len(case.right))
        for case, start in zip(cases, starts, strict=True)
        for row in case.right
    ]
    every = [start + np.arange(len(c.readings)) for c, start in zip(cases, starts, strict=True)]
    groups = [*every, *(members for members, _ in sets)]
    signs = np.array([1.0] * len(every) + [-share for _, share in sets])
    members, sizes = np.concatenate(groups), list(map(len, groups))
    firsts = np.cumsum([0, *sizes])[:-1]
    prior = np.array([PRIOR.get(name, 0.0) for name in names])

    def loss(weights: Array) -> tuple[float, Array]:
        scores = (matrix @ weights)[members]
        totals = np.logaddexp.reduceat(scores, firsts)
        shares = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(signs, sizes)
        slope = matrix.T @ np.bincount(members, shares, len(readings))
        away = weights - prior
        return float(signs @ totals + PENALTY * away @ away / 2), slope + PENALTY * away

    bounds = [(LEAST.get(name), 0.0 if " under " in name else MOST.get(name)) for name in names]
    weights = minimize(
        loss, prior, jac=True, bounds=bounds, method="L-BFGS-B", options={"maxiter": 200}
    ).x
    return Ranker(dict(zip(names, weights.tolist(), strict=True)))


def train_shipped_ranker(tagger: Tagger, linker: Linker) -> Ranker:
    worlds = {folder: load_world(folder) for folder in world_folders() if is_held_out(folder)}
    cases = [
        case
        for folder, row, spans in held_out(tagger, list(worlds))
        for case in _cases(Links(linker, worlds[folder], spans), row)
    ]
    return fitted(cases)
