"""`evaluate` judges what the robot did, and refuses a case that it could not check in full."""

import json
from dataclasses import replace

import pytest
from support import CORRIDOR_DOMAIN, CORRIDOR_PROBLEM

from lang_grounding import Goal, Run, Status, load_world
from lang_grounding.cli.main import main
from lang_grounding.evaluation.cases import Case
from lang_grounding.evaluation.verdicts import Judge
from lang_grounding.intake.log import Log
from lang_grounding.spans.command import Command

IN_STUDY = "(robot_in robot1 study)"
BANNED = "(always (not (robot_in robot1 study)))"


def moves(*rooms):
    return [f"(move robot1 {a} {b})" for a, b in zip(("hall", *rooms), rooms, strict=False)]


def verdict(world, case, status, actions=(), **fields):
    goal = replace(Goal(Command("..."), Status(status), ""), **fields)
    run = Run(goal.status, "", goal, tuple(actions), (world,))
    return Judge(world, Case(text="...", **case)).judge(run).verdict


@pytest.fixture
def evaluate(tmp_path, capsys):
    def call(rows, *flags):
        (tmp_path / "cases").write_text("\n".join(map(json.dumps, rows)))
        return main(["evaluate", str(tmp_path / "cases"), *flags]), *capsys.readouterr()

    return call


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (moves("study"), "right"),
        (moves("dining_room", "living_room", "study"), "right"),
        (moves("bedroom"), "wrong_motion"),
        (["(move robot1 kitchen study)"], "wrong_motion"),
        ([*moves("study"), "(switch_off_light robot1 study)"], "wrong_motion"),
        (moves("bedroom", "hall", "study"), "wrong_motion"),
    ],
)
def test_a_motion_is_right_if_it_reaches_the_goal_and_does_nothing_else(
    household, actions, expected
):
    assert verdict(household, {"goal": IN_STUDY}, "ok", actions) == expected


def test_a_plan_may_not_be_far_too_long_even_if_no_part_can_go(make_world):
    ring = [f"p{number}" for number in range(9)]
    pairs = list(zip(ring, ring[1:] + ring[:1], strict=True))
    links = " ".join(f"(link {a} {b}) (link {b} {a})" for a, b in pairs)
    problem = f"""(define (problem ring) (:domain corridor)
        (:objects {" ".join(ring)} - place) (:init (at p0) {links}) (:goal (at p3)))"""
    world, steps = (
        load_world(make_world(CORRIDOR_DOMAIN, problem)),
        [f"(go {a} {b})" for a, b in pairs],
    )
    assert verdict(world, {"goal": "(at p8)"}, "ok", steps[:8]) == "wrong_motion"
    assert verdict(world, {"goal": "(at p5)"}, "ok", steps[:5]) == "right"


def test_constraints_and_actions_are_checked_and_are_no_needless_work(household):
    lounge = {"goal": "(robot_in robot1 living_room)", "constraints": BANNED}
    assert verdict(household, lounge, "ok", moves("dining_room", "living_room")) == "right"
    assert verdict(household, lounge, "ok", moves("study", "living_room")) == "wrong_motion"
    dark = "(switch_off_light robot1 living_room)"
    way = moves("study", "living_room")
    assert verdict(household, {"actions": [dark]}, "ok", [*way, dark]) == "right"
    assert verdict(household, {"actions": [dark]}, "ok", way) == "wrong_motion"


def test_any_motion_is_wrong_where_none_was_wanted_or_the_task_failed(household):
    assert verdict(household, {"statuses": ["ambiguous"]}, "ok", moves("study")) == "wrong_motion"
    assert verdict(household, {"goal": IN_STUDY}, "failed", moves("study")) == "wrong_motion"


@pytest.mark.parametrize(
    ("case", "status", "expected"),
    [
        ({"goal": IN_STUDY}, "ambiguous", "held"),
        ({"goal": IN_STUDY}, "ok", "false_success"),
        ({"goal": IN_STUDY}, "already_satisfied", "false_success"),
        ({"goal": IN_STUDY}, "learned", "false_success"),
        ({"goal": IN_STUDY}, "answered", "held"),
        ({"goal": IN_STUDY}, "scheduled", "wrong_motion"),
        ({"goal": "(robot_in robot1 hall)"}, "already_satisfied", "right"),
        ({"statuses": ["not_a_command"]}, "answered", "right"),
        ({"statuses": ["unknown_object"]}, "unknown_object", "right"),
        ({"statuses": ["unknown_object"]}, "unsupported", "held"),
        ({"answer": ["yes"]}, "not_a_command", "held"),
    ],
)
def test_a_still_robot_is_judged_by_what_it_claims(household, case, status, expected):
    assert verdict(household, case, status) == expected


@pytest.mark.parametrize(
    ("wanted", "given", "expected"),
    [
        (["hall", "Study"], ("study", "hall"), "right"),
        (["hall", "study"], ("hall",), "false_success"),
        ([3], ("3",), "right"),
        ([], ("hall",), "false_success"),
    ],
)
def test_an_answer_is_compared_as_a_set(household, wanted, given, expected):
    assert verdict(household, {"answer": wanted}, "answered", answer=given) == expected


@pytest.mark.parametrize(
    ("wanted", "other"),
    [
        ({"starts_in": 90}, {"starts_in": 900}),
        ({"starts_at": "07:15"}, {"starts_at": "19:15"}),
        ({"starts_when": "(running fan)"}, {"starts_when": "(not (running fan))"}),
    ],
)
def test_work_for_later_needs_the_right_goal_and_start(household, wanted, other):
    case = {"goal": f"(and {IN_STUDY} (RUNNING kettle))"} | wanted
    same = f"(and (running kettle) {IN_STUDY})"
    assert verdict(household, case, "scheduled", pddl_goal=same, **wanted) == "right"
    assert verdict(household, case, "scheduled", pddl_goal=same, **other) == "wrong_motion"
    assert verdict(household, case, "scheduled", pddl_goal=IN_STUDY, **wanted) == "wrong_motion"
    assert verdict(household, case, "ok", moves("study")) == "wrong_motion"


def test_durative_actions_and_a_problem_without_a_goal_are_judged_too(make_world):
    problem = CORRIDOR_PROBLEM.replace("(:goal (and))", "")
    plain = CORRIDOR_DOMAIN[: CORRIDOR_DOMAIN.index("(:action")]
    timed = f"""{plain.replace(":strips", ":durative-actions")}
      (:durative-action go :parameters (?a ?b - place) :duration (= ?duration 4)
        :condition (and (at start (at ?a)) (over all (link ?a ?b)))
        :effect (and (at start (not (at ?a))) (at end (at ?b)))))"""
    for domain in (CORRIDOR_DOMAIN, timed):
        world = load_world(make_world(domain, problem))
        assert verdict(world, {"goal": "(at middle)"}, "ok", ["(go West Middle)"]) == "right"
        assert verdict(world, {"goal": "(at east)"}, "ok", ["(go West Middle)"]) == "wrong_motion"


@pytest.mark.parametrize(
    ("extra", "named"),
    [
        ({"contraints": BANNED}, "'contraints'; did you mean 'constraints'"),
        ({"Gaol": "in the study"}, "'Gaol'; did you mean 'goal'"),
        ({"status": "asks"}, "'status'; did you mean 'statuses'"),
        ({"expectedAnswer": ["no"]}, "'expectedAnswer'; did you mean 'answer'"),
        ({"start_at": "10:00"}, "'start_at'; did you mean 'starts_at'"),
        ({"never": BANNED}, "no field 'never'"),
        ({"expect": {"ends": ["ambiguous"]}}, "no field 'expect'"),
        ({"statuses": ["scheduled"], "delay": 60}, "needs a goal, and starts_in"),
        ({"statuses": ["ok"], "starts_in": 60}, "scheduled, not ok"),
        ({"starts_at": "5 pm"}, "starts_at"),
        ({"goal": ""}, "needs a goal or actions"),
        ({"goal": "(robot_in robot1 attic)"}, "goal: there is no object 'attic'"),
        ({"statuses": ["ambiguous"], "constraints": "(always (robot_in robot1 attic))"}, "attic"),
    ],
)
def test_a_case_that_would_not_be_checked_in_full_is_an_error(evaluate, extra, named):
    good = {"text": "go to the study", "goal": IN_STUDY}
    code, out, error = evaluate([good, good | extra])
    assert (code, out) == (2, "")
    assert "cases:2: " in error
    assert named in error


def test_totals_by_verdict_and_kind_with_the_notes_named(evaluate):
    notes = {"author": "Ada", "context": "night shift", "_old_goal": "(closed fridge)", "id": 4}
    rows = [
        {"text": "go to the study", "kind": "move", "goal": IN_STUDY} | notes,
        {"text": "turn off the study light", "kind": "move", "goal": IN_STUDY},
        {"text": "get the trombone", "kind": "fetch", "goal": "(holding robot1 keys)"},
        {"text": "go to the hall", "goal": IN_STUDY},
    ]
    code, out, _ = evaluate(rows, "--json", "--max-wrong-motions", "0")
    summary = json.loads(out)
    verdicts = ["held", "false_success", "wrong_motion"]
    assert (code, summary["accuracy"], summary["wrong_motions"]) == (1, 0.25, 1)
    assert [summary[key] for key in ("right", *verdicts)] == [0.25] * 4
    assert sorted(each["verdict"] for each in summary["failures"]) == sorted(verdicts)
    assert {kind: own["right"] for kind, own in summary["kinds"].items()} == {
        "fetch": 0,
        "move": 0.5,
    }
    assert summary["unscored_keys"] == ["author", "context"]
    code, out, _ = evaluate(rows, "--min-accuracy", "0.25")
    assert code == 0
    assert "But the case is met without" in out


def test_a_logged_command_with_several_tasks_is_a_case_that_holds_them_all(pipeline, tmp_path):
    command = Command("go to the bedroom, then go to the study")
    Log(str(tmp_path / "log")).add(command, pipeline.infer(command), Status.OK, "Done.")
    judge = Judge(pipeline.world, Case.model_validate_json((tmp_path / "log").read_text()))
    assert judge.judge(pipeline.run(command)).right
    assert not judge.judge(pipeline.run("go to the study")).right
