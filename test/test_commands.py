"""What the robot does for a command, with no training on the world."""

import pytest
from support import achieves

from lang_grounding import Options, Pipeline, load_world
from lang_grounding.goal.generation import generate_goal
from lang_grounding.inference.tasks import Meaning, Task
from lang_grounding.planner.execution import execute
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.sim.robot import SimulatedRobot
from lang_grounding.spans.command import Command
from lang_grounding.spans.spans import Spans
from lang_grounding.world.expressions import show
from lang_grounding.world.numbers import with_digits

DEPOT = """(define (domain Depot) (:requirements :typing :fluents :negative-preconditions)
  (:types Bay Crate Gate Product)
  (:predicates (here ?b - Bay) (in ?c - Crate ?b - Bay) (Carrying ?c - Crate) (is-open ?g - Gate)
               (wrapped ?c - Crate))
  (:functions (stock ?p - Product))
  (:action Drive :parameters (?a ?b - Bay)
    :precondition (here ?a) :effect (and (not (here ?a)) (here ?b)))
  (:action Lift :parameters (?c - Crate ?b - Bay) :precondition (and (here ?b) (in ?c ?b))
    :effect (and (Carrying ?c) (not (in ?c ?b))))
  (:action Lower :parameters (?c - Crate ?b - Bay) :precondition (and (here ?b) (Carrying ?c))
    :effect (and (in ?c ?b) (not (Carrying ?c))))
  (:action wrap :parameters (?c - Crate) :precondition (Carrying ?c) :effect (wrapped ?c))
  (:action open-gate :parameters (?g - Gate) :precondition (and) :effect (is-open ?g))
  (:action honk :parameters (?b - Bay) :precondition (here ?b) :effect (and))
  (:action make :parameters (?p - Product) :precondition (and) :effect (increase (stock ?p) 1)))"""
SITE = """(define (problem p) (:domain Depot)
  (:objects bay_1 bay_2 bay_3 bay_102 - Bay
            WineCrate1 WineCrate2 - Crate NorthGate - Gate plank - Product)
  (:init (here bay_1) (in WineCrate1 bay_1) (in WineCrate2 bay_2) (= (stock plank) 1))
  (:goal (and)))"""


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("bring me the blue mug", "(item_at mug_2 resident)"),
        ("the laptop belongs in the bedroom", "(item_in laptop bedroom)"),
        ("put the mug on the desk in the sink", "(item_at mug_1 sink)"),
        ("take the book from the nightstand to the sofa", "(item_at book_1 sofa)"),
        ("turn the TV off", "(not (running television))"),
        ("go to the lounge", "(robot_in robot1 living_room)"),
        ("go to the kitchn", "(robot_in robot1 kitchen)"),
        ("come here", "(robot_in robot1 living_room)"),
        ("go to the study, no sorry, the bedroom", "(robot_in robot1 bedroom)"),
        ("put both mugs in the sink", "(and (item_at mug_1 sink) (item_at mug_2 sink))"),
        ("put any book on the sofa", "(or (item_at book_1 sofa) (item_at book_2 sofa))"),
        (
            "put the apple and the orange in the fridge",
            "(and (item_at apple fridge) (item_at orange fridge))",
        ),
        (
            "switch off all the lights except the one in the hall",
            "(and (light_on hall) (not (light_on study)) (not (light_on living_room)))",
        ),
        ("if the television is on, turn it off", "(not (running television))"),
        (
            "put the red mug on the sofa and the other one in the sink",
            "(and (item_at mug_1 sofa) (item_at mug_2 sink))",
        ),
        ("go to the study and pick up the mug", "(holding robot1 mug_1)"),
        ("go to the kitchen and turn the light on", "(light_on kitchen)"),
        ("switch off the hall light and turn on the bedroom light", "(light_on bedroom)"),
        ("television off, fan on", "(and (not (running television)) (running fan))"),
        ("switch on the bedroom fan", "(running fan)"),
        ("put the apple on the living room sofa", "(item_at apple sofa)"),
        ("put the remote on the desk in the study", "(item_at remote desk)"),
        ("put the mug on the desk in the kitchen", "(item_in mug_1 kitchen)"),
        (
            "put both the towel and the orange on the sofa",
            "(and (item_at towel sofa) (item_at orange sofa))",
        ),
        ("leave the hall, go through the door and go to the study", "(robot_in robot1 study)"),
    ],
)
def test_household_commands(pipeline, text, goal):
    run = pipeline.run(text)
    assert run.status == "ok", run.message
    assert achieves(run.actions, goal)
    assert not achieves(run.actions[:-1], goal)


@pytest.mark.parametrize(
    ("text", "status", "named"),
    [
        ("pick up the book", "ambiguous", "the green book"),
        ("pick up the yellow mug", "unknown_object", "the red mug"),
        ("go to the study and then juggle the apple", "unsupported", "juggle the apple"),
        ("if the fan is on, turn it off", "already_satisfied", "condition is not met"),
        ("whenever you enter the hall, wave", "unsupported", "'whenever you enter the hall'"),
        ("water the plants", "unsupported", "water the plants"),
        ("dance", "unsupported", "dance"),
        ("visit the study at least 5000 times", "unsupported", "at most 20 times"),
        ("never go to the study", "unsupported", "nothing to do"),
        ("switch off the light in the kitchen", "already_satisfied", "the kitchen"),
        ("stop", "cancelled", "stop"),
        ("go to the hall, then wave. " * 20, "invalid_input", "limit of 30 clauses"),
    ],
)
def test_the_robot_stays_still_and_says_why(pipeline, text, status, named):
    run = pipeline.run(text)
    assert (run.status, run.actions, named in run.message) == (status, (), True), run.message


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("drive to bay one oh two", "(Drive bay_1 bay_102)"),
        ("go to bay two, I mean three", "(Drive bay_1 bay_3)"),
        ("move the wine crate in bay 2 to bay 3", "(Lower WineCrate2 bay_3)"),
        ("open the north gate", "(open-gate NorthGate)"),
        ("honk in bay 2", "(honk bay_2)"),
        ("go to bay 7", "unknown_object"),
        ("unwrap wine crate 1", "unsupported"),
        ("bring me wine crate 1", "unknown_object"),
    ],
)
def test_names_as_engineers_write_them(make_world, text, ending):
    run = Pipeline(load_world(make_world(DEPOT, SITE))).run(text)
    assert (run.actions[-1] if run.actions else run.status) == ending


def test_a_numeric_goal(make_world):
    run = Pipeline(load_world(make_world(DEPOT, SITE))).run("make four planks")
    assert (run.goal.pddl_goal, run.actions) == ("(>= (stock plank) 5)", ("(make plank)",) * 4)


def test_amounts_add_up(make_world):
    pipeline = Pipeline(load_world(make_world(DEPOT, SITE)))
    assert len(pipeline.run("make two planks and then make three planks").actions) == 5


def test_a_world_without_objects(make_world):
    empty = "(define (problem p) (:domain Depot) (:init))"
    assert (
        Pipeline(load_world(make_world(DEPOT, empty))).run("open the gate").status == "unsupported"
    )


def test_demonstrations_teach_a_word_and_spoil_nothing(make_world):
    row = '{"text": "go to the snug", "actions": ["(Drive bay_1 bay_3)"]}'
    taught = Pipeline(load_world(make_world(DEPOT, SITE, demonstrations_jsonl=row)))
    assert taught.infer("please head over to the snug").pddl_goal == "(here bay_3)"
    assert taught.infer("go to bay 2").pddl_goal == "(here bay_2)"
    assert taught.infer("go to the attic").status == "unknown_object"


def test_text_never_becomes_pddl(pipeline):
    goal = pipeline.infer("go to the kitchen)) (:goal (dirty apple)) \x1b[2J ;")
    assert "dirty" not in goal.pddl_goal + goal.constraints
    assert "\x1b" not in goal.message + goal.frame


ROOMS = {1: "study", 2: "living_room", 3: "dining_room"}


@pytest.mark.parametrize(
    ("logic", "route"),
    [
        ("then(2,1)", None),
        ("ordered(2,1)", "dining_room living_room study"),
        ("ordered(2,3)", "study living_room dining_room"),
        ("visit(2) & avoid_until(1,2)", "dining_room living_room"),
        ("then(1,3) & avoid_after(1,2)", "study hall dining_room"),
        ("visit(2|3) & avoid(3)", "study living_room"),
        ("patrol(1,2)", "study living_room study living_room"),
        ("at_least(1,2) & avoid(2)", "study hall study"),
    ],
)
def test_each_pattern_shapes_the_route(household, logic, route):
    tasks = [
        Task((n,), room, (room,), f"(robot_in robot1 {room})", "", room, 1.0)
        for n, room in ROOMS.items()
    ]
    goal = generate_goal(household, Meaning(Spans(Command("")), tuple(tasks), logic), Options())
    robot = SimulatedRobot(household)
    assert execute(goal.subgoals, robot, Options(), Sequencer())[0] == "ok"
    visited = " ".join(step[-1] for step in robot.steps)
    assert visited == route if route else visited.endswith("living_room study")
    assert achieves(map(show, robot.steps), goal.pddl_goal, goal.constraints)


@pytest.mark.parametrize(
    ("said", "digits"),
    [
        ("one oh two", "102"),
        ("two fifteen", "215"),
        ("twenty one", "21"),
        ("two hundred and five", "205"),
        ("oh", "oh"),
    ],
)
def test_numbers_as_words(said, digits):
    assert with_digits(said.split()) == [digits]
