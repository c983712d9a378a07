"""The planner by itself, with the test in the places of intake and of the robot."""

import signal
import time

import pytest
from lang_grounding.msg import ActionResult, Agenda, AgendaItem, Heartbeat, Order, WorldState
from std_srvs.srv import Trigger

from benchmarks.stack import Stack, until
from lang_grounding import Status
from lang_grounding.goal.goal import Goal, Subgoal
from lang_grounding.intake.jobs import Feedback
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import every
from lang_grounding.nodes.conversion import to_msg
from lang_grounding.nodes.skills import Skills
from lang_grounding.spans.command import Command

HALL, STUDY, BEDROOM = (f"(robot_in robot1 {room})" for room in ("hall", "study", "bedroom"))


class Bench(Stack):
    def __init__(self, logs, nodes=("planner",)):
        super().__init__(logs, nodes, data_dir=str(logs))
        node = self.client.node
        self.intake = "first"
        self.beats, self.news = self.record(topics.PLANNER_BEAT), self.record(topics.PROGRESS)
        self.orders, self._beat = topics.ORDER.publisher(node), topics.INTAKE_BEAT.publisher(node)
        every(node, 0.1, self.beat)

    @property
    def epoch(self):
        return self.beats[-1].epoch if self.beats else ""

    def beat(self):
        self._beat.publish(Heartbeat(node="intake", instance=self.intake, epoch=self.epoch))

    def begin(self, goal):
        until(lambda: self.beats and self.beats[-1].ready and self.states)
        command = Command(goal)
        goal = Goal(command, Status.OK, "", subgoals=(Subgoal(goal, "do it"),))
        self.orders.publish(Order(kind=Order.CARRY_OUT, epoch=self.epoch, goal=to_msg(goal)))
        return command.id

    def ending(self, command_id):
        return until(lambda: [n for n in self.news if n.final and n.command_id == command_id])[0]

    def run(self, goal):
        return self.ending(self.begin(goal))

    def next_step(self, goal):
        count = len(self.actions())
        command_id = self.begin(goal)
        until(lambda: self.actions()[count:])
        return command_id, self.steps[-1].id

    def restart(self, how=signal.SIGKILL, *others):
        self.end("planner", how)
        until(lambda: self.states)
        time.sleep(0.2)
        self.beats.clear()
        self.states.clear()
        for name in (*others, "planner"):
            self.start(name)
        until(lambda: self.states)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with Bench(tmp_path_factory.mktemp("logs")) as bench:
        bench.results = topics.ACTION_RESULT.publisher(bench.client.node)
        yield bench


@pytest.fixture
def real(bench):
    until(lambda: bench.states)
    assert bench.client.update_state(add_facts=[HALL]).status == "ok"
    return bench


def test_stop_says_that_it_stopped_only_once_the_robot_has(real):
    stop = real.client.node.create_client(Trigger, "stop")
    until(stop.service_is_ready)
    command, step = real.next_step(STUDY)
    answer = until(stop.call_async(Trigger.Request()).result)
    assert (answer.success, "not confirmed" in answer.message) == (False, True)
    assert "not confirmed" in real.ending(command).message
    assert real.run(BEDROOM).status == "busy"
    pending = stop.call_async(Trigger.Request())
    real.results.publish(ActionResult(id=step, status="cancelled"))
    assert until(pending.result).message == "I stopped."


def test_only_a_persons_word_lets_the_next_step_out(real):
    command, _ = real.next_step(STUDY)
    for kind in (Order.CANCEL, Order.PAUSE, Order.RESUME):
        real.orders.publish(Order(kind=kind, epoch=real.epoch))
    real.ending(command)
    real.client.update_state(add_facts=["(dirty plate)"])
    assert real.run(BEDROOM).status == "busy"
    real.orders.publish(Order(kind=Order.STILL))
    command, step = real.next_step(HALL)
    assert real.actions()[-1] == "(move robot1 study hall)"
    real.results.publish(ActionResult(id=step, status="succeeded"))
    assert real.ending(command).status == "ok"


def test_each_command_of_a_lost_intake_gets_one_answer(real):
    node = real.client.node
    agenda, feedback = topics.AGENDA.publisher(node), topics.FEEDBACK.publisher(node)
    until(lambda: agenda.get_subscription_count() and feedback.get_subscription_count() > 1)
    command, step = real.next_step(STUDY)
    states = {command: "running", "a": "queued", "b": "queued", "c": "scheduled", "d": "rule"}
    agenda.publish(Agenda(items=[AgendaItem(command_id=k, state=v) for k, v in states.items()]))
    feedback.publish(to_msg(Feedback("b", "", Status.CANCELLED, "Called off.", True)))
    time.sleep(0.5)
    real.intake = "second"
    until(lambda: len(real.finals()) == 3 and real.steps[-1].cancel)
    real.results.publish(ActionResult(id=step, status="cancelled"))
    assert until(lambda: real.finals()[3:])[0].message.startswith("I stopped, because")
    assert [news.command_id for news in real.finals()] == ["b", "a", "c", command]


def test_a_report_with_a_fault_counts_and_is_reported(real):
    reports = topics.WORLD_STATE.publisher(real.client.node)
    until(reports.get_subscription_count)
    reports.publish(WorldState(facts=["(running kettle)", "(running dynamo)"]))
    assert real.holds("(running kettle)")
    until(lambda: "no object 'dynamo'" in real.log("planner"))


def test_a_step_that_is_out_outlives_the_planner(real):
    _, step = real.next_step(STUDY)
    real.orders.publish(Order(kind=Order.STILL, epoch=real.epoch))  # heard again after a restart
    real.restart()
    count = len(real.actions())
    assert (real.run(BEDROOM).status, len(real.actions())) == ("busy", count)
    topics.KEPT_RESULTS.publisher(real.client.node).publish(
        ActionResult(id=step, status="succeeded")
    )
    assert real.holds(STUDY)


def test_skills_are_known_and_a_simulator_has_a_state_of_its_own(tmp_path):
    with Bench(tmp_path) as bench:
        skills = Skills(bench.client.node, heartbeat_timeout=600.0)
        skills.handler("move")(lambda *_: True)
        refusal = bench.run("(holding robot1 laptop)")
        assert (refusal.status, "'pick'" in refusal.message, bench.steps) == ("failed", True, [])
        assert bench.run(STUDY).status == "ok"
        skills.withdraw()
        (file,) = tmp_path.rglob("state.*.json")
        saved = file.read_text()

        bench.restart(signal.SIGTERM, "simulator")
        assert bench.holds(HALL)
        assert bench.run(BEDROOM).status == "ok"
        assert file.read_text() == saved

        Skills(bench.client.node, heartbeat_timeout=600.0).handler("move")(lambda *_: True)
        assert bench.holds(STUDY)
