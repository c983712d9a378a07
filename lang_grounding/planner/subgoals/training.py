"""Learning both parts of the model from the low-level planner's successes and failures."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
from tqdm import tqdm

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.planning import LEG_SHARE, Planner
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.planner.subgoals.model import ManualModel
from lang_grounding.planner.subgoals.policy import Policy, Prediction
from lang_grounding.planner.subgoals.products import Need, products_of
from lang_grounding.planner.subgoals.search import Failure, Search, impatient, remembering
from lang_grounding.world.expressions import Expr
from lang_grounding.world.world import World

Problem = tuple[World, Expr]
EPISODE_SHARE = 0.4  # of `planning_timeout`
SUCCESS, FAILURE = 1.0, -0.2
WORKERS = min(8, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else 2


class Calls:
    """The planner's answers over all rounds. What is impossible from a problem's start stays so."""

    def __init__(self, options: Options) -> None:
        def attempt(seconds: float, world: World, stage: ParsedSubgoal) -> list[Expr] | Failure:
            return Planner(options.engine, Budget.of(seconds + 1)).attempt(seconds, world, stage)

        self._impossible: set[object] = set()
        self._attempt = remembering(impatient(attempt, options.planning_timeout * LEG_SHARE))

    def attempt(self, start: World, world: World, stage: ParsedSubgoal) -> list[Expr] | Failure:
        if (start.layout, start.state, stage) in self._impossible:
            return Failure.IMPOSSIBLE
        answer = self._attempt(world, stage)
        if answer is Failure.IMPOSSIBLE:
            self._impossible.add((world.layout, world.state, stage))
        return answer


@dataclass
class _Episode:
    """One try at a problem. It stands in for the policy, to note what that predicts."""

    problem: Problem
    policy: Policy
    calls: Calls
    solved: bool = False
    rewards: list[tuple[Prediction, float]] = field(default_factory=list)
    plans: list[tuple[World, list[Expr]]] = field(default_factory=list)
    _predictions: list[Prediction] = field(default_factory=list)

    def suggest(
        self, world: World, goal: Expr, barred: Collection[Need], budget: Budget
    ) -> list[Need]:
        self._predictions.append(self.policy.predict(world, goal, barred))
        return self._predictions[-1].sequence

    def _attempt(self, world: World, stage: ParsedSubgoal) -> list[Expr] | Failure:
        answer = self.calls.attempt(self.problem[0], world, stage)
        if not isinstance(answer, Failure):
            self.plans.append((world, answer))
        return answer

    def _note(self, sequence: list[Need], reached: bool) -> None:
        prediction = next(each for each in self._predictions if each.sequence is sequence)
        self.rewards.append((prediction, SUCCESS if reached else FAILURE))

    def run(self, seconds: float) -> "_Episode":
        world, goal = self.problem
        first = self._attempt(world, ParsedSubgoal(goal))
        self.solved = not isinstance(first, Failure)
        if first is Failure.TOO_FAR:
            search = Search(world, self, self._attempt, Budget.of(seconds), on_outcome=self._note)
            with suppress(Refusal):
                self.solved = search.reach(ParsedSubgoal(goal))
        return self


def own_problems(world: World) -> list[Problem]:
    """One more of each product, from the initial state."""
    products = products_of(world)
    needs = (Need(product, products.amount(world, product) + 1) for product in products.thing_of)
    return [(world, goal) for goal in map(products.condition, needs) if not world.holds(goal)]


def train(
    model: ManualModel, problems: Sequence[Problem], rounds: int, options: Options, calls: Calls
) -> Iterator[int]:
    """Yield how many problems each round solved, up to round `rounds`; save the model then."""
    seconds = options.planning_timeout * EPISODE_SHARE
    while model.rounds < rounds:
        rng, solved = np.random.default_rng([model.seed, model.rounds]), 0

        def episode(number: int, seed: int) -> _Episode:
            policy = replace(model.policy, rng=np.random.default_rng(seed))
            return _Episode(problems[number], policy, calls).run(seconds)

        order, pool = rng.permutation(len(problems)), ThreadPoolExecutor(WORKERS)
        try:
            done = pool.map(episode, order, rng.integers(2**31, size=len(order)))
            for each in tqdm(done, f"round {model.rounds + 1}", len(order), False, disable=None):
                _learn(model, each, rng)
                solved += each.solved
        finally:
            pool.shutdown(cancel_futures=True)
        model.rounds += 1
        yield solved


def count_solved(
    model: ManualModel, problems: Sequence[Problem], options: Options, calls: Calls
) -> int:
    """One try at each problem, from which nothing is learned."""

    def is_solved(number: int) -> bool:
        policy = replace(model.policy, rng=np.random.default_rng(number))
        seconds = options.planning_timeout * EPISODE_SHARE
        return _Episode(problems[number], policy, calls).run(seconds).solved

    with ThreadPoolExecutor(WORKERS) as pool:
        return sum(pool.map(is_solved, range(len(problems))))


def _learn(model: ManualModel, episode: _Episode, rng: np.random.Generator) -> None:
    start, policy = episode.problem[0], model.policy
    for prediction, reward in episode.rewards:
        policy.update(prediction, reward)
    for world, steps in episode.plans:
        makings = products_of(start).makings(world, steps)
        policy.experience = policy.experience.after(makings, easy=world.state == start.state)
    inputs = policy.experience.inputs
    if episode.plans and model.given is None:
        needed: Mapping[tuple[Expr, Expr], bool] = {
            pair: pair[0] in inputs[pair[1]] for pair in model.text.stating if pair[1] in inputs
        }
        model.text.update(needed, rng)
        model.policy = replace(policy, relations=model.text.relations())
