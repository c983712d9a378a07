"""Planning while some facts are in doubt."""

from collections.abc import Iterator, Sequence

from lang_grounding.base.status import Refusal, Status
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal, is_valid
from lang_grounding.world.doubts import place_doubts, positions_in, subjects, supposing
from lang_grounding.world.expressions import Expr, conjoin
from lang_grounding.world.world import World


def plan_despite_doubts(
    planner: Planner, world: World, stages: Sequence[ParsedSubgoal]
) -> list[Expr]:
    """A plan that reaches the stages however the doubts turn out."""
    steps = planner.plan(supposing(world), stages)
    if not world.doubts or is_valid(world, stages, steps):
        return steps
    for start, legs in _fallbacks(world, stages):
        try:
            steps = planner.plan(start, legs)
        except Refusal as refusal:
            if refusal.status is not Status.UNREACHABLE:
                raise
        else:
            if is_valid(world, stages, steps):
                return steps
    if place_doubts(world):
        cause = "I am not sure where I am. Send me to another place first, or tell me"
    else:
        cause = "I am not sure how far I got with a step that was cut short. Tell me"
    raise Refusal(Status.FAILED, f"{cause} through world_state or update_state.")


def _fallbacks(
    world: World, stages: Sequence[ParsedSubgoal]
) -> Iterator[tuple[World, Sequence[ParsedSubgoal]]]:
    """Suppose the worst of each goal; and first go back to the last place that was sure."""
    lost = place_doubts(world)
    harmful = [
        doubt
        for doubt in world.doubts
        if doubt not in lost
        and any(world.holds(s.goal) and not supposing(world, doubt).holds(s.goal) for s in stages)
    ]
    if harmful:
        yield supposing(world, *harmful), stages
    for doubt in lost:
        last = conjoin(positions_in(world, filter(world.holds, subjects(doubt))))
        back = ParsedSubgoal(last, keep=stages[0].keep, description="go back")
        yield supposing(world, *harmful, doubt), [back, *stages]
