import threading

import pytest
from support import CORRIDOR_DOMAIN, CORRIDOR_PROBLEM, achieves

from lang_grounding import Options, Refusal, load_world
from lang_grounding.goal.goal import Subgoal
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.execution import execute
from lang_grounding.planner.outcome import failure
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal, without_needless_steps
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.sim.robot import SimulatedRobot
from lang_grounding.world.expressions import parse, show
from lang_grounding.world.observation import update
from lang_grounding.world.writer import write_problem

KITCHEN = "(robot_in robot1 kitchen)"


def plan(world, *stages, engine="kairos", seconds=120):
    stages = [ParsedSubgoal(parse(stage)) if isinstance(stage, str) else stage for stage in stages]
    return list(map(show, Planner(engine, Budget.of(seconds)).plan(world, stages)))


def test_subgoals_are_reached_in_order(household):
    actions = plan(household, "(robot_in robot1 bedroom)", KITCHEN)
    assert achieves(actions, KITCHEN, f"(sometime-before {KITCHEN} (robot_in robot1 bedroom))")
    assert len(actions) == 4


def test_needless_steps_are_removed(household):
    moves = [
        ("hall", "study"),
        ("study", "hall"),
        ("hall", "dining_room"),
        ("dining_room", "kitchen"),
    ]
    steps = [
        ("pick", "robot1", "keys", "shoe_rack", "hall"),
        *(("move", "robot1", *m) for m in moves),
    ]
    assert (
        without_needless_steps(household, [ParsedSubgoal(parse(KITCHEN))], steps, Budget.of(60))
        == steps[3:]
    )


def test_a_subgoal_is_not_solved_in_a_way_that_dooms_a_later_one(make_world):
    domain = CORRIDOR_DOMAIN.replace("(at ?b))))", "(at ?b) (not (link ?a ?b)))))")
    problem = """(define (problem p) (:domain corridor) (:objects a b c d e - place)
      (:init (at a) (link a b) (link a c) (link c d) (link d b) (link b a) (link b e) (link e a))
      (:goal (and)))"""
    domain = domain.replace("(not (link ?a ?b))", "(not (link ?a ?b)) (red ?a)")
    world = load_world(make_world(domain, problem))
    actions = plan(world, "(at b)", "(and (at e) (link a b))")
    assert actions == ["(go a c)", "(go c d)", "(go d b)", "(go b e)"]


def test_a_prohibition_that_is_broken_at_the_start_is_not_broken_again(household):
    stage = ParsedSubgoal(
        parse(KITCHEN), keep=(parse("(not (robot_in robot1 hall))"),), description="go"
    )
    assert len(plan(household, stage)) == 2
    with pytest.raises(Refusal, match="without doing what you told me not to"):
        plan(household, "(robot_in robot1 bedroom)", stage, seconds=6)


def test_an_unreachable_goal_names_what_is_in_the_way(make_world):
    domain = CORRIDOR_DOMAIN.replace("(link ?a ?b))\n", "(link ?a ?b) (not (red ?b)))\n")
    with pytest.raises(Refusal, match="the middle is red") as raised:
        plan(load_world(make_world(domain, CORRIDOR_PROBLEM)), "(at East)")
    assert raised.value.status == "unreachable"


@pytest.mark.parametrize(
    ("seconds", "cancelled", "status"), [(0, False, "timed_out"), (9, True, "cancelled")]
)
def test_planning_ends_with_its_budget(household, seconds, cancelled, status):
    signal = threading.Event()
    if cancelled:
        signal.set()
    with pytest.raises(Refusal) as raised:
        Planner("kairos", Budget.of(seconds, signal)).plan(
            household, [ParsedSubgoal(parse(KITCHEN))]
        )
    assert raised.value.status == status


def test_a_unified_planning_engine_keeps_the_users_spelling(make_world):
    world = load_world(make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM))
    assert plan(world, "(at East)", engine="pyperplan") == ["(go West Middle)", "(go Middle East)"]
    with pytest.raises(Refusal, match="'oracle' cannot be used: it is not installed"):
        plan(world, "(at East)", engine="oracle")


def test_other_readers_agree_on_the_written_problem(make_world):
    from unified_planning.io import PDDLReader

    folder = make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM)
    world = load_world(folder)
    (folder / "out.pddl").write_text(write_problem(world, parse("(and (at East) (red Middle))")))
    paths = str(folder / "domain.pddl"), str(folder / "out.pddl")
    problem = PDDLReader().parse_problem(*paths)
    assert str(problem.goals[0]) == "(at(east) and red(middle))"
    assert sum(value.is_true() for value in problem.initial_values.values()) == len(world.facts)
    second = pytest.importorskip("pddlpy").DomainProblem(*paths)
    assert {tuple(atom.predicate) for atom in second.initialstate()} == world.facts
    assert {tuple(atom.predicate) for atom in second.goals()} == {("at", "East"), ("red", "Middle")}


class Troubled(SimulatedRobot):
    def __init__(self, world, trouble):
        super().__init__(world)
        self.trouble, self.tried = trouble, []

    def perform(self, step, rest, keep):
        self.tried.append(show(step))
        cause = self.trouble(self, step)
        return failure(cause) if cause else super().perform(step, rest, keep)


def test_a_replan_avoids_the_failed_step_and_keeps_finished_subgoals(household):
    robot = Troubled(household, lambda _, step: "blocked" * (step[2:] == ("hall", "dining_room")))
    subgoals = [Subgoal("(robot_in robot1 bedroom)", "visit"), Subgoal(KITCHEN, "go")]
    assert execute(subgoals, robot, Options(), Sequencer())[0] == "ok"
    assert robot.tried.count("(move robot1 hall dining_room)") == 2
    assert robot.tried.count("(move robot1 hall bedroom)") == 1
    assert achieves(map(show, robot.steps), KITCHEN)


def test_a_replan_keeps_prohibitions(household):
    robot = Troubled(household, lambda _, step: "blocked" * (step[2:] == ("hall", "dining_room")))
    subgoal = Subgoal(KITCHEN, "go", keep=("(not (robot_in robot1 study))",))
    status, message = execute([subgoal], robot, Options(), Sequencer())
    assert (status, robot.steps) == ("failed", [])
    assert "blocked" in message


def test_replanning_is_bounded_when_the_world_keeps_changing(household):
    def chase(robot, step):
        spots = {"kitchen": "counter", "bedroom": "nightstand"}
        now = next(fact for fact in robot.world.facts if fact[:2] == ("item_in", "orange"))[2]
        if step[-1] == now:
            (other,) = set(spots) - {now}
            old, new = (
                [f"(item_in orange {r})", f"(item_at orange {spots[r]})"] for r in (now, other)
            )
            robot.worlds[-1] = update(robot.world, add_facts=new, remove_facts=old)

    robot = Troubled(household, chase)
    status, message = execute(
        [Subgoal("(holding robot1 orange)", "get")], robot, Options(max_replans=2), Sequencer()
    )
    assert (status, len(robot.steps)) == ("failed", 8)
    assert "gave up" in message


def test_what_an_engine_cannot_read_is_a_refusal(make_world):
    domain = CORRIDOR_DOMAIN.replace("(:predicates", "(:predicates (bright ?p - place)")
    domain = domain.replace("(:action", "(:derived (bright ?p - place) (red ?p)) (:action")
    world = load_world(make_world(domain, CORRIDOR_PROBLEM))
    with pytest.raises(Refusal, match="'pyperplan' cannot be used"):
        plan(world, "(at East)", engine="pyperplan")
