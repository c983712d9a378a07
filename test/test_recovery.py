"""Which steps a plan may take: after a failure, in a fleet, and with durative actions."""

from itertools import permutations, product

import kairos
import pytest
from test_planner import Troubled, plan

from lang_grounding import Options, Refusal, load_world
from lang_grounding.goal.goal import Subgoal
from lang_grounding.planner.execution import execute
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.world.expressions import show

YARD = """(define (domain yard) (:requirements :strips :typing) (:types place)
  (:predicates (at ?p - place) (road ?a ?b - place) (called))
  (:action drive :parameters (?a ?b - place) :precondition (and (at ?a) {road})
    :effect (and (not (at ?a)) (at ?b)))
  (:action call :parameters (?p - place) :precondition (at ?p) :effect (called)))"""
PLACES = ("gate", "shed", "pond", "barn")


def yard(make_world, roads):
    facts = " ".join(f"(road {a} {b})" for a, b in roads)
    problem = f"""(define (problem p) (:domain yard) (:objects {" ".join(PLACES)} - place)
      (:init (at gate) {facts}) (:goal (and)))"""
    return load_world(make_world(YARD.format(road="(road ?a ?b)" if roads else ""), problem))


def pursue(world, goal, trouble):
    robot = Troubled(world, trouble)
    return *execute([Subgoal(goal, "do it")], robot, Options(), Sequencer()), robot.tried


def test_a_step_that_fails_once_is_tried_again(household):
    status, _, tried = pursue(
        household, "(holding robot1 keys)", lambda robot, _: "slipped" * (len(robot.tried) == 1)
    )
    assert (status, tried) == ("ok", ["(pick robot1 keys shoe_rack hall)"] * 2)


@pytest.mark.parametrize("roads", [[], list(permutations(PLACES, 2))])
@pytest.mark.parametrize(
    ("goal", "step"), [("(at barn)", "(drive gate barn)"), ("(called)", "(call gate)")]
)
def test_it_does_not_roam_to_try_the_same_from_elsewhere(make_world, roads, goal, step):
    def trouble(_, tried):
        return "it is jammed" * (tried[0] == "call" or tried[-1] == "barn")

    status, message, tried = pursue(yard(make_world, roads), goal, trouble)
    assert (status, tried) == ("failed", [step, step])
    assert "it is jammed" in message and "none of my actions" not in message


def test_another_door_is_tried_even_into_a_place_that_all_others_lead_to(make_world):
    roads = [("gate", "shed"), *((place, "barn") for place in PLACES[:3])]
    status, _, tried = pursue(
        yard(make_world, roads), "(at barn)", lambda _, s: "shut" * (s[1:] == ("gate", "barn"))
    )
    assert (status, tried[2:]) == ("ok", ["(drive gate shed)", "(drive shed barn)"])


FLEET = """(define (domain farm) (:requirements :strips :typing)
  (:types machine field - object mower sprayer - machine)
  (:predicates (at ?m - machine ?f - field) (mown ?f - field) (sprayed ?f - field))
  (:action go :parameters (?m - machine ?a ?b - field) :precondition (at ?m ?a)
    :effect (and (not (at ?m ?a)) (at ?m ?b)))
  (:action mow :parameters (?f - field ?m - mower) :precondition (at ?m ?f) :effect (mown ?f))
  (:action spray :parameters (?m - sprayer ?f - field) :precondition (at ?m ?f)
    :effect (sprayed ?f)))"""
FIELDS = """(define (problem p) (:domain farm)
  (:objects ada bo - mower cy - sprayer north south - field)
  (:init (at ada south) (at bo north) (at cy north)) (:goal (and)))"""


def test_only_this_robot_is_given_steps(make_world):
    world = load_world(make_world(FLEET, FIELDS, world_yaml="robot: ada"))
    assert plan(world, "(mown north)") == ["(go ada south north)", "(mow north ada)"]
    for goal in ("(sprayed north)", "(at bo south)"):
        with pytest.raises(Refusal) as raised:
            plan(world, goal)
        assert raised.value.status == "unreachable"


TIMED = """(define (domain timed)
  (:requirements :adl :durative-actions :numeric-fluents :derived-predicates) (:types tank)
  (:predicates (open ?t - tank) (done) (sealed)) (:functions (level ?t - tank) (noted))
  (:derived (sealed) (forall (?t - tank) (not (open ?t))))
  (:durative-action work :parameters (?a ?b - tank) :duration (= ?duration 1)
    :condition (and {condition}) :effect (and {effect} (at end (done)))))"""
TANKS = """(define (problem p) (:domain timed) (:objects x y - tank)
  (:init (open x) (= (level x) 10) (= (level y) 4) (= (noted) 0)) (:goal {goal}))"""
DRAIN, SHUT = "(at start (decrease (level ?a) 3))", "(at start (not (open ?a)))"


@pytest.mark.parametrize(
    ("condition", "effect"),
    [
        ("(over all (>= (level ?a) 2))", DRAIN),
        ("(at end (>= (level ?b) 2))", DRAIN),
        ("(over all (open ?b))", SHUT),
        ("(over all (open ?b))", "(at start (open ?a))"),
        ("(over all (sealed))", SHUT),
        ("(at end (not (open ?b)))", "(at start (forall (?t - tank) (not (open ?t))))"),
        ("", f"{DRAIN} (at end (decrease (level ?a) 3))"),
        ("", f"{DRAIN} (at end (increase (level ?a) 1))"),
        ("", f"{DRAIN} (at end (scale-up (level ?b) 2))"),
        ("", f"{DRAIN} (at end (assign (noted) (level ?b)))"),
        ("", "(at start (assign (level ?a) 1)) (at end (increase (level ?a) 2))"),
        ("", "(at start (open ?a)) (at end (not (open ?b)))"),
        ("", f"{SHUT} (at end (when (open ?b) (increase (noted) 1)))"),
    ],
)
def test_a_durative_action_does_what_the_validator_says(make_world, condition, effect):
    text = TIMED.format(condition=condition, effect=effect)
    world = load_world(make_world(text, TANKS.format(goal="(and)")))
    for step in product(["work"], "xy", "xy"):
        after = world.after(step)
        facts = [f"(open {t})" if after.holds(("open", t)) else f"(not (open {t}))" for t in "xy"]
        values = [f"(= {show(fluent)} {value})" for fluent, value in after.values.items()]
        goal = f"(and {' '.join(facts + values)})" if world.allows(step) else "(done)"
        problem = kairos.parse_problem(TANKS.format(goal=goal), kairos.parse_domain(text))
        verdict = kairos.validate(problem, kairos.parse_plan(f"0.0: {show(step)} [1.0]"))
        assert verdict.valid == world.allows(step), step
