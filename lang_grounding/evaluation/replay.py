"""Checking the robot's steps with Kairos's validator, which shares no code with the simulator."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import kairos

from lang_grounding.base.files import read_text
from lang_grounding.base.status import InputError
from lang_grounding.world.expressions import TRUE, Expr, Node, read_node, show
from lang_grounding.world.world import World
from lang_grounding.world.writer import write_pddl

REFERENCE_SECONDS = 10
# A plan is far too long beyond this multiple of the reference plan's steps, and this many more.
LENGTH_FACTOR, SPARE_STEPS = 1.5, 2


class Replay:
    """What a command asks for, in a world that is as `load_world` gave it."""

    def __init__(self, world: World, goal: Expr, constraints: Expr, needed: frozenset[Expr]):
        self._needed = needed  # steps that must be among those taken
        try:
            self._problem = _problem(world, goal, constraints)
        except kairos.PddlError as error:
            raise InputError(f"the goal or the constraints cannot be read: {error}") from error

    def accepts(self, steps: Sequence[Expr]) -> bool:
        if not self._needed <= set(steps):
            return False
        try:
            plan = kairos.parse_plan("\n".join(map(show, steps)))
            return bool(kairos.validate(self._problem, plan).valid)
        except kairos.PddlError:
            return False

    def needless_work(self, steps: Sequence[Expr]) -> str:
        """Say what an accepted plan did unasked; empty if it did nothing of the kind."""
        for what, rest in _shortenings(steps):
            if self.accepts(rest):
                return f"the case is met without {what}"
        # The planner knows nothing of the steps that are needed, so its plan is no measure then.
        if self._needed or len(steps) <= SPARE_STEPS:
            return ""
        found = kairos.Planner().solve(
            self._problem, timeout=REFERENCE_SECONDS, anytime=False, threads=1
        )
        if found.plan is None or len(steps) <= LENGTH_FACTOR * len(found.plan.steps) + SPARE_STEPS:
            return ""
        return f"it took {len(steps)} steps, where {len(found.plan.steps)} are enough"


def _shortenings(steps: Sequence[Expr]) -> Iterator[tuple[str, list[Expr]]]:
    """The plan without each step in turn, and then without all that is done with each object."""
    for index, step in enumerate(steps):
        yield f"the step {show(step)}", [*steps[:index], *steps[index + 1 :]]
    for name in dict.fromkeys(name for step in steps for name in step[1:]):
        yield f"the steps with {name}", [step for step in steps if name not in step[1:]]


def _problem(world: World, goal: Expr, constraints: Expr) -> kairos.Problem:
    """From the user's own files if they will do, so that a misreading of them would show."""
    if world.folder:
        domain = read_text(world.folder / "domain.pddl")
        if ":durative-action" not in domain.lower():  # the robot's steps have no times
            problem = _with_goal(read_text(world.folder / "problem.pddl"), goal, constraints)
            with suppress(kairos.PddlError):
                return kairos.parse_problem(problem, kairos.parse_domain(domain))
    domain, problem = write_pddl(world, goal, constraints)
    return kairos.parse_problem(problem, kairos.parse_domain(domain))


def _with_goal(problem: str, goal: Expr, constraints: Expr) -> str:
    whole = read_node(problem)
    start = end = whole.end - 1
    for section in whole:
        if isinstance(section, Node) and section and str(section[0]).lower() == ":goal":
            start, end = section.start, section.end
    wanted = f"(:goal {show(goal)})"
    if constraints != TRUE:
        wanted += f" (:constraints {show(constraints)})"
    return problem[:start] + wanted + problem[end:]
