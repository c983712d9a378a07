"""The planner's side of the link with a robot."""

import threading

import pytest

from lang_grounding import Options, load_world
from lang_grounding.goal.goal import Subgoal
from lang_grounding.planner import dispatch
from lang_grounding.planner.execution import execute
from lang_grounding.planner.outcome import SUCCESS, Ending, Outcome, failure
from lang_grounding.planner.saved_state import Snapshot
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.world.expressions import show
from lang_grounding.world.observation import Observation, update

HALL, STUDY, BEDROOM = (f"(robot_in robot1 {room})" for room in ("hall", "study", "bedroom"))
THERE, BACK = "(move robot1 hall study)", "(move robot1 study hall)"
HALTED = Outcome(Ending.CANCELLED)


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(dispatch, "CANCEL_SECONDS", 0.02)
    monkeypatch.setattr(dispatch, "LAST_CHANCE_SECONDS", 0.02)


class Link:
    """A robot that does the next thing in its script for each step, and then succeeds."""

    def __init__(self, world, *script, on_cancel=HALTED, **options):
        self.script, self.on_cancel = list(script), on_cancel
        self.steps, self.keeps, self.cancels, self.gave_way = [], [], 0, False
        self.options = Options(**{"observation_timeout": 0.02} | options)
        self.planner = dispatch.Dispatcher(Snapshot(world), self.options, self)

    def run(self, *goals, keep=()):
        self.steps.clear()
        self.planner.begin()
        subgoals = [Subgoal(goal, "do it", keep=keep) for goal in goals]
        return execute(subgoals, self.planner, self.options, Sequencer())

    def answer(self, outcome=SUCCESS):
        self.planner.finish(self.id, outcome)

    def sees(self, *facts):
        return self.planner.observe(Observation(facts))

    def send_step(self, step_id, step, keep, cancel):
        self.id = step_id
        if cancel:
            self.cancels += 1
            if self.on_cancel:
                self.answer(self.on_cancel)
            return
        self.steps.append(show(step))
        self.keeps.append(list(map(show, keep)))
        (self.script.pop(0) if self.script else Link.answer)(self)

    def give_way(self):
        self.gave_way = True

    def ignore(self, *_):
        pass

    send_state = send_plan = send_news = check_skills = save = ignore


def stopped(link):
    link.planner.cancel()


def fails(link):
    link.answer(failure("the wheel slips"))


def test_success_is_believed_and_other_results_are_ignored(household):
    def noisy(link):
        link.planner.finish("unknown", failure("broken"))
        link.answer()
        link.answer(failure("broken"))

    link = Link(household, noisy)
    assert (link.run(STUDY)[0], link.steps, link.planner.revision) == ("ok", [THERE], 1)


@pytest.mark.parametrize(
    ("seen", "status"),
    [
        ([STUDY], "ok"),
        ([HALL], "failed"),
        ([HALL, "(item_at unicycle desk)"], "failed"),
        (["(robot_in robot1 garage)"], "failed"),
    ],
)
def test_what_is_observed_outweighs_a_report_of_success(household, seen, status):
    link = Link(household, lambda link: (link.sees(*seen), link.answer()), max_replans=0)
    assert (link.run(STUDY)[0], link.steps) == (status, [THERE])


def test_a_step_is_not_repeated_while_a_reported_number_catches_up(make_world):
    domain = """(define (domain pump) (:requirements :numeric-fluents) (:functions (litres))
      (:action pump :parameters () :effect (increase (litres) 1)))"""
    problem = "(define (problem p) (:domain pump) (:init (= (litres) 0)) (:goal (and)))"

    def slow_gauge(link):
        link.sees("(= (litres) 0)")
        link.answer()
        threading.Timer(0.1, link.sees, ["(= (litres) 1)"]).start()

    link = Link(load_world(make_world(domain, problem)), slow_gauge, observation_timeout=60.0)
    assert (link.run("(>= (litres) 1)")[0], link.steps) == ("ok", ["(pump)"])


def test_a_late_step_is_cancelled_and_fails(household):
    link = Link(household, Link.ignore, step_timeout=0.01, max_retries=0, max_replans=0)
    assert "it took more than 0.01 s" in link.run(STUDY)[1]
    assert link.cancels == 1


def test_no_step_is_sent_after_a_cancel(household):
    link = Link(household)
    link.save = link.planner.cancel
    assert (link.run(STUDY), link.steps) == (("cancelled", "I stopped."), [])


@pytest.mark.parametrize(("first", "status"), [(stopped, "cancelled"), (Link.ignore, "timed_out")])
@pytest.mark.parametrize("word", [lambda link: link.answer(HALTED), lambda r: r.planner.vouch()])
def test_nothing_follows_a_step_that_may_still_be_running(household, first, status, word):
    link = Link(household, first, on_cancel=None, step_timeout=0.01)
    ending = link.run(STUDY)
    assert (ending[0], "not confirmed" in ending[1], "I stopped" in ending[1]) == (status, 1, 0)
    link.sees(HALL)
    refusal = link.run(BEDROOM)
    assert (refusal[0], "carry on" in refusal[1], link.steps) == ("busy", True, [])
    word(link)
    assert link.run(BEDROOM)[0] == "ok"


def test_a_success_counts_however_late_it_comes(household):
    link = Link(household, stopped, on_cancel=None)
    link.run(STUDY)
    link.answer()
    assert link.run(STUDY)[0] == "already_satisfied"
    assert (link.run(BEDROOM)[0], link.steps[0]) == ("ok", BACK)


@pytest.mark.parametrize("script", [[stopped], [fails, fails]])
@pytest.mark.parametrize(
    ("goal", "steps"),
    [
        (HALL, [BACK]),
        (STUDY, [THERE]),
        (BEDROOM, ["(move robot1 hall bedroom)"]),
        ("(not (robot_in robot1 study))", [BACK]),
        ("(holding robot1 keys)", [BACK, "(pick robot1 keys shoe_rack hall)"]),
    ],
)
def test_a_move_that_is_cut_short_leaves_the_place_unsure(household, script, goal, steps):
    link = Link(household, *script, max_replans=0)
    assert link.run(STUDY)[0] != "ok"
    assert (link.run(goal)[0], link.steps) == ("ok", steps)
    assert link.run(goal)[0] == "already_satisfied"
    assert sum(fact[0] == "robot_in" for fact in link.planner.world.facts) == 1


@pytest.mark.parametrize(
    "tell",
    [
        lambda link: link.sees(HALL),
        lambda link: link.planner.change(lambda world: update(world, add_facts=[HALL])),
    ],
)
def test_a_report_makes_the_place_sure_again(household, tell):
    link = Link(household, stopped)
    link.run(STUDY)
    tell(link)
    assert link.run(HALL)[0] == "already_satisfied"


def test_it_asks_if_it_may_not_go_back_to_a_sure_place(household):
    link = Link(household, stopped)
    link.run(STUDY)
    status, message = link.run("(holding robot1 keys)", keep=(f"(not {HALL})",))
    assert (status, "not sure where I am" in message, link.steps) == ("failed", True, [])


def test_a_door_that_was_being_opened_is_not_taken_to_be_shut(household):
    link = Link(update(household, add_facts=["(robot_in robot1 kitchen)"]), stopped)
    link.run("(not (closed fridge))")
    assert (link.run("(closed fridge)")[0], link.steps) == ("ok", ["(close robot1 fridge kitchen)"])


def test_a_step_that_someone_else_cancels_ends_the_command(household):
    link = Link(household, lambda link: link.answer(Outcome(Ending.CANCELLED, "a new goal came")))
    status, message = link.run(STUDY)
    assert (status, link.steps, link.gave_way) == ("cancelled", [THERE], True)
    assert "Someone else" in message and "a new goal came" in message


def test_a_step_carries_what_it_must_keep(household):
    link = Link(household)
    link.run("(robot_in robot1 living_room)", keep=(f"(not {STUDY})", f"(not {HALL})"))
    assert link.keeps == [[f"(not {STUDY})"], [f"(not {STUDY})", f"(not {HALL})"]]


@pytest.mark.parametrize(
    ("then", "status", "steps"),
    [("resume", "ok", [THERE, BACK, BACK]), ("cancel", "cancelled", [THERE, BACK])],
)
def test_a_paused_task_is_kept_until_it_is_resumed_or_cancelled(household, then, status, steps):
    def paused(link):
        link.planner.pause()
        threading.Timer(0.1, getattr(link.planner, then)).start()

    link = Link(household, Link.answer, paused, max_replans=0, max_retries=0)
    assert (link.run(STUDY, HALL)[0], link.steps, link.cancels) == (status, steps, 1)


def test_a_robot_that_is_slow_to_pause_keeps_its_task(household):
    def paused(link):
        link.planner.pause()
        link.planner.resume()
        threading.Timer(0.2, link.answer, [HALTED]).start()

    link = Link(household, paused, on_cancel=None)
    assert (link.run(STUDY)[0], link.steps) == ("ok", [THERE, THERE])
