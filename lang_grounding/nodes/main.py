"""Running nodes until a signal or an exception, and cancelling motion on the way out."""

import faulthandler
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NoReturn

from lang_grounding.base.status import InputError, Refusal
from lang_grounding.nodes.transport import avoid_shared_memory

PIPELINE = ("intake", "spans", "inference", "goal", "planner")
CRASHED, BAD_INPUT = 1, 2  # exit codes; the launch file knows the second
FLUSH_SECONDS = 0.15  # for the cancel and the last answers to get out
WAKE_SECONDS = 2.0
LEAVE_SECONDS = 2.0  # to say goodbye to DDS, which can block for ever
EXIT_SECONDS = 15.0  # for the whole way out, braking included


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
    spinning, ending = threading.Event(), threading.Event()

    def on_signal(*_: object) -> None:
        if not spinning.is_set():
            os._exit(0)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
            signal.signal(number, on_signal)
    with require_ros():
        avoid_shared_memory(os.environ)
        import rclpy
        from rclpy.executors import SingleThreadedExecutor
        from rclpy.signals import SignalHandlerOptions

        from lang_grounding.nodes.exits import EXITS
        from lang_grounding.nodes.parameters import check_arguments
    try:
        check_arguments(names, arguments)
        with require_ros():
            kinds = [_node_class(name) for name in names]
        try:
            rclpy.init(args=list(arguments), signal_handler_options=SignalHandlerOptions.NO)
        except RuntimeError as error:
            raise InputError(f"ROS cannot start: {error}") from error
        executor = SingleThreadedExecutor()

        def end() -> None:
            ending.set()
            executor.wake()

        EXITS.register(end)
        nodes = [kind() for kind in kinds]
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(BAD_INPUT)
    for node in nodes:
        executor.add_node(node)
    spinning.set()
    with _reported():
        while not ending.is_set():
            executor.spin_once(timeout_sec=WAKE_SECONDS)
    crashed = not ending.is_set()
    with suppress(OSError, ValueError, RuntimeError):  # there may be no standard error
        faulthandler.dump_traceback_later(EXIT_SECONDS, exit=True)
    _close(nodes, executor)
    leaving = threading.Thread(target=_leave, args=[nodes], daemon=True)
    leaving.start()
    leaving.join(LEAVE_SECONDS)
    with suppress(Exception):
        sys.stdout.flush()
    # A worker may be deep in native code, which the interpreter's exit would abort.
    os._exit(CRASHED if crashed or EXITS.crashed else 0)


@contextmanager
def _reported() -> Iterator[None]:
    """Nothing that goes wrong may stand between here and the cancel."""
    try:
        yield
    except BaseException:
        with suppress(OSError, ValueError):
            traceback.print_exc()


def _close(nodes: Sequence[Any], executor: Any) -> None:
    for node in nodes:
        for timer in node.timers:
            timer.cancel()
        with _reported():
            node.close()
    deadline = time.monotonic() + FLUSH_SECONDS
    while time.monotonic() < deadline:
        with _reported():
            executor.spin_once(timeout_sec=0.02)


def _leave(nodes: Sequence[Any]) -> None:
    """Peers would otherwise count on these nodes until their lease ran out."""
    with _reported():
        for node in nodes:
            node.destroy_node()
        nodes[0].context.shutdown()


def _node_class(name: str) -> Any:
    folder = "bridges" if name.endswith("_bridge") else "nodes"
    module = import_module(f"lang_grounding.{folder}.{name}")
    return getattr(module, name.title().replace("_", "") + "Node")
