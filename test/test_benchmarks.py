"""The benchmarks' own scoring, on data that is in the repository."""

import pytest

from benchmarks import sites
from benchmarks.alfred import is_same_goal
from lang_grounding import Options, Pipeline
from lang_grounding.evaluation.cases import Case
from lang_grounding.evaluation.summary import shares
from lang_grounding.evaluation.verdicts import Judge
from lang_grounding.world.expressions import conjuncts, parse


@pytest.mark.parametrize(
    ("found", "wanted", "same"),
    [
        ("(or (at Pen_1 Desk) (at Pen_2 Desk))", "(at Pen_1 Desk)", True),
        ("(or (at Pen_1 Desk) (at Pen_1 Bed))", "(at Pen_1 Desk)", False),
        ("(and (at Pen_1 Desk) (not (clean Pen_1)))", "(at Pen_1 Desk)", False),
        ("(at Pen_2 Desk)", "(and (at Pen_1 Desk) (at Pen_2 Desk))", False),
        ("(and (holding Pen_2) (on Lamp))", "(examined Pen_1 Lamp)", True),
        ("(and (holding Cup_1) (examined Pen_1 Lamp))", "(examined Pen_1 Lamp)", False),
    ],
)
def test_no_part_of_an_alfred_goal_is_overlooked(found, wanted, same):
    assert is_same_goal(parse(found), conjuncts(parse(wanted))) == same


def test_the_threshold_curve_equals_a_run_at_each_threshold(household):
    cases = [
        Case(text="go to the study", goal="(robot_in robot1 study)"),
        Case(text="get the mug", statuses=["ambiguous"]),
        Case(text="the towel could do with being by the bed", goal="(item_at towel nightstand)"),
        Case(text="see to the telly", goal="(not (running television))"),
    ]
    trials = [(household, Judge(household, case)) for case in cases]
    curve = sites.curve(trials, sites.judged(trials))
    for threshold in sites.THRESHOLDS:
        pipeline = Pipeline(household, Options(min_confidence=threshold))
        plain = shares([judge.judge(pipeline.run(judge.case.text)) for _, judge in trials])
        for key in ("right", "wrong_motion"):
            assert curve[f"min_confidence_{threshold:g}_{key}"] == plain[key]


def test_every_site_has_sound_cases():
    for name, count in (("development", 1_420), ("withheld", 450)):
        assert len(sites.trials_in(sites.FOLDER / name)) == count
