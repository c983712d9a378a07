"""Using an action client from a thread other than its executor's."""

from collections.abc import Callable
from typing import Any


def on_executor(node: Any, request: Callable[..., Any], *arguments: Any) -> Any:
    """Give the future of a request. rclpy sends one before it notes it, so the executor could
    drop a quick reply to a request from another thread."""

    async def relay() -> Any:
        return await request(*arguments)

    return node.executor.create_task(relay)
