"""Boltzmann inverse reinforcement learning: which task does a demonstration show?

MacGlashan et al., equations 2, 3 and 10. `temperature` is their tau. The terminate action pays 1
where the task's condition holds and 0 elsewhere. Departures: only tasks that the demonstration
achieves are weighed, since terminating short of the goal is all but impossible; and where the
states are too many, the values are those of a world with only the objects that were touched.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from scipy.special import logsumexp, softmax

from lang_grounding.base.arrays import Array
from lang_grounding.base.status import InputError
from lang_grounding.inference.demonstrations import Demonstration
from lang_grounding.inference.lifted import Grounding, Kind, LiftedTask, groundings, lifted_tasks
from lang_grounding.inference.paper.graph import DISCOUNT, StateGraph
from lang_grounding.world.expressions import Expr, conjoin, conjuncts
from lang_grounding.world.layout import Layout
from lang_grounding.world.operators import operator_for, possible_steps
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

MAX_STATES = 100_000
MAX_PRUNED_STATES = 3_000
TaskPosterior = dict[Grounding, float]


def log_likelihood(graph: StateGraph, values: Array, path: Sequence[int], tau: float) -> float:
    """Equation 2 for a path of states that ends with the terminate action."""
    total = 0.0
    for state, following in zip(path, [*path[1:], None], strict=True):
        terminate = float(values[state] == 1)
        q_values = np.append(DISCOUNT * values[graph.successors(state)], terminate)
        taken = terminate if following is None else DISCOUNT * values[following]
        total += taken / tau - logsumexp(q_values / tau)  # equation 3
    return total


def demonstrated_tasks(demonstrations: Sequence[Demonstration], tau: float) -> list[TaskPosterior]:
    """Pr(t | s, b) for each demonstration. Those with the same dynamics share one graph."""
    groups = defaultdict(list)
    for shown in demonstrations:
        steps, limit = _dynamics(shown)
        groups[shown.world.domain, steps, limit].append(shown)
    posteriors: dict[tuple[World, tuple[Expr, ...]], TaskPosterior] = {}
    for (_, steps, limit), group in groups.items():
        seeds = (world.state for shown in group for world in shown.worlds)
        graph = StateGraph(group[0].world.layout, steps, seeds, limit)
        distinct = {(shown.world, shown.steps): shown for shown in group}
        posteriors |= {key: _posterior(graph, shown, tau) for key, shown in distinct.items()}
    return [posteriors[shown.world, shown.steps] for shown in demonstrations]


def _posterior(graph: StateGraph, shown: Demonstration, tau: float) -> TaskPosterior:
    path = [graph.index[world.state] for world in shown.worlds]
    scores = {}
    for lifted in lifted_tasks(shown.world):
        for task in _achieved(lifted, shown):
            values = graph.values(task.condition(shown.world))
            likelihood = log_likelihood(graph, values, path[:-1] if task.step else path, tau)
            scores[task] = likelihood - math.log(_open_count(lifted, shown.world))
    if not scores:
        raise InputError(f"{shown.place}: these actions achieve no task that can be asked for")
    simple = [task for task in scores if not _is_padded(task, shown, scores)]
    for preferred in (_is_step, _is_purpose, simple.__contains__):
        scores = {task: score for task, score in scores.items() if preferred(task)} or scores
    return dict(zip(scores, softmax(list(scores.values())).tolist(), strict=True))


def _is_step(task: Grounding) -> bool:
    """A step that changes nothing is done for its own sake, which no Q-value can show."""
    return bool(task.step)


def _is_purpose(task: Grounding) -> bool:
    """Leaving a place is only a side effect of reaching another."""
    return not task.lifted.negative or bool(task.lifted.actions)


def _is_padded(task: Grounding, shown: Demonstration, rivals: Iterable[Grounding]) -> bool:
    """Tell whether a task is a simpler one, joined with something that held all along."""
    parts = conjuncts(task.condition(shown.world))
    news = [part for part in parts if not all(world.holds(part) for world in shown.worlds)]
    return len(news) < len(parts) and any(t.condition(shown.world) == conjoin(news) for t in rivals)


@lru_cache(maxsize=1_000)
def _open_count(lifted: LiftedTask, world: World) -> int:
    """Pr(t | s, l) is uniform over the groundings that do not hold yet."""
    if lifted.negative and len(lifted.parameters) > 1:
        return max(1, len(world.state.candidates((lifted.symbol,))))
    size = math.prod(map(len, lifted.members))
    return size if size > 200 else sum(not task.satisfied(world) for task in groundings(lifted))


def _achieved(lifted: LiftedTask, shown: Demonstration) -> Iterator[Grounding]:
    start, end = shown.world, shown.worlds[-1]
    variables = [name for name, _ in lifted.parameters]
    if lifted.step:
        if shown.steps[-1][0] == lifted.name:
            bound = dict(zip(lifted.step, shown.steps[-1], strict=True))
            yield Grounding(lifted, tuple(bound[name] for name in variables))
    elif lifted.kind is Kind.AMOUNT:
        for fluent, value in sorted(end.state.values):
            if fluent[0] == lifted.name and value > start.state.value_of.get(fluent, 0.0):
                yield Grounding(lifted, fluent[1:], (">=", value))
    else:
        condition, state = (
            (lifted.condition[1], start.state) if lifted.negative else (lifted.condition, end.state)
        )
        for binding in start.layout.solutions(lifted.parameters, condition, state):
            task = Grounding(lifted, tuple(binding[name] for name in variables))
            fits = all(map(tuple.__contains__, lifted.members, task.arguments))
            distinct = len(set(task.arguments)) == len(variables)
            if fits and distinct and task.satisfied(end) and not task.satisfied(start):
                yield task


@lru_cache(maxsize=8)
def _all_steps(layout: Layout) -> tuple[tuple[Expr, ...], float]:
    """Every step, and a rough count of states: the product of each object's possible places."""
    steps = tuple(sorted(possible_steps(layout)))
    facts = {fact for step in steps for fact in operator_for(layout, step).adds if len(fact) > 2}
    places: dict[str, int] = {}
    for (_, name), count in Counter(fact[:2] for fact in facts).items():
        places[name] = max(count, places.get(name, 1))
    return steps, math.inf if layout.domain.functions else math.prod(places.values())


def _dynamics(shown: Demonstration) -> tuple[tuple[Expr, ...], int]:
    steps, size = _all_steps(shown.world.layout)
    if size <= MAX_STATES:
        return steps, MAX_STATES
    used = {step[0] for step in shown.steps}
    structure = structure_of(shown.world)
    kept = {name for step in shown.steps for name in step[1:]} | structure.places
    actions = shown.world.domain.actions
    used |= {n for n in actions if any(atom[0] in structure.positions for atom in actions[n].adds)}
    pruned = (step for step in steps if step[0] in used and kept.issuperset(step[1:]))
    return tuple(pruned), MAX_PRUNED_STATES
