"""Connecting a robot: plain functions as the handlers of PDDL actions."""

import inspect
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from rclpy.duration import Duration
from rclpy.node import Node
from std_msgs.msg import String

from lang_grounding.base.options import Options
from lang_grounding.msg import ActionResult, Heartbeat
from lang_grounding.nodes import topics
from lang_grounding.nodes.actions import wait_spinning
from lang_grounding.nodes.announcements import Announcement
from lang_grounding.nodes.base import Watch, Worker, every
from lang_grounding.nodes.exits import EXITS, HALT_SECONDS
from lang_grounding.nodes.outcomes import Interrupted, finished
from lang_grounding.spans.command import new_id

Handler = TypeVar("Handler", bound=Callable[..., Any])
WATCH_SECONDS = 0.2
FLUSH_SECONDS = 0.2  # for the last result to arrive
ENDING = "the robot's program is ending"


class Step:
    """One call of a handler. Check `cancelled` often, and stop the robot when it is set."""

    def __init__(self, command: Any, publish: Callable[[Any], None]) -> None:
        self.id: str = command.id
        self.name: str = command.name
        self.arguments: tuple[str, ...] = tuple(command.arguments)
        self.keep: tuple[str, ...] = tuple(command.keep)
        self.cancelled = threading.Event()
        self._ending: Any = None  # the result that was sent
        self._publish = publish
        self._abandoned = threading.Event()  # the planner has gone on to another step
        self._halted_at: float | None = None

    def progress(self, fraction: float, message: str = "") -> None:
        self._report(ActionResult.RUNNING, message, fraction)

    def _report(self, status: str, message: str = "", fraction: float = 0.0) -> None:
        fields = {"status": status, "progress": float(fraction), "message": message}
        result = ActionResult(id=self.id, **fields)
        if status != ActionResult.RUNNING:
            self._ending = result
        self._publish(result)


class Skills:
    """Runs handlers one at a time, off the executor's thread, and reports their results.

    A handler gets the `Step`, then the action's arguments; `outcomes` says what it may return. It
    is cancelled when the planner says so, when the planner falls silent, and when the program ends.
    """

    def __init__(
        self,
        node: Node,
        heartbeat_timeout: float = Options.heartbeat_timeout,
        *,
        simulated: bool = False,
    ) -> None:
        self._handlers: dict[str, Callable[..., Any]] = {}
        self._steps: dict[str, Step] = {}
        self._seen: deque[str] = deque(maxlen=1_000)
        self._closed, self._withdrawn = threading.Event(), False
        self._node, self._worker = node, Worker(node)
        self._handler_thread: threading.Thread | None = None
        self._planner = Watch(heartbeat_timeout)
        self._latest: Step | None = None
        self._instance, self._simulated = new_id(), simulated
        self._announcements = topics.SKILLS.publisher(node)
        every(node, topics.HEARTBEAT_SECONDS, self._announce)
        self._results = topics.ACTION_RESULT.publisher(node)
        topics.PLANNER_BEAT.subscribe(node, self._on_beat)
        self._commands = topics.ACTION_COMMAND.subscribe(node, self._on_command)
        threading.Thread(target=self._watch, daemon=True).start()
        EXITS.register(self._halt)
        # A handler needs ROS in order to brake, and rclpy has no hook that comes before its end.
        self._close_before(node, "destroy_node")
        self._close_before(node.context, "shutdown")
        self._close_before(node.context, "try_shutdown")

    def handler(self, *names: str) -> Callable[[Handler], Handler]:
        """Decorate the function that carries out the named actions. Others are left alone."""

        def register(function: Handler) -> Handler:
            if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
                raise TypeError(f"the handler of {', '.join(names)} must return, not yield")
            self._handlers |= dict.fromkeys(map(str.lower, names), function)
            self._announce()
            return function

        return register

    def close(self) -> None:
        """Cancel whatever is running, wait for its handler to end, and take no more steps."""
        self._closed.set()
        self._halt()
        if not self._steps:
            EXITS.unregister(self._halt)

    def withdraw(self) -> None:
        """Leave the robot's topics without another word, for another node to answer on them."""
        self._withdrawn = True
        self._closed.set()
        self._cancel()
        self._announce()
        self._node.executor.create_task(self._node.destroy_subscription, self._commands)
        self._node.executor.create_task(self._node.destroy_publisher, self._results)

    def _announce(self) -> None:
        announcement = Announcement(
            instance=self._instance,
            actions=sorted(self._handlers),
            simulated=self._simulated,
            withdrawn=self._withdrawn,
        )
        self._announcements.publish(String(data=announcement.model_dump_json()))

    def _close_before(self, owner: Any, method: str) -> None:
        original = getattr(owner, method)

        def close_first() -> Any:
            self.close()
            return original()

        setattr(owner, method, close_first)

    def _halt(self) -> None:
        steps = list(self._steps.values())
        for step in steps:
            step._halted_at = step._halted_at or time.monotonic()
            step.cancelled.set()
        if steps and threading.current_thread() is not self._handler_thread:
            left = (steps[0]._halted_at or 0.0) + HALT_SECONDS - time.monotonic()
            wait_spinning(self._node, lambda: not self._steps, left)
            with suppress(Exception):  # ROS may be gone
                self._results.wait_for_all_acked(Duration(seconds=FLUSH_SECONDS))

    def _cancel(self) -> None:
        for step in list(self._steps.values()):
            step.cancelled.set()

    def _publish(self, result: Any) -> None:
        """A report that cannot go out must not keep a handler from reaching its brakes."""
        if not self._withdrawn:
            with suppress(Exception):
                self._results.publish(result)

    def _on_beat(self, beat: Any) -> None:
        if self._planner.hear(beat):
            self._cancel()

    def _watch(self) -> None:
        """On a thread of its own, since an executor that has died hears no stop either."""
        while not self._closed.wait(WATCH_SECONDS):
            if not (self._planner.alive and self._node.context.ok()):
                self._cancel()

    def _on_command(self, command: Any) -> None:
        if command.cancel:
            if step := self._steps.get(command.id):
                step.cancelled.set()
            elif command.name.lower() in self._handlers:
                self._answer_again(command.id)
        elif command.name.lower() in self._handlers and command.id not in self._seen:
            # A step is a sign of life too, and may overtake a restarted planner's first beat.
            self._on_beat(Heartbeat(instance=command.planner or self._planner.beat.instance))
            self._seen.append(command.id)
            for earlier in list(self._steps.values()):
                if earlier.cancelled.is_set():
                    earlier._abandoned.set()
            step = self._latest = self._steps[command.id] = Step(command, self._publish)
            if self._closed.is_set() or EXITS.halting:
                step._halted_at = time.monotonic()
                step.cancelled.set()
            self._worker.submit(lambda: self._run(step))

    def _answer_again(self, step_id: str) -> None:
        """The planner has missed a result, or the step went to an earlier run of this program."""
        if self._latest and self._latest.id == step_id and self._latest._ending:
            self._publish(self._latest._ending)
        elif step_id not in self._seen and not self._steps:
            self._publish(ActionResult(id=step_id, status=ActionResult.CANCELLED))

    def _run(self, step: Step) -> None:
        self._handler_thread = threading.current_thread()
        try:
            status, message = self._outcome(step)
            if status == ActionResult.CANCELLED and step._halted_at:
                message = message or ENDING
            step._report(status, message, 1.0 if status == ActionResult.SUCCEEDED else 0.0)
            if message:
                self._node.get_logger().warning(f"{step.name} {status}: {message}")
        finally:
            del self._steps[step.id]

    def _outcome(self, step: Step) -> tuple[str, str]:
        if step.cancelled.is_set():
            return ActionResult.CANCELLED, ""
        step.progress(0.0)
        try:
            returned = self._handlers[step.name.lower()](step, *step.arguments)
            # A handler that says that it finished is believed, whatever came meanwhile.
            if finished(returned, step.cancelled, step._abandoned) or not step.cancelled.is_set():
                return ActionResult.SUCCEEDED, ""
        except BaseException as error:  # `sys.exit` too, which would end only this thread
            stopped = isinstance(error, Interrupted) or step.cancelled.is_set()
            status = ActionResult.CANCELLED if stopped else ActionResult.FAILED
            return status, str(error) or type(error).__name__
        return ActionResult.CANCELLED, ""
