"""Connecting a robot: plain functions as the handlers of PDDL actions."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from rclpy.node import Node

from lang_grounding.msg import ActionResult, Heartbeat
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import Watch, Worker, every
from lang_grounding.options import Options

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Step:
    """One call of a handler. Check `cancelled` often, and stop the robot when it is set."""

    def __init__(self, command: Any, results: Any) -> None:
        self.name: str = command.name
        self.arguments: tuple[str, ...] = tuple(command.arguments)
        self.cancelled = threading.Event()
        self._id, self._results = command.id, results

    def progress(self, fraction: float, message: str = "") -> None:
        self._report(ActionResult.RUNNING, message, fraction)

    def _report(self, status: str, message: str = "", fraction: float = 0.0) -> None:
        fields = {"status": status, "progress": float(fraction), "message": message}
        self._results.publish(ActionResult(id=self._id, **fields))


class Skills:
    """Runs handlers one at a time, off the executor's thread, and reports their results.

    A handler gets the `Step`, then the action's arguments. It fails by raising or by returning
    False. It is cancelled when the planner says so, and when the planner falls silent.
    """

    def __init__(self, node: Node, heartbeat_timeout: float = Options.heartbeat_timeout) -> None:
        self._handlers: dict[str, Callable[..., Any]] = {}
        self._steps: dict[str, Step] = {}
        self._seen: deque[str] = deque(maxlen=1_000)
        self._node, self._worker = node, Worker(node)
        self._planner = Watch(heartbeat_timeout)
        self._results = topics.ACTION_RESULT.publisher(node)
        topics.PLANNER_BEAT.subscribe(node, self._on_beat)
        topics.ACTION_COMMAND.subscribe(node, self._on_command)
        every(node, topics.HEARTBEAT_SECONDS, self._check)

    def handler(self, *names: str) -> Callable[[Handler], Handler]:
        """Decorate the function that carries out the named actions. Others are left alone."""

        def register(function: Handler) -> Handler:
            self._handlers |= dict.fromkeys(map(str.lower, names), function)
            return function

        return register

    def close(self) -> None:
        """Cancel whatever is running and take no more steps, as a node should on its way out."""
        self._handlers = {}
        self._cancel()

    def _cancel(self) -> None:
        for step in list(self._steps.values()):
            step.cancelled.set()

    def _on_beat(self, beat: Any) -> None:
        if self._planner.hear(beat):
            self._cancel()

    def _check(self) -> None:
        if not self._planner.alive:
            self._cancel()

    def _on_command(self, command: Any) -> None:
        if command.cancel:
            if step := self._steps.get(command.id):
                step.cancelled.set()
        elif command.name.lower() in self._handlers and command.id not in self._seen:
            # A step is a sign of life too, and may overtake a restarted planner's first beat.
            self._on_beat(Heartbeat(instance=command.planner or self._planner.beat.instance))
            self._seen.append(command.id)
            self._steps[command.id] = Step(command, self._results)
            handler = self._handlers[command.name.lower()]
            self._worker.submit(lambda: self._run(command.id, handler))

    def _run(self, step_id: str, handler: Callable[..., Any]) -> None:
        step = self._steps[step_id]
        status, message, outcome = ActionResult.SUCCEEDED, "", None
        try:
            if not step.cancelled.is_set():
                step.progress(0.0)
                outcome = handler(step, *step.arguments)
            status = ActionResult.FAILED if outcome is not None and not outcome else status
        except Exception as error:
            status, message = ActionResult.FAILED, str(error) or type(error).__name__
            self._node.get_logger().warning(f"{step.name} failed: {message}")
        del self._steps[step_id]
        # A handler that returns true says that it finished, whatever came meanwhile.
        if step.cancelled.is_set() and not outcome:
            status = ActionResult.CANCELLED
        step._report(status, message, status == ActionResult.SUCCEEDED)
