"""The installed nodes as separate processes, in a namespace of their own."""

import json
import os
import signal
import subprocess
import time
import uuid
from pathlib import Path

import pytest

pytest.importorskip("rclpy", reason="ROS 2 is not available; `make test` sets it up")
pytest.importorskip("lang_grounding.msg", reason="the workspace is not sourced; use `make test`")

from lang_grounding.nodes import topics
from lang_grounding.ros import Client

PIPELINE = ("intake", "spans", "inference", "goal", "planner")
PATIENCE = 120.0


def executable(name):
    prefixes = map(Path, os.environ["AMENT_PREFIX_PATH"].split(":"))
    paths = (prefix / "lib" / "lang_grounding" / f"{name}_node" for prefix in prefixes)
    return next(path for path in paths if path.exists())


def until(condition, timeout=PATIENCE):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


class Stack:
    def __init__(self, logs, nodes=(*PIPELINE, "simulator"), **parameters):
        self.namespace = f"test_{uuid.uuid4().hex[:8]}"
        self.logs, self.processes = Path(logs), {}
        self.parameters = {"step_duration": 0.0, "heartbeat_timeout": 10.0} | parameters
        self.client = Client(self.namespace)
        self.feedback, self.steps, self.said, self.states, self.ready = [], [], [], [], []
        self.client.on_feedback(self.feedback.append)
        topics.ACTION_COMMAND.subscribe(self.client.node, self.steps.append)
        topics.SAY.subscribe(self.client.node, self.said.append)
        topics.STATE.subscribe(self.client.node, self.states.append)
        topics.READY.subscribe(self.client.node, lambda message: self.ready.append(message.data))
        for name in nodes:
            self.start(name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes.values():
            process.kill()
            process.wait()
        self.client.close()
        for name in self.processes:
            print(self.log(name))

    def start(self, name):
        arguments = ["--ros-args", "-r", f"__ns:=/{self.namespace}"]
        for key, value in self.parameters.items():
            arguments += ["-p", f"{key}:={json.dumps(value)}"]
        with (self.logs / f"{self.namespace}_{name}.log").open("a") as log:
            command = [executable(name), *arguments]
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.logs)

    def end(self, name, how=signal.SIGKILL):
        self.processes[name].send_signal(how)
        return self.processes[name].wait(PATIENCE)

    def log(self, name):
        return (self.logs / f"{self.namespace}_{name}.log").read_text()

    def wait(self):
        assert self.client.wait_until_ready(PATIENCE)
        until(lambda: self.states)
        return self

    def finals(self):
        return [news for news in self.feedback if news.final]

    def actions(self):
        return [f"({' '.join([s.name, *s.arguments])})" for s in self.steps if not s.cancel]

    def say(self, text):
        """Publish a command, and return its final feedback."""
        count = len(self.finals())
        self.client.send(text)
        return until(lambda: self.finals()[count:])[0]

    def holds(self, fact):
        return until(lambda: fact in self.states[-1].facts, 10)

    def reset(self):
        """Put the world back as it began, and forget what was heard."""
        first, now = set(self.states[0].facts), set(self.states[-1].facts)
        changes = {"add_facts": sorted(first - now), "remove_facts": sorted(now - first)}
        revision = self.client.update_state(**changes).revision
        until(lambda: self.states[-1].revision >= revision)
        time.sleep(0.1)
        for heard in (self.feedback, self.steps, self.said):
            heard.clear()
