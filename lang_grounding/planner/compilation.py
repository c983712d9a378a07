"""One call of a low-level planner for any number of stages.

Each stage becomes a flag, and an action that finishes the stage and raises the next flag.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lang_grounding.planner.bans import ANY
from lang_grounding.planner.engines import Budget, solve
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.world.domain import Action
from lang_grounding.world.expressions import (
    Expr,
    conjoin,
    negate,
    read_node,
    substitute,
)
from lang_grounding.world.layout import Layout
from lang_grounding.world.state import State
from lang_grounding.world.world import World
from lang_grounding.world.writer import write_pddl

_FLAG, _FINISH = "lang-grounding-stage-", "lang-grounding-finish-"


def solve_stages(
    world: World,
    stages: Sequence[ParsedSubgoal],
    banned: Collection[Expr],
    engine: str,
    budget: Budget,
) -> list[Expr] | None:
    domain = world.domain
    banned = [step for step in banned if set(step[1:]) - {ANY} <= world.layout.objects.keys()]
    actions = {name: _without(action, banned) for name, action in domain.actions.items()}
    finished = stages if stages[-1].step else stages[:-1]
    flags = [(f"{_FLAG}{index}",) for index in range(len(finished) + 1)] if finished else []
    for index, stage in enumerate(finished):
        finish = _finish(f"{_FINISH}{index}", stage, actions, flags[index], flags[index + 1])
        actions[finish.name] = finish
    predicates = {**domain.predicates, **{flag[0]: () for flag in flags}}
    layout = Layout(
        replace(domain, predicates=predicates, actions=actions),
        world.layout.objects,
        world.layout.fixed,
    )
    staged = World(layout, State(world.state.facts | set(flags[:1]), world.state.values))
    goal = conjoin(flags[-1:] + ([] if stages[-1].step else [stages[-1].goal]))
    lines = solve(engine, *write_pddl(staged, goal, _constraints(world, stages, flags)), budget)
    if lines is None:
        return None
    steps = []
    for line in lines:
        name, *arguments = read_node(line)
        if name.startswith(_FINISH):
            given = iter(arguments)
            pattern = finished[int(name.removeprefix(_FINISH))].step
            line = " ".join(next(given) if term[0] == "?" else term for term in pattern)
            steps += [world.layout.vocabulary.step(f"({line})")] if pattern else []
        else:
            steps.append(world.layout.vocabulary.step(line))
    return steps


def _without(action: Action, banned: Collection[Expr]) -> Action:
    exceptions = [
        negate(conjoin(("=", *pair) for pair in action.bind(step).items() if pair[1] != ANY))
        for step in sorted(banned)
        if step[0] == action.name
    ]
    return replace(action, precondition=conjoin([action.precondition, *exceptions]))


def _finish(
    name: str, stage: ParsedSubgoal, actions: dict[str, Action], flag: Expr, then: Expr
) -> Action:
    advance = [("not", flag), then]
    if not stage.step:
        return Action(name, (), conjoin([flag, stage.goal]), conjoin(advance))
    action = actions[stage.step[0]]
    binding = action.bind(stage.step)
    return Action(
        name,
        tuple(item for item in action.parameters if binding[item[0]] == item[0]),
        conjoin([flag, substitute(action.precondition, binding)]),
        conjoin([*advance, substitute(action.effect, binding)]),
    )


def _constraints(world: World, stages: Sequence[ParsedSubgoal], flags: list[Expr]) -> Expr:
    constraints: list[Expr] = []
    for index, stage in enumerate(stages):
        for kept in stage.keep:
            if all(kept in other.keep for other in stages):
                holds = world.holds(kept)
                constraints.append(("always", kept) if holds else ("at-most-once", negate(kept)))
            elif index or world.holds(kept):
                constraints.append(("always", ("imply", flags[index], kept)))
    return conjoin(constraints)
