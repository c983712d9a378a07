"""No word of a command is dropped, and only an order moves the robot."""

import pytest
from support import achieves

from lang_grounding import Options, Pipeline, load_world
from lang_grounding.base.status import Refusal
from lang_grounding.goal.schedule import Schedule
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.logic import read_logic

PLANT = """(define (domain plant) (:requirements :typing :fluents :negative-preconditions)
  (:types robot hall wing machine hatch)
  (:predicates (at ?r - robot ?h - hall) (in_wing ?h - hall ?w - wing) (on ?m - machine)
               (sited ?m - machine ?h - hall) (open ?d - hatch) (dimmed ?h - hall))
  (:functions (temperature ?h - hall))
  (:action drive :parameters (?r - robot ?a ?b - hall)
    :precondition (at ?r ?a) :effect (and (not (at ?r ?a)) (at ?r ?b)))
  (:action start :parameters (?r - robot ?m - machine ?h - hall)
    :precondition (and (at ?r ?h) (sited ?m ?h)) :effect (on ?m))
  (:action open_hatch :parameters (?r - robot ?d - hatch) :precondition (and) :effect (open ?d))
  (:action dim :parameters (?r - robot ?h - hall) :precondition (at ?r ?h) :effect (dimmed ?h))
  (:action raise_temperature :parameters (?r - robot ?h - hall)
    :precondition (at ?r ?h) :effect (increase (temperature ?h) 1)))"""
SITE = """(define (problem p) (:domain plant)
  (:objects otto - robot foundry workshop canteen - hall east_wing west_wing - wing
            mixer_1 mixer_2 mixer_3 mixer_4 - machine roof_hatch - hatch)
  (:init (at otto canteen) (in_wing foundry east_wing) (in_wing workshop west_wing)
    (sited mixer_1 foundry) (sited mixer_2 foundry) (sited mixer_3 workshop)
    (sited mixer_4 workshop)
    (= (temperature foundry) 15) (= (temperature workshop) 15) (= (temperature canteen) 15))
  (:goal (and)))"""


@pytest.fixture(scope="module")
def plant(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plant")
    (folder / "domain.pddl").write_text(PLANT)
    (folder / "problem.pddl").write_text(SITE)
    return Pipeline(load_world(folder))


@pytest.mark.parametrize(
    ("text", "status", "quoted"),
    [
        ("open the wardrobe in a quarter of an hour", "unsupported", "in a quarter of an hour"),
        ("at half past six, turn on the fan", "unsupported", "at half past six"),
        ("wash the plate once Dad has left", "unsupported", "once Dad has left"),
        ("run the fan for an hour", "unsupported", "for an hour"),
        ("turn on the fan, but not just yet", "unsupported", "not just yet"),
        ("go to the kitchen within five minutes", "unsupported", "five minutes"),
        ("open the wardrobe \u4e0d\u8981", "unsupported", "\u4e0d\u8981"),
        ("open the wardrobe a crack", "unsupported", "a crack"),
        ("turn the television up", "unsupported", "up"),
        ("put the fan on 30 percent", "unsupported", "30 percent"),
        ("turn on the bathroom fan", "unknown_object", "the bathroom fan"),
        ("go to the bathroom, then reverse three feet", "unsupported", "three feet"),
    ],
)
def test_words_with_no_place_are_quoted(pipeline, text, status, quoted):
    run = pipeline.run(text)
    assert (run.status, run.actions) == (status, ()), run.message
    assert f"'{quoted}" in run.message or f"{quoted}'" in run.message


@pytest.mark.parametrize(
    "text",
    [
        "find out if the wardrobe is open",
        "is it all right for me to turn on the fan",
        "cheers for washing the plate",
        "imagine I told you to go to the bathroom",
        "open the wardrobe, actually forget that",
        "Grandma turned the fan on this morning",
        "Priya, open the wardrobe please",
        "you are not to open the wardrobe until the fan is on",
        "turn on the fan, then if the fan is on, go to the study",
        "wave, then leave the room",
        "fetch the apple pie",
        "open the kitchen door",
        "wash the plate in the bathtub",
        "bring me half the apple",
        "pick up the towel and wring it",
    ],
)
def test_what_orders_nothing_whole_moves_nothing(pipeline, text):
    run = pipeline.run(text)
    assert (run.actions, run.status.is_success) == ((), False), run.message


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("could you open the wardrobe right now?", "(not (closed wardrobe))"),
        ("turn on the fan, I haven't slept since two", "(running fan)"),
        ("if the fan is not on, turn it on", "(running fan)"),
        ("if the fridge isn't open, open it", "(not (closed fridge))"),
        ("open the fridge door", "(not (closed fridge))"),
        ("wash the plate in the sink", "(not (dirty plate))"),
        ("don't forget to wash the plate", "(not (dirty plate))"),
        ("pick up the book that isn't red", "(holding robot1 book_1)"),
        ("go to the room where the towel is", "(robot_in robot1 bathroom)"),
    ],
)
def test_harmless_words_stop_nothing(pipeline, text, goal):
    run = pipeline.run(text)
    assert run.status == "ok", run.message
    assert achieves(run.actions, goal)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("open the wardrobe, then close the wardrobe, then open the wardrobe", "open close open"),
        ("go to the study, then go to the bathroom, then go to the study", "move " * 5),
    ],
)
def test_an_order_that_is_given_again_is_done_again(pipeline, text, steps):
    done = [action[1:].split()[0] for action in pipeline.run(text).actions]
    assert done[-len(steps.split()) :] == steps.split()


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("dim the foundry", "(dim otto foundry)"),
        ("Otto, open the roof hatch", "(open_hatch otto roof_hatch)"),
        ("start mixers 1 and 2", "(start otto mixer_"),
        ("raise the temperature in the canteen to 18", "(raise_temperature otto canteen)"),
    ],
)
def test_words_that_the_world_has_a_place_for(plant, text, last):
    run = plant.run(text)
    assert run.status == "ok", run.message
    assert run.actions[-1].startswith(last)


@pytest.mark.parametrize(
    "text",
    [
        "open the cellar hatch",
        "start mixers 3 through 6",
        "start all the mixers in the north wing",
        "lower the temperature in the canteen by 2",
        "start the noisiest mixer",
        "set the temperature in the canteen to -18",
        "Hugo, open the roof hatch",
    ],
)
def test_words_that_the_world_has_no_place_for(plant, text):
    run = plant.run(text)
    assert (run.actions, run.status.is_success) == ((), False), run.message


def test_a_task_before_a_condition_does_not_depend_on_it(pipeline):
    run = pipeline.run("take the towel, then if the fan is on, go to the study")
    if run.status == "unsupported":
        assert (run.actions, "if the fan" in run.message) == ((), True)
    else:
        assert (run.status, run.goal.pddl_goal) == ("ok", "(holding robot1 towel)")


def test_each_thing_of_a_list_may_need_its_own_skill(pipeline):
    goal = pipeline.infer("switch on the kettle and the kitchen light")
    assert goal.pddl_goal == "(and (running kettle) (light_on kitchen))"


@pytest.mark.parametrize(
    "text",
    [
        "I don't want the wardrobe open",
        "see that the television isn't switched off",
        "leave the plate unwashed",
    ],
)
def test_what_is_not_wanted_is_not_done(pipeline, text):
    assert pipeline.run(text).actions == ()


def test_if_not_is_never_read_as_if(pipeline):
    run = pipeline.run("is the kettle on? if not, switch it on")
    assert run.goal.pddl_goal == "(running kettle)" or not run.status.is_success


def test_a_negated_state_is_what_is_wanted(pipeline):
    running = pipeline.run("turn on the fan").worlds[-1]
    assert not pipeline.run("see that the fan is not on").actions
    assert pipeline.infer("see that the fan is not on", running).pddl_goal == "(not (running fan))"


def test_a_strange_verb_is_not_called_done_already(pipeline):
    running = pipeline.run("turn on the fan").worlds[-1]
    assert pipeline.run("switch on the fan", running).status == "already_satisfied"
    for text in ("restart the fan", "toggle the fan"):
        run = pipeline.run(text, running)
        assert run.actions or not run.status.is_success, run.message


def test_a_hidden_task_is_not_bent_to_another(make_world, household):
    files = [(household.folder / name).read_text() for name in ("domain.pddl", "problem.pddl")]
    world = load_world(make_world(*files, world_yaml="tasks: {hide: [running]}"))
    run = Pipeline(world).run("switch on the fan")
    assert (run.status, run.actions) == ("unsupported", ()), run.message


@pytest.mark.parametrize("model", ["bow", "ibm2"])
def test_the_check_stands_behind_every_language_model(cleanup, model):
    pipeline = Pipeline(cleanup, Options(span_model="clauses", language_model=model))
    assert pipeline.infer("go to the blue room").status in ("ok", "ambiguous")
    assert "in ten minutes" in pipeline.infer("go to the blue room in ten minutes").message
    assert pipeline.infer("did you go to the blue room").status == "not_a_command"


def test_a_route_is_refused_if_the_map_has_no_place_for_a_word():
    pipeline = Pipeline(load_world("corridors"))
    assert pipeline.run("turn left at the sofa").actions
    for text in (
        "turn left at the sofa when the bell rings",
        "go forward 2 cm",
        "turn slightly left",
        "turn left 45 degrees",
        "go forward two steps, then reverse one step",
        "move back one step",
    ):
        run = pipeline.run(text)
        assert (run.status, run.actions) == ("unsupported", ()), text


def test_what_a_prohibition_awaits_never_becomes_a_goal(household):
    goals = {1: "(robot_in robot1 study)", 2: "(running fan)", 3: "(robot_in robot1 kitchen)"}
    tasks = {n: Task((n,), goal, (), goal, "", goal, 1.0) for n, goal in goals.items()}
    legs = Schedule(household, tasks, read_logic("visit(3) & avoid_until(1,2)")).drafts
    assert [(leg.description, leg.keep) for leg in legs] == [
        (goals[3], [("not", ("robot_in", "robot1", "study"))])
    ]
    with pytest.raises(Refusal, match="cannot wait"):
        Schedule(household, tasks, read_logic("visit(1) & avoid_until(1,2)"))
