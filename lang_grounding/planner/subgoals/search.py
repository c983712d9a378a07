"""Reaching a goal through subgoals, with backtracking. Only the planner's plans are trusted."""

import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from enum import Enum
from statistics import median
from typing import NamedTuple, Protocol

from lang_grounding.planner.engines import Budget
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.planner.subgoals.products import Need, products_of
from lang_grounding.world.expressions import Expr
from lang_grounding.world.world import World

GOAL_TRIES, SUBGOAL_TRIES = 6, 2
MAX_DEPTH = 3
PATIENCE = 2.5  # in times the median call that answered


class Failure(Enum):
    TOO_FAR = "the planner was cut off"
    IMPOSSIBLE = "the planner found that there is no plan"


Attempt = Callable[[World, ParsedSubgoal], list[Expr] | Failure]


def impatient(
    attempt: Callable[[float, World, ParsedSubgoal], list[Expr] | Failure], most: float
) -> Attempt:
    """A call that answers at all mostly answers at once, so one is cut off when it takes far
    longer than the others did, and after `most` seconds in any case."""
    times: deque[float] = deque(maxlen=50)

    def hurried(world: World, stage: ParsedSubgoal) -> list[Expr] | Failure:
        usual, began = median(times.copy()) if len(times) > 2 else most, time.monotonic()
        answer = attempt(min(max(PATIENCE * usual, most / 3), most), world, stage)
        if answer is not Failure.TOO_FAR:
            times.append(time.monotonic() - began)
        return answer

    return hurried


def remembering(attempt: Attempt) -> Attempt:
    """A goal that was too far from some stock is not tried again from the same stock, wherever the
    robot stands. Any other answer holds for its own state."""
    answers: dict[object, list[Expr] | Failure] = {}

    def remembered(world: World, stage: ParsedSubgoal) -> list[Expr] | Failure:
        products = products_of(world)
        stock = tuple((p, held) for p in products.thing_of if (held := products.amount(world, p)))
        exact, loose = (world.layout, world.state, stage), (stock, stage)
        if exact not in answers and loose not in answers:
            answer = attempt(world, stage)
            answers[loose if answer is Failure.TOO_FAR else exact] = answer
        return answers[exact if exact in answers else loose]

    return remembered


class Adviser(Protocol):
    def suggest(
        self, world: World, goal: Expr, barred: Collection[Need], budget: Budget
    ) -> list[Need]:
        """Subgoals in order, which may put a goal within the planner's reach."""


class Hop(NamedTuple):
    need: Need | None  # none for the goal itself
    steps: list[Expr]


@dataclass
class Search:
    """One try from the start. A subgoal that is too far gets subgoals of its own."""

    world: World
    adviser: Adviser
    attempt: Attempt
    budget: Budget
    impossible: set[Need] = field(default_factory=set)
    legs: list[Hop] = field(default_factory=list)
    on_outcome: Callable[[list[Need], bool], None] = lambda sequence, reached: None

    def reach(self, stage: ParsedSubgoal, pending: tuple[Need, ...] = ()) -> bool:
        """Called when the planner has failed at `stage`, which is `pending[-1]` or the goal."""
        products, need = products_of(self.world), pending[-1] if pending else None
        for _ in range(SUBGOAL_TRIES if pending else GOAL_TRIES):
            barred = [*pending, *self.impossible]
            sequence = self.adviser.suggest(self.world, stage.goal, barred, self.budget)
            if not sequence:
                return False
            for each in sequence:
                self._pursue(
                    ParsedSubgoal(products.condition(each), keep=stage.keep), (*pending, each)
                )
            outcome = self._take(stage, need)
            self.on_outcome(sequence, outcome is None)
            if outcome is not Failure.TOO_FAR:
                return outcome is None
        return False

    def _pursue(self, stage: ParsedSubgoal, pending: tuple[Need, ...]) -> None:
        """A subgoal that cannot be reached is left out, with all that was done for it."""
        outcome = self._take(stage, pending[-1])
        if outcome is Failure.IMPOSSIBLE:
            self.impossible.add(Need(pending[-1].product))
        elif outcome and len(pending) < MAX_DEPTH:
            branch = replace(self, legs=list(self.legs))
            if branch.reach(stage, pending):
                self.world, self.legs = branch.world, branch.legs

    def _take(self, stage: ParsedSubgoal, need: Need | None) -> Failure | None:
        self.budget.check()
        if not stage.step and self.world.holds(stage.goal):
            return None
        steps = self.attempt(self.world, stage)
        if isinstance(steps, Failure):
            return steps
        self.legs.append(Hop(need, steps))
        for step in steps:
            self.world = self.world.after(step)
        return None
