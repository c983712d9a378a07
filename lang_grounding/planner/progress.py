"""Following a plan through its subgoals: the validator, and the removal of needless steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from lang_grounding.goal.goal import Subgoal
from lang_grounding.planner.engines import Budget
from lang_grounding.world.doubts import after_success, start_of, surely
from lang_grounding.world.expressions import Expr, parse
from lang_grounding.world.world import World


@dataclass(frozen=True)
class ParsedSubgoal:
    """A subgoal, parsed."""

    goal: Expr
    step: Expr = ()
    keep: tuple[Expr, ...] = ()
    description: str = ""

    @classmethod
    def of(cls, subgoal: Subgoal) -> "ParsedSubgoal":
        step = parse(subgoal.step) if subgoal.step else ()
        return cls(parse(subgoal.goal), step, tuple(map(parse, subgoal.keep)), subgoal.description)

    def is_done_by(self, step: Expr) -> bool:
        pairs = zip(self.step, step, strict=False)
        return bool(self.step and step) and all(
            own == given or own[0] == "?" for own, given in pairs
        )

    def is_broken(self, before: World, after: World) -> bool:
        return any(before.holds(kept) and not after.holds(kept) for kept in self.keep)


def remaining(
    stages: Sequence[ParsedSubgoal], world: World, step: Expr = ()
) -> Sequence[ParsedSubgoal]:
    """The stages left, given the world as it is and the step that has just been done."""
    if stages and stages[0].is_done_by(step):
        stages = stages[1:]
    while stages and not stages[0].step and surely(world, stages[0].goal):
        stages = stages[1:]
    return stages


def _useful(
    world: World, stages: Sequence[ParsedSubgoal], steps: Sequence[Expr]
) -> list[Expr] | None:
    """The steps that can be taken, up to the last stage's end. None if that is not reached."""
    taken = []
    stages = remaining(stages, world)
    for step in steps:
        if stages and (before := start_of(world, step)):
            world = after_success(world, before, step)
            if stages[0].is_broken(before, world):
                return None
            taken.append(step)
            stages = remaining(stages, world, step)
    return None if stages else taken


def is_valid(world: World, stages: Sequence[ParsedSubgoal], steps: Sequence[Expr]) -> bool:
    return _useful(world, stages, steps) == list(steps)


def without_needless_steps(
    world: World, stages: Sequence[ParsedSubgoal], steps: Sequence[Expr], budget: Budget
) -> list[Expr]:
    """Drop each step in turn, with those that then cannot be taken, if the rest still does it."""
    kept: list[Expr] = []
    rest, now, left = list(steps), world, remaining(stages, world)
    while rest and left:
        if budget.left <= 0 or budget.cancelled.is_set():
            return kept + rest
        while (shorter := _useful(now, left, rest[1:])) is not None:
            rest = shorter
        kept.append(rest.pop(0))
        now = now.after(kept[-1])
        left = remaining(left, now, kept[-1])
    return kept if len(kept) == len(steps) else without_needless_steps(world, stages, kept, budget)
