"""The installed nodes as separate processes in a namespace of their own, for tests too."""

import json
import os
import signal
import subprocess
import time
import uuid
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from lang_grounding.nodes import topics
from lang_grounding.nodes.main import PIPELINE
from lang_grounding.nodes.transport import LOOPBACK, OWN_SETTINGS, use_profile
from lang_grounding.ros import Client

PATIENCE = 75.0


def keep_ros_local() -> None:
    """For this process and those that it starts, whatever the shell has set."""
    for name in OWN_SETTINGS:
        os.environ.pop(name, None)
    os.environ.update(
        RMW_IMPLEMENTATION="rmw_fastrtps_cpp", ROS_DOMAIN_ID=str(20 + os.getpid() % 80)
    )
    use_profile(os.environ, LOOPBACK)


def executable(name: str) -> Path:
    prefixes = map(Path, os.environ["AMENT_PREFIX_PATH"].split(":"))
    paths = (prefix / "lib" / "lang_grounding" / f"{name}_node" for prefix in prefixes)
    return next(path for path in paths if path.exists())


def until(condition: Callable[[], Any], timeout: float = PATIENCE) -> Any:
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("waited in vain")
        time.sleep(0.005)
    return result


class Stack:
    def __init__(
        self, logs: Path, nodes: Sequence[str] = (*PIPELINE, "simulator"), **parameters: Any
    ) -> None:
        self.namespace = f"test_{uuid.uuid4().hex[:8]}"
        self.logs, self.client = logs, Client(self.namespace)
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.parameters = {"step_duration": 0.0, "heartbeat_timeout": 10.0} | parameters
        self.feedback: list[Any] = []
        self.client.on_feedback(self.feedback.append)
        self.steps, self.said = self.record(topics.ACTION_COMMAND), self.record(topics.SAY)
        self.states, self.ready = self.record(topics.STATE), self.record(topics.READY)
        for name in nodes:
            self.start(name)

    def __enter__(self) -> "Stack":
        return self

    def __exit__(self, error: Any, *_: object) -> None:
        for name, process in self.processes.items():
            process.terminate()
            print(self.log(name) if error else "", end="")
        try:
            for process in self.processes.values():
                process.wait(PATIENCE)
        finally:
            for process in self.processes.values():
                process.kill()
            self.client.close()

    def record(self, topic: topics.Topic) -> list[Any]:
        messages: list[Any] = []
        topic.subscribe(self.client.node, messages.append)
        return messages

    def start(self, name: str, wrapper: Sequence[str] = ()) -> None:
        arguments = ["--ros-args", "-r", f"__ns:=/{self.namespace}"]
        for key, value in self.parameters.items():
            arguments += ["-p", f"{key}:={json.dumps(value)}"]
        with (self.logs / f"{self.namespace}_{name}.log").open("a") as log:
            command = [*wrapper, str(executable(name)), *arguments]
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.logs)

    def end(self, name: str, how: int = signal.SIGKILL) -> int:
        self.processes[name].send_signal(how)
        return self.processes[name].wait(PATIENCE)

    def log(self, name: str) -> str:
        return (self.logs / f"{self.namespace}_{name}.log").read_text()

    def wait(self) -> "Stack":
        until(lambda: self.client.wait_until_ready(0) and self.states)
        return self

    def finals(self) -> list[Any]:
        return [news for news in self.feedback if news.final]

    def actions(self) -> list[str]:
        return [f"({' '.join([s.name, *s.arguments])})" for s in self.steps if not s.cancel]

    def say(self, text: str) -> Any:
        """Publish a command, and return its final feedback."""
        count = len(self.finals())
        self.client.send(text)
        return until(lambda: self.finals()[count:])[0]

    def holds(self, fact: str) -> bool:
        return bool(until(lambda: fact in self.states[-1].facts, 10))

    def reset(self) -> None:
        """Put the world back as it began, and forget what was heard."""
        first, now = set(self.states[0].facts), set(self.states[-1].facts)
        answer = self.client.update_state(add_facts=sorted(first), remove_facts=sorted(now - first))
        until(lambda: self.states[-1].revision >= answer.revision)
        time.sleep(0.1)
        for heard in (self.feedback, self.steps, self.said):
            heard.clear()
