"""Keeping a real robot's state across launches, and apart from a simulator's."""

import time
from dataclasses import replace
from typing import Any

from lang_grounding.base.status import Refusal
from lang_grounding.nodes.announcements import RobotKind
from lang_grounding.planner.dispatch import Dispatcher
from lang_grounding.planner.saved_state import Snapshot, StateFile

DISCOVERY_SECONDS = 5.0  # how long a node that is running may take to be found


class StateKeeper:
    """The saved state is neither used nor replaced until a simulator has had time to show."""

    def __init__(self, file: StateFile, logger: Any) -> None:
        self.kind: RobotKind | None = None
        self._file, self._logger = file, logger
        self._found_by = time.monotonic() + DISCOVERY_SECONDS
        self.start = self._load()
        self._resumed = self._withheld = bool(self.start.revision or self.start.out)

    @property
    def is_withheld(self) -> bool:
        return self._withheld

    def is_due(self, kind: RobotKind | None) -> bool:
        """Tell whether `follow` has anything to do."""
        return kind is not self.kind or (self._withheld and self._has_waited())

    def follow(self, kind: RobotKind | None, robot: Dispatcher) -> None:
        """Give the dispatcher the state that belongs to this kind of robot."""
        if not self.is_due(kind):
            return
        now = robot.snapshot()
        if kind is RobotKind.SIMULATED:
            self.save(robot)
            self.kind = kind
            if self._resumed:
                revision = 0 if self._withheld else now.revision + 1
                robot.take_up(Snapshot(self._file.initial, revision))
            self._logger.info("The robot is simulated, so its state is not saved.")
        elif self.kind is RobotKind.SIMULATED:
            saved = self._load()
            revision = max(saved.revision, now.revision) + 1
            robot.take_up(replace(saved, revision=revision, out=now.out or saved.out))
        if kind is RobotKind.REAL:
            self._resumed = True
            self._logger.info(f"The robot's state is kept in {self._file.path}.")
        self.kind, self._withheld = kind, False
        robot.publish()

    def save(self, robot: Dispatcher, closing: bool = False) -> None:
        def latest() -> Snapshot | None:
            if self.kind is None:
                return robot.snapshot() if closing or self._has_waited() else None
            return robot.snapshot() if self.kind is RobotKind.REAL else None

        try:
            self._file.save(latest)
        except Refusal as refusal:
            cause = f"The robot's state will not outlive a relaunch: {refusal}"
            self._logger.error(cause, throttle_duration_sec=60.0)

    def _has_waited(self) -> bool:
        return time.monotonic() > self._found_by

    def _load(self) -> Snapshot:
        snapshot, faults = self._file.load()
        if faults:
            left_out = "; ".join(faults[:10])
            self._logger.warning(f"Parts of {self._file.path} no longer fit the world: {left_out}")
        return snapshot
