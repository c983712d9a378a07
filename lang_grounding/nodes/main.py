"""Running nodes until Ctrl-C or SIGTERM, and leaving cleanly."""

import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn

from lang_grounding.status import Refusal

PIPELINE = ("intake", "spans", "inference", "goal", "planner")
FLUSH_SECONDS = 0.15  # for the cancel and the last answers to get out
WAKE_SECONDS = 2.0
EXIT_SECONDS = 5.0  # DDS can block for ever on a peer that was killed


@contextmanager
def require_ros() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        advice = (
            "source ROS 2 and the workspace, and activate the environment with the pip packages"
        )
        sys.exit(f"{sys.executable}: {error}. To run the nodes, {advice}.")


def run_nodes(names: Sequence[str], arguments: Sequence[str] = ()) -> NoReturn:
    """rclpy's own handlers would shut the context down before the robot is told to stop."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os._exit(0))
    with require_ros():
        import rclpy
        from rclpy.executors import SingleThreadedExecutor
        from rclpy.signals import SignalHandlerOptions

        kinds = [_node_class(name) for name in names]
    rclpy.init(args=list(arguments), signal_handler_options=SignalHandlerOptions.NO)
    try:
        nodes = [kind() for kind in kinds]
    except Refusal as refusal:
        sys.exit(str(refusal))
    executor = SingleThreadedExecutor()
    for node in nodes:
        executor.add_node(node)
    _spin_until_signal(executor)
    faulthandler.dump_traceback_later(EXIT_SECONDS, exit=True)
    for node in nodes:
        for timer in node.timers:
            timer.cancel()
        node.close()
    deadline = time.monotonic() + FLUSH_SECONDS
    while time.monotonic() < deadline:
        executor.spin_once(timeout_sec=0.02)
    for node in nodes:
        node.destroy_node()
    rclpy.shutdown()
    sys.stdout.flush()
    os._exit(0)  # a worker may be deep in native code, which the interpreter's exit would abort


def _spin_until_signal(executor: Any) -> None:
    """Python runs a handler only once the executor's wait returns, so a thread ends that wait."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: signals.append(received))
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)

    def wake() -> None:
        while os.read(reading, 1):
            executor.wake()

    threading.Thread(target=wake, daemon=True).start()
    while not signals:
        executor.spin_once(timeout_sec=WAKE_SECONDS)


def _node_class(name: str) -> Any:
    module = import_module(f"lang_grounding.nodes.{name}")
    return getattr(module, name.title().replace("_", "") + "Node")
