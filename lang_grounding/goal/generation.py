"""Choosing each span's task and writing the goal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from lang_grounding.goal.goal import Goal, Subgoal, refused
from lang_grounding.goal.questions import question
from lang_grounding.goal.refusals import for_act, for_rule, for_unread
from lang_grounding.goal.schedule import Leg, Schedule
from lang_grounding.inference.choosing import settled
from lang_grounding.inference.tasks import Task, Tasks, rankings
from lang_grounding.options import Options
from lang_grounding.spans.logic import MAX_COUNT, Pattern, read_logic, to_ltl
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.status import Refusal, Status
from lang_grounding.world.doubts import surely
from lang_grounding.world.expressions import Expr, conjoin, conjuncts, is_atom, show
from lang_grounding.world.phrases import listing
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World
from lang_grounding.world.writer import write_problem

ASKERS = ("service", "api")
LOGIC_SHARE = 0.7  # of `min_confidence`; the tagger's probabilities run lower than the ranker's


def generate_goal(world: World, tasks: Tasks, options: Options) -> Goal:
    goal = _goal(world, tasks, options)
    return replace(goal, note=tasks.note, message=f"{tasks.note} {goal.message}".strip())


def _goal(world: World, tasks: Tasks, options: Options) -> Goal:
    spans = tasks.spans
    goal = Goal(spans.command, Status.OK, "", spans.spans, spans.frame, tasks.tasks, act=spans.act)
    patterns, refusal = read_logic(tasks.logic), _refusal(tasks)
    doubt = _doubt(world, goal, spans.confidence, options)
    if doubt:
        return refused(spans, refusal, tasks.tasks) if refusal else doubt
    if any(pattern.count > MAX_COUNT for pattern in patterns):
        cause = f"I repeat things at most {MAX_COUNT} times."
        return refused(spans, Refusal(Status.UNSUPPORTED, cause), tasks.tasks)
    picked = (settled(ranked, spans.command.choices, options) for ranked in rankings(tasks.tasks))
    chosen = {task.propositions[0]: task for task in picked if task}
    objects = tuple(name for task in chosen.values() for name in task.objects)
    goal = replace(goal, ltl=_ltl(patterns, chosen), objects=objects)
    if not refusal:
        try:
            return _scheduled(goal, world, Schedule(world, chosen, patterns))
        except Refusal as raised:
            refusal = raised
    return replace(refused(spans, refusal, tasks.tasks), ltl=goal.ltl)


def _refusal(tasks: Tasks) -> Refusal | None:
    """A rule or a prohibition is read for its formula, and orders nothing."""
    if tasks.spans.act in (SpeechAct.RULE, SpeechAct.FORBID):
        return for_rule(tasks.spans)
    return for_unread(tasks.unread) if tasks.unread else None


def _doubt(world: World, goal: Goal, confidence: float, options: Options) -> Goal | None:
    """The question to ask, if the logic or a task is unsure."""
    if confidence < options.min_confidence * LOGIC_SHARE:
        message = "I am not sure how the parts of that fit together. Please say it more simply."
        return replace(goal, status=Status.AMBIGUOUS, message=message)
    for ranked in rankings(goal.tasks):
        if not settled(ranked, goal.command.choices, options):
            message, choices = question(world, ranked)
            return replace(goal, status=Status.AMBIGUOUS, message=message, choices=choices)
    return None


def _ltl(patterns: Sequence[Pattern], chosen: Mapping[int, Task]) -> str:
    def literal(name: str) -> str:
        return f'!"{name.removeprefix("not ")}"' if name.startswith("not ") else f'"{name}"'

    def formula(task: Task) -> str:
        joint = " | " if " | " in task.name else " & "
        parts = list(map(literal, task.name.split(joint)))
        return f"({joint.join(parts)})" if len(parts) > 1 else parts[0]

    return to_ltl(patterns, {number: formula(task) for number, task in chosen.items()})


def _scheduled(goal: Goal, world: World, schedule: Schedule) -> Goal:
    legs = schedule.legs
    if not legs:
        if schedule.skipped:
            message = f"That condition is not met, so I need not {listing(schedule.skipped)}."
            return replace(goal, status=Status.ALREADY_SATISFIED, message=message)
        raise for_act(SpeechAct.FORBID)
    final = conjoin([*_lasting(world, legs), legs[-1].goal])
    goals = [leg.goal for leg in legs[:-1]] + [legs[-1].goal if legs[-1].step else final]
    subgoals = tuple(
        Subgoal(show(condition), leg.description, leg.step, tuple(map(show, leg.keep)), leg.repeat)
        for leg, condition in zip(legs, goals, strict=True)
    )
    done = all(surely(world, leg.goal) and not leg.step and not leg.repeat for leg in legs)
    constraints = list(dict.fromkeys(schedule.constraints))
    return replace(
        goal,
        status=Status.ALREADY_SATISFIED if done else Status.OK,
        message=_restatement(schedule, done),
        pddl_goal=show(final),
        # Writing out a large world takes time, and a command for the robot has no use for it.
        pddl_problem=write_problem(world, final) if goal.command.source in ASKERS else "",
        subgoals=subgoals,
        constraints=show(("and", *constraints)) if constraints else "",
        partial=len(legs) > 1 or any(each.step or each.keep or each.repeat for each in subgoals),
    )


def summary(subgoals: Sequence[Subgoal | Leg]) -> str:
    return ", then ".join(words for words, _ in groupby(each.description for each in subgoals))


def _restatement(schedule: Schedule, done: bool) -> str:
    if done:
        return f"There is no need to {summary(schedule.legs)}: that is so already."
    again = ", again and again until stopped" * schedule.legs[-1].repeat
    promises = "".join(f" I will {promise}." for promise in schedule.promises)
    return f"I will {summary(schedule.legs)}{again}.{promises}"


def _lasting(world: World, legs: list[Leg]) -> list[Expr]:
    """What earlier legs achieved and must still hold at the end, since no later leg undoes it."""
    structure = structure_of(world)

    def parts(leg: Leg) -> list[Expr]:
        nested = leg.goal[1:] if leg.goal[0] == "or" else conjuncts(leg.goal)
        return [] if leg.step else list(nested)

    def lasts(literal: Expr, later: list[Expr]) -> bool:
        atom = literal[1] if literal[0] == "not" else literal
        if not is_atom(atom) or structure.is_position(atom) or structure.is_facing(atom):
            return False
        if structure.is_holding(atom):
            return all(map(structure.is_position, later))
        return not any(structure.undoes(other, literal) for other in later)

    return [
        literal
        for index, leg in enumerate(legs[:-1])
        if not leg.step
        for literal in conjuncts(leg.goal)
        if lasts(literal, [part for later in legs[index + 1 :] for part in parts(later)])
    ]
