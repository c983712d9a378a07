"""How a robot's nodes tell the planner what they do, and what the planner makes of that.

`Skills` announces its actions each second. A robot in another language announces nothing, and is
known only as a publisher of results.
"""

import time
from enum import Enum, auto
from typing import Any

from pydantic import BaseModel, ValidationError
from rclpy.node import Node

from lang_grounding.nodes import topics

UNNAMED = "_NODE_NAME_UNKNOWN_"  # what ROS calls a node that is only half discovered


class Announcement(BaseModel):
    """Sent as JSON on `pipeline/skills`."""

    instance: str
    actions: list[str]  # in lower case
    simulated: bool
    withdrawn: bool  # it has left the robot's topics


class RobotKind(Enum):
    REAL = auto()
    SIMULATED = auto()


class RobotNodes:
    """The nodes that carry out steps, as far as the planner can see them."""

    def __init__(self, node: Node, steps: Any, timeout: float) -> None:
        self.has_answered = False
        self._node, self._steps, self._timeout = node, steps, timeout
        self._heard: dict[str, tuple[Announcement, float]] = {}
        self._results = node.resolve_topic_name(topics.ACTION_RESULT.name)
        self._skills = node.resolve_topic_name(topics.SKILLS.name)

    def hear(self, message: Any) -> None:
        try:
            announcement = Announcement.model_validate_json(message.data)
        except ValidationError:
            warning = f"{self._skills}: {message.data[:100]!r} is no announcement"
            self._node.get_logger().warning(warning, throttle_duration_sec=5.0)
            return
        self._heard = self._current() | {announcement.instance: (announcement, time.monotonic())}

    def have_started(self) -> bool:
        return bool(self._steps.get_subscription_count() and self._reporters())

    def are_found(self) -> bool:
        """Until a result has come, a listener counts only if it also reports, as no logger does."""
        if self.has_answered or not self._steps.get_subscription_count():
            return self.have_started()
        listeners = self._node.get_subscriptions_info_by_topic(self._steps.topic_name)
        reporters = self._node.get_publishers_info_by_topic(self._results)
        names = {each.node_name for each in listeners} - {UNNAMED}
        return any(each.node_name in names for each in reporters)

    def are_all_heard(self) -> bool:
        """Tell whether every node that makes announcements has been heard."""
        return self._announcers() <= len(self._current())

    def lack(self, action: str) -> bool:
        """True only if every node that reports results has announced other actions."""
        heard = self._announcements()
        if not heard or any(action.lower() in each.actions for each in heard):
            return False
        return self._reporters() <= min(len(heard), self._announcers())

    def kind(self, so_far: RobotKind | None) -> RobotKind | None:
        """What carries out the steps. Where the signs are mixed, the answer stays as it was."""
        heard = self._announcements()
        if any(each.actions and not each.simulated for each in heard):
            return RobotKind.REAL
        if any(each.actions for each in heard):
            alone = self._reporters() <= len(heard)
            return RobotKind.SIMULATED if alone or so_far is None else so_far
        if self.are_all_heard() and self._reporters() > len(heard):
            return RobotKind.REAL
        return so_far

    def _announcers(self) -> int:
        return int(self._node.count_publishers(self._skills))

    def _reporters(self) -> int:
        return int(self._node.count_publishers(self._results))

    def _current(self) -> dict[str, tuple[Announcement, float]]:
        oldest = time.monotonic() - self._timeout
        return {key: heard for key, heard in self._heard.items() if heard[1] > oldest}

    def _announcements(self) -> list[Announcement]:
        return [
            announcement
            for announcement, _ in self._current().values()
            if not announcement.withdrawn
        ]
