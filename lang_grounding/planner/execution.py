"""Carrying out a goal, one checked step at a time, on a real robot or a simulated one."""

import threading
from collections.abc import Sequence
from typing import Protocol

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal, Status
from lang_grounding.goal.generation import summary
from lang_grounding.goal.goal import Subgoal
from lang_grounding.planner.bans import ban_after_failure
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.outcome import Ending, Outcome
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal, is_valid, remaining
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.planner.unsure import plan_despite_doubts
from lang_grounding.world.doubts import surely
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.world import World

UNEXPECTED = "Things are not as I expected."


class Robot(Protocol):
    cancelled: threading.Event

    @property
    def world(self) -> World:
        """The latest state."""

    def perform(self, step: Expr, rest: Sequence[Expr], keep: Sequence[Expr]) -> Outcome:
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
        moved = _Pursuit(subgoals, robot, options, sequencer).run()
        while patrol and robot.goes_on(moved):
            moved = _Pursuit(patrol, robot, options, sequencer).run()
    except Refusal as refusal:
        return refusal.status, str(refusal)
    if patrol:
        return Status.OK, f"Patrolled: {summary(subgoals)}. A real robot goes on until stopped."
    if not moved:
        return Status.ALREADY_SATISFIED, f"There is no need to {summary(subgoals)}."
    return Status.OK, f"Done: {summary(subgoals)}."


class _Pursuit:
    """Reaching some subgoals: a failed step is tried again in place, and then planned around."""

    def __init__(
        self, subgoals: Sequence[Subgoal], robot: Robot, options: Options, sequencer: Sequencer
    ) -> None:
        self._robot, self._options, self._sequencer = robot, options, sequencer
        self._stages: Sequence[ParsedSubgoal] = list(map(ParsedSubgoal.of, subgoals))
        self._plan: list[Expr] = []
        self._news: dict[int, str] = {}  # by the number of steps left
        self._banned: set[Expr] = set()
        self._failure = ""  # of the last step, in the robot's words
        self._is_first_plan = True  # of the task, or since a pause; it counts as no replan
        self._replans = self._retries = 0

    def run(self) -> bool:
        """Tell whether it took any step."""
        moved = False
        while stages := remaining(self._stages, world := self._robot.world):
            self._stages = stages
            if is_valid(world, stages, self._plan):
                moved = True
                self._take_step(world)
            else:
                self._replan(world)  # and check again, as the world may have changed meanwhile
        return moved

    def _replan(self, world: World) -> None:
        trouble = "" if self._is_first_plan else self._failure or UNEXPECTED
        if trouble:
            self._replans += 1
            if self._replans > self._options.max_replans:
                raise Refusal(Status.FAILED, f"{trouble} I gave up after {self._replans} plans.")
            self._robot.report(f"{trouble} I am looking for another way.")
        budget = Budget.of(self._options.planning_timeout, self._robot.cancelled)
        planner = Planner(self._options.engine, budget, self._banned, self._sequencer)
        try:
            plan = plan_despite_doubts(planner, world, self._stages)
        except Refusal as refusal:
            if self._failure and refusal.status is not Status.CANCELLED:
                raise Refusal(Status.FAILED, f"{self._failure} I found no other way.") from refusal
            if trouble and refusal.status is Status.UNREACHABLE:
                raise Refusal(Status.FAILED, f"{trouble} {refusal}") from refusal
            raise
        told = self._sequencer.news(world, plan, planner.needs) if planner.needs else {}
        self._news = {len(plan) - number: message for number, message in told.items()}
        self._plan, self._is_first_plan, self._retries = plan, False, 0

    def _take_step(self, world: World) -> None:
        if message := self._news.pop(len(self._plan), ""):
            self._robot.report(message)
        step, *rest = self._plan
        keep = [condition for condition in self._stages[0].keep if surely(world, condition)]
        outcome = self._robot.perform(step, rest, keep)
        if outcome.ending is Ending.SUCCEEDED:
            left = remaining(self._stages, self._robot.world, step)
            if len(left) < len(self._stages):
                self._replans = 0
            self._stages, self._plan, self._failure, self._retries = left, rest, "", 0
        elif outcome.ending is Ending.INTERRUPTED:
            self._is_first_plan = not is_valid(self._robot.world, self._stages, self._plan)
        else:
            self._recover(world, step, outcome)

    def _recover(self, world: World, step: Expr, outcome: Outcome) -> None:
        """A step that the robot says it has done is not sent again, whatever is observed."""
        cause = outcome.cause.rstrip(".") or "the robot gave no reason"
        self._failure = f"The step {show(step)} failed: {cause}."
        if outcome.ending is Ending.FAILED and self._retries < self._options.max_retries:
            self._retries += 1
            if is_valid(self._robot.world, self._stages, self._plan):
                self._robot.report(f"{self._failure} I am trying again.")
        else:
            self._banned.add(ban_after_failure(world, step))
            self._plan = []
