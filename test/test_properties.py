"""What holds for every command, tried on seeded random ones."""

import json
import random
from itertools import groupby
from pathlib import Path

import kairos
import pytest
from support import achieves

from lang_grounding import Pipeline, load_world
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal, is_valid
from lang_grounding.spans.command import printable
from lang_grounding.world.expressions import parse, read_node
from lang_grounding.world.observation import update
from lang_grounding.world.relevance import narrowed
from lang_grounding.world.world import BUNDLED

SOURCES = {
    "household": Path(__file__).parent.parent / "benchmarks/teaching/untouched.jsonl",
    "corridors": BUNDLED / "corridors/routes.jsonl",
}
HOSTILE = [
    ") (:goal (and",
    "$(rm -r x)",
    "../..",
    "\x1b[2J",
    "\u202e",
    "?x",
    ";",
    "\U0001f600",
    "{1}",
]
HOSTILE += ["9" * 40, "never", "and then", "it", "\ud800", "caf\u00e9", "\r\n"]


def commands(name, count):
    rng = random.Random(0)
    texts = [json.loads(line)["text"] for line in SOURCES[name].read_text().splitlines()]
    for _ in range(count):
        said = " and ".join(rng.sample(texts, rng.choice([1, 1, 2]))).split()
        for _ in range(rng.randrange(3)):
            at = rng.randrange(len(said))
            said[at : at + rng.randrange(2)] = [rng.choice(HOSTILE + said)]
        yield " ".join(said)


@pytest.mark.parametrize("name", SOURCES)
def test_spans_goals_and_plans_are_sound(name):
    world = load_world(name)
    pipeline, domain = Pipeline(world), kairos.load_domain(BUNDLED / name / "domain.pddl")
    runs = list(map(pipeline.run, commands(name, 50)))
    assert sum(run.status == "ok" for run in runs) > 5
    for run in runs:
        goal, end = run.goal, 0
        assert printable(run.message) == run.message
        for span in goal.spans:
            assert end <= span.start < span.end
            assert goal.command.text[span.start : (end := span.end)] == span.text
        for _, tasks in groupby(goal.tasks, lambda task: task.propositions):
            assert 0 < sum(task.probability for task in tasks) <= 1 + 1e-6
        if goal.pddl_goal:
            world.layout.vocabulary.formula(read_node(goal.pddl_goal))
            kairos.parse_problem(goal.pddl_problem, domain)
        if run.status == "ok" and not goal.subgoals[-1].step:
            assert achieves(run.actions, goal.subgoals[-1].goal, folder=BUNDLED / name)
        assert run.status in ("ok", "unreachable", "failed") or not run.actions


def test_a_large_world_is_planned_over_what_matters_and_validated_against_all(household):
    boxes = [f"box_{n}" for n in range(300)]
    facts = [f for b in boxes for f in (f"(item_at {b} fridge)", f"(item_in {b} kitchen)")]
    world = update(household, [f"{box} - item" for box in boxes], add_facts=facts)
    assert {"box_7", "fridge"} <= narrowed(world, ["box_7"]).layout.objects.keys()
    assert "box_8" not in narrowed(world, ["box_7"]).layout.objects
    # The second goal names no spot to put the box on, and the third no object at all.
    for goal in (
        "(item_at box_7 sofa)",
        "(item_in box_7 study)",
        "(forall (?m - mug) (not (dirty ?m)))",
    ):
        stages = [ParsedSubgoal(parse(goal))]
        assert is_valid(world, stages, Planner("kairos", Budget.of(120)).plan(world, stages))
