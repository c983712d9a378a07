"""Requests and waits from a thread other than the executor's."""

import time
from collections.abc import Callable
from typing import Any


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
