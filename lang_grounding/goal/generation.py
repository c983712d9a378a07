"""Choosing each span's task and writing the goal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal, Status
from lang_grounding.goal.goal import Goal, Subgoal, refused
from lang_grounding.goal.questions import question
from lang_grounding.goal.refusals import for_act, refusal_of
from lang_grounding.goal.schedule import Schedule, SubgoalDraft
from lang_grounding.inference.choosing import settled
from lang_grounding.inference.tasks import Meaning, Task, rankings
from lang_grounding.spans.logic import MAX_COUNT, Pattern, read_logic, to_ltl
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.world.doubts import surely
from lang_grounding.world.expressions import Expr, conjoin, conjuncts, is_atom, show
from lang_grounding.world.phrases import listing
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World
from lang_grounding.world.writer import write_problem

ASKERS = ("service", "api")
LOGIC_SHARE = 0.7  # of `min_confidence`; the tagger's probabilities run lower than the ranker's


def generate_goal(world: World, meaning: Meaning, options: Options) -> Goal:
    goal = _goal(world, meaning, options)
    return replace(goal, note=meaning.note, message=f"{meaning.note} {goal.message}".strip())


def _goal(world: World, meaning: Meaning, options: Options) -> Goal:
    spans = meaning.spans
    goal = Goal(
        spans.command, Status.OK, "", spans.spans, spans.frame, meaning.tasks, act=spans.act
    )
    patterns, refusal = read_logic(meaning.logic), refusal_of(meaning)
    if refusal and not meaning.tasks:
        return refused(spans, refusal)
    doubt = _doubt(world, goal, spans.confidence, options)
    if doubt:
        return refused(spans, refusal, meaning.tasks) if refusal else doubt
    if any(pattern.count > MAX_COUNT for pattern in patterns):
        cause = f"I repeat things at most {MAX_COUNT} times."
        return refused(spans, Refusal(Status.UNSUPPORTED, cause), meaning.tasks)
    picked = (settled(ranked, spans.command.choices, options) for ranked in rankings(meaning.tasks))
    chosen = {task.propositions[0]: task for task in picked if task}
    objects = tuple(name for task in chosen.values() for name in task.objects)
    goal = replace(goal, ltl=_ltl(patterns, chosen), objects=objects)
    if not refusal:
        try:
            return _scheduled(goal, world, Schedule(world, chosen, patterns))
        except Refusal as raised:
            refusal = raised
    return replace(refused(spans, refusal, meaning.tasks), ltl=goal.ltl)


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
    drafts = schedule.drafts
    if not drafts:
        if schedule.skipped:
            message = f"That condition is not met, so I need not {listing(schedule.skipped)}."
            return replace(goal, status=Status.ALREADY_SATISFIED, message=message)
        raise for_act(SpeechAct.FORBID)
    final = conjoin([*_lasting(world, drafts), drafts[-1].goal])
    goals = [draft.goal for draft in drafts[:-1]] + [drafts[-1].goal if drafts[-1].step else final]
    subgoals = tuple(
        Subgoal(
            show(condition),
            draft.description,
            draft.step,
            tuple(map(show, draft.keep)),
            draft.repeat,
        )
        for draft, condition in zip(drafts, goals, strict=True)
    )
    done = all(
        surely(world, draft.goal) and not draft.step and not draft.repeat for draft in drafts
    )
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
        partial=len(drafts) > 1 or any(each.step or each.keep or each.repeat for each in subgoals),
    )


def summary(subgoals: Sequence[Subgoal | SubgoalDraft]) -> str:
    return ", then ".join(words for words, _ in groupby(each.description for each in subgoals))


def _restatement(schedule: Schedule, done: bool) -> str:
    if done:
        return f"There is no need to {summary(schedule.drafts)}: that is so already."
    again = ", again and again until stopped" if schedule.drafts[-1].repeat else ""
    promises = "".join(f" I will {promise}." for promise in schedule.promises)
    return f"I will {summary(schedule.drafts)}{again}.{promises}"


def _lasting(world: World, drafts: list[SubgoalDraft]) -> list[Expr]:
    """What earlier subgoals achieved and must still hold at the end, since none undoes it."""
    structure = structure_of(world)

    def parts(draft: SubgoalDraft) -> list[Expr]:
        nested = draft.goal[1:] if draft.goal[0] == "or" else conjuncts(draft.goal)
        return [] if draft.step else list(nested)

    def lasts(literal: Expr, later: list[Expr]) -> bool:
        atom = literal[1] if literal[0] == "not" else literal
        if not is_atom(atom) or structure.is_position(atom) or structure.is_facing(atom):
            return False
        if structure.is_holding(atom):
            return all(map(structure.is_position, later))
        return not any(structure.undoes(other, literal) for other in later)

    return [
        literal
        for index, draft in enumerate(drafts[:-1])
        if not draft.step
        for literal in conjuncts(draft.goal)
        if lasts(literal, [part for later in drafts[index + 1 :] for part in parts(later)])
    ]
