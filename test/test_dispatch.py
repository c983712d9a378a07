"""The planner's side of the link with a robot."""

import threading

import pytest

from lang_grounding import Options, Refusal
from lang_grounding.goal.goal import Subgoal
from lang_grounding.planner import dispatch
from lang_grounding.planner.execution import execute
from lang_grounding.planner.outcome import SUCCESS
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.world.observation import Observation

STEP = ("move", "robot1", "hall", "study")
IN_HALL, IN_STUDY = (Observation((f"(robot_in robot1 {room})",)) for room in ("hall", "study"))


class Link:
    def __init__(self, world, on_step, **options):
        self.sent, self.on_step = [], on_step
        self.robot = dispatch.Dispatcher(world, Options(observation_timeout=0.05, **options), self)

    def send_step(self, step_id, step, cancel):
        self.sent.append(cancel)
        self.on_step(self.robot, step_id, cancel)

    def send_state(self, world, revision):
        self.revision = revision

    def send_plan(self, steps):
        self.plan = steps


def test_success_is_believed_and_other_results_are_ignored(household):
    def robot(planner, step_id, _):
        for given, failure in [("unknown", "broken"), (step_id, ""), (step_id, "broken")]:
            planner.finish(given, failure)

    link = Link(household, robot)
    assert link.robot.perform(STEP, []) == SUCCESS
    assert (link.robot.world.holds(("robot_in", "robot1", "study")), link.revision) == (True, 1)


@pytest.mark.parametrize(("seen", "failed"), [(IN_STUDY, False), (IN_HALL, True)])
def test_what_is_observed_outweighs_a_report_of_success(household, seen, failed):
    link = Link(
        household, lambda planner, step_id, _: (planner.observe(seen), planner.finish(step_id, ""))
    )
    assert bool(link.robot.perform(STEP, []).cause) == failed
    assert link.robot.world.holds(("robot_in", "robot1", "hall")) == failed


def test_a_late_step_is_cancelled_and_fails(household):
    link = Link(
        household,
        lambda planner, step_id, cancel: cancel and planner.finish(step_id, "x"),
        step_timeout=0.01,
    )
    assert link.robot.perform(STEP, []).cause == "it took more than 0.01 s"
    assert link.sent == [False, True]


def test_nothing_follows_a_step_that_may_still_be_running(household, monkeypatch):
    monkeypatch.setattr(dispatch, "CANCEL_SECONDS", 0.01)
    with pytest.raises(Refusal) as raised:
        Link(household, lambda *_: None, step_timeout=0.01).robot.perform(STEP, [])
    assert raised.value.status == "timed_out"


def test_no_step_is_sent_after_a_cancel(household):
    link = Link(household, lambda *_: None)
    link.robot.cancel()
    with pytest.raises(Refusal, match="I stopped"):
        link.robot.perform(STEP, [])
    assert link.sent == []


@pytest.mark.parametrize(("then", "status"), [("resume", "ok"), ("cancel", "cancelled")])
def test_a_paused_task_is_kept_until_it_is_resumed_or_cancelled(household, then, status):
    def robot(planner, step_id, cancel):
        if len(link.sent) == 1:
            planner.pause()
            threading.Timer(0.1, getattr(planner, then)).start()
        else:
            planner.finish(step_id, "halted" if cancel else "")

    link = Link(household, robot)
    subgoals = [Subgoal("(robot_in robot1 study)", "go")]
    assert execute(subgoals, link.robot, Options(max_replans=0), Sequencer())[0] == status
    assert link.sent == ([False, True, False] if then == "resume" else [False, True])
