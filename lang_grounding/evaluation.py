"""Scoring a world on commands with expected results, by what the simulated robot does."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import prod
from statistics import fmean
from typing import Any

import kairos
from pydantic import BaseModel

from lang_grounding.inference.tasks import rankings
from lang_grounding.pipeline import Pipeline, Run
from lang_grounding.status import InputError, Status
from lang_grounding.world.expressions import TRUE, parse, read_node
from lang_grounding.world.writer import write_pddl

BINS = 5


class Case(BaseModel):
    """Other fields are ignored, so that a row can carry notes."""

    text: str
    statuses: tuple[Status, ...] = (Status.OK, Status.ALREADY_SATISFIED)
    goal: str = ""  # a PDDL condition that must hold at the end
    constraints: str = ""  # PDDL3, on the way
    actions: tuple[str, ...] = ()  # steps that must be among those taken


@dataclass(frozen=True)
class Verdict:
    case: Case
    run: Run
    right: bool

    @property
    def wrong_motion(self) -> bool:
        return bool(self.run.actions) and not self.right

    @property
    def confidence(self) -> float:
        return prod(ranked[0].probability for ranked in rankings(self.run.goal.tasks))


def judge(pipeline: Pipeline, case: Case) -> Verdict:
    world, vocabulary = pipeline.world, pipeline.world.layout.vocabulary
    if Status.OK in case.statuses and not (case.goal or case.actions):
        raise InputError("a command that should be carried out needs a goal or actions")
    goal = vocabulary.formula(read_node(case.goal)) if case.goal else TRUE
    steps = set(map(vocabulary.step, case.actions))
    run = pipeline.run(case.text)
    if not run.status.is_success:
        return Verdict(case, run, run.status in case.statuses and not run.actions)
    reached = run.worlds[-1].holds(goal) and steps <= set(map(parse, run.actions))
    if case.constraints:
        domain, problem = write_pddl(world, goal, parse(case.constraints))
        try:
            plan = kairos.parse_plan("\n".join(run.actions))
            reached = reached and kairos.validate_plan(domain, problem, plan).valid
        except kairos.PddlError as error:
            raise InputError(f"constraints: {error}") from error
    return Verdict(case, run, reached and run.status in case.statuses)


def summarise(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    """Calibration compares the best reading's probability with how often it was right, over the
    commands that the robot acted on."""
    acted = sorted((v for v in verdicts if v.run.status.is_success), key=lambda v: v.confidence)
    groups = groupby(acted, lambda each: min(int(each.confidence * BINS), BINS - 1))
    bins = [
        {
            "commands": len(own),
            "confidence": fmean(each.confidence for each in own),
            "accuracy": fmean(each.right for each in own),
        }
        for own in (list(group) for _, group in groups)
    ]
    gaps = (each["commands"] * abs(each["confidence"] - each["accuracy"]) for each in bins)
    return {
        "commands": len(verdicts),
        "accuracy": fmean(each.right for each in verdicts),
        "wrong_motions": sum(each.wrong_motion for each in verdicts),
        "calibration_error": sum(gaps) / max(1, len(acted)),
        "calibration": bins,
        "failures": [
            {
                "text": each.case.text,
                "status": each.run.status.value,
                "message": each.run.message,
                "moved": each.wrong_motion,
            }
            for each in verdicts
            if not each.right
        ],
    }
