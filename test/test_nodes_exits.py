"""Handlers written in rclpy's idioms, and every way in which a program can end during a motion."""

import asyncio
import concurrent.futures
import os
import signal
import subprocess
import sys
import threading
import time
import uuid
from pathlib import Path

import pytest
from lang_grounding.action import ExecuteCommand
from lang_grounding.msg import ActionCommand, Feedback
from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import Bool
from std_srvs.srv import SetBool, Trigger

from benchmarks.stack import PATIENCE, Stack, until
from lang_grounding.nodes import topics
from lang_grounding.ros import Interrupted, Skills

PROGRAMS = Path(__file__).with_name("programs")


class Desk:
    """Stands in for the five nodes: sends steps, and serves commands that last until cancelled."""

    def __init__(self, stack):
        self.stack, self.node = stack, stack.client.node
        self.results = stack.record(topics.ACTION_RESULT)
        self.commands, self.goals, self.cancels = stack.record(topics.COMMAND), [], []
        self.steps = topics.ACTION_COMMAND.publisher(self.node)
        self.feedback = topics.FEEDBACK.publisher(self.node)
        topics.READY.publisher(self.node).publish(Bool(data=True))
        self.node.create_service(Trigger, "stop", self._on_stop)
        self.server = ActionServer(
            self.node,
            ExecuteCommand,
            "execute_command",
            self._on_goal,
            cancel_callback=lambda goal: self.cancels.append(goal) or CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )
        self.node.create_timer(0.05, self._serve_goals)

    def _on_stop(self, _, response):
        self.cancels.append("stop")
        return response

    async def _on_goal(self, handle):
        ended = Future()
        self.goals.append((handle, ended))
        await ended
        handle.canceled()
        return ExecuteCommand.Result(status="cancelled")

    def _serve_goals(self):
        for handle, ended in self.goals:
            if handle.is_cancel_requested and not ended.done():
                ended.set_result(None)
            elif not ended.done():
                handle.publish_feedback(ExecuteCommand.Feedback())

    def statuses(self, step):
        return [result.status for result in self.results if result.id == step.id]

    def start(self, name):
        """A step is sent until it runs, since its robot may not have been discovered yet."""
        step = ActionCommand(id=uuid.uuid4().hex, name=name)
        until(lambda: self.statuses(step) or self.steps.publish(step) or time.sleep(0.05))
        return step

    def cancel(self, step):
        self.steps.publish(ActionCommand(id=step.id, cancel=True))

    def end(self, step):
        ends = until(lambda: [r for r in self.results if r.id == step.id and r.status != "running"])
        return ends[0].status, ends[0].message

    def run(self, *arguments, **how):
        command = [sys.executable, *arguments, self.stack.namespace]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how)
        self.stack.processes[str(process.pid)] = process
        return process


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("logs"), []) as stack:
        yield Desk(stack)


@pytest.fixture(scope="module")
def skills(desk):
    return Skills(desk.node, heartbeat_timeout=600)


@pytest.fixture(scope="module")
def switch(desk):
    def serve(request, _):
        return SetBool.Response(success=request.data, message="" if request.data else "jammed")

    desk.node.create_service(SetBool, "switch", serve)
    client = desk.node.create_client(SetBool, "switch")
    assert client.wait_for_service(PATIENCE)
    return lambda works: client.call_async(SetBool.Request(data=works))


def test_what_a_handler_returns_is_awaited_and_counts(desk, skills, switch):
    async def awaits(works):
        await asyncio.sleep(0.01)
        return await switch(works)

    async def raises(_):
        await switch(True)
        raise RuntimeError("no air")

    def gives_way(_):
        raise Interrupted("the joystick took over")

    pool = concurrent.futures.ThreadPoolExecutor()
    jammed, done = ("failed", "jammed"), ("succeeded", "")
    cases = [
        (lambda _: None, done),
        (lambda _: False, ("failed", "the robot says failed")),
        (lambda _: Trigger.Response(success=False, message="jammed"), jammed),
        (lambda _: switch(False), jammed),
        (lambda _: switch(True), done),
        (lambda _: awaits(False), jammed),
        (lambda _: awaits(True), done),
        (raises, ("failed", "no air")),
        (lambda _: pool.submit(lambda: time.sleep(0.05) or switch(False)), jammed),
        (lambda _: sys.exit("flat battery"), ("failed", "flat battery")),
        (gives_way, ("cancelled", "the joystick took over")),
    ]
    for handler, ending in cases:
        skills.handler("act")(handler)
        assert desk.end(desk.start("act")) == ending
    with pytest.raises(TypeError, match="must return, not yield"):
        skills.handler("act")(lambda _: (yield))


def test_a_cancel_reaches_a_returned_goal_but_ends_no_wait(desk, skills):
    actions = ActionClient(desk.node, ExecuteCommand, "execute_command")
    assert actions.wait_for_server(PATIENCE)
    sent = desk.node.executor.create_task
    skills.handler("dock")(lambda _: sent(actions.send_goal_async, ExecuteCommand.Goal()))
    step, cancels = desk.start("dock"), len(desk.cancels)
    desk.cancel(step)
    assert desk.end(step)[0] == "cancelled"
    assert len(desk.cancels) == cancels + 1

    async def awaits_for_ever(_):
        await Future()

    skills.handler("beep")(lambda _: True)
    for handler in (lambda _: Future(), awaits_for_ever):
        skills.handler("hang")(handler)
        step = desk.start("hang")
        desk.cancel(step)
        time.sleep(0.2)
        assert desk.statuses(step) == ["running"], "a stop was confirmed that may not have happened"
        assert desk.end(desk.start("beep"))[0] == "succeeded"


def test_a_robots_program_brakes_and_reports_however_it_ends(desk):
    """The brake is a service call, so ROS must still work while the handler runs."""
    brakes = []
    desk.node.create_service(Trigger, "brake", lambda _, reply: brakes.append(1) or reply)
    endings = {
        "SIGINT": 0,
        "SIGTERM": 0,
        "SIGHUP": -signal.SIGHUP,
        "SIGQUIT": -signal.SIGQUIT,
        "callback": 1,
        "tidy_callback": 1,
        "thread": 0,
        "return": 0,
    }
    programs = {how: desk.run(PROGRAMS / "robot.py", how, cwd=desk.stack.logs) for how in endings}
    for count, (how, program) in enumerate(programs.items(), 1):
        assert program.stdout.readline() == "ready\n"
        step = desk.start(how)
        program.stdout.close()
        if how.startswith("SIG"):
            program.send_signal(getattr(signal, how))
        assert desk.end(step) == ("cancelled", "the robot's program is ending"), how
        assert len(brakes) == count, how
    assert {how: program.wait(PATIENCE) for how, program in programs.items()} == endings


def test_execute_is_cancelled_however_its_program_ends(desk):
    endings = {
        "SIGINT": -signal.SIGINT,
        "SIGTERM": -signal.SIGTERM,
        "SIGHUP": -signal.SIGHUP,
        "listener": 1,
        "return": 0,
    }
    programs = {
        how: desk.run(PROGRAMS / "caller.py", how, stdin=subprocess.PIPE) for how in endings
    }
    for how, program in programs.items():
        goals, cancels = len(desk.goals), len(desk.cancels)
        program.stdin.close()
        assert program.stdout.readline() == "moving\n"
        if how.startswith("SIG"):
            program.send_signal(getattr(signal, how))
        assert program.wait(PATIENCE) == endings[how], how
        assert (len(desk.goals), len(desk.cancels)) == (goals + 1, cancels + 1), how


def test_chat_stops_the_robot_on_a_hang_up_and_when_nobody_reads_it(desk):
    main = "import sys; from lang_grounding.cli.main import main; sys.exit(main())"
    chats = [desk.run("-c", main, "chat", "--namespace", stdin=subprocess.PIPE) for _ in range(2)]
    for chat in chats:
        commands, cancels = len(desk.commands), len(desk.cancels)
        print("go to the attic", file=chat.stdin, flush=True)
        until(lambda commands=commands: desk.commands[commands:])
        if chat is chats[0]:
            os.kill(chat.pid, signal.SIGHUP)
        else:
            chat.stdout.close()
            desk.feedback.publish(Feedback(message="On my way."))
        assert chat.wait(PATIENCE) in (-signal.SIGHUP, 141)
        assert desk.cancels[cancels:] == ["stop"]


def test_a_listener_that_raises_does_not_deafen_the_client(desk):
    heard = threading.Semaphore(0)
    desk.stack.client.on_feedback(lambda _: heard.release() or 1 / 0)
    for _ in range(2):
        desk.feedback.publish(Feedback())
        assert heard.acquire(timeout=PATIENCE)


def test_the_planner_cancels_its_step_however_it_ends(tmp_path):
    """The simulator is patient, so only a cancel can stop it."""
    others = ["intake", "spans", "inference", "goal", "simulator"]
    with Stack(tmp_path, others, heartbeat_timeout=600.0, step_duration=600.0) as stack:
        results, beats = stack.record(topics.ACTION_RESULT), stack.record(topics.PLANNER_BEAT)
        for how, code in [("callback", 1), ("thread", 1), (signal.SIGQUIT, 0)]:
            faulty = [sys.executable, str(PROGRAMS / "faulty_planner.py"), str(how)]
            heard, earlier = len(results), {beat.instance for beat in beats}
            stack.start("planner", faulty if code else ())
            until(lambda old=earlier: sum(b.ready and b.instance not in old for b in beats) > 1)
            stack.wait().client.send("wave")
            step = until(lambda n=heard: [r for r in results[n:] if r.status == "running"])[0]
            if not code:
                stack.end("planner", how)
            assert stack.processes["planner"].wait(PATIENCE) == code
            until(lambda step=step: any(s.cancel and s.id == step.id for s in stack.steps))
