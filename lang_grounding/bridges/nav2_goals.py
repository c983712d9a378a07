"""The goals of Nav2's action, whoever sent them: which are running, and cancelling the bridge's."""

import hashlib
import os
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.node import Node
from rclpy.qos import qos_profile_action_status_default

RUNNING = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)
ENDED = (GoalStatus.STATUS_SUCCEEDED, GoalStatus.STATUS_CANCELED, GoalStatus.STATUS_ABORTED)


class Goals:
    """A goal's id opens with a mark of the bridge's name, so a restarted bridge knows its own."""

    def __init__(self, node: Node, action: str) -> None:
        self._node, self._action = node, action
        self._mark = hashlib.sha256(node.get_fully_qualified_name().encode()).digest()[:6]
        self._goals: dict[bytes, Any] = {}
        self.heard = False
        self._statuses = self._subscribe()
        self._cancel = node.create_client(CancelGoal, f"{action}/_action/cancel_goal")

    def new_id(self) -> bytes:
        return self._mark + os.urandom(10)

    def status(self, goal_id: bytes) -> int:
        goal = self._goals.get(goal_id)
        return int(goal.status if goal else GoalStatus.STATUS_UNKNOWN)

    def running(self, *, own: bool) -> list[bytes]:
        return [
            goal_id
            for goal_id, goal in self._goals.items()
            if goal.status in RUNNING and goal_id.startswith(self._mark) == own
        ]

    def replaced(self, goal_id: bytes) -> bool:
        """Whether another client's goal is running, or was accepted after this one."""
        goals = self._goals
        later = [
            other
            for other in goals
            if goal_id in goals and _accepted_at(goals[other]) > _accepted_at(goals[goal_id])
        ]
        return bool(self.running(own=False)) or any(not i.startswith(self._mark) for i in later)

    def cancel(self, goal_id: bytes) -> None:
        """Nothing waits for the answer: the goal's status tells whether it worked."""
        request = CancelGoal.Request()
        request.goal_info.goal_id.uuid = list(goal_id)
        self._cancel.remove_pending_request(self._cancel.call_async(request))

    def listen_afresh(self) -> None:
        """Forget what a Nav2 that has since died said last. A live one repeats itself at once."""
        self._node.destroy_subscription(self._statuses)
        self._goals, self.heard = {}, False
        self._statuses = self._subscribe()

    def _subscribe(self) -> Any:
        topic, qos = f"{self._action}/_action/status", qos_profile_action_status_default
        return self._node.create_subscription(GoalStatusArray, topic, self._on_statuses, qos)

    def _on_statuses(self, message: Any) -> None:
        self._goals = {bytes(goal.goal_info.goal_id.uuid): goal for goal in message.status_list}
        self.heard = True


def _accepted_at(goal: Any) -> tuple[int, int]:
    return goal.goal_info.stamp.sec, goal.goal_info.stamp.nanosec
