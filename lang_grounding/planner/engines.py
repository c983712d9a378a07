"""Low-level planners. Each takes PDDL text and gives steps, or None if there is no plan."""

import multiprocessing
import threading
import time
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection

import kairos

from lang_grounding.base.extras import needs_extra
from lang_grounding.base.status import STOPPED, InputError, Refusal, Status
from lang_grounding.world.expressions import show

POLL, END_SECONDS = 0.005, 0.1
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
            raise Refusal(Status.CANCELLED, STOPPED)
        if self.left <= 0:
            raise Refusal(Status.TIMED_OUT, "I could not find a way to do that in time.")


def solve(engine: str, domain: str, problem: str, budget: Budget) -> list[str] | None:
    budget.check()
    if engine == "kairos":
        return _kairos(domain, problem, budget)
    return _other(engine, domain, problem, budget)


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
        return [show((step.name, *step.args)) for step in best.steps]
    if result.status in (kairos.Status.UNSOLVABLE, kairos.Status.NO_PLAN_FOUND):
        return None
    budget.check()
    raise Refusal(Status.FAILED, f"The planner gave up: {result.status.name.lower()}.")


def _other(engine: str, domain: str, problem: str, budget: Budget) -> list[str] | None:
    """Several engines honour no time limit, so each call gets a process that can be ended.

    It is forked from a server that keeps the slow import.
    """
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, f"{__package__}.unified"])
    answers, pipe = context.Pipe(duplex=False)
    process = context.Process(target=_answer, args=(pipe, engine, domain, problem), daemon=True)
    with answers:
        process.start()
        pipe.close()
        try:
            while not answers.poll(POLL):
                budget.check()
            answer: list[str] | str | None = answers.recv()
        except EOFError:
            answer = "its process died"
        finally:
            process.terminate()
            process.join(END_SECONDS)
            process.kill()
    if isinstance(answer, str):
        raise InputError(f"The planning engine '{engine}' cannot be used: {answer}")
    return answer


def _answer(pipe: Connection, engine: str, domain: str, problem: str) -> None:
    """A string is an error."""
    try:
        with needs_extra("engines"):
            from lang_grounding.planner import unified

        pipe.send(unified.solve(engine, domain, problem))
    except Exception as error:  # the reader and each engine have errors of their own
        pipe.send(str(error))
