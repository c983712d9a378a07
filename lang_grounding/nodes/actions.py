"""Requests and waits from a thread other than the executor's."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rclpy.executors import SingleThreadedExecutor

PROBE_SECONDS = 0.2  # an executor that does nothing for this long is taken not to be spinning


def on_executor(node: Any, request: Callable[..., Any], *arguments: Any) -> Any:
    """Give the future of a request. rclpy sends one before it notes it, so the executor could
    drop a quick reply to a request from another thread."""

    async def relay() -> Any:
        return await request(*arguments)

    return node.executor.create_task(relay)


def wait(condition: Callable[[], Any], timeout: float) -> bool:
    deadline = time.monotonic() + timeout
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.005)
    return bool(condition())


def wait_spinning(node: Any, condition: Callable[[], Any], timeout: float) -> None:
    """Wait on the way out, and serve the node's callbacks if nobody does so any longer."""
    deadline = time.monotonic() + timeout
    while not condition() and time.monotonic() < deadline:
        served = threading.Event()
        with suppress(Exception):  # the node, its executor or ROS may be gone
            node.executor.create_task(served.set)
        if wait(lambda: served.is_set() or condition(), PROBE_SECONDS):  # noqa: B023
            time.sleep(0.01)
        else:
            _spin(node, condition, deadline)


def _spin(node: Any, condition: Callable[[], Any], deadline: float) -> None:
    executor = node.executor
    while not condition() and time.monotonic() < deadline and node.context.ok():
        try:
            executor.create_task(lambda: None)
        except Exception:  # it was shut down
            executor = SingleThreadedExecutor(context=node.context)
        with suppress(Exception):  # the callback that ended the program may raise again
            executor.add_node(node)
            for _ in range(10):
                executor.spin_once(timeout_sec=0.001)
