"""Carries out a world's move actions through Nav2.

Subscribes to `action_command`. Publishes `action_result`. Calls the action `navigate_to_pose`.
"""

import math
import time
from importlib import import_module
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node

from lang_grounding.nodes.actions import on_executor, wait
from lang_grounding.nodes.base import declare, declare_options, declare_world
from lang_grounding.nodes.skills import Skills, Step
from lang_grounding.status import InputError
from lang_grounding.world.geometry import heading_yaws
from lang_grounding.world.world import load_world

POLL = 0.01
SERVER_SECONDS = 5.0  # for Nav2 to appear, to accept a goal, and to confirm a cancel


class Nav2BridgeNode(Node):
    def __init__(self) -> None:
        super().__init__("nav2_bridge_node")
        self._world = load_world(declare_world(self))
        navigation = self._world.settings.navigation
        if navigation is None:
            raise InputError(f"{self._world.folder}: the bridge needs `navigation:` in world.yaml")
        self._yaws = heading_yaws(self._world)
        self._destination = navigation.destination
        self._tree = declare(self, "behavior_tree", "", "Passed to Nav2. Empty: its default.")
        name = declare(self, "action_type", "nav2_msgs/action/NavigateToPose", "Nav2's action.")
        try:
            package, _, kind = name.rpartition("/")
            self._kind = getattr(import_module(package.replace("/", ".")), kind)
        except (ImportError, AttributeError, ValueError) as error:
            raise InputError(f"{name} is not installed or not sourced: {error}") from error
        self._client = ActionClient(self, self._kind, "navigate_to_pose")
        self._skills = Skills(self, declare_options(self).heartbeat_timeout)
        self._skills.handler(*navigation.action)(self._navigate)

    def close(self) -> None:
        self._skills.close()

    def _goal(self, step: Step) -> Any:
        action = self._world.domain.actions[self._world.layout.vocabulary.actions.find(step.name)]
        place = action.bind((step.name, *step.arguments))[self._destination]
        pose = self._world.settings.poses.get(place)
        if pose is None:
            raise RuntimeError(f"world.yaml has no pose for {place}")
        goal = self._kind.Goal(behavior_tree=self._tree)
        goal.pose.header.frame_id = self._world.settings.frame
        goal.pose.header.stamp = self.get_clock().now().to_msg()
        goal.pose.pose.position.x, goal.pose.pose.position.y = pose.x, pose.y
        yaw = next((self._yaws[name] for name in step.arguments if name in self._yaws), pose.yaw)
        goal.pose.pose.orientation.z = math.sin(yaw / 2)
        goal.pose.pose.orientation.w = math.cos(yaw / 2)
        return goal

    def _navigate(self, step: Step, *_: str) -> bool:
        goal, deadline = self._goal(step), time.monotonic() + SERVER_SECONDS
        while not self._client.server_is_ready():
            if step.cancelled.wait(POLL) or time.monotonic() > deadline:
                raise RuntimeError("Nav2 is not running")
        sent = on_executor(self, self._client.send_goal_async, goal)
        if not wait(sent.done, SERVER_SECONDS):
            sent.add_done_callback(
                lambda late: late.result().accepted and late.result().cancel_goal_async()
            )
            raise RuntimeError("Nav2 did not answer")
        if not sent.result().accepted:
            raise RuntimeError("Nav2 rejected the goal")
        ending = on_executor(self, sent.result().get_result_async)
        while not ending.done():
            if step.cancelled.wait(POLL):
                sent.result().cancel_goal_async()
                if not wait(ending.done, SERVER_SECONDS):
                    return False
            elif not self._client.server_is_ready():
                sent.result().cancel_goal_async()  # in case it is only out of sight
                raise RuntimeError("Nav2 went away")
        if ending.result().status == GoalStatus.STATUS_SUCCEEDED:
            return True
        result = ending.result().result  # it is empty on Humble
        code, cause = getattr(result, "error_code", 0), getattr(result, "error_msg", "")
        raise RuntimeError((cause or "Nav2 gave up") + f" (error {code})" * bool(code))
