"""A validated plan for all of a goal's stages, or the reason why there is none."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import compress, islice

from lang_grounding.base.status import Refusal, Status
from lang_grounding.planner.bans import steps_of_others
from lang_grounding.planner.compilation import solve_stages
from lang_grounding.planner.engines import SHORT_PLAN, Budget
from lang_grounding.planner.progress import (
    ParsedSubgoal,
    is_valid,
    remaining,
    without_needless_steps,
)
from lang_grounding.planner.subgoals.products import Need
from lang_grounding.planner.subgoals.search import Failure, Search, impatient, remembering
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.world.expressions import TRUE, Expr, atoms, conjuncts, is_atom, negate
from lang_grounding.world.phrases import statement
from lang_grounding.world.relevance import narrowed
from lang_grounding.world.structure import structure_of
from lang_grounding.world.unset_numbers import describe_unset, unset_numbers
from lang_grounding.world.world import World

EXPLANATION_SECONDS, RETRY_SECONDS = 1.0, 0.5
MAX_SUSPECTS = 20
# Shares of the time left: for the planner alone, for all subgoals, for each, and for tidying up.
ALONE_SHARE, SUBGOALS_SHARE, LEG_SHARE, TRIM_SHARE = 0.1, 0.7, 0.04, 0.4


@dataclass(frozen=True)
class Planner:
    engine: str
    budget: Budget
    banned: Collection[Expr] = ()
    sequencer: Sequencer = field(default_factory=Sequencer)
    needs: list[Need] = field(default_factory=list)  # the subgoals that its plans went through

    def plan(self, world: World, stages: Sequence[ParsedSubgoal]) -> list[Expr]:
        """Solve one stage after another; if that dooms a later one, solve them together."""
        steps: list[Expr] = []
        now, left = world, remaining(stages, world)
        while left:
            leg, count = self._reach(now, left[0]), len(left)
            if leg is None:
                whole = self._together(world, stages, self.budget.left / 2) if steps else None
                if whole is None:
                    raise Refusal(Status.UNREACHABLE, self._explanation(now, left[0]))
                steps = whole
                break
            for step in self._trimmed(now, left[:1], leg):
                steps.append(step)
                now = now.after(step)
                left = remaining(left, now, step)
            if len(left) == count:
                break
        shortest = self._trimmed(world, stages, steps) if len(stages) > 1 else steps
        if len(stages) > 1 and len(shortest) > SHORT_PLAN:  # together, a trip may be saved
            shortest = min(
                shortest,
                self._together(world, _in_turn(world, stages), RETRY_SECONDS) or shortest,
                key=len,
            )
        if not is_valid(world, stages, shortest):
            raise Refusal(Status.FAILED, "The planner's plan did not pass validation.")
        return shortest

    def _together(
        self, world: World, stages: Sequence[ParsedSubgoal], seconds: float
    ) -> list[Expr] | None:
        """All stages at once. Proving that this cannot be done may take long, so time is short."""
        answer = self.attempt(seconds, world, *stages)
        steps = [] if isinstance(answer, Failure) else self._trimmed(world, stages, answer)
        return steps if is_valid(world, stages, steps) else None

    def attempt(self, seconds: float, world: World, *stages: ParsedSubgoal) -> list[Expr] | Failure:
        """One call of the low-level planner, cut off early."""
        try:
            steps = replace(self, budget=self.budget.at_most(seconds))._solve(world, stages)
        except Refusal as refusal:
            if refusal.status is not Status.TIMED_OUT:
                raise
            return Failure.TOO_FAR
        return Failure.IMPOSSIBLE if steps is None else steps

    def _reach(self, world: World, stage: ParsedSubgoal) -> list[Expr] | None:
        """The planner alone has the first word and the last, so bad advice only costs time."""
        if self.sequencer != Sequencer():
            seconds = self.budget.left
            answer = self.attempt(seconds * ALONE_SHARE, world, stage)
            if answer is not Failure.TOO_FAR:
                return None if isinstance(answer, Failure) else answer
            hurried = replace(self, budget=self.budget.at_most(seconds * SUBGOALS_SHARE))
            with suppress(Refusal):  # the next call says so again, if it was more than time
                if steps := hurried._through_subgoals(world, stage, seconds * LEG_SHARE):
                    return steps
        return self._solve(world, [stage])

    def _through_subgoals(self, world: World, stage: ParsedSubgoal, seconds: float) -> list[Expr]:
        attempt = remembering(impatient(self.attempt, seconds))
        for adviser in self.sequencer.advisers():
            search = Search(world, adviser, attempt, self.budget)
            if search.reach(stage):
                steps = [step for leg in search.legs for step in leg.steps]
                self.needs.extend(leg.need for leg in search.legs if leg.need)
                return steps
        return []

    def _trimmed(
        self, world: World, stages: Sequence[ParsedSubgoal], steps: list[Expr]
    ) -> list[Expr]:
        budget = self.budget.at_most(self.budget.left * TRIM_SHARE)
        return without_needless_steps(world, stages, steps, budget)

    def _solve(self, world: World, stages: Sequence[ParsedSubgoal]) -> list[Expr] | None:
        """A large world is first tried with only the objects that matter."""
        parts = [part for stage in stages for part in (stage.goal, stage.step or TRUE, *stage.keep)]
        names = {name for part in parts for atom, _ in atoms(part) for name in atom[1:]}
        banned = [*self.banned, *steps_of_others(world)]
        if (small := narrowed(world, names)) is not world:
            steps = solve_stages(small, stages, banned, self.engine, self.budget)
            if steps is not None and is_valid(world, stages, steps):
                return steps
        return solve_stages(world, stages, banned, self.engine, self.budget)

    def _explanation(self, world: World, stage: ParsedSubgoal) -> str:
        """Find one thing that, if it were otherwise, would let the stage be reached."""
        hurried = replace(self, budget=self.budget.at_most(EXPLANATION_SECONDS))
        opening = f"I cannot {stage.description}"
        try:
            if stage.keep and hurried._solve(world, [replace(stage, keep=())]) is not None:
                return f"{opening} without doing what you told me not to."
            for fact in islice(_blockers(world), MAX_SUSPECTS):
                freed = world.restated(world.layout.objects, world.facts - {fact}, world.values)
                if hurried._solve(freed, [stage]) is not None:
                    return f"{opening}: {statement(world, fact)}."
        except Refusal as refusal:
            if refusal.status is Status.CANCELLED:
                raise
        if unset := unset_numbers(world):
            return f"{opening}. In my world's files, {describe_unset(unset)}."
        return f"{opening}: none of my actions leads there."


def _in_turn(world: World, stages: Sequence[ParsedSubgoal]) -> list[ParsedSubgoal]:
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
