"""Talking to a running robot from a plain Python program."""

import atexit
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

import rclpy
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String
from std_srvs.srv import Trigger

from lang_grounding.action import ExecuteCommand
from lang_grounding.msg import WorldState
from lang_grounding.nodes import topics
from lang_grounding.nodes.actions import on_executor, wait
from lang_grounding.nodes.exits import EXITS
from lang_grounding.spans.command import new_id
from lang_grounding.srv import InferTask, Teach, UpdateState

TIMEOUT = 60.0
CANCEL_SECONDS = 3.0


class Client:
    """Has a ROS context and a thread of its own, so its blocking calls are safe anywhere.

    A call that gets no answer in time raises `TimeoutError`. However the program ends, what
    `execute` is waiting for is cancelled.
    """

    def __init__(self, namespace: str = "") -> None:
        self._context = rclpy.Context()
        quiet = SignalHandlerOptions.NO
        rclpy.init(args=[], context=self._context, signal_handler_options=quiet)
        name = f"lang_grounding_client_{new_id()[:8]}"
        self.node = rclpy.create_node(name, namespace=namespace, context=self._context)
        self._ready = self._closing = self._closed = False
        self._unanswered = 0
        self._executing: set[Any] = set()  # the futures of goals' handles
        self._listeners: list[Callable[[Any], None]] = []
        self._commands = topics.COMMAND.publisher(self.node)
        topics.READY.subscribe(self.node, self._on_ready)
        topics.FEEDBACK.subscribe(self.node, self._on_feedback)
        self._infer = self.node.create_client(InferTask, "infer_task", qos_profile=topics.REQUESTS)
        self._update = self.node.create_client(
            UpdateState, "update_state", qos_profile=topics.REQUESTS
        )
        self._teach = self.node.create_client(Teach, "teach", qos_profile=topics.REQUESTS)
        self._stop = self.node.create_client(Trigger, "stop", qos_profile=topics.REQUESTS)
        self._execute = ActionClient(
            self.node, ExecuteCommand, "execute_command", **topics.ACTION_REQUESTS
        )
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()
        EXITS.register(self._cancel_goals)
        atexit.register(self.close)  # a thread left inside rclpy would abort the exit

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._closing:
            return
        self._closing = True
        atexit.unregister(self.close)
        self._cancel_goals()
        EXITS.unregister(self._cancel_goals)
        self._closed = True
        self._thread.join()
        self._execute.destroy()
        self.node.destroy_node()
        self._context.try_shutdown()

    def wait_until_ready(self, timeout: float = TIMEOUT) -> bool:
        return wait(lambda: self._ready and self._commands.get_subscription_count(), timeout)

    def infer(self, text: str, state: Any = None, timeout: float = TIMEOUT) -> Any:
        """Call `infer_task`, which never moves the robot. Returns an `InferTask.Response`."""
        request = InferTask.Request(text=text, state=state or WorldState())
        return _call(self._infer, request, timeout)

    def execute(
        self, text: str, on_progress: Callable[[Any], None] | None = None, timeout: float = 3600.0
    ) -> Any:
        """Carry out a command, and return an `ExecuteCommand.Result`. Giving up cancels it."""
        if not self._execute.wait_for_server(min(timeout, TIMEOUT)):
            raise TimeoutError("nothing serves execute_command")
        outcome: Future[Any] = Future()

        def relay(message: Any) -> None:
            try:
                if on_progress and not outcome.done():
                    on_progress(message.feedback)
            except BaseException as error:
                outcome.set_exception(error)

        async def follow() -> None:
            ending = await (await sent).get_result_async()
            if not outcome.done():
                outcome.set_result(ending.result)

        EXITS.take_signals()  # `rclpy.init` may have been called since
        EXITS.wait_while_halting()
        if self._closing:
            raise RuntimeError("the client is closed")
        goal = ExecuteCommand.Goal(text=text)
        sent = on_executor(self.node, self._execute.send_goal_async, goal, relay)
        try:
            self._executing.add(sent)
            self._executor.create_task(follow)
            result = _result(outcome, timeout)
        except BaseException:
            self._cancel(sent)
            raise
        finally:
            self._executing.discard(sent)
        EXITS.wait_while_halting()
        return result

    def _cancel_goals(self) -> None:
        for sent in list(self._executing):
            self._cancel(sent)

    def _cancel(self, sent: Any) -> None:
        async def cancel() -> None:
            await (await sent).cancel_goal_async()

        if not self._closed:
            wait(self._executor.create_task(cancel).done, CANCEL_SECONDS)

    def stop(self, timeout: float = 5.0) -> None:
        _call(self._stop, Trigger.Request(), timeout)

    def update_state(self, timeout: float = TIMEOUT, **changes: list[str]) -> Any:
        """Takes the fields of `UpdateState.Request`, and returns its response."""
        return _call(self._update, UpdateState.Request(**changes), timeout)

    def teach(self, text: str = "", timeout: float = TIMEOUT, **fields: Any) -> Any:
        """Takes the fields of `Teach.Request`, and returns its response."""
        return _call(self._teach, Teach.Request(text=text, **fields), timeout)

    def send(self, text: str) -> None:
        """Publish on `command`, without waiting."""
        self._unanswered += 1
        self._commands.publish(String(data=text))

    def wait_until_answered(self, timeout: float = 3600.0) -> bool:
        """Wait for as many final answers as commands were sent, or for the robot to go away."""
        wait(lambda: not self._unanswered or not self._commands.get_subscription_count(), timeout)
        return not self._unanswered

    def on_feedback(self, listener: Callable[[Any], None]) -> None:
        self._listeners.append(listener)

    def _on_ready(self, message: Any) -> None:
        self._ready = message.data

    def _on_feedback(self, feedback: Any) -> None:
        for listener in self._listeners:
            try:
                listener(feedback)
            except BaseException:
                self.node.get_logger().error(traceback.format_exc())
        if feedback.final:
            self._unanswered = max(0, self._unanswered - 1)

    def _spin(self) -> None:
        while not self._closed:
            try:
                self._executor.spin_once(timeout_sec=0.1)
            except Exception:  # in a callback that the program added; cancels need this thread
                if not self._context.ok():
                    break
                self.node.get_logger().error(traceback.format_exc())
        self._executor.shutdown()


def _result(future: Any, timeout: float) -> Any:
    done = threading.Event()
    future.add_done_callback(lambda _: done.set())
    if not done.wait(timeout):
        raise TimeoutError(f"no answer within {timeout:g} s")
    return future.result()


def _call(service: Any, request: Any, timeout: float) -> Any:
    if not wait(service.service_is_ready, timeout):
        raise TimeoutError(f"nothing serves {service.srv_name}")
    return _result(service.call_async(request), timeout)
