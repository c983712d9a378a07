"""Nodes that start late, die, or cannot load."""

import signal
import time

from lang_grounding.msg import ActionCommand, Heartbeat
from rclpy.duration import Duration
from support import CORRIDOR_DOMAIN, CORRIDOR_PROBLEM

from benchmarks.stack import PATIENCE, Stack, until
from lang_grounding.nodes import topics
from lang_grounding.nodes.main import PIPELINE

FAR = "go to the kitchen"


def results(heard, status):
    return [result for result in heard if result.status == status]


def test_an_early_command_is_held_and_nodes_survive_each_others_deaths(tmp_path):
    with Stack(tmp_path, ["intake"], heartbeat_timeout=4.0, step_duration=1.0) as stack:
        outcomes = stack.record(topics.ACTION_RESULT)
        until(lambda: stack.ready and stack.client.node.count_subscribers("command"))
        stack.client.send("go to the study")
        for name in ("simulator", *reversed(PIPELINE[1:])):
            stack.start(name)
        assert until(stack.finals)[0].status == "ok"
        assert stack.ready[0].data is False

        inferred = stack.record(topics.MEANING)
        until(lambda: inferred)
        stack.end("inference")
        stack.client.send("go to the living room")
        stack.start("inference")
        assert until(lambda: stack.finals()[1:])[0].status == "ok"
        until(lambda: inferred[1:])
        texts = [tasks.spans.command.text for tasks in inferred]
        assert texts == ["go to the study", "go to the living room"], "a command was read twice"

        stack.client.send(FAR)
        until(lambda: len(results(outcomes, "running")) == 3)
        stack.end("planner")
        assert until(lambda: stack.finals()[2:])[0].status == "failed"
        stack.start("planner")
        assert stack.say(FAR).status == "ok"
        assert stack.holds("(robot_in robot1 kitchen)")
        assert len(results(outcomes, "running")) == 4, "a step ran twice"
        assert len({news.command_id for news in stack.finals()}) == len(stack.finals()) == 4


def test_a_robot_that_starts_last_is_waited_for(tmp_path):
    with Stack(tmp_path, PIPELINE, startup_timeout=300.0) as stack:
        news = stack.record(topics.FEEDBACK)
        stack.wait().client.send(FAR)
        until(lambda: any("waiting for the robot" in each.message for each in news))
        stack.start("simulator")
        assert until(stack.finals)[0].status == "ok"


def test_a_step_may_overtake_the_first_beat_of_a_restarted_planner(tmp_path):
    with Stack(tmp_path, ["simulator"], heartbeat_timeout=600.0, step_duration=600.0) as stack:
        beats = topics.PLANNER_BEAT.publisher(stack.client.node)
        steps = topics.ACTION_COMMAND.publisher(stack.client.node)
        outcomes = stack.record(topics.ACTION_RESULT)

        def beat(instance):
            beats.publish(Heartbeat(instance=instance))
            assert beats.wait_for_all_acked(Duration(seconds=PATIENCE))
            time.sleep(0.5)

        def step():
            steps.publish(ActionCommand(id=str(len(stack.steps)), name="move", planner="second"))
            time.sleep(1)
            return outcomes

        until(beats.get_subscription_count)
        beat("first")
        until(step)
        beat("second")
        assert not results(outcomes, "cancelled")
        beat("third")
        until(lambda: results(outcomes, "cancelled"))


def test_the_robot_stops_when_intake_or_the_planner_ends(tmp_path):
    with Stack(tmp_path, heartbeat_timeout=4.0, step_duration=600.0) as stack:
        outcomes = stack.record(topics.ACTION_RESULT)
        stack.wait().client.send(FAR)
        until(lambda: results(outcomes, "running"))
        stack.end("intake")
        assert "lost contact" in until(stack.finals)[0].message
        until(lambda: results(outcomes, "cancelled"))

        stack.start("intake")
        until(lambda: "Ready" in stack.log("intake").partition("I will go")[2])
        time.sleep(1)
        assert len(results(outcomes, "running")) == 1, "an old command was replayed"
        stack.wait().client.send(FAR)
        until(lambda: len(results(outcomes, "running")) == 2)
        stack.end("planner")
        until(lambda: len(results(outcomes, "cancelled")) == 2)

        stack.start("planner")
        until(lambda: len(stack.finals()) == 2)
        stack.client.send(FAR)
        until(lambda: len(results(outcomes, "running")) == 3)
        assert stack.end("planner", signal.SIGINT) == 0
        until(lambda: len(results(outcomes, "cancelled")) == 3)
        for name, how in zip(
            ("intake", "spans", "inference", "goal", "simulator"), [2, 15] * 3, strict=False
        ):
            assert stack.end(name, how) == 0
        assert not any("Traceback" in stack.log(name) for name in stack.processes)


def test_nodes_that_cannot_load_keep_answering(tmp_path):
    cause = "nowhere: neither a folder"
    with Stack(tmp_path, ["intake", "planner"], world="nowhere") as stack:
        until(lambda: stack.ready and stack.client.node.count_subscribers("command"))
        for answer in (stack.say(FAR), stack.client.infer(FAR), stack.say(FAR)):
            assert (answer.status, cause in answer.message) == ("invalid_input", True)
        assert all(process.poll() is None for process in stack.processes.values())
        assert "Traceback" not in stack.log("intake") + stack.log("planner")


def test_two_robots_share_nothing(tmp_path, make_world):
    corridor = str(make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM))
    with (
        Stack(tmp_path, world=corridor, engine="pyperplan", planning_timeout=60.0) as first,
        Stack(tmp_path, step_duration=0.3) as second,
    ):
        first.wait()
        second.wait().client.send(FAR)
        until(second.actions)
        first.client.stop()
        assert first.say("go to the blue place").status == "ok"
        assert until(second.finals)[0].status == "ok"
        assert first.actions() == ["(go West Middle)", "(go Middle East)"]
        assert len(second.actions()) == 2
        assert len(first.finals()) == len(second.finals()) == 1
