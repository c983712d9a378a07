"""A validated plan for all of a goal's stages, or the reason why there is none."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from lang_grounding.planner.compilation import solve_stages
from lang_grounding.planner.engines import SHORT_PLAN, Budget
from lang_grounding.planner.progress import Stage, is_valid, remaining, without_needless_steps
from lang_grounding.status import Refusal, Status
from lang_grounding.world.expressions import Expr, conjuncts, is_atom, negate
from lang_grounding.world.phrases import statement
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

EXPLANATION_SECONDS, RETRY_SECONDS = 1.0, 0.5
MAX_SUSPECTS = 20


@dataclass(frozen=True)
class Planner:
    engine: str
    budget: Budget
    banned: Collection[Expr] = ()

    def plan(self, world: World, stages: Sequence[Stage]) -> list[Expr]:
        """Solve one stage after another; if that dooms a later one, solve them together."""
        steps: list[Expr] = []
        now, left = world, remaining(stages, world)
        while left:
            leg, count = self._solve(now, left[:1]), len(left)
            if leg is None:
                whole = self._together(world, stages, self.budget.left / 2) if steps else None
                if whole is None:
                    raise Refusal(Status.UNREACHABLE, self._explanation(now, left[0]))
                steps = whole
                break
            for step in without_needless_steps(now, left[:1], leg):
                steps.append(step)
                now = now.after(step)
                left = remaining(left, now, step)
            if len(left) == count:
                break
        shortest = without_needless_steps(world, stages, steps)
        if len(stages) > 1 and len(shortest) > SHORT_PLAN:  # together, a trip may be saved
            shortest = min(
                shortest,
                self._together(world, _in_turn(world, stages), RETRY_SECONDS) or shortest,
                key=len,
            )
        if not is_valid(world, stages, shortest):
            raise Refusal(Status.FAILED, "The planner's plan did not pass validation.")
        return shortest

    def _together(self, world: World, stages: Sequence[Stage], seconds: float) -> list[Expr] | None:
        """All stages at once. Proving that this cannot be done may take long, so time is short."""
        try:
            steps = replace(self, budget=self.budget.at_most(seconds))._solve(world, stages)
        except Refusal as refusal:
            if refusal.status is not Status.TIMED_OUT:
                raise
            return None
        steps = without_needless_steps(world, stages, steps or [])
        return steps if is_valid(world, stages, steps) else None

    def _solve(self, world: World, stages: Sequence[Stage]) -> list[Expr] | None:
        return solve_stages(world, stages, self.banned, self.engine, self.budget)

    def _explanation(self, world: World, stage: Stage) -> str:
        """Find one thing that, if it were otherwise, would let the stage be reached."""
        hurried = replace(self, budget=self.budget.at_most(EXPLANATION_SECONDS))
        opening = f"I cannot {stage.description}"
        try:
            if stage.keep and hurried._solve(world, [replace(stage, keep=())]) is not None:
                return f"{opening} without doing what you told me not to."
            for fact, _ in zip(_blockers(world), range(MAX_SUSPECTS), strict=False):
                freed = world.restated(world.layout.objects, world.facts - {fact}, world.values)
                if hurried._solve(freed, [stage]) is not None:
                    return f"{opening}: {statement(world, fact)}."
        except Refusal as refusal:
            if refusal.status is Status.CANCELLED:
                raise
        return f"{opening}: none of my actions leads there."


def _in_turn(world: World, stages: Sequence[Stage]) -> list[Stage]:
    """The stages, with nothing that lasts being done ahead of its turn."""
    lasting = [not (s.step or structure_of(world).is_position(s.goal)) for s in stages]
    bans = [negate(stage.goal) for stage in stages]
    return [
        replace(stage, keep=(*stage.keep, *compress(bans[index + 1 :], lasting[index + 1 :])))
        for index, stage in enumerate(stages)
    ]


def _blockers(world: World) -> Iterator[Expr]:
    """The facts that some action needs to be false, with those that never change first."""
    forbidden = {
        part[1][0]
        for action in world.domain.actions.values()
        for part in conjuncts(action.precondition)
        if part[0] == "not" and is_atom(part[1])
    }
    for state in (world.layout.fixed, world.state):
        yield from sorted(fact for fact in state.facts if fact[0] in forbidden)
