"""One call of a unified-planning engine, in a process of its own."""

import os
import signal
from typing import Any

from unified_planning.engines import CompilationKind, PlanGenerationResultStatus
from unified_planning.engines.compilers.trajectory_constraints_remover import (
    TrajectoryConstraintsRemover,
)
from unified_planning.engines.pddl_planner import terminate_process
from unified_planning.io import PDDLReader
from unified_planning.shortcuts import OneshotPlanner, get_environment

from lang_grounding.base.status import InputError

get_environment().credits_stream = None


def _end(planner: Any) -> None:
    """An outside planner runs in a session of its own, and would outlive this process."""
    if outside := getattr(planner, "_process", None):
        terminate_process(outside)
    os._exit(0)


def solve(engine: str, domain: str, problem: str) -> list[str] | None:
    if engine not in get_environment().factory.engines:
        raise InputError(f"it is not installed (pip install up-{engine})")
    task, compiled = PDDLReader().parse_problem_string(domain, problem), None
    with OneshotPlanner(name=engine) as planner:
        signal.signal(signal.SIGTERM, lambda *_: _end(planner))
        if task.trajectory_constraints and not planner.supports(task.kind):
            kind = CompilationKind.TRAJECTORY_CONSTRAINTS_REMOVING
            compiled = TrajectoryConstraintsRemover().compile(task, kind)
        result = planner.solve(compiled.problem if compiled else task)
    if result.plan is None:
        unsolvable = result.status.name.startswith("UNSOLVABLE")
        if unsolvable or result.status == PlanGenerationResultStatus.TIMEOUT:
            return None
        raise InputError(result.status.name.lower())
    plan = result.plan
    if compiled:
        plan = plan.replace_action_instances(compiled.map_back_action_instance)
    return [f"({' '.join([a.action.name, *map(str, a.actual_parameters)])})" for a in plan.actions]
