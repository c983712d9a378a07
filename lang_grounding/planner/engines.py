"""Low-level planners. Each takes PDDL text and gives steps, or None if there is no plan."""

import multiprocessing
import threading
import time
from dataclasses import dataclass, replace
from functools import lru_cache
from multiprocessing.pool import Pool

import kairos

from lang_grounding.status import InputError, Refusal, Status

POLL = 0.005
# A first plan may wander. A long one is worth a moment's search for a shorter, as steps are slow.
SHORT_PLAN = 12
POLISH_PER_STEP = 0.02


@dataclass(frozen=True)
class Budget:
    """The time left for planning, and the signal that ends it early."""

    deadline: float
    cancelled: threading.Event

    @classmethod
    def of(cls, seconds: float, cancelled: threading.Event | None = None) -> "Budget":
        return cls(time.monotonic() + seconds, cancelled or threading.Event())

    @property
    def left(self) -> float:
        return self.deadline - time.monotonic()

    def at_most(self, seconds: float) -> "Budget":
        return replace(self, deadline=min(self.deadline, time.monotonic() + seconds))

    def check(self) -> None:
        if self.cancelled.is_set():
            raise Refusal(Status.CANCELLED, "I stopped.")
        if self.left <= 0:
            raise Refusal(Status.TIMED_OUT, "I could not find a way to do that in time.")


def solve(engine: str, domain: str, problem: str, budget: Budget) -> list[str] | None:
    budget.check()
    if engine == "kairos":
        return _kairos(domain, problem, budget)
    pool = _worker()
    result = pool.apply_async(_unified_planning, (engine, domain, problem))
    try:
        while not result.ready():
            result.wait(POLL)
            budget.check()
    except Refusal:
        pool.terminate()  # several engines honour no time limit
        _worker.cache_clear()
        raise
    answer = result.get()
    if isinstance(answer, str):
        raise InputError(f"The planning engine '{engine}' cannot be used: {answer}")
    return answer


def _kairos(domain: str, problem: str, budget: Budget) -> list[str] | None:
    try:
        parsed = kairos.parse_problem(problem, kairos.parse_domain(domain))
    except kairos.PddlError as error:
        raise Refusal(Status.FAILED, f"The planner cannot read this goal: {error}") from error
    search = kairos.Planner().start(parsed, anytime=True, threads=1, timeout=budget.left + 1)
    try:
        while (first := search.wait_first(POLL)) is None and search.running():
            budget.check()
        extra_steps = len(first.steps) - SHORT_PLAN if first is not None else 0
        polish = budget.at_most(min(extra_steps * POLISH_PER_STEP, budget.left / 10))
        while search.running() and polish.left > 0:
            budget.cancelled.wait(POLL)
            budget.check()
    finally:
        search.stop()
    result = search.wait()
    best = first if first is not None and extra_steps <= 0 else result.plan
    if best is not None:
        return [f"({' '.join([step.name, *step.args])})" for step in best.steps]
    if result.status in (kairos.Status.UNSOLVABLE, kairos.Status.NO_PLAN_FOUND):
        return None
    budget.check()
    raise Refusal(Status.FAILED, f"The planner gave up: {result.status.name.lower()}.")


@lru_cache(maxsize=1)
def _worker() -> Pool:
    return multiprocessing.get_context("spawn").Pool(1)


def _unified_planning(engine: str, domain: str, problem: str) -> list[str] | str | None:
    """Runs in the worker process, which keeps the slow import. A string is an error."""
    from unified_planning.engines import CompilationKind, PlanGenerationResultStatus
    from unified_planning.engines.compilers.trajectory_constraints_remover import (
        TrajectoryConstraintsRemover,
    )
    from unified_planning.exceptions import UPException
    from unified_planning.io import PDDLReader
    from unified_planning.shortcuts import OneshotPlanner, get_environment

    get_environment().credits_stream = None
    installed = get_environment().factory.engines
    if engine not in installed:
        return f"it is not installed (pip install up-{engine})"
    try:
        task, compiled = PDDLReader().parse_problem_string(domain, problem), None
        with OneshotPlanner(name=engine) as planner:
            if task.trajectory_constraints and not planner.supports(task.kind):
                kind = CompilationKind.TRAJECTORY_CONSTRAINTS_REMOVING
                compiled = TrajectoryConstraintsRemover().compile(task, kind)
            result = planner.solve(compiled.problem if compiled else task)
    except (UPException, SyntaxError) as error:
        return str(error)
    if result.plan is None:
        unsolvable = result.status.name.startswith("UNSOLVABLE")
        timed_out = result.status == PlanGenerationResultStatus.TIMEOUT
        return None if unsolvable or timed_out else result.status.name.lower()
    plan = result.plan
    if compiled:
        plan = plan.replace_action_instances(compiled.map_back_action_instance)
    return [f"({' '.join([a.action.name, *map(str, a.actual_parameters)])})" for a in plan.actions]
