"""Carrying out a goal, one checked step at a time, on a real robot or a simulated one."""

import threading
from collections.abc import Sequence
from typing import Protocol

from lang_grounding.goal.generation import summary
from lang_grounding.goal.goal import Subgoal
from lang_grounding.options import Options
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.outcome import Ending, Outcome
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import Stage, is_valid, remaining
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.status import Refusal, Status
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.world import World

UNEXPECTED = "Things are not as I expected."


class Robot(Protocol):
    cancelled: threading.Event

    @property
    def world(self) -> World:
        """The latest state."""

    def perform(self, step: Expr, rest: Sequence[Expr]) -> Outcome:
        """Do a step and wait for its end, and for the end of any pause."""

    def report(self, message: str) -> None: ...

    def goes_on(self, moved: bool) -> bool:
        """Called after each round of a patrol."""


def execute(
    subgoals: Sequence[Subgoal], robot: Robot, options: Options, sequencer: Sequencer
) -> tuple[Status, str]:
    """Success is reported only when every subgoal has been seen to hold, in order."""
    patrol = [subgoal for subgoal in subgoals if subgoal.repeat]
    try:
        moved = _pursue(subgoals, robot, options, sequencer)
        while patrol and robot.goes_on(moved):
            moved = _pursue(patrol, robot, options, sequencer)
    except Refusal as refusal:
        return refusal.status, str(refusal)
    if patrol:
        return Status.OK, f"Patrolled: {summary(subgoals)}. A real robot goes on until stopped."
    if not moved:
        return Status.ALREADY_SATISFIED, f"There is no need to {summary(subgoals)}."
    return Status.OK, f"Done: {summary(subgoals)}."


def _pursue(
    subgoals: Sequence[Subgoal], robot: Robot, options: Options, sequencer: Sequencer
) -> bool:
    """Reach the subgoals, and tell whether that took any step."""
    stages: Sequence[Stage] = list(map(Stage.of, subgoals))
    plan: list[Expr] = []
    news: dict[int, str] = {}  # by the number of steps left
    failed: set[Expr] = set()
    trouble = ""  # why the last plan was given up
    replans, moved = 0, False
    while stages := remaining(stages, world := robot.world):
        if not is_valid(world, stages, plan):
            if plan or trouble:
                trouble = trouble or UNEXPECTED
                replans += 1
                if replans > options.max_replans:
                    raise Refusal(Status.FAILED, f"{trouble} I gave up after {replans} plans.")
                robot.report(f"{trouble} I am looking for another way.")
            budget = Budget.of(options.planning_timeout, robot.cancelled)
            planner = Planner(options.engine, budget, failed, sequencer)
            plan = _plan(planner, world, stages, trouble)
            told = sequencer.news(world, plan, planner.needs) if planner.needs else {}
            news = {len(plan) - number: message for number, message in told.items()}
            trouble = ""
            continue  # the world may have changed meanwhile
        if len(plan) in news:
            robot.report(news[len(plan)])
        step, *plan = plan
        moved = True
        outcome = robot.perform(step, plan)
        if outcome.ending is Ending.INTERRUPTED:
            plan = []
        elif outcome.ending is Ending.FAILED:
            failed.add(step)
            plan, trouble = [], f"The step {show(step)} failed: {outcome.cause.rstrip('.')}."
        elif len(left := remaining(stages, robot.world, step)) < len(stages):
            stages, replans = left, 0
        elif not plan:
            trouble = UNEXPECTED
    return moved


def _plan(planner: Planner, world: World, stages: Sequence[Stage], trouble: str) -> list[Expr]:
    try:
        return planner.plan(world, stages)
    except Refusal as refusal:
        if trouble and refusal.status is Status.UNREACHABLE:
            raise Refusal(Status.FAILED, f"{trouble} {refusal}") from refusal
        raise
