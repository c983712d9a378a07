"""Halting the robot before the process ends, however it ends.

rclpy's own signal handlers shut ROS down at once, after which no cancel can be sent. So a signal is
held back while each registered halt runs, and is then given to whoever had it before.
"""

import atexit
import ctypes
import os
import select
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import rclpy
from rclpy import signals as ros_signals
from rclpy.signals import SignalHandlerOptions

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
HALT_SECONDS = 8.0  # for the robot to come to rest; `ros2 launch` kills after 10
HANDOVER_SECONDS = 1.0
# Python's `signal` sees only the handlers that it installed, and serves only the main thread.
_native_handler = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.c_int)(
    ("PyOS_getsig", ctypes.pythonapi)
)
_set_native_handler = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.c_int, ctypes.c_size_t)(
    ("PyOS_setsig", ctypes.pythonapi)
)


class Exits:
    """Runs halts on a signal, on an uncaught exception in any thread, and at a plain exit."""

    def __init__(self) -> None:
        self.crashed = False
        self._halts: list[Callable[[], None]] = []
        self._staying = threading.Event()
        self._staying.set()
        self._previous: dict[int, Any] = {}
        self._ros_options = SignalHandlerOptions.NO
        self._taken_from_rclpy: set[int] = set()
        self._due: int | None = None  # the signal that is being handed over
        self._handed_over = threading.Event()
        self._reading = self._writing = self._other_wakeup = -1

    @property
    def halting(self) -> bool:
        return not self._staying.is_set()

    def wait_while_halting(self) -> None:
        """Keeps a program from starting its next motion just before its signal reaches it."""
        self._staying.wait(HALT_SECONDS + HANDOVER_SECONDS)

    def register(self, halt: Callable[[], None]) -> None:
        """`halt` may be called on any thread, and more than once."""
        if self._reading < 0:
            self._reading, self._writing = os.pipe()
            os.set_blocking(self._writing, False)
            threading.Thread(target=self._watch_signals, daemon=True).start()
            atexit.register(self._halt)
            os.register_at_fork(after_in_child=self._leave_to_parent)
            threading.excepthook = self._halting_after(threading.excepthook)
            if not hasattr(sys, "ps1"):  # at a prompt, an error ends nothing
                sys.excepthook = self._halting_after(sys.excepthook)
        self._halts.append(halt)
        self.take_signals()

    def unregister(self, halt: Callable[[], None]) -> None:
        with suppress(ValueError):
            self._halts.remove(halt)

    def _halt(self) -> None:
        self._staying.clear()
        if self._halts:
            _silence_closed_outputs()
        for halt in list(self._halts):
            try:
                halt()
            except Exception:
                traceback.print_exc()

    def _halting_after(self, hook: Callable[..., Any]) -> Callable[..., None]:
        def report_and_halt(*arguments: Any) -> None:
            self.crashed = True
            try:
                hook(*arguments)
            finally:
                self._halt()
                self._staying.set()

        return report_and_halt

    def take_signals(self) -> None:
        if threading.current_thread() is not threading.main_thread():
            return  # Python allows it nowhere else
        options = ros_signals.get_current_signal_handlers_options()
        if options != SignalHandlerOptions.NO:
            self._ros_options = options
        natives = {number: _native_handler(number) for number in SIGNALS}
        ros_signals.uninstall_signal_handlers()
        for number, native in natives.items():
            if native == signal.SIG_IGN:
                continue  # as under nohup
            previous = signal.signal(number, self._on_signal)
            if previous != self._on_signal:
                self._previous[number] = signal.SIG_DFL if previous is None else previous
            if native not in (signal.SIG_DFL, _native_handler(number)):
                self._taken_from_rclpy.add(number)
        if (other := signal.set_wakeup_fd(self._writing)) != self._writing:
            self._other_wakeup = other

    def _leave_to_parent(self) -> None:
        """A forked child has no thread to watch its signals, and no robot to halt."""
        self._halts.clear()
        signal.set_wakeup_fd(-1)
        for number, previous in self._previous.items():
            if signal.getsignal(number) == self._on_signal:
                signal.signal(number, previous)

    def _on_signal(self, number: int, frame: Any) -> None:
        """Python calls this late or never while an executor waits, so a thread does the work."""
        if self._due == number or signal.getsignal(number) != self._on_signal:
            self._due = None
            self._handed_over.set()
            if callable(previous := self._previous[number]):
                previous(number, frame)
        elif (other := signal.set_wakeup_fd(self._writing)) != self._writing:
            signal.set_wakeup_fd(other)  # an event loop has taken it since
            os.write(self._writing, bytes([number]))

    def _watch_signals(self) -> None:
        while True:
            number = os.read(self._reading, 1)[0]
            if number not in SIGNALS:
                self._wake_other(number)
                continue
            self._halt()
            self._wake_other(number)
            if signal.getsignal(number) == self._on_signal:
                self._hand_over(number)
            self._forget_repeats(number)
            self._staying.set()

    def _wake_other(self, number: int) -> None:
        if self._other_wakeup >= 0:
            with suppress(OSError):
                os.write(self._other_wakeup, bytes([number]))

    def _hand_over(self, number: int) -> None:
        if number in self._taken_from_rclpy and rclpy.ok():
            ros_signals.install_signal_handlers(self._ros_options)
        elif self._previous[number] == signal.SIG_DFL:
            _set_native_handler(number, signal.SIG_DFL)
        self._handed_over.clear()
        self._due = number
        signal.pthread_kill(threading.main_thread().ident or 0, number)
        self._handed_over.wait(HANDOVER_SECONDS)

    def _forget_repeats(self, number: int) -> None:
        if select.select([self._reading], [], [], 0)[0]:
            others = set(os.read(self._reading, 4096)) - {number}
            os.write(self._writing, bytes(others))


def _silence_closed_outputs() -> None:
    """After a hang-up, a `print` on the way to the brakes would raise."""
    outputs = select.poll()
    for descriptor in (1, 2):
        outputs.register(descriptor, select.POLLERR | select.POLLHUP)
    for descriptor, _ in outputs.poll(0):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


EXITS = Exits()
