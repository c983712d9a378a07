"""What the nodes share: parameters, heartbeats, diagnostics and a worker thread."""

import queue
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal
from lang_grounding.msg import Heartbeat
from lang_grounding.nodes.parameters import NODE_PARAMETERS, typed
from lang_grounding.nodes.topics import DIAGNOSTICS, HEARTBEAT_SECONDS, Topic
from lang_grounding.spans.command import new_id

DIAGNOSTIC_SECONDS = 2.0
WAITING_SECONDS = 0.2  # between the beats of a node that waits for others


def declare(node: Node, name: str, default: Any, description: str, **limits: Any) -> Any:
    """Typing is loose, so that `5` serves for `5.0` and a world may be called `2024`."""
    descriptor = ParameterDescriptor(description=description, read_only=True, dynamic_typing=True)
    span = " to ".join(map(str, limits.get("range", ())))
    descriptor.additional_constraints = span or ", ".join(limits.get("choices", ()))
    return typed(name, node.declare_parameter(name, default, descriptor).value, default)


def declare_own(node: Node, name: str) -> Any:
    """One of the parameters that are not in `Options`."""
    return declare(node, name, *NODE_PARAMETERS[name])


def declare_options(node: Node) -> Options:
    values = {f.name: declare(node, f.name, f.default, **f.metadata) for f in fields(Options)}
    return Options(**values)


def declare_world(node: Node) -> str:
    return str(declare_own(node, "world"))


def every(node: Node, seconds: float, callback: Callable[[], object]) -> Any:
    """A timer that keeps going when simulated time is paused."""
    return node.create_timer(seconds, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))


class Watch:
    """The last heartbeat of another node."""

    def __init__(self, timeout: float) -> None:
        self.beat = Heartbeat()
        self._timeout = timeout
        self._heard_at = float("-inf")

    def hear(self, beat: Any) -> bool:
        """Tell whether the node has been restarted."""
        restarted = self.beat.instance not in ("", beat.instance)
        self.beat, self._heard_at = beat, time.monotonic()
        return restarted

    @property
    def alive(self) -> bool:
        return time.monotonic() - self._heard_at < self._timeout


class Worker:
    """Does jobs in order, off the executor's thread, and never keeps the process alive."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    @property
    def backlog(self) -> int:
        return self._jobs.qsize()

    def _work(self) -> None:
        while True:
            try:
                self._jobs.get()()
            except Exception:
                if self._node.context.ok():
                    self._node.get_logger().error(traceback.format_exc())


class PipelineNode(Node):
    """A node that cannot load keeps running, so that each command is told the cause."""

    def __init__(self, role: str, heartbeat: Topic) -> None:
        super().__init__(f"{role}_node")
        self.role, self.instance, self.epoch, self.problem = role, new_id(), "", ""
        self.options = Options()
        self.links: list[Any] = []  # publishers that must have a subscriber
        try:
            self.options = declare_options(self)
            self.source = declare_world(self)
            self.load()
        except Refusal as refusal:
            self.problem = str(refusal)
            self.get_logger().error(self.problem)
        self._heartbeats = heartbeat.publisher(self)
        self._diagnostics = DIAGNOSTICS.publisher(self)
        self._diagnosed_at = 0.0
        self._ticks = every(self, WAITING_SECONDS, self.tick)

    def load(self) -> None:
        """Read the world and the models that this node needs."""

    def close(self) -> None:
        """Called on the way out, while messages can still be sent."""

    def waiting_for(self) -> str:
        lonely = [link.topic_name for link in self.links if not link.get_subscription_count()]
        return f"Nothing listens on {lonely[0]}." if lonely else ""

    def beat(self) -> None:
        ready = not (self.problem or self.waiting_for())
        names = {"node": self.role, "instance": self.instance, "epoch": self.epoch}
        self._heartbeats.publish(Heartbeat(**names, ready=ready, problem=self.problem))
        seconds = HEARTBEAT_SECONDS if ready or self.problem else WAITING_SECONDS
        self._ticks.timer_period_ns = int(seconds * 1e9)

    def tick(self) -> None:
        self.beat()
        if time.monotonic() - self._diagnosed_at >= DIAGNOSTIC_SECONDS:
            self._diagnosed_at = time.monotonic()
            waiting = self.waiting_for()
            level = DiagnosticStatus.WARN if waiting else DiagnosticStatus.OK
            report = DiagnosticArray()
            report.header.stamp = self.get_clock().now().to_msg()
            report.status = [
                DiagnosticStatus(
                    level=DiagnosticStatus.ERROR if self.problem else level,
                    name=f"lang_grounding: {self.get_fully_qualified_name()}",
                    message=self.problem or waiting or "Ready.",
                    hardware_id=self.get_namespace(),
                )
            ]
            self._diagnostics.publish(report)
