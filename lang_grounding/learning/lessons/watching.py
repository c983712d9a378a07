"""From what the robot was seen to do, to the tasks that it may have been shown."""

from collections.abc import Sequence
from dataclasses import replace

from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError, Refusal
from lang_grounding.inference.demonstrations import Demonstration, demonstration
from lang_grounding.inference.lifted import Grounding
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.spans.command import Teaching
from lang_grounding.world.expressions import Expr, conjoin, show, show_number
from lang_grounding.world.observation import observe
from lang_grounding.world.relevance import narrowed
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

PLACE = "the demonstration"
PLAN_SECONDS = 0.5


def _change(before: World, after: World) -> Expr:
    gained, lost = after.state.facts - before.state.facts, before.state.facts - after.state.facts
    values = sorted(after.state.values - before.state.values)
    return conjoin(
        [*sorted(gained), *(("not", fact) for fact in sorted(lost))]
        + [("=", fluent, show_number(value)) for fluent, value in values]
    )


def _steps(worlds: Sequence[World], options: Options) -> list[Expr]:
    """The planner fills in the steps between sightings. One that no steps explain, such as a
    report from the middle of a move, is passed over."""
    now, steps, explained = worlds[0], [], True
    for seen in worlds[1:]:
        planner = Planner(options.engine, Budget.of(PLAN_SECONDS))
        try:
            more, explained = planner.plan(now, [ParsedSubgoal(_change(now, seen))]), True
        except Refusal:
            more, explained = [], False
        for step in more:
            now = now.after(step)
        steps += more
    if not explained:
        raise InputError("I saw things change in a way that none of my actions explains.")
    if not steps:
        raise InputError("I did not see anything change, so I have nothing to learn from.")
    return steps


def watched(text: str, world: World, teaching: Teaching, options: Options) -> Demonstration:
    """The first of the states, if there are any, is where it began."""
    worlds = [observe(world, state) for state in teaching.states] or [world]
    actions = teaching.actions or tuple(map(show, _steps(worlds, options)))
    return demonstration(text, worlds[0], actions, PLACE)


def shown_tasks(shown: Demonstration, options: Options) -> dict[Grounding, float]:
    """Inverse reinforcement learning, in a world of only what the steps have touched."""
    from lang_grounding.inference.paper.irl import demonstrated_tasks  # SciPy is slow to import

    small = narrowed(shown.world, {name for step in shown.steps for name in step[1:]})
    whole = replace(shown, world=small)
    before, end = whole.worlds[-2:]
    restored = (end.state.facts - before.state.facts) & small.state.facts
    if all(fact[1:] in ((), (structure_of(small).robot,)) for fact in restored):  # a free hand
        return demonstrated_tasks([whole], options.temperature)[0]
    # The last step put back what was so at the start, as in closing a door again.
    last = replace(whole, world=before, steps=whole.steps[-1:])
    overall, ending = demonstrated_tasks([whole, last], options.temperature)
    return {task: (overall.get(task, 0) + ending.get(task, 0)) / 2 for task in overall | ending}
