"""The `command` topic, read so that no flood can crowd out a stop."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from lang_grounding.intake.queue import MAX_QUEUED
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import every
from lang_grounding.spans.command import MAX_CHARACTERS
from lang_grounding.spans.stopping import alarm_in, is_stop

MAX_WAITING = 20_000
MAX_TAKEN = 5_000  # at a time, so that an endless flood leaves time for other work
# Answers go out at a pace that a subscriber with the usual depth can keep up with.
PER_TURN, TURN_SECONDS = 5, 0.01


class Inbox:
    """Takes all that has arrived, heeds any stop in it, and hands on the rest in turn."""

    def __init__(
        self, node: Any, submit: Callable[[str, float], None], stop: Callable[[float], None]
    ) -> None:
        self._node, self._submit, self._stop = node, submit, stop
        self._waiting: deque[tuple[str, float]] = deque()
        self._subscription = topics.COMMAND.subscribe(node, self._on_message)
        self._turns = every(node, TURN_SECONDS, self._hand_on)
        self._turns.cancel()

    def empty(self) -> None:
        """Hand on everything now."""
        while self._waiting:
            self._hand_on()

    def _on_message(self, message: Any) -> None:
        was_idle = not self._waiting
        self._note(message.data)
        subscription = self._subscription
        for _ in range(MAX_TAKEN):  # the executor would take far longer over each message
            with subscription.handle:
                taken = subscription.handle.take_message(subscription.msg_type, False)
            if taken is None:
                break
            self._note(taken[0].data)
        if was_idle:
            self._hand_on()

    def _note(self, text: str) -> None:
        """In a flood there is no time to read what holds a halting word, so it is a stop."""
        now, flooded = time.monotonic(), len(self._waiting) > MAX_QUEUED
        if self._waiting and (is_stop(text) or (flooded and alarm_in(text))):
            self._stop(now)
        if len(self._waiting) < MAX_WAITING:
            self._waiting.append((text[: MAX_CHARACTERS + 1], now))
        else:
            warning = f"Over {MAX_WAITING:,} commands are waiting; further ones get no answer."
            self._node.get_logger().warning(warning, throttle_duration_sec=5.0)

    def _hand_on(self) -> None:
        for _ in range(min(PER_TURN, len(self._waiting))):
            self._submit(*self._waiting.popleft())
        if self._waiting:
            self._turns.reset()
        else:
            self._turns.cancel()
