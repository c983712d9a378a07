"""The commands that intake still owes a final answer, kept in case it is lost."""

import math
import time
from collections import deque
from collections.abc import Mapping

REMEMBERED = 2_000  # final answers, which may overtake the agenda


class Unanswered:
    def __init__(self, beat_seconds: float) -> None:
        self._beat_seconds = beat_seconds
        self._owed: dict[str, tuple[str, float]] = {}  # by id: the text, and when it was first seen
        self._listed: set[str] = set()
        self._answered: deque[str] = deque(maxlen=REMEMBERED)
        self._alive_at = -math.inf

    def add(self, command_id: str, text: str) -> None:
        if command_id not in self._owed and command_id not in self._answered:
            self._owed[command_id] = text, time.monotonic()
        self._listed.add(command_id)

    def list_only(self, agenda: Mapping[str, str]) -> None:
        """Those that are left out are still owed, since a new intake's agenda is empty too."""
        self._listed = set()
        for command_id, text in agenda.items():
            self.add(command_id, text)

    def answered(self, command_id: str) -> None:
        self._answered.append(command_id)
        self._owed.pop(command_id, None)

    def intake_lives(self) -> None:
        """So whatever it has taken off its agenda, it has answered."""
        self._alive_at = time.monotonic()
        self._owed = {key: owed for key, owed in self._owed.items() if key in self._listed}

    def take_over(self, restarted: bool) -> dict[str, str]:
        """The texts, by id, of the lost intake's commands. A new one's own are left to it."""
        died_by = self._alive_at + self._beat_seconds
        listed = [since for key, (_, since) in self._owed.items() if key in self._listed]
        spared = self._listed if restarted and min(listed, default=0.0) > died_by else set()
        lost = {key: text for key, (text, _) in self._owed.items() if key not in spared}
        for command_id in lost:
            self.answered(command_id)
        return lost
