"""What a handler's return value means: coroutines and futures are awaited, and responses read."""

import asyncio
import inspect
import threading
import time
import types
from collections.abc import Generator
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action.client import ClientGoalHandle

POLL_SECONDS = 0.005
REASON_FIELDS = ("message", "error_msg", "error_info", "error_string", "status_message", "reason")


class Interrupted(Exception):
    """Raise it in a handler when someone else has taken the robot. The step is not tried again."""


def finished(value: Any, cancelled: threading.Event, abandoned: threading.Event) -> bool:
    """Wait for the work that `value` stands for, and raise if it failed.

    False means that the handler said nothing of how it went. A cancel is passed on to an action's
    goal, but ends no wait, since the robot may still be moving: only `abandoned` does.
    """
    while True:
        if isinstance(value, ClientGoalHandle):
            value = _goal_result(value, cancelled, abandoned)
        elif _is_future(value):
            while not (value.done() or value.cancelled()):
                _pause(abandoned)
            if value.cancelled():
                raise RuntimeError("the request was cancelled")
            value = value.result()
        elif inspect.isawaitable(value):
            value = asyncio.run(_awaited(value, abandoned))
        elif value is None or (cancelled.is_set() and not value):
            return False
        else:
            _check(value)
            return True


def reason(response: Any, otherwise: str) -> str:
    """A response's own words for its failure, with its error code."""
    texts = (getattr(response, name, "") for name in REASON_FIELDS)
    text = next((each for each in texts if each and isinstance(each, str)), otherwise)
    code = _error_code(response)
    return f"{text} (error {code})" if code else text


def _error_code(response: Any) -> int:
    code = getattr(response, "error_code", 0)
    return code if isinstance(code, int) else 0


def _check(value: Any) -> None:
    if hasattr(value, "status") and hasattr(value, "result"):  # the end of an action's goal
        if value.status == GoalStatus.STATUS_CANCELED:
            raise Interrupted(reason(value.result, "the goal was cancelled"))
        if isinstance(value.status, int) and value.status != GoalStatus.STATUS_SUCCEEDED:
            raise RuntimeError(reason(value.result, "the goal was aborted"))
        value = value.result
    if not value or not getattr(value, "success", not _error_code(value)):
        raise RuntimeError(reason(value, "the robot says failed"))


def _is_future(value: Any) -> bool:
    return all(callable(getattr(value, name, None)) for name in ("done", "cancelled", "result"))


def _pause(abandoned: threading.Event) -> None:
    if abandoned.is_set():
        raise Interrupted("its answer never came")
    time.sleep(POLL_SECONDS)


def _goal_result(handle: Any, cancelled: threading.Event, abandoned: threading.Event) -> Any:
    if not handle.accepted:
        raise RuntimeError("the goal was rejected")
    ending = handle.get_result_async()
    while not ending.done() and not cancelled.is_set():
        _pause(abandoned)
    if not ending.done():
        handle.cancel_goal_async()
    return ending


async def _awaited(awaitable: Any, abandoned: threading.Event) -> Any:
    async def run() -> Any:
        return await _polling_ros_futures(awaitable.__await__())

    task = asyncio.ensure_future(run())
    while not task.done():
        if abandoned.is_set():
            task.cancel()
        await asyncio.wait([task], timeout=10 * POLL_SECONDS)
    return task.result()


@types.coroutine
def _polling_ros_futures(coroutine: Any) -> Generator[Any, None, Any]:
    """Lets one coroutine await both asyncio's futures and rclpy's, which asyncio does not know."""
    try:
        awaited = coroutine.send(None)
        while True:
            try:
                if asyncio.isfuture(awaited):
                    yield awaited
                else:
                    yield from asyncio.sleep(POLL_SECONDS).__await__()
                    while _is_future(awaited) and not (awaited.done() or awaited.cancelled()):
                        yield from asyncio.sleep(POLL_SECONDS).__await__()
            except BaseException as error:
                awaited = coroutine.throw(error)
            else:
                awaited = coroutine.send(None)
    except StopIteration as end:
        return end.value
